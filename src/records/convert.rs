//! One record's fields to its event.

use std::format;
use std::mem::replace;
use std::string::String;
use std::vec::Vec;

use super::answers::Answers;
use super::columns::{Columns, Place};
use super::event::{Event, Field, Record};
use super::fields::Fields;
use super::options::Options;
use super::results::Results;
use crate::rules::Size;
use crate::text::chars::{is_small_number, unquoted};
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::from_str::{only_board, try_board};
use crate::text::grammar::Layout;
use crate::text::judge_line;
use crate::text::names::folded;
use crate::text::skipped::{Check, Span};
use crate::value::Puzzle;

/// A date and a time, to the nanosecond, have no more digits.
const MOST_DIGITS_IN_TIME: usize = 24;

/// What a step of reading records gave.
pub enum Progress {
    Event(Event),
    /// Text that is no record was passed over.
    Passed,
    /// More input is needed.
    Starved,
    /// No later record can be found.
    Lost,
}

/// What lasts from one record of an input to the next.
#[derive(Default)]
pub struct Records {
    columns: Columns,
    answers: Answers,
    /// For each name such as `end`, whether its first value showed it to be an ordinary field.
    is_ordinary: Vec<(String, bool)>,
    /// The goal's place, once the columns' first record has settled it.
    goal: Option<Option<Place>>,
    /// The named fields that hold neither the board nor that goal.
    free: Vec<usize>,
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
    #[inline]
    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    #[inline]
    pub fn has_names<'a>(&self, names: impl Iterator<Item = &'a [u8]>) -> bool {
        names.eq(self.columns.names.iter().map(String::as_bytes))
    }

    pub fn answer_field(&self) -> Option<&str> {
        self.answers.name.as_deref()
    }

    /// # Errors
    ///
    /// If a name with a role stands twice, or the first record lacks a chosen field.
    pub fn set_columns(&mut self, columns: Columns, options: &Options) -> Result<(), ParseError> {
        columns.require_unique(options)?;
        let absent = options.selectors().find(|field| field.find(&columns.names).is_none());
        let is_first = !replace(&mut self.has_started, true);
        if let Some(absent) = absent
            && is_first
        {
            return Err(absent.absence());
        }
        self.answers.set_names(&columns.names, options);
        self.columns = columns;
        self.goal = None;
        Ok(())
    }

    /// The record's event. Its notes, and the text that it does not use, go to `results`.
    #[inline]
    pub fn read(
        &mut self,
        fields: &impl Fields,
        line: u64,
        options: &Options,
        results: &mut Results,
    ) -> Result<Event, ParseError> {
        if self.goal.is_none() {
            self.goal = Some(self.settle_goal(fields));
            self.free = (0..self.columns.names.len()).filter(|&at| self.is_free(at)).collect();
        }
        // A record's own goal settles what its other text says, though not what later records say.
        results.check().set_goal_settled(options.is_goal_settled() || self.goal().is_some());
        let record = self.record(fields, line, options, results);
        results.check().set_goal_settled(options.is_goal_settled());
        match record {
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

    #[inline]
    fn goal(&self) -> Option<&Place> {
        self.goal.as_ref()?.as_ref()
    }

    /// Whether a field holds neither the board nor the goal.
    #[inline]
    fn is_free(&self, at: usize) -> bool {
        let holds = |place: Option<&Place>| place.is_some_and(|place| place.fields.contains(&at));
        !holds(self.columns.board.as_ref()) && !holds(self.goal())
    }

    #[inline]
    fn record(
        &mut self,
        fields: &impl Fields,
        line: u64,
        options: &Options,
        results: &mut Results,
    ) -> Result<Record, Refusal> {
        let mut read = |place: &Place, size: Size, absence| {
            if (size, place.fields.len()) == (Size::EIGHT_PUZZLE, 1)
                && !options.has_target()
                && let Some(board) = judge_line::alone(&fields.bytes(place.fields.start))
            {
                return Ok(board.into());
            }
            let text = place.text(fields);
            let layout = Layout { size, ..options.layout() };
            match read_board(&text, line, layout, options, results) {
                Ok(board) => require_cell_count(board, place),
                Err(_) if is_absent(&text) => {
                    Err(ParseError::new(ParseErrorKind::Missing, absence))
                }
                Err(error) => Err(error),
            }
        };
        let place = self.columns.board.as_ref().ok_or_else(|| no_board(options))?;
        let mut record = Record::new(line, read(place, options.size, "the record has no board")?);
        if let Some(place) = self.goal()
            && !options.has_target()
        {
            match read(place, record.board.size(), "the record's goal is empty") {
                Ok(goal) => record.goal = Some(goal),
                Err(_) if options.is_goal_overridden => {}
                Err(error) => return Err(error.cured_by(Cure::Goal).into()),
            }
        }
        if options.answers {
            record.answer = Some(self.answer(fields, &record.board, options)?);
        }
        // A target has a size, so it settles all that the other fields might say.
        if !options.has_target() {
            self.skip_free_fields(fields, &record, options, results.check());
            results.check().require_size(record.board.size(), line).map_err(Refusal::Doubt)?;
        }
        Ok(record)
    }

    /// The goal's place. A name such as `end` is an ordinary field's, if its first value is a small
    /// number or a time.
    fn settle_goal(&mut self, fields: &impl Fields) -> Option<Place> {
        let Columns { goals, names, .. } = &self.columns;
        for (place, is_in_doubt) in goals {
            let at = place.fields.start;
            if !*is_in_doubt {
                return Some(place.clone());
            }
            // However it is spelled, so that there are only a few to remember.
            let name: String = folded(&names[at]).collect();
            let known = self.is_ordinary.iter().find(|(known, _)| *known == name);
            let is_ordinary =
                known.map_or_else(|| is_number_or_time(&fields.text(at)), |known| known.1);
            if known.is_none() {
                self.is_ordinary.push((name, is_ordinary));
            }
            if !is_ordinary {
                return Some(place.clone());
            }
        }
        None
    }

    /// Gives the check each field that has no role.
    #[inline]
    fn skip_free_fields(
        &self,
        fields: &impl Fields,
        record: &Record,
        options: &Options,
        check: &mut Check,
    ) {
        let Columns { names, are_telling, other_runs, .. } = &self.columns;
        let fewest_in_board = record.board.size().cell_count() - 1;
        for &at in &self.free {
            let value = fields.bytes(at);
            let may_be_board =
                value.len() >= fewest_in_board && value.iter().any(u8::is_ascii_digit);
            if are_telling[at] || may_be_board || !Check::is_idle(&value) {
                self.skip_field(at, fields, record, options, check);
            }
        }
        for at in (names.len()..fields.len()).filter(|&at| self.is_free(at)) {
            self.skip_field(at, fields, record, options, check);
        }
        let holds_goal = |run: &&Place| may_be_goal(&run.text(fields), record, options);
        if let Some(run) = other_runs.iter().find(holds_goal) {
            check.pass_board_field(&names[run.fields.start], record.line);
        }
    }

    #[inline(never)]
    fn skip_field(
        &self,
        at: usize,
        fields: &impl Fields,
        record: &Record,
        options: &Options,
        check: &mut Check,
    ) {
        let Columns { names, are_telling, goals, .. } = &self.columns;
        let name = names.get(at);
        if options.answers && name.is_some() && self.answers.is_judged(at, names) {
            return;
        }
        let name = name.map_or("", String::as_str);
        let text = fields.skipped_text(at);
        if may_be_goal(&text, record, options) {
            check.pass_board_field(name, record.line);
        }
        let is_ordinary = || {
            goals.iter().any(|(place, _)| place.fields.start == at)
                && is_number_or_time(&fields.text(at))
        };
        if are_telling.get(at) == Some(&true) && !is_ordinary() {
            check.pass_field(name, Span::new(record.line, &format!("\"{name}\": {text}")));
        } else {
            check.pass_field(name, Span::new(record.line, &text));
        }
    }

    fn answer(
        &mut self,
        fields: &impl Fields,
        board: &Puzzle,
        options: &Options,
    ) -> Result<String, Refusal> {
        let Records { columns: Columns { names, .. }, answers, free, .. } = self;
        let free = free.iter().copied();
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

/// Whether text is another board, beside one that has no goal.
fn may_be_goal(text: &str, record: &Record, options: &Options) -> bool {
    let size = record.board.size();
    let has_digits = || text.bytes().filter(u8::is_ascii_digit).count() + 1 >= size.cell_count();
    let other = || try_board(text, Layout { size, ..options.layout() }, options.blank);
    text.len() >= size.cell_count()
        && record.goal.is_none()
        && !options.is_goal_overridden
        && has_digits()
        && other().is_some_and(|other| other.size() == size && other != record.board)
}

/// The board in a field's text.
fn read_board(
    text: &str,
    line: u64,
    layout: Layout,
    options: &Options,
    results: &mut Results,
) -> Result<Puzzle, ParseError> {
    #[cfg(feature = "search")]
    if let Some(target) = &options.target {
        return target.parse_board(text);
    }
    let skip = &mut |span: Span<'_>| results.check().pass(span.on_line(line));
    let only = only_board(text, layout, options.blank, skip).map_err(ParseError::without_skip)?;
    if let Some(mut odd) = only.odd {
        odd.line = line;
        results.note_odd_blank(&odd);
    }
    Ok(only.board)
}

fn require_cell_count(board: Puzzle, place: &Place) -> Result<Puzzle, ParseError> {
    let found = board.size().cell_count();
    match place.cell_count() {
        Some(wanted) if wanted != found => {
            let template = "found {} cells in {} numbered columns";
            Err(ParseError::new(ParseErrorKind::CellCount, template).with_figures(&[found, wanted]))
        }
        _ => Ok(board),
    }
}

fn is_absent(text: &str) -> bool {
    matches!(unquoted(text).trim_matches(','), "" | "null")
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
    let has_many_digits = text.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS_IN_TIME;
    is_small_number(text)
        || (text.as_bytes().windows(4).any(is_time) && !has_many_digits && !text.contains('x'))
}
