//! Stages, against a plain search on whole boards.

use alloc::collections::BTreeSet;
use alloc::string::ToString;

use super::*;
use crate::rules::Rng;

fn shuffled(size: Size, rng: &mut Rng) -> Puzzle {
    let mut cells: Vec<u16> = (0..size.cell_count() as u16).collect();
    for at in 1..cells.len() {
        cells.swap(at, rng.below(at + 1));
    }
    Puzzle::new(size, &cells).unwrap()
}

fn board_for(goal: &Puzzle, rng: &mut Rng) -> Puzzle {
    core::iter::repeat_with(|| shuffled(goal.size(), rng))
        .find(|board| board.can_reach(goal))
        .unwrap()
}

fn cells_of(board: &Puzzle, tiles: &[u16]) -> Vec<usize> {
    tiles.iter().map(|&tile| board.cells().position(|other| other == tile).unwrap()).collect()
}

/// The first shortest moves that take `tiles` home, and move none of `placed`.
fn plain_stage(
    board: &Puzzle,
    goal: &Puzzle,
    tiles: &[u16],
    placed: &[u16],
    order: TieOrder,
) -> Vec<Move> {
    let fixed = cells_of(goal, placed);
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(board.clone(), Vec::new())]);
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if cells_of(&board, tiles) == cells_of(goal, tiles) {
            return moves;
        }
        for direction in order {
            let Some(next) = board.slide(direction) else { continue };
            if !fixed.contains(&next.blank()) && seen.insert((next.blank(), cells_of(&next, tiles)))
            {
                queue.push_back((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
}

fn check(board: &Puzzle, goal: &Puzzle, order: TieOrder) {
    let mut placed = Vec::new();
    let mut now = board.clone();
    for (tiles, moves) in solve(board, goal, order) {
        if board.size().cell_count() <= 20 {
            let expected = plain_stage(&now, goal, &tiles, &placed, order);
            assert_eq!(moves, expected.into_iter().collect(), "{tiles:?} of {board} to {goal}");
        }
        for direction in moves.iter() {
            let tile = now.tile(now.size().neighbour(now.blank(), direction).unwrap());
            assert!(!placed.contains(&tile), "{board} to {goal} moves {tile} again");
            now.make(direction);
        }
        assert_eq!(cells_of(&now, &tiles), cells_of(goal, &tiles));
        placed.extend(tiles);
    }
    assert_eq!(&now, goal);
    assert_eq!(placed.len(), goal.size().cell_count() - 1);
}

fn tiles_of_stages(size: Size, goal: &[u16]) -> Vec<Vec<u16>> {
    let goal = Puzzle::new(size, goal).unwrap();
    solve(&goal, &goal, TieOrder::STANDARD).into_iter().map(|(tiles, _)| tiles).collect()
}

#[test]
fn an_eight_puzzle_has_four_stages() {
    let board = Puzzle::new(Size::EIGHT_PUZZLE, &[2, 3, 4, 1, 5, 0, 7, 6, 8]).unwrap();
    let stages = solve(&board, &Puzzle::standard(board.size()), TieOrder::STANDARD);
    let moves: Vec<_> = stages.iter().map(|(_, moves)| moves.to_string()).collect();
    assert_eq!(moves, ["ulld", "", "drurdllur", "druldr"]);
}

#[test]
fn stages_start_far_from_the_blank() {
    let standard: Vec<u16> = (1..16).chain([0]).collect();
    let expected: [&[u16]; 9] =
        [&[1], &[2], &[3, 4], &[5], &[6], &[7, 8], &[9, 13], &[10, 14], &[11, 12, 15]];
    assert_eq!(tiles_of_stages(Size::FIFTEEN_PUZZLE, &standard), expected);

    let blank_first: Vec<u16> = (0..9).collect();
    let expected: [&[u16]; 4] = [&[8], &[6, 7], &[2, 5], &[1, 3, 4]];
    assert_eq!(tiles_of_stages(Size::EIGHT_PUZZLE, &blank_first), expected);
}

#[test]
fn each_stage_is_the_first_shortest_for_every_home_of_the_blank() {
    let mut rng = Rng::new(1);
    let other_order = TieOrder::new([Move::Right, Move::Up, Move::Left, Move::Down]).unwrap();
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (3, 3), (2, 6), (6, 2), (3, 5), (5, 3), (4, 4)]
    {
        let size = Size::new(rows, columns).unwrap();
        for home in 0..size.cell_count() {
            let goals = core::iter::repeat_with(|| shuffled(size, &mut rng));
            let goal = { goals }.find(|goal| goal.blank() == home).unwrap();
            for order in [TieOrder::STANDARD, other_order] {
                check(&board_for(&goal, &mut rng), &goal, order);
            }
        }
    }
}

#[test]
fn the_largest_boards_are_solved() {
    let mut rng = Rng::new(2);
    for (rows, columns) in [(10, 10), (2, 50), (50, 2), (7, 9)] {
        let goal = shuffled(Size::new(rows, columns).unwrap(), &mut rng);
        check(&board_for(&goal, &mut rng), &goal, TieOrder::STANDARD);
    }
}
