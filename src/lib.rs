//! Shortest solutions of sliding puzzles, from tables that are made at build time. There is nothing
//! to set up or load. Most programs need one of two things.
//!
//! # The 8-puzzle: [`Board`]
//!
//! Solving is a walk through a table of 45,360 bytes: no search, no allocation, no `std`.
//!
//! ```toml
//! [dependencies]
//! tilebase = { path = "../tilebase", default-features = false }
//! ```
//!
//! ```
//! use tilebase::Board;
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! assert_eq!(board.solve().unwrap().to_string(), "ullddrurdllurdruldr");
//! assert_eq!(Board::new([2, 1, 3, 4, 5, 6, 7, 8, 0])?.solve(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Move`] is the direction in which **the blank** travels. Of several shortest solutions, the
//! answer is the first in the order up, down, left, right. [`Solver`] has hints, grading, scrambles
//! and other goals, and [`solve_many`] takes a batch.
//!
//! # Any size: `Puzzle` and `Engine`
//!
//! A `Puzzle` is a board of any size, and an `Engine` answers every question about one.
//!
//! ```toml
//! [dependencies]
//! tilebase = { path = "../tilebase", default-features = false, features = ["fifteen", "std"] }
//!
//! # Without this, a debug build's 4×4 search is about 10 times slower.
//! [profile.dev.package.tilebase]
//! opt-level = 2
//! ```
//!
//! ```
//! # #[cfg(feature = "fifteen")] {
//! use tilebase::{Engine, Puzzle, Size};
//!
//! let (engine, goal) = (Engine::new(), Puzzle::standard(Size::FIFTEEN_PUZZLE));
//! let board = engine.scramble(&goal, 20..=20, 2026)?;
//! let hint = engine.best_move(&board, &goal)?.unwrap();
//! assert_eq!(engine.solve(&board.slide(hint).unwrap(), &goal)?.unwrap().len(), 19);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A `Target` is a goal with free cells, equal tiles or names. `examples/game.rs` is a whole game.
//! [`text`] and [`Notation`] cover the ways to write boards
//! and moves.
//!
//! # In little flash
//!
//! A program links only the tables that its calls read.
//!
//! | To | Use | Tables linked, in bytes |
//! | --- | --- | --- |
//! | Solve 3×3 | [`Board::solve`], [`Board::distance`], [`Board::best_move`] | 45,360 |
//! | The same, a few times slower | [`tiny::solve`] | 8,064 |
//! | Do anything for one 3×3 goal | [`tiny::solver`], in a `const` | 8,064 or 12,096 |
//! | The same, and faster for the standard goal | [`Solver::new`], in a `const` | also 45,360 for that goal |
//! | Play 4×4, with hints that are not the shortest | [`Board15`] | 11,430 |
//! | Choose the 3×3 goal at run time | [`Board::solve_to`], [`Solver::new`] | 73,584 |
//! | The same, in a small download | [`tiny::LazyTables`] | 8,064 |
//!
//! # Your own tables
//!
//! A [`Grid`] is a rectangle of up to 12 cells that needs no allocator. With `table-file`, the `table`
//! module solves one from a table in a `&[u8]`: a file, or the work of your own build script, as in
//! `examples/own-table`. An `Engine` takes such tables too.
//!
//! # Features
//!
//! Depend on the crate with `default-features = false`. It is then `no_std` and needs no allocator.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `alloc` | `Puzzle`, a board of any size, and `Engine`. Still `no_std`. |
//! | `std` | `alloc`, sizes of up to 8 cells, threads, time limits and vector paths. With `table-file`, it builds tables. |
//! | `records` | `std`, and the `records` module, which reads files of boards, CSV and JSON |
//! | `serde` | `Serialize` and `Deserialize` for each type that parses from text, as the string that it displays as, and `Serialize` for hints and reports |
//! | `table-file` | The `table` module: other shapes, from a table in a `&[u8]`. Still `no_std`. |
//! | `search` | `alloc`, solving any size by search, quickly or in stages, and `Target`. Still `no_std`. |
//! | `fifteen` | `search`, and tables that solve the 15-puzzle in milliseconds. With `std` and `table-file`, the 24-puzzle from a file. |
//! | `multi-tile` | `search` and `std`, and `Engine::metric`, where a whole row may slide as one move. A random 4×4 board also needs `fifteen`, `table-file` and a file. |
//! | `fast` | Larger 3×3 tables, for more speed and the same answers. It does nothing in firmware. |
//! | `rayon` | Building and verifying tables on every core |
//! | `cli` (default) | The `tilebase` command, and all of the above |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// In layers: each module uses only those before it.
#[allow(dead_code, reason = "parts serve only build.rs or table files")]
mod rules;

#[allow(dead_code, reason = "parts serve only build.rs or table files")]
mod layout;

#[cfg(feature = "std")]
#[allow(dead_code, reason = "parts serve only build.rs")]
mod generate;

mod value;

mod backend;

pub mod text;

#[cfg(feature = "records")]
pub mod records;

mod query;

#[cfg(feature = "alloc")]
pub mod picture;

mod direct;

#[cfg(feature = "alloc")]
mod engine;

#[cfg(feature = "serde")]
mod serial;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use backend::embedded::batch::VectorPath;
#[cfg(feature = "search")]
pub use backend::search::Progress;
#[cfg(feature = "table-file")]
pub use direct::table;
pub use direct::{solve::solve_many, solver::Solver, tiny};
#[cfg(feature = "search")]
pub use engine::lessons::Stage;
#[cfg(feature = "alloc")]
pub use engine::{error::EngineError, setup::Engine};
pub use query::apply::MovesError;
pub use query::hint::{Hint, HintMove};
#[cfg(feature = "alloc")]
pub use query::judgement::Judgement;
pub use query::report::{Report, Verdict, WastedMove};
#[cfg(feature = "search")]
pub use query::shorten::{Cut, Shortened};
pub use rules::moves::Move;
pub use rules::shape::Shape;
pub use rules::size::{ShapeError, Size};
#[cfg(all(feature = "alloc", feature = "serde"))]
pub use serial::rows;
pub use text::answer::AnswerForm;
#[doc(no_inline)]
pub use text::{Notation, ParseError};
pub use value::board::Board;
pub use value::board15::Board15;
pub use value::grid::Grid;
pub use value::named_goal::NamedGoal;
pub use value::push::{Metric, Push};
pub use value::sliding::IllegalMove;
pub use value::solution::{Moves, Solution};
#[cfg(feature = "search")]
pub use value::target::Target;
pub use value::tie_order::TieOrder;
pub use value::validate::BoardError;
#[cfg(feature = "alloc")]
pub use value::{
    board_layout::BoardLayout,
    goal::Goal,
    puzzle::Puzzle,
    puzzle_solution::{PuzzleMoves, PuzzleSolution},
    tile_name::TileName,
    validate::PuzzleError,
};
