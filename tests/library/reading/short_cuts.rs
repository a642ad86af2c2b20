//! Boards that are taken in bulk, or as a judge's lines, are those that the grammar would give.

use proptest::prelude::*;
use proptest::sample::select;
use tilebase::Board;
use tilebase::records::{Options, Reader};

use super::{describe, read};
use crate::seeded;

/// A header, and a board or a record with `?` for each cell.
const FORMS: [(&str, &str); 14] = [
    ("", "? ? ? ? ? ? ? ? ?\n"),
    ("", "?????????\n"),
    ("", "?,?,?,?,?,?,?,?,?\n"),
    ("", "?,?,?,?,?,?,?,?,?\r\n"),
    ("", "? ? ?\n? ? ?\n? ? ?\n"),
    ("40\n", "???\n???\n???\n\n"),
    ("", "[[?,?,?],\n [?,?,?],\n [?,?,?]]\n"),
    ("", "Start: ???/???/???\n"),
    ("id,board\n", "a,?????????\n"),
    ("board;target\r\n", "\"? ? ?\n? ? ?\n? ? ?\";123456780\r\n"),
    ("n,c1,c2,c3,c4,c5,c6,c7,c8,c9\n", "7,?,?,?,?,?,?,?,?,?\n"),
    ("", "{\"id\":\"a\",\"board\":\"?????????\"}\n"),
    ("", "{\"board\": \"???/???/???\", \"goal\": \"123456780\"}\r\n"),
    ("[", "{\n \"init\": [?,?,?,?,?,?,?,?,?]\n},"),
];

fn any_board() -> impl Strategy<Value = Board> {
    (0..Board::ARRANGEMENTS).prop_map(|rank| Board::from_rank(rank).unwrap())
}

proptest! {
    #![proptest_config(seeded::cases(2_000))]

    #[test]
    fn boards_in_bulk_agree_with_boards_one_by_one(
        boards in prop::collection::vec(any_board(), 40),
        (header, form) in select(&FORMS[..]),
        at: prop::sample::Index,
        slip in select(&b"190x \n\r,\"#[{}\\\xE9"[..]),
    ) {
        let written = |board: &Board| {
            let fill = |text: String, tile: &u8| text.replacen('?', &tile.to_string(), 1);
            board.cells().iter().fold(form.to_owned(), fill)
        };
        let mut text = (header.to_owned() + &boards.iter().map(written).collect::<String>()).into_bytes();
        *at.get_mut(&mut text) = slip;

        let usual = |event: String| event.replace(" to 12345678x", "");
        let mut reader = Reader::new(&text[..], Options::default());
        let (mut batch, mut found) = ([Board::STANDARD; 7], Vec::new());
        while let Some(event) = reader.next() {
            found.push(usual(describe(event)));
            let len = reader.read_boards(&mut batch, Board::STANDARD);
            found.extend(batch[..len].iter().map(Board::to_string));
        }
        let one_by_one: Vec<_> = read(&text[..], &Options::default()).into_iter().map(usual).collect();
        prop_assert_eq!(found, one_by_one);
    }

    #[test]
    fn a_judges_line_parses_as_it_would_with_a_comment(
        board in any_board(),
        gap in select(&["", " ", ","][..]),
        edits in prop::collection::vec((0..30_usize, select(&b"0189xX ,\t/!"[..]), any::<bool>()), 0..3),
    ) {
        let cells: Vec<String> = board.to_string().chars().map(String::from).collect();
        let mut line = cells.join(gap).into_bytes();
        for (at, byte, inserts) in edits {
            let at = at % line.len();
            line.splice(at..at + usize::from(!inserts), [byte]);
        }
        let line = String::from_utf8(line).unwrap();
        prop_assert_eq!(line.parse::<Board>().ok(), format!("{line}\n# only the grammar reads this").parse().ok());
    }
}
