//! Reading moves for a board, to make them.

use core::fmt;

use crate::rules::figures::fill;
use crate::rules::pad::pad;
use crate::rules::{Move, Position3x3};
use crate::text::answer::{self, Answer, AnswerForm, Replay, Task};
use crate::text::{Notation, ParseError};
use crate::value::{Board, Metric, Sliding};
#[cfg(feature = "alloc")]
use crate::value::{Puzzle, PuzzleSolution};

/// Gives `each` the moves of some text, and returns the board that they reach.
fn play<B: Sliding>(
    text: &str,
    notation: Notation,
    metric: Metric,
    start: &B,
    each: &mut dyn FnMut(Move),
) -> Result<B, MovesError> {
    let are_alike = &|one: &Replay<B>, other: &Replay<B>| {
        one.illegal_at == other.illegal_at && one.at == other.at
    };
    let task = Task { start, notation, metric, are_alike };
    let Answer::Moves(replay) = answer::read(text, &task, each)? else {
        return Err(MovesError::NoMoves);
    };
    match replay.illegal_at {
        Some(at) => Err(MovesError::Illegal { at, form: replay.form }),
        None => Ok(replay.at),
    }
}

impl Board {
    /// [`Board::apply`], for moves in any form that [`Solver::check`](crate::Solver::check) takes.
    ///
    /// # Errors
    ///
    /// If the text is not moves, or one of them cannot be made.
    ///
    /// ```
    /// use tilebase::{Board, Notation};
    ///
    /// assert_eq!(Board::STANDARD.apply_text("6 5", Notation::Letters)?.to_string(), "1234x5786");
    /// let error = Board::STANDARD.apply_text("up, right", Notation::Letters).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 would take the blank off the board");
    /// # Ok::<(), tilebase::MovesError>(())
    /// ```
    pub fn apply_text(self, text: &str, notation: Notation) -> Result<Board, MovesError> {
        let end = play(text, notation, Metric::Single, &self.0.widen(), &mut |_| {})?;
        Ok(Board(Position3x3::narrow(end)))
    }
}

#[cfg(feature = "alloc")]
impl Puzzle {
    /// Reads moves that start from this puzzle, in any form that [`Engine::check`] takes. They are
    /// all legal, so [`Puzzle::apply`] cannot fail on them.
    ///
    /// # Errors
    ///
    /// If the text is not moves, or one of them cannot be made.
    ///
    /// ```
    /// use tilebase::{Notation, Puzzle};
    ///
    /// let board: Puzzle = "1235x6478".parse()?;
    /// assert_eq!(board.read_moves("5 4", Notation::Letters)?.to_string(), "ld");
    /// let error = board.read_moves("left, then left", Notation::Letters).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 would take the blank off the board");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// [`Engine::check`]: crate::Engine::check
    pub fn read_moves(&self, text: &str, notation: Notation) -> Result<PuzzleSolution, MovesError> {
        self.read_in(Metric::Single, text, notation)
    }

    /// [`Puzzle::read_moves`], where any tile in line with the blank names a push.
    ///
    /// # Errors
    ///
    /// If the text is not moves, or one of them cannot be made.
    ///
    /// ```
    /// use tilebase::{Notation, Puzzle};
    ///
    /// let board: Puzzle = "123456x78".parse()?;
    /// assert_eq!(board.read_pushes("8", Notation::Letters)?.to_string(), "rr");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "multi-tile")]
    pub fn read_pushes(
        &self,
        text: &str,
        notation: Notation,
    ) -> Result<PuzzleSolution, MovesError> {
        self.read_in(Metric::Multi, text, notation)
    }

    fn read_in(
        &self,
        metric: Metric,
        text: &str,
        notation: Notation,
    ) -> Result<PuzzleSolution, MovesError> {
        let mut moves = alloc::vec::Vec::new();
        play(text, notation, metric, self, &mut |direction| moves.push(direction))?;
        Ok(moves.into_iter().collect())
    }
}

/// Why some text is not moves that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovesError {
    /// It does not read as moves.
    Unreadable(ParseError),
    /// It says that there is no solution, or gives only a distance.
    NoMoves,
    /// One of its moves cannot be made.
    #[non_exhaustive]
    Illegal {
        /// The move's position, counted from 1.
        at: usize,
        /// How it was written.
        form: AnswerForm,
    },
}

impl From<ParseError> for MovesError {
    fn from(error: ParseError) -> MovesError {
        MovesError::Unreadable(error)
    }
}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| match self {
            MovesError::Unreadable(error) => write!(f, "{error}"),
            MovesError::NoMoves => {
                f.write_str("the text is a claim about the board, and has no moves")
            }
            MovesError::Illegal { at, form } => {
                let fault = match form {
                    AnswerForm::Directions => "would take the blank off the board",
                    AnswerForm::Tiles => "names a tile that is not next to the blank",
                    AnswerForm::Pushes => "names a tile that is not in line with the blank",
                    AnswerForm::Boards => "shows a board that is not one slide from the last",
                    AnswerForm::TilesAndDirections => "names a tile that cannot slide that way",
                };
                fill(f, "move {} ", &[*at])?;
                f.write_str(fault)
            }
        })
    }
}

impl core::error::Error for MovesError {}
