//! A goal as a user chooses it.

use super::named_goal::NamedGoal;
use super::puzzle::Puzzle;
use crate::rules::Size;

/// The choice of a goal, before the size of each board is known.
/// [`Engine::goal`](crate::Engine::goal) gives its board at a size.
///
/// It needs the `alloc` feature.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The goal of the engine's table, or else the standard one.
    #[default]
    Default,
    /// A goal that fits every size.
    Named(NamedGoal),
    /// One board.
    Fixed(Puzzle),
}

impl Goal {
    /// The size that the goal has of its own.
    #[must_use]
    pub const fn size(&self) -> Option<Size> {
        match self {
            Goal::Fixed(goal) => Some(goal.size()),
            _ => None,
        }
    }
}
