//! Where each legal move leads.

use core::convert::Infallible;
use core::fmt;

use super::count;
use super::distances::Distances;
use crate::backend::embedded::small::SmallTable;
use crate::rules::{Move, Position, Position3x3};
use crate::value::move_set::LONGEST_PUSH;
use crate::value::{Metric, MoveSet, Push, Sliding};

/// A board has a push for each other cell of the blank's row and column.
const MOST_MOVES: usize = if LONGEST_PUSH > 1 { 2 * LONGEST_PUSH as usize } else { 4 };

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint<Distance = u8, Tile = u8> {
    /// The length of a shortest solution, or `None` if the board is unsolvable.
    pub distance: Option<Distance>,
    /// How many shortest solutions there are. A solved board has one, the empty one.
    pub shortest_solutions: u64,
    /// The distances after a move, by its [`Effect`].
    outcomes: [Option<Distance>; 3],
    /// The directions in tie order, each with its longest legal push, which may have no tiles.
    longest: [Push; 4],
    /// By legal move. There may be hundreds, so only these two are kept of each.
    tiles: [Tile; MOST_MOVES],
    effects: [Effect; MOST_MOVES],
}

/// What a move does to the distance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Effect {
    Level,
    Nearer,
    Farther,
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
    /// The legal moves, in tie order.
    #[inline]
    pub fn moves(
        &self,
    ) -> impl Iterator<Item = HintMove<Distance, Tile>> + Clone + use<Distance, Tile> {
        let hint = *self;
        (0..MOST_MOVES).map_while(move |at| hint.nth_move(at))
    }

    #[inline]
    fn nth_move(&self, at: usize) -> Option<HintMove<Distance, Tile>> {
        let mut rest = at;
        for &Push { direction, tiles } in &self.longest {
            if rest < tiles.into() {
                return Some(HintMove {
                    direction,
                    push: Push { direction, tiles: rest as u8 + 1 },
                    tile: self.tiles[at],
                    distance: self.outcomes[self.effects[at] as usize],
                    optimal: self.effects[at] == Effect::Nearer,
                });
            }
            rest -= usize::from(tiles);
        }
        None
    }
}

impl<Distance: Copy + fmt::Debug, Tile: Copy + fmt::Debug> fmt::Debug for Hint<Distance, Tile> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Hint");
        fields.field("distance", &self.distance);
        fields.field("shortest_solutions", &self.shortest_solutions);
        self.moves().fold(&mut fields, |fields, legal| fields.field("move", &legal)).finish()
    }
}

#[cfg(any(feature = "alloc", feature = "table-file"))]
pub fn hint<T: Distances + ?Sized, Distance: TryFrom<u32>, Tile: TryFrom<u16> + Copy + Default>(
    base: &T,
    board: &T::Board,
) -> Result<Hint<Distance, Tile>, T::Error> {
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
    hint
}

/// `count` is given the distance of a board that is not yet solved, and its nearer moves. `Distance`
/// and `Tile` are wide enough for the boards of `base`.
#[inline]
fn counting_by<
    T: Distances + ?Sized,
    Distance: TryFrom<u32>,
    Tile: TryFrom<u16> + Copy + Default,
>(
    base: &T,
    board: &T::Board,
    count: impl FnOnce(u32, MoveSet) -> Result<u64, T::Error>,
) -> Result<Hint<Distance, Tile>, T::Error> {
    let distance = base.distance(board)?;
    let (nearer, shortest_solutions) = match distance {
        None => (MoveSet::EMPTY, 0),
        Some(0) => (MoveSet::EMPTY, 1),
        Some(distance) => {
            let nearer = base.nearer_moves(board, distance, MoveSet::ALL)?;
            (nearer, count(distance, nearer)?)
        }
    };
    let changed_by = |change| distance?.checked_add_signed(change)?.try_into().ok();
    let mut hint = Hint {
        distance: changed_by(0),
        shortest_solutions,
        outcomes: [changed_by(0), changed_by(-1), changed_by(1)],
        longest: [0, 1, 2, 3].map(|place| Push { direction: base.order().get(place), tiles: 0 }),
        tiles: [Tile::default(); MOST_MOVES],
        effects: [Effect::Level; MOST_MOVES],
    };
    let most_tiles = if base.metric() == Metric::Single { 1 } else { LONGEST_PUSH };
    let mut at = 0;
    for push in &mut hint.longest {
        while push.tiles < most_tiles
            && let Some(after) = board.pushed(Push { tiles: push.tiles + 1, ..*push })
        {
            push.tiles += 1;
            hint.tiles[at] = board.tile(after.blank()).try_into().unwrap_or_default();
            hint.effects[at] = match distance {
                Some(_) if nearer.contains(*push) => Effect::Nearer,
                Some(before) if base.distance_if_not_nearer(&after, before)? > before => {
                    Effect::Farther
                }
                _ => Effect::Level,
            };
            at += 1;
        }
    }
    Ok(hint)
}
