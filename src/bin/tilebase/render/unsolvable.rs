//! Why a board cannot reach its goal.

use tilebase::{NamedGoal, Puzzle};

use crate::console::counted;

/// The argument, a sentence a line, and then a goal that the board does reach.
pub fn reasons(board: &Puzzle, goal: &Puzzle) -> Vec<String> {
    let size = board.size();
    let (found, wanted) = (counted(board.inversions(), "pair"), goal.inversions());
    let mut reasons = vec![format!("{board} cannot reach the goal {goal}.")];
    if size.columns().is_multiple_of(2) {
        let [row, goal_row] = [board, goal].map(|puzzle| puzzle.blank() / size.columns() + 1);
        reasons.push(format!("It has {found} of tiles out of order and the blank in row {row}; the goal has {wanted}, and row {goal_row}."));
        reasons.push("No move changes the parity of that sum.".into());
    } else {
        reasons.push(format!("It has {found} of tiles out of order and the goal has {wanted}, but no move changes that count's parity."));
    }
    let mut named = NamedGoal::ALL.iter().map(|&name| (name, Puzzle::goal(size, name)));
    reasons.push(match named.find(|(_, other)| board.can_reach(other)) {
        Some((name, other)) => {
            format!("It does reach {other}: if you meant that, pass --goal {name}.")
        }
        None => "Swapping any two tiles would make it solvable.".into(),
    });
    reasons
}
