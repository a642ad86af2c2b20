//! Hints and reports, with the keys that the command's JSON has.

use serde::{Serialize, Serializer};

use super::strings::Displayed;
use crate::query::hint::{Hint, HintMove};
use crate::query::report::{Report, Verdict};
use crate::text::error::ParseError;

/// A [`Hint`], with its moves in any notation.
#[derive(Serialize)]
#[serde(rename = "Hint")]
pub struct HintFields<Distance, Moves> {
    pub distance: Option<Distance>,
    pub shortest_solutions: u64,
    pub moves: Moves,
}

#[derive(Serialize)]
#[serde(rename = "HintMove")]
pub struct MoveFields<Written, Distance, Tile> {
    r#move: Written,
    tile: Tile,
    distance: Option<Distance>,
    optimal: bool,
}

impl<Written, Distance, Tile> MoveFields<Written, Distance, Tile> {
    pub fn new<Number>(legal: HintMove<Distance, Number>, written: Written, tile: Tile) -> Self {
        let HintMove { distance, optimal, .. } = legal;
        MoveFields { r#move: written, tile, distance, optimal }
    }
}

/// An iterator's items, as a sequence that is never held whole.
pub struct Each<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        // Binary formats write the length first.
        let len = (!serializer.is_human_readable()).then(|| self.0.clone().count());
        let mut sequence = serializer.serialize_seq(len)?;
        self.0.clone().try_for_each(|item| sequence.serialize_element(&item))?;
        sequence.end()
    }
}

impl<Distance: Serialize + Copy, Tile: Serialize + Copy> Serialize for Hint<Distance, Tile> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Hint { distance, shortest_solutions, .. } = *self;
        let moves = Each(self.moves());
        HintFields { distance, shortest_solutions, moves }.serialize(serializer)
    }
}

impl<Distance: Serialize + Copy, Tile: Serialize + Copy> Serialize for HintMove<Distance, Tile> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MoveFields::new(*self, self.direction, self.tile).serialize(serializer)
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Displayed(self).serialize(serializer)
    }
}

impl<Distance: Serialize + Copy + Default> Serialize for Report<Distance> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename = "Report")]
        struct Fields<Distance> {
            verdict: Verdict,
            length: Option<usize>,
            distance: Option<Distance>,
            excess: Option<usize>,
            remaining: Option<Distance>,
            at: Option<usize>,
            passes_reversed: bool,
            error: Option<Displayed<ParseError>>,
        }
        let Report { verdict, length, distance, excess, passes_reversed, .. } = *self;
        let remaining = self.distance_at_end();
        let at = self.illegal_at;
        let error = self.unreadable.map(Displayed);
        Fields { verdict, length, distance, excess, remaining, at, passes_reversed, error }
            .serialize(serializer)
    }
}
