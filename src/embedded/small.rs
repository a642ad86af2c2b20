//! A small table, as seen from any goal that it serves.

use core::convert::Infallible;

use super::byte_at;
use crate::descent::{self, PhaseTable};
use crate::model::fold::{Home, PLANE_LEN, Symmetry};
use crate::model::moves::Move;
use crate::model::square::Square;
use crate::model::{parents, phase};
use crate::solution::{Recorder, Solution};
use crate::tie_order::TieOrder;

/// A way to turn and rename boards so that the caller's goal becomes the table's.
#[derive(Clone, Copy)]
struct View {
    symmetry: Symmetry,
    names: u32,
}

impl View {
    const fn new(goal: Square, symmetry: Symmetry) -> View {
        let turned = symmetry.of_square(goal, Square::sorted(0).tiles);
        View { symmetry, names: turned.places() }
    }
}

/// Moves stay in the caller's frame, where the tie rule applies, and each view turns them.
#[derive(Clone, Copy)]
pub struct SmallTable {
    phases: &'static [u8],
    home: Square,
    views: [View; 2],
}

impl SmallTable {
    /// In a constant, this leaves a reference to one table only.
    pub const fn new(goal: Square) -> SmallTable {
        let home = Home::of(goal.blank);
        let [first, second] = Symmetry::homing(goal.blank);
        SmallTable {
            phases: super::phases(home),
            home: home.goal(),
            views: [View::new(goal, first), View::new(goal, second)],
        }
    }

    /// A board in both views. Carrying its mirror image along costs less than mirroring it for
    /// each lookup.
    #[inline(always)]
    pub fn view(&self, square: Square) -> [Square; 2] {
        let [first, second] = &self.views;
        [
            first.symmetry.of_square(square, first.names),
            second.symmetry.of_square(square, second.names),
        ]
    }

    #[inline]
    pub fn solve(&self, square: Square, order: TieOrder) -> Option<Solution> {
        let start = self.view(square);
        if start[0].parity() {
            return None;
        }
        let mut moves = Recorder::new();
        let Ok(()) = descent::walk(self, start, order, |direction| {
            moves.push(direction);
            Ok(())
        });
        Some(moves.finish())
    }
}

impl PhaseTable for SmallTable {
    type Position = [Square; 2];
    type Error = Infallible;

    #[inline(always)]
    fn slide(&self, [first, second]: [Square; 2], direction: Move) -> Option<[Square; 2]> {
        let turned = self.views[0].symmetry.of_move(direction);
        first
            .can_slide(turned)
            .then(|| [first.slide(turned), second.slide(self.views[1].symmetry.of_move(direction))])
    }

    #[inline(always)]
    fn is_goal(&self, [first, _]: [Square; 2]) -> bool {
        first == self.home
    }

    #[inline(always)]
    fn is_dark(&self, [first, _]: [Square; 2]) -> bool {
        first.is_on_edge()
    }

    #[inline(always)]
    fn phase(&self, [first, second]: [Square; 2]) -> Result<u8, Infallible> {
        // Planes are in the order of the edges' names, and of two mirrored edges the first is kept.
        let planes = [parents::nibble_of(first.blank), parents::nibble_of(second.blank)];
        let (square, plane) =
            if planes[0] <= planes[1] { (first, planes[0]) } else { (second, planes[1]) };
        let half_rank = square.half_rank();
        // Division by 5, exact below 2¹⁶. Cortex-M0 has no divide instruction.
        let group = (half_rank * 52_429) >> 18;
        let byte = byte_at(self.phases, plane as usize * PLANE_LEN + group);
        Ok(phase::unpack(byte, half_rank - group * phase::PER_BYTE))
    }

    /// The tests prove that the embedded tables have none.
    fn dead_end(&self) -> Result<(), Infallible> {
        Ok(())
    }
}
