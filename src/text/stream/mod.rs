//! Reading boards from a stream, in constant memory.

mod event;
mod judge_line;
mod lines;
mod queue;
mod reader;
mod utf16;

pub use event::{Entry, Event, Note, NoteKind};
pub use lines::Lines;
pub use reader::Reader;
