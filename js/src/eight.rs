//! The default entry's answers: 3×3 only, from the small tables and with no allocator. `Engine`
//! would not fit its budget.

use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use tilebase::text::{ParseError, ParseErrorKind};
use tilebase::tiny::LazyTables;
use tilebase::{Move, Notation, Push, Solution, Solver};

use crate::host::{Thrown, refuse, send};
use crate::json::{HintObject, Number, ReportObject};

pub type Board = tilebase::Board;
pub type Tile = u8;

struct OneThread(LazyTables);

// SAFETY: this module is built without WebAssembly's threads.
unsafe impl Sync for OneThread {}

static TABLES: OneThread = OneThread(LazyTables::new());

/// JavaScript sees a `WebAssembly.RuntimeError`.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

pub fn board(text: &str, size: &str) -> Result<Board, Thrown> {
    if !matches!(size, "" | "3x3") {
        return Err(refuse(&OtherSize));
    }
    match &text.parse() {
        Ok(board) => Ok(*board),
        Err(error) => Err(refuse_board(error)),
    }
}

fn refuse_board(error: &ParseError) -> Thrown {
    match error.kind() {
        ParseErrorKind::Size => refuse(&format_args!("{error}; {OtherSize}")),
        _ => refuse(error),
    }
}

/// A message. To display a `str` would link `core`'s padding, which does not fit the budget.
struct OtherSize;

impl Display for OtherSize {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("sizes other than 3x3 need \"tilebase/full\"")
    }
}

pub use self::board as goal;

pub fn pair(text: &str, size: &str, goal: &str) -> Result<(Board, Board), Thrown> {
    Ok((board(text, size)?, board(goal, "")?))
}

pub fn name(tile: Tile, _: &Board) -> Number {
    Number::of(tile)
}

pub fn apply(board: &Board, moves: &str, notation: Notation) -> Result<Board, Thrown> {
    Ok(board.apply_text(moves, notation)?)
}

/// Here a push is always of one tile.
pub fn after(board: &Board, push: Push) -> Option<Board> {
    board.slide(push.direction)
}

pub fn written(notation: Notation, board: &Board, moves: Solution) -> impl Display {
    notation.display(*board, moves.iter())
}

/// As a solution, so that one copy of the writer serves.
pub fn word(direction: Move, board: &Board) -> impl Display {
    written(Notation::Words, board, Solution::from_moves([direction]).expect("one move fits"))
}

/// Answers for one goal.
pub struct Answers(Board);

impl Answers {
    pub fn new(goal: Board) -> Answers {
        Answers(goal)
    }

    #[inline(always)]
    fn solver(&self) -> Solver {
        TABLES.0.solver(self.0)
    }

    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, Thrown> {
        Ok(self.solver().solve(*board))
    }

    pub fn distance(&self, board: &Board) -> Result<Option<u8>, Thrown> {
        Ok(self.solve(board)?.map(|solution| solution.len() as u8))
    }

    pub fn send_hint(&self, board: &Board) -> Result<(), Thrown> {
        send(&HintObject(board, self.solver().hint(*board)))
    }

    pub fn send_check(
        &self,
        board: &Board,
        answer: &str,
        notation: Notation,
        mark: &str,
    ) -> Result<(), Thrown> {
        if !mark.is_empty() {
            return Err(refuse(&format_args!("extract needs \"tilebase/full\"")));
        }
        send(&ReportObject(self.solver().check(*board, answer, notation, |_| {})))
    }

    pub fn scramble(
        &self,
        distances: RangeInclusive<u8>,
        seed: u64,
    ) -> Result<Option<Board>, Thrown> {
        Ok(self.solver().scrambles(distances, seed).next())
    }

    pub fn histogram(&self) -> Result<&'static [u32], Thrown> {
        Ok(self.solver().histogram())
    }
}
