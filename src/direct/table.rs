//! Other rectangles, up to 12 cells, from tables that are made when they are needed.
//! It needs the `table-file` feature.
//!
//! `build` (with `std`) gives the bytes of a table file, [`Table`] opens them without copying or
//! allocating, and [`GridSolver`] answers from them.
//!
//! ```
//! # #[cfg(feature = "std")] {
//! use tilebase::Grid;
//! use tilebase::table::{self, GridSolver, Table};
//!
//! let bytes = table::build("123/45x".parse()?);
//! let solver = GridSolver::from(Table::from_bytes(&bytes)?);
//! assert_eq!(solver.solve("412/5x3".parse()?)?.unwrap().to_string(), "lurrd");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `fifteen`, a `PatternTable` holds the large databases for a 4×4 or a 5×5 search.
//!
//! Bytes are checked as they are read, so damage gives a [`TableError`] and never a wrong answer.
//! `docs/table-files.md`, in the package, describes the format, and shows how to build a table in
//! your own `build.rs`.

pub use super::grid_solver::GridSolver;
#[cfg(feature = "std")]
pub use crate::backend::file::build::{build, build_with_progress, try_build};
pub use crate::backend::file::error::TableError;
#[cfg(feature = "fifteen")]
pub use crate::backend::file::pattern_table::PatternTable;
pub use crate::backend::file::table::Table;
pub use crate::value::grid_solution::{GridMoves, GridSolution};
