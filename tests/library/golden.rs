//! A file of format 2 that an earlier commit wrote. It must never be made again.

use tilebase::table::PatternTable;
use tilebase::{Engine, Move, Puzzle, Size};

/// Written by `PatternTable::build` at commit `1677a7b`, with patterns of five tiles to keep it small.
const FORMAT_2: &[u8] = include_bytes!("../golden/4x4-v2.table");

#[test]
fn a_format_2_file_verifies_and_gives_the_embedded_answers() {
    let table = PatternTable::from_bytes(FORMAT_2).unwrap();
    assert_eq!((table.format_version(), table.verify()), (2, Ok(())));

    let (embedded, from_file) = (Engine::new(), Engine::new().with_table(FORMAT_2).unwrap());
    let board: Puzzle = "5 1 7 3/9 2 11 4/13 6 15 8/x 10 14 12".parse().unwrap();
    let standard = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    assert_eq!(from_file.solve(&board, &standard).unwrap().unwrap().len(), 15);

    // Each home of the blank has databases of its own.
    let mut goal = standard;
    for direction in [Move::Up, Move::Left, Move::Down, Move::Right] {
        goal = goal.slide(direction).unwrap();
        assert_eq!(from_file.solve(&board, &goal), embedded.solve(&board, &goal), "{goal}");
    }
}
