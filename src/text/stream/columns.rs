//! Which fields hold what, and a record's fields to its event.

use std::borrow::Cow;
use std::ops::Range;
use std::string::{String, ToString};
use std::vec::Vec;

use super::event::{Event, Field, Record};
use super::form::Form;
use super::options::{Options, Selector};
use super::queue::Queue;
use crate::rules::size::Size;
use crate::text::chars::unquoted;
use crate::text::error::{Cause, Cure, Excerpt, ParseError, ParseErrorKind};
use crate::text::from_str::only_board;
use crate::text::grammar::Layout;
use crate::text::names::{Role, folded, role};
use crate::text::note::Remark;
use crate::value::puzzle::Puzzle;

/// Enough for a cell each of the largest board and its goal.
pub const MAX_FIELDS: usize = 1 << 17;

/// A field's text, and whether it is JSON as written.
pub type Value<'a> = (Cow<'a, str>, bool);

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    pub board: Option<Range<usize>>,
    pub goal: Option<Range<usize>>,
    answer: Option<Range<usize>>,
    /// Whether the goal's name, such as `end`, may mean something else, and it has held no board.
    is_goal_in_doubt: bool,
}

impl Columns {
    pub fn new(names: Vec<String>, options: &Options) -> Columns {
        let named = |wanted| {
            let roles =
                names.iter().enumerate().filter_map(|(at, name)| Some((role(folded(name))?, at)));
            roles.filter(|((role, _), _)| *role == wanted).map(|((_, rank), at)| (rank, at)).min()
        };
        let find = |selector: &Option<Selector>, wanted| match selector {
            Some(selector) => selector.find(&names),
            None => named(wanted).map(|(_, at)| at..at + 1),
        };
        let (mut board, mut goal) =
            (find(&options.board_field, Role::Board), find(&options.goal_field, Role::Goal));
        let is_goal_in_doubt =
            options.goal_field.is_none() && named(Role::Goal).is_some_and(|(rank, _)| rank > 0);
        for cells in numbered(&names, options.layout()) {
            let is_goal = matches!(role(folded(stem(&names[cells.start]))), Some((Role::Goal, _)));
            if is_goal || (options.pairs && board.is_some()) {
                goal = goal.or(Some(cells).filter(|_| options.goal_field.is_none()));
            } else {
                board = board.or(Some(cells).filter(|_| options.board_field.is_none()));
            }
        }
        let goal = goal.filter(|goal| Some(goal) != board.as_ref());
        let answer = find(&options.answer_field, Role::Answer)
            .filter(|_| options.answers || options.answer_field.is_some());
        Columns { names, board, goal, answer, is_goal_in_doubt }
    }

    /// Whether text that is no board was meant as the goal. Long numbers under `end` are often times.
    fn is_bad_goal(&self, text: &str) -> bool {
        let name = self.goal.as_ref().map_or("", |goal| &self.names[goal.start]);
        role(folded(name)) == Some((Role::Goal, 1))
            && ('1'..='8').filter(|&tile| text.contains(tile)).count() > 6
    }

    fn has_role(&self, at: usize) -> bool {
        let goal = self.goal.as_ref().filter(|_| !self.is_goal_in_doubt);
        [self.board.as_ref(), goal, self.answer.as_ref()]
            .into_iter()
            .flatten()
            .any(|range| range.contains(&at))
    }
}

fn stem(name: &str) -> &str {
    name.trim().trim_end_matches(|c: char| c.is_ascii_digit())
}

/// The runs of columns such as `c1` to `c9` that are as long as a board.
fn numbered(names: &[String], layout: Layout) -> impl Iterator<Item = Range<usize>> {
    let number = |name: &str| name.trim()[stem(name).len()..].parse::<u32>().ok().map(u64::from);
    let follows = move |a: &String, b: &String| {
        stem(a) == stem(b) && number(a).is_some_and(|a| Some(a + 1) == number(b))
    };
    let runs = names
        .chunk_by(follows)
        .scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    // Bare numbers are a board, unless there is an index or a named column beside them.
    let has_other = names.first().is_some_and(String::is_empty)
        || names.iter().any(|name| !stem(name).is_empty());
    runs.filter(move |run| {
        has_other && layout.size_of(run.len()).is_some() && number(&names[run.start]) <= Some(1)
    })
}

/// What lasts from one record of an input to the next.
#[derive(Default)]
pub struct Records {
    pub columns: Columns,
    /// Of the board, and of the goal.
    forms: [Form; 2],
    /// How many records have been searched for a board that has no role.
    searched: u32,
    has_noted_goal: bool,
    has_noted_blank: bool,
    has_seen_goal: bool,
}

impl Records {
    /// The event for a record whose field at each place is `value`. Notes go to the queue.
    pub fn read<'a>(
        &mut self,
        line: u64,
        value: &dyn Fn(usize) -> Value<'a>,
        options: &Options,
        queue: &mut Queue,
    ) -> Event {
        let record = self.record(line, value, options, queue);
        let fields = self.fields(value, options);
        match record {
            Ok(record) => Event::Record(Record { fields, ..record }),
            Err(error) => Event::Invalid(error.at(line), fields),
        }
    }

    pub fn fields<'a>(&self, value: &dyn Fn(usize) -> Value<'a>, options: &Options) -> Vec<Field> {
        let field = |(at, name): (usize, &String)| {
            let name = match name.trim() {
                "" if at == 0 => "index".into(),
                "" => (at + 1).to_string(),
                name => name.into(),
            };
            let (text, is_json) = value(at);
            Field { name, text: text.into(), is_json, has_role: self.columns.has_role(at) }
        };
        if options.fields {
            self.columns.names.iter().enumerate().map(field).collect()
        } else {
            Vec::new()
        }
    }

    fn record<'a>(
        &mut self,
        line: u64,
        value: &dyn Fn(usize) -> Value<'a>,
        options: &Options,
        queue: &mut Queue,
    ) -> Result<Record, ParseError> {
        let text_of = |range: &Range<usize>| match range.len() {
            1 => value(range.start).0,
            _ => range.clone().map(|at| value(at).0).collect::<Vec<_>>().join(",").into(),
        };
        // Our own CSV has `invalid` in the place of a bad board.
        let is_given = |text: &Cow<str>| {
            text.starts_with(|c: char| c.is_ascii_digit())
                || !matches!(unquoted(text).trim_matches(','), "" | "null" | "invalid")
        };
        let Some(text) = self.columns.board.as_ref().map(text_of).filter(is_given) else {
            let cure = self.columns.board.is_none().then_some(Cure::BoardField);
            return Err(match options.board_field.as_ref().filter(|_| cure.is_some()) {
                Some(selector) => selector.absence(line),
                None => ParseError {
                    cure,
                    ..ParseError::new(
                        Cause::Stated(ParseErrorKind::Record, "the record has no board"),
                        "",
                    )
                },
            });
        };
        let mut record =
            Record::new(line, self.board(0, &text, options.size, options, line, queue)?);
        if let Some(text) = self.columns.goal.as_ref().map(text_of).filter(is_given) {
            let size = record.board.size();
            match self.board(1, &text, size, options, line, queue) {
                Ok(goal) => {
                    (record.goal, self.columns.is_goal_in_doubt, self.has_seen_goal) =
                        (Some(goal), false, true)
                }
                Err(_) if self.columns.is_goal_in_doubt && !self.columns.is_bad_goal(&text) => {}
                Err(error) => return Err(error),
            }
        }
        let wants_goal =
            self.has_seen_goal || self.columns.goal.is_some() || options.goal_field.is_some();
        if record.goal.is_none() && wants_goal && !std::mem::replace(&mut self.has_noted_goal, true)
        {
            queue.note(line, Remark::NoGoal);
        }
        if record.goal.is_none() && self.searched < SEARCHED_RECORDS {
            self.searched += 1;
            let layout = Layout { size: record.board.size(), ..options.layout() };
            let singles = (0..self.columns.names.len()).map(|at| at..at + 1);
            let holds_board = |range: &Range<usize>| {
                let text = text_of(range);
                text.contains('1') && only_board(&text, layout, options.blank, &mut |_| {}).is_ok()
            };
            let unused = singles
                .chain(numbered(&self.columns.names, layout))
                .filter(|range| !self.columns.has_role(range.start))
                .find(holds_board);
            if let Some(unused) = unused {
                self.searched = SEARCHED_RECORDS;
                queue.note(
                    line,
                    Remark::UnusedBoard(Excerpt::new(&self.columns.names[unused.start])),
                );
            }
        }
        if options.answers {
            record.answer = self.columns.answer.as_ref().map(|answer| text_of(answer).into());
        }
        Ok(record)
    }

    fn board(
        &mut self,
        form: usize,
        text: &str,
        size: Size,
        options: &Options,
        line: u64,
        queue: &mut Queue,
    ) -> Result<Puzzle, ParseError> {
        let (form, layout) = (&mut self.forms[form], Layout { size, ..options.layout() });
        if size == Size::EIGHT_PUZZLE && options.blank.is_none() {
            match form.board(text.as_bytes()) {
                Some((board, len)) if len == text.len() => return Ok(board.into()),
                _ => form.learn(text.as_bytes(), layout),
            }
        }
        only_board(text, layout, options.blank, &mut |note| {
            if matches!(note.remark, Remark::OddBlank(_))
                && !std::mem::replace(&mut self.has_noted_blank, true)
            {
                queue.note(line, note.remark);
            }
        })
    }
}

const SEARCHED_RECORDS: u32 = 16;
