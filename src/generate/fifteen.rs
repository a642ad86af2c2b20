//! The patterns of the 15-puzzle's embedded databases.

use super::databases::Plan;
use super::zones::Coarse;
use crate::layout::cells::Cells;
use crate::layout::frame::Frame;

/// A pattern that walls in the blank's home knows how the last moves must go, which halves the
/// nodes. It serves only that home, and there is room for one of six tiles. So the corner, which
/// most goals have, gets it.
///
/// ```text
/// centre    right edge  bottom edge  corner
/// B A A A    B A A A     B A A A     c A A A
/// B A A A    B A A A     B A A A     c A A A
/// B B . c    B B c .     B B c c     c B B B
/// B c c c    B c c c     B c . c     B B B .
/// ```
const SPLITS: [[Cells; 3]; 4] =
    [[TOP, LEFT, 0xe800], [TOP, LEFT, 0xe400], [TOP, LEFT, 0xac00], [TOP, WALL, 0x0111]];

const TOP: Cells = 0x00ee;
const LEFT: Cells = 0x1311;
const WALL: Cells = 0x7e00;

/// This pays for `LEFT` and its partners, at the cost of 12% more nodes on a random board. A coarse
/// `TOP` would cost less there, but far more on the hardest boards.
const COARSE: &[Coarse] = &[Coarse { homes: WALL, far: 7 }, Coarse { homes: LEFT, far: 7 }];

pub fn plan() -> Plan {
    Plan::new(Frame::FIFTEEN_PUZZLE, SPLITS.as_flattened(), COARSE)
}
