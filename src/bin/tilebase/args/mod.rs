//! The command line.

mod formats;
mod options;
mod parse;
mod table;
mod values;

use std::ffi::OsString;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, CommandFactory, Parser, Subcommand};

pub use self::formats::*;
pub use self::options::*;
pub use self::parse::parse;
pub use self::table::TableCommand;
pub use self::values::{Blank, Prefer};

const EXAMPLES: &str = "\
Examples:
  echo '2 3 4 1 5 x 7 6 8' | tilebase      Solve boards as the judges give them
  tilebase --format steps 1235x6478        Draw each step
  tilebase --goal spiral 283104765         Solve for another goal
  tilebase '[[4,1,2],[5,0,3]]'             Solve another size
  tilebase --stages 23415x768              Learn it, a tile or two at a time
  tilebase --goal '123/???/???' sample     Solve only the first row
  tilebase hint 23415x768                  See where each move leads
  tilebase check 1234567x8 lrr             Grade an answer
  tilebase apply 23415x768 'up, left'      See where some moves lead
  tilebase scramble -n 5 --distance 20     Make puzzles that need 20 moves
  tilebase scramble --size 4x4             Make a 15-puzzle

Exit status: 0 if all was answered (`unsolvable` is an answer), 1 if `check` or
`table verify` found fault, 2 for bad input, bad usage or an I/O error, 3 if a
search gave up.";

/// Shortest solutions of the 8-puzzle by table lookup, and of larger puzzles by search.
///
/// A board is its cells in reading order, with x or 0 for the blank: 23415x768. Most other ways of
/// writing one work too. A move is the direction in which the blank travels: u, d, l or r.
#[derive(Parser)]
#[command(name = "tilebase", version, max_term_width = 100)]
#[command(after_help = "Try: tilebase 23415x768. --help has every option, and examples.", after_long_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: SolveArgs,
}

impl Cli {
    /// The parser, with no place for boards before a subcommand.
    pub fn without_boards() -> clap::Command {
        let whole = Cli::command();
        clap::Command::new("tilebase")
            .version(env!("CARGO_PKG_VERSION"))
            .args(whole.get_arguments().filter(|argument| !argument.is_positional()))
            .subcommands(whole.get_subcommands())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a shortest solution of each board (the default)
    Solve(SolveArgs),
    /// Show each board's distance, and where each legal move leads
    Hint(HintArgs),
    /// Judge answers, and name the moves that were wasted
    #[command(override_usage = "\
        tilebase check [OPTIONS] <BOARD> <MOVES>\n       \
        tilebase check [OPTIONS] <BOARDS_FILE> <ANSWERS_FILE>...\n       \
        tilebase check [OPTIONS] [RECORDS_FILE]")]
    Check(CheckArgs),
    /// Make some moves, and print the board that they reach
    #[command(override_usage = "tilebase apply [OPTIONS] <BOARD> <MOVES>")]
    Apply(ApplyArgs),
    /// Cut the detours out of some moves
    #[command(override_usage = "tilebase shorten [OPTIONS] <BOARD> <MOVES>")]
    Shorten(ShortenArgs),
    /// Draw solvable boards, without repeats
    ///
    /// The draw is uniform, except for --walk, and for --distance where no complete table has the boards.
    Scramble(ScrambleArgs),
    /// List the solvable boards, in rank order
    List(ListArgs),
    /// Chart the number of boards at each distance
    Stats(StatsArgs),
    /// Make, describe and prove table files
    ///
    /// They serve 4x4, 5x5 and sizes of up to 12 cells.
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
    /// Boards, or files of boards [default: standard input]
    #[arg(value_name = "BOARD | FILE", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// What to print for each board
    #[arg(long, value_enum, default_value_t)]
    pub format: AnswerFormat,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    /// Solve as a person would, a tile or two at a time
    #[arg(long, conflicts_with_all = ["quick", "all", "count_nodes"])]
    pub stages: bool,
    #[command(flatten)]
    pub moves: MoveOptions,
    /// Print every shortest solution, in tie order. A line `--` separates boards
    #[arg(long, conflicts_with = "quick", help_heading = MOVES, hide_short_help = true)]
    pub all: bool,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub effort: EffortOption,
    /// Add `nodes` to the JSON of a searched board: how many boards had their moves tried
    #[arg(long, conflicts_with = "all", help_heading = SEARCH, hide_short_help = true)]
    pub count_nodes: bool,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct HintArgs {
    /// Boards, or files of boards [default: standard input]
    #[arg(value_name = "BOARD | FILE", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub effort: EffortOption,
    #[command(flatten)]
    pub moves: MoveOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A board and its moves; a file of boards and, for each student, a file with an answer on each line; or a CSV or
    /// JSON file whose records hold both. With none, or with -, standard input is read
    #[arg(value_name = "INPUT", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// The answer itself, which is never taken for a file's name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "answer_field")]
    pub answer: Option<OsString>,
    /// Judge only the marked part of each answer: boxed, fence, <name>, line:TEXT for the rest of a line, or the text that it follows
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub extract: Option<String>,
    /// Fail a solution that has more moves
    #[arg(long, value_name = "N")]
    pub max_moves: Option<usize>,
    /// Pass only solutions that are known to be shortest
    #[arg(long)]
    pub optimal: bool,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: CheckFormat,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub moves: MoveOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct BoardAndMoves {
    /// A board or a file of boards, and then the moves, in any form that `check` reads
    #[arg(value_name = "BOARD MOVES", required = true, allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub notation: NotationOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

#[derive(Args)]
pub struct ApplyArgs {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    pub format: ApplyFormat,
    #[command(flatten)]
    pub layout: LayoutOption,
    #[command(flatten)]
    pub given: BoardAndMoves,
}

#[derive(Args)]
pub struct ShortenArgs {
    /// How to print. JSON lists each cut
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub given: BoardAndMoves,
}

#[derive(Args)]
pub struct ScrambleArgs {
    /// How many boards to draw
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// Draw the same boards every time, on every platform and in every release
    #[arg(long)]
    pub seed: Option<u64>,
    /// Draw N boards at each distance of the range, nearest first, or all where there are fewer
    #[arg(long)]
    pub each: bool,
    /// Make so many random moves from the goal, none of which undoes the last. It needs no search
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["distance", "each", "unsolvable"])]
    pub walk: Option<u32>,
    /// Draw boards that cannot reach the goal
    #[arg(long, conflicts_with_all = ["distance", "each"])]
    pub unsolvable: bool,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub struct ListArgs {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub moves: MoveOptions,
}

#[derive(Args)]
pub struct StatsArgs {
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: DataFormat,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}
