//! The engine's searches: limits, batches, and scrambles without a table.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tilebase::{Engine, EngineError, Move, Notation, Puzzle, Size, Verdict, table};

fn standard(rows: usize, columns: usize) -> Puzzle {
    Puzzle::standard(Size::new(rows, columns).unwrap())
}

fn drawn(
    engine: &Engine,
    goal: &Puzzle,
    distances: std::ops::RangeInclusive<u8>,
    count: usize,
) -> Vec<Puzzle> {
    engine.scrambles(goal, distances, 5).unwrap().take(count).map(Result::unwrap).collect()
}

#[test]
fn every_query_by_search_agrees_with_the_complete_table() {
    let (goal, order) = ("1234x/56789".parse::<Puzzle>().unwrap(), "ldur".parse().unwrap());
    let by_table =
        Engine::new().prefer(order).with_table(table::build((&goal).try_into().unwrap())).unwrap();
    let by_search = Engine::new().prefer(order);
    assert_eq!(drawn(&by_search, &goal, 0..=255, 50), drawn(&by_table, &goal, 0..=255, 50));
    for board in drawn(&by_table, &goal, 0..=30, 60) {
        let answers = |engine: &Engine| {
            let all: Vec<_> = engine.solutions(&board, &goal).unwrap().collect();
            let first = board.legal_moves().next().unwrap();
            let detour = format!("{first}{}{}", first.opposite(), all[0].as_ref().unwrap());
            let judged = [&detour[..], &detour[..detour.len() / 2], &detour[2..]].map(|answer| {
                let found = engine.check(&board, &goal, answer, Notation::Letters).unwrap();
                (found.report, found.wasted().collect::<Vec<_>>())
            });
            (engine.solve(&board, &goal), engine.hint(&board, &goal), all, judged)
        };
        assert_eq!(answers(&by_search), answers(&by_table));
    }
}

#[test]
fn a_search_past_its_time_gives_its_bound() {
    let (engine, goal) =
        (Engine::new().with_timeout(Some(Duration::from_millis(5))), standard(7, 7));
    let board = &drawn(&engine, &goal, 0..=255, 1)[0];
    assert!(matches!(engine.solve(board, &goal), Err(EngineError::GaveUp { at_least: 150.., .. })));
    assert!(matches!(engine.hint(board, &goal), Err(EngineError::GaveUp { .. })));

    let answer = Engine::new().quick(true).solve(board, &goal).unwrap().unwrap().to_string();
    let judgement = engine.check(board, &goal, &answer, Notation::Letters).unwrap();
    assert_eq!((judgement.report.verdict, judgement.is_partial), (Verdict::Solved, true));
    let unsolvable = engine.unsolvable_scrambles(&goal, 1).next().unwrap();
    assert_eq!(engine.solve(&unsolvable, &goal), Ok(None));
}

#[test]
fn a_batch_keeps_its_order_and_its_watcher_stays_on_the_callers_thread() {
    let caller = thread::current().id();
    let engine = Engine::new().with_watcher(move |progress| {
        assert_eq!(thread::current().id(), caller);
        if progress.at_least > 100 { Break(()) } else { Continue(()) }
    });
    let mut pairs = Vec::new();
    for (goal, distances, count) in [
        (standard(7, 7), 0..=255, 2),
        (standard(3, 5), 10..=25, 20),
        (standard(3, 3), 0..=255, 5),
        (standard(8, 8), 0..=255, 1),
    ] {
        pairs.extend(
            drawn(&engine, &goal, distances, count).into_iter().map(|board| (board, goal.clone())),
        );
    }
    let mut answers = Vec::new();
    let outcome = engine.solve_many(&pairs, |at, answer| {
        answers.push((at, answer.ok()));
        Ok::<(), ()>(())
    });
    let wanted = pairs.iter().map(|(board, goal)| engine.solve(board, goal).ok()).enumerate();
    assert_eq!((outcome, &answers), (Ok(()), &wanted.collect()));
    assert_eq!(answers.iter().filter(|(_, answer)| answer.is_none()).count(), 3);
}

#[test]
fn ending_a_batch_stops_its_searches() {
    let (engine, goal) = (Engine::new(), standard(9, 9));
    let mut boards = drawn(&engine, &goal, 0..=255, 8);
    boards[0] = goal.slide(Move::Up).unwrap();
    let pairs: Vec<_> = boards.into_iter().map(|board| (board, goal.clone())).collect();
    assert_eq!(engine.solve_many(&pairs, |at, _| Err(at)), Err(0));
}

#[test]
fn a_quick_engine_still_looks_up_what_it_can() {
    let engine = Engine::new().quick(true);
    assert!(engine.finds_shortest(&standard(3, 3)) && engine.finds_shortest(&standard(2, 4)));
    let goal = standard(3, 4);
    assert!(!engine.finds_shortest(&goal) && Engine::new().finds_shortest(&goal));
    assert_eq!(
        engine.distance(&goal.slide(Move::Up).unwrap(), &goal),
        Err(EngineError::NotSearched)
    );
}

#[test]
fn climbing_gets_past_the_low_peaks() {
    let (engine, goal) = (Engine::new(), standard(4, 4));
    let far = drawn(&engine, &goal, 60..=60, 1);
    assert_eq!(engine.distance(&far[0], &goal), Ok(Some(60)));
}

#[test]
fn climbing_gives_exact_distances_until_no_board_is_left() {
    let (engine, goal) = (Engine::new(), standard(4, 4));
    // OEIS A089484
    for (distance, boards) in (0..).zip([1, 2, 4, 10, 24, 54]) {
        let all: HashSet<_> = drawn(&engine, &goal, distance..=distance, 99).into_iter().collect();
        assert_eq!(all.len(), boards);
    }
    for (goal, distances) in
        [(goal, 30..=30), (standard(2, 7), 20..=24), (standard(20, 20), 25..=25)]
    {
        for board in drawn(&engine, &goal, distances.clone(), 5) {
            assert!(distances.contains(&(engine.distance(&board, &goal).unwrap().unwrap() as u8)));
        }
    }
}

#[test]
fn a_large_scramble_is_uniform_over_its_half() {
    let (engine, goal) = (Engine::new(), standard(2, 7));
    let unsolvable = engine.unsolvable_scrambles(&goal, 5).take(14_000).collect();
    for (boards, is_solvable) in
        [(drawn(&engine, &goal, 0..=255, 14_000), true), (unsolvable, false)]
    {
        let mut counts = [[0_f64; 14]; 14];
        for board in &boards {
            assert_eq!(board.can_reach(&goal), is_solvable);
            board
                .cells()
                .enumerate()
                .for_each(|(cell, tile)| counts[cell][usize::from(tile)] += 1.0);
        }
        // The mean is 182, and a fair draw passes 280 less than once in ten thousand times.
        let chi_squared: f64 =
            counts.as_flattened().iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!(chi_squared < 280.0, "{chi_squared}");
    }
    assert_eq!(engine.unsolvable_scrambles(&standard(2, 3), 1).collect::<HashSet<_>>().len(), 360);
}

#[test]
fn a_seed_gives_these_large_boards() {
    let first = |distances| drawn(&Engine::new(), &standard(4, 4), distances, 1)[0].to_string();
    assert_eq!(
        [first(0..=255), first(20..=20)],
        ["12 1 5 2/4 8 15 13/x 6 3 10/11 7 9 14", "3 4 7 8/1 5 6 12/9 2 x 15/13 14 10 11"]
    );
}

#[test]
fn the_best_move_is_the_first_of_one_search() {
    let (goal, (sender, heard)) = (standard(3, 5), mpsc::channel());
    let engine = Engine::new().prefer("rdlu".parse().unwrap()).with_watcher(move |progress| {
        sender.send(progress).unwrap();
        Continue(())
    });
    for board in drawn(&Engine::new(), &goal, 20..=30, 10) {
        let first = engine.solve(&board, &goal).unwrap().unwrap().iter().next();
        let of_one_search = Vec::from_iter(heard.try_iter());
        assert_eq!(engine.best_move(&board, &goal), Ok(first));
        assert_eq!(Vec::from_iter(heard.try_iter()), of_one_search);
    }
    let unsolvable = engine.unsolvable_scrambles(&goal, 1).next().unwrap();
    assert_eq!(engine.best_move(&unsolvable, &goal), Ok(None));
}

#[test]
fn one_scramble_is_the_first_of_many() {
    let engine = Engine::new();
    for goal in [standard(3, 3), standard(4, 4)] {
        assert_eq!(engine.scramble(&goal, .., 5).unwrap(), drawn(&engine, &goal, 0..=255, 1)[0]);
        assert_eq!(engine.scramble(&goal, 9..21, 5).unwrap(), drawn(&engine, &goal, 9..=20, 1)[0]);
        assert_eq!(engine.scramble(&goal, 9..9, 5), Err(EngineError::NoScramble));
    }
}
