//! Quick solutions, through the engine.

use std::ops::ControlFlow;

use tilebase::{Engine, EngineError, NamedGoal, Puzzle, Size};

#[test]
fn every_named_goal_is_reached() {
    let engine = Engine::new().quick(true);
    for name in [NamedGoal::Standard, NamedGoal::BlankFirst, NamedGoal::Spiral] {
        for (rows, columns) in [(2, 2), (2, 7), (4, 4), (6, 3), (5, 5)] {
            let goal = Puzzle::goal(Size::new(rows, columns).unwrap(), name);
            let board = engine.scramble(&goal, .., 1).unwrap();
            let solution = engine.solve(&board, &goal).unwrap().unwrap();
            assert_eq!(board.apply(solution.iter()), Ok(goal), "from {board}");
        }
    }
}

#[test]
fn more_effort_gives_shorter_solutions() {
    let goal = Puzzle::standard(Size::new(5, 5).unwrap());
    let total = |engine: Engine| -> usize {
        let boards = engine.scrambles(&goal, 0..=255, 1).unwrap().take(8);
        boards.map(|board| engine.solve(&board.unwrap(), &goal).unwrap().unwrap().len()).sum()
    };
    assert!(total(Engine::new().quick(true).effort(5)) < total(Engine::new().quick(true)));
}

#[cfg(feature = "multi-tile")]
#[test]
fn the_multi_tile_metric_gives_fewer_pushes() {
    use tilebase::Metric;

    let goal = Puzzle::standard(Size::new(5, 5).unwrap());
    let [counted, sought] = [Metric::Single, Metric::Multi].map(|metric| {
        let engine = Engine::new().quick(true).metric(metric);
        let pushes = (0..8).map(|seed| {
            let board = Engine::new().scramble(&goal, .., seed).unwrap();
            let solution = engine.solve(&board, &goal).unwrap().unwrap();
            assert_eq!(board.apply(solution.iter()).as_ref(), Ok(&goal));
            Metric::Multi.length(solution.iter())
        });
        pushes.sum::<usize>()
    });
    assert!(10 * sought < 9 * counted, "{sought} pushes against {counted}");
}

#[test]
fn the_watcher_stops_a_quick_solve() {
    let engine = Engine::new().quick(true).with_watcher(|_| ControlFlow::Break(()));
    let goal = Puzzle::standard(Size::new(7, 7).unwrap());
    let board = engine.scramble(&goal, .., 1).unwrap();
    assert!(matches!(engine.solve(&board, &goal), Err(EngineError::GaveUp { .. })));
}

#[cfg(feature = "std")]
#[test]
fn a_timeout_does_not_stop_a_quick_solve() {
    let engine = Engine::new().quick(true).with_timeout(Some(std::time::Duration::ZERO));
    let goal = Puzzle::standard(Size::new(5, 5).unwrap());
    let board = engine.scramble(&goal, .., 1).unwrap();
    assert!(matches!(engine.solve(&board, &goal), Ok(Some(_))));
}

#[test]
fn a_distance_is_known_once_the_bound_meets_a_quick_solution() {
    let goal = Puzzle::standard(Size::new(3, 5).unwrap());
    let boards = Engine::new()
        .scrambles(&goal, 0..=255, 1)
        .unwrap()
        .take(3)
        .map(|board| (board.unwrap(), goal.clone()))
        .collect::<Vec<_>>();
    let [first, any] = [false, true].map(|takes_any| {
        let mut lengths = Vec::new();
        let mut nodes = 0;
        let tally = |_,
                     answer: Result<Option<tilebase::PuzzleSolution>, EngineError>,
                     count: Option<u64>| {
            nodes += count.unwrap();
            answer.map(|solution| lengths.push(solution.unwrap().len()))
        };
        Engine::new().any_shortest(takes_any).solve_and_count(&boards, tally).unwrap();
        (lengths, nodes)
    });
    assert!(any.0 == first.0 && any.1 < first.1, "{any:?}, {first:?}");
}
