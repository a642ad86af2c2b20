//! The last stage, through which every result passes. It holds each board to what the check has
//! found in skipped text, and gives each kind of note its turn.

use std::mem::replace;
use std::string::ToString;

use super::event::{Event, Record};
use super::options::Options;
use super::outbox::Outbox;
use crate::rules::Size;
use crate::text::error::ParseError;
use crate::text::grammar::Place;
use crate::text::note::{Note, NoteKind};
use crate::text::skipped::{Check, Span};
use crate::value::Board;

pub struct Results {
    check: Check,
    outbox: Outbox,
    /// The error that has ended the reading. No later result is given out.
    error: Option<ParseError>,
    count: u64,
    /// How many of them were boards with no goal.
    without_goal: u64,
    /// The line and the size of the last good board.
    last: Option<(u64, Size)>,
    /// The size that the user chose, until a board has shown another.
    chosen_size: Option<Size>,
    has_noted_remark: bool,
    has_noted_odd_blank: bool,
}

impl Results {
    pub fn new(options: &Options) -> Results {
        let mut check = Check::new(options.default_goal_name());
        check.set_goal_settled(options.is_goal_settled());
        if options.is_size_explicit {
            check.settle_size();
        }
        Results {
            check,
            outbox: Outbox::default(),
            error: None,
            count: 0,
            without_goal: 0,
            last: None,
            chosen_size: options.is_size_explicit.then_some(options.size),
            has_noted_remark: false,
            has_noted_odd_blank: false,
        }
    }

    #[inline]
    pub fn check(&mut self) -> &mut Check {
        &mut self.check
    }

    /// Gives out the result of one board, pair or record.
    #[cfg_attr(fast, inline(always))]
    pub fn give(&mut self, event: Event) {
        if let Event::Record(record) = &event {
            self.see(record);
        }
        if self.error.is_none() {
            self.count += 1;
            self.outbox.push(event);
        }
    }

    #[inline]
    fn see(&mut self, record: &Record) {
        let size = record.board.size();
        self.last = Some((record.line, size));
        if record.goal.is_none() {
            self.without_goal += 1;
            self.require_no_goal_doubt();
        }
        if self.chosen_size.take_if(|chosen| *chosen != size).is_some() {
            self.note(Note::new(record.line, NoteKind::OtherSize, &*size.to_string()));
        }
    }

    #[inline]
    fn require_no_goal_doubt(&mut self) {
        if let Some(&doubt) = self.check.goal_doubt() {
            self.stop(doubt);
        }
    }

    /// Counts 3×3 boards that were given out past this stage, while it [was clear](Self::is_clear).
    pub fn count_passed(&mut self, boards: usize) {
        self.count += boards as u64;
        self.without_goal += boards as u64;
    }

    /// Whether nothing waits, and a 3×3 board would pass with no note.
    pub fn is_clear(&self) -> bool {
        self.outbox.is_empty() && self.error.is_none() && self.check.is_clear()
    }

    #[cold]
    pub fn stop(&mut self, error: ParseError) {
        self.error.get_or_insert(error);
    }

    #[inline]
    pub fn error(&self) -> Option<&ParseError> {
        self.error.as_ref()
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn note(&mut self, note: Note) {
        if self.error.is_none() {
            self.outbox.push(Event::Note(note));
        }
    }

    pub fn skip_title(&mut self, title: Span<'_>) {
        self.note(Note::new(title.line(), NoteKind::Title, title.text()));
        self.check.pass(title);
    }

    pub fn skip_remark(&mut self, remark: Span<'_>) {
        if !replace(&mut self.has_noted_remark, true) {
            self.note(Note::new(remark.line(), NoteKind::Remark, remark.text()));
        }
        self.check.pass(remark);
    }

    pub fn note_odd_blank(&mut self, odd: &Place) {
        if !replace(&mut self.has_noted_odd_blank, true) {
            self.note(Note::new(odd.line, NoteKind::OddBlank, odd.text));
        }
    }

    /// Holds the boards that were given out to the text that came after them.
    pub fn finish(&mut self) {
        if self.without_goal > 0 {
            self.require_no_goal_doubt();
        }
        if let Some((_, size)) = self.last
            && let Err(error) = self.check.require_size(size, u64::MAX)
        {
            self.stop(error);
        }
    }

    /// Notes an input of two boards and no goal, which may be meant as a pair.
    pub fn note_pair(&mut self) {
        if let (2, 2, Some((line, _))) = (self.count, self.without_goal, self.last) {
            self.note(Note::new(line, NoteKind::MayBeGoal, ""));
        }
    }

    #[inline]
    pub fn has_event(&self) -> bool {
        !self.outbox.is_empty()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Event> {
        self.outbox.pop()
    }

    /// Takes the next event, if it is a 3×3 board that has no goal but `goal`.
    #[cfg_attr(fast, inline(always))]
    pub fn pop_board(&mut self, goal: Board) -> Option<Board> {
        self.outbox.pop_board(goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(goal: Option<Board>) -> Event {
        Event::Record(Record {
            goal: goal.map(Into::into),
            ..Record::new(1, Board::STANDARD.into())
        })
    }

    #[test]
    fn a_doubt_stops_the_first_board_that_has_no_goal() {
        let mut results = Results::new(&Options::default());
        results.check().pass(Span::new(1, "# to the snail"));
        [Some(Board::SPIRAL), None, Some(Board::SPIRAL)]
            .map(board)
            .into_iter()
            .for_each(|event| results.give(event));
        assert_eq!([results.pop(), results.pop()], [Some(board(Some(Board::SPIRAL))), None]);
        assert!(results.error().is_some());
    }

    #[test]
    fn a_doubt_after_the_last_board_is_an_error_too() {
        for comment in ["# goal: spiral", "# 4x4"] {
            let mut results = Results::new(&Options::default());
            results.give(board(None));
            results.check().pass(Span::new(2, comment));
            results.finish();
            assert!(results.error().is_some(), "{comment}");
        }
    }
}
