//! The readers of boards and moves never panic, and agree however they are given their text.

#![no_main]

use std::io::Read;

use tilebase::text::{Event, Reader};
use tilebase::{Board, Grid, Notation, Shape, Solver};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[options, split, ref bytes @ ..] = data else { return };
    let shape =
        Shape::new(usize::from(options & 7), usize::from(options >> 3 & 7)).unwrap_or_default();
    let read = |source: &mut dyn Read, pairs: bool| -> Vec<Event> {
        Reader::new(source).with_shape(shape).with_pairs(pairs).map(Result::unwrap).collect()
    };
    let (start, end) = bytes.split_at(bytes.len().min(split.into()));
    let events = read(&mut &*bytes, options > 127);
    assert_eq!(events, read(&mut start.chain(end), options > 127));
    for event in events {
        match event {
            Event::Board(entry) => assert_eq!(entry.board.to_string().parse(), Ok(entry.board)),
            Event::Invalid(error) => assert!(!error.to_string().contains(char::is_control)),
            Event::Note(note) => assert!(!note.to_string().contains(char::is_control)),
            _ => {}
        }
    }

    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(grid) = Grid::parse(text, shape)
        // Only a goal's name by itself may be in any case.
        && !["standard", "blank-first", "spiral", "snail"].iter().any(|name| text.to_lowercase().contains(name))
    {
        let events = read(&mut &*bytes, false);
        let mut found = events.iter().filter(|event| !matches!(event, Event::Note(_)));
        assert!(
            matches!((found.next(), found.next()), (Some(Event::Board(entry)), None) if entry.board == grid)
        );
    }
    let notation = [Notation::Letters, Notation::Tiles, Notation::Speed][usize::from(split % 3)];
    let report = Solver::default().check(Board::named("sample").unwrap(), text, notation, |_| {});
    assert!(!report.verdict.passes() || report.length >= Some(19));
});
