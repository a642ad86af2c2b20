//! The grammar's steps to events: pairing boards with goals, and keeping count.

use std::collections::VecDeque;
use std::string::String;

use super::event::{Entry, Event, Note, Remark};
use crate::rules::shape::Shape;
use crate::text::error::{Cause, Excerpt, ParseError, ParseErrorKind};
use crate::text::grammar::{self, Kind, Step};
use crate::value::grid::Grid;

#[derive(Default)]
pub struct Queue {
    pub events: VecDeque<Event>,
    pub takes_pairs: bool,
    /// Boards so far, good and bad. Goals in pairs count too.
    pub boards: u64,
    /// The first of a pair. A bad one holds its place, so that later pairs stay aligned.
    unpaired: Option<Result<Entry, ParseError>>,
    /// Whether the last boards came as whole pairs.
    pairs_share_lines: bool,
    /// The count's line, and its value.
    count: Option<(u64, u64)>,
}

impl Queue {
    /// `first` is the step's first line, and `boards` are what the grammar found in the step.
    pub fn add_step(&mut self, step: &Step, first: &(u64, String), boards: &[(u64, Grid)]) {
        let (line, text) = (first.0, first.1.as_str());
        match step.kind {
            Kind::Boards => {
                if self.boards == 0
                    && grammar::counts_from_zero(text, Shape::EIGHT_PUZZLE.cell_count())
                {
                    self.note(line, Remark::MayBeHeader);
                } else if self.boards == 0
                    && matches!(text.trim().as_bytes(), [b'1'..=b'9'])
                    && step.lines <= boards[0].1.shape().rows() + 1
                {
                    self.note(line, Remark::MayBeCount);
                }
                // A whole pair never supplies the goal of a board before it.
                self.pairs_share_lines = self.takes_pairs && boards.len().is_multiple_of(2);
                if self.pairs_share_lines {
                    self.end_pair();
                }
                for &(line, board) in boards {
                    self.add(Ok(Entry { line, board, goal: None }));
                }
            }
            Kind::Record { board, goal } => self.add(Ok(Entry { line, board, goal })),
            // Text that was meant as a whole pair must not take the next board for its goal.
            Kind::Invalid { error, boards_meant }
                if self.pairs_share_lines || (self.takes_pairs && boards_meant == 2) =>
            {
                self.add_whole(Event::Invalid(error));
            }
            Kind::Invalid { error, boards_meant } => {
                self.add(Err(error));
                self.boards += boards_meant - 1;
            }
            Kind::BadRecord(error) => self.add_whole(Event::Invalid(error)),
            Kind::Title => self.note(line, Remark::Title(Excerpt::new(text))),
            Kind::Count(count) => self.count = Some((line, count)),
            Kind::Layout => {}
        }
    }

    /// Adds a board that had a line to itself, and needed no step.
    pub fn add_judge_line(&mut self, line: u64, board: Grid) {
        self.pairs_share_lines = false;
        self.add(Ok(Entry { line, board, goal: None }));
    }

    fn add(&mut self, board: Result<Entry, ParseError>) {
        match board {
            Ok(entry) if entry.goal.is_some() => self.add_whole(Event::Board(entry)),
            _ => {
                self.boards += 1;
                self.pair(board);
            }
        }
    }

    /// Adds a record or a whole pair, which needs no second half.
    fn add_whole(&mut self, event: Event) {
        self.end_pair();
        self.boards += 1 + u64::from(self.takes_pairs);
        self.events.push_back(event);
    }

    fn pair(&mut self, board: Result<Entry, ParseError>) {
        let whole = match self.unpaired.take() {
            Some(first) => first.and_then(|first| Ok(Entry { goal: Some(board?.board), ..first })),
            None if self.takes_pairs => return self.unpaired = Some(board),
            None => board,
        };
        self.events.push_back(whole.map_or_else(Event::Invalid, Event::Board));
    }

    fn end_pair(&mut self) {
        if let Some(first) = self.unpaired.take() {
            let no_goal = |entry: Entry| {
                ParseError::new(
                    Cause::Stated(ParseErrorKind::Missing, "the board has no goal after it"),
                    "",
                )
                .at(entry.line)
            };
            self.events.push_back(Event::Invalid(first.map_or_else(|error| error, no_goal)));
        }
    }

    pub fn finish(&mut self, has_text: bool, last_line: u64) {
        self.end_pair();
        let found = if self.takes_pairs { self.boards.div_ceil(2) } else { self.boards };
        if found == 0 && has_text && !matches!(self.count, Some((_, 0))) {
            let error = ParseError::new(
                Cause::Stated(ParseErrorKind::Missing, "the input ends without a board"),
                "",
            );
            self.events.push_back(Event::Invalid(error.at(last_line)));
        } else if let Some((line, promised)) =
            self.count.filter(|&(_, count)| count != found && count != self.boards)
        {
            self.note(line, Remark::WrongCount { promised, found });
        }
    }

    fn note(&mut self, line: u64, remark: Remark) {
        self.events.push_back(Event::Note(Note { line, remark }));
    }
}
