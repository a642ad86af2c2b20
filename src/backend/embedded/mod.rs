//! The tables that `build.rs` wrote, and the walks over them.
//!
//! Each table is a `static` of its own, so the linker drops those that a program never reads.
//! Likewise the ways into the walks are `inline`, which leaves compiling them to the programs that
//! call them, and so shortens every dependent's build.

macro_rules! generated {
    ($name:literal) => {
        concat!(env!("OUT_DIR"), "/", $name)
    };
}

pub mod batch;
pub mod parent_table;
#[cfg(all(fast, feature = "multi-tile", not(target_family = "wasm")))]
pub mod push_walk;
pub mod rebuilt;
mod routes;
pub mod small;
pub mod staged;
mod stride;
pub mod walk;

use crate::layout::fold::Home;

#[cfg(not(fast))]
static PARENTS: [u8; crate::layout::parents::LEN] = *include_bytes!(generated!("parents.bin"));

static CORNER: [u8; Home::Corner.table_len()] = *include_bytes!(generated!("corner.bin"));
static EDGE: [u8; Home::Edge.table_len()] = *include_bytes!(generated!("edge.bin"));
static CENTRE: [u8; Home::Centre.table_len()] = *include_bytes!(generated!("centre.bin"));

static STAGED: [u8; crate::layout::stages::LEN] = *include_bytes!(generated!("stages.bin"));

#[inline(always)]
pub const fn phases(home: Home) -> &'static [u8] {
    match home {
        Home::Corner => &CORNER,
        Home::Edge => &EDGE,
        Home::Centre => &CENTRE,
    }
}

/// The number of boards at each distance.
pub const fn histogram(home: Home) -> &'static [u32] {
    match home {
        Home::Corner => &include!(generated!("corner_histogram.rs")),
        Home::Edge => &include!(generated!("edge_histogram.rs")),
        Home::Centre => &include!(generated!("centre_histogram.rs")),
    }
}

/// A byte of a table. The layouts keep every index in range, but the compiler cannot see that,
/// and plain indexing would link the panic machinery into firmware.
#[inline(always)]
pub const fn byte_at(table: &[u8], index: usize) -> u8 {
    if index < table.len() { table[index] } else { 0 }
}
