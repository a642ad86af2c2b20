//! How to read.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::string::String;

use super::event::Field;
use super::members;
use crate::rules::Size;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::from_str::try_board;
use crate::text::grammar::{Layout, Tally};
use crate::text::lexer::Lexer;
use crate::text::names::folded;
#[cfg(feature = "search")]
use crate::value::Target;
use crate::value::{NamedGoal, Puzzle};

/// The settings of a [`Reader`](crate::records::Reader). Start from the default, and set fields.
///
/// ```
/// use tilebase::records::{Event, Options, Reader};
///
/// let mut options = Options::default();
/// options.board_field = Some("2..5".parse()?);
/// options.size = "2x2".parse()?;
/// let first = Reader::new("a,1,2,0,3".as_bytes(), options).next().unwrap()?;
/// assert!(matches!(first, Event::Record(record) if record.board.to_string() == "12/x3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size of boards that do not show their own.
    pub size: Size,
    /// Whether the user chose that size. Plain cells are then never a larger square, and a board
    /// that shows another size gets a note. A size in skipped text is no error.
    pub is_size_explicit: bool,
    /// Whether each board is followed by its own goal.
    pub pairs: bool,
    /// How many first lines to pass over, whatever they hold.
    pub skip: u64,
    /// Whether the user chose that number, even if it is 0. A first line that counts up, as a data
    /// frame's header does, is then a board.
    pub is_skip_explicit: bool,
    /// Whether the caller has a goal that overrides the text's. A goal that is missing, in doubt or
    /// unreadable is then no error.
    pub is_goal_overridden: bool,
    /// The goal that the caller gives to boards that bring none, if it is not the standard one. Its
    /// name, in a title or a comment, is then harmless.
    pub default_goal: Option<Puzzle>,
    /// A goal whose tiles [have their own names](Target::has_own_names). It overrides the text's, and
    /// each board is then plain cells in those names: on a line, in a grid or in a record's field.
    #[cfg(feature = "search")]
    pub target: Option<Target>,
    /// One more character that is the blank. `#` turns comments off.
    pub blank: Option<char>,
    /// The field that holds the board, in place of the usual names.
    pub board_field: Option<Selector>,
    /// The field that holds the goal, in place of the usual names.
    pub goal_field: Option<Selector>,
    /// The field that holds the answer, in place of the usual names.
    pub answer_field: Option<Selector>,
    /// Whether to give each record its [answer](crate::records::Record::answer).
    pub answers: bool,
    /// Whether the answers are distances, so that any other small number may be the reply.
    pub answers_are_lengths: bool,
    /// Whether to give each record its [fields](crate::records::Record::fields).
    pub fields: bool,
}

impl Options {
    pub(super) fn layout(&self) -> Layout {
        Layout { size: self.size, is_explicit: self.is_size_explicit, is_declared: false }
    }

    pub(super) fn has_target(&self) -> bool {
        #[cfg(feature = "search")]
        return self.target.is_some();
        #[cfg(not(feature = "search"))]
        false
    }

    #[inline]
    pub(super) fn is_goal_settled(&self) -> bool {
        self.is_goal_overridden || self.has_target()
    }

    pub(super) fn default_goal_name(&self) -> Option<NamedGoal> {
        let Some(goal) = &self.default_goal else { return Some(NamedGoal::Standard) };
        NamedGoal::ALL.iter().copied().find(|name| name.cells(goal.size()).eq(goal.cells()))
    }

    /// Whether a field's text is a board, or has enough cells to be one with a slip in it.
    pub(super) fn is_board_sized(&self, text: &str) -> bool {
        #[cfg(feature = "search")]
        if let Some(target) = &self.target {
            return target.cells_in(text).abs_diff(target.size().cell_count()) <= 1;
        }
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        let cells = Tally::of(Lexer::new(text, self.blank), self.size).cells(self.size);
        (self.layout().is_long(cells) && 2 * digits > cells)
            || try_board(text, self.layout(), self.blank).is_some()
    }

    /// Refuses text that has no fields, where the user chose one.
    pub(super) fn require_no_selector(&self, line: u64) -> Result<(), ParseError> {
        let error = match (&self.board_field, self.selectors().next()) {
            (Some(field), _) => field.absence(),
            (None, Some(_)) => {
                let template = "a field was chosen, but no field here holds the board";
                ParseError::new(ParseErrorKind::Record, template).cured_by(Cure::BoardField)
            }
            (None, None) => return Ok(()),
        };
        Err(error.at(line))
    }

    pub(super) fn selectors(&self) -> impl Iterator<Item = &Selector> {
        [&self.board_field, &self.goal_field, &self.answer_field].into_iter().flatten()
    }
}

/// A field's name, its position from 1, a range of positions that includes both ends, or a path
/// into nested JSON, such as `meta.question`.
///
/// ```
/// use tilebase::records::Selector;
///
/// let names = ["id", "Start state", "note"];
/// assert_eq!("start_state".parse::<Selector>()?.find(&names), Some(1..2));
/// assert_eq!("2..3".parse::<Selector>()?.find(&names), Some(1..3));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    pub(super) text: String,
    pub(super) positions: Option<Range<usize>>,
}

impl Selector {
    /// The places, from 0, of the fields that it selects. A name that is not there exactly matches
    /// whatever its case, spaces, `_` or `-`.
    #[must_use]
    pub fn find(&self, names: &[impl AsRef<str>]) -> Option<Range<usize>> {
        if let Some(positions) = &self.positions {
            return (positions.end <= names.len()).then(|| positions.clone());
        }
        let names = || names.iter().map(AsRef::as_ref);
        let loosely = || names().position(|name| folded(name).eq(folded(&self.text)));
        names().position(|name| name == self.text).or_else(loosely).map(|at| at..at + 1)
    }

    /// The field that it selects as a path into the JSON of one of `fields`.
    ///
    /// ```
    /// use tilebase::records::{Event, Options, Reader, Selector};
    ///
    /// let mut options = Options::default();
    /// options.fields = true;
    /// let text = r#"{"board": "sample", "meta": {"tags": ["easy"]}}"#;
    /// let Some(Ok(Event::Record(record))) = Reader::from_text(text, options).next() else { panic!() };
    /// assert_eq!("meta.tags.0".parse::<Selector>()?.find_nested(&record.fields).unwrap().text, "easy");
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn find_nested(&self, fields: &[Field]) -> Option<Field> {
        let (outer, path) = self.text.split_once('.')?;
        let field = fields.iter().find(|field| field.is_json && field.name == outer)?;
        let value = members::follow(&field.text, path)?;
        Some(Field::new(
            self.text.as_bytes(),
            members::text_of(value).as_bytes(),
            members::is_json(value),
            false,
        ))
    }

    pub(super) fn absence(&self) -> ParseError {
        ParseError::new(ParseErrorKind::Record, "the record has no field {text}")
            .quoting(&*self.text)
    }
}

impl FromStr for Selector {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Selector, ParseError> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let positions = match (first.parse::<usize>(), last.trim_start_matches('=').parse()) {
            (Ok(first), Ok(last)) if (1..=last).contains(&first) => Some(first - 1..last),
            (Err(_), _) if !text.is_empty() => None,
            _ => {
                let template =
                    "{text} is not a field's name, its position from 1, or a range such as 2..10";
                return Err(ParseError::unrecognised(template, text));
            }
        };
        Ok(Selector { text: text.into(), positions })
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
