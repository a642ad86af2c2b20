//! Tilebase as WebAssembly. `lib/tilebase.js` is the other half of this interface, and
//! `lib/tilebase.d.ts` documents each question.
//!
//! Each export reads its arguments from the host, and gives it either JSON or an error. An empty
//! `size` means that none was chosen. The two entries differ only in the module that answers.

#![cfg_attr(not(feature = "full"), no_std)]

#[cfg_attr(feature = "full", path = "full.rs")]
#[cfg_attr(not(feature = "full"), path = "eight.rs")]
mod entry;
mod host;
mod json;
#[cfg(feature = "full")]
mod more;

use tilebase::Notation;

use entry::{Answers, Board};
use host::{Text, Thrown, reply, send};
use json::{Array, Nullable, Number, Quoted};

// SAFETY, for each `no_mangle` below: this crate is the whole program, and no other symbol in it
// has one of these names.

/// The board in its canonical form.
#[unsafe(no_mangle)]
pub extern "C" fn parse(board: Text, size: Text) {
    reply(|| send(&Quoted(board_of(board, size)?)));
}

/// The board that some moves reach.
#[unsafe(no_mangle)]
pub extern "C" fn apply(board: Text, size: Text, goal: Text, moves: Text, notation: Text) {
    reply(|| {
        let (board, _) = problem(board, size, goal)?;
        send(&Quoted(entry::apply(&board, moves.read(), notation_of(notation)?)?))
    });
}

/// A solution, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn solve(board: Text, size: Text, goal: Text, notation: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        let notation = notation_of(notation)?;
        let solution = answers.solve(&board)?;
        send(&Nullable(solution.map(|moves| Quoted(entry::written(notation, &board, moves)))))
    });
}

/// The length of a shortest solution, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn distance(board: Text, size: Text, goal: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        send(&Number::nullable(answers.distance(&board)?))
    });
}

/// The board's distance, and where each legal move leads.
#[unsafe(no_mangle)]
pub extern "C" fn hint(board: Text, size: Text, goal: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        answers.send_hint(&board)
    });
}

/// The library's object for the judgement of an answer.
#[unsafe(no_mangle)]
pub extern "C" fn check(
    board: Text,
    size: Text,
    goal: Text,
    answer: Text,
    notation: Text,
    mark: Text,
) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        answers.send_check(&board, answer.read(), notation_of(notation)?, mark.read())
    });
}

/// The board that `seed` draws from those at these distances, or `null` if there are none.
#[unsafe(no_mangle)]
pub extern "C" fn scramble(goal: Text, size: Text, nearest: u8, farthest: u8, seed: u64) {
    reply(|| {
        let answers = answers_for(goal, size)?;
        send(&Nullable(answers.scramble(nearest..=farthest, seed)?.map(Quoted)))
    });
}

/// The number of boards at each distance.
#[unsafe(no_mangle)]
pub extern "C" fn histogram(goal: Text, size: Text) {
    reply(|| {
        let counts = answers_for(goal, size)?.histogram()?;
        send(&Array(counts.iter().map(|&count| Number::of(count))))
    });
}

fn problem(board: Text, size: Text, goal: Text) -> Result<(Board, Answers), Thrown> {
    let (board, goal) = entry::pair(board.read(), size.read(), goal.read())?;
    Ok((board, Answers::new(goal)))
}

fn answers_for(goal: Text, size: Text) -> Result<Answers, Thrown> {
    entry::goal(goal.read(), size.read()).map(Answers::new)
}

fn board_of(board: Text, size: Text) -> Result<Board, Thrown> {
    entry::board(board.read(), size.read())
}

fn notation_of(name: Text) -> Result<Notation, Thrown> {
    Ok(name.read().parse()?)
}
