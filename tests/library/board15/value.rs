//! `Board15` is made, shown, slid and compared as the other boards are.

use tilebase::{Board15, BoardError, Move};

use crate::oracle::slide;

fn boards() -> impl Iterator<Item = Board15> {
    (0..500).map(Board15::scrambled)
}

#[test]
fn moves_follow_the_plain_rules() {
    for board in boards() {
        let cells = board.cells();
        assert_eq!((Board15::new(cells), cells[board.blank()]), (Ok(board), 0));
        for direction in Move::ALL {
            let after = board.slide(direction);
            let wanted = slide(&cells, 4, direction.letter());
            assert_eq!(after.map(|after| after.cells().to_vec()), wanted);
            assert_eq!(board.legal_moves().any(|legal| legal == direction), wanted.is_some());
            assert_eq!(board.apply([direction]).ok(), after);
            if let Some(after) = after {
                assert_eq!(board.move_of_cell(after.blank()), Some(direction));
                assert_eq!(board.slide_tile(cells[after.blank()]), Some(after));
            }
        }
        let movable = (0..=u8::MAX).filter_map(|tile| board.move_of_tile(tile));
        assert_eq!(movable.count(), board.legal_moves().count());
    }
}

#[test]
fn bad_cells_are_refused_with_the_reason() {
    let refusal = |cells: &[u8]| Board15::try_from(cells).unwrap_err().to_string();
    let mut cells = Board15::STANDARD.cells();
    assert_eq!(refusal(&cells[1..]), "found 15 cells, but a 4x4 board has 16, and 1 is missing");
    cells[0] = 16;
    assert_eq!(refusal(&cells), "there is no tile 16: a 4x4 board has tiles 1 to 15");
    cells[0] = 15;
    assert!(matches!(Board15::new(cells), Err(BoardError::Repeated { tile: 15, missing: 1, .. })));
}

#[test]
fn it_parses_as_any_board_does() {
    for board in boards() {
        let slashed = board.to_string();
        for text in [&slashed, &slashed.replace('/', "\n"), &format!("{:?}", board.cells())] {
            assert_eq!(text.parse(), Ok(board), "{text}");
        }
    }
    assert_eq!("standard".parse(), Ok(Board15::STANDARD));
    let refusal = |text: &str| text.parse::<Board15>().unwrap_err().to_string();
    assert!(refusal("123/456/78x").contains("the board is 3x3, not 4x4"));
    assert!(refusal("sample").contains("the board is 3x3, not 4x4"));
    assert!(refusal("1 2 3 4 5 6 7 8 9 10 11 12 13 14 14 0").contains("tile 14 appears twice"));
    assert!(refusal(&format!("{} to spiral", Board15::STANDARD)).contains("a goal of its own"));
}

#[test]
fn boards_sort_by_their_cells_with_the_blank_highest() {
    let key = |board: Board15| board.cells().map(|tile| tile.wrapping_sub(1));
    for (first, second) in boards().zip(boards().skip(1)) {
        for other in [first, second, first.slide(first.quick_move().unwrap()).unwrap()] {
            assert_eq!(first.cmp(&other), key(first).cmp(&key(other)));
        }
    }
}

#[cfg(feature = "search")]
#[test]
fn it_is_the_same_board_as_its_puzzle_and_a_seed_draws_the_same_one() {
    use tilebase::{Board, Engine, Puzzle};

    let (engine, goal) = (Engine::new(), Board15::STANDARD.into());
    for (seed, board) in (0..).zip(boards()) {
        let puzzle = Puzzle::from(board);
        assert_eq!(engine.scramble(&goal, .., seed).as_ref(), Ok(&puzzle));
        assert_eq!(Board15::try_from(&puzzle), Ok(board));
        assert_eq!(format!("{board:>50}"), format!("{puzzle:>50}"));
    }
    let error = Board15::try_from(&Puzzle::from(Board::STANDARD)).unwrap_err();
    assert_eq!(error.to_string(), "the board is 3x3, not 4x4");
}
