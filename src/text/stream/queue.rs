//! What was found to events: pairing boards with goals, and keeping count.

use std::collections::VecDeque;
use std::vec::Vec;

use super::event::{Event, Record};
use super::packed::Packed;
use crate::rules::Size;
use crate::text::error::{Cause, ParseError, ParseErrorKind};
use crate::text::grammar::Found;
use crate::text::names::Role;
use crate::text::note::{Note, Remark};
use crate::value::{NamedGoal, Puzzle};

/// Boards that await their verdict or their turn.
enum Boards {
    One(u64, Puzzle),
    Many(u64, Packed),
}

enum Step {
    /// The next this many boards stand or fall together.
    Group(usize),
    Boards(Boards),
    Other(Found),
}

#[derive(Default)]
pub struct Queue {
    pub takes_pairs: bool,
    /// The size that the user chose, until a board has shown another.
    pub explicit_size: Option<Size>,
    /// Boards so far, good and bad. Goals in pairs count too.
    pub boards: u64,
    /// The line of the second board, if it is a named goal.
    second_is_goal: Option<u64>,
    unjudged: Vec<Boards>,
    steps: VecDeque<Step>,
    events: VecDeque<Event>,
    label: Option<Role>,
    /// The first of a pair, and its label. A bad one holds its place, so that later pairs align.
    unpaired: Option<(Event, Option<Role>)>,
    /// Whether the last boards came as whole pairs.
    pairs_share_lines: bool,
    has_labelled_pair: bool,
    /// The line of the first start that had no goal, before any had one.
    lone_start: Option<u64>,
}

impl Queue {
    pub fn take(&mut self, found: Found) {
        match found {
            Found::Board(line, board) => match self.unjudged.last_mut() {
                Some(Boards::Many(at, many)) if *at == line => many.push(&board),
                Some(_) => self.unjudged.push(Boards::Many(line, Packed::of(&board))),
                None => self.unjudged.push(Boards::One(line, board)),
            },
            Found::Valid => {
                let len =
                    |boards: &Boards| if let Boards::Many(_, many) = boards { many.len } else { 1 };
                self.steps.push_back(Step::Group(self.unjudged.iter().map(len).sum()));
                self.steps.extend(self.unjudged.drain(..).map(Step::Boards));
            }
            _ => {
                if matches!(found, Found::Invalid(..)) {
                    self.unjudged.clear();
                }
                self.steps.push_back(Step::Other(found));
            }
        }
    }

    /// The next event, which stays in the queue.
    pub fn peek(&mut self) -> Option<&Event> {
        while self.events.is_empty() {
            let step = self.steps.pop_front()?;
            self.make(step);
        }
        self.events.front()
    }

    pub fn pop(&mut self) -> Option<Event> {
        self.peek()?;
        self.events.pop_front()
    }

    /// Whether the next board would be given out at once, and by itself.
    pub fn is_clear(&mut self) -> bool {
        self.peek().is_none()
            && self.unpaired.is_none()
            && self.label.is_none()
            && !self.takes_pairs
    }

    pub fn awaits_goal(&self) -> bool {
        self.unpaired.is_some()
    }

    fn make(&mut self, step: Step) {
        match step {
            Step::Group(boards) => {
                // A whole pair never supplies the goal of a board before it.
                self.pairs_share_lines = self.takes_pairs && boards.is_multiple_of(2);
                if self.pairs_share_lines {
                    self.end_pair();
                }
            }
            Step::Boards(Boards::One(line, board)) => self.add_board(line, board),
            Step::Boards(Boards::Many(line, mut many)) => {
                if let Some(board) = many.pop() {
                    self.steps.push_front(Step::Boards(Boards::Many(line, many)));
                    self.add_board(line, board);
                }
            }
            // Text that was meant as a whole pair must not take the next board for its goal.
            Step::Other(Found::Invalid(error, meant))
                if self.pairs_share_lines || (self.takes_pairs && meant == 2) =>
            {
                self.add_whole(Event::Invalid(error, Vec::new()));
            }
            Step::Other(Found::Invalid(error, meant)) => {
                self.add(Event::Invalid(error, Vec::new()));
                self.boards += meant as u64 - 1;
            }
            Step::Other(Found::Label(role)) => self.label = Some(role),
            Step::Other(Found::Note(note)) => self.note(note.line, note.remark),
            Step::Other(Found::Board(..) | Found::Valid) => {}
        }
    }

    fn add_board(&mut self, line: u64, board: Puzzle) {
        if self.boards == 1 && self.label.is_none() && !self.takes_pairs {
            self.see_second(line, &board);
        }
        self.add(Event::Record(Record::new(line, board)));
    }

    pub fn see_second(&mut self, line: u64, board: &Puzzle) {
        let is_named = NamedGoal::ALL.iter().any(|goal| goal.cells(board.size()).eq(board.cells()));
        self.second_is_goal = is_named.then_some(line);
    }

    /// Adds a record. Call it only when [`Queue::peek`] has found nothing.
    pub fn add_record(&mut self, event: Event) {
        self.label = None;
        match event {
            Event::Record(Record { goal: None, .. }) => self.add(event),
            _ => self.add_whole(event),
        }
    }

    /// Adds a record that is malformed.
    pub fn add_fault(&mut self, line: u64, fault: &'static str, text: &str) {
        let error = ParseError::new(Cause::Stated(ParseErrorKind::Record, fault), text);
        self.add_record(Event::Invalid(error.at(line), Vec::new()));
    }

    fn add(&mut self, event: Event) {
        self.check_size(&event);
        self.boards += 1;
        let label = self.label.take();
        let is_labelled = matches!((&self.unpaired, label), (Some((_, Some(first))), Some(second)) if *first != second);
        self.has_labelled_pair |= is_labelled;
        if let Some(line) = self.lone_start.take_if(|_| is_labelled) {
            self.note(line, Remark::NoGoal);
        }
        if let Some((first, role)) = self.unpaired.take_if(|_| is_labelled || self.takes_pairs) {
            let pair = if role == Some(Role::Goal) { (event, first) } else { (first, event) };
            return self.events.push_back(match pair {
                (Event::Record(record), Event::Record(goal)) => {
                    Event::Record(Record { goal: Some(goal.board), ..record })
                }
                (Event::Record(_), invalid) | (invalid, _) => invalid,
            });
        }
        self.end_pair();
        if self.takes_pairs || label.is_some() {
            self.unpaired = Some((event, label));
        } else {
            self.events.push_back(event);
        }
    }

    /// Adds a record or a whole pair, which needs no second half.
    fn add_whole(&mut self, event: Event) {
        self.end_pair();
        self.check_size(&event);
        self.boards += 1 + u64::from(self.takes_pairs);
        self.events.push_back(event);
    }

    fn check_size(&mut self, event: &Event) {
        if let Event::Record(Record { line, board, .. }) = event
            && let Some(wanted) = self.explicit_size.take_if(|size| *size != board.size())
        {
            self.note(*line, Remark::OtherSize { found: board.size(), wanted });
        }
    }

    fn end_pair(&mut self) {
        let Some((first, label)) = self.unpaired.take() else { return };
        if let Event::Record(Record { line, fields, .. }) = &first {
            if self.takes_pairs {
                let cause =
                    Cause::Stated(ParseErrorKind::Missing, "the board has no goal after it");
                return self.events.push_back(Event::Invalid(
                    ParseError::new(cause, "").at(*line),
                    fields.clone(),
                ));
            } else if label == Some(Role::Goal) {
                self.note(*line, Remark::MayBeGoal);
            } else if self.has_labelled_pair {
                self.note(*line, Remark::NoGoal);
            } else {
                self.lone_start.get_or_insert(*line);
            }
        }
        self.events.push_back(first);
    }

    /// Call it only when [`Queue::peek`] has found nothing.
    pub fn finish(&mut self, count: Option<(u64, u64)>, has_text: bool, last_line: u64) {
        self.end_pair();
        let pairs = self.boards.div_ceil(2);
        let found = if self.takes_pairs || self.has_labelled_pair { pairs } else { self.boards };
        if !has_text {
            self.note(last_line.max(1), Remark::Empty);
        } else if found == 0 && !matches!(count, Some((_, 0))) {
            let cause = Cause::Stated(ParseErrorKind::Missing, "the input ends without a board");
            self.events
                .push_back(Event::Invalid(ParseError::new(cause, "").at(last_line), Vec::new()));
        } else if let Some((line, promised)) =
            count.filter(|&(_, count)| count != found && count != self.boards)
        {
            self.note(line, Remark::WrongCount { promised, found });
        }
        if let Some(line) =
            self.second_is_goal.filter(|_| self.boards == 2 && !matches!(count, Some((_, 2))))
        {
            self.note(line, Remark::MayBeGoal);
        }
    }

    pub fn note(&mut self, line: u64, remark: Remark) {
        self.events.push_back(Event::Note(Note { line, remark }));
    }
}
