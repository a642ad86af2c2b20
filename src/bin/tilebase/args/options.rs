//! The options that commands share, and the parsers of their values.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use tilebase::records::Selector;
use tilebase::{BoardLayout, Engine, Metric, Notation, Size, TieOrder};

use super::DataFormat;

#[derive(Args, Default)]
pub struct PuzzleOptions {
    /// A board, a file that holds one, or standard (12345678x, the default), blank-first (x12345678), spiral or snail (1238x4765)
    #[arg(long, allow_negative_numbers = true)]
    pub goal: Option<String>,
    /// Rows by columns, where the text does not say [default: 3x3]
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    /// Answer from a table file, which also gives the default size and goal
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
    #[command(flatten)]
    pub metric: MetricOption,
}

#[derive(Args, Clone, Copy, Default)]
pub struct MetricOption {
    /// What counts as one move
    #[arg(long, value_parser = metrics(), default_value_t)]
    pub metric: Metric,
}

#[derive(Args, Default)]
pub struct MoveOptions {
    #[command(flatten)]
    pub notation: NotationOptions,
    /// The order that breaks ties between shortest solutions; dlru is alphabetical
    #[arg(long, value_name = "ORDER", default_value_t)]
    pub prefer: TieOrder,
}

#[derive(Args, Clone, Copy, Default)]
pub struct NotationOptions {
    /// How moves are written
    #[arg(long, value_parser = notations(), default_value_t)]
    notation: Notation,
    /// Whose direction a letter or a word names [default: blank]
    #[arg(long, value_enum)]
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
    #[arg(long, conflicts_with = "goal")]
    pub pairs: bool,
    /// Pass over the first N lines of each file of boards; 0 says that there is no header
    #[arg(long, value_name = "N")]
    pub skip: Option<u64>,
    /// One more character that is the blank; '#' turns comments off
    #[arg(long, value_name = "CHAR", value_parser = blank)]
    pub blank: Option<char>,
    /// The field of each record that holds the board: a name, a path (meta.board), a position from 1, or a range (2..10)
    #[arg(long, value_name = "FIELD")]
    pub board_field: Option<Selector>,
    /// The field that holds the board's own goal
    #[arg(long, value_name = "FIELD")]
    pub goal_field: Option<Selector>,
    /// The field that holds the answer
    #[arg(long, value_name = "FIELD")]
    pub answer_field: Option<Selector>,
    /// Copy these fields into JSON or CSV output: names or positions, all, file or line
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',')]
    pub keep: Vec<Selector>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct TimeoutOption {
    /// How long one board's search may take; 0 for no limit [default: none for 4x4, else 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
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
    /// Do without the shortest solution of a large board, and its distance. No time limit applies
    #[arg(long)]
    pub quick: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub struct EffortOption {
    /// With --quick: do about N times the work, up to 1000, for shorter solutions [default: 1]
    #[arg(long, value_name = "N", requires = "quick", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub effort: Option<u16>,
}

#[derive(Args)]
pub struct LayoutOption {
    /// How to write each board [default: packed]
    #[arg(long, value_parser = layouts())]
    pub layout: Option<BoardLayout>,
    /// The character to write for the blank [default: x]
    #[arg(long, value_name = "CHAR", value_parser = blank)]
    pub blank: Option<char>,
}

#[derive(Args)]
pub struct Selection {
    /// Only boards at this distance, or in this range, both ends included
    #[arg(long, value_name = "D | A..B", value_parser = distances)]
    pub distance: Option<RangeInclusive<u8>>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: DataFormat,
    #[command(flatten)]
    pub layout: LayoutOption,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new([
        PossibleValue::new("letters").help("The blank's directions: ull"),
        PossibleValue::new("words").help("The blank's directions: up left left"),
        PossibleValue::new("tiles").help("The tiles that slide: 4 3 2"),
        PossibleValue::new("speed").help("The tile's directions, with counts: DR2"),
        PossibleValue::new("length").help("For check: a distance, or -1"),
    ])
    .try_map(|name| name.parse())
}

fn metrics() -> impl TypedValueParser<Value = Metric> {
    PossibleValuesParser::new([
        PossibleValue::new("single").alias("stm").help("Each tile that slides; also stm"),
        PossibleValue::new("multi").alias("mtm").help("Each push of a row or a column; also mtm"),
    ])
    .try_map(|name| name.parse())
}

fn blank(text: &str) -> Result<char, &'static str> {
    let is_free = |c: &char| !c.is_whitespace() && !matches!(c, '1'..='9' | ',' | ';');
    text.parse()
        .ok()
        .filter(is_free)
        .ok_or("expected one character that is no tile, space, comma or semicolon")
}

fn distances(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let end = |text: &str, open: u8| match text.trim() {
        "" => Ok(open),
        text => text
            .parse()
            .map_err(|_| "expected a number of moves up to 255, or a range such as 10..20"),
    };
    let range = match text.split_once("..") {
        Some((first, last)) => {
            end(first, 0)?..=end(last.strip_prefix('=').unwrap_or(last), u8::MAX)?
        }
        None => end(text, 1)?..=end(text, 0)?,
    };
    if range.is_empty() { Err("the range is empty") } else { Ok(range) }
}

fn layouts() -> impl TypedValueParser<Value = BoardLayout> {
    PossibleValuesParser::new([
        PossibleValue::new("packed").help("23415x768"),
        PossibleValue::new("spaced").help("2 3 4 1 5 x 7 6 8"),
        PossibleValue::new("grid").help("A row a line, and an empty line between boards"),
    ])
    .map(|name| match name.as_str() {
        "spaced" => BoardLayout::Spaced,
        "grid" => BoardLayout::Grid,
        _ => BoardLayout::Packed,
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 0.5 or 60, or 0 for no limit")
}
