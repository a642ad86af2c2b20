//! What holds for any board and any bytes.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use tilebase::text::{Event, Reader};
use tilebase::{Board, Grid, Notation, Shape, Solver};

use crate::seeded;

/// Gives its bytes in reads of these lengths, over and over.
struct Dribble<'a>(&'a [u8], Vec<usize>);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.rotate_left(1);
        let len = self.1[0].min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn events(source: impl Read, shape: Shape, pairs: bool) -> Vec<Event> {
    Reader::new(source).with_shape(shape).with_pairs(pairs).map(Result::unwrap).collect()
}

fn any_shape() -> impl Strategy<Value = Shape> {
    select(
        &[
            "3x3", "3x3", "3x3", "2x2", "2x3", "3x2", "2x4", "4x2", "2x5", "5x2", "3x4", "4x3",
            "2x6", "6x2",
        ][..],
    )
    .prop_map(|size| size.parse().unwrap())
}

fn any_grid(shape: Shape) -> impl Strategy<Value = Grid> {
    (0..(1..=shape.cell_count() as u32).product())
        .prop_map(move |rank| Grid::from_rank(shape, rank).unwrap())
}

/// A grid, and one of the ways to write it.
fn written(shape: Shape) -> impl Strategy<Value = (Grid, String)> {
    let blanks = select(&["x", "X", "0", "_", ".", "*", "-", "×", "None", "null", "", "9"][..]);
    let gaps = select(&[" ", "  ", "", ",", ", ", ";", "\t", " | ", "\u{a0}", "，"][..]);
    (any_grid(shape), blanks, gaps, 0..7, any::<[bool; 2]>()).prop_map(
        move |(grid, blank, gap, layout, [is_padded, is_wide])| {
            let is_packed = gap.is_empty() && shape.cell_count() <= 10 && layout < 3;
            let gap = if gap.is_empty() && !is_packed { " " } else { gap };
            let blank = match blank {
                "" if layout < 2 && gap.contains([',', ';', '\t']) => "",
                "9" if shape == Shape::EIGHT_PUZZLE => "9",
                "None" | "null" if !is_packed => blank,
                "" | "9" | "None" | "null" => "0",
                _ => blank,
            };
            let width = if is_padded && !is_packed { 2 } else { 1 };
            let cells: Vec<String> = grid
                .cells()
                .map(|tile| if tile == 0 { blank.into() } else { format!("{tile:0width$}") })
                .collect();
            let rows: Vec<String> =
                cells.chunks(shape.columns()).map(|row| row.join(gap)).collect();
            let text = match layout {
                0 => rows.join(gap),
                1 => rows.join("\n"),
                2 => rows.join("/"),
                3 => format!("[[{}]]", rows.join("],[")),
                4 => format!("(({}))", rows.join("),\n (")),
                5 => format!("['{}']", cells.join("', '")),
                _ => rows.join(" # a row\r\n\r\n"),
            };
            let widen = |c: char| {
                if is_wide && c.is_ascii_graphic() {
                    char::from_u32(c as u32 + 0xFEE0).unwrap()
                } else {
                    c
                }
            };
            (grid, text.chars().map(widen).collect())
        },
    )
}

const FORMS: [&str; 8] = [
    "? ? ? ? ? ? ? ? ?\n",
    "?????????\n",
    "?,?,?,?,?,?,?,?,?\r\n",
    "???/???/???\n",
    "? ? ?\n? ? ?\n? ? ?\n",
    "???\n???\n???\n\n",
    "[[?,?,?],[?,?,?],[?,?,?]]\n",
    "[[?,?,?],\n [?,?,?],\n [?,?,?]]\n",
];

fn filled(form: &str, grid: Grid) -> String {
    grid.cells().fold(form.into(), |text: String, tile| text.replacen('?', &tile.to_string(), 1))
}

/// Text that is close to boards, which reaches far more of the grammar than random bytes do.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = select(
        &[
            "1",
            "2",
            "3",
            "4",
            "9",
            "0",
            "x",
            "10",
            "02",
            " ",
            " ",
            "\n",
            "\n",
            "\r",
            "\r\n",
            ",",
            "\t",
            "/",
            "[",
            "]",
            "\"",
            "#",
            "-",
            ".",
            "é",
            "🧩",
            "word",
            "sample",
            "board,goal",
            "{\"board\":",
            "}",
            "1 2 3\n",
            "4 5 6\n",
            "7 8 0\n",
            "23415x768\n",
            "2 3 4 1 5 x 7 6 8\n",
            "3\n",
        ][..],
    );
    let text = prop::collection::vec(pieces, 0..40).prop_map(|pieces| pieces.concat());
    prop_oneof![
        4 => text.clone().prop_map(String::into_bytes),
        1 => text.prop_map(|text| ("\u{feff}".to_owned() + &text).encode_utf16().flat_map(u16::to_be_bytes).collect()),
        1 => prop::collection::vec(any::<u8>(), 0..60),
    ]
}

proptest! {
    #![proptest_config(seeded::cases(2_000))]

    #[test]
    fn any_boards_in_any_forms_read_back(forms in any_shape().prop_flat_map(|shape| prop::collection::vec(written(shape), 1..4))) {
        let shape = forms[0].0.shape();
        for (grid, text) in &forms {
            prop_assert_eq!(Grid::parse(text, shape), Ok(*grid));
            prop_assert_eq!(grid.to_string().parse(), Ok(*grid));
        }
        let text: String = forms.iter().map(|(_, text)| format!("{text}\n")).collect();
        let boards = events(text.as_bytes(), shape, false).into_iter().filter_map(|event| match event {
            Event::Board(entry) => Some(entry.board),
            _ => None,
        });
        prop_assert_eq!(boards.collect::<Vec<_>>(), forms.iter().map(|form| form.0).collect::<Vec<_>>());
    }

    #[test]
    fn no_bytes_panic_and_splitting_changes_nothing(
        bytes in noise(),
        lengths in prop::collection::vec(1..20_usize, 1..5),
        shape in any_shape(),
        pairs: bool,
    ) {
        let whole = events(&bytes[..], shape, pairs);
        prop_assert_eq!(&events(Dribble(&bytes, lengths), shape, pairs), &whole);
        for event in whole {
            let message = match event {
                Event::Invalid(error) => error.to_string(),
                Event::Note(note) => note.to_string(),
                _ => continue,
            };
            prop_assert!(message.starts_with("line ") && !message.contains(char::is_control), "{}", message);
        }
        for notation in [Notation::Letters, Notation::Tiles, Notation::Speed] {
            let report = Solver::default().check(Board::BLANK_FIRST, &String::from_utf8_lossy(&bytes), notation, |_| {});
            prop_assert!(!report.verdict.passes());
        }
    }

    #[test]
    fn one_mistake_never_shifts_the_later_boards_in_silence(
        grids in prop::collection::vec(any_grid(Shape::EIGHT_PUZZLE), 3..6),
        form in select(&FORMS[..]),
        at: prop::sample::Index,
        mistake in select(&["", "1", "9", "0", "x", "q", "oops", " ", "\n", ",", "[", "]", "/", "#"][..]),
        replaces: bool,
    ) {
        let mut texts: Vec<String> = grids.iter().map(|&grid| filled(form, grid)).collect();
        let at = at.index(texts[1].len());
        // A `#` just before a board is how it is left out on purpose.
        let is_left_out = mistake == "#" && (!texts[1][..at].contains(char::is_numeric) || (replaces && at + 1 == texts[1].len()));
        texts[1].replace_range(at..at + usize::from(replaces), mistake);
        let found = events(texts.concat().as_bytes(), Shape::EIGHT_PUZZLE, false);
        let boards: Vec<Grid> = found.iter().filter_map(|event| match event {
            Event::Board(entry) => Some(entry.board),
            _ => None,
        }).collect();
        if boards.len() == found.len() && !is_left_out {
            prop_assert_eq!(&boards[2..], &grids[2..]);
        }
    }

    #[test]
    fn the_short_cut_for_a_repeated_form_agrees_with_the_grammar(
        grids in prop::collection::vec(any_grid(Shape::EIGHT_PUZZLE), 12),
        form in select(&FORMS[..]),
        at: prop::sample::Index,
        mistake in select(&["1", "9", "0", "x", " ", "\n", ",", "["][..]),
    ) {
        let mut text: String = grids.iter().map(|&grid| filled(form, grid)).collect();
        let at = at.index(text.len());
        text.replace_range(at..=at, mistake);
        let (mut reader, mut boards, mut found) = (Reader::new(text.as_bytes()), [Board::STANDARD; 4], Vec::new());
        let brief = |event: Event| match event {
            Event::Board(entry) => Ok(entry.board),
            other => Err(other),
        };
        while let Some(event) = reader.next() {
            found.push(brief(event.unwrap()));
            let len = reader.read_plain_boards(&mut boards);
            found.extend(boards[..len].iter().map(|&board| Ok(board.into())));
        }
        let one_by_one = events(text.as_bytes(), Shape::EIGHT_PUZZLE, false);
        prop_assert_eq!(found, one_by_one.into_iter().map(brief).collect::<Vec<_>>());
    }

    #[test]
    fn the_plain_short_cut_agrees_with_the_grammar(
        grid in any_grid(Shape::EIGHT_PUZZLE),
        gap in select(&["", " ", "  ", ",", "\t"][..]),
        edits in prop::collection::vec((0..30_usize, select(&b"0189xX ,\t/\r!\xb1"[..]), any::<bool>()), 0..3),
    ) {
        let mut line = grid.to_string().chars().map(String::from).collect::<Vec<_>>().join(gap).into_bytes();
        for (at, byte, inserts) in edits {
            let at = at % line.len();
            line.splice(at..at + usize::from(!inserts), [byte]);
        }
        // Only the grammar reads a line with a comment.
        let outcomes = [&b"\n"[..], b"#\n"].map(|ending| {
            let events = events(&[b"sample\n", line.trim_ascii_end(), ending].concat()[..], Shape::EIGHT_PUZZLE, false);
            events.into_iter().map(|event| Some(event).filter(|event| matches!(event, Event::Board(_)))).collect::<Vec<_>>()
        });
        prop_assert_eq!(&outcomes[0], &outcomes[1]);
    }
}
