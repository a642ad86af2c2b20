//! Answers as people and models write them.

mod claims;
mod counts;
mod extract;
mod forms;
mod judgements;
mod labels;
mod laws;

use tilebase::{Board, Engine, MovesError, Notation, ParseError, Puzzle, Solver, Verdict};

/// Its one shortest solution is `ldrr`, which slides the tiles 5, 4, 7 and 8.
const BOARD: &str = "1235x6478";

fn verdict(board: &str, answer: &str, notation: Notation) -> Verdict {
    let (puzzle, goal) = (board.parse().unwrap(), Board::STANDARD.into());
    let found = Engine::new().check(&puzzle, &goal, answer, notation).unwrap().report.verdict;
    let without_allocator =
        Solver::default().check(board.parse().unwrap(), answer, notation, |_| {});
    assert_eq!(found, without_allocator.verdict, "{answer:?}");
    found
}

#[track_caller]
fn each_is(wanted: Verdict, board: &str, answers: &[&str]) {
    for answer in answers {
        assert_eq!(verdict(board, answer, Notation::Letters), wanted, "{answer:?}");
    }
}

/// Why an answer to [`BOARD`] is unreadable.
#[track_caller]
fn fault(answer: &str) -> ParseError {
    match BOARD.parse::<Puzzle>().unwrap().read_moves(answer, Notation::Letters) {
        Err(MovesError::Unreadable(error)) => error,
        other => panic!("{answer:?} gives {other:?}"),
    }
}
