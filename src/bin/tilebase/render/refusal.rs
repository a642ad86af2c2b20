//! A board that got no answer.

use anyhow::Result;
use serde::Serialize;
use tilebase::{Puzzle, rows};

use crate::console::Console;
use crate::keep::Kept;

#[derive(Clone)]
pub struct Refusal {
    pub cause: Cause,
    pub kept: Kept,
}

#[derive(Clone)]
pub enum Cause {
    Invalid { line: Option<u64>, error: String },
    GaveUp { board: Puzzle, goal: Puzzle, at_least: u32, at_most: Option<u32> },
}

impl Refusal {
    pub fn word(&self) -> &'static str {
        match self.cause {
            Cause::Invalid { .. } => "invalid",
            Cause::GaveUp { .. } => "unknown",
        }
    }

    pub fn text(&self, console: &mut Console) -> Result<()> {
        console.line(self.word())
    }

    pub fn json(self, nodes: Option<u64>, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Invalid {
            line: Option<u64>,
            error: String,
        }
        match self.cause {
            Cause::Invalid { line, error } => {
                self.kept.without_line().json(&Invalid { line, error }, console)
            }
            Cause::GaveUp { board, goal, at_least, at_most } => self.kept.json(
                &rows::unknown(&board, &goal, at_least).at_most(at_most).nodes(nodes),
                console,
            ),
        }
    }
}
