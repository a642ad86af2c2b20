//! A record's fields to its event.

use std::borrow::Cow;
use std::ops::Range;
use std::string::{String, ToString};
use std::vec::Vec;

use super::columns::{Columns, numbered};
use crate::rules::Size;
use crate::text::chars::unquoted;
use crate::text::error::{Cause, Cure, Excerpt, ParseError, ParseErrorKind};
use crate::text::from_str::only_board;
use crate::text::grammar::Layout;
use crate::text::note::Remark;
use crate::text::stream::event::{Event, Field, Record};
use crate::text::stream::form::Form;
use crate::text::stream::options::Options;
use crate::text::stream::queue::Queue;
use crate::value::{Board, Puzzle};

/// How many records without a goal are searched for a board that has no role.
const SEARCHED_RECORDS: u32 = 16;

/// One record.
pub trait Fields {
    fn text(&self, at: usize) -> Cow<'_, str>;

    /// Whether the text is JSON as it was written.
    fn is_json(&self, _: usize) -> bool {
        false
    }

    #[inline]
    fn joined(&self, range: &Range<usize>) -> Cow<'_, str> {
        let mut text = self.text(range.start);
        for at in range.start + 1..range.end {
            text.to_mut().extend([",", &self.text(at)]);
        }
        text
    }

    /// The text of some fields, unless it says nothing. Our own CSV has `invalid` for a bad board.
    #[inline]
    fn given(&self, range: Option<&Range<usize>>) -> Option<Cow<'_, str>> {
        Some(self.joined(range?)).filter(|text| {
            text.starts_with(|c: char| c.is_ascii_digit())
                || !matches!(unquoted(text).trim_matches(','), "" | "null" | "invalid")
        })
    }
}

impl Fields for Vec<String> {
    fn text(&self, at: usize) -> Cow<'_, str> {
        self.get(at).map_or("", String::as_str).into()
    }
}

/// The bytes of a record's board, goal and answer. Those of a field that it lacks are empty.
pub type Roles<'a> = [&'a [u8]; 3];

/// What lasts from one record of an input to the next.
#[derive(Default)]
pub struct Records {
    pub columns: Columns,
    /// Of the board, and of the goal.
    forms: [Form; 2],
    searched: u32,
    has_noted_goal: bool,
    has_noted_blank: bool,
    has_seen_goal: bool,
    /// The best name that an answer has had. Beside it, a lesser one is probably the answer key.
    answer_rank: Option<u8>,
}

/// Where a record is, how to read it, and where its notes go.
pub struct Context<'a> {
    pub line: u64,
    pub options: &'a Options,
    pub queue: &'a mut Queue,
}

impl Records {
    pub fn read(&mut self, fields: &impl Fields, context: &mut Context) -> Event {
        let record = self.record(fields, context);
        let fields = self.kept(fields, context.options);
        match record {
            Ok(record) => Event::Record(Record { fields, ..record }),
            Err(error) => Event::Invalid(error.at(context.line), fields),
        }
    }

    /// Whether a good record would get no note.
    pub fn is_quiet(&self) -> bool {
        match self.columns.goal {
            Some(_) => !self.columns.is_goal_in_doubt && self.has_seen_goal,
            None => {
                self.searched == SEARCHED_RECORDS && (self.has_noted_goal || !self.has_seen_goal)
            }
        }
    }

    /// The short cut: a record's 3×3 board, if it and its goal have known forms, and that is `goal`.
    #[inline]
    pub fn plain_board(&self, [board, own_goal, _]: Roles, goal: Board) -> Option<Board> {
        let has_goal =
            self.columns.goal.is_none() || self.forms[1].only_board(own_goal) == Some(goal);
        self.forms[0].only_board(board).filter(|_| has_goal)
    }

    /// Whether these columns have given an answer, so that the next needs no second look.
    pub fn is_answer_settled(&self) -> bool {
        self.answer_rank == Some(self.columns.answer_rank)
            && self.columns.likelier_answer().is_none()
    }

    #[inline]
    pub fn kept(&self, fields: &impl Fields, options: &Options) -> Vec<Field> {
        let field = |(at, name): (usize, &String)| {
            let name = match name.trim() {
                "" if at == 0 => "index".into(),
                "" => (at + 1).to_string(),
                name => name.into(),
            };
            let has_role = self.columns.has_role(at);
            Field { name, text: fields.text(at).into(), is_json: fields.is_json(at), has_role }
        };
        if options.fields {
            self.columns.names.iter().enumerate().map(field).collect()
        } else {
            Vec::new()
        }
    }

    fn record(
        &mut self,
        fields: &impl Fields,
        context: &mut Context,
    ) -> Result<Record, ParseError> {
        let options = context.options;
        let text =
            fields.given(self.columns.board.as_ref()).ok_or_else(|| self.no_board(options))?;
        let mut record = Record::new(context.line, self.board(0, &text, options.size, context)?);
        if let Some(text) = fields.given(self.columns.goal.as_ref()) {
            match self.board(1, &text, record.board.size(), context) {
                Ok(goal) => {
                    record.goal = Some(goal);
                    (self.columns.is_goal_in_doubt, self.has_seen_goal) = (false, true);
                }
                Err(_) if self.columns.is_goal_in_doubt && !has_most_tiles(&text) => {}
                Err(error) => return Err(error),
            }
        }
        if record.goal.is_none() {
            self.miss_goal(fields, record.board.size(), context);
        }
        if options.answers {
            record.answer = Some(self.answer(fields, context)?.into());
        }
        Ok(record)
    }

    fn answer<'a>(
        &mut self,
        fields: &'a impl Fields,
        Context { line, options, queue }: &mut Context,
    ) -> Result<Cow<'a, str>, ParseError> {
        let refusal = |fault, name| ParseError {
            cure: Some(Cure::AnswerField),
            ..ParseError::new(Cause::Stated(ParseErrorKind::Record, fault), name)
        };
        let Columns { ref names, ref answer, answer_rank, .. } = self.columns;
        let place =
            answer.as_ref().filter(|_| self.answer_rank.is_none_or(|best| answer_rank <= best));
        let place = place.ok_or_else(|| match &options.answer_field {
            Some(selector) => selector.absence(),
            None => refusal("the record has no answer", ""),
        })?;
        if let Some(name) = self.columns.likelier_answer() {
            return Err(refusal("more than one field may be the answer", name));
        }
        let is_count = |&at: &usize| fields.text(at).trim().parse::<u8>().is_ok();
        if self.answer_rank.replace(answer_rank).is_none()
            && options.answer_field.is_none()
            && let Some(other) = self.columns.other_answers().find(|at| !is_count(at))
        {
            queue.note(*line, Remark::UnusedAnswer(Excerpt::new(&names[other])));
        }
        // Our own records say "unsolvable" two fields earlier, and leave the moves empty.
        let answer = fields.joined(place);
        let is_denied = matches!(&*answer, "" | "null")
            && names[..place.end]
                .last_chunk()
                .is_some_and(|ours| *ours == ["solvable", "length", "moves"])
            && fields.text(place.end - 3).eq_ignore_ascii_case("false");
        Ok(if is_denied { "unsolvable".into() } else { answer })
    }

    fn no_board(&self, options: &Options) -> ParseError {
        let error =
            ParseError::new(Cause::Stated(ParseErrorKind::Record, "the record has no board"), "");
        match (&self.columns.board, &options.board_field) {
            (Some(_), _) => error,
            (None, Some(selector)) => selector.absence(),
            (None, None) => ParseError { cure: Some(Cure::BoardField), ..error },
        }
    }

    /// Notes, once each, that a goal was expected, and that another field may hold it.
    fn miss_goal(
        &mut self,
        fields: &impl Fields,
        size: Size,
        Context { line, options, queue }: &mut Context,
    ) {
        let wants_goal =
            self.has_seen_goal || self.columns.goal.is_some() || options.goal_field.is_some();
        if wants_goal && !std::mem::replace(&mut self.has_noted_goal, true) {
            queue.note(*line, Remark::NoGoal);
        }
        if self.searched == SEARCHED_RECORDS {
            return;
        }
        self.searched += 1;
        let (names, layout) = (&self.columns.names, Layout { size, ..options.layout() });
        let holds_board = |range: &Range<usize>| {
            let text = fields.joined(range);
            text.contains('1') && only_board(&text, layout, options.blank, &mut |_| {}).is_ok()
        };
        let ranges = (0..names.len()).map(|at| at..at + 1).chain(numbered(names, layout));
        if let Some(unused) =
            ranges.filter(|range| !self.columns.has_role(range.start)).find(holds_board)
        {
            self.searched = SEARCHED_RECORDS;
            queue.note(*line, Remark::UnusedBoard(Excerpt::new(&names[unused.start])));
        }
    }

    fn board(
        &mut self,
        form: usize,
        text: &str,
        size: Size,
        Context { line, options, queue }: &mut Context,
    ) -> Result<Puzzle, ParseError> {
        let (form, layout) = (&mut self.forms[form], Layout { size, ..options.layout() });
        if size == Size::EIGHT_PUZZLE && options.blank.is_none() {
            match form.only_board(text.as_bytes()) {
                Some(board) => return Ok(board.into()),
                None => form.learn(text.as_bytes(), layout),
            }
        }
        only_board(text, layout, options.blank, &mut |note| {
            if matches!(note.remark, Remark::OddBlank(_))
                && !std::mem::replace(&mut self.has_noted_blank, true)
            {
                queue.note(*line, note.remark);
            }
        })
    }
}

/// Tells a mistyped 3×3 goal from a time or a date, which repeat their digits or have few.
fn has_most_tiles(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits <= 10 && ('1'..='8').filter(|&tile| text.contains(tile)).count() > 6
}
