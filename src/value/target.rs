//! A goal that need not be a whole numbered board.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use super::named::FREE;
use super::puzzle::Puzzle;
use super::tile_name::TileName;

/// A goal that says what each cell must show. Pass it to an [`Engine`](crate::Engine) wherever that
/// takes a goal. It needs the `search` feature.
///
/// | Goal | Meaning |
/// | --- | --- |
/// | `1 2 3/? ? ?/? ? ?` | A `?` is a free cell, for any tile or the blank. |
/// | `1 1 1/2 2 2/3 3 _` | Tiles with one name are equal. |
/// | `A B C/D E _` | Tiles have any names. |
///
/// [`Target::parse_board`] reads a board in the goal's names. That board is a [`Puzzle`], which
/// displays and compares by those names.
///
/// ```
/// use tilebase::{Engine, Target};
///
/// let goal: Target = "? R ?/G B G/? R ?".parse()?;
/// let board = goal.parse_board("R R G/G B _/B R G")?;
/// let solution = Engine::new().solve(&board, &goal)?.unwrap();
/// let end = board.apply(&solution)?;
/// assert_eq!(end.to_string(), "R R _/G B G/B R G");
/// assert!(end.meets(&goal));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    /// A puzzle whose names are the goal's, or an ordinary one if that is all that the goal is.
    pub(crate) goal: Puzzle,
    /// The mark that the user chose for the blank.
    pub(crate) blank: Option<Box<str>>,
}

impl Target {
    /// The most characters in a tile's name.
    pub const LONGEST_NAME: usize = 20;

    /// Whether its boards are written in its own names. They are not if it only leaves out some of
    /// an ordinary board's numbers, and may then have [any form](crate::text).
    ///
    /// ```
    /// # use tilebase::Target;
    /// assert!("A B/C _".parse::<Target>()?.has_own_names());
    /// assert!(!"1 2/? ?".parse::<Target>()?.has_own_names());
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn has_own_names(&self) -> bool {
        self.blank.as_deref().is_some_and(is_tile_number) || !self.goal.takes_ordinary_boards()
    }
}

/// Whether an ordinary board would take this mark for a tile.
pub fn is_tile_number(mark: &str) -> bool {
    mark.parse::<u16>().is_ok_and(|number| number > 0)
}

/// What a puzzle is as a goal.
impl Puzzle {
    /// Whether just one board meets this goal: it has no free cell, and no equal tiles. It needs the
    /// `search` feature.
    ///
    /// ```
    /// # use tilebase::Target;
    /// assert!("A B/C _".parse::<Target>()?.is_whole() && !"A B/B _".parse::<Target>()?.is_whole());
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    #[must_use]
    pub fn is_whole(&self) -> bool {
        !self.has_names()
            || (self.names_differ() && self.names().all(|name| name != TileName::Free))
    }

    /// Whether no two cells want one name.
    pub(crate) fn names_differ(&self) -> bool {
        let mut seen = BTreeSet::new();
        self.names().all(|name| name == TileName::Free || seen.insert(name))
    }

    fn takes_ordinary_boards(&self) -> bool {
        let is_ordinary = |name| match name {
            TileName::Number(tile) => (1..self.size().cell_count()).contains(&tile.into()),
            TileName::Word(_) => false,
            TileName::Blank | TileName::Free => true,
        };
        !self.has_names()
            || (self.names().all(is_ordinary) && self.names_differ() && !self.is_whole())
    }

    /// A board that meets this goal. If the goal leaves numbers out, the board has them, and if it
    /// can, it is one that a real puzzle can show. Otherwise its free tiles have no names.
    pub(crate) fn sample(&self) -> Puzzle {
        if self.is_whole() {
            return self.clone();
        }
        if !self.takes_ordinary_boards() {
            let mut cells: Vec<String> =
                self.cells().map(|tile| self.spelling(tile).to_string()).collect();
            if cells[self.blank()] == FREE {
                cells[self.blank()] = "_".into();
            }
            return Puzzle::with_names(self.size(), &cells, self.blank());
        }
        let mut left_out: Vec<u16> = (0..self.size().cell_count() as u16).collect();
        for name in self.names() {
            if let TileName::Number(tile) = name {
                left_out[usize::from(tile)] = 0;
            }
        }
        left_out.retain(|&tile| tile != 0);
        let board = self.filled_with(&left_out);
        if board.is_solvable() || left_out.len() < 2 {
            return board;
        }
        left_out.swap(0, 1);
        self.filled_with(&left_out)
    }

    fn filled_with(&self, left_out: &[u16]) -> Puzzle {
        let mut left_out = left_out.iter().copied();
        let number = |tile| match self.name_of(tile) {
            _ if tile == 0 => Some(0),
            TileName::Number(number) => Some(number),
            _ => left_out.next(),
        };
        let tiles: Vec<u16> = self.cells().filter_map(number).collect();
        Puzzle::of_valid(self.size(), &tiles)
    }
}

impl Deref for Target {
    type Target = Puzzle;

    /// The goal as a puzzle, in which a free cell holds a tile that is named `?`.
    fn deref(&self) -> &Puzzle {
        &self.goal
    }
}

impl From<Puzzle> for Target {
    fn from(goal: Puzzle) -> Target {
        Target { goal, blank: None }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.goal.fmt(f)
    }
}
