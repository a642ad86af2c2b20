//! The library's answers, displayed as JSON.

use core::fmt::{self, Display, Formatter};

use tilebase::{Board, Hint, HintMove, Notation};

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

/// The `Hint` of `site/tilebase.d.ts`.
pub struct HintObject {
    pub board: Board,
    pub hint: Hint,
}

impl Display for HintObject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let HintObject { board, hint } = *self;
        write!(
            f,
            r#"{{"distance":{},"shortestSolutions":{},"moves":{}}}"#,
            Nullable(hint.distance),
            hint.shortest_solutions,
            Array(hint.moves().map(|option| MoveObject { board, option })),
        )
    }
}

/// The `Move` of `site/tilebase.d.ts`.
struct MoveObject {
    board: Board,
    option: HintMove,
}

impl Display for MoveObject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let MoveObject { board, option } = *self;
        let word = |direction| Plain(Notation::Words.display(board, [direction]));
        write!(
            f,
            r#"{{"direction":{},"tile":{},"tileDirection":{},"board":{},"distance":{},"optimal":{}}}"#,
            word(option.direction),
            option.tile,
            word(option.direction.opposite()),
            Nullable(board.slide(option.direction).map(Plain)),
            Nullable(option.distance),
            option.optimal,
        )
    }
}
