//! One record's fields to its event.

use std::collections::VecDeque;
use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use super::answers::Answers;
use super::columns::Columns;
use super::event::{Event, Field, Record};
use super::fields::Fields;
use super::options::Options;
use crate::rules::Size;
use crate::text::chars::{unquoted, whole_part};
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::from_str::only_board;
use crate::text::grammar::Layout;
use crate::text::judge_line;
use crate::text::names::folded;
use crate::text::note::Note;
use crate::value::{NamedGoal, Puzzle};

/// What lasts from one record of an input to the next.
#[derive(Default)]
pub struct Records {
    pub columns: Columns,
    pub answers: Answers,
    /// For each name such as `end`, whether its first value showed it to be an ordinary field.
    is_ordinary: Vec<(String, bool)>,
    /// The goal's place, once the columns' first record has settled it.
    goal: Option<Option<Range<usize>>>,
    has_started: bool,
}

/// Why a record has no result. A doubt ends the reading, since it holds for every record.
enum Refusal {
    Invalid(ParseError),
    Doubt(ParseError),
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Refusal {
        Refusal::Invalid(error)
    }
}

impl Records {
    /// # Errors
    ///
    /// If a name with a role stands twice, or the first record lacks a chosen field.
    pub fn set_columns(&mut self, columns: Columns, options: &Options) -> Result<(), ParseError> {
        columns.require_unique(options)?;
        let absent = options.selectors().find(|field| field.find(&columns.names).is_none());
        if let (Some(absent), false) = (absent, std::mem::replace(&mut self.has_started, true)) {
            return Err(absent.absence());
        }
        self.answers.set_names(&columns.names, options);
        (self.columns, self.goal) = (columns, None);
        Ok(())
    }

    /// The record's event. Notes go to `notes`.
    #[inline]
    pub fn read(
        &mut self,
        fields: &impl Fields,
        line: u64,
        options: &Options,
        notes: &mut VecDeque<Note>,
    ) -> Result<Event, ParseError> {
        match self.record(fields, line, options, notes) {
            Ok(mut record) => {
                record.fields = self.kept(fields, options);
                Ok(Event::Record(record))
            }
            Err(Refusal::Invalid(error)) => {
                Ok(Event::Invalid(error.at(line), self.kept(fields, options)))
            }
            Err(Refusal::Doubt(error)) => Err(error.at(line)),
        }
    }

    #[inline]
    pub fn kept(&self, fields: &impl Fields, options: &Options) -> Vec<Field> {
        if !options.fields {
            return Vec::new();
        }
        let field = |(at, name): (usize, &Vec<u8>)| {
            let has_role = !self.is_free(at) || self.answers.is_judged(at, &self.columns.names);
            Field::new(name, &fields.bytes(at), fields.is_json(at), has_role)
        };
        self.columns.kept_names.iter().enumerate().map(field).collect()
    }

    /// Whether a field holds neither the board nor the goal.
    #[inline]
    fn is_free(&self, at: usize) -> bool {
        let holds = |place: Option<&Range<usize>>| place.is_some_and(|place| place.contains(&at));
        !holds(self.columns.board.as_ref()) && !holds(self.goal.as_ref().and_then(Option::as_ref))
    }

    #[inline]
    fn record(
        &mut self,
        fields: &impl Fields,
        line: u64,
        options: &Options,
        notes: &mut VecDeque<Note>,
    ) -> Result<Record, Refusal> {
        if self.goal.is_none() {
            self.goal = Some(self.settle_goal(fields));
        }
        let mut read = |place: &Range<usize>, size: Size, absence| {
            if (size, place.len()) == (Size::EIGHT_PUZZLE, 1)
                && let Some(board) = judge_line::alone(&fields.bytes(place.start))
            {
                return Ok(board.into());
            }
            let (text, layout) = (fields.joined(place), Layout { size, ..options.layout() });
            let note = &mut |mut note: Note| {
                note.line = line;
                notes.push_back(note);
            };
            only_board::<Puzzle>(&text, layout, options.blank, note).map_err(|error| {
                let is_absent = matches!(unquoted(&text).trim_matches(','), "" | "null");
                if is_absent { ParseError::new(ParseErrorKind::Missing, absence) } else { error }
            })
        };
        let place = self.columns.board.as_ref().ok_or_else(|| no_board(options))?;
        let mut record = Record::new(line, read(place, options.size, "the record has no board")?);
        if let Some(Some(place)) = &self.goal {
            match read(place, record.board.size(), "the record's goal is empty") {
                Ok(goal) => record.goal = Some(goal),
                Err(_) if options.is_goal_overridden => {}
                Err(error) => return Err(error.cured_by(Cure::Goal).into()),
            }
        }
        if options.answers {
            record.answer = Some(self.answer(fields, &record.board, options)?);
        }
        if record.goal.is_none() && !options.is_goal_overridden && options.goal_field.is_none() {
            self.require_no_goal(fields, &record.board, options).map_err(Refusal::Doubt)?;
        }
        Ok(record)
    }

    /// The goal's place. A name such as `end` is an ordinary field's, if its first value is a small
    /// number or a time.
    fn settle_goal(&mut self, fields: &impl Fields) -> Option<Range<usize>> {
        let mut goals = self.columns.goals.iter();
        let goal = goals.find(|(place, is_in_doubt)| {
            // However it is spelled, so that there are only a few to remember.
            let name: String = folded(&self.columns.names[place.start]).collect();
            let known = self
                .is_ordinary
                .iter()
                .find(|(known, _)| *known == name)
                .map(|&(_, is_ordinary)| is_ordinary);
            let is_ordinary = known
                .unwrap_or_else(|| *is_in_doubt && is_number_or_time(&fields.text(place.start)));
            if *is_in_doubt && known.is_none() {
                self.is_ordinary.push((name, is_ordinary));
            }
            !is_ordinary
        });
        goal.map(|(place, _)| place.clone())
    }

    /// Refuses a field with no role that holds another board, or a goal's name.
    #[inline]
    fn require_no_goal(
        &self,
        fields: &impl Fields,
        board: &Puzzle,
        options: &Options,
    ) -> Result<(), ParseError> {
        let (names, size) = (&self.columns.names, board.size());
        let holds_goal = |place: &Range<usize>| {
            let text = fields.joined(place);
            let name = NamedGoal::from_name(unquoted(&text));
            let is_other_board = || {
                let read = only_board::<Puzzle>(
                    &text,
                    Layout { size, ..options.layout() },
                    options.blank,
                    &mut |_| {},
                );
                read.is_ok_and(|other| other.size() == size && other != *board)
            };
            // The standard goal is the default, so its name changes no answer.
            name.map_or_else(
                || {
                    text.bytes().filter(u8::is_ascii_digit).count() + 1 >= size.cell_count()
                        && is_other_board()
                },
                |name| name != NamedGoal::Standard,
            )
        };
        let is_judged =
            |at: usize| options.answers && at < names.len() && self.answers.is_judged(at, names);
        let is_long = |at: usize| {
            let bytes = fields.bytes(at);
            let may_be_name = bytes.len() >= "snail".len() && !bytes[0].is_ascii_digit();
            may_be_name || bytes.len() >= size.cell_count()
        };
        let singles =
            (0..fields.len()).filter(|&at| self.is_free(at) && is_long(at) && !is_judged(at));
        match singles
            .map(|at| at..at + 1)
            .chain(self.columns.other_runs.iter().cloned())
            .find(holds_goal)
        {
            Some(place) => {
                let template = "the field {text} has no role, but holds what may be the goal";
                let name = names.get(place.start).map_or("", String::as_str);
                Err(ParseError::new(ParseErrorKind::Ambiguous, template)
                    .quoting(name)
                    .cured_by(Cure::GoalField))
            }
            None => Ok(()),
        }
    }

    fn answer(
        &mut self,
        fields: &impl Fields,
        board: &Puzzle,
        options: &Options,
    ) -> Result<String, Refusal> {
        let Records { columns: Columns { names, board: own, .. }, answers, goal, .. } = self;
        let taken = [own.as_ref(), goal.as_ref().and_then(Option::as_ref)];
        let free =
            (0..names.len()).filter(|at| !taken.iter().flatten().any(|place| place.contains(at)));
        let place = answers.find(fields, names, free, board, options).map_err(Refusal::Doubt)?;
        let place = place.ok_or_else(|| match &options.answer_field {
            Some(selector) => selector.absence(),
            None => ParseError::new(ParseErrorKind::Record, "the record has no answer")
                .cured_by(Cure::AnswerField),
        })?;
        // Our own records say "unsolvable" two fields earlier, and leave the moves empty.
        let answer = fields.answer(&place);
        let is_denied = matches!(&*answer, "" | "null")
            && names[..place.end]
                .last_chunk()
                .is_some_and(|ours| *ours == ["solvable", "length", "moves"])
            && fields.text(place.end - 3).eq_ignore_ascii_case("false");
        Ok(if is_denied { "unsolvable".into() } else { answer.into_owned() })
    }
}

fn no_board(options: &Options) -> ParseError {
    match &options.board_field {
        Some(selector) => selector.absence(),
        None => ParseError::new(ParseErrorKind::Record, "the record has no board")
            .cured_by(Cure::BoardField),
    }
}

fn is_number_or_time(text: &str) -> bool {
    let is_time = |three: &[u8]| matches!(three, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    let has_many_digits = text.bytes().filter(u8::is_ascii_digit).count() > 24;
    whole_part(text).is_some_and(|number| number < 1000)
        || (text.as_bytes().windows(4).any(is_time) && !has_many_digits && !text.contains('x'))
}
