//! Solutions for a person to learn from: in stages, and with their own detours cut.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::error::EngineError;
use super::setup::Engine;
use crate::backend::search::Meter;
use crate::backend::stages;
use crate::query::shorten::{Shortened, shorten};
use crate::rules::Move;
use crate::value::{Puzzle, PuzzleSolution};

/// One step of [`Engine::stages`].
///
/// It needs the `search` feature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stage {
    /// The one, two or three tiles that it puts in place, for good.
    pub tiles: Vec<u16>,
    /// Its moves, of which there are none if the tiles are in place already.
    pub moves: PuzzleSolution,
}

impl Engine {
    /// The solution that a person would learn, or `None` if the board cannot reach the goal. It is
    /// not the shortest.
    ///
    /// It needs the `search` feature.
    ///
    /// Rows come first, away from the blank's home, and then the columns of the last two rows. A
    /// stage never moves a tile of an earlier one, and slides as few tiles as that allows.
    ///
    /// # Errors
    ///
    /// If the goal has more than 100 cells, free cells or equal tiles, or does not fit the board.
    ///
    /// ```
    /// use tilebase::{Board, Engine};
    ///
    /// let stages = Engine::new().stages(&"23415x768".parse()?, &Board::STANDARD.into())?.unwrap();
    /// assert_eq!((&*stages[0].tiles, stages[0].moves.to_string()), (&[1][..], "ulld".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stages(&self, board: &Puzzle, goal: &Puzzle) -> Result<Option<Vec<Stage>>, EngineError> {
        EngineError::unless_fits(board, goal)?;
        if !goal.is_whole() {
            return Err(EngineError::NeedsWholeGoal { what: "stages" });
        }
        if goal.size().cell_count() > stages::MAX_CELLS {
            return Err(EngineError::TooLargeForStages { size: goal.size() });
        }
        if !board.can_reach(goal) {
            return Ok(None);
        }
        let found = stages::solve(&board.without_names(), &goal.without_names(), self.order);
        Ok(Some(found.into_iter().map(|(tiles, moves)| Stage { tiles, moves }).collect()))
    }

    /// Moves that end on the same board as these, and in which no stretch of up to 20 has a shorter
    /// twin in the engine's metric. It works at any size, in time that is linear in the moves.
    ///
    /// It needs the `search` feature.
    ///
    /// # Errors
    ///
    /// If a move would leave the board, or the watcher stops it.
    ///
    /// ```
    /// use tilebase::{Engine, Puzzle, PuzzleSolution};
    ///
    /// let board: Puzzle = "123456x78".parse()?;
    /// let moves: PuzzleSolution = "udrlrr".parse()?;
    /// assert_eq!(Engine::new().shorten(&board, &moves)?.moves.to_string(), "rr");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shorten(
        &self,
        board: &Puzzle,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Shortened, EngineError> {
        let moves: Vec<Move> = moves.into_iter().collect();
        board.apply(moves.iter().copied()).map_err(EngineError::Illegal)?;
        let mut watch = |progress| {
            self.search.watcher.as_ref().map_or(Continue(()), |watcher| watcher(progress))
        };
        shorten(&board.without_names(), &moves, self.metric, &mut Meter::new(&mut watch)).map_err(
            |_| {
                let at_most = Some(self.metric.length(moves.iter().copied()) as u32);
                EngineError::GaveUp { at_least: 0, at_most, lacks_table: None, is_scramble: false }
            },
        )
    }
}
