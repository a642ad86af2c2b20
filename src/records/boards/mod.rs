//! Lines of boards. These stages hold a few lines back, which only a stream has reason to do.
//!
//! ```text
//! line ─ opening: loose cells ─ ending: an end marker ─ index: a first column ─ grammar
//! ```

mod ending;
mod index;
mod opening;

use std::io::Read;

use self::ending::Ending;
use self::index::Index;
use self::opening::{Opening, Release};
use super::options::Options;
use crate::text::grammar::{Grammar, Sink};
use crate::text::judge_line;
use crate::text::lines::Lines;
use crate::value::Board;

pub struct Boards {
    opening: Opening,
    ending: Ending,
    index: Index,
    grammar: Grammar,
}

impl Boards {
    pub fn new(options: &Options) -> Boards {
        Boards {
            opening: Opening::new(options.size, options.blank),
            ending: Ending::default(),
            index: Index::new(options.blank),
            grammar: Grammar::new(options.layout(), options.blank),
        }
    }

    #[inline]
    pub fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    #[inline]
    pub fn read(&mut self, number: u64, line: &str, out: &mut Sink) {
        if self.opening.is_over() {
            self.pass_on(number, line, out)
        } else {
            self.open(number, line, out)
        }
    }

    fn open(&mut self, number: u64, line: &str, out: &mut Sink) {
        if ending::is_marker_word(line) {
            self.end_opening(out);
        }
        let mut is_taken = self.opening.take(number, line);
        if !is_taken && self.opening.is_holding() {
            let release = self.opening.release(Some(line));
            self.replay(release, out);
            is_taken = self.opening.take(number, line);
        }
        if !is_taken {
            self.pass_on(number, line, out);
            // Titles and comments come before the opening.
            if !self.grammar.is_untouched() || self.index.is_holding() {
                self.opening.end();
            }
        }
    }

    fn end_opening(&mut self, out: &mut Sink) {
        if self.opening.is_holding() {
            let release = self.opening.release(None);
            self.replay(release, out);
        }
    }

    fn replay(&mut self, Release { size, lines }: Release, out: &mut Sink) {
        if let Some(size) = size {
            self.grammar.declare(size, out);
        }
        lines.iter().for_each(|(number, line)| self.pass_on(*number, line, out));
    }

    #[inline]
    fn pass_on(&mut self, number: u64, line: &str, out: &mut Sink) {
        if !self.ending.take(&mut self.grammar, number, line, out) {
            self.index.read(&mut self.grammar, number, line, out);
        }
    }

    /// Gives out all that is held, since no more of it will come.
    pub fn finish(&mut self, out: &mut Sink) {
        self.end_opening(out);
        self.index.release(&mut self.grammar, out);
        self.grammar.finish(out);
    }

    /// Whether any cells have come, so that no header can follow.
    pub fn has_started(&self) -> bool {
        self.grammar.has_started() || self.opening.holds_cells() || self.index.is_holding()
    }

    /// Whether some lines wait for more.
    pub fn is_waiting(&self) -> bool {
        self.grammar.is_waiting() || self.opening.holds_cells() || self.index.is_holding()
    }

    /// Whether a whole board waits only in case the next line belongs to it.
    pub fn holds_board(&self) -> bool {
        self.grammar.holds_board() || self.opening.holds_board() || self.index.holds_bad_board()
    }

    /// Gives out such a board at once.
    pub fn pause(&mut self, out: &mut Sink) {
        if self.opening.holds_board() {
            self.end_opening(out);
        }
        if self.index.holds_bad_board() {
            self.index.release(&mut self.grammar, out);
        }
        self.grammar.pause(out);
    }

    /// Whether all that is in hand is a 3×3 board's line.
    #[inline]
    pub fn holds_judge_line(&self) -> bool {
        self.grammar.holds_judge_line()
            && self.opening.is_over()
            && self.ending.is_idle()
            && self.index.is_absent()
    }

    /// Gives out that board if the next line is a judge's too, and says whether it did. More such
    /// lines then need no grammar.
    pub fn end_judge_line(&mut self, unread: &[u8], out: &mut Sink) -> bool {
        let is_judged = judge_line::board(unread).is_some();
        if is_judged {
            self.grammar.finish(out);
        }
        is_judged
    }
}

/// Takes a judge's lines without the grammar. The last is left to it, since the line after that may
/// show it to be the top row of a large grid.
pub fn take_judge_lines<R: Read>(lines: &mut Lines<R>, boards: &mut [Board]) -> usize {
    let unread = lines.unread();
    let mut last_start = 0;
    let mut end = 0;
    let mut found = 0_usize;
    for slot in boards {
        let Some((board, len)) = judge_line::board(&unread[end..]) else { break };
        *slot = board;
        last_start = end;
        end += len;
        found += 1;
    }
    let taken = found.saturating_sub(1);
    lines.consume(last_start, taken);
    taken
}
