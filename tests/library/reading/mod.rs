//! Reading boards.

mod cases;
mod forms;
mod laws;
mod short_cuts;
mod skipping;
mod streams;

use std::io::{self, Read};

use tilebase::records::{Event, Options, Reader, Record};
use tilebase::text::{Cure, ParseError};

const SAMPLE: &str = "23415x768";

/// Each event of the reader, as one line.
fn read(source: impl Read, options: &Options) -> Vec<String> {
    Reader::new(source, options.clone()).map(describe).collect()
}

fn describe(event: io::Result<Event>) -> String {
    match event {
        Ok(Event::Record(Record { board, goal, answer, .. })) => {
            let goal = goal.map_or(String::new(), |goal| format!(" to {goal}"));
            let answer = answer.map_or(String::new(), |answer| format!(", answer {answer:?}"));
            format!("{board}{goal}{answer}")
        }
        Ok(Event::Invalid(error, _)) => format!("invalid: {error}{}", advice(error.cure())),
        Ok(Event::Note(note)) => format!("note: {note}{}", advice(note.cure())),
        Ok(other) => unreachable!("{other:?}"),
        Err(error) => {
            let cause = error.get_ref().and_then(|cause| cause.downcast_ref::<ParseError>());
            format!("stop: {error}{}", advice(cause.and_then(ParseError::cure)))
        }
    }
}

fn advice(cure: Option<Cure>) -> String {
    match cure {
        Some(Cure::Size(size)) => format!(" [cure: Size({size})]"),
        Some(cure) => format!(" [cure: {cure:?}]"),
        None => String::new(),
    }
}
