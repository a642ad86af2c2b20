//! Notes, of which most kinds come once an input.

use std::collections::VecDeque;
use std::string::ToString;

use super::event::Event;
use super::options::Options;
use crate::rules::Size;
use crate::text::note::{Note, NoteKind};

/// The notes that wait, and what is needed to give each kind once.
#[derive(Default)]
pub struct Notes {
    pub waiting: VecDeque<Note>,
    has_odd_blank: bool,
    has_other_size: bool,
    /// The line of the second board, if it has no label and is a named goal.
    pub second_is_goal: Option<u64>,
}

impl Notes {
    #[inline]
    pub fn see_record(&mut self, event: &Event, options: &Options) {
        if !self.waiting.is_empty() {
            self.drop_repeats();
        }
        if let Event::Record(record) = event {
            self.see_size(record.line, record.board.size(), options);
        }
    }

    #[inline]
    pub fn see_size(&mut self, line: u64, size: Size, options: &Options) {
        if options.is_size_explicit
            && size != options.size
            && !std::mem::replace(&mut self.has_other_size, true)
        {
            self.waiting.push_back(Note::new(line, NoteKind::OtherSize, &*size.to_string()));
        }
    }

    /// An odd blank gets one note an input.
    fn drop_repeats(&mut self) {
        self.waiting.retain(|note| {
            note.kind() != NoteKind::OddBlank || !std::mem::replace(&mut self.has_odd_blank, true)
        });
    }
}
