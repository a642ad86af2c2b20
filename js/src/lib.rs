//! Tilebase as WebAssembly. `lib/tilebase.js` is the other half of this interface, and
//! `lib/tilebase.d.ts` documents each question.
//!
//! Each export reads its arguments from the host, and gives it either JSON or an error. An empty
//! `size` means that none was chosen. The two entries differ only in the module that answers.

#![cfg_attr(not(feature = "full"), no_std)]

extern crate alloc;

#[cfg_attr(feature = "full", path = "full.rs")]
#[cfg_attr(not(feature = "full"), path = "eight.rs")]
mod entry;
mod hint;
mod host;

use alloc::string::ToString;
use alloc::vec::Vec;

use tilebase::{Notation, Puzzle};

use entry::{Answers, Board};
use host::{Text, Thrown, reply};

// SAFETY, for each `no_mangle` below: this crate is the whole program, and no other symbol in it
// has one of these names.

/// The board in its canonical form.
#[unsafe(no_mangle)]
pub extern "C" fn parse(board: Text, size: Text) {
    reply(|| puzzle(board, size));
}

/// The board's cells.
#[unsafe(no_mangle)]
pub extern "C" fn cells(board: Text, size: Text) {
    reply(|| Ok(puzzle(board, size)?.cells().collect::<Vec<_>>()));
}

/// The board that some moves reach.
#[unsafe(no_mangle)]
pub extern "C" fn apply(board: Text, size: Text, moves: Text, notation: Text) {
    reply(|| {
        let board = puzzle(board, size)?;
        let moves = board.read_moves(&moves.read(), notation.read().parse()?)?;
        Ok(board.apply(moves.iter()).expect("moves that were read are legal"))
    });
}

/// A solution, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn solve(board: Text, size: Text, goal: Text, notation: Text, quick: bool) {
    reply(|| {
        let (board, answers) = problem(board, size, goal, quick)?;
        let notation: Notation = notation.read().parse()?;
        let (solution, board) = (answers.solve(&board)?, widen(board));
        Ok(solution.map(|moves| notation.display_on(&board, moves.iter()).to_string()))
    });
}

/// The length of a shortest solution, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn distance(board: Text, size: Text, goal: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal, false)?;
        answers.distance(&board)
    });
}

/// The board's distance, and where each legal move leads.
#[unsafe(no_mangle)]
pub extern "C" fn hint(board: Text, size: Text, goal: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal, false)?;
        let hint = answers.hint(&board)?;
        Ok(hint::object(&widen(board), hint))
    });
}

/// The judgement of an answer.
#[unsafe(no_mangle)]
pub extern "C" fn check(
    board: Text,
    size: Text,
    goal: Text,
    answer: Text,
    notation: Text,
    quick: bool,
) {
    reply(|| {
        let (board, answers) = problem(board, size, goal, quick)?;
        answers.check(&board, &answer.read(), notation.read().parse()?)
    });
}

/// The board that `seed` draws from those at these distances, or `null` if there are none.
#[unsafe(no_mangle)]
pub extern "C" fn scramble(goal: Text, size: Text, nearest: u8, farthest: u8, seed: u64) {
    reply(|| Ok(towards(goal, size)?.scramble(nearest..=farthest, seed)?.map(widen)));
}

/// The number of boards at each distance.
#[unsafe(no_mangle)]
pub extern "C" fn histogram(goal: Text, size: Text) {
    reply(|| towards(goal, size)?.histogram());
}

fn problem(board: Text, size: Text, goal: Text, quick: bool) -> Result<(Board, Answers), Thrown> {
    let board = entry::board(&board.read(), &size.read())?;
    let goal = entry::goal(&goal.read(), &board)?;
    Ok((board, Answers::new(goal, quick)))
}

fn towards(goal: Text, size: Text) -> Result<Answers, Thrown> {
    Ok(Answers::new(entry::board(&goal.read(), &size.read())?, false))
}

fn puzzle(board: Text, size: Text) -> Result<Puzzle, Thrown> {
    entry::board(&board.read(), &size.read()).map(widen)
}

fn widen(board: impl Into<Puzzle>) -> Puzzle {
    board.into()
}
