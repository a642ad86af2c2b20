//! A solution at once, for any size, which may not be the shortest.

use super::matching;
use crate::backend::search::Halt;
use crate::value::{Classes, Puzzle, PuzzleSolution, Sliding};

/// Moves that meet the goal, which must be within reach, and do not meet it earlier.
///
/// `solve_whole` is given a whole goal that `board` can reach, and takes `board` there.
pub fn quick(
    board: &Puzzle,
    classes: &Classes,
    mut solve_whole: impl FnMut(&Puzzle) -> Result<PuzzleSolution, Halt>,
) -> Result<PuzzleSolution, Halt> {
    if classes.is_met_by(board) {
        return Ok(PuzzleSolution::default());
    }
    let moves = solve_whole(&matching::near_end(board, classes))?;
    Ok(until_met(board.clone(), classes, &moves))
}

fn until_met(mut board: Puzzle, classes: &Classes, moves: &PuzzleSolution) -> PuzzleSolution {
    let is_wrong = |board: &Puzzle, cell| usize::from(!classes.accepts(cell, board.tile(cell)));
    let mut wrong: usize = (0..classes.size.cell_count()).map(|cell| is_wrong(&board, cell)).sum();
    let mut length = 0;
    for direction in moves.iter() {
        if wrong == 0 {
            break;
        }
        let from = board.blank();
        let to = classes.size.neighbour(from, direction).expect("a solution's moves are legal");
        wrong -= is_wrong(&board, from) + is_wrong(&board, to);
        board.make(direction);
        wrong += is_wrong(&board, from) + is_wrong(&board, to);
        length += 1;
    }
    moves.iter().take(length).collect()
}
