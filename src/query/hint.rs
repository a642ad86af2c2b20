//! Where each legal move leads.

use super::Tablebase;
use super::solutions::Solutions;
use crate::rules::moves::Move;
use crate::rules::position::Position;
use crate::value::move_set::MoveSet;

/// How far a board is from its goal, and where each legal move leads.
///
/// ```
/// use tilebase::{Move, Solver};
///
/// let hint = Solver::default().hint("1234567x8".parse()?);
/// assert_eq!((hint.distance, hint.shortest_solutions), (Some(1), 1));
/// let best = hint.moves().find(|option| option.optimal).unwrap();
/// assert_eq!((best.direction, best.tile, best.distance), (Move::Right, 8, Some(0)));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// The length of a shortest solution, or `None` if the board is unsolvable.
    pub distance: Option<u8>,
    /// How many shortest solutions there are. A solved board has one, the empty one.
    pub shortest_solutions: u64,
    moves: [Option<HintMove>; 4],
}

/// One legal move of a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HintMove {
    /// Where the blank goes.
    pub direction: Move,
    /// The tile that slides.
    pub tile: u8,
    /// The distance after the move, or `None` if the board is unsolvable.
    pub distance: Option<u8>,
    /// Whether the move starts a shortest solution.
    pub optimal: bool,
}

impl Hint {
    /// The legal moves, in tie order.
    pub fn moves(&self) -> impl Iterator<Item = HintMove> + Clone + use<> {
        self.moves.into_iter().flatten()
    }
}

/// The hint for a board whose solutions have at most `MAX` moves.
pub fn hint<T: Tablebase, const MAX: usize>(
    base: &T,
    position: Position,
) -> Result<Hint, T::Error> {
    let distance = base.distance(position)?;
    let nearer = if distance.is_some() { base.nearer_moves(position)? } else { MoveSet::EMPTY };
    let mut moves = [None; 4];
    for (slot, direction) in moves.iter_mut().zip(base.order()) {
        *slot = position.slide(direction).map(|after| {
            let optimal = nearer.contains(direction);
            let distance = distance.map(|before| if optimal { before - 1 } else { before + 1 });
            HintMove { direction, tile: position.cell(after.blank), distance, optimal }
        });
    }
    Ok(Hint { distance, shortest_solutions: Solutions::<MAX>::new(position).count(base)?, moves })
}
