//! Following a [complete table](crate::layout::residues) down to any goal.

use core::hint::select_unpredictable;

use super::tables::{Table, Tables};
use crate::layout::residues::{half_rank, residue, residues};
use crate::layout::symmetry::Symmetry;
use crate::rules::{Move, Position, Position3x3, Shape};
use crate::value::{Metric, MoveSet, Push, Sliding, TieOrder};

/// The most tiles in one push, which is along a side of four cells.
pub const LONGEST_PUSH: u8 = 3;

/// A goal, and the way from its boards to the table's.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub table: Table<'a>,
    pub goal: Position,
    pub order: TieOrder,
    pub metric: Metric,
    /// It is the identity unless the board is 3×3.
    symmetry: Symmetry,
}

impl<'a> Walker<'a> {
    /// The goal has at most nine cells.
    #[inline]
    pub fn new(tables: &'a Tables, goal: Position, order: TieOrder, metric: Metric) -> Walker<'a> {
        let symmetry = match goal.shape {
            Shape::EIGHT_PUZZLE => Symmetry::homing(goal.blank)[0],
            _ => Symmetry::nth(0),
        };
        Walker { table: tables.get(metric, goal.shape, goal.blank), goal, order, metric, symmetry }
    }

    /// The board as the table knows it, if it can reach the goal.
    #[inline]
    fn image(&self, board: Position) -> Option<Position> {
        let turned = |position: Position| match position.shape {
            Shape::EIGHT_PUZZLE => {
                let same_names = Position3x3::sorted(0).tiles;
                self.symmetry.of_position(Position3x3::narrow(position), same_names).widen()
            }
            _ => position,
        };
        let image = match self.goal == self.table.goal {
            true => board,
            false => turned(board).renamed(turned(self.goal), self.table.goal),
        };
        (image.parity() == self.table.goal.parity()).then_some(image)
    }

    /// Gives `each` the pushes of the first shortest solution, and says whether there is one.
    #[inline]
    pub fn solve(&self, board: Position, mut each: impl FnMut(Push)) -> bool {
        let Some(mut at) = self.image(board) else { return false };
        while let Some((push, after)) = self.order.into_iter().find_map(|way| self.nearer(at, way))
        {
            each(push);
            at = after;
            if (self.metric, at.shape) == (Metric::Multi, Shape::EIGHT_PUZZLE) {
                self.alternate(Position3x3::narrow(at), push.direction, each);
                break;
            }
        }
        true
    }

    /// The rest of a 3×3 solution, after a push in the direction `last`. Its pushes alternate between
    /// the axes, since two along one would make one.
    #[inline(always)]
    fn alternate(&self, at: Position3x3, last: Move, mut each: impl FnMut(Push)) {
        // By the table's moves: the board's own direction, and by axis, the first in tie order.
        let (mut directions, mut firsts) = ([Move::Up; 4], [Move::Up; 2]);
        for direction in self.order.into_iter().rev() {
            let way = self.symmetry.of_move(direction);
            directions[way as usize] = direction;
            firsts[usize::from(way.is_vertical())] = way;
        }
        let mut give = |(push, after): (Push, Stop)| {
            each(Push { direction: directions[push.direction as usize], ..push });
            after
        };
        let goal = Position3x3::narrow(self.table.goal);
        let mut stop = self.stop(at);
        if at != goal && self.symmetry.of_move(last).is_vertical() {
            stop = give(self.push_along(stop, Move::Left, firsts[0]));
        }
        while stop.at != goal {
            stop = give(self.push_along(stop, Move::Up, firsts[1]));
            if stop.at != goal {
                stop = give(self.push_along(stop, Move::Left, firsts[0]));
            }
        }
    }

    /// The push that leads nearer along the axis of `back`, which is up or left. It is one of two, and
    /// is chosen with no branch. `first` is the direction that wins a tie.
    #[inline(always)]
    fn push_along(&self, stop: Stop, back: Move, first: Move) -> (Push, Stop) {
        let way = |is_back| select_unpredictable(is_back, back, back.opposite());
        let can_go_back = stop.at.can_slide(back);
        let can_go_on = stop.at.can_slide(back.opposite());
        let is_middle = can_go_back & can_go_on;
        let is_back = can_go_back & (!can_go_on | (first == back));
        let near = self.slide(stop, way(is_back), back);
        // From the middle of a line the other push goes the other way, and from an end it goes farther.
        let other_way = way(is_back ^ is_middle);
        let at = select_unpredictable(is_middle, stop.at, near.at);
        let other = self.slide(Stop { at, ..stop }, other_way, back);
        let is_near = near.residue() == nearer_residue(stop.residue());
        let push = Push {
            direction: select_unpredictable(is_near, way(is_back), other_way),
            tiles: 2 - u8::from(is_near | is_middle),
        };
        let at = select_unpredictable(is_near, near.at, other.at);
        (push, Stop { at, entry: select_unpredictable(is_near, near.entry, other.entry) })
    }

    /// `way` is on the axis of `back`, which the compiler knows.
    #[inline(always)]
    fn slide(&self, from: Stop, way: Move, back: Move) -> Stop {
        let at = from.at.slide(way);
        match back {
            Move::Up => self.stop(at),
            _ => Stop { at: Position3x3 { blank: at.blank, ..from.at }, ..from },
        }
    }

    #[inline(always)]
    fn stop(&self, at: Position3x3) -> Stop {
        Stop { at, entry: residues(self.table.entries[at.half_rank()]) }
    }

    /// The shortest push in a direction that leads nearer, and the board after it.
    #[inline(always)]
    fn nearer(&self, mut at: Position, direction: Move) -> Option<(Push, Position)> {
        let wanted = nearer_residue(self.residue(at));
        let way = self.symmetry.of_move(direction);
        let mut tiles = 0;
        loop {
            at = at.slide(way)?;
            tiles += 1;
            if self.residue(at) == wanted {
                return Some((Push { direction, tiles }, at));
            } else if self.metric == Metric::Single {
                return None;
            }
        }
    }

    /// Those of `moves` that lead nearer.
    pub fn nearer_moves(&self, board: Position, moves: MoveSet) -> MoveSet {
        let Some(at) = self.image(board) else { return MoveSet::EMPTY };
        let wanted = nearer_residue(self.residue(at));
        let is_nearer = |&push: &Push| {
            let after =
                at.pushed(Push { direction: self.symmetry.of_move(push.direction), ..push });
            after.is_some_and(|after| self.residue(after) == wanted)
        };
        let pushes = moves.and(const { MoveSet::up_to(LONGEST_PUSH) }).pushes(self.order);
        pushes.filter(is_nearer).fold(MoveSet::EMPTY, MoveSet::with)
    }

    #[inline(always)]
    fn residue(&self, at: Position) -> u32 {
        residue(residues(self.table.entries[half_rank(at)]), at)
    }
}

/// A 3×3 board with its entry, which a horizontal push does not change.
#[derive(Clone, Copy)]
struct Stop {
    at: Position3x3,
    entry: u32,
}

impl Stop {
    #[inline(always)]
    fn residue(self) -> u32 {
        residue(self.entry, self.at.widen())
    }
}

#[inline(always)]
fn nearer_residue(residue: u32) -> u32 {
    (residue + 2) % 3
}
