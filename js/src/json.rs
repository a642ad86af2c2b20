//! The answers for which the library has no object, displayed as JSON.

use core::fmt::{self, Display, Formatter, Write};

use tilebase::{Hint, HintMove, Push};

use crate::entry::{self, Board, Tile};

/// A board or moves, as a string. Only the full entry's can hold a user's text, and need escapes.
pub struct Quoted<T>(pub T);

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "full")]
        return f.write_str(&entry::json(&self.0.to_string()));
        #[cfg(not(feature = "full"))]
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

/// A number, or `null`. `core`'s formatting of numbers would not fit the default entry's budget.
pub struct Number(Option<u64>);

impl Number {
    pub fn of(value: impl Into<u64>) -> Number {
        Number(Some(value.into()))
    }

    pub fn nullable(value: Option<impl TryInto<u64>>) -> Number {
        Number(value.and_then(|value| value.try_into().ok()))
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(value) = self.0 else { return f.write_str("null") };
        if value >= 10 {
            Number::of(value / 10).fmt(f)?;
        }
        f.write_char(char::from(b'0' + (value % 10) as u8))
    }
}

/// A boolean, or `null`.
struct Truth(Option<bool>);

impl Display for Truth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.map_or("null", |is_true| if is_true { "true" } else { "false" }))
    }
}

pub struct Array<I>(pub I);

impl<I: IntoIterator<Item: Display> + Clone> Display for Array<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        let mut comma = "";
        for item in self.0.clone() {
            f.write_str(comma)?;
            item.fmt(f)?;
            comma = ",";
        }
        f.write_str("]")
    }
}

/// The `Hint` of `lib/tilebase.d.ts`, whose keys are this package's own.
pub struct HintObject<'a, Distance>(pub &'a Board, pub Hint<Distance, Tile>);

impl<Distance: Into<u64> + Copy> Display for HintObject<'_, Distance> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let HintObject(board, hint) = self;
        write!(
            f,
            r#"{{"distance":{},"shortestSolutions":{},"moves":{}}}"#,
            Number::nullable(hint.distance),
            Number::of(hint.shortest_solutions),
            Array(hint.moves().map(|HintMove { push, tile, distance, optimal, .. }| {
                MoveObject {
                    board,
                    push,
                    tile,
                    distance: Number::nullable(distance),
                    optimal: Some(optimal),
                }
            })),
        )
    }
}

/// The `Move` of `lib/tilebase.d.ts`.
pub struct MoveObject<'a> {
    pub board: &'a Board,
    pub push: Push,
    pub tile: Tile,
    pub distance: Number,
    pub optimal: Option<bool>,
}

impl Display for MoveObject<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let word = |direction| Quoted(entry::word(direction, self.board));
        write!(
            f,
            r#"{{"direction":{},"tile":{},"tileDirection":{},"board":{},"distance":{},"optimal":{}}}"#,
            word(self.push.direction),
            entry::name(self.tile, self.board),
            word(self.push.direction.opposite()),
            Nullable(entry::after(self.board, self.push).map(Quoted)),
            self.distance,
            Truth(self.optimal),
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
        write!(
            f,
            r#"{{"verdict":"{}","length":{},"distance":{},"excess":{},"remaining":{},"at":{},"passesReversed":{},"error":"#,
            report.verdict,
            Number::nullable(report.length),
            Number::nullable(report.distance),
            Number::nullable(report.excess),
            Number::nullable(report.distance_at_end()),
            Number::nullable(report.illegal_at),
            Truth(Some(report.passes_reversed)),
        )?;
        let Some(error) = &report.unreadable else { return f.write_str("null}") };
        f.write_str("\"")?;
        fmt::write(&mut Escaping(f), format_args!("{error}"))?;
        f.write_str("\"}")
    }
}

/// Writes a message inside a JSON string. No message has a control character.
#[cfg(not(feature = "full"))]
struct Escaping<'a>(&'a mut dyn Write);

#[cfg(not(feature = "full"))]
impl Write for Escaping<'_> {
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
