//! Following a [complete table](crate::layout::residues) down to any goal.

use super::tables::{Table, Tables};
use crate::layout::residues::{residue, residues};
use crate::layout::symmetry::Symmetry;
use crate::rules::{Move, Position, Position3x3, Shape};
use crate::value::{Metric, MoveSet, Push, Sliding, TieOrder};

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
    pub fn solve(&self, board: Position, each: impl FnMut(Push)) -> bool {
        match self.image(board) {
            // Where the shape is a constant, moving and ranking have no loop.
            Some(image @ Position { shape: Shape::EIGHT_PUZZLE, .. }) => {
                self.descend(Position { shape: Shape::EIGHT_PUZZLE, ..image }, each);
            }
            Some(image) => self.descend(image, each),
            None => return false,
        }
        true
    }

    #[inline(always)]
    fn descend(&self, mut at: Position, mut each: impl FnMut(Push)) {
        let mut by_axis = [[Move::Up; 2]; 2];
        for direction in self.order.into_iter().rev() {
            let axis = &mut by_axis[usize::from(direction.is_vertical())];
            *axis = [direction, axis[0]];
        }
        let mut entry = self.entry(at);
        let any_nearer =
            |at, entry| self.order.into_iter().find_map(|way| self.nearer(at, entry, way));
        let mut nearer = any_nearer(at, entry);
        while let Some((push, after, its_entry)) = nearer {
            each(push);
            (at, entry) = (after, its_entry);
            if self.metric == Metric::Single {
                nearer = any_nearer(at, entry);
                continue;
            }
            // Two pushes along one axis would make one.
            let [first, second] = by_axis[usize::from(!push.direction.is_vertical())];
            nearer = self.nearer(at, entry, first).or_else(|| self.nearer(at, entry, second));
        }
    }

    /// The shortest push in a direction that leads nearer, the board after it, and its entry.
    #[inline(always)]
    fn nearer(
        &self,
        mut at: Position,
        entry: u32,
        direction: Move,
    ) -> Option<(Push, Position, u32)> {
        let (wanted, way) = (self.nearer_residue(entry, at), self.symmetry.of_move(direction));
        let mut tiles = 0;
        loop {
            (at, tiles) = (at.slide(way)?, tiles + 1);
            let entry = if way.is_vertical() { self.entry(at) } else { entry };
            if residue(entry, at) == wanted {
                return Some((Push { direction, tiles }, at, entry));
            } else if self.metric == Metric::Single {
                return None;
            }
        }
    }

    /// Those of `moves` that lead nearer.
    pub fn nearer_moves(&self, board: Position, moves: MoveSet) -> MoveSet {
        let Some(at) = self.image(board) else { return MoveSet::EMPTY };
        let wanted = self.nearer_residue(self.entry(at), at);
        let is_nearer = |&push: &Push| {
            let after =
                at.pushed(Push { direction: self.symmetry.of_move(push.direction), ..push });
            after.is_some_and(|after| residue(self.entry(after), after) == wanted)
        };
        moves.pushes(self.order).filter(is_nearer).fold(MoveSet::EMPTY, MoveSet::with)
    }

    #[inline(always)]
    fn nearer_residue(&self, entry: u32, at: Position) -> u32 {
        (residue(entry, at) + 2) % 3
    }

    #[inline(always)]
    fn entry(&self, at: Position) -> u32 {
        let half_rank = match at.shape {
            Shape::EIGHT_PUZZLE => Position3x3::narrow(at).half_rank(),
            _ => at.half_rank() as usize,
        };
        residues(self.table.entries[half_rank])
    }
}
