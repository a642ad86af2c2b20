//! The readers of boards and moves never panic, and agree however they are given their text.

#![no_main]

use std::io::Read;

use tilebase::records::{Event, Options, Reader};
use tilebase::text::NoteKind;
use tilebase::{Board, Notation, Puzzle, Size, Solver};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[sides, flags, split, ref bytes @ ..] = data else { return };
    let is_set = |bit: u8| flags >> bit & 1 == 1;
    let mut options = Options::default();
    options.size =
        Size::new(usize::from(sides & 7), usize::from(sides >> 3 & 7)).unwrap_or_default();
    let plain = options.clone();
    (options.pairs, options.is_size_explicit) = (is_set(0), is_set(1));
    (options.fields, options.answers) = (is_set(2), is_set(3));
    options.blank = is_set(4).then_some('#');
    options.board_field =
        [None, None, "2..10".parse().ok(), "pos".parse().ok()][usize::from(flags >> 6)].clone();
    let read = |source: &mut dyn Read, options: &Options| -> Vec<Result<Event, String>> {
        Reader::new(source, options.clone())
            .map(|event| event.map_err(|error| error.to_string()))
            .collect()
    };

    let (start, end) = bytes.split_at(bytes.len().min(split.into()));
    let events = read(&mut &*bytes, &options);
    let in_parts = read(&mut start.chain(end), &options);
    // A whole board that arrives alone is not held back, though it may be a large one's top row.
    let last_line = start.trim_ascii_end().split(|byte| b"\r\n".contains(byte)).next_back();
    let cells = last_line.unwrap_or_default().iter().filter(|byte| byte.is_ascii_digit()).count();
    let has_high_tiles =
        end.windows(2).filter(|pair| pair.iter().all(u8::is_ascii_digit)).count() > 5;
    assert!(events == in_parts || (cells > 7 && has_high_tiles), "{events:?}\n{in_parts:?}");
    for event in events.into_iter().flatten() {
        match event {
            Event::Record(record) => assert_eq!(record.board.to_string().parse(), Ok(record.board)),
            Event::Invalid(error, _) => assert!(!error.to_string().contains(char::is_control)),
            Event::Note(note) => assert!(!note.to_string().contains(char::is_control)),
            _ => {}
        }
    }

    let Ok(text) = str::from_utf8(bytes) else { return };
    // `parse` knows records only roughly, and takes any header for a title.
    if let Ok(board) = Puzzle::parse(text, plain.size)
        && !text.contains(['{', ',', ';', '\t'])
    {
        let events = read(&mut &*bytes, &plain);
        let mut found = events.iter().flatten().filter(|event| match event {
            Event::Note(note) => note.kind() == NoteKind::WrongCount,
            _ => true,
        });
        assert!(
            matches!((found.next(), found.next()), (Some(Event::Record(record)), None) if record.board == board)
        );
    }
    let notation = [Notation::Letters, Notation::Tiles, Notation::Speed][usize::from(split % 3)];
    let report = Solver::default().check(Board::named("sample").unwrap(), text, notation, |_| {});
    assert!(!report.verdict.passes() || report.length >= Some(19));
});
