//! The three laws of `docs/input.md`, for any board and any bytes.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilebase::records::Options;
use tilebase::{Board, Grid, NamedGoal, Notation, Puzzle, Shape, Size, Solver};

use super::read;
use crate::seeded;

/// Gives its bytes in reads of these lengths, over and over.
pub struct Dribble<'a> {
    bytes: &'a [u8],
    lengths: Vec<usize>,
}

impl<'a> Dribble<'a> {
    pub fn new(bytes: &'a [u8], lengths: Vec<usize>) -> Dribble<'a> {
        Dribble { bytes, lengths }
    }
}

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lengths.rotate_left(1);
        let len = self.lengths[0].min(buffer.len());
        self.bytes.read(&mut buffer[..len])
    }
}

/// The events but for notes.
pub fn results(text: &str, options: &Options) -> Vec<String> {
    let mut events = read(text.as_bytes(), options);
    events.retain(|event| !event.starts_with("note"));
    events
}

/// A first line that counts up is a board.
pub fn without_header() -> Options {
    let mut options = Options::default();
    options.is_skip_explicit = true;
    options
}

pub fn is_refusal(event: &str) -> bool {
    event.starts_with("invalid") || event.starts_with("stop")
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

/// Squares of one side. Some have a top row that would be a small board by itself.
fn squares(side: usize, count: usize) -> impl Strategy<Value = Vec<Puzzle>> {
    let tiles = Just((0..(side * side) as u16).collect::<Vec<_>>()).prop_shuffle();
    let square = (tiles, prop::bool::weighted(0.2)).prop_map(move |(mut tiles, starts_low)| {
        if starts_low && side > 3 {
            tiles.sort_by_key(|&tile| usize::from(tile) >= side);
        }
        Puzzle::new(Size::new(side, side).unwrap(), &tiles).unwrap()
    });
    prop::collection::vec(square, count)
}

/// What stands before a board, between its cells, between its rows, and after it.
const LAYOUTS: [[&str; 4]; 9] = [
    ["", " ", " ", "\n"],
    ["", ", ", ", ", "\r\n"],
    ["", " ", "/", "\n"],
    ["", " ", "\n", "\n"],
    ["", " ", "\n", "\n\n"],
    ["[", ",", ",", "]\n"],
    ["[[", ",", "],[", "]]\n"],
    ["[[", ", ", "],\n [", "]]\n"],
    ["Board: ", " ", " ", "\n"],
];

fn laid_out(board: &Puzzle, [before, gap, row_gap, after]: [&str; 4]) -> String {
    let cells: Vec<String> = board.cells().map(|tile| tile.to_string()).collect();
    let rows: Vec<String> = cells.chunks(board.size().columns()).map(|row| row.join(gap)).collect();
    [before, &rows.join(row_gap), after].concat()
}

/// A board at `$B`, and its goal at `$G`.
const PAIRS: [&str; 12] = [
    "Start: $B Goal: $G",
    "Start:\n$B\nGoal:\n$G",
    "Goal: $G\n$B",
    "$B\nThe goal state is $G",
    "$B (goal: $G)",
    "$B to $G",
    "from $B to $G",
    "solve(target=$G, start=$B)",
    "{'board': '$B', 'goal': '$G'}",
    "{\"board\": \"$B\", \"target\": \"$G\"}",
    "board;final\n$B;$G",
    "board;wanted\n$B;$G",
];

/// What a finger may put in a character's place, or before it.
const SLIPS: [&str; 14] = ["", "1", "9", "0", "x", "q", "oops", " ", "\n", ",", "[", "]", "/", "#"];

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
    fn any_boards_in_any_forms_read_back(
        forms in any_shape().prop_flat_map(|shape| prop::collection::vec(written(shape), 1..4)),
    ) {
        let shape = forms[0].0.shape();
        for (grid, text) in &forms {
            prop_assert_eq!(Grid::parse(text, shape), Ok(*grid), "{}", text);
            prop_assert_eq!(grid.to_string().parse(), Ok(*grid));
        }
        let mut options = Options::default();
        (options.size, options.is_size_explicit, options.is_skip_explicit) = (shape.into(), true, true);
        // A file is double-spaced throughout, or not at all.
        let is_spaced = |text: &str| text.contains("\r\n\r\n");
        let forms: Vec<_> = forms.iter().filter(|(_, text)| is_spaced(text) == is_spaced(&forms[0].1)).collect();
        let text: String = forms.iter().map(|(_, text)| format!("{text}\n")).collect();
        let wanted: Vec<_> = forms.iter().map(|(grid, _)| grid.to_string()).collect();
        prop_assert_eq!(results(&text, &options), wanted, "{}", text);
    }

    #[test]
    fn no_bytes_panic_and_no_split_changes_them(
        bytes in noise(),
        lengths in prop::collection::vec(1..20_usize, 1..5),
        shape in any_shape(),
        pairs: bool,
    ) {
        let mut options = Options::default();
        (options.size, options.pairs) = (shape.into(), pairs);
        let whole = read(&bytes[..], &options);
        prop_assert_eq!(&read(Dribble::new(&bytes, lengths), &options), &whole);
        for message in whole.iter().filter_map(|event| Some(event.split_once(": ")?.1)) {
            prop_assert!(message.starts_with("line ") && !message.contains(char::is_control), "{}", message);
        }
        for notation in [Notation::Letters, Notation::Tiles, Notation::Speed] {
            let answer = String::from_utf8_lossy(&bytes);
            let report = Solver::default().check(Board::BLANK_FIRST, &answer, notation, |_| {});
            prop_assert!(!report.verdict.passes());
        }
    }

    #[test]
    fn no_split_changes_a_file_of_any_size(
        boards in (3..=17_usize).prop_flat_map(|side| squares(side, 3)),
        layout in select(&LAYOUTS[..]),
        lengths in prop::collection::vec(1..200_usize, 1..5),
    ) {
        let text: String = boards.iter().map(|board| laid_out(board, layout)).collect();
        let wanted: Vec<_> = boards.iter().map(Puzzle::to_string).collect();
        let found = read(Dribble::new(text.as_bytes(), lengths), &without_header());
        prop_assert_eq!(found, wanted, "{}", text);
    }

    #[test]
    fn one_wrong_cell_is_one_invalid_and_shifts_nothing(
        boards in (3..=6_usize).prop_flat_map(|side| squares(side, 3)),
        layout in select(&LAYOUTS[..]),
        (which, cell) in (0..3_usize, any::<Index>()),
        slip in select(&["", "2 2", "77", "4q", "oops"][..]),
    ) {
        let mut texts: Vec<_> = boards.iter().map(|board| laid_out(board, layout)).collect();
        let text = &texts[which];
        let is_digit = |c: char| c.is_ascii_digit();
        let starts = text.match_indices(is_digit).map(|(at, _)| at);
        let starts: Vec<_> = starts.filter(|&at| !text[..at].ends_with(is_digit)).collect();
        let start = *cell.get(&starts);
        let end = start + text[start..].find(|c| !is_digit(c)).unwrap();
        // A blank may be written as a gap, and two numbers at the very top are a size.
        prop_assume!(&text[start..end] != "0" && (which > 0 || !slip.is_empty()));
        texts[which].replace_range(start..end, slip);

        let mut found = results(&texts.concat(), &without_header());
        let mut wanted: Vec<_> = boards.iter().map(Puzzle::to_string).collect();
        wanted[which] = "invalid".into();
        found.iter_mut().for_each(|event| event.truncate(event.find(':').unwrap_or(event.len())));
        prop_assert_eq!(found, wanted, "{}", texts.concat());
    }

    #[test]
    fn no_slip_changes_a_board_in_silence(
        boards in (3..=4_usize).prop_flat_map(|side| squares(side, 4)),
        layout in select(&LAYOUTS[..]),
        (at, slip, replaces) in (any::<Index>(), select(&SLIPS[..]), any::<bool>()),
    ) {
        let mut texts: Vec<_> = boards.iter().map(|board| laid_out(board, layout)).collect();
        let at = at.index(texts[1].len());
        // A `#` just before a board is how it is left out on purpose.
        let is_before_board = !texts[1][..at].contains(char::is_numeric) || at + 2 >= texts[1].len();
        prop_assume!(slip != "#" || !is_before_board);
        texts[1].replace_range(at..at + usize::from(replaces), slip);
        let found = results(&texts.concat(), &without_header());
        let wanted: Vec<_> = boards.iter().map(Puzzle::to_string).collect();
        // A slash in the very middle is how two rows are written.
        let cells = |boards: &[String]| boards.join("\n").replace('/', " ");
        prop_assert!(cells(&found) == cells(&wanted) || found.iter().any(|event| is_refusal(event)), "{}", texts.concat());
    }

    #[test]
    fn a_goal_is_used_or_refused(
        boards in (3..=4_usize).prop_flat_map(|side| squares(side, 2)),
        form in select(&PAIRS[..]),
        name in prop::option::of(select(&["spiral", "blank-first", "Blank first", "BLANK_FIRST"][..])),
        slip in prop::option::of((any::<Index>(), select(&SLIPS[..]), any::<bool>())),
    ) {
        let named = |name| Puzzle::goal(boards[0].size(), NamedGoal::from_name(name).unwrap());
        let goal = name.map_or(boards[1].clone(), named);
        let mut written = name.map_or(goal.to_string(), String::from);
        if let Some((at, slip, replaces)) = slip {
            let at = at.index(written.len());
            written.replace_range(at..at + usize::from(replaces), slip);
        }
        let text = form.replace("$B", &boards[0].to_string()).replace("$G", &written);
        let found = results(&text, &Options::default());

        let is_used = found == [format!("{} to {goal}", boards[0])];
        // A field with no role is refused when it reads as a goal. With a slip, nothing says that it is one.
        match (form.contains("wanted"), slip) {
            (true, Some(_)) => {}
            (true, None) => prop_assert!(found.iter().all(|event| is_refusal(event)), "{}", text),
            (false, None) => prop_assert!(is_used, "{} gave {:?}", text, found),
            (false, Some(_)) => prop_assert!(is_used || found.iter().any(|event| is_refusal(event)), "{} gave {:?}", text, found),
        }
    }
}
