//! The layout of the three small tables, which between them serve every 3×3 goal.
//!
//! Renaming tiles sorts any goal, and a symmetry of the square then takes its blank to one of
//! three homes. Each home lies on a mirror line, so a board is as far from the goal as its mirror
//! image, and of two edges that the mirror swaps only one is stored. A table is one plane of
//! 20,160 phases, by half rank, for each stored edge.

use super::phase;
use crate::rules::Position3x3;
use crate::rules::position_3x3::HALF_RANKS;

pub const PLANE_LEN: usize = HALF_RANKS / phase::PER_BYTE;

/// The stored edges' cells, by plane. Only the edge home has the third: its mirror is upright,
/// and leaves the top and bottom edges where they are.
pub const PLANE_CELLS: [u8; 3] = [1, 7, 3];

/// Where the goal's blank is, up to symmetry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Corner,
    Edge,
    Centre,
}

impl Home {
    pub const fn of(blank: u8) -> Home {
        match blank {
            4 => Home::Centre,
            _ if blank & 1 == 1 => Home::Edge,
            _ => Home::Corner,
        }
    }

    /// The goal that this home's table is built for.
    pub const fn goal(self) -> Position3x3 {
        Position3x3::sorted(match self {
            Home::Corner => 8,
            Home::Edge => 7,
            Home::Centre => 4,
        })
    }

    pub const fn planes(self) -> usize {
        if matches!(self, Home::Edge) { 3 } else { 2 }
    }

    pub const fn table_len(self) -> usize {
        self.planes() * PLANE_LEN
    }
}
