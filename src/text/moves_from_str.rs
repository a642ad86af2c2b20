//! Parsing moves, and the values that are made of them, from a string.

use core::str::FromStr;

use super::error::{Cause, ParseError, ParseErrorKind};
use super::moves::slides::directions;
use super::notation::Notation;
use crate::rules::Move;
use crate::value::{Solution, TieOrder};

fn exactly<const N: usize>(text: &str) -> Option<[Move; N]> {
    let (mut moves, mut found) = (directions(text).ok()?, [Move::Up; N]);
    for slot in &mut found {
        *slot = moves.next()?;
    }
    moves.next().is_none().then_some(found)
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads a letter, a word or an arrow, in either case.
    fn from_str(text: &str) -> Result<Move, ParseError> {
        exactly(text)
            .map(|[direction]| direction)
            .ok_or_else(|| ParseError::new(Cause::NotA("a move"), text))
    }
}

impl FromStr for TieOrder {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TieOrder, ParseError> {
        let error = || ParseError::new(Cause::NotA("an order of u, d, l and r, each once"), text);
        exactly(text).and_then(TieOrder::new).ok_or_else(error)
    }
}

impl FromStr for Solution {
    type Err = ParseError;

    /// Reads up to 31 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Solution, ParseError> {
        let error = || {
            ParseError::new(
                Cause::Stated(ParseErrorKind::TooManyMoves, "a 3x3 solution has at most 31 moves"),
                text,
            )
        };
        Solution::from_moves(directions(text)?).ok_or_else(error)
    }
}

#[cfg(feature = "table-file")]
impl FromStr for crate::value::grid_solution::GridSolution {
    type Err = ParseError;

    /// Reads up to 82 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = || {
            ParseError::new(
                Cause::Stated(
                    ParseErrorKind::TooManyMoves,
                    "no shortest solution has so many moves",
                ),
                text,
            )
        };
        Self::from_moves(directions(text)?).ok_or_else(error)
    }
}

#[cfg(feature = "alloc")]
impl FromStr for crate::value::puzzle_solution::PuzzleSolution {
    type Err = ParseError;

    /// Reads any number of moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        directions(text).map(Self::from_iter)
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Notation, ParseError> {
        let named = Notation::ALL.iter().find(|notation| notation.name() == text);
        named.copied().ok_or_else(|| {
            ParseError::new(Cause::NotA("one of letters, words, tiles and speed"), text)
        })
    }
}
