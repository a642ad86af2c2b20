//! 3×3 boards, gathered so that they can be solved and printed together.

use anyhow::Result;
use tilebase::{Board, Notation, Solution, Solver};

use super::answer::{Answer, Printer};
use crate::args::AnswerFormat;
use crate::console::Console;

const CAPACITY: usize = 256;

/// The room that [`Solution::write_letters`] needs, which also holds the longest line.
const LINE: usize = 32;

pub struct Batch {
    pub solver: Solver,
    boards: [Board; CAPACITY],
    len: usize,
}

impl Batch {
    pub fn new(solver: Solver) -> Batch {
        Batch { solver, boards: [Board::STANDARD; CAPACITY], len: 0 }
    }

    /// Lets `read` put boards in the free room, and say how many.
    pub fn fill(&mut self, read: impl FnOnce(&mut [Board]) -> usize) {
        self.len += read(&mut self.boards[self.len..]);
    }

    pub fn push(&mut self, board: Board) {
        self.boards[self.len] = board;
        self.len += 1;
    }

    pub fn is_full(&self) -> bool {
        self.len == CAPACITY
    }

    /// Answers the boards and empties the batch. Returns the first that was unsolvable.
    pub fn print(&mut self, printer: &mut Printer, console: &mut Console) -> Result<Option<Board>> {
        let boards = &self.boards[..std::mem::take(&mut self.len)];
        let solutions = &mut [None; CAPACITY][..boards.len()];
        self.solver.solve_many(boards, solutions);
        match (printer.format, printer.notation) {
            (AnswerFormat::Moves, Notation::Letters) => write_lines(solutions, console, letters)?,
            (AnswerFormat::Length, _) => write_lines(solutions, console, length)?,
            _ => {
                for (&board, solution) in boards.iter().zip(&*solutions) {
                    let (board, goal) = (board.into(), self.solver.goal().into());
                    printer.answer(
                        &Answer { board, goal, solution: solution.map(Into::into) },
                        console,
                    )?;
                }
            }
        }
        Ok(solutions.iter().position(Option::is_none).map(|at| boards[at]))
    }
}

/// The judges' formats go straight into the buffer: `write!` would cost more than the solving.
fn write_lines(
    solutions: &[Option<Solution>],
    console: &mut Console,
    write: impl Fn(Option<Solution>, &mut [u8; LINE]) -> usize,
) -> Result<()> {
    let mut end = console.pending.len();
    console.pending.resize(end + solutions.len() * LINE, 0);
    let text = console.pending.as_mut_slice();
    for &solution in solutions {
        let line = text[end..].first_chunk_mut().expect("each line has its room");
        let len = write(solution, line);
        line[len] = b'\n';
        end += len + 1;
    }
    console.pending.truncate(end);
    console.flush_if_full()
}

fn letters(solution: Option<Solution>, line: &mut [u8; LINE]) -> usize {
    match solution {
        None => copy(b"unsolvable", line),
        Some(solution) => solution.write_letters(line).len(),
    }
}

fn length(solution: Option<Solution>, line: &mut [u8; LINE]) -> usize {
    match solution.map(|solution| solution.len() as u8) {
        None => copy(b"-1", line),
        Some(len @ 0..10) => copy(&[b'0' + len], line),
        Some(len) => copy(&[b'0' + len / 10, b'0' + len % 10], line),
    }
}

fn copy(text: &[u8], line: &mut [u8; LINE]) -> usize {
    line[..text.len()].copy_from_slice(text);
    text.len()
}
