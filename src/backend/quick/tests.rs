use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::game::Game;
use super::{Halt, Meter, finish, line};
use crate::rules::{Move, Size};
use crate::value::{Puzzle, PuzzleSolution};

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
        let (mut board, mut back) = (from.clone(), None);
        for _ in 0..len {
            let moves: Vec<Move> = board.legal_moves().filter(|&next| Some(next) != back).collect();
            let direction = moves[self.below(moves.len())];
            (board, back) = (board.slide(direction).unwrap(), Some(direction.opposite()));
        }
        board
    }
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

/// What is left when every search gives up. Small boards would seldom come to it otherwise.
fn solve_by_lines(board: &Puzzle, goal: &Puzzle) -> PuzzleSolution {
    let mut game = Game::new(board, goal);
    while !game.shrink().is_last() {
        line::place(&mut game);
    }
    finish(game)
}

fn solve(board: &Puzzle, goal: &Puzzle) -> PuzzleSolution {
    with_effort(1)(board, goal)
}

fn with_effort(effort: u16) -> impl Fn(&Puzzle, &Puzzle) -> PuzzleSolution {
    move |board, goal| {
        super::solve(board, goal, effort, None, &mut Meter::new(&mut |_| ControlFlow::Continue(())))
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
    let (mut distances, mut layer, mut distance) = (BTreeMap::new(), vec![goal.clone()], 0);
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
    let (mut random, goal) = (Random(1), Puzzle::standard(size));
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
    for (rows, columns) in small.chain([(2, 16), (2, 255), (255, 2), (255, 3), (4, 255), (41, 60)])
    {
        let goal = random.board(size(rows, columns));
        checked_len(solve, &random.board_for(&goal), &goal);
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
    for (side, count, most) in [(5, 25, 115), (7, 6, 350), (10, 10, 1220)] {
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
fn the_watcher_stops_a_beam_and_lines_alike() {
    let mut random = Random(7);
    for (side, effort) in [(6, 1000), (255, 1)] {
        let goal = Puzzle::standard(size(side, side));
        let mut counts = Vec::new();
        let outcome = super::solve(
            &random.board_for(&goal),
            &goal,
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

/// The board is too large for a beam until lines have been placed.
#[test]
fn a_large_answer_is_as_long_on_every_machine() {
    assert_eq!(mean_len(size(24, 24), 1, 1), 26_677);
}
