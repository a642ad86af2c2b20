//! The parsers of options' values.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tilebase::{BoardLayout, Metric, Notation, TieOrder};

/// Which of several shortest solutions to give.
#[derive(Clone, Copy)]
pub enum Prefer {
    First(TieOrder),
    Any,
}

impl Default for Prefer {
    fn default() -> Prefer {
        Prefer::First(TieOrder::STANDARD)
    }
}

pub fn prefer(text: &str) -> Result<Prefer, String> {
    match text {
        "any" => Ok(Prefer::Any),
        _ => text.parse().map(Prefer::First).map_err(|error| format!("{error}; or pass any")),
    }
}

/// The mark of `--blank`.
#[derive(Clone)]
pub enum Blank {
    Character(char),
    /// Only a goal with its own names can have this.
    Number(u16),
}

pub fn notations() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new([
        PossibleValue::new("letters").help("The blank's directions: ull"),
        PossibleValue::new("words").help("The blank's directions: up left left"),
        PossibleValue::new("tiles").help("The tiles that slide: 4 3 2"),
        PossibleValue::new("speed").help("The tile's directions, with counts: DR2"),
        PossibleValue::new("length").help("For check: a distance, or -1"),
    ])
    .try_map(|name| name.parse())
}

pub fn metrics() -> impl TypedValueParser<Value = Metric> {
    PossibleValuesParser::new([
        PossibleValue::new("single").alias("stm").help("Each tile that slides; also stm"),
        PossibleValue::new("multi").alias("mtm").help("Each push of a row or a column; also mtm"),
    ])
    .try_map(|name| name.parse())
}

pub fn blank(text: &str) -> Result<Blank, &'static str> {
    if let Ok(number @ 1..) = text.parse() {
        return Ok(Blank::Number(number));
    }
    let is_free = |c: &char| !c.is_whitespace() && !matches!(c, ',' | ';');
    let character = text.parse().ok().filter(is_free);
    character
        .map(Blank::Character)
        .ok_or("expected one character that is no space, comma or semicolon")
}

pub fn distances(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let end = |text: &str, open: u8| match text.trim() {
        "" => Ok(open),
        text => text
            .parse()
            .map_err(|_| "expected a number of moves up to 255, or a range such as 10..20"),
    };
    let range = match text.split_once("..") {
        Some((first, last)) => {
            end(first, 0)?..=end(last.strip_prefix('=').unwrap_or(last), u8::MAX)?
        }
        None => end(text, 1)?..=end(text, 0)?,
    };
    if range.is_empty() { Err("the range is empty") } else { Ok(range) }
}

pub fn layouts() -> impl TypedValueParser<Value = BoardLayout> {
    PossibleValuesParser::new([
        PossibleValue::new("packed").help("23415x768"),
        PossibleValue::new("spaced").help("2 3 4 1 5 x 7 6 8"),
        PossibleValue::new("grid").help("A row a line, and an empty line between boards"),
    ])
    .map(|name| match name.as_str() {
        "spaced" => BoardLayout::Spaced,
        "grid" => BoardLayout::Grid,
        _ => BoardLayout::Packed,
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 0.5 or 60, or 0 for no limit")
}
