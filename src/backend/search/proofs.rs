//! The same generator and searches, run on sizes that have complete tables, agree with those.
//! That shows that neither the estimates nor the automata lose a solution, or the tie rule.

use core::num::NonZero;
use core::ops::ControlFlow;
use std::vec::Vec;

use super::deepen::Bounded;
use super::patterns::Estimates;
use super::patterns::store::Generated;
use super::patterns::view::Views;
use super::threads::Threads;
use super::two_way::TwoWay;
use super::{BRANCH_WORK, Deepening, Found, Meter, patterns, tableless};
use crate::backend::file::build::build;
use crate::backend::file::table::Table;
use crate::direct::grid_solver::GridSolver;
use crate::generate::databases::Plan;
use crate::generate::pattern::on_this_thread;
use crate::generate::zones::Coarse;
use crate::layout::cells::{self, Cells};
use crate::layout::frame::Frame;
use crate::rules::{Move, Shape};
use crate::value::{Grid, Puzzle, TieOrder};

/// A set of databases, and its frame.
type Set = (Frame, Vec<u8>);

/// These patterns, and the rest of the board. In a narrow frame the first is coarse, as one is on 4×4.
fn set(frame: Frame, given: &[Cells]) -> Set {
    let rest = frame.board ^ given.iter().sum::<Cells>();
    let split = |blank: u8| given.iter().chain([&rest]).map(move |homes| homes & !(1 << blank));
    let patterns = Vec::from_iter(cells::each(frame.blank_homes()).flat_map(split));
    let coarse = (!frame.is_wide() && given[0] != 0).then_some(Coarse { homes: given[0], far: 4 });
    let plan = Plan::new(frame, &patterns, coarse.as_slice());
    (frame, plan.generate(on_this_thread, |_, _| {}).unwrap())
}

fn both_sets(shape: Shape, narrow: [Cells; 2], wide: [Cells; 3]) -> [Set; 2] {
    [set(Frame::narrow(shape.size()), &narrow), set(Frame::wide(shape.size()), &wide)]
}

/// In the wide frame, the first two patterns are a half turn apart.
fn sets_3x3() -> [Set; 2] {
    both_sets(Shape::EIGHT_PUZZLE, [0x007, 0x310], [0x0086, 0x0c20, 0x1000])
}

fn every_order() -> Vec<TieOrder> {
    let moves = |bits: u8| [0, 2, 4, 6].map(|shift| Move::from_bits(bits >> shift));
    (0..=u8::MAX).filter_map(|bits| TieOrder::new(moves(bits))).collect()
}

/// The solution, and the count of nodes.
fn solve(search: &impl Bounded, branch_work: u64, threads: usize) -> (Vec<Move>, u64) {
    solve_by(|deepening| deepening.run(search), branch_work, threads)
}

fn solve_by(
    run: impl Fn(&mut Deepening<'_>) -> Found,
    branch_work: u64,
    threads: usize,
) -> (Vec<Move>, u64) {
    let threads = &Threads::at_most(NonZero::new(threads).unwrap());
    let mut watch = |_| ControlFlow::Continue(());
    let meter = Meter::new(&mut watch);
    let mut deepening = Deepening { lengths: 0..=u32::MAX, meter, branch_work, threads };
    let solution = run(&mut deepening).unwrap().unwrap();
    (solution.iter().collect(), deepening.meter.progress.nodes)
}

/// Starting threads costs more than these small searches, so only one board in so many is shared.
/// It is prime, so that those boards take every order.
const SHARED_EVERY: usize = 61;

/// The solution. If it `is_shared`, then cutting its tree finely gives the same, on 1, 2 and 7
/// threads and from as many nodes.
fn solution_of(search: &impl Bounded, is_shared: bool) -> Vec<Move> {
    let (solution, _) = solve(search, BRANCH_WORK, 1);
    if is_shared {
        let [alone, on_two, on_seven] = [1, 2, 7].map(|threads| solve(search, 16, threads));
        assert_eq!((&alone.0, &on_two, &on_seven), (&solution, &alone, &alone));
    }
    solution
}

/// Holds both searches to the complete table on `count` seeded boards, which take the `orders` in
/// turn. It returns how many boards there were.
fn compare(goal: Grid, sets: &[Set], orders: &[TieOrder], count: usize) -> usize {
    let (table, target) = (build(goal), Puzzle::from(goal));
    let solver = GridSolver::from(Table::from_bytes(&table).unwrap());
    let boards = solver.scrambles(.., 12).take(count).map(Result::unwrap);
    let agrees = |(index, (grid, &order)): (usize, (Grid, &TieOrder))| {
        let wanted = Vec::from_iter(solver.prefer(order).solve(grid).unwrap().unwrap());
        let (board, is_shared) = (Puzzle::from(grid), index % SHARED_EVERY == 0);
        for (frame, bytes) in sets {
            let store = Generated { frame: *frame, bytes };
            for (path, kernel) in patterns::kernels(*frame) {
                let search = patterns::Search::new(&board, &target, order, &store, kernel).unwrap();
                let found = solution_of(&search, is_shared);
                assert_eq!(found, wanted, "{grid} to {goal}, {order}, {path:?}, {}", frame.side);
            }
        }
        let search = tableless::Search::new(&board, &target, order);
        assert_eq!(solution_of(&search, is_shared), wanted, "{grid} to {goal}, {order}, no table");
    };
    boards.zip(orders.iter().cycle()).enumerate().map(agrees).count()
}

fn goal_with_blank_at(shape: Shape, blank: usize) -> Grid {
    let mut cells = Vec::from_iter(0..shape.cell_count() as u8);
    cells[..=blank].rotate_left(1);
    Grid::new(shape, &cells).unwrap()
}

#[test]
#[ignore = "slow: CI runs it"]
fn every_3x3_board_agrees() {
    let shape = Shape::EIGHT_PUZZLE;
    let count = compare(Grid::standard(shape), &sets_3x3(), &[TieOrder::STANDARD], usize::MAX);
    assert_eq!(count, 181_440);
}

#[test]
fn every_home_of_the_blank_agrees_in_every_order() {
    let (shape, orders) = (Shape::EIGHT_PUZZLE, every_order());
    let sets = sets_3x3();
    for blank in 0..9 {
        assert_eq!(compare(goal_with_blank_at(shape, blank), &sets, &orders, 2_400), 2_400);
    }
}

#[test]
fn thin_boards_agree_in_every_order() {
    for (rows, columns, narrow, wide) in [
        (2, 2, [0, 0], [0, 0, 0]),
        (2, 4, [0x33, 0], [0x63, 0, 0]),
        (4, 2, [0x3, 0x30], [0x3, 0x60, 0x1_8000]),
    ] {
        let shape = Shape::new(rows, columns).unwrap();
        let sets = both_sets(shape, narrow, wide);
        for blank in 0..shape.cell_count() {
            assert!(compare(goal_with_blank_at(shape, blank), &sets, &every_order(), 240) >= 12);
        }
    }
}

/// A slide here can pass four tiles, or leave five regions, as none can in a narrow frame.
#[test]
fn boards_of_five_columns_or_rows_agree() {
    for (rows, columns, patterns) in [(2, 5, [0x0e7, 0x018, 0]), (5, 2, [0x0c63, 0x1_8000, 0])] {
        let shape = Shape::new(rows, columns).unwrap();
        let sets = [set(Frame::wide(shape.size()), &patterns)];
        assert_eq!(compare(goal_with_blank_at(shape, 7), &sets, &every_order(), 120), 120);
    }
}

/// With no table and such small branches, even these boards have trials, and some go backwards.
#[test]
fn searches_that_may_go_backwards_agree_in_every_order() {
    let shape = Shape::new(2, 5).unwrap();
    let grid = goal_with_blank_at(shape, 3);
    let (table, goal) = (build(grid), &Puzzle::from(grid));
    let solver = GridSolver::from(Table::from_bytes(&table).unwrap());
    let mut reordered = 0;
    for (start, &order) in solver.scrambles(..=40, 5).take(240).zip(every_order().iter().cycle()) {
        let start = start.unwrap();
        let wanted = Vec::from_iter(solver.prefer(order).solve(start).unwrap().unwrap());
        let new_search = |from: &_, to: &_| Ok(tableless::Search::new(from, to, order));
        let (two_way, board) = (TwoWay { goal, new_search }, &Puzzle::from(start));
        let first =
            |threads| solve_by(|deepening| two_way.first(deepening, board, order), 256, threads);
        let any = |threads| solve_by(|deepening| two_way.any(deepening, board), 256, threads);
        let (first_alone, any_alone) = (first(1), any(1));
        assert_eq!((&first_alone, &any_alone), (&first(3), &any(3)));
        assert_eq!(first_alone.0, wanted, "{start}, {order}");
        assert_eq!(any_alone.0.len(), wanted.len());
        assert_eq!(board.apply(any_alone.0.iter().copied()).as_ref(), Ok(goal));
        reordered += usize::from(any_alone.0 != wanted);
    }
    assert!(reordered >= 10, "only {reordered} found another solution backwards");
}

#[test]
fn estimates_that_follow_the_moves_are_those_of_each_board() {
    let goal = Puzzle::from(Grid::standard(Shape::EIGHT_PUZZLE));
    for (frame, bytes) in &sets_3x3() {
        let store = Generated { frame: *frame, bytes };
        let estimate = |board: &Puzzle| {
            i64::from(Views::new(&goal, &store).see(board).unwrap().1.iter().sum::<u32>())
        };
        let (mut board, mut sum) = (goal.clone(), 0);
        let mut estimates = Estimates::new(&goal, &goal, &store).unwrap();
        for direction in every_order().into_iter().flatten().cycle().step_by(7).take(999) {
            let Some(next) = board.slide(direction) else { continue };
            sum += estimates.follow(0, next.blank() as u8, board.blank() as u8).unwrap();
            estimates.deepen();
            board = next;
            assert_eq!(sum, estimate(&board), "{board}");
            assert_eq!(sum == 0, board == goal);
        }
    }
}

/// Each goal has a test of its own, so that they run side by side.
fn compare_3x4(goal_of: fn(Shape) -> Grid) {
    let shape = Shape::new(3, 4).unwrap();
    let sets = both_sets(shape, [0x333, 0x04c], [0x0c63, 0x008c, 0x3000]);
    assert_eq!(compare(goal_of(shape), &sets, &every_order(), 24_000), 24_000);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_large_sample_of_3x4_boards_agrees_in_every_order() {
    compare_3x4(Grid::standard);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_large_sample_of_3x4_boards_agrees_for_the_spiral_goal() {
    compare_3x4(Grid::spiral);
}

#[cfg(feature = "multi-tile")]
#[test]
fn the_multi_tile_search_agrees_with_the_3x3_tables() {
    use crate::backend::multi::{databases, search::Search};
    use crate::backend::residues::{tables::Tables, walk::Walker};
    use crate::value::Metric;

    let (shape, tables) = (Shape::EIGHT_PUZZLE, Tables::default());
    let bytes = &databases::generate(3, |_, _| {}).unwrap();
    let store = Generated { frame: Frame::FIFTEEN_PUZZLE, bytes };
    for grid in (0..9).map(|blank| goal_with_blank_at(shape, blank)) {
        let (table, goal) = (build(grid), Puzzle::from(grid));
        let solver = GridSolver::from(Table::from_bytes(&table).unwrap());
        let near = solver.scrambles(..=4, 1);
        let boards = near.chain(solver.scrambles(.., 1).take(200)).map(Result::unwrap);
        for (index, (start, order)) in boards.zip(every_order().into_iter().cycle()).enumerate() {
            let (board, mut wanted) = (Puzzle::from(start), Vec::new());
            Walker::new(&tables, grid.0, order, Metric::Multi)
                .solve(start.0, |push| wanted.extend(push));
            let search = Search::new(&board, &goal, order, &store).unwrap();
            assert_eq!(
                solution_of(&search, index % SHARED_EVERY == 0),
                wanted,
                "{board} to {goal}, {order}"
            );
        }
    }
}

#[cfg(feature = "multi-tile")]
#[test]
fn the_multi_tile_search_with_no_table_agrees_with_the_tables() {
    use crate::backend::residues::{tables::Tables, walk::Walker};
    use crate::value::Metric;

    let tables = Tables::default();
    for (rows, columns) in [(2, 2), (2, 4), (4, 2), (3, 3)] {
        let shape = Shape::new(rows, columns).unwrap();
        for grid in (0..shape.cell_count()).map(|blank| goal_with_blank_at(shape, blank)) {
            let (table, goal) = (build(grid), Puzzle::from(grid));
            let solver = GridSolver::from(Table::from_bytes(&table).unwrap());
            let boards = solver.scrambles(1..=4, 1).chain(solver.scrambles(1.., 1).take(48));
            for (index, (start, order)) in boards.zip(every_order().iter().cycle()).enumerate() {
                let (start, mut wanted) = (start.unwrap(), Vec::new());
                Walker::new(&tables, grid.0, *order, Metric::Multi)
                    .solve(start.0, |push| wanted.extend(push));
                let search = super::pushes::Search::new(&start.into(), &goal, *order);
                assert_eq!(solution_of(&search, index == 30), wanted, "{start} to {goal}, {order}");
            }
        }
    }
}
