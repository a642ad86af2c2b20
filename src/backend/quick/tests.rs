use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::game::Game;
use super::{finish, solve};
use crate::rules::{Move, Size};
use crate::value::{Puzzle, PuzzleSolution};

/// Knuth's 64-bit linear congruential generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn board(&mut self, size: Size) -> Puzzle {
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
    finish(Game::new(board, goal), 0)
}

/// The length of a solver's answer, which must reach the goal and never undo a move.
fn checked_len(
    solver: fn(&Puzzle, &Puzzle) -> PuzzleSolution,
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

fn mean_len(size: Size, count: usize) -> usize {
    let (mut random, goal) = (Random(1), Puzzle::standard(size));
    let total: usize =
        (0..count).map(|_| checked_len(solve, &random.board_for(&goal), &goal)).sum();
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
fn a_5x5_answer_is_within_half_again_of_the_shortest() {
    // The shortest solutions of Korf and Felner's 50 random boards average 100.78 moves.
    let mean = mean_len(size(5, 5), 25);
    assert!(mean <= 150, "{mean} moves");
}

#[test]
fn a_10x10_answer_averages_at_most_2700_moves() {
    let mean = mean_len(size(10, 10), 10);
    assert!(mean <= 2700, "{mean} moves");
}

/// The board is far enough from its goal to need both lines and the search.
#[test]
fn the_answer_is_the_same_on_every_machine() {
    let mut random = Random(5);
    let goal = random.board(size(6, 7));
    let board = random.board_for(&goal);
    assert!(Game::new(&board, &goal).distance() > super::NEAR);
    let pinned = "\
        llldluruldluruldruuldddddruuldruuldruuldddrrrruldluruldlurdllurddrrrrruldlurulldrulldrul\
        ldrdllurddrruldlurdllururrrrdluldrdluldrulldlurdrulldruuuuurdddrruuldrruldrrdllurrululll\
        ddrdrdlullurrrruulllddrrrrdlldruuuullddrdlldrrullldrrdllurdrrruullldrdruruurddldruluruul\
        dldllluurdrddlulurdluurrddluluurrrrdddluuullddrrrrddlldrulldrrullldrrruulluruldddrurdldr\
        uurul";
    assert_eq!(solve(&board, &goal).to_string(), pinned);
}
