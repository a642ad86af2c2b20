//! The multi-tile metric, against a search that shares no code with the crate.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tilebase::{Engine, EngineError, Metric, Move, Notation, Puzzle, Size, Verdict};

use crate::oracle::{Cells, published, slide, tie_orders};

/// Every push in `order`, the shorter first, with the board after it.
fn pushes(cells: &Cells, columns: usize, order: &str) -> Vec<(String, Cells)> {
    let mut pushes = Vec::new();
    for letter in order.chars() {
        let (mut run, mut at) = (String::new(), cells.clone());
        while let Some(after) = slide(&at, columns, letter) {
            run.push(letter);
            pushes.push((run.clone(), after.clone()));
            at = after;
        }
    }
    pushes
}

/// Each solvable board's distance, and its first shortest solution in `order`.
fn answers(goal: &Cells, columns: usize, order: &str) -> HashMap<Cells, (u32, String)> {
    let mut answers = HashMap::from([(goal.clone(), (0, String::new()))]);
    let mut queue = VecDeque::from([goal.clone()]);
    while let Some(cells) = queue.pop_front() {
        let distance = answers[&cells].0;
        for (run, after) in pushes(&cells, columns, order) {
            match answers.get(&after) {
                None => {
                    answers.insert(after.clone(), (distance + 1, String::new()));
                    queue.push_back(after);
                }
                Some((nearer, rest)) if *nearer < distance && answers[&cells].1.is_empty() => {
                    answers.insert(cells.clone(), (distance, run + rest));
                }
                Some(_) => {}
            }
        }
    }
    answers
}

fn puzzle(cells: &[u8], columns: usize) -> Puzzle {
    let size = Size::new(cells.len() / columns, columns).unwrap();
    Puzzle::new(size, &Vec::from_iter(cells.iter().map(|&tile| u16::from(tile)))).unwrap()
}

/// The tiles run backwards, so that the goal is none that a table was built for.
fn goal_with_blank_at(cell_count: u8, blank: usize) -> Cells {
    let mut cells = Vec::from_iter((1..cell_count).rev());
    cells.insert(blank, 0);
    cells
}

fn multi() -> Engine {
    Engine::new().metric(Metric::Multi)
}

fn every_board_agrees(rows: u8, columns: usize, blanks: impl Iterator<Item = usize>) {
    for blank in blanks {
        let cells = goal_with_blank_at(rows * columns as u8, blank);
        every_board_agrees_for(&cells, columns, &tie_orders()[5 * blank % 24]);
    }
}

fn every_board_agrees_for(cells: &Cells, columns: usize, order: &str) {
    let (engine, goal) = (multi().prefer(order.parse().unwrap()), puzzle(cells, columns));
    let (answers, mut histogram) = (answers(cells, columns, order), vec![0; 40]);
    for (cells, (distance, moves)) in &answers {
        let board = puzzle(cells, columns);
        assert_eq!(
            engine.solve(&board, &goal).unwrap().unwrap().to_string(),
            *moves,
            "{board} to {goal}"
        );
        assert_eq!(engine.distance(&board, &goal), Ok(Some(*distance)));
        histogram[*distance as usize] += 1;
    }
    histogram.retain(|&boards| boards > 0);
    assert_eq!(engine.histogram(&goal), Ok(histogram));
    let unsolvable = engine.unsolvable_scrambles(&goal, 1).next().unwrap();
    assert_eq!(engine.solve(&unsolvable, &goal), Ok(None));
}

#[test]
fn every_3x3_board_agrees_for_the_corners_and_the_centre() {
    every_board_agrees(3, 3, (0..9).step_by(2));
}

#[test]
fn every_3x3_board_agrees_for_the_edges() {
    every_board_agrees(3, 3, (1..9).step_by(2));
}

/// The `fast` feature has a table of its own for this home and this order.
#[test]
fn every_3x3_board_agrees_in_the_standard_order_with_the_blank_last() {
    every_board_agrees_for(&goal_with_blank_at(9, 8), 3, "udlr");
}

#[test]
fn every_smaller_board_agrees_for_every_home() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        every_board_agrees(rows, columns, 0..usize::from(rows) * columns);
    }
}

#[test]
fn histograms_are_the_published_ones() {
    for size in ["2x2", "2x3", "2x4", "3x3"] {
        let goal = Puzzle::standard(size.parse().unwrap());
        assert_eq!(multi().histogram(&goal), Ok(published(&format!("{size}-multi"))));
    }
}

#[test]
fn hints_lists_and_every_solution_count_pushes() {
    fn all(cells: &Cells, answers: &HashMap<Cells, (u32, String)>) -> Vec<String> {
        let nearer = pushes(cells, 4, "udlr")
            .into_iter()
            .filter(|(_, after)| answers[after].0 < answers[cells].0);
        let found: Vec<_> = nearer
            .flat_map(|(run, after)| {
                all(&after, answers).into_iter().map(move |rest| format!("{run}{rest}"))
            })
            .collect();
        if found.is_empty() { vec![String::new()] } else { found }
    }
    let cells = goal_with_blank_at(8, 2);
    let (engine, goal, answers) = (multi(), puzzle(&cells, 4), answers(&cells, 4, "udlr"));
    let mut listed = 0;
    for board in engine.boards(&goal, 0..=11).unwrap().map(Result::unwrap) {
        let cells: Cells = board.cells().map(|tile| tile as u8).collect();
        let (hint, wanted) = (engine.hint(&board, &goal).unwrap(), all(&cells, &answers));
        let distances =
            pushes(&cells, 4, "udlr").into_iter().map(|(_, after)| Some(answers[&after].0));
        assert!(hint.moves().map(|legal| legal.distance).eq(distances), "{board}");
        assert_eq!(hint.shortest_solutions, wanted.len() as u64);
        assert!(
            engine
                .solutions(&board, &goal)
                .unwrap()
                .map(|moves| moves.unwrap().to_string())
                .eq(wanted)
        );
        listed += 1;
    }
    assert_eq!(listed, answers.values().filter(|(distance, _)| *distance <= 11).count());
}

#[test]
fn a_push_that_leaves_the_distance_as_it_was_is_wasted() {
    let (board, goal) = ("123456x78".parse().unwrap(), "12345678x".parse().unwrap());
    let judgement = multi().check(&board, &goal, "rudr", Notation::Letters).unwrap();
    let report = judgement.report;
    assert_eq!((report.verdict, report.length, report.excess), (Verdict::Longer, Some(4), Some(3)));
    assert!(judgement.wasted().map(|wasted| wasted.at).eq([1, 2]));
    assert_eq!(
        multi().check(&board, &goal, "rr", Notation::Letters).unwrap().report.verdict,
        Verdict::Optimal
    );
}

/// The distance of every board within so many pushes.
fn ball(goal: &Cells, columns: usize, radius: u32) -> HashMap<Cells, u32> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut layer = vec![goal.clone()];
    for distance in 1..=radius {
        let next = layer.iter().flat_map(|cells| pushes(cells, columns, "udlr"));
        layer = next.map(|(_, after)| after).collect();
        layer.retain(|cells| !distances.contains_key(cells));
        distances.extend(layer.iter().map(|cells| (cells.clone(), distance)));
    }
    distances
}

#[test]
fn larger_boards_are_searched_with_no_table() {
    for (rows, columns, radius) in [(3, 4, 9), (4, 4, 8), (5, 5, 6), (2, 9, 6), (7, 6, 5)] {
        let cells = goal_with_blank_at(rows * columns as u8, 5);
        let (engine, goal) = (multi(), puzzle(&cells, columns));
        let distances = ball(&cells, columns, radius);
        for board in engine.scrambles(&goal, 3..=radius as u8 - 1, 1).unwrap().take(20) {
            let board = board.unwrap();
            let cells: Cells = board.cells().map(|tile| tile as u8).collect();
            let solution = engine.solve(&board, &goal).unwrap().unwrap();
            assert_eq!(Metric::Multi.length(solution.iter()) as u32, distances[&cells]);
            assert_eq!(board.apply(solution.iter()).as_ref(), Ok(&goal));

            let hint = engine.hint(&board, &goal).unwrap();
            let listed = hint.moves().map(|legal| {
                (String::from_iter(legal.push.into_iter().map(Move::letter)), legal.distance)
            });
            let legal = pushes(&cells, columns, "udlr").into_iter();
            assert!(listed.eq(legal.map(|(run, after)| (run, Some(distances[&after])))), "{board}");
            let solutions = engine.solutions(&board, &goal).unwrap().count();
            assert_eq!(hint.shortest_solutions, solutions as u64);
        }
    }
}

#[test]
fn the_longest_pushes_are_hinted_and_graded() {
    let goal = Puzzle::standard(Size::new(255, 255).unwrap());
    let moves = [Move::Up; 254].into_iter().chain([Move::Left; 200]);
    let board = goal.apply(moves).unwrap();
    let hint = multi().hint(&board, &goal).unwrap();
    assert_eq!((hint.distance, hint.moves().count()), (Some(2), 508));
    let optimal = hint.moves().filter(|legal| legal.optimal);
    assert!(optimal.map(|legal| (legal.direction, legal.push.tiles)).eq([(Move::Right, 200)]));

    let answer = ["r".repeat(70), "l".into(), "r".repeat(131), "d".repeat(254)].concat();
    let judgement = multi().check(&board, &goal, &answer, Notation::Letters).unwrap();
    assert_eq!(judgement.report.excess, Some(2));
    let better = judgement
        .wasted()
        .map(|wasted| (wasted.at, Vec::from_iter(wasted.better_pushes().map(|push| push.tiles))));
    assert_eq!(Vec::from_iter(better), [(1, vec![200]), (2, vec![130])]);
}

#[test]
fn a_search_with_no_table_gives_up_and_names_a_table_only_for_4x4() {
    for (size, has_table) in [("4x4", true), ("5x5", false)] {
        let goal = Puzzle::standard(size.parse().unwrap());
        let board = multi().scramble(&goal, .., 1).unwrap();
        let outcome = multi().with_timeout(Some(Duration::ZERO)).solve(&board, &goal);
        let Err(EngineError::GaveUp { at_least, at_most, lacks_table, .. }) = outcome else {
            panic!("{outcome:?}");
        };
        assert!(at_least > 10 && at_most > Some(at_least));
        assert_eq!(lacks_table.is_some(), has_table);
    }
}

#[cfg(all(feature = "fifteen", feature = "table-file"))]
#[test]
#[ignore = "slow: CI runs it"]
fn the_4x4_table_serves_every_goal_and_reports_damage() {
    use tilebase::table::{PatternTable, TableError};

    let file =
        &*PatternTable::build_for(Size::FIFTEEN_PUZZLE, Metric::Multi, |_, _| {}).unwrap().leak();
    // The checksum of the format's bytes, which later releases must go on reading as they do now.
    assert_eq!((file.len(), crc32fast::hash(file)), (63_128_576, 0x7afc_6b02));
    let engine = multi().with_table(file).unwrap();

    // The lengths are those of `slidy` 0.7.0.
    let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    for (board, length) in [
        ("15 7 4 3 0 6 12 10 13 2 1 5 14 9 11 8", 29),
        ("0 5 9 15 13 10 14 8 1 6 2 3 12 11 4 7", 34),
    ] {
        assert_eq!(engine.distance(&board.parse().unwrap(), &goal), Ok(Some(length)));
    }

    let seven = multi().with_table(file).unwrap().with_threads(7.try_into().unwrap());
    for blank in 0..16 {
        let goal = puzzle(&goal_with_blank_at(16, blank), 4);
        let board = engine.scramble(&goal, .., blank as u64).unwrap();
        let solution = engine.solve(&board, &goal).unwrap().unwrap();
        assert_eq!(seven.solve(&board, &goal).unwrap().as_ref(), Some(&solution));
        assert_eq!(
            engine.distance(&goal, &board),
            Ok(Some(Metric::Multi.length(solution.iter()) as u32))
        );
        assert_eq!(board.apply(solution.iter()).as_ref(), Ok(&goal));

        let near = engine.scramble(&goal, 12..=12, 1).unwrap();
        for legal in engine.hint(&near, &goal).unwrap().moves() {
            assert_eq!(
                Ok(legal.distance),
                engine.distance(&near.apply(legal.push).unwrap(), &goal)
            );
        }
    }

    let board = engine.scramble(&goal, .., 1).unwrap();
    let single = Engine::new().with_table(file).unwrap();
    assert!(matches!(single.solve(&board, &goal), Err(EngineError::OtherMetric { .. })));
    let mut damaged = file.to_vec();
    damaged.iter_mut().skip(100_000).step_by(4096).for_each(|byte| *byte ^= 1);
    let outcome = multi().with_table(damaged).unwrap().distance(&board, &goal);
    assert!(matches!(outcome, Err(EngineError::Table(TableError::Damaged { .. }))));
}
