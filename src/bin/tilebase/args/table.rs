//! The arguments of `tilebase table`.

use std::path::PathBuf;

use clap::Subcommand;
use tilebase::Size;

use super::ReportFormat;
use super::options::MetricOption;

#[derive(Subcommand)]
pub enum TableCommand {
    /// Write the complete table of a small size, or the table that makes 4x4 or 5x5 searches faster
    Build {
        /// Rows by columns: up to 12 cells, 4x4 (217 MB, or 63 MB with --metric multi) or 5x5 (137 MB)
        #[arg(long, value_name = "RxC")]
        size: Size,
        /// A board, or standard, blank-first, spiral or snail. The 4x4 and 5x5 tables serve every goal
        #[arg(long, default_value = "standard", allow_negative_numbers = true)]
        goal: String,
        #[command(flatten)]
        metric: MetricOption,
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
    /// Check a table file's bytes, and then each entry: against its neighbours, or for 4x4 and
    /// 5x5 by building the table again
    Verify {
        /// The table file
        file: PathBuf,
    },
}
