//! The readers of boards and moves never panic, and agree however they are given their text. With
//! debug assertions, text that is dropped without the check is a panic too.

#![no_main]

use std::io::Read;

use tilebase::records::{Event, Options, Reader};
use tilebase::text::ParseErrorKind;
use tilebase::{Board, Notation, Puzzle, Size, Solver};

/// A board and any unusual goal, or an error's message.
fn brief(event: &Event) -> Option<String> {
    match event {
        Event::Record(record) => {
            let goal = record.goal.as_ref().filter(|goal| **goal != Board::STANDARD.into());
            Some(format!("{} {goal:?}", record.board))
        }
        Event::Invalid(error, _) => Some(error.to_string()),
        _ => None,
    }
}

/// What is read if the short cuts take all that they can.
fn in_bulk(bytes: &[u8], options: &Options) -> Vec<String> {
    let mut reader = Reader::new(bytes, options.clone());
    let mut found = Vec::new();
    while let Some(Ok(event)) = reader.next() {
        found.extend(brief(&event));
        let mut boards = [Board::STANDARD; 3];
        let len = reader.read_boards(&mut boards, Board::STANDARD);
        found.extend(boards[..len].iter().map(|board| format!("{board} None")));
    }
    found
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[sides, flags, split, ref bytes @ ..] = data else { return };
    let is_set = |bit: u8| flags >> bit & 1 == 1;
    let mut options = Options::default();
    options.size =
        Size::new(usize::from(sides & 7), usize::from(sides >> 3 & 7)).unwrap_or_default();
    let plain = options.clone();
    options.pairs = is_set(0);
    options.is_size_explicit = is_set(1);
    options.fields = is_set(2);
    options.answers = is_set(3);
    options.blank = is_set(4).then_some('#');
    options.is_goal_overridden = is_set(5);
    options.target = (sides >> 6 == 3).then(|| "A B B/C 1 _".parse().unwrap());
    options.board_field = [None, "1".parse().ok(), "2..10".parse().ok(), "pos".parse().ok()]
        [usize::from(flags >> 6)]
    .clone();
    let read = |source: &mut dyn Read, options: &Options| -> Vec<Result<Event, String>> {
        Reader::new(source, options.clone())
            .map(|event| event.map_err(|error| error.to_string()))
            .collect()
    };

    let (start, end) = bytes.split_at(bytes.len().min(split.into()));
    let events = read(&mut &*bytes, &options);
    assert_eq!(read(&mut start.chain(end), &options), events);
    assert_eq!(
        in_bulk(bytes, &options),
        events.iter().flatten().filter_map(brief).collect::<Vec<_>>()
    );
    for event in events.into_iter().flatten() {
        match event {
            Event::Record(_) if options.target.is_some() => {}
            Event::Record(record) => assert_eq!(record.board.to_string().parse(), Ok(record.board)),
            Event::Invalid(error, _) => assert!(!error.to_string().contains(char::is_control)),
            Event::Note(note) => assert!(!note.to_string().contains(char::is_control)),
            _ => {}
        }
    }

    let Ok(text) = str::from_utf8(bytes) else { return };
    // `parse` knows no records, and takes any header for a title.
    if let Ok(board) = Puzzle::parse(text, plain.size)
        && !text.contains(['{', ',', ';', '\t', '|'])
    {
        let mut events = read(&mut &*bytes, &plain);
        events.retain(|event| !matches!(event, Ok(Event::Note(_))));
        // A goal that stands alone parses, though a file of boards must use it.
        assert!(match &events[..] {
            [Ok(Event::Record(record))] => record.board == board,
            [Ok(Event::Invalid(error, _))] => error.kind() == ParseErrorKind::Missing,
            _ => false,
        });
    }
    let notation = [Notation::Letters, Notation::Tiles, Notation::Speed][usize::from(split % 3)];
    let report = Solver::default().check(Board::named("sample").unwrap(), text, notation, |_| {});
    assert!(!report.verdict.passes() || report.length >= Some(19));
});
