//! The exports that only the full entry has.

use tilebase::records::{Event, Options, Reader};
use tilebase::{Engine, rows};

use crate::entry::{self, json};
use crate::host::{Text, Thrown, refuse, reply, send};
use crate::{answers_for, notation_of, problem};

// SAFETY, for each `no_mangle` below: as in `lib.rs`.

/// The one board in some text, its own goal or `null`, and the reader's notes.
#[unsafe(no_mangle)]
pub extern "C" fn read_record(text: Text, size: Text) {
    reply(|| send(&record(text.read(), size.read())?));
}

/// The least and the most that the distance can be, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn bounds(board: Text, size: Text, goal: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        match answers.engine.bounds(&board, &answers.goal)?.map(|bounds| bounds.into_inner()) {
            Some((least, most)) => send(&format_args!(r#"{{"atLeast":{least},"atMost":{most}}}"#)),
            None => send(&"null"),
        }
    });
}

/// The library's list of stages, or `null`.
#[unsafe(no_mangle)]
pub extern "C" fn stages(board: Text, size: Text, goal: Text, notation: Text) {
    reply(|| {
        let (board, answers) = problem(board, size, goal)?;
        let notation = notation_of(notation)?;
        let stages = answers.engine.stages(&board, &answers.goal)?;
        send(&json(&stages.map(|stages| rows::stages(&board, &stages, notation))))
    });
}

/// The library's object for moves that have had their detours cut.
#[unsafe(no_mangle)]
pub extern "C" fn shorten(board: Text, size: Text, goal: Text, moves: Text, notation: Text) {
    reply(|| {
        let (board, _) = problem(board, size, goal)?;
        let notation = notation_of(notation)?;
        let given = entry::read_moves(&board, moves.read(), notation)?;
        // It always ends, so this engine has no clock.
        let shortened = Engine::new().metric(entry::metric()).shorten(&board, &given)?;
        send(&json(&rows::shortened(&board, &given, &shortened, notation, entry::metric())))
    });
}

/// The goal after so many random moves.
#[unsafe(no_mangle)]
pub extern "C" fn walk(goal: Text, size: Text, moves: u32, seed: u64) {
    reply(|| {
        let answers = answers_for(goal, size)?;
        send(&json(&answers.engine.walk(&answers.goal, moves, seed).to_string()))
    });
}

/// The only board in some text, its own goal and the notes, as a JSON array.
fn record(text: &str, size: &str) -> Result<String, Thrown> {
    let mut options = Options::default();
    options.size = entry::size_of(size)?;
    options.is_skip_explicit = true;
    let mut only = None;
    let mut notes = Vec::new();
    for event in Reader::from_text(text, options) {
        match event.map_err(|error| refuse(&error))? {
            Event::Invalid(error, _) => {
                notes.push(error.to_string());
                return Err(refuse(&notes.join("; ")));
            }
            Event::Record(record) if only.is_some() => {
                let line = record.line;
                return Err(refuse(&format_args!(
                    "line {line}: found a second board where one was expected; label a goal with \"Goal:\""
                )));
            }
            Event::Record(record) => only = Some((record.board, record.goal)),
            Event::Note(note) => notes.push(note.to_string()),
            _ => {}
        }
    }
    let (board, goal) = only.ok_or_else(|| refuse(&"the text holds no board"))?;
    Ok(json(&(board, goal, notes)))
}
