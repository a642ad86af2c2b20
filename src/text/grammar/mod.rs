//! The grammar of boards. It is given a line at a time, lexes it once, and keeps no text.
//!
//! ```text
//! token ─ line ─┬─ prose: a title, a caption or a comment
//!               └─ walk ─┬─ frame: slashes, nested brackets or a name show where a board ends
//!                        └─ rows: plain cells wait ─ settle ─┬─ boards
//!                                                            ├─ a size line or a count
//!                                                            └─ fault: one bad board
//! ```

mod cells;
mod fault;
mod frame;
mod label;
mod line;
mod list;
mod prose;
mod rows;
mod settle;
mod spacing;
mod token;
mod walk;

pub use cells::{AnyBoard, Found, Layout, Sink};

use frame::Frame;
use line::Line;
use prose::Prose;
use rows::{More, Row};
use settle::Plain;

use super::error::Excerpt;

pub struct Grammar {
    blank: Option<char>,
    prose: Prose,
    plain: Plain,
    frame: Frame,
    follows_gap: bool,
}

impl Grammar {
    pub fn new(layout: Layout, blank: Option<char>) -> Grammar {
        let (plain, frame) = (Plain { layout, ..Plain::default() }, Frame::default());
        Grammar { blank, prose: Prose::default(), plain, frame, follows_gap: false }
    }

    /// The count's line, and its value.
    pub fn count(&self) -> Option<(u64, u64)> {
        self.plain.count
    }

    pub fn read(&mut self, number: u64, text: &str, out: &mut Sink) {
        // A labelled pair may share a line: `Start: 23415x768 Goal: spiral`.
        if let Some(partner) = self.read_part(number, text, true, out) {
            let at = partner.as_ptr().addr() - text.as_ptr().addr();
            self.read_part(number, &text[at..], false, out);
        }
    }

    /// Returns the first word of the line's second label, if it stopped there.
    fn read_part<'a>(
        &mut self,
        number: u64,
        text: &'a str,
        may_stop: bool,
        out: &mut Sink,
    ) -> Option<&'a str> {
        let mut line = Line::new(text, self.plain.layout.size, self.blank);
        prose::check_comment(number, text, line.comment(), &mut self.plain, out);
        let follows_gap = core::mem::replace(&mut self.follows_gap, line.is_empty());
        if self.follows_gap {
            return None;
        }
        line.survey(self.frame.is_open && self.frame.depth > 0 || self.plain.expects_wide_tiles());
        if self.frame.is_open && !self.frame.goes_on_in(&line) {
            self.finish_frame(out);
        }
        self.frame.place = (number, Excerpt::new(text));
        if self.prose.takes(number, text, &line, &mut self.plain, out) {
            return None;
        }
        line.role = line.role.filter(|_| may_stop);
        let mut row = Row { follows_gap, ..Row::new(self.frame.place, &line) };
        self.take_cells(&mut line, &mut row, out)
    }

    /// Decides all that is held, since no more lines will come.
    pub fn finish(&mut self, out: &mut Sink) {
        self.finish_frame(out);
        self.plain.settle(More::None, out);
    }
}

#[cfg(feature = "std")]
impl Grammar {
    /// Gives out a whole board that is held only in case it is the top row of a large one.
    pub fn pause(&mut self, out: &mut Sink) {
        self.plain.settle(More::Paused, out);
    }

    /// Ends the boards so far and the preamble, since records follow.
    pub fn interrupt(&mut self, out: &mut Sink) {
        self.finish(out);
        self.plain.has_started = true;
    }

    /// Whether the preamble is over.
    pub fn has_started(&self) -> bool {
        self.plain.has_started || self.plain.held.rows.iter().take(2).any(Row::may_be_top_row)
    }

    /// Whether some lines wait for more.
    pub fn is_waiting(&self) -> bool {
        self.frame.is_open || !self.plain.held.rows.is_empty()
    }

    /// Whether a plain 3×3 board would now be read as just that.
    pub fn is_at_rest(&self) -> bool {
        let expects_3x3 = self.plain.is_steady && self.layout().size == Default::default();
        expects_3x3 && self.frame.depth == 0 && !self.is_waiting()
    }

    pub fn layout(&self) -> Layout {
        self.plain.layout
    }
}
