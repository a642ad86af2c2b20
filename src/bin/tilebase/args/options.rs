//! The options that commands share. Those under a heading are left out of `-h`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use tilebase::records::Selector;
use tilebase::{BoardLayout, Engine, Metric, Notation, Size};

use super::DataFormat;
use super::values::{self, Blank, Prefer};

const PUZZLE: &str = "The puzzle";
pub const MOVES: &str = "Moves";
pub const SEARCH: &str = "Searching";
const READING: &str = "Reading";

#[derive(Args, Default)]
pub struct PuzzleOptions {
    /// A board, standard, blank-first or spiral
    ///
    /// The default is standard (12345678x); blank-first is x12345678, and spiral or snail 1238x4765. A
    /// board may be in a file. In it, ? is a free cell, and tiles may be equal or have names: 'R G ?/B B ?'
    #[arg(long, allow_negative_numbers = true)]
    pub goal: Option<String>,
    /// Rows by columns, where the text does not say
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    /// Answer from a table file, which also gives the default size and goal
    #[arg(long, value_name = "FILE", help_heading = PUZZLE, hide_short_help = true)]
    pub table: Option<PathBuf>,
    /// One more character to read as the blank, which scramble, list and apply also write. '#' turns
    /// comments off. With a --goal of named tiles, it may be a number
    #[arg(long, value_name = "CHAR", value_parser = values::blank, help_heading = PUZZLE, hide_short_help = true)]
    pub blank: Option<Blank>,
    #[command(flatten)]
    pub metric: MetricOption,
}

#[derive(Args, Clone, Copy, Default)]
pub struct MetricOption {
    /// What counts as one move
    #[arg(long, value_parser = values::metrics(), default_value_t, help_heading = PUZZLE, hide_short_help = true)]
    pub metric: Metric,
}

#[derive(Args, Default)]
pub struct MoveOptions {
    #[command(flatten)]
    pub notation: NotationOptions,
    /// The order that breaks ties between shortest solutions; dlru is alphabetical, and any is the fastest
    #[arg(long, value_name = "ORDER", value_parser = values::prefer, default_value = "udlr")]
    #[arg(help_heading = MOVES, hide_short_help = true)]
    pub prefer: Prefer,
}

#[derive(Args, Clone, Copy, Default)]
pub struct NotationOptions {
    /// How moves are written
    #[arg(long, value_parser = values::notations(), default_value_t, help_heading = MOVES, hide_short_help = true)]
    notation: Notation,
    /// Whose direction a letter or a word names [default: blank]
    #[arg(long, value_enum, help_heading = MOVES, hide_short_help = true)]
    direction: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Direction {
    Blank,
    Tile,
}

impl NotationOptions {
    /// The notation of answers, which may be claims of a distance.
    pub fn of_answers(self) -> Result<Notation> {
        match (self.direction, self.notation.for_tile()) {
            (Some(Direction::Tile), Some(notation)) => Ok(notation),
            (Some(Direction::Tile), None) => bail!(
                "--direction is for letters and words, and not for --notation {}",
                self.notation
            ),
            _ => Ok(self.notation),
        }
    }

    pub fn of_moves(self) -> Result<Notation> {
        ensure!(
            self.notation != Notation::Length,
            "--notation length is for check; to print lengths, pass --format length"
        );
        self.of_answers()
    }
}

#[derive(Args, Default)]
pub struct ReadingOptions {
    /// Each board is followed by its own goal
    #[arg(long, conflicts_with = "goal", help_heading = READING, hide_short_help = true)]
    pub pairs: bool,
    /// Pass over the first N lines of each file of boards; 0 says that there is no header
    #[arg(long, value_name = "N", help_heading = READING, hide_short_help = true)]
    pub skip: Option<u64>,
    /// The field of each record that holds the board: a name, a path (meta.board), a position from 1, or a range (2..10)
    #[arg(long, value_name = "FIELD", help_heading = READING, hide_short_help = true)]
    pub board_field: Option<Selector>,
    /// The field that holds the board's own goal
    #[arg(long, value_name = "FIELD", help_heading = READING, hide_short_help = true)]
    pub goal_field: Option<Selector>,
    /// The field that holds the answer
    #[arg(long, value_name = "FIELD", help_heading = READING, hide_short_help = true)]
    pub answer_field: Option<Selector>,
    /// Copy these fields into JSON or CSV output: names or positions, all, file or line
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', help_heading = READING, hide_short_help = true)]
    pub keep: Vec<Selector>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct TimeoutOption {
    /// How long one board's search may take; 0 for no limit [default: none for 4x4, else 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    #[arg(help_heading = SEARCH, hide_short_help = true)]
    timeout: Option<Duration>,
}

impl TimeoutOption {
    pub fn set(self, engine: Engine) -> Engine {
        match self.timeout {
            Some(limit) => engine.with_timeout(Some(limit).filter(|limit| !limit.is_zero())),
            None => engine.with_usual_timeout(),
        }
    }
}

#[derive(Args, Clone, Copy, Default)]
pub struct SearchOptions {
    #[command(flatten)]
    pub timeout: TimeoutOption,
    /// Solve any size at once, though not in the fewest moves
    ///
    /// Distances are then not known, and no time limit applies
    #[arg(long)]
    pub quick: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub struct EffortOption {
    /// With --quick: do about N times the work, up to 1000, for shorter solutions [default: 1]
    #[arg(long, value_name = "N", requires = "quick", value_parser = clap::value_parser!(u16).range(1..=1000))]
    #[arg(help_heading = SEARCH, hide_short_help = true)]
    pub effort: Option<u16>,
}

#[derive(Args)]
pub struct LayoutOption {
    /// How to write each board [default: packed]
    #[arg(long, value_parser = values::layouts())]
    pub layout: Option<BoardLayout>,
}

#[derive(Args)]
pub struct Selection {
    /// Only boards at this distance, or in this range, both ends included
    #[arg(long, value_name = "D | A..B", value_parser = values::distances)]
    pub distance: Option<RangeInclusive<u8>>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: DataFormat,
    #[command(flatten)]
    pub layout: LayoutOption,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}
