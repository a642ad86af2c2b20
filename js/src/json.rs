//! The answers for which the library has no object, displayed as JSON.

use core::fmt::{self, Display, Formatter};

use tilebase::{Hint, HintMove};

use crate::entry::{self, Board};

/// A string that needs no escapes: a board or moves, and never a user's text.
pub struct Plain<T>(pub T);

impl<T: Display> Display for Plain<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

pub struct Nullable<T>(pub Option<T>);

impl<T: Display> Display for Nullable<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}

pub struct Array<I>(pub I);

impl<I: IntoIterator<Item: Display> + Clone> Display for Array<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        let mut comma = "";
        for item in self.0.clone() {
            write!(f, "{comma}{item}")?;
            comma = ",";
        }
        f.write_str("]")
    }
}

/// The `Hint` of `lib/tilebase.d.ts`, whose keys are this package's own.
pub struct HintObject<'a, Distance, Tile>(pub &'a Board, pub Hint<Distance, Tile>);

impl<Distance: Display + Copy, Tile: Display + Copy> Display for HintObject<'_, Distance, Tile> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let HintObject(board, hint) = self;
        write!(
            f,
            r#"{{"distance":{},"shortestSolutions":{},"moves":{}}}"#,
            Nullable(hint.distance),
            hint.shortest_solutions,
            Array(hint.moves().map(|legal| MoveObject(board, legal))),
        )
    }
}

/// The `Move` of `lib/tilebase.d.ts`.
struct MoveObject<'a, Distance, Tile>(&'a Board, HintMove<Distance, Tile>);

impl<Distance: Display + Copy, Tile: Display> Display for MoveObject<'_, Distance, Tile> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let MoveObject(board, legal) = self;
        let word = |direction| Plain(entry::word(direction, board));
        write!(
            f,
            r#"{{"direction":{},"tile":{},"tileDirection":{},"board":{},"distance":{},"optimal":{}}}"#,
            word(legal.direction),
            legal.tile,
            word(legal.direction.opposite()),
            Nullable(entry::after(board, legal.push).map(Plain)),
            Nullable(legal.distance),
            legal.optimal,
        )
    }
}

/// The library's object for a report. A serializer would not fit the default entry's budget.
#[cfg(not(feature = "full"))]
pub struct ReportObject(pub tilebase::Report);

#[cfg(not(feature = "full"))]
impl Display for ReportObject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = &self.0;
        let figure = |distance: Option<u8>| Nullable(distance.map(usize::from));
        write!(
            f,
            r#"{{"verdict":"{}","length":{},"distance":{},"excess":{},"remaining":{},"at":{},"passesReversed":{},"error":"#,
            report.verdict,
            Nullable(report.length),
            figure(report.distance),
            Nullable(report.excess),
            figure(report.distance_at_end()),
            Nullable(report.illegal_at),
            report.passes_reversed,
        )?;
        let Some(error) = &report.unreadable else { return f.write_str("null}") };
        f.write_str("\"")?;
        fmt::write(&mut Escaping(f), format_args!("{error}"))?;
        f.write_str("\"}")
    }
}

/// Writes a message inside a JSON string. No message has a control character.
#[cfg(not(feature = "full"))]
struct Escaping<'a>(&'a mut dyn fmt::Write);

#[cfg(not(feature = "full"))]
impl fmt::Write for Escaping<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if matches!(c, '"' | '\\') {
                self.0.write_char('\\')?;
            }
            self.0.write_char(c)?;
        }
        Ok(())
    }
}
