//! Each public value is the string that it displays as, and comes back through the same checks as
//! any other text.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::{Board, Grid, Move, Notation, ParseError, Shape, Solution, TieOrder};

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

/// Room for the longest value. Without an allocator, not every format has `collect_str`.
struct Buffer {
    bytes: [u8; 96],
    len: usize,
}

impl fmt::Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.len..self.len + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

fn serialize_displayed<S: Serializer>(
    value: &dyn fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use serde::ser::Error;
    let mut buffer = Buffer { bytes: [0; 96], len: 0 };
    fmt::write(&mut buffer, format_args!("{value}")).map_err(S::Error::custom)?;
    serializer.serialize_str(str::from_utf8(&buffer.bytes[..buffer.len]).map_err(S::Error::custom)?)
}

macro_rules! as_string {
    ($($type:ty: $example:literal),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize_displayed(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parse($example, PhantomData))
            }
        }
    )+};
}

as_string!(Board: "23415x768", Grid: "123/45x", Shape: "3x4", Move: "u", Solution: "ulldr", TieOrder: "udlr", Notation: "letters");

#[cfg(feature = "table-file")]
as_string!(crate::table::GridSolution: "ulldr");
