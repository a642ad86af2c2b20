//! The command line.

mod table;

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use tilebase::records::Selector;
use tilebase::{Notation, Size, TieOrder};

pub use self::table::TableCommand;
use crate::console::{Console, Status, WriteError, escape_controls};

const EXAMPLES: &str = "\
Examples:
  echo '2 3 4 1 5 x 7 6 8' | tilebase     Solve boards as the judges give them
  tilebase --format steps 1235x6478       Draw each step
  tilebase --goal spiral 283104765        Solve for another goal
  tilebase '[[4,1,2],[5,0,3]]'            Solve another shape
  tilebase hint 23415x768                 See where each move leads
  tilebase check 1234567x8 lrr            Grade an answer
  tilebase scramble -n 5 --distance 20    Make puzzles that need exactly 20 moves

Exit status: 0 if all was answered (`unsolvable` is an answer), 1 if `check` or
`table verify` found fault, 2 for bad input, bad usage or an I/O error.";

/// Shortest solutions of the 8-puzzle and its relatives, by table lookup.
///
/// A board is its cells in reading order, with x or 0 for the blank: 23415x768. Most other ways of
/// writing one work too. A move is the direction in which the blank travels: u, d, l or r.
#[derive(Parser)]
#[command(name = "tilebase", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: SolveArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a shortest solution of each board (the default)
    Solve(SolveArgs),
    /// Show each board's distance, and where each legal move leads
    Hint(HintArgs),
    /// Judge answers, and name the moves that were wasted
    #[command(
        override_usage = "tilebase check [OPTIONS] <BOARD> <MOVES>\n       tilebase check [OPTIONS] <BOARDS_FILE> <ANSWERS_FILE>"
    )]
    Check(CheckArgs),
    /// Draw solvable boards, uniformly and without repeats
    Scramble(ScrambleArgs),
    /// List the solvable boards, in rank order
    List(ListArgs),
    /// Chart the number of boards at each distance
    Stats(StatsArgs),
    /// Make, describe and prove table files, for shapes of up to 12 cells
    #[command(subcommand)]
    Table(TableCommand),
    /// Print a completion script
    Completions {
        /// The shell that will run it
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct SolveArgs {
    /// Boards, or files of boards. With none, or with -, standard input is read
    #[arg(value_name = "BOARD | FILE", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// What to print for each board
    #[arg(long, value_enum, default_value_t)]
    pub format: AnswerFormat,
    /// Print every shortest solution, in tie order. A line `--` separates boards
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub moves: MoveOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct HintArgs {
    /// Boards, or files of boards. With none, or with -, standard input is read
    #[arg(value_name = "BOARD | FILE", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub moves: MoveOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A board and its moves, or a file of boards and a file with an answer on each line. Either
    /// file may be - for standard input
    #[arg(value_names = ["BOARDS", "ANSWERS"], required = true, num_args = 1.., allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// Pass only shortest solutions
    #[arg(long)]
    pub optimal: bool,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub moves: MoveOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct ScrambleArgs {
    /// How many boards to draw
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Draw the same boards every time, on every platform and in every release
    #[arg(long)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub selection: Selection,
}

#[derive(Args)]
pub struct ListArgs {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub moves: MoveOptions,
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
    pub puzzle: PuzzleOptions,
}

#[derive(Args)]
pub struct StatsArgs {
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: DataFormat,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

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
}

#[derive(Args, Default)]
pub struct MoveOptions {
    /// How moves are written
    #[arg(long, value_parser = notations(), default_value_t)]
    pub notation: Notation,
    /// The order that breaks ties between shortest solutions; dlru is alphabetical
    #[arg(long, value_name = "ORDER", default_value_t)]
    pub prefer: TieOrder,
}

#[derive(Args, Default)]
pub struct ReadingOptions {
    /// Each board is followed by its own goal
    #[arg(long, conflicts_with = "goal")]
    pub pairs: bool,
    /// Pass over the first N lines of each file of boards
    #[arg(long, value_name = "N", default_value_t, hide_default_value = true)]
    pub skip: u64,
    /// One more character that is the blank; '#' turns comments off
    #[arg(long, value_name = "CHAR", value_parser = blank)]
    pub blank: Option<char>,
    /// The field of each record that holds the board: a name, a position from 1, or a range (2..10)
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

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum AnswerFormat {
    /// The moves, or `unsolvable`
    #[default]
    Moves,
    /// The number of moves, or -1
    Length,
    /// The boards, drawn side by side
    Steps,
    /// An animated picture, for one board
    Svg,
    /// A JSON object a line
    Json,
    /// A header, then a row a board
    Csv,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum DataFormat {
    #[default]
    Text,
    Csv,
    Json,
}

fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new([
        PossibleValue::new("letters").help("The blank's directions: ull"),
        PossibleValue::new("words").help("The blank's directions: up left left"),
        PossibleValue::new("tiles").help("The tiles that slide: 4 3 2"),
        PossibleValue::new("speed").help("The tile's directions, with counts: DR2"),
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

/// The command to run, or `None` if there was only help or a usage error to print.
pub fn parse(console: &mut Console) -> Result<Option<Command>> {
    // Building the parser takes longer than answering, so a call that is only boards goes without.
    let inputs: Vec<OsString> = std::env::args_os().skip(1).collect();
    if inputs.iter().all(|input| matches!(input.as_encoded_bytes(), [b'0'..=b'9' | b'x', ..])) {
        return Ok(Some(Command::Solve(SolveArgs { inputs, ..SolveArgs::default() })));
    }
    let error = match Cli::try_parse() {
        Ok(Cli { solve, .. })
            if solve.inputs.first().is_some_and(|word| is_misplaced_command(word)) =>
        {
            bail!("options go after the command: tilebase {} [OPTIONS]", solve.inputs[0].display())
        }
        Ok(cli) => return Ok(Some(cli.command.unwrap_or(Command::Solve(cli.solve)))),
        Err(error) => error,
    };
    if !error.use_stderr() {
        error.print().map_err(WriteError)?;
        return Ok(None);
    }
    console.raise(Status::BadInput);
    // clap quotes what it refuses, so have it refuse a copy that is safe to show.
    let escaped = std::env::args_os().map(|argument| escape_controls(&argument.to_string_lossy()));
    let _ = Cli::try_parse_from(escaped).err().unwrap_or(error).print();
    Ok(None)
}

fn is_misplaced_command(word: &OsStr) -> bool {
    word.to_str().is_some_and(Command::has_subcommand) && !Path::new(word).exists()
}
