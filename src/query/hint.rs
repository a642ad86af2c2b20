//! Where each legal move leads.

use core::convert::Infallible;

use super::count;
use super::distances::Distances;
use crate::backend::embedded::small::SmallTable;
use crate::rules::{Move, Position, Position3x3};
use crate::value::{Metric, MoveSet, Push, Sliding};

/// A 4×4 board has three pushes along each axis.
const MOST_MOVES: usize = if cfg!(feature = "multi-tile") { 6 } else { 4 };

/// How far a board is from its goal, and where each legal move leads. For boards of any size,
/// distances are `u32` and tiles `u16`.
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
pub struct Hint<Distance = u8, Tile = u8> {
    /// The length of a shortest solution, or `None` if the board is unsolvable.
    pub distance: Option<Distance>,
    /// How many shortest solutions there are. A solved board has one, the empty one.
    pub shortest_solutions: u64,
    moves: [Option<HintMove<Distance, Tile>>; MOST_MOVES],
}

/// One legal move of a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HintMove<Distance = u8, Tile = u8> {
    /// Where the blank goes.
    pub direction: Move,
    /// The same direction, with how many tiles slide.
    pub push: Push,
    /// The tile that slides, or the one that pushes the others.
    pub tile: Tile,
    /// The distance after the move, or `None` if the board is unsolvable.
    pub distance: Option<Distance>,
    /// Whether the move starts a shortest solution.
    pub optimal: bool,
}

impl<Distance: Copy, Tile: Copy> Hint<Distance, Tile> {
    /// The legal moves, in tie order. In the multi-tile metric, a board above 4×4 lists none.
    pub fn moves(
        &self,
    ) -> impl Iterator<Item = HintMove<Distance, Tile>> + Clone + use<Distance, Tile> {
        self.moves.into_iter().flatten()
    }
}

impl Hint<u32, u16> {
    /// The hint for a board that has a complete table, and so no figure above 255.
    #[inline]
    pub(crate) fn narrow(self) -> Hint {
        let narrow = |distance: Option<u32>| distance.map(|distance| distance as u8);
        let moves = self.moves.map(|legal| {
            legal.map(|HintMove { direction, push, tile, distance, optimal }| HintMove {
                direction,
                push,
                tile: tile as u8,
                distance: narrow(distance),
                optimal,
            })
        });
        Hint { distance: narrow(self.distance), shortest_solutions: self.shortest_solutions, moves }
    }
}

#[cfg(any(feature = "alloc", feature = "table-file"))]
pub fn hint<T: Distances + ?Sized>(base: &T, board: &T::Board) -> Result<Hint<u32, u16>, T::Error> {
    counting_by(base, board, |distance, nearer| count::by_moves(base, board, distance, nearer))
}

/// A hint from the embedded tables, which can count two moves at a time.
#[inline]
pub fn embedded(
    base: &impl Distances<Board = Position, Error = Infallible>,
    table: &SmallTable,
    board: Position3x3,
) -> Hint {
    let count = |distance, nearer| Ok(count::by_strides(table, board, distance, nearer));
    let Ok(hint) = counting_by(base, &board.widen(), count);
    hint.narrow()
}

/// `count` is given the distance of a board that is not yet solved, and its nearer moves.
fn counting_by<T: Distances + ?Sized>(
    base: &T,
    board: &T::Board,
    count: impl FnOnce(u32, MoveSet) -> Result<u64, T::Error>,
) -> Result<Hint<u32, u16>, T::Error> {
    let distance = base.distance(board)?;
    let (nearer, shortest_solutions) = match distance {
        None => (MoveSet::EMPTY, 0),
        Some(0) => (MoveSet::EMPTY, 1),
        Some(distance) => {
            let nearer = base.nearer_moves(board, distance, MoveSet::ALL)?;
            (nearer, count(distance, nearer)?)
        }
    };
    let mut moves = [None; MOST_MOVES];
    let legal =
        base.moves().pushes(base.order()).filter_map(|push| Some((push, board.pushed(push)?)));
    // Only an unsolvable board gets this far with longer lines, and some of its pushes would mislead.
    let longest_side = board.size().rows().max(board.size().columns());
    let room = if base.metric() == Metric::Multi && longest_side > 4 { 0 } else { MOST_MOVES };
    for (slot, (push, after)) in moves[..room].iter_mut().zip(legal) {
        let optimal = nearer.contains(push);
        let distance = match distance {
            Some(before) if optimal => Some(before - 1),
            Some(before) => Some(base.distance_if_not_nearer(&after, before)?),
            None => None,
        };
        let (direction, tile) = (push.direction, board.tile(after.blank()));
        *slot = Some(HintMove { direction, push, tile, distance, optimal });
    }
    Ok(Hint { distance, shortest_solutions, moves })
}
