//! The arguments of `tilebase table`.

use std::path::PathBuf;

use clap::Subcommand;
use tilebase::Shape;

use super::ReportFormat;

#[derive(Subcommand)]
pub enum TableCommand {
    /// Solve a shape completely, and write its table
    Build {
        /// Rows by columns, up to 12 cells
        #[arg(long, value_name = "RxC")]
        size: Shape,
        /// A board, or standard, blank-first, spiral or snail
        #[arg(long, default_value = "standard", allow_negative_numbers = true)]
        goal: String,
        /// The file to write. An old one is replaced only once the new one is whole
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Describe a table file
    Info {
        /// The table file
        file: PathBuf,
        /// How to print
        #[arg(long, value_enum, default_value_t)]
        format: ReportFormat,
    },
    /// Check a table file's bytes, and prove each entry against the moves of the puzzle
    Verify {
        /// The table file
        file: PathBuf,
    },
}
