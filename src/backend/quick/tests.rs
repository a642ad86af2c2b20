use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::game::Game;
use super::{Halt, Meter, finish, line};
use crate::backend::search::Progress;
use crate::rules::{Move, Size};
use crate::value::{Metric, Puzzle, PuzzleSolution};

/// Knuth's 64-bit linear congruential generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn board(&mut self, size: Size) -> Puzzle {
        let mut cells: Vec<u16> = (0..size.cell_count() as u16).collect();
        for last in 1..cells.len() {
            cells.swap(last, self.below(last + 1));
        }
        Puzzle::new(size, &cells).unwrap()
    }

    fn board_for(&mut self, goal: &Puzzle) -> Puzzle {
        loop {
            let board = self.board(goal.size());
            if board.can_reach(goal) {
                return board;
            }
        }
    }

    /// The board after `len` moves, of which none undoes the one before.
    fn wander(&mut self, from: &Puzzle, len: usize) -> Puzzle {
        let mut board = from.clone();
        let mut back = None;
        for _ in 0..len {
            let moves: Vec<Move> = board.legal_moves().filter(|&next| Some(next) != back).collect();
            let direction = moves[self.below(moves.len())];
            board = board.slide(direction).unwrap();
            back = Some(direction.opposite());
        }
        board
    }
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

/// What is left when every search gives up. Small boards would seldom come to it otherwise.
fn solve_by_lines(board: &Puzzle, goal: &Puzzle) -> PuzzleSolution {
    let mut game = Game::new(board, goal, Metric::Single);
    while !game.shrink().is_last() {
        line::place(&mut game);
    }
    finish(&mut game);
    game.into_solution()
}

fn solve(board: &Puzzle, goal: &Puzzle) -> PuzzleSolution {
    with_effort(1)(board, goal)
}

fn with_effort(effort: u16) -> impl Fn(&Puzzle, &Puzzle) -> PuzzleSolution {
    solver(Metric::Single, effort)
}

fn solver(metric: Metric, effort: u16) -> impl Fn(&Puzzle, &Puzzle) -> PuzzleSolution {
    move |board, goal| {
        super::solve(
            board,
            goal,
            metric,
            effort,
            None,
            &mut Meter::new(&mut |_| ControlFlow::Continue(())),
        )
        .unwrap()
    }
}

/// The length of a solver's answer, which must reach the goal and never undo a move.
fn checked_len(
    solver: impl Fn(&Puzzle, &Puzzle) -> PuzzleSolution,
    board: &Puzzle,
    goal: &Puzzle,
) -> usize {
    let solution = solver(board, goal);
    assert_eq!(board.apply(solution.iter()).as_ref(), Ok(goal), "from {board}");
    let mut pairs = solution.iter().zip(solution.iter().skip(1));
    assert!(pairs.all(|(one, next)| next != one.opposite()), "from {board} to {goal}");
    solution.len()
}

/// A goal for each home of the blank.
fn goals(size: Size) -> impl Iterator<Item = Puzzle> {
    (0..size.cell_count()).map(move |home| {
        let mut cells: Vec<u16> = (0..size.cell_count() as u16).collect();
        cells.rotate_right(home);
        Puzzle::new(size, &cells).unwrap()
    })
}

/// Every board that can reach the goal, with its distance.
fn distances(goal: &Puzzle) -> BTreeMap<Puzzle, usize> {
    let mut distances = BTreeMap::new();
    let mut layer = vec![goal.clone()];
    let mut distance = 0;
    while !layer.is_empty() {
        layer.retain(|board| {
            !distances.contains_key(board) && distances.insert(board.clone(), distance).is_none()
        });
        layer =
            layer.iter().flat_map(|board| Move::ALL.map(|to| board.slide(to))).flatten().collect();
        distance += 1;
    }
    distances
}

fn mean_len(size: Size, count: usize, effort: u16) -> usize {
    let mut random = Random(1);
    let goal = Puzzle::standard(size);
    let total: usize =
        (0..count).map(|_| checked_len(with_effort(effort), &random.board_for(&goal), &goal)).sum();
    total.div_ceil(count)
}

#[test]
fn every_2x2_and_3x3_board_gets_a_shortest_answer() {
    // A corner, an edge and the centre: a home for each table.
    let homes = goals(size(3, 3)).filter(|goal| [0, 4, 7].contains(&goal.blank()));
    for goal in goals(size(2, 2)).chain(homes) {
        for (board, distance) in distances(&goal) {
            assert_eq!(checked_len(solve, &board, &goal), distance, "from {board} to {goal}");
        }
    }
}

#[test]
fn every_board_of_six_cells_is_solved() {
    for goal in goals(size(2, 3)).chain(goals(size(3, 2))) {
        for board in distances(&goal).keys() {
            checked_len(solve, board, &goal);
            checked_len(solve_by_lines, board, &goal);
        }
    }
}

#[test]
fn lines_alone_solve_every_board_of_eight_cells() {
    for goal in goals(size(2, 4)).chain(goals(size(4, 2))) {
        for board in distances(&goal).keys() {
            checked_len(solve_by_lines, board, &goal);
        }
    }
}

#[test]
fn lines_alone_solve_every_shape_up_to_9x9() {
    let mut random = Random(2);
    for size in (2..=9).flat_map(|rows| (2..=9).map(move |columns| size(rows, columns))) {
        for _ in 0..100 {
            let goal = random.board(size);
            checked_len(solve_by_lines, &random.board_for(&goal), &goal);
        }
    }
}

#[test]
fn small_thin_and_large_shapes_reach_random_goals() {
    let mut random = Random(3);
    let small = (2..=6).flat_map(|rows| (2..=6).map(move |columns| (rows, columns)));
    for (rows, columns) in small.chain([(2, 16), (2, 60), (70, 2), (255, 3), (4, 120), (41, 60)]) {
        let goal = random.board(size(rows, columns));
        checked_len(solve, &random.board_for(&goal), &goal);
    }
}

#[test]
fn pushes_reach_random_goals() {
    let mut random = Random(8);
    let small = (2..=5).flat_map(|rows| (2..=5).map(move |columns| (rows, columns)));
    for (rows, columns) in small.chain([(2, 10), (11, 2), (40, 3), (21, 17)]) {
        let goal = random.board(size(rows, columns));
        checked_len(solver(Metric::Multi, 1), &random.board_for(&goal), &goal);
    }
}

#[test]
fn pushes_are_made_few() {
    let mut random = Random(9);
    for (side, count, most) in [(4, 20, 36), (5, 10, 60), (10, 2, 420), (24, 1, 5500)] {
        let goal = Puzzle::standard(size(side, side));
        let solutions =
            (0..count).map(|_| solver(Metric::Multi, 1)(&random.board_for(&goal), &goal));
        let total: usize = solutions.map(|moves| Metric::Multi.length(moves.iter())).sum();
        assert!(total <= most * count, "{total} pushes for {count} boards of {side}×{side}");
    }
}

#[test]
fn a_few_long_runs_are_undone_in_at_most_twice_their_moves() {
    let mut random = Random(10);
    for (rows, columns) in [(30, 30), (64, 64), (65, 65), (100, 100), (40, 255), (255, 255)] {
        for runs in [2, 4, 6, 8] {
            let goal = random.board(size(rows, columns));
            let mut blank = [goal.blank() / columns, goal.blank() % columns];
            let mut moves = Vec::new();
            for axis in (0..runs).map(|run| run % 2) {
                let to = random.below([rows, columns][axis]);
                let direction = Move::ALL[2 * axis + usize::from(to > blank[axis])];
                moves.extend(vec![direction; to.abs_diff(blank[axis])]);
                blank[axis] = to;
            }
            let len = checked_len(solve, &goal.apply(moves.iter().copied()).unwrap(), &goal);
            assert!(len <= 2 * moves.len(), "{len} for {} on {rows}×{columns}", moves.len());
        }
    }
}

/// The way there and the way back cancel, so no trail leads to what was disturbed.
#[test]
fn far_loops_are_visited_and_undone() {
    use Move::{Down, Left, Right, Up};
    let goal = Puzzle::standard(size(120, 120));
    for side in [1, 2, 7, 80] {
        let round = [(Up, side), (Left, side), (Down, side), (Right, side)];
        let there = [(Up, 30), (Left, 20)];
        let back = [(Right, 20), (Down, 30)];
        let farther = [(Left, 118), (Up, 1), (Left, 1), (Down, 1), (Right, 119)];
        let runs = [&there[..], &round, &back, &farther].concat();
        let moves: Vec<Move> = runs.into_iter().flat_map(|(to, len)| vec![to; len]).collect();
        let len = checked_len(solve, &goal.apply(moves.iter().copied()).unwrap(), &goal);
        assert!(len <= 2 * moves.len(), "{len} for {}", moves.len());
    }
}

#[test]
fn scattered_swaps_cost_moves_by_their_distance_and_not_by_the_area() {
    let mut random = Random(11);
    for (rows, columns, swaps) in [(2, 90, 2), (70, 3, 4), (12, 12, 2), (40, 50, 6), (90, 90, 4)] {
        for metric in [Metric::Single, Metric::Multi] {
            let goal = random.board(size(rows, columns));
            let mut cells: Vec<u16> = goal.cells().collect();
            let mut done = 0;
            while done < swaps {
                let cell = random.below(cells.len() - columns);
                if cells[cell] != 0 && cells[cell + columns] != 0 {
                    cells.swap(cell, cell + columns);
                    done += 1;
                }
            }
            let board = Puzzle::new(goal.size(), &cells).unwrap();
            let len = checked_len(solver(metric, 1), &board, &goal);
            assert!(len <= 10 * swaps * (rows + columns), "{len} on {rows}×{columns}");
        }
    }
}

#[test]
fn progress_rises_to_the_end() {
    for side in [8, 40] {
        let goal = Puzzle::standard(size(side, side));
        let mut percents = Vec::new();
        let mut watch = |progress: Progress| {
            percents.extend(progress.percent_done);
            ControlFlow::Continue(())
        };
        let board = Random(12).board_for(&goal);
        super::solve(&board, &goal, Metric::Single, 1, None, &mut Meter::new(&mut watch)).unwrap();
        assert!(percents.is_sorted(), "{percents:?}");
        assert!(percents[0] < 10 && (90..=100).contains(percents.last().unwrap()), "{percents:?}");
    }
}

#[test]
fn the_largest_board_is_solved_from_corner_to_corner() {
    let goal = Puzzle::standard(size(255, 255));
    let mut cells: Vec<u16> = goal.cells().collect();
    cells.swap(0, 255 * 255 - 2);
    cells.swap(254, 254 * 255);
    checked_len(solve, &Puzzle::new(goal.size(), &cells).unwrap(), &goal);
}

#[test]
fn a_board_near_its_goal_gets_a_short_answer() {
    let mut random = Random(4);
    for (rows, columns) in [(2, 9), (30, 2), (3, 7), (4, 4), (5, 5), (10, 10), (255, 255)] {
        for len in 0..=16 {
            let goal = random.board(size(rows, columns));
            let board = random.wander(&goal, len);
            assert!(checked_len(solve, &board, &goal) <= len, "from {board} to {goal}");
        }
    }
}

#[test]
fn every_effort_reaches_the_goal() {
    let mut random = Random(6);
    for (effort, shapes) in [
        (0, [(2, 2), (4, 3), (5, 5)]),
        (2, [(2, 12), (7, 3), (5, 6)]),
        (30, [(2, 7), (4, 4), (3, 5)]),
        (1000, [(2, 2), (5, 2), (3, 4)]),
        (u16::MAX, [(3, 2), (2, 4), (3, 3)]),
    ] {
        for (rows, columns) in shapes {
            let goal = random.board(size(rows, columns));
            checked_len(with_effort(effort), &random.board_for(&goal), &goal);
        }
    }
}

/// The window is the longest that there is, which tries the range of labels and scores.
#[test]
fn a_straight_run_of_the_blank_is_undone() {
    for (size, direction) in [(size(255, 255), Move::Up), (size(2, 255), Move::Left)] {
        let goal = Puzzle::standard(size);
        let board = goal.apply([direction; 254]).unwrap();
        assert_eq!(checked_len(solve, &board, &goal), 254);
    }
}

#[test]
fn random_boards_get_short_answers() {
    // The shortest solutions of Korf and Felner's 50 random 5×5 boards average 100.78 moves.
    for (side, count, most) in [(5, 25, 115), (7, 6, 350), (10, 10, 1220), (30, 1, 30_000)] {
        let mean = mean_len(size(side, side), count, 1);
        assert!(mean <= most, "{mean} moves on {side}×{side}");
    }
}

#[test]
fn more_effort_gives_shorter_answers() {
    let [least, more] = [1, 5].map(|effort| mean_len(size(6, 6), 4, effort));
    assert!(more < least, "{more} moves against {least}");
}

#[test]
fn the_watcher_stops_both_beams() {
    let mut random = Random(7);
    for (side, effort) in [(6, 1000), (255, 1)] {
        let goal = Puzzle::standard(size(side, side));
        let mut counts = Vec::new();
        let outcome = super::solve(
            &random.board_for(&goal),
            &goal,
            Metric::Single,
            effort,
            None,
            &mut Meter::new(&mut |progress| {
                counts.push(progress.nodes);
                if counts.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            }),
        );
        assert_eq!((outcome, counts.len()), (Err(Halt::Stopped { at_least: 0 }), 3));
        // Either whole solve visits over 40 million boards.
        assert!(counts.is_sorted() && counts[2] < 1_000_000, "{counts:?}");
    }
}

#[test]
fn the_answer_is_the_same_on_every_machine() {
    let mut random = Random(5);
    let goal = random.board(size(6, 7));
    let board = random.board_for(&goal);
    let pinned = "\
        uuulldlllurdldrdrdlurrrrdruluuulldlluldddrrrrdruurullllldldrrrrdrdlulldrrullldruuulddldr\
        ruurrurrddldrulluruulldrulldldrrrururdddlulddruuurullllldrrrrrulluldllddrrurruldddllluld\
        rdrrrruuruululdlluldlddddrrrrrruldlurruuululllllddrrulddrrrdruuullldlurrddrrdlluurr";
    assert_eq!(solve(&board, &goal).to_string(), pinned);
}

/// The board is too large for the wide beam until the narrow one has worked on it.
#[test]
fn a_large_answer_is_as_long_on_every_machine() {
    assert_eq!(mean_len(size(24, 24), 1, 1), 14_159);
}
