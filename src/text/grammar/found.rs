//! What the grammar gives out.

use super::validate::Draft;
use crate::rules::Size;
use crate::text::error::ParseError;
use crate::text::skipped::Span;
use crate::value::NamedGoal;

#[cfg_attr(not(feature = "records"), expect(dead_code, reason = "some fields are for streams"))]
// A narrower tag would leave the fields unaligned, and each copy of them in pieces.
#[repr(u64)]
pub enum Found<'a> {
    Board(Draft<'a>),
    /// A goal's name. It has `size` if it stands for a board, and else the size of its board.
    Named {
        line: u64,
        goal: NamedGoal,
        size: Size,
    },
    /// Text in the place of one board.
    Invalid(ParseError),
    /// What the next board is labelled as.
    Label(Label),
    /// Text for the check: a line of words before the first board.
    Title(Span<'a>),
    /// Text for the check: words after a board, on its line.
    Remark(Span<'a>),
    /// Any other text for the check.
    Skipped(Span<'a>),
    /// A fault that puts earlier answers in doubt, so that reading must end.
    Stop(ParseError),
}

/// Of several labels before one board, the greatest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Other,
    Start,
    Goal,
}

pub type Sink<'a> = dyn FnMut(Found<'_>) + 'a;

impl<'a> From<Result<Draft<'a>, ParseError>> for Found<'a> {
    #[inline]
    fn from(board: Result<Draft<'a>, ParseError>) -> Found<'a> {
        match board {
            Ok(draft) => Found::Board(draft),
            Err(error) => Found::Invalid(error),
        }
    }
}

/// A line for each thing that a stage gives out.
#[cfg(all(test, feature = "std"))]
pub fn record(stage: impl FnOnce(&mut Sink)) -> std::vec::Vec<std::string::String> {
    use std::format;

    let mut lines = std::vec::Vec::new();
    let text = |span: Span<'_>| std::string::String::from(span.into_cells(None).text.trim());
    stage(&mut |found| {
        lines.push(match found {
            Found::Board(draft) => format!("{} {:?}", draft.size, draft.cells),
            Found::Named { goal, .. } => format!("{goal}"),
            Found::Invalid(error) | Found::Stop(error) => format!("{:?}", error.kind()),
            Found::Label(label) => format!("{label:?}"),
            Found::Title(span) => format!("title {}", text(span)),
            Found::Remark(span) => format!("remark {}", text(span)),
            Found::Skipped(span) => format!("skipped {}", text(span)),
        });
    });
    lines
}
