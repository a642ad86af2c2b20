//! Nothing that is skipped could have changed an answer, in ordinary files with one thing added or wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilebase::records::Options;
use tilebase::{Board, Puzzle};

use super::laws::{Dribble, is_refusal, results, without_header};
use super::read;
use crate::seeded;

/// The text before the records, a record, and the text after them. Each `?` is a cell of the board,
/// `!` a cell of its goal, `@` its number and `%` the count. A remark or a field may go at `$`.
type Form = [&'static str; 3];

const FORMS: [Form; 26] = [
    ["", "? ? ? ? ? ? ? ? ?$\n", ""],
    ["%\n", "?????????$\n", ""],
    ["%\n\n", "? ? ?$\n? ? ?\n? ? ?\n\n", ""],
    ["", "???\n???\n???$\n", ""],
    ["", "?,?,?\n?,?,?$\n?,?,?\n\n", ""],
    ["# Solvable\n", "3\n? ? ? # top\n? ? ?\n? ? ?$\n", "0\n"],
    ["", "3 3\n? ? ?\n? ? ?\n? ? ?$\n", "END OF FILE\n"],
    ["", "? ? ?/? ? ?/? ? ?$\n", ""],
    ["", "@ ? ? ? ? ? ? ? ? ?$\n", ""],
    ["", "@) ?????????$\n", ""],
    ["", "@. ? ? ? ? ? ? ? ? ?$\n", ""],
    ["", "@ [?,?,?,?,?,?,?,?,?]$\n", ""],
    ["Homework\n", "Case @: ???/???/???$\n", ""],
    ["", "Round @\n? ? ?\n? ? ?\n? ? ?$\n", ""],
    ["", "easy = [[?, ?, ?],\n [?, ?, ?],$\n [?, ?, ?]]\n", ""],
    ["", "Start: ?????????$\nGoal: !!!!!!!!!\n", ""],
    ["", "Initial state:\n? ? ?\n? ? ?\n? ? ?$\nTarget state:\n! ! !\n! ! !\n! ! !\n\n", ""],
    ["", "from ????????? to !!!!!!!!!$\n", ""],
    ["id,board,note\n", "@,?????????,easy$\n", ""],
    ["student;comment;board\n", "Ann;hard one$;?????????\n", ""],
    ["board,note,goal\n", "?????????,\"easy, really$\",!!!!!!!!!\n", ""],
    ["c1,c2,c3,c4,c5,c6,c7,c8,c9\n", "?,?,?,?,?,?,?,?,?\n", ""],
    ["id,c1,c2,c3,c4,c5,c6,c7,c8,c9,cost\n", "@,?,?,?,?,?,?,?,?,?,0$\n", ""],
    ["", "{\"id\":@,\"board\":\"?????????\",\"meta\":{\"tags\":[\"easy\\n$\"]}}\n", ""],
    ["", "{\"start\":\"?????????\",\"goal\":\"!!!!!!!!!\",\"note\":\"$\"}\n", ""],
    ["[\n", " {\"board\": [?,?,?,?,?,?,?,?,?], \"v\": -0.5e-3, \"note\": \"$\"},\n", "]\n"],
];

fn any_board() -> impl Strategy<Value = Board> {
    (0..Board::ARRANGEMENTS).prop_map(|rank| Board::from_rank(rank).unwrap())
}

fn filled(text: &str, mark: &str, board: Board) -> String {
    board.cells().iter().fold(text.into(), |text, tile| text.replacen(mark, &tile.to_string(), 1))
}

/// A file of the boards, each with the spiral as its goal if the form has goals.
fn file([start, record, end]: Form, boards: &[Board]) -> String {
    let records = (1..).zip(boards).map(|(number, &board): (u32, _)| {
        filled(&filled(record, "?", board), "!", Board::SPIRAL).replace('@', &number.to_string())
    });
    [start.replace('%', &boards.len().to_string()), records.collect(), end.into()].concat()
}

fn clean_results(form: Form, boards: &[Board]) -> Vec<String> {
    let goal = if form[1].contains('!') { " to 1238x4765" } else { "" };
    boards.iter().map(|board| format!("{board}{goal}")).collect()
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    LostCell,
    DoubledCell,
    MistypedCell(char),
    MistypedWord,
    LostLine,
    EmptyLine,
    StrayQuote,
}

fn any_slip() -> impl Strategy<Value = Slip> {
    use Slip::*;
    prop_oneof![
        6 => select(&[LostCell, DoubledCell, MistypedWord, LostLine, EmptyLine, StrayQuote][..]),
        2 => select(&['0', '4', '9', 'q', 'l'][..]).prop_map(MistypedCell),
    ]
}

/// `None` if the text has no place for the slip.
fn with_slip(text: &str, slip: Slip, place: Index) -> Option<String> {
    let bytes = text.as_bytes();
    let is_line_start = |at: usize| at == 0 || bytes[at - 1] == b'\n';
    let fits = |&at: &usize| match slip {
        Slip::LostCell | Slip::DoubledCell | Slip::MistypedCell(_) => bytes[at].is_ascii_digit(),
        Slip::MistypedWord => bytes[at..].iter().take(2).all(u8::is_ascii_alphabetic),
        Slip::LostLine | Slip::EmptyLine => is_line_start(at),
        Slip::StrayQuote => is_line_start(at) || matches!(bytes[at - 1], b',' | b';'),
    };
    let places: Vec<usize> = (0..text.len()).filter(fits).collect();
    let (before, after) = text.split_at(*places.get(place.index(places.len().max(1)))?);
    let gap = if after[1..].starts_with([' ', ',']) { &after[1..2] } else { "" };
    Some(match slip {
        Slip::LostCell => [before, &after[1 + gap.len()..]].concat(),
        Slip::DoubledCell => [before, &after[..1], gap, after].concat(),
        Slip::MistypedCell(c) => format!("{before}{c}{}", &after[1..]),
        Slip::MistypedWord => [before, &after[1..2], &after[..1], &after[2..]].concat(),
        Slip::LostLine => [before, after.split_once('\n')?.1].concat(),
        Slip::EmptyLine => [before, "\n", after].concat(),
        Slip::StrayQuote => [before, "\"", after].concat(),
    })
}

/// One board, of nine cells or six.
const BOARDS: [&str; 12] = [
    "? ? ? ? ? ? ? ? ?",
    "?????????",
    "? ? ?\n? ? ?\n? ? ?",
    " ?  ?  ?\n ?  ?  ?\n ?  ?  ?",
    "?,?,?\n?,?,?\n?,?,?",
    "???\n???\n???",
    "???\n\n???\n\n???",
    "Case 1: ? ? ?/? ? ?/? ? ?",
    "Case 1: ? ? ?/? ? ?",
    "Case 1: ???/???",
    "Ann Lee ?????????",
    "1) ?????????",
];

fn any_json() -> impl Strategy<Value = String> {
    let number = select(&["0.5", "-1", "1e5", "-0.25E-10", "12", "0.", "-", "1e", "NaN"][..]);
    let string = select(
        &[r#""a\"b""#, r#""\ud83d\ude00""#, r#""\ud83d""#, "\"é\"", "true", "null", "[{}]"][..],
    );
    let record = (any_board(), prop_oneof![3 => number, 1 => string]).prop_map(|(board, value)| {
        format!("{{\"v\": {value},~\"board\": \"{board}\",~\"w\": [{value}]}}")
    });
    let layouts = [["", "\n", "\n", ""], ["[", ",", "]", ""], ["[\r\n", ",\r\n", "]", "\r\n"]];
    (prop::collection::vec(record, 1..5), select(layouts.to_vec())).prop_map(
        |(records, [start, gap, end, inner])| {
            [start, &records.join(gap), end].concat().replace('~', inner)
        },
    )
}

proptest! {
    #![proptest_config(seeded::cases(4_000))]

    #[test]
    fn a_board_reads_the_same_first_as_later(
        (board, form) in (any_board(), select(&BOARDS[..])),
        blank in select(&["0", "x", " ", ""][..]),
        slip in prop::option::of((select(&[Slip::LostCell, Slip::DoubledCell, Slip::MistypedCell('4')][..]), any::<Index>())),
    ) {
        let mut text = filled(form, "?", board);
        if form.matches('?').count() == 6 {
            text = form.replace('?', "_");
            let cells = board.cells().into_iter().filter(|&tile| tile < 6);
            text = cells.fold(text, |text, tile| text.replacen('_', &tile.to_string(), 1));
        }
        // A board has one slip at most, and a blank is left out only where that shows its place.
        let shows_gap = form.contains(if blank == " " { "? ?\n" } else { "?,?" });
        let text = match slip {
            Some((slip, place)) => with_slip(&text, slip, place).unwrap(),
            None if blank == "x" || shows_gap => text.replace('0', blank),
            None => text,
        };
        // What follows a bad board may be in doubt too, but no answer may be.
        let answers = |text: String| {
            let found = results(&text, &without_header());
            let is_clean = !found.iter().any(|event| is_refusal(event));
            let boards = found.into_iter().filter(|event| !is_refusal(event) && event != "23415x768");
            (is_clean, boards.collect::<Vec<_>>())
        };
        prop_assert_eq!(answers(format!("{text}\nsample\n")), answers(format!("sample\n{text}\n")), "{}", text);
    }

    #[test]
    fn a_labelled_goal_anywhere_is_used_or_refused(
        boards in prop::collection::vec(any_board(), 1..4),
        // A board's own goal settles any other.
        form in select(FORMS.into_iter().filter(|form| !form[1].contains('!')).collect::<Vec<_>>()),
        label in select(&["Goal: ", "goal=", "TARGET ", "goal_state: ", "Target puzzle: ", "final: ", "to "][..]),
        goal in select(&["blank-first", "Blank first", "012345678", "0 1 2/3 4 5/6 7 8"][..]),
        before in select(&[" ", " # ", " (", "\n", "\n# "][..]),
        place: Index,
    ) {
        let mut text = file(form, &boards);
        let places = text.match_indices(['$', '\n']).map(|(at, _)| at).chain([0]).collect::<Vec<_>>();
        let at = *place.get(&places);
        let end = if at == 0 { "\n" } else { "" };
        text.insert_str(at, &[before, label, goal, end].concat());
        let text = text.replace('$', "");
        let found = results(&text, &Options::default());
        let is_heeded = |event: &String| is_refusal(event) || event.ends_with(" to x12345678");
        prop_assert!(found.iter().any(is_heeded), "{} gave {:?}", text, found);
    }

    #[test]
    fn one_slip_changes_no_answer_in_silence(
        (boards, form) in (prop::collection::vec(any_board(), 3..6), select(&FORMS[..])),
        (slip, place) in (any_slip(), any::<Index>()),
    ) {
        let (clean, wanted) = (file(form, &boards).replace('$', ""), clean_results(form, &boards));
        prop_assert_eq!(&results(&clean, &without_header()), &wanted, "{}", clean);

        let Some(text) = with_slip(&clean, slip, place) else { return Ok(()) };
        let events = read(text.as_bytes(), &without_header());
        let found = results(&text, &without_header());
        // No clean file has a remark.
        let is_told = events.iter().any(|event| is_refusal(event) || event.ends_with("as a remark"));
        // The file of the other boards is valid too, and so are columns `c0` to `c8` in any order.
        let lacks_one_board = (0..wanted.len()).any(|at| found == [&wanted[..at], &wanted[at + 1..]].concat());
        let lacks_one_line = matches!(slip, Slip::LostLine) && form[1].lines().count() == 1 && lacks_one_board;
        prop_assert!(found == wanted || is_told || lacks_one_line || text.contains("c0"), "{} gave {:?}", text, events);
    }

    #[test]
    fn no_split_changes_json(text in any_json(), lengths in prop::collection::vec(1..30_usize, 1..5)) {
        let whole = read(text.as_bytes(), &Options::default());
        prop_assert_eq!(&read(Dribble::new(text.as_bytes(), lengths), &Options::default()), &whole, "{}", text);
        let is_json = serde_json::Deserializer::from_str(&text).into_iter::<Box<serde_json::value::RawValue>>().all(|value| value.is_ok());
        prop_assert_eq!(whole.iter().any(|event| is_refusal(event)), !is_json, "{}", text);
    }

    #[test]
    fn nine_cells_read_however_their_lines_are_broken(rank in 0..Board::ARRANGEMENTS, breaks: [bool; 9]) {
        let board = Board::from_rank(rank).unwrap();
        let cells = board.cells().into_iter().zip(breaks);
        let text: String = cells.map(|(tile, breaks)| format!("{tile}{}", if breaks { "\n" } else { " " })).collect();
        prop_assert_eq!(read(text.as_bytes(), &Options::default()), [board.to_string()], "{}", text);
        prop_assert_eq!(text.parse(), Ok(Puzzle::from(board)));
    }
}
