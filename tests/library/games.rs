//! What games and data sets ask for.

use std::ops::ControlFlow;

use proptest::prelude::*;
use tilebase::{Board15, Engine, EngineError, Move, Puzzle, PuzzleSolution, Size};

use crate::seeded;

fn standard(rows: usize, columns: usize) -> Puzzle {
    Puzzle::standard(Size::new(rows, columns).unwrap())
}

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn a_solution_that_follows_the_player_still_solves(
        start in 25..40_u32,
        choices in prop::collection::vec(0..8_usize, 60),
    ) {
        let goal = standard(2, 2);
        let round = [Move::Up, Move::Left, Move::Down, Move::Right].into_iter().cycle().take(start as usize);
        let mut board = goal.apply(round.clone()).unwrap();
        let mut solution: PuzzleSolution = Vec::from_iter(round).into_iter().rev().map(Move::opposite).collect();
        for choice in choices {
            let Some(direction) = Move::ALL.get(choice).copied().or(solution.first()) else { continue };
            let Some(after) = board.slide(direction) else { continue };
            let length = if solution.first() == Some(direction) { solution.len() - 1 } else { solution.len() + 1 };
            board = after;
            solution.advance(direction);
            prop_assert_eq!((solution.len(), board.apply(&solution).unwrap()), (length, goal.clone()));
            let listed = Vec::from(solution.clone());
            prop_assert_eq!(&listed.iter().copied().collect::<PuzzleSolution>(), &solution);
            prop_assert!((0..=length).all(|at| solution.get(at) == listed.get(at).copied()));
            prop_assert!(solution.iter().rev().eq(listed.into_iter().rev()));
        }
    }

    #[test]
    fn bounds_hold_the_distance(seed: u64, moves in 0..40_u32, rows in 2..=4_usize) {
        let (engine, goal) = (Engine::new(), standard(rows, 4));
        let board = engine.walk(&goal, moves, seed);
        let distance = engine.distance(&board, &goal).unwrap().unwrap();
        prop_assert!(distance <= moves && distance % 2 == moves % 2);
        prop_assert!(engine.bounds(&board, &goal).unwrap().unwrap().contains(&distance));
    }
}

#[test]
fn a_walk_never_undoes_its_last_move() {
    // The shortest cycle has 12 moves, so only undoing could bring a board nearer within 6.
    let (engine, goal) = (Engine::new(), standard(5, 5));
    for board in engine.walks(&goal, 6, 1).take(40) {
        assert_eq!(engine.distance(&board, &goal), Ok(Some(6)));
    }
}

#[test]
fn a_seed_fixes_a_walk() {
    let walked = Engine::new().walk(&standard(4, 4), 20, 2026);
    assert_eq!(walked.to_string(), "1 2 3 4/5 6 7 8/14 15 x 10/9 13 11 12");
    assert_eq!(Puzzle::from(Board15::walked(20, 2026)), walked);
}

#[test]
fn an_open_range_above_the_15_puzzle_is_uniform_and_proved() {
    let (engine, goal) = (Engine::new(), standard(5, 5));
    assert_eq!(engine.scramble(&goal, 1.., 7), engine.scramble(&goal, .., 7));
    for board in engine.scrambles(&goal, 90.., 7).unwrap().take(3) {
        assert!(*engine.bounds(&board.unwrap(), &goal).unwrap().unwrap().start() >= 90);
    }
    assert_eq!(engine.scramble(&goal, 40..=90, 7), Err(EngineError::FarRange));
    assert_eq!(
        engine.bounds(&engine.unsolvable_scrambles(&goal, 7).next().unwrap(), &goal),
        Ok(None)
    );
}

#[test]
fn a_scramble_that_gives_up_says_so() {
    let engine = Engine::new().with_watcher(|_| ControlFlow::Break(()));
    let error = engine.scramble(&standard(5, 5), 30..=30, 1).unwrap_err().to_string();
    assert!(error.starts_with("the search for a scramble gave up"), "{error}");
}

#[cfg(feature = "multi-tile")]
#[test]
fn the_multi_tile_metric_walks_in_pushes_and_refuses_short_solutions() {
    use tilebase::{Board, Metric};

    let (engine, goal) = (Engine::new().metric(Metric::Multi), standard(3, 3));
    assert!(engine.walks(&goal, 3, 1).all(|board| engine.distance(&board, &goal) == Ok(Some(3))));
    assert_eq!(engine.walks(&goal, 3, 1).count(), 16);
    let refused = engine.solve_boards(&[Board::SPIRAL], Board::STANDARD, &mut [None]);
    assert_eq!(refused, Err(EngineError::NeedsSingleMetric));
}
