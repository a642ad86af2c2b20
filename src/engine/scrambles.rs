//! Drawing boards.

use core::ops::{RangeBounds, RangeInclusive};

use super::error::EngineError;
use super::setup::Engine;
use crate::query::draw;
use crate::value::Puzzle;

/// A seed gives the same boards on every machine, and in every release.
impl Engine {
    /// Different boards at these distances, as [`Solver::scrambles`](crate::Solver::scrambles)
    /// draws them, and the same ones for 3×3. A range that ends at 255 is open, as `40..` is.
    ///
    /// | Distances | With no complete table, the boards are |
    /// | --- | --- |
    /// | `..` | Uniform |
    /// | An open range, above 4×4 or for a `Target` | Uniform among those whose lower bound reaches it |
    /// | Any other | At exact distances, but from walks away from the goal, which are not uniform. They keep to `scramble_distances`, and end when they find nothing new. |
    ///
    /// # Errors
    ///
    /// Above 4×4, if a range would be cut to its first distance. The iterator fails if a search
    /// gives up.
    ///
    /// ```
    /// use tilebase::{Board, Engine};
    ///
    /// assert_eq!(Engine::new().scrambles(&Board::STANDARD.into(), 31.., 7)?.count(), 2);
    /// # Ok::<(), tilebase::EngineError>(())
    /// ```
    pub fn scrambles<R: RangeBounds<u8>>(
        &self,
        goal: &Puzzle,
        distances: R,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<Puzzle, EngineError>> + use<'_, R>, EngineError> {
        self.backend(goal)?.boards(inclusive(&distances), Some(seed))
    }

    /// The first of [`Engine::scrambles`]: one board at these distances. `..` is any distance.
    ///
    /// # Errors
    ///
    /// As for [`Engine::scrambles`], and if there is no such board.
    ///
    /// ```
    /// use tilebase::{Board, Engine, EngineError};
    ///
    /// let (engine, goal) = (Engine::new(), Board::STANDARD.into());
    /// let board = engine.scramble(&goal, 10..=15, 2026)?;
    /// assert!(matches!(engine.distance(&board, &goal)?, Some(10..=15)));
    /// assert!(engine.scramble(&goal, .., 2026)?.can_reach(&goal));
    /// assert_eq!(engine.scramble(&goal, 32.., 2026), Err(EngineError::NoScramble));
    /// # Ok::<(), EngineError>(())
    /// ```
    pub fn scramble(
        &self,
        goal: &Puzzle,
        distances: impl RangeBounds<u8>,
        seed: u64,
    ) -> Result<Puzzle, EngineError> {
        self.scrambles(goal, distances, seed)?.next().ok_or(EngineError::NoScramble)?
    }

    /// The part of `distances` from which [`Engine::scrambles`] draws. It needs the `search` feature.
    ///
    /// With a complete table it is all that has boards. Without one, far boards are slow to prove,
    /// so a range that walks draw from stops at 60 on 4×4 and at 40 on other sizes, or at 32 and 12
    /// pushes, unless it starts beyond that. It is empty if no 4×4 board can be so far.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(Engine::new().scramble_distances(&goal, 45..=70), 45..=60);
    /// ```
    #[cfg(feature = "search")]
    #[must_use]
    pub fn scramble_distances(
        &self,
        goal: &Puzzle,
        distances: RangeInclusive<u8>,
    ) -> RangeInclusive<u8> {
        use crate::query::climb::Plan;

        if let Ok(histogram) = self.histogram(goal) {
            return crate::query::boards::clamp(&histogram, distances);
        }
        match Plan::new(goal, self.metric, distances.clone()) {
            Plan::Uniform { .. } => distances,
            Plan::Climb(walked) => walked,
        }
    }

    /// Different boards, each of which is the goal after so many random moves, of which none undoes
    /// the last. It makes no search, so it suits any size and any length, such as a game's setting
    /// of difficulty. A board's distance is at most `moves`.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, Size};
    ///
    /// let (engine, goal) = (Engine::new(), Puzzle::standard(Size::EIGHT_PUZZLE));
    /// let board = engine.walk(&goal, 12, 2026);
    /// assert!(engine.distance(&board, &goal)? <= Some(12));
    /// assert_eq!(engine.walks(&goal, 12, 2026).next(), Some(board));
    /// assert_eq!(engine.walks(&goal, 2, 2026).count(), 4);
    /// # Ok::<(), tilebase::EngineError>(())
    /// ```
    pub fn walks(
        &self,
        goal: &Puzzle,
        moves: u32,
        seed: u64,
    ) -> impl Iterator<Item = Puzzle> + use<> {
        draw::walks(goal, self.metric, moves, seed)
    }

    /// The first of [`Engine::walks`].
    #[must_use]
    pub fn walk(&self, goal: &Puzzle, moves: u32, seed: u64) -> Puzzle {
        self.walks(goal, moves, seed).next().expect("the first board is no repeat")
    }

    /// Boards that cannot reach the goal, drawn uniformly and without repeats.
    ///
    /// ```
    /// # use tilebase::{Board, Engine};
    /// let goal = Board::STANDARD.into();
    /// assert!(Engine::new().unsolvable_scrambles(&goal, 7).take(9).all(|board| !board.can_reach(&goal)));
    /// ```
    pub fn unsolvable_scrambles(
        &self,
        goal: &Puzzle,
        seed: u64,
    ) -> impl Iterator<Item = Puzzle> + use<> {
        draw::uniform(goal, false, seed)
    }
}

fn inclusive(distances: &impl RangeBounds<u8>) -> RangeInclusive<u8> {
    let mut within = (0..=u8::MAX).filter(|distance| distances.contains(distance));
    match within.next() {
        Some(first) => first..=within.next_back().unwrap_or(first),
        None => RangeInclusive::new(1, 0),
    }
}
