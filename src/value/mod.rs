//! The public nouns: boards, solutions and orders. Each is valid by construction, and reads no table.

pub mod board;
pub mod board15;
#[cfg(feature = "alloc")]
pub mod board_layout;
#[cfg(any(fast, feature = "std"))]
pub mod cell_bytes;
#[cfg(feature = "search")]
pub mod classes;
#[cfg(feature = "alloc")]
pub mod goal;
pub mod grid;
#[cfg(feature = "table-file")]
pub mod grid_solution;
#[cfg(feature = "search")]
pub mod matching;
pub mod move_set;
#[cfg(feature = "search")]
pub mod named;
pub mod named_goal;
pub mod push;
#[cfg(feature = "alloc")]
pub mod puzzle;
#[cfg(feature = "alloc")]
pub mod puzzle_solution;
pub mod sliding;
pub mod solution;
#[cfg(any(feature = "search", feature = "records"))]
pub mod sorting;
#[cfg(feature = "search")]
pub mod target;
pub mod tie_order;
#[cfg(feature = "alloc")]
pub mod tile_name;
pub mod validate;

#[cfg(feature = "search")]
pub(crate) use self::classes::Classes;
#[cfg(feature = "table-file")]
pub(crate) use self::grid_solution::GridSolution;
#[allow(unused_imports, reason = "which are used depends on the features")]
pub(crate) use self::{
    board::Board,
    board15::Board15,
    grid::Grid,
    move_set::MoveSet,
    named_goal::NamedGoal,
    push::{Metric, Push},
    sliding::Sliding,
    solution::{Recorder, Solution},
    tie_order::TieOrder,
    validate::BoardError,
};
#[cfg(feature = "alloc")]
pub(crate) use self::{
    goal::Goal, puzzle::Puzzle, puzzle_solution::PuzzleSolution, tile_name::TileName,
};
#[cfg(feature = "search")]
pub(crate) use self::{matching::Matching, target::Target};
