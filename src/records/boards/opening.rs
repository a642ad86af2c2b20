//! Loose cells at the start of an input, which only their count can explain: a judge's token
//! stream, or a size and then a cell on each line.

use std::mem::take;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::rules::Size;
use crate::text::chars::{split_comment, trimmed};
use crate::text::grammar::TokenStream;
use crate::text::lexer::{Kind, Lexer, tile_number};

/// Enough for the largest board with a cell on each line, double-spaced.
const MOST_HELD_LINES: usize = 1 << 17;

/// Lines for the next stage, and a size that they have stated.
pub struct Release {
    pub size: Option<Size>,
    pub lines: Vec<(u64, String)>,
}

pub struct Opening {
    usual: Size,
    blank: Option<char>,
    is_over: bool,
    held: Vec<(u64, String)>,
    /// How many of the held lines have cells.
    rows: usize,
    /// The readings that the held lines still allow.
    stream: Option<TokenStream>,
    column: Option<Column>,
}

/// A size, and the cells under it.
struct Column {
    size: Size,
    /// By tile.
    is_lacking: Vec<bool>,
    count: usize,
    /// Whether the last cell is the size's own number. All but that line are then a board too.
    ends_in_side: bool,
}

impl Column {
    fn is_whole(&self) -> bool {
        self.count == self.size.cell_count()
    }

    fn add(&mut self, cell: u16) -> bool {
        let is_new = self.is_lacking.get_mut(usize::from(cell)).is_some_and(std::mem::take);
        if is_new {
            self.count += 1;
            self.ends_in_side = usize::from(cell) == self.size.rows();
        }
        is_new
    }
}

impl Opening {
    pub fn new(usual: Size, blank: Option<char>) -> Opening {
        let stream = (usual == Size::EIGHT_PUZZLE).then(TokenStream::default);
        Opening { usual, blank, is_over: false, held: Vec::new(), rows: 0, stream, column: None }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn end(&mut self) {
        self.is_over = true;
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether it holds more than what may be a count or a size.
    pub fn holds_cells(&self) -> bool {
        self.rows > 1 || (self.rows == 1 && self.column.is_none() && !self.is_lone_number())
    }

    fn is_lone_number(&self) -> bool {
        self.stream_lacks() == Some(self.usual.cell_count() - 1)
    }

    fn stream_lacks(&self) -> Option<usize> {
        self.stream.as_ref().map(TokenStream::lacking)
    }

    /// Whether the lines are a board, or a grid whose blank may be a gap.
    pub fn holds_board(&self) -> bool {
        let may_lack = usize::from(self.rows == self.usual.rows());
        self.stream_lacks().is_some_and(|lacking| lacking <= may_lack)
            || self.column.as_ref().is_some_and(Column::is_whole)
    }

    /// Holds a line if some reading allows it, and says whether it did.
    pub fn take(&mut self, number: u64, line: &str) -> bool {
        let text = self.without_comment(line);
        let is_taken = match trimmed(text) {
            _ if self.is_over || self.held.len() == MOST_HELD_LINES => false,
            "" => self.is_holding(),
            _ => self.add(text),
        };
        if is_taken {
            self.held.push((number, line.into()));
        }
        is_taken
    }

    fn add(&mut self, text: &str) -> bool {
        let mut stream = self.stream.clone();
        stream.take_if(|stream| !stream.add(Lexer::new(text, self.blank)));
        let is_in_column = match self.rows {
            0 => {
                self.column = stated_size(text).map(|size| Column {
                    size,
                    is_lacking: std::vec![true; size.cell_count()],
                    count: 0,
                    ends_in_side: false,
                });
                self.column.is_some()
            }
            _ => self
                .lone_cell(text)
                .zip(self.column.as_mut())
                .is_some_and(|(cell, column)| column.add(cell)),
        };
        // The grammar reads one whole line by itself.
        let is_whole_line =
            self.rows == 0 && stream.as_ref().is_some_and(|stream| stream.lacking() == 0);
        if is_whole_line || (stream.is_none() && !is_in_column) {
            return false;
        }
        self.stream = stream;
        if !is_in_column {
            self.column = None;
        }
        self.rows += 1;
        true
    }

    /// Lets the lines go, since the input has ended or the `next` line fits no reading.
    pub fn release(&mut self, next: Option<&str>) -> Release {
        let held = take(&mut self.held);
        let is_stream =
            self.stream.take().is_some_and(|stream| stream.lacking() == 0) && next.is_none();
        let next_cell = next.and_then(|next| self.lone_cell(self.without_comment(next)));
        let size = self.column.take().filter(Column::is_whole).and_then(|column| {
            // Were the lines a board and the next one's first cell, a cell other than that would follow.
            let goes_on = next_cell.is_some_and(|cell| usize::from(cell) != column.size.rows());
            let is_next_board = column.size == self.usual && column.ends_in_side && goes_on;
            (!is_next_board).then_some(column.size)
        });
        self.rows = 0;
        // Files of that form may have been joined.
        self.is_over = size.is_none();
        let lines =
            if is_stream || size.is_some() { self.joined(held, size.is_some()) } else { held };
        Release { size, lines }
    }

    /// The comments of some lines, and then their cells as one line.
    fn joined(&self, held: Vec<(u64, String)>, has_size_line: bool) -> Vec<(u64, String)> {
        let mut lines = Vec::new();
        let mut rows = Vec::new();
        for (number, line) in &held {
            let (text, comment) = line.split_at(self.without_comment(line).len());
            lines.extend((!comment.is_empty()).then(|| (*number, comment.into())));
            rows.extend((!trimmed(text).is_empty()).then_some((*number, text)));
        }
        let rows = &rows[usize::from(has_size_line)..];
        let cells: Vec<String> = rows
            .iter()
            .flat_map(|(_, text)| self.cells(text))
            .flatten()
            .map(|cell| cell.to_string())
            .collect();
        lines.push((rows[0].0, cells.join(" ")));
        lines
    }

    fn without_comment<'a>(&self, line: &'a str) -> &'a str {
        if self.blank == Some('#') { line } else { split_comment(line).0 }
    }

    /// Each token's cell, if it is one.
    fn cells(&self, text: &str) -> impl Iterator<Item = Option<u16>> {
        let mut lexer = Lexer::new(text, self.blank);
        core::iter::from_fn(move || {
            let token = lexer.next_outlined();
            match token.kind {
                Kind::End => None,
                Kind::Cell(tile) => Some(Some(tile)),
                _ => Some(tile_number(lexer.text_of(token))),
            }
        })
    }

    fn lone_cell(&self, text: &str) -> Option<u16> {
        let mut cells = self.cells(text);
        match (cells.next(), cells.next()) {
            (Some(only), None) => only,
            _ => None,
        }
    }
}

/// The size in a line of one or two numbers.
fn stated_size(text: &str) -> Option<Size> {
    let sides: Vec<&str> = text.split_whitespace().take(3).collect();
    let ([rows @ columns] | [rows, columns]) = sides[..] else { return None };
    Size::new(rows.parse().ok()?, columns.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is released of lines that `/` parts.
    fn released(text: &str) -> (Option<usize>, String) {
        let mut opening = Opening::new(Size::EIGHT_PUZZLE, None);
        let next = text.split('/').find(|line| !opening.take(1, line));
        let Release { size, lines } = opening.release(next);
        let lines: Vec<String> = lines.into_iter().map(|(_, line)| line).collect();
        (size.map(Size::cell_count), lines.join("/"))
    }

    #[test]
    fn nine_cells_are_joined_only_if_they_are_the_whole_input() {
        assert_eq!(released("2 3 4 1/5 x 7# a//6 8"), (None, "# a/2 3 4 1 5 0 7 6 8".into()));
        assert_eq!(released("2/0 1 3 4/5 6 7 8/9 10 11 12"), (None, "2/0 1 3 4/5 6 7 8".into()));
    }

    #[test]
    fn a_first_number_is_a_size_if_a_whole_board_follows() {
        assert_eq!(released("2/1/0/3/2"), (Some(4), "1 0 3 2".into()));
        assert_eq!(released("3/1/2/4/5/6/7/8/0/3/3").0, Some(9));
        assert_eq!(released("3/1/2/4/5/6/7/8/0/3/1").0, None);
    }
}
