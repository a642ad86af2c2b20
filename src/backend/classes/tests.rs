//! The searches, against a breadth-first search that knows only what each cell shows.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::RangeInclusive;

use super::plan::Plan;
use super::*;
use crate::backend::search::{Deepening, Found, Halt, Meter, Progress};
use crate::backend::stages;
use crate::rules::{Move, Rng, Size};
use crate::value::{Classes, Puzzle, PuzzleSolution, TieOrder};

/// A goal of letters, `_` and `?`, with `/` between rows. `spare` are the tiles for its free cells.
fn goal(text: &str, spare: &str) -> Classes {
    let size = Size::new(text.split('/').count(), text.find('/').unwrap()).unwrap();
    let cells: Vec<char> = text.chars().filter(|&name| name != '/').collect();
    let mut tiles: Vec<char> = cells.iter().copied().chain(spare.chars()).collect();
    tiles.retain(|&name| name != '?');
    tiles.sort_unstable();
    assert_eq!((tiles.len(), tiles[0]), (size.cell_count(), '_'));
    let mut names = tiles.clone();
    names.dedup();
    let class = |name| names.binary_search(name).ok().map(|class| class as u16);
    let of_tile = tiles.iter().filter_map(class).collect();
    Classes { size, of_tile, wanted: cells.iter().map(class).collect() }
}

/// Tiles of so many colours, which want each cell of one board with a chance of `wanted_tenths`.
fn random_goal(size: Size, colours: usize, wanted_tenths: usize, rng: &mut Rng) -> Classes {
    let colour_of = |tile| if tile == 0 { 0 } else { 1 + rng.below(colours) };
    let mut colours: Vec<usize> = (0..size.cell_count()).map(colour_of).collect();
    let shown =
        shuffled(size, rng).cells().map(|tile| colours[usize::from(tile)]).collect::<Vec<_>>();
    let wanted: Vec<_> =
        shown.iter().map(|colour| (rng.below(10) < wanted_tenths).then_some(*colour)).collect();
    for colour in colours[1..].iter_mut().filter(|colour| !wanted.contains(&Some(**colour))) {
        *colour = usize::MAX;
    }
    let mut names = colours.clone();
    names.sort_unstable();
    names.dedup();
    let class = |colour: &usize| names.binary_search(colour).unwrap() as u16;
    let wanted = wanted.iter().map(|colour| colour.as_ref().map(class)).collect();
    Classes { size, of_tile: colours.iter().map(class).collect(), wanted }
}

fn shuffled(size: Size, rng: &mut Rng) -> Puzzle {
    let mut cells: Vec<u16> = (0..size.cell_count() as u16).collect();
    for at in 1..cells.len() {
        cells.swap(at, rng.below(at + 1));
    }
    Puzzle::new(size, &cells).unwrap()
}

fn random_order(rng: &mut Rng) -> TieOrder {
    loop {
        if let Some(order) = TieOrder::new([0; 4].map(|_| Move::ALL[rng.below(4)])) {
            return order;
        }
    }
}

/// A board within so many moves of the goal.
fn near(classes: &Classes, moves: usize, rng: &mut Rng) -> Puzzle {
    let start = core::iter::repeat_with(|| shuffled(classes.size, rng))
        .find(|board| classes.can_be_met_from(board));
    let end = matching::near_end(&start.unwrap(), classes);
    (0..moves).fold(end, |board, _| board.slide(Move::ALL[rng.below(4)]).unwrap_or(board))
}

/// The first shortest solution, or `None` if there is none.
fn plain(board: &Puzzle, classes: &Classes, order: TieOrder) -> Option<PuzzleSolution> {
    let looks = |board: &Puzzle| -> Vec<u16> {
        board.cells().map(|tile| classes.of_tile[usize::from(tile)]).collect()
    };
    let mut ways = BTreeMap::from([(looks(board), Vec::new())]);
    let mut queue = VecDeque::from([board.clone()]);
    while let Some(board) = queue.pop_front() {
        let shown = looks(&board);
        let way = ways[&shown].clone();
        if shown
            .iter()
            .zip(&classes.wanted)
            .all(|(&class, wanted)| wanted.unwrap_or(class) == class)
        {
            return Some(way.into_iter().collect());
        }
        for direction in order {
            let Some(next) = board.slide(direction) else { continue };
            ways.entry(looks(&next)).or_insert_with(|| {
                queue.push_back(next);
                [&way[..], &[direction]].concat()
            });
        }
    }
    None
}

/// Runs a search whose trees are cut into many branches, on two threads if it may have them.
fn deepen(
    lengths: RangeInclusive<u32>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    run: impl FnOnce(&mut Deepening<'_>) -> Found,
) -> Found {
    run(&mut Deepening {
        lengths,
        meter: Meter::new(watch),
        branch_work: 1 << 8,
        #[cfg(feature = "std")]
        threads: &crate::backend::search::threads::Threads::at_most(2.try_into().unwrap()),
    })
}

fn solve(
    board: &Puzzle,
    tables: &Tables,
    order: TieOrder,
    lengths: RangeInclusive<u32>,
) -> Option<PuzzleSolution> {
    deepen(lengths, &mut |_| Continue(()), |deepening| shortest(board, tables, order, deepening))
        .unwrap()
}

fn check_quick(board: &Puzzle, classes: &Classes) {
    let in_stages = |end: &Puzzle| {
        assert!(board.can_reach(end) && classes.is_met_by(end), "{board} to {end}");
        let stages = stages::solve(board, end, TieOrder::STANDARD);
        Ok(stages.iter().flat_map(|(_, moves)| moves.iter()).collect())
    };
    let mut now = board.clone();
    for direction in quick(board, classes, in_stages).unwrap().iter() {
        assert!(!classes.is_met_by(&now), "{board} goes on past {classes:?}");
        now = now.slide(direction).unwrap();
    }
    assert!(classes.is_met_by(&now), "{board} does not meet {classes:?}");
}

/// Holds everything that is said of a board to the plain search.
fn check(board: &Puzzle, classes: &Classes, tables: &Tables, order: TieOrder) {
    let expected = plain(board, classes, order);
    assert_eq!(classes.can_be_met_from(board), expected.is_some(), "{board} to {classes:?}");
    let Some(length) = expected.as_ref().map(|moves| moves.len() as u32) else { return };
    assert_eq!(classes.is_met_by(board), length == 0);
    assert_eq!(solve(board, tables, order, 0..=u32::MAX), expected, "{board} to {classes:?}");
    assert_eq!(solve(board, tables, order, length..=length), expected, "{board} to {classes:?}");
    if let Some(shorter) = length.checked_sub(1) {
        assert_eq!(solve(board, tables, order, shorter..=shorter), None, "{board} to {classes:?}");
    }
    check_quick(board, classes);
}

fn every_board(size: Size) -> impl Iterator<Item = Puzzle> {
    let count = size.cell_count();
    let cells =
        move |code: usize| (0..count).map(move |at| (code / count.pow(at as u32) % count) as u16);
    (0..count.pow(count as u32))
        .filter_map(move |code| Puzzle::new(size, &cells(code).collect::<Vec<_>>()).ok())
}

#[test]
fn every_small_board_has_its_first_shortest_solution_or_none() {
    let goals = [
        ("ab/c_", ""),
        ("aa/b_", ""),
        ("ab/??", "z_"),
        ("a?/?b", "z_"),
        ("a?/??", "zz_"),
        ("??/??", "zzz_"),
        ("abc/de_", ""),
        ("abc/d?_", "z"),
        ("abc/d??", "z_"),
        ("abc/?d?", "z_"),
        ("ab/c?/d_", "a"),
        ("aa/bb/??", "b_"),
        ("?_?/???", "zzzzz"),
    ];
    for (text, spare) in goals {
        let classes = goal(text, spare);
        let tables = Tables::new(&classes);
        for board in every_board(classes.size) {
            check(&board, &classes, &tables, TieOrder::STANDARD);
        }
    }
}

#[test]
fn random_goals_agree_with_the_plain_search() {
    let mut rng = Rng::new(1);
    for (rows, columns, colours) in
        [(2, 2, 9), (2, 3, 20), (4, 2, 4), (3, 3, 3), (2, 5, 2), (3, 4, 2)]
    {
        for _ in 0..20 {
            let classes = random_goal(
                Size::new(rows, columns).unwrap(),
                colours,
                1 + rng.below(12),
                &mut rng,
            );
            let tables = Tables::new(&classes);
            for _ in 0..4 {
                check(&shuffled(classes.size, &mut rng), &classes, &tables, random_order(&mut rng));
            }
        }
    }
}

#[test]
fn every_plan_gives_the_same_answers() {
    let mut rng = Rng::new(2);
    for (rows, columns) in [(2, 4), (3, 3), (4, 4), (5, 3), (5, 5), (2, 20), (16, 16)] {
        for colours in [2, 5, 1000] {
            let classes =
                random_goal(Size::new(rows, columns).unwrap(), colours, 4 + rng.below(9), &mut rng);
            let ground = search::Ground::new(&classes);
            let mut case = || {
                let (board, order) = (near(&classes, 12, &mut rng), random_order(&mut rng));
                (plain(&board, &classes, order), board, order)
            };
            let cases = [case(), case(), case(), case()];
            for budget in [1, 1 << 10, 1 << 14] {
                let plan = Plan::new(&classes, budget);
                let databases = databases::Databases::build(
                    &classes,
                    &plan,
                    &mut Meter::new(&mut |_| Continue(())),
                )
                .unwrap();
                for (expected, board, order) in &cases {
                    let found = deepen(0..=u32::MAX, &mut |_| Continue(()), |deepening| {
                        ground.search(databases.position(board), board.blank(), *order, deepening)
                    });
                    assert_eq!(&found.unwrap(), expected, "{board} to {classes:?} within {budget}");
                }
            }
        }
    }
}

#[test]
fn boards_too_large_for_tables_are_solved_near_the_goal() {
    let mut rng = Rng::new(3);
    for (rows, columns, colours) in [(17, 17, 3), (2, 255, 1000), (40, 40, 9)] {
        let classes = random_goal(Size::new(rows, columns).unwrap(), colours, 9, &mut rng);
        let board = near(&classes, 8, &mut rng);
        let expected = plain(&board, &classes, TieOrder::STANDARD);
        assert_eq!(
            solve(&board, &Tables::new(&classes), TieOrder::STANDARD, 0..=u32::MAX),
            expected
        );
    }
}

#[test]
fn quick_solutions_meet_random_goals_and_then_stop() {
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let size = Size::new(2 + rng.below(5), 2 + rng.below(5)).unwrap();
        let classes = random_goal(size, 1 << rng.below(9), 1 + rng.below(12), &mut rng);
        let board = shuffled(size, &mut rng);
        if classes.can_be_met_from(&board) {
            check_quick(&board, &classes);
        }
    }
}

#[test]
fn a_large_boards_first_row_is_solved_without_sorting_the_rest() {
    const SIDE: u16 = 60;
    let size = Size::new(SIDE.into(), SIDE.into()).unwrap();
    let of_tile = (0..SIDE * SIDE).map(|tile| tile.min(SIDE + 1)).collect();
    let wanted = (1..=SIDE * SIDE).map(|tile| (tile <= SIDE).then_some(tile)).collect();
    let classes = Classes { size, of_tile, wanted };
    let mut cells: Vec<u16> = shuffled(size, &mut Rng::new(7)).cells().collect();
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    cells.swap(blank, 0);
    let board = Puzzle::new(size, &cells).unwrap();

    let engine = crate::Engine::new().quick(true);
    let moves =
        quick(&board, &classes, |end| Ok(engine.solve(&board, end).unwrap().unwrap())).unwrap();
    assert!(classes.is_met_by(&board.apply(moves.iter()).unwrap()));
    // A tile is 50 cells from home on average, and a step takes 3 to 5 moves.
    assert!(moves.len() < 60 * 50 * 7, "{}", moves.len());
}

#[test]
fn a_goals_tables_fit_in_64_megabytes() {
    let mut rng = Rng::new(5);
    for _ in 0..100 {
        let size = Size::new(2 + rng.below(7), 2 + rng.below(31)).unwrap();
        let classes = random_goal(size, 1 << rng.below(9), 1 + rng.below(12), &mut rng);
        let bytes: u64 = tables::plans(&classes).iter().map(Plan::bytes).sum();
        assert!(bytes <= 64_000_000, "{bytes} for {classes:?}");
    }
}

#[test]
fn a_plan_knows_its_size() {
    let classes = goal("aab?/ccd?/????/???_", "abzzzzzzz");
    let plan = Plan::new(&classes, 1 << 16);
    let mut databases = None;
    let heap = allocation_counter::measure(|| {
        databases =
            databases::Databases::build(&classes, &plan, &mut Meter::new(&mut |_| Continue(())))
                .ok();
    });
    let excess = heap.bytes_current as u64 - plan.bytes();
    assert!(excess < plan.bytes() / 50, "{excess} more than {}", plan.bytes());
}

#[test]
fn a_watcher_can_stop_a_search_or_a_build_at_any_report() {
    let classes = goal("abcd/e???/????/????", "zzzzzzzzzz_");
    let board = shuffled(classes.size, &mut Rng::new(6));
    let run = |tables: &Tables, stop_at: usize| {
        let mut reports = 0;
        let mut watch = |_| {
            reports += 1;
            if reports == stop_at { Break(()) } else { Continue(()) }
        };
        let found = deepen(0..=u32::MAX, &mut watch, |deepening| {
            shortest(&board, tables, TieOrder::STANDARD, deepening)
        });
        (found, reports)
    };
    let expected = run(&Tables::new(&classes), 0).0.unwrap().unwrap();
    for stop_at in (1..40).step_by(3) {
        let tables = Tables::new(&classes);
        match run(&tables, stop_at) {
            (Err(Halt::Stopped { at_least }), _) => assert!(at_least as usize <= expected.len()),
            (_, reports) => assert!(reports < stop_at, "report {stop_at} was ignored"),
        }
        assert_eq!(run(&tables, 0).0, Ok(Some(expected.clone())));
    }
}
