//! Reading moves for a board, to make them.

use core::fmt;

use super::replay::Replay;
use crate::rules::Position3x3;
use crate::rules::pad::pad;
use crate::text::error::ParseError;
use crate::text::moves::slides::{self, AnswerForm};
use crate::text::notation::Notation;
use crate::value::Board;
#[cfg(feature = "alloc")]
use crate::value::{puzzle::Puzzle, puzzle_solution::PuzzleSolution};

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
        let mut replay = Replay::new(self.0.widen());
        let slides = slides::answer(text, notation, &replay.at)?.ok_or(MovesError::NoMoves)?;
        let form = slides.form;
        for slide in slides {
            replay.play(slide).ok_or(MovesError::Illegal { at: replay.length, form })?;
        }
        Ok(Board(Position3x3::narrow(replay.at)))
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
        let slides = slides::answer(text, notation, self)?.ok_or(MovesError::NoMoves)?;
        let (mut replay, form) = (Replay::new(self.clone()), slides.form);
        slides
            .map(|slide| replay.play(slide).ok_or(MovesError::Illegal { at: replay.length, form }))
            .collect()
    }
}

/// Why some text is not moves that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovesError {
    /// It does not read as moves.
    Unreadable(ParseError),
    /// It says that there is no solution.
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
                f.write_str("the text says that there is no solution, and has no moves")
            }
            MovesError::Illegal { at, form } => {
                let fault = match form {
                    AnswerForm::Directions => "would take the blank off the board",
                    AnswerForm::Tiles => "names a tile that is not next to the blank",
                    AnswerForm::Boards => "shows a board that is not one slide from the last",
                };
                write!(f, "move {at} {fault}")
            }
        })
    }
}

impl core::error::Error for MovesError {}
