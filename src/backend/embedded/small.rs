//! The walk over a small table of [phases](phase), from any goal that it serves.

use core::{hint, iter};

use super::routes::{Routes, Stride};
use super::{byte_at, stride};
use crate::layout::fold::{Home, PLANE_LEN};
use crate::layout::parents::{self, BY_CENTRE, TARGET};
use crate::layout::phase;
use crate::layout::symmetry::Symmetry;
use crate::rules::{Move, Position3x3};
use crate::value::move_set::Directions;
use crate::value::{MoveSet, Recorder, Solution, TieOrder};

#[derive(Clone, Copy)]
pub struct SmallTable {
    pub goal: Position3x3,
    pub order: TieOrder,
    phases: &'static [u8],
    parity: bool,
    /// Two ways into the table's frame, each the other's mirror image, with their names for tiles.
    views: [(Symmetry, u32); 2],
    routes: Routes,
}

/// A board whose blank is on an edge, in both views. Carrying the mirror image along costs less
/// than mirroring the board for each lookup.
#[derive(Clone, Copy)]
struct Cursor {
    tiles: [u32; 2],
    edge: u8,
}

/// An edge board on a shortest way to the goal.
#[derive(Clone, Copy)]
pub struct Waypoint {
    at: Cursor,
    /// Any move but the one that undoes the last.
    firsts: Directions,
}

impl PartialEq for Waypoint {
    #[inline]
    fn eq(&self, other: &Waypoint) -> bool {
        self.at.tiles[0] == other.at.tiles[0] && self.at.edge == other.at.edge
    }
}

impl SmallTable {
    /// In a constant, this leaves a reference to one table only.
    #[inline]
    pub const fn new(goal: Position3x3) -> SmallTable {
        SmallTable::over(super::phases(Home::of(goal.blank)), goal)
    }

    /// `phases` is the table of the goal's [`Home`].
    #[inline]
    pub const fn over(phases: &'static [u8], goal: Position3x3) -> SmallTable {
        let [first, second] = Symmetry::homing(goal.blank);
        let unnamed = Position3x3::sorted(0).tiles;
        SmallTable {
            goal,
            order: TieOrder::STANDARD,
            phases,
            parity: goal.parity(),
            views: [
                (first, first.of_position(goal, unnamed).places()),
                (second, second.of_position(goal, unnamed).places()),
            ],
            routes: Routes::standard(goal.blank),
        }
    }

    #[inline]
    pub const fn prefer(self, order: TieOrder) -> SmallTable {
        SmallTable { order, routes: Routes::new(self.goal.blank, order), ..self }
    }

    #[inline]
    pub fn solve(&self, position: Position3x3) -> Option<Solution> {
        if position.parity() != self.parity {
            return None;
        }
        let mut moves = Recorder::new();
        if position == self.goal {
            return Some(moves.finish());
        }
        let (mut at, mut trial) = self.start(position);
        let mut firsts = trial.map_or(Directions::ALL, |trial| Directions::only(trial.opposite()));
        let mut wanted = phase::nearer(self.phase(at));
        loop {
            let nearer = self
                .strides(at, firsts)
                .find(|&stride| self.phase(self.after(at, stride)) == wanted);
            let last = match (trial.take(), nearer) {
                // No stride leads nearer only when the goal is at most one move away.
                (None, None) => break,
                (Some(trial), None) => trial,
                (trial, Some(stride)) => {
                    if trial.is_none() {
                        moves.push(stride.first());
                    }
                    at = self.after(at, stride);
                    wanted = phase::nearer(wanted);
                    stride.second()
                }
            };
            moves.push(last);
            firsts = Directions::all_but(last.opposite());
        }
        if !self.goal.is_on_edge() {
            moves.push(self.routes.last_moves[at.edge as usize & 3]);
        }
        Some(moves.finish())
    }

    /// Every move that leads a solvable board nearer to the goal.
    #[inline]
    pub fn nearer_moves(&self, position: Position3x3) -> MoveSet {
        if position == self.goal {
            return MoveSet::EMPTY;
        }
        let (at, trial) = self.start(position);
        let level = self.phase(at);
        let firsts = trial.map_or(Directions::ALL, |trial| Directions::only(trial.opposite()));
        let mut nearer = Directions::EMPTY;
        let mut as_near = Directions::EMPTY;
        for stride in self.strides(at, firsts) {
            let direction = if trial.is_some() { stride.second() } else { stride.first() };
            match self.phase(self.after(at, stride)) {
                found if found == level => as_near = as_near.with(direction),
                found if found == phase::nearer(level) => nearer = nearer.with(direction),
                _ => {}
            }
        }
        MoveSet::from(match trial {
            _ if nearer != Directions::EMPTY => nearer,
            Some(trial) => as_near.with(trial),
            None => Directions::only(self.routes.last_moves[at.edge as usize & 3]),
        })
    }

    /// The waypoint for a solvable board whose blank is on an edge.
    #[inline]
    pub fn waypoint(&self, position: Position3x3) -> Waypoint {
        Waypoint { at: self.start(position).0, firsts: Directions::ALL }
    }

    /// Where each stride leads that goes nearer from a board `strides` whole strides away.
    #[inline(always)]
    pub fn nearer_strides(&self, from: Waypoint, strides: u32) -> impl Iterator<Item = Waypoint> {
        let wanted = phase::of_distance(2 * (strides as u8 - 1));
        // No branch could predict which lead nearer, so they are gathered without one, a byte each.
        let mut nearer = 0_u64;
        for stride in self.strides(from.at, from.firsts) {
            let (plane, in_mirror) = self.plane(stride.bits() & TARGET);
            let is_nearer =
                self.look_up(plane, self.tiles_after(from.at, stride, in_mirror)) == wanted;
            nearer =
                hint::select_unpredictable(is_nearer, nearer << 8 | u64::from(stride.0), nearer);
        }
        iter::from_fn(move || {
            let stride = (nearer != 0).then_some(Stride(nearer as u8))?;
            nearer >>= 8;
            let firsts = Directions::all_but(stride.second().opposite());
            Some(Waypoint { at: self.after(from.at, stride), firsts })
        })
    }

    /// Only edge boards have a phase, so any other board makes its first legal move on trial. Its
    /// other moves are then the second halves of the strides that undo the trial.
    #[inline]
    fn start(&self, position: Position3x3) -> (Cursor, Option<Move>) {
        let trial = self
            .order
            .into_iter()
            .find(|&direction| !position.is_on_edge() && position.can_slide(direction));
        let position = trial.map_or(position, |direction| position.slide(direction));
        let [first, second] =
            self.views.map(|(symmetry, names)| symmetry.of_position(position, names));
        (
            Cursor { tiles: [first.tiles, second.tiles], edge: parents::nibble_of(first.blank) },
            trial,
        )
    }

    #[inline(always)]
    fn strides(&self, at: Cursor, firsts: Directions) -> impl Iterator<Item = Stride> {
        self.routes.strides[at.edge as usize & 3]
            .iter()
            .copied()
            .filter(move |stride| firsts.contains(stride.first()))
    }

    #[inline(always)]
    fn after(&self, at: Cursor, stride: Stride) -> Cursor {
        let tiles = [self.tiles_after(at, stride, false), self.tiles_after(at, stride, true)];
        Cursor { tiles, edge: stride.bits() & TARGET }
    }

    #[inline(always)]
    fn tiles_after(&self, at: Cursor, stride: Stride, in_mirror: bool) -> u32 {
        let seen =
            |edge: u8| if in_mirror { self.routes.mirrored[edge as usize & 3] } else { edge };
        let bits = stride.bits() & BY_CENTRE | seen(stride.bits() & TARGET);
        stride::apply(at.tiles[usize::from(in_mirror)], seen(at.edge), bits)
    }

    /// A copy at each of the walk's lookups would take `tiny::solve` over its budget of flash.
    #[inline(never)]
    fn phase(&self, at: Cursor) -> u8 {
        let (plane, in_mirror) = self.plane(at.edge);
        self.look_up(plane, if in_mirror { at.tiles[1] } else { at.tiles[0] })
    }

    /// Planes are in the order of the edges' names, and of two mirrored edges the first is kept.
    #[inline(always)]
    fn plane(&self, edge: u8) -> (u8, bool) {
        let mirrored = self.routes.mirrored[edge as usize & 3];
        if edge <= mirrored { (edge, false) } else { (mirrored, true) }
    }

    #[inline(always)]
    fn look_up(&self, plane: u8, tiles: u32) -> u8 {
        let half_rank = Position3x3 { tiles, blank: 0 }.half_rank();
        // Division by 5, exact below 2¹⁶. Cortex-M0 has no divide instruction.
        let group = (half_rank * 52_429) >> 18;
        let byte = byte_at(self.phases, usize::from(plane) * PLANE_LEN + group);
        phase::unpack(byte, half_rank - group * phase::PER_BYTE)
    }
}
