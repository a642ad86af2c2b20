//! The 15-puzzle by lookup.

mod stages;
mod value;

use std::hint::black_box;
use std::iter;

use tilebase::{Board, Board15, Move};

fn hints(mut board: Board15) -> impl Iterator<Item = Move> {
    iter::from_fn(move || {
        let hint = board.quick_move()?;
        board = board.slide(hint).unwrap();
        Some(hint)
    })
}

#[test]
fn a_million_boards_replay_to_the_goal_in_73_moves_on_average() {
    let mut total = 0;
    for seed in 0..1_000_000 {
        let board = Board15::scrambled(seed);
        let (mut cells, mut blank, mut length) = (board.cells(), board.blank(), 0);
        for direction in board.quick_solution().unwrap() {
            let next = match direction {
                Move::Up => blank - 4,
                Move::Down => blank + 4,
                Move::Left => blank - 1,
                Move::Right => blank + 1,
            };
            assert!(next / 4 == blank / 4 || next % 4 == blank % 4, "{board}");
            cells.swap(blank, next);
            (blank, length) = (next, length + 1);
            assert!(length <= Board15::MAX_QUICK_LEN, "{board}");
        }
        assert_eq!(cells, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0], "{board}");
        total += length;
    }
    assert!(total <= 73_000_000, "{total}");
}

#[test]
fn a_solution_is_the_hints_one_after_another() {
    for board in (0..3_000).map(Board15::scrambled) {
        assert!(board.quick_solution().unwrap().eq(hints(board)), "{board}");
    }
}

/// Near the goal, many views are level, and they gain and lose stages most often.
#[test]
fn wherever_a_player_strays_each_hint_shortens_the_solution() {
    let solution = |board: Board15| Vec::from_iter(board.quick_solution().unwrap());
    for seed in 0..1_000 {
        let mut board = Board15::STANDARD;
        for choice in Board15::scrambled(seed).cells().repeat(2) {
            let legal = Vec::from_iter(board.legal_moves());
            board = board.slide(legal[usize::from(choice) % legal.len()]).unwrap();
            let Some(hint) = board.quick_move() else {
                assert!(board.is_solved());
                continue;
            };
            let after = solution(board.slide(hint).unwrap());
            assert_eq!(solution(board), [&[hint], &after[..]].concat(), "{board}");
        }
    }
}

#[test]
fn with_the_top_row_and_left_column_home_it_is_no_longer_than_the_8_puzzle() {
    for eight in (0..Board::ARRANGEMENTS).filter_map(Board::from_rank) {
        let mut cells = Board15::STANDARD.cells();
        for (place, tile) in eight.cells().into_iter().enumerate() {
            cells[5 + place + place / 3] = [0, 6, 7, 8, 10, 11, 12, 14, 15][usize::from(tile)];
        }
        let board = Board15::new(cells).unwrap();
        match (board.quick_solution(), eight.distance()) {
            (Some(moves), Some(distance)) => assert!(moves.count() <= distance.into(), "{board}"),
            (moves, distance) => assert!(moves.is_none() && distance.is_none(), "{board}"),
        }
    }
}

#[test]
fn an_unsolvable_board_has_no_hint_and_the_goal_needs_none() {
    for seed in 0..1_000 {
        let traded = Board15::scrambled(seed).cells().map(|tile| match tile {
            14 | 15 => 29 - tile,
            _ => tile,
        });
        let board = Board15::new(traded).unwrap();
        assert!(!board.is_solvable() && !board.can_reach(Board15::STANDARD));
        assert!(board.quick_move().is_none() && board.quick_solution().is_none(), "{board}");
    }
    assert_eq!(Board15::STANDARD.quick_move(), None);
    assert_eq!(Board15::STANDARD.quick_solution().unwrap().next(), None);
}

/// The runs on other targets are held to this.
#[test]
fn scrambles_and_solutions_are_the_same_on_every_platform() {
    let mut hasher = crc32fast::Hasher::new();
    for board in (0..10_000).chain([u64::MAX]).map(Board15::scrambled) {
        hasher.update(&board.cells());
        board.quick_solution().unwrap().for_each(|step| hasher.update(&[step.letter() as u8]));
    }
    assert_eq!(hasher.finalize(), 1_420_804_704);
}

#[test]
fn nothing_allocates() {
    let usage = allocation_counter::measure(|| {
        let board = Board15::scrambled(black_box(1));
        black_box((board.quick_move(), board.quick_solution().unwrap().count()));
    });
    assert_eq!((usage.count_total, size_of::<Board15>()), (0, 8));
}
