//! The patterns of the tables that we build, for each of their frames' homes of the blank.

use std::vec::Vec;

use super::pattern_table::TWENTY_FOUR_PUZZLE;
use crate::layout::cells::{self, Cells};
use crate::layout::frame::Frame;
use crate::rules::Size;

/// The frame for a size, and each split's patterns in turn.
pub fn for_size(size: Size) -> Option<(Frame, Vec<Cells>)> {
    match size {
        Size::FIFTEEN_PUZZLE => Some((Frame::FIFTEEN_PUZZLE, FIFTEEN.concat())),
        TWENTY_FOUR_PUZZLE => {
            let frame = Frame::wide(size);
            Some((frame, cells::each(frame.blank_homes()).flat_map(twenty_four).collect()))
        }
        _ => None,
    }
}

/// The top half is one pattern, and the bottom half another. That takes 17 MB for each home of the
/// blank, so the two on an edge, which no named goal has, leave out the corner's tile.
///
/// ```text
/// centre    right edge  bottom edge  corner
/// A A A A    A A A A     A A A A     A A A A
/// A A A A    A A A A     A A A A     A A A A
/// B B . B    B B B .     B B B B     B B B B
/// B B B B    B B B c     B B . c     B B B .
/// ```
const FIFTEEN: [[Cells; 3]; 4] =
    [[0x00ff, 0xfb00, 0], [0x00ff, 0x7700, 0x8000], [0x00ff, 0x3f00, 0x8000], [0x00ff, 0x7f00, 0]];

/// Four blocks turn about the centre, and so share one database. Every home of the blank is the
/// centre or in the first block, which then takes the centre's tile and has a database of its own.
///
/// ```text
/// A A A B B
/// A A A B B
/// D D A B B
/// D D C C C
/// D D C C C
/// ```
fn twenty_four(blank: u8) -> [Cells; 4] {
    [0x000_10e7 ^ 1 << blank, 0x000_6318, 0x1ce_0000, 0x031_8c00]
}
