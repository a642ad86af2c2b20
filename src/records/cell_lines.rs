//! Lines of plain cells, under a goal whose tiles have their own names. Any word may then be a
//! tile, so nothing is skipped as a title, a label or a comment.

use std::io::Read;
use std::string::String;
use std::vec::Vec;

use super::convert::Progress;
use super::event::{Event, Record};
use super::options::Options;
use super::results::Results;
use crate::text::lines::{Lines, text_of};
use crate::value::Target;

/// The lines of the board in hand.
#[derive(Default)]
pub struct CellLines {
    text: String,
    first_line: u64,
    cells: usize,
    widest: usize,
}

impl CellLines {
    /// Reads a line, if one has arrived.
    pub fn step<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        options: &Options,
        out: &mut Results,
    ) -> Progress {
        let Some(target) = &options.target else { return Progress::Lost };
        let number = lines.number + 1;
        let Some(line) = lines.peek() else {
            if lines.has_ended() {
                self.finish(target, out);
            }
            return Progress::Starved;
        };
        self.read(target, number, &text_of(line), out);
        lines.pass_line();
        Progress::Passed
    }

    fn read(&mut self, target: &Target, number: u64, line: &str, out: &mut Results) {
        let width = target.cells_in(line);
        let wanted = target.size().cell_count();
        if line.trim().is_empty() || width >= wanted {
            self.finish(target, out);
        }
        if width == 0 {
            return;
        }
        if !self.is_waiting() {
            self.first_line = number;
        }
        self.text.extend([line, "\n"]);
        self.cells += width;
        self.widest = self.widest.max(width);
        // A board that has lost a cell must take no row from the next.
        if wanted.saturating_sub(self.cells) < self.widest {
            self.finish(target, out);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.cells > 0
    }

    /// Gives out the board in hand, since no more of it will come.
    fn finish(&mut self, target: &Target, out: &mut Results) {
        if self.is_waiting() {
            let CellLines { text, first_line, .. } = core::mem::take(self);
            out.give(match target.parse_board(&text) {
                Ok(board) => Event::Record(Record::new(first_line, board)),
                Err(error) => Event::Invalid(error.at(first_line), Vec::new()),
            });
        }
    }
}
