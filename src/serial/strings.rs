//! Each public value is the string that it displays as, and comes back through the same checks as
//! any other text.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::rules::ShortText;
use crate::{
    Board, Board15, Grid, Metric, Move, Notation, ParseError, Shape, Size, Solution, TieOrder,
};

struct Parse<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err = ParseError>> Visitor<'_> for Parse<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a string such as \"{}\"", self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// A value that serialises as the string that it displays as.
pub struct Displayed<T>(pub T);

impl<T: fmt::Display> Serialize for Displayed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Without an allocator, not every format has `collect_str`, so what fits goes by the stack.
        let mut text = ShortText::<96>::new();
        match fmt::write(&mut text, format_args!("{}", self.0)) {
            Ok(()) => serializer.serialize_str(text.as_str()),
            Err(_) => serializer.collect_str(&self.0),
        }
    }
}

macro_rules! as_string {
    ($($type:ty: $example:literal),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Displayed(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parse($example, PhantomData))
            }
        }
    )+};
}

as_string!(Board: "23415x768", Grid: "123/45x", Shape: "3x4", Size: "4x4", Move: "u", Solution: "ulldr", TieOrder: "udlr", Notation: "letters");
as_string!(Metric: "multi", Board15: "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 x");

#[cfg(feature = "table-file")]
as_string!(crate::direct::table::GridSolution: "ulldr");

#[cfg(feature = "alloc")]
as_string!(crate::Puzzle: "123/45x", crate::PuzzleSolution: "ulldr");

#[cfg(feature = "search")]
as_string!(crate::Target: "1 2 3/? ? ?");

/// A number is a number, as a tile of an ordinary board is, and any other name a string.
#[cfg(feature = "alloc")]
impl Serialize for crate::TileName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            crate::TileName::Number(number) => serializer.serialize_u16(number),
            name => Displayed(name).serialize(serializer),
        }
    }
}
