//! Why a board cannot reach its goal.

use std::io::{self, IsTerminal};

use anyhow::Result;
use tilebase::{NamedGoal, Puzzle};

use crate::console::{Console, counted};

/// So many unsolvable boards, and no other, were probably meant for another goal.
const SUSPICIOUS: u64 = 5;

/// What has been seen of unsolvable boards.
#[derive(Default)]
pub struct Unsolvable {
    boards: u64,
    has_solvable: bool,
    /// The named goals that some board cannot reach.
    ruled_out: Vec<NamedGoal>,
}

impl Unsolvable {
    /// Whether more boards can change what is said.
    pub fn is_watching(&self) -> bool {
        !self.has_solvable || self.boards == 0
    }

    /// Tells a person at a terminal, once, why a board is unsolvable: they often meant another goal.
    pub fn see(
        &mut self,
        board: &Puzzle,
        goal: &Puzzle,
        is_solvable: bool,
        console: &mut Console,
    ) -> Result<()> {
        self.has_solvable |= is_solvable;
        if is_solvable || !self.is_watching() {
            return Ok(());
        }
        self.boards += 1;
        for &name in NamedGoal::ALL {
            if !self.ruled_out.contains(&name)
                && !board.can_reach(&Puzzle::goal(board.size(), name))
            {
                self.ruled_out.push(name);
            }
        }
        if self.boards == 1 && io::stdout().is_terminal() {
            reasons(board, goal).into_iter().try_for_each(|reason| console.note(reason))?;
        }
        Ok(())
    }

    /// Names the goals that the boards reach, if none reached its own.
    pub fn finish(&self, console: &mut Console) -> Result<()> {
        let reached = NamedGoal::ALL.iter().filter(|name| !self.ruled_out.contains(name));
        let options: Vec<String> = reached.map(|name| format!("--goal {name}")).collect();
        if self.has_solvable || self.boards < SUSPICIOUS || options.is_empty() {
            return Ok(());
        }
        console.note(format_args!(
            "all {} boards are unsolvable, but can be solved with {}",
            self.boards,
            options.join(" or ")
        ))
    }
}

/// What to do, a sentence a line, and then the argument.
fn reasons(board: &Puzzle, goal: &Puzzle) -> Vec<String> {
    let mut reasons = vec![
        format!("{board} cannot reach the goal {goal}."),
        "Check that you entered it rightly. If you did, lift out any two tiles and swap them."
            .into(),
    ];
    if goal.has_names() {
        return reasons;
    }
    let size = board.size();
    let mut named = NamedGoal::ALL.iter().map(|&name| (name, Puzzle::goal(size, name)));
    if let Some((name, other)) = named.find(|(_, other)| board.can_reach(other)) {
        reasons.push(format!("It does reach {other}: if you meant that, pass --goal {name}."));
    }
    let found = counted(board.inversions(), "pair");
    let wanted = goal.inversions();
    if size.columns().is_multiple_of(2) {
        let [row, goal_row] = [board, goal].map(|puzzle| puzzle.blank() / size.columns() + 1);
        reasons.push(format!("It has {found} of tiles out of order and the blank in row {row}; the goal has {wanted}, and row {goal_row}."));
        reasons.push("No move changes the parity of that sum.".into());
    } else {
        reasons.push(format!("It has {found} of tiles out of order and the goal has {wanted}, but no move changes that count's parity."));
    }
    reasons
}
