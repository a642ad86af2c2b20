//! The command line.

mod formats;
mod options;
mod parse;
mod table;

use std::ffi::OsString;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, CommandFactory, Parser, Subcommand};

pub use self::formats::*;
pub use self::options::*;
pub use self::parse::parse;
pub use self::table::TableCommand;

const EXAMPLES: &str = "\
Examples:
  echo '2 3 4 1 5 x 7 6 8' | tilebase     Solve boards as the judges give them
  tilebase --format steps 1235x6478       Draw each step
  tilebase --goal spiral 283104765        Solve for another goal
  tilebase '[[4,1,2],[5,0,3]]'            Solve another size
  tilebase hint 23415x768                 See where each move leads
  tilebase check 1234567x8 lrr            Grade an answer
  tilebase apply 23415x768 'up, left'     See where some moves lead
  tilebase scramble -n 5 --distance 20    Make puzzles that need exactly 20 moves
  tilebase scramble --size 4x4            Make a 15-puzzle

Exit status: 0 if all was answered (`unsolvable` is an answer), 1 if `check` or
`table verify` found fault, 2 for bad input, bad usage or an I/O error, 3 if a
search gave up.";

/// Shortest solutions of the 8-puzzle by table lookup, and of larger puzzles by search.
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
        tilebase check [OPTIONS] <BOARDS_FILE> <ANSWERS_FILE>\n       \
        tilebase check [OPTIONS] [RECORDS_FILE]")]
    Check(CheckArgs),
    /// Make some moves, and print the board that they reach
    #[command(override_usage = "tilebase apply [OPTIONS] <BOARD> <MOVES>")]
    Apply(ApplyArgs),
    /// Draw solvable boards, uniformly and without repeats
    Scramble(ScrambleArgs),
    /// List the solvable boards, in rank order
    List(ListArgs),
    /// Chart the number of boards at each distance
    Stats(StatsArgs),
    /// Make, describe and prove table files, for 4x4, 5x5 and sizes of up to 12 cells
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
    #[arg(long, conflicts_with = "quick")]
    pub all: bool,
    /// Add `nodes` to the JSON of a searched board: how many boards had their moves tried
    #[arg(long, conflicts_with = "all")]
    pub count_nodes: bool,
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
pub struct HintArgs {
    /// Boards, or files of boards. With none, or with -, standard input is read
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
    /// A board and its moves; a file of boards and a file with an answer on each line; or a CSV or
    /// JSON file whose records hold both. With none, or with -, standard input is read
    #[arg(value_name = "INPUT", allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// The answer itself, which is never taken for a file's name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "answer_field")]
    pub answer: Option<OsString>,
    /// Judge only the marked part of each answer: boxed, fence, <name>, or the text that it follows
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
pub struct ApplyArgs {
    /// A board or a file of boards, and then the moves, in any form that `check` reads
    #[arg(value_names = ["BOARD", "MOVES"], required = true, num_args = 2.., allow_negative_numbers = true)]
    pub inputs: Vec<OsString>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    pub format: ApplyFormat,
    #[command(flatten)]
    pub notation: NotationOptions,
    #[command(flatten)]
    pub layout: LayoutOption,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

#[derive(Args)]
pub struct ScrambleArgs {
    /// How many boards to draw
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// Draw the same boards every time, on every platform and in every release
    #[arg(long)]
    pub seed: Option<u64>,
    /// Draw N boards at each distance of the range, nearest first
    #[arg(long)]
    pub each: bool,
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
