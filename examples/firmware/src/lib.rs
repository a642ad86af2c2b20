//! What the measuring programs in `src/bin` share. The example, `main.rs`, uses none of it.

#![no_std]

pub mod ida_star;
pub mod subject;

use tilebase::Board;

/// The only two boards that need 31 moves.
pub fn hardest_boards() -> [Board; 2] {
    ["hardest-1", "hardest-2"].map(|name| Board::named(name).expect("the library names it"))
}
