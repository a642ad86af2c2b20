//! The same generator and searches, run on sizes that have complete tables, agree with those.
//! That shows that neither the estimates nor the automata lose a solution, or the tie rule.

use core::num::NonZero;
use core::ops::ControlFlow;
use std::vec::Vec;

use super::deepen::Bounded;
use super::threads::Threads;
use super::{BRANCH_WORK, Deepening, Meter, patterns, tableless};
use crate::backend::file::build::build;
use crate::backend::file::table::Table;
use crate::generate::databases::Plan;
use crate::generate::pattern::on_this_thread;
use crate::generate::zones::Coarse;
use crate::grid_solver::GridSolver;
use crate::layout::cells::{self, Cells};
use crate::rules::{Move, Shape};
use crate::value::{Grid, Puzzle, TieOrder};

/// Two patterns and the rest of the board, as on 4×4. The first is coarse, as one is there.
fn databases(shape: Shape, [first, second]: [Cells; 2]) -> Vec<u8> {
    let size = shape.size();
    let splits = cells::quadrant(size).map(|blank| {
        [first, second, cells::all(size) & !first & !second].map(|homes| homes & !(1 << blank))
    });
    let coarse = (first != 0).then_some(Coarse { homes: first, far: 4 });
    Plan::new(size, &splits, coarse.as_slice()).generate(on_this_thread, |_, _| {}).unwrap()
}

fn every_order() -> Vec<TieOrder> {
    let moves = |bits: u8| [0, 2, 4, 6].map(|shift| Move::from_bits(bits >> shift));
    (0..=u8::MAX).filter_map(|bits| TieOrder::new(moves(bits))).collect()
}

/// The solution, and the count of nodes.
fn solve(search: &impl Bounded, branch_work: u64, threads: usize) -> (Vec<Move>, u64) {
    let threads = &Threads::at_most(NonZero::new(threads).unwrap());
    let mut watch = |_| ControlFlow::Continue(());
    let meter = Meter::new(&mut watch);
    let mut deepening = Deepening { lengths: 0..=u32::MAX, meter, branch_work, threads };
    let solution = deepening.run(search).unwrap().unwrap();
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
fn compare(goal: Grid, databases: &[u8], orders: &[TieOrder], count: usize) -> usize {
    let (table, target) = (build(goal), Puzzle::from(goal));
    let solver = GridSolver::from(Table::from_bytes(&table).unwrap());
    let boards = solver.scrambles(.., 12).take(count).map(Result::unwrap);
    let agrees = |(index, (grid, &order)): (usize, (Grid, &TieOrder))| {
        let wanted = Vec::from_iter(solver.prefer(order).solve(grid).unwrap().unwrap());
        let (board, is_shared) = (Puzzle::from(grid), index % SHARED_EVERY == 0);
        for (path, kernel) in patterns::kernels() {
            let search = patterns::Search::new(&board, &target, order, &databases, kernel).unwrap();
            assert_eq!(
                solution_of(&search, is_shared),
                wanted,
                "{grid} to {goal}, {order}, {path:?}"
            );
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

const PATTERNS_3X3: [Cells; 2] = [0x007, 0x310];
const PATTERNS_3X4: [Cells; 2] = [0x333, 0x04c];

#[test]
#[ignore = "slow: CI runs it"]
fn every_3x3_board_agrees() {
    let shape = Shape::EIGHT_PUZZLE;
    let databases = databases(shape, PATTERNS_3X3);
    let count = compare(Grid::standard(shape), &databases, &[TieOrder::STANDARD], usize::MAX);
    assert_eq!(count, 181_440);
}

#[test]
fn every_home_of_the_blank_agrees_in_every_order() {
    let (shape, orders) = (Shape::EIGHT_PUZZLE, every_order());
    let databases = databases(shape, PATTERNS_3X3);
    for blank in 0..9 {
        assert_eq!(compare(goal_with_blank_at(shape, blank), &databases, &orders, 2_400), 2_400);
    }
}

#[test]
fn thin_boards_agree_in_every_order() {
    for (rows, columns, patterns) in [(2, 2, [0, 0]), (2, 4, [0x33, 0]), (4, 2, [0x3, 0x30])] {
        let shape = Shape::new(rows, columns).unwrap();
        let databases = databases(shape, patterns);
        for blank in 0..shape.cell_count() {
            assert!(
                compare(goal_with_blank_at(shape, blank), &databases, &every_order(), 240) >= 12
            );
        }
    }
}

/// Each goal has a test of its own, so that they run side by side.
fn compare_3x4(goal_of: fn(Shape) -> Grid) {
    let shape = Shape::new(3, 4).unwrap();
    let databases = databases(shape, PATTERNS_3X4);
    assert_eq!(compare(goal_of(shape), &databases, &every_order(), 24_000), 24_000);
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
