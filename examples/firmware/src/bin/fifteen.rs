//! Plays the 15-puzzle on the chip: once by the hints alone, and once as a player who often strays.

#![no_std]
#![no_main]

#[path = "../exit.rs"]
mod exit;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tilebase::Board15;

const GAMES: u64 = 1_000;

/// What a 64-bit host gets for the same seeds.
const SUM_OF_LENGTHS: usize = 71_310;

#[entry]
fn main() -> ! {
    let mut moves = 0;
    for seed in 0..GAMES {
        let scramble = Board15::scrambled(seed);
        moves += follow_hints(scramble);
        follow_hints(stray(scramble));
    }

    hprintln!("played {} games of the 15-puzzle by hints, in {} moves", GAMES, moves);
    assert_eq!(moves, SUM_OF_LENGTHS);
    exit::success()
}

/// Plays to the goal, and returns the number of moves.
fn follow_hints(start: Board15) -> usize {
    let mut board = start;
    let mut moves = 0;
    while let Some(hint) = board.quick_move() {
        board = board.slide(hint).expect("a hint is a legal move");
        moves += 1;
        assert!(moves <= Board15::MAX_QUICK_LEN, "the hints from {start} go on too long");
    }
    assert!(board.is_solved(), "the hints from {start} end at {board}");
    moves
}

/// Plays part of a game, and ignores every fifth hint.
fn stray(mut board: Board15) -> Board15 {
    for turn in 1..=60 {
        let hint = board.quick_move();
        let choice = board.legal_moves().find(|&legal| (Some(legal) == hint) == (turn % 5 != 0));
        board = choice.and_then(|direction| board.slide(direction)).unwrap_or(board);
    }
    board
}
