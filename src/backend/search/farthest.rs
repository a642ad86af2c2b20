//! How far a board can be from its goal.

use crate::rules::Size;
use crate::value::Metric;

/// A number of moves that no board exceeds, for a goal whose blank is on this cell. It is known only
/// for 4×4, and is the exact maximum only where that cell is a corner.
///
/// For any other goal, a board can go to the goal with its blank moved to the nearest corner, and
/// then move the blank back. That takes a move for each axis on which the blank is not at an end.
pub fn farthest(size: Size, blank: usize, metric: Metric) -> Option<u32> {
    let to_corner_goal = match (size, metric) {
        // Brüngger, Marzetta, Fukuda and Nievergelt, 1999.
        (Size::FIFTEEN_PUZZLE, Metric::Single) => 80,
        // Norskog and Davidson, 2010.
        (Size::FIFTEEN_PUZZLE, Metric::Multi) => 43,
        _ => return None,
    };
    let is_inner = |line: usize| u32::from(matches!(line, 1 | 2));
    Some(to_corner_goal + is_inner(blank / 4) + is_inner(blank % 4))
}

#[cfg(all(test, feature = "fifteen"))]
mod tests {
    use super::*;
    use crate::backend::search::{Bounded, patterns};
    use crate::value::{Puzzle, TieOrder};

    #[test]
    fn a_search_takes_no_possible_distance_for_damage() {
        let size = Size::FIFTEEN_PUZZLE;
        let bounds = [80, 81, 81, 80, 81, 82, 82, 81, 81, 82, 82, 81, 80, 81, 81, 80];
        for (blank, bound) in bounds.into_iter().enumerate() {
            assert_eq!(farthest(size, blank, Metric::Single), Some(bound));
            assert_eq!(farthest(size, blank, Metric::Multi), Some(bound - 80 + 43));
            let mut cells: [u16; 16] = core::array::from_fn(|cell| cell as u16);
            cells.swap(0, blank);
            let goal = &Puzzle::new(size, &cells).unwrap();
            let (store, order) = (patterns::embedded(), TieOrder::STANDARD);
            let search = patterns::Search::fastest(goal, goal, order, store, None).unwrap();
            assert!(search.root(bound).is_ok());
        }
    }
}
