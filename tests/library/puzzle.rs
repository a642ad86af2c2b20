//! Boards and solutions of any size.

use proptest::prelude::*;
use tilebase::{Grid, Move, NamedGoal, Puzzle, PuzzleSolution, Shape, Size, Solution};

use crate::oracle;
use crate::seeded;

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (2..8_usize, 2..8_usize).prop_flat_map(|(rows, columns)| {
        let cells = Just((0..(rows * columns) as u16).collect::<Vec<_>>()).prop_shuffle();
        cells.prop_map(move |cells| Puzzle::new(size(rows, columns), &cells).unwrap())
    })
}

fn bytes(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.cells().map(|tile| tile as u8).collect()
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn moves_are_the_oracles(puzzle in puzzles()) {
        for direction in Move::ALL {
            let after = puzzle.slide(direction);
            let wanted = oracle::slide(&bytes(&puzzle), puzzle.size().columns(), direction.letter());
            prop_assert_eq!(after.as_ref().map(bytes), wanted);
            prop_assert_eq!(puzzle.legal_moves().any(|legal| legal == direction), after.is_some());
            if let Some(after) = after {
                let tile = after.cells().nth(puzzle.blank()).unwrap();
                prop_assert_eq!(puzzle.move_of_tile(tile), Some(direction));
                prop_assert_eq!(puzzle.move_of_cell(after.blank()), Some(direction));
                prop_assert!(after.can_reach(&puzzle));
            }
        }
        prop_assert_eq!((puzzle.move_of_tile(0), puzzle.move_of_cell(puzzle.blank())), (None, None));
    }

    #[test]
    fn a_swap_changes_solvability(puzzle in puzzles()) {
        let tiles: Vec<u16> = puzzle.cells().filter(|&tile| tile != 0).collect();
        let pairs = (0..tiles.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        prop_assert_eq!(puzzle.inversions() as usize, pairs.filter(|&(a, b)| tiles[a] > tiles[b]).count());
        let swapped: Vec<u16> = puzzle.cells().map(|tile| [0, 2, 1].get(usize::from(tile)).map_or(tile, |&new| new)).collect();
        prop_assert!(!Puzzle::new(puzzle.size(), &swapped).unwrap().can_reach(&puzzle));
        prop_assert_eq!(puzzle.is_solvable(), puzzle.can_reach(&Puzzle::standard(puzzle.size())));
    }

    #[test]
    fn it_reads_back(puzzle in puzzles()) {
        prop_assert_eq!(&puzzle.to_string().parse::<Puzzle>().unwrap(), &puzzle);
        #[cfg(feature = "serde")]
        prop_assert_eq!(serde_json::from_value::<Puzzle>(serde_json::json!(puzzle)).unwrap(), puzzle);
    }

    #[test]
    fn bad_cells_get_the_message_of_a_grid(cells in prop::collection::vec(0..7_u8, 4..8)) {
        let wide: Vec<u16> = cells.iter().map(|&tile| tile.into()).collect();
        let wanted = Grid::new(Shape::new(2, 3).unwrap(), &cells).map(Puzzle::from);
        let found = Puzzle::new(size(2, 3), &wide);
        prop_assert_eq!(found.map_err(|error| error.to_string()), wanted.map_err(|error| error.to_string()));
    }

    #[test]
    fn a_solution_keeps_any_moves(moves in prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..120)) {
        let solution: PuzzleSolution = moves.iter().copied().collect();
        prop_assert!(solution.iter().eq(moves.iter().copied()));
        prop_assert_eq!((solution.len(), solution.is_empty()), (moves.len(), moves.is_empty()));
        prop_assert_eq!(solution.as_short(), Solution::from_moves(moves));
        prop_assert_eq!(solution.to_string().parse(), Ok(solution));
    }
}

#[test]
fn sizes_go_up_to_255_by_255() {
    let goal = Puzzle::standard(size(255, 255));
    assert!(goal.is_solved() && goal.is_solvable());
    let moved = goal.apply([Move::Up; 254]).unwrap();
    assert_eq!((moved.blank(), moved.is_solved(), moved.can_reach(&goal)), (254, false, true));
    assert_eq!(moved.to_string().parse(), Ok(moved));
    assert_eq!(goal.apply([Move::Up; 255]).unwrap_err().at, 255);

    let error = Size::new(256, 2).unwrap_err();
    assert_eq!(error.to_string(), "256x2 is not supported: the limit is 255x255");
    assert!(!error.is_too_thin() && Size::new(5, 1).unwrap_err().is_too_thin());
    assert!(Grid::try_from(&goal).is_err() && !goal.can_reach(&Puzzle::standard(size(2, 2))));
}

#[test]
fn a_spiral_steps_to_a_neighbour_at_every_size() {
    for (rows, columns) in (2..9).flat_map(|rows| (2..9).map(move |columns| (rows, columns))) {
        let spiral = Puzzle::goal(size(rows, columns), NamedGoal::Spiral);
        let place = |tile| spiral.cells().position(|found| usize::from(found) == tile).unwrap();
        let path: Vec<usize> = (1..rows * columns).chain([0]).map(place).collect();
        assert!(path[..columns].iter().copied().eq(0..columns));
        let gap = |a: usize, b: usize| {
            (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
        };
        assert!(path.windows(2).all(|pair| gap(pair[0], pair[1]) == 1), "{spiral}");
    }
}
