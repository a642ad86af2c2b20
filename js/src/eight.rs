//! The default entry's answers: 3×3 only, from the small tables. `Engine` would link 45,360 bytes
//! more of them.

use core::fmt::Display;
use core::ops::RangeInclusive;

use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};
use tilebase::text::{ParseError, ParseErrorKind};
use tilebase::{Hint, Move, Notation, Puzzle, Solution, Solver, tiny};

use crate::host::{Thrown, refuse, send};

pub type Board = tilebase::Board;

/// A report quotes at most 38 bytes of an answer, which escapes can make seven times as long.
const REPORT_BYTES: usize = 1024;

#[global_allocator]
static ALLOCATOR: AssumeSingleThreaded<FreeListAllocator> =
    // SAFETY: this module is built without WebAssembly's threads.
    unsafe { AssumeSingleThreaded::new(FreeListAllocator::new()) };

/// JavaScript sees a `WebAssembly.RuntimeError`.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

pub fn board(text: &str, size: &str) -> Result<Board, Thrown> {
    const CURE: &str = "sizes other than 3x3 need \"tilebase/full\"";
    if !matches!(size, "" | "3x3") {
        return Err(refuse(&CURE));
    }
    text.parse().map_err(|error: ParseError| match error.kind() {
        ParseErrorKind::Size => refuse(&format_args!("{error}; {CURE}")),
        _ => error.into(),
    })
}

pub fn goal(text: &str, _board: &Board) -> Result<Board, Thrown> {
    board(text, "")
}

pub fn apply(
    board: &Board,
    moves: &str,
    notation: Notation,
) -> Result<impl Display + use<>, Thrown> {
    let moves = Puzzle::from(*board).read_moves(moves, notation)?;
    Ok(board.apply(moves.iter()).expect("moves that were read are legal"))
}

pub fn written(
    notation: Notation,
    board: &Board,
    moves: impl IntoIterator<Item = Move> + Clone,
) -> impl Display {
    notation.display(*board, moves)
}

/// Answers for one goal.
pub struct Answers(Solver);

impl Answers {
    pub fn new(goal: Board, _quick: bool) -> Answers {
        Answers(tiny::solver(goal))
    }

    pub fn solve(&self, board: &Board) -> Result<Option<Solution>, Thrown> {
        Ok(self.0.solve(*board))
    }

    pub fn distance(&self, board: &Board) -> Result<Option<u8>, Thrown> {
        Ok(self.0.distance(*board))
    }

    pub fn hint(&self, board: &Board) -> Result<Hint, Thrown> {
        Ok(self.0.hint(*board))
    }

    pub fn send_check(
        &self,
        board: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<(), Thrown> {
        let report = self.0.check(*board, answer, notation, |_| {});
        let mut json = [0; REPORT_BYTES];
        let len = serde_json_core::to_slice(&report, &mut json).expect("a report fits");
        send(&str::from_utf8(&json[..len]).expect("JSON is UTF-8"))
    }

    pub fn scramble(
        &self,
        distances: RangeInclusive<u8>,
        seed: u64,
    ) -> Result<Option<Board>, Thrown> {
        Ok(self.0.scrambles(distances, seed).next())
    }

    pub fn histogram(&self) -> Result<&'static [u32], Thrown> {
        Ok(self.0.histogram())
    }
}
