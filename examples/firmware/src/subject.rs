//! The call that is measured, chosen by the environment variable `SUBJECT` at build time.
//!
//! The choice is made in a constant, so a program holds that one call and no trace of the others.

use core::hint::black_box;

use tilebase::{Board, Board15, Move, Solver, tiny};

use crate::ida_star;

/// A call that is measured. It has the C convention so that assembly can make it.
pub type Call = extern "C" fn(&Input);

/// What a call is given. Each reads only the fields for its own puzzle.
#[derive(Clone, Copy)]
pub struct Input {
    pub board: Board,
    pub board15: Board15,
    pub seed: u64,
}

impl Input {
    pub const SOLVED: Input = Input { board: Board::STANDARD, board15: Board15::STANDARD, seed: 0 };
}

/// The name that `measure/promises.py` knows the call by.
pub const NAME: &str = match option_env!("SUBJECT") {
    Some(name) => name,
    None => "solve",
};

/// The call of that name.
pub const CALL: Call = {
    /// A [`Call`] that works out an answer which the optimiser cannot discard.
    macro_rules! call {
        (|$($field:ident),+| $answer:expr) => {{
            extern "C" fn call(&Input { $($field,)+ .. }: &Input) {
                black_box($answer);
            }
            call
        }};
    }

    match NAME.as_bytes() {
        b"nothing" => nothing,
        b"solve" => call!(|board| board.solve()),
        b"tiny" => call!(|board| tiny::solve(board)),
        b"ida-star" => call!(|board| ida_star::solve(board)),
        b"tiny-spiral" => call!(|board| TINY_SPIRAL.solve(board)),
        b"tiny-edge" => call!(|board| TINY_EDGE.solve(board)),
        b"new-spiral" => call!(|board| NEW_SPIRAL.solve(board)),
        b"new-edge" => call!(|board| NEW_EDGE.solve(board)),
        b"any-goal" => call!(|board| board.solve_to(black_box(Board::SPIRAL))),
        b"fifteen" => call!(|board15, seed| {
            black_box(Board15::scrambled(seed));
            board15.quick_move().and_then(|hint| board15.slide(hint))
        }),
        _ => panic!("SUBJECT names no call"),
    }
};

const EDGE_GOAL: Board = Board::STANDARD.slide(Move::Left).unwrap();

const TINY_SPIRAL: Solver = tiny::solver(Board::SPIRAL);
const TINY_EDGE: Solver = tiny::solver(EDGE_GOAL);
const NEW_SPIRAL: Solver = Solver::new(Board::SPIRAL);
const NEW_EDGE: Solver = Solver::new(EDGE_GOAL);

/// The baseline, whose flash and RAM are taken off the others'.
extern "C" fn nothing(_: &Input) {}
