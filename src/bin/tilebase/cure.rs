//! The reader's cures, as the command's options.

use std::fmt::Display;
use std::io;

use tilebase::ParseError;
use tilebase::text::Cure;

/// A message, and the option that would probably mend what it reports.
pub fn cured(message: impl Display, cure: Option<Cure>) -> String {
    let advice = match cure {
        Some(Cure::Size(size)) => format!("for a {size} board, pass --size {size}"),
        Some(Cure::Blank(blank)) => format!("if {blank} is the blank, pass --blank '{blank}'"),
        Some(Cure::Skip(lines)) => {
            format!("if it is only a title or a header, pass --skip {lines}")
        }
        Some(Cure::SkipOrRead(line)) => {
            format!("pass --skip {line} for a header, or --skip {} for a board", line - 1)
        }
        Some(Cure::Pairs) => "if each board is followed by its goal, pass --pairs".into(),
        Some(Cure::Goal) => "--goal gives every board one goal, as in --goal standard".into(),
        Some(Cure::PairsOrGoal) => {
            "if it is that start's goal, pass --pairs; if not, name the goal with --goal".into()
        }
        Some(Cure::BoardField) => {
            "if the board is in some of the fields, choose them with --board-field".into()
        }
        Some(Cure::GoalField) => "choose it with --goal-field, or pass --goal".into(),
        Some(Cure::AnswerField) => "choose the field to judge with --answer-field".into(),
        Some(Cure::Extract) => "to judge only a part of the text, pass --extract".into(),
        _ => return message.to_string(),
    };
    format!("{message}; {advice}")
}

/// [`cured`], for the arguments, which have no lines to number or to skip.
pub fn cured_argument(error: &ParseError) -> String {
    cured(error.reason(), error.cure().filter(|cure| !matches!(cure, Cure::Skip(_))))
}

/// The message for an error that ended the reading. `describe` gives it if the text was at fault.
pub fn cured_io(error: &io::Error, describe: fn(&ParseError) -> String) -> String {
    let cause = error.get_ref().and_then(|inner| inner.downcast_ref());
    cause.map_or_else(|| error.to_string(), describe)
}
