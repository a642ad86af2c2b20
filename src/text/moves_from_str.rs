//! Parsing moves, and the values that are made of them, from a string.

use core::str::FromStr;

use super::answer::directions;
use super::error::{ParseError, ParseErrorKind};
use super::notation::Notation;
use crate::rules::Move;
use crate::value::{Metric, Solution, TieOrder};

/// What `new` makes of the moves of `text`, if there are at most `N`.
fn with_moves<const N: usize, T>(
    text: &str,
    new: impl FnOnce(&[Move]) -> Option<T>,
) -> Result<Option<T>, ParseError> {
    let mut moves = [Move::Up; N];
    let mut len = 0;
    directions(text, &mut |direction| {
        if let Some(place) = moves.get_mut(len) {
            *place = direction;
        }
        len += 1;
    })?;
    Ok(moves.get(..len).and_then(new))
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads a letter, a word or an arrow, in either case.
    fn from_str(text: &str) -> Result<Move, ParseError> {
        let only = with_moves::<1, _>(text, |moves| moves.first().copied()).ok().flatten();
        only.ok_or_else(|| ParseError::unrecognised("{text} is not a move", text))
    }
}

impl FromStr for TieOrder {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TieOrder, ParseError> {
        let order = with_moves::<4, _>(text, |moves| TieOrder::new(moves.try_into().ok()?));
        order.ok().flatten().ok_or_else(|| {
            ParseError::unrecognised("{text} is not an order of u, d, l and r, each once", text)
        })
    }
}

impl FromStr for Solution {
    type Err = ParseError;

    /// Reads up to 31 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Solution, ParseError> {
        let new = |moves: &[Move]| Solution::from_moves(moves.iter().copied());
        with_moves::<{ Solution::MAX_LEN }, _>(text, new)?.ok_or_else(|| {
            let template = "a 3x3 solution has at most 31 moves";
            ParseError::new(ParseErrorKind::TooManyMoves, template).quoting(text)
        })
    }
}

#[cfg(feature = "table-file")]
impl FromStr for crate::value::GridSolution {
    type Err = ParseError;

    /// Reads up to 82 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let new = |moves: &[Move]| Self::from_moves(moves.iter().copied());
        with_moves::<{ Self::MAX_LEN }, _>(text, new)?.ok_or_else(|| {
            let template = "no shortest solution has so many moves";
            ParseError::new(ParseErrorKind::TooManyMoves, template).quoting(text)
        })
    }
}

#[cfg(feature = "alloc")]
impl FromStr for crate::value::PuzzleSolution {
    type Err = ParseError;

    /// Reads any number of moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut moves = alloc::vec::Vec::new();
        directions(text, &mut |direction| moves.push(direction))?;
        Ok(Self::from_iter(moves))
    }
}

impl FromStr for Metric {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Metric, ParseError> {
        match text {
            "single" | "stm" => Ok(Metric::Single),
            "multi" | "mtm" => Ok(Metric::Multi),
            _ => Err(ParseError::unrecognised("{text} is not one of single and multi", text)),
        }
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Notation, ParseError> {
        let named = Notation::ALL.iter().find(|notation| notation.name() == text);
        named.copied().ok_or_else(|| {
            ParseError::unrecognised(
                "{text} is not one of letters, words, tiles, speed and length",
                text,
            )
        })
    }
}
