//! Seeded boards and goals.

use tilebase::{Engine, Move, Puzzle, Size};

pub fn standard() -> Puzzle {
    Puzzle::standard(Size::FIFTEEN_PUZZLE)
}

/// Uniform over the boards that can reach `goal`.
pub fn random(goal: &Puzzle, count: usize) -> Vec<Puzzle> {
    Engine::new().scrambles(goal, 0..=255, 15).unwrap().take(count).map(Result::unwrap).collect()
}

/// A 4×4 goal for each home of the blank, with its tiles shuffled.
pub fn goals() -> Vec<Puzzle> {
    let boards = random(&standard(), 200);
    (0..16).map(|home| boards.iter().find(|board| board.blank() == home).unwrap().clone()).collect()
}

/// The end of a random walk that never turns straight back.
pub fn walk(goal: &Puzzle, moves: usize, mut seed: u64) -> Puzzle {
    let (mut board, mut back) = (goal.clone(), None);
    for _ in 0..moves {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let choices: Vec<Move> = board.legal_moves().filter(|&step| Some(step) != back).collect();
        let step = choices[(seed >> 33) as usize % choices.len()];
        (board, back) = (board.slide(step).unwrap(), Some(step.opposite()));
    }
    board
}

/// All 24 tie orders.
pub fn orders() -> Vec<String> {
    let letters = |bits: usize| [0, 2, 4, 6].map(|shift| Move::ALL[bits >> shift & 3].letter());
    let has_all = |order: &String| "udlr".chars().all(|letter| order.contains(letter));
    (0..256).map(|bits| String::from_iter(letters(bits))).filter(has_all).collect()
}
