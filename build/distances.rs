//! The distance of every solvable 3×3 board.

use crate::generate::breadth_first::BreadthFirst;
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Move, Position3x3};

pub struct Distances {
    /// By half rank, then by the blank's cell.
    pub by_rank: Vec<[u8; 9]>,
    /// The number of boards at each distance.
    pub histogram: Vec<u32>,
}

impl Distances {
    pub fn to(goal: Position3x3) -> Distances {
        let search = BreadthFirst::new(goal.widen());
        let mut by_rank = vec![[0; 9]; HALF_RANKS];
        let mut histogram = Vec::new();
        loop {
            let distance = histogram.len() as u8;
            let mut boards = 0;
            let mut half_rank = 0;
            while half_rank < HALF_RANKS {
                let mut blanks = search.expand(half_rank as u32, distance);
                while blanks != 0 {
                    by_rank[half_rank][blanks.trailing_zeros() as usize] = distance;
                    boards += 1;
                    blanks &= blanks - 1;
                }
                half_rank += 1;
            }
            if boards == 0 {
                return Distances { by_rank, histogram };
            }
            histogram.push(boards);
        }
    }

    /// The tie rule. The parent that a search happens to find first would not obey it.
    pub fn best_move(&self, position: Position3x3, distance: u8) -> Move {
        let mut bits = 0;
        while bits < 4 {
            let direction = Move::from_bits(bits);
            if position.can_slide(direction) && self.of(position.slide(direction)) < distance {
                return direction;
            }
            bits += 1;
        }
        unreachable!("every board but the goal has a nearer neighbour")
    }

    fn of(&self, position: Position3x3) -> u8 {
        self.by_rank[position.half_rank()][position.blank as usize]
    }
}
