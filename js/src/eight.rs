//! The default entry's answers: 3×3 only, from the small tables. `Engine` would link 45,360 bytes
//! more of them.

use core::ops::RangeInclusive;

use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};
use tilebase::{Hint, Notation, Report, Solution, Solver, tiny};

use crate::host::{Thrown, refuse};

pub type Board = tilebase::Board;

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
    match size {
        "" | "3x3" => Ok(text.parse()?),
        _ => Err(refuse(&"a size other than 3x3 needs \"tilebase/full\"")),
    }
}

pub fn goal(text: &str, _board: &Board) -> Result<Board, Thrown> {
    board(text, "")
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

    pub fn check(&self, board: &Board, answer: &str, notation: Notation) -> Result<Report, Thrown> {
        Ok(self.0.check(*board, answer, notation, |_| {}))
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
