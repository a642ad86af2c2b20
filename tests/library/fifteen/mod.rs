//! The search, on sizes that are too large to check against a complete table.

mod boards;
mod file;
mod format;
mod plain;
mod small_file;
mod threads;
mod wide;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{iter, thread};

use boards::{goals, orders, random, standard, walk};
use tilebase::{Engine, EngineError, Move, Puzzle, Size};

fn solve(engine: &Engine, board: &Puzzle, goal: &Puzzle) -> String {
    engine.solve(board, goal).unwrap().unwrap().to_string()
}

fn on_threads(count: usize) -> Engine {
    Engine::new().with_threads(count.try_into().unwrap())
}

/// Holds the answer, and the list of all solutions, to the plain search.
fn assert_agrees(board: &Puzzle, goal: &Puzzle, order: &str) {
    let (engine, wanted) =
        (Engine::new().prefer(order.parse().unwrap()), plain::solutions(board, goal, order));
    assert_eq!(solve(&engine, board, goal), wanted[0], "{board} to {goal}, {order}");
    let all = engine.solutions(board, goal).unwrap().map(|solution| solution.unwrap().to_string());
    assert_eq!(Vec::from_iter(all), wanted, "{board} to {goal}, {order}");
}

#[test]
fn every_home_of_the_blank_agrees_with_a_plain_search_in_every_order() {
    for (goal, first_seed) in goals().iter().zip((0..).step_by(100)) {
        for (order, seed) in orders().iter().zip(first_seed..) {
            assert_agrees(&walk(goal, 22 + seed as usize % 13, seed), goal, order);
        }
    }
}

#[test]
fn other_sizes_agree_with_a_plain_search_in_every_order() {
    for (rows, columns) in
        [(3, 4), (5, 3), (2, 8), (5, 5), (10, 10), (2, 255), (255, 2), (255, 255)]
    {
        let goal = &random(&Puzzle::standard(Size::new(rows, columns).unwrap()), 1)[0];
        for (order, seed) in
            orders().iter().zip(0..).step_by(if rows * columns > 999 { 8 } else { 1 })
        {
            assert_agrees(&walk(goal, 14 + seed as usize % 11, seed), goal, order);
        }
    }
}

#[test]
fn distance_is_symmetric() {
    let engine = Engine::new();
    for goal in goals() {
        let board = walk(&goal, 200, goal.blank() as u64);
        let there = engine.solve(&board, &goal).unwrap().unwrap();
        assert_eq!(board.apply(there.iter()).unwrap(), goal);
        assert_eq!(solve(&engine, &goal, &board).len(), there.len());
    }
}

#[test]
fn the_boards_near_the_goal_are_as_many_as_oeis_a089484_says() {
    let (engine, goal) = (Engine::new(), standard());
    let mut layer = HashSet::from([goal.clone()]);
    for (distance, count) in (1..).zip([2, 4, 10, 24, 54, 107, 212, 446, 946, 1_948, 3_938, 7_808])
    {
        let neighbours = layer.iter().flat_map(|board| Move::ALL.map(|step| board.slide(step)));
        let is_further = |board: &Puzzle| engine.distance(board, &goal) == Ok(Some(distance));
        layer = neighbours.flatten().filter(is_further).collect();
        assert_eq!(layer.len(), count);
    }
}

#[test]
fn a_watcher_hears_each_bound_and_can_stop_the_search() {
    let (board, goal) = (file::hardest(), standard());
    let (sender, heard) = mpsc::channel();
    let engine = on_threads(1).with_watcher(move |progress| {
        sender.send(progress).unwrap();
        if progress.nodes > 500_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let Err(EngineError::GaveUp { at_least, .. }) = engine.solve(&board, &goal) else { panic!() };
    let heard = Vec::from_iter(heard.try_iter());
    assert_eq!((heard[0].nodes, heard.last().unwrap().at_least), (0, at_least));
    assert!(heard[0].at_least < at_least && at_least < 80);
    for pair in heard.windows(2) {
        assert!([0, 2].contains(&(pair[1].at_least - pair[0].at_least)));
        assert!(pair[1].nodes - pair[0].nodes < 40_000);
    }
}

#[test]
fn giving_up_among_the_solutions_keeps_the_distance_as_the_bound() {
    let goal = standard();
    let has_several = |board: &Puzzle| Engine::new().solutions(board, &goal).unwrap().count() > 1;
    let board = (0..).map(|seed| walk(&goal, 40, seed)).find(has_several).unwrap();
    let should_stop = Arc::new(AtomicBool::new(false));
    let is_stopped = Arc::clone(&should_stop);
    let engine = Engine::new().with_watcher(move |_| {
        if is_stopped.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let mut solutions = engine.solutions(&board, &goal).unwrap();
    let length = solutions.next().unwrap().unwrap().len() as u32;
    should_stop.store(true, Relaxed);
    let error = solutions.find_map(Result::err);
    assert!(matches!(error, Some(EngineError::GaveUp { at_least, .. }) if at_least == length));
}

#[test]
fn a_solution_through_every_cell_of_the_largest_board_needs_little_stack() {
    let goal = Puzzle::standard(Size::new(255, 255).unwrap());
    let row =
        |row: usize| iter::repeat_n([Move::Left, Move::Right][row % 2], 254).chain([Move::Up]);
    let snake: Vec<Move> = (0..255).flat_map(row).take(255 * 255 - 1).collect();
    let board = goal.apply(snake.iter().copied()).unwrap();
    let search = move || Engine::new().solve(&board, &goal).unwrap().unwrap();
    let solution =
        thread::Builder::new().stack_size(1 << 17).spawn(search).unwrap().join().unwrap();
    assert!(solution.iter().rev().map(Move::opposite).eq(snake));
}
