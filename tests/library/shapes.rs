//! Other rectangles, against the oracle and the published figures.

use tilebase::table::{self, GridSolution, GridSolver, Table, TableError};
use tilebase::{Board, Grid, Move, Notation, Shape, Solver, Verdict};

use crate::oracle::{Oracle, arrangements, published, replay, slide};

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn cells(grid: Grid) -> Vec<u8> {
    grid.cells().collect()
}

fn solver(goal: Grid) -> GridSolver<'static> {
    Table::from_bytes(table::build(goal).leak()).unwrap().into()
}

fn strings<T: ToString>(items: impl Iterator<Item = Result<T, TableError>>) -> Vec<String> {
    items.map(|item| item.unwrap().to_string()).collect()
}

fn matches_the_oracle(solver: &GridSolver<'_>) {
    let (goal, order) = (solver.goal(), solver.tie_order().to_string());
    let (shape, oracle) = (goal.shape(), Oracle::new(&cells(goal), goal.shape().columns()));
    let answers = oracle.answers(&order);
    assert_eq!(solver.histogram(), oracle.histogram());
    let mut solvable = Vec::new();
    for (rank, arrangement) in (0..).zip(arrangements(shape.cell_count() as u8)) {
        let (grid, wanted) =
            (Grid::new(shape, &arrangement).unwrap(), answers.get(&arrangement[..]));
        assert_eq!((grid.rank(), Grid::from_rank(shape, rank)), (rank, Some(grid)));
        assert_eq!(
            solver.solve(grid).unwrap().map(|solution| solution.to_string()).as_ref(),
            wanted,
            "{grid} to {goal}"
        );
        assert_eq!(grid.can_reach(goal), wanted.is_some());
        solvable.extend(wanted.map(|answer| (grid, answer.len() as u8)));
        if rank % 41 == 0 {
            let solutions = oracle.solutions(&arrangement, &order);
            assert_eq!(strings(solver.solutions(grid)), solutions);
            assert_eq!(solver.hint(grid).unwrap().shortest_solutions, solutions.len() as u64);
        }
    }
    for distances in [0..=255, 0..=1, 2..=2, 5..=6, 15..=15, 20..=21, 35..=99] {
        let wanted = || {
            solvable
                .iter()
                .filter(|(_, distance)| distances.contains(distance))
                .map(|&(grid, _)| grid)
        };
        assert!(
            solver.boards(distances.clone()).map(Result::unwrap).eq(wanted()),
            "{goal} {distances:?}"
        );
        assert_eq!(solver.count_boards(distances.clone()) as usize, wanted().count());
        // The boards of a range come in the order of the whole shuffle, listed in the header or not.
        let is_wanted = |grid: &Grid| distances.contains(&oracle.distance(&cells(*grid)).unwrap());
        let shuffled = solver.scrambles(.., 5).map(Result::unwrap).filter(is_wanted);
        assert!(
            solver.scrambles(distances.clone(), 5).map(Result::unwrap).eq(shuffled),
            "{goal} {distances:?}"
        );
    }
}

#[test]
fn every_board_of_up_to_six_cells_matches_the_oracle_for_every_home() {
    for shape in ["2x2", "2x3", "3x2"].map(shape) {
        for (home, order) in
            (0..shape.cell_count()).zip(["udlr", "rldu", "dlru"].into_iter().cycle())
        {
            let mut goal: Vec<u8> = (1..shape.cell_count() as u8).collect();
            goal.swap(0, home % 2);
            goal.insert(home, 0);
            matches_the_oracle(
                &solver(Grid::new(shape, &goal).unwrap()).prefer(order.parse().unwrap()),
            );
        }
    }
}

#[test]
fn every_board_of_eight_cells_matches_the_oracle() {
    for goal in ["1234/567x", "12/34/56/7x", "3x12/7654", "21/4x/36/57"] {
        matches_the_oracle(&solver(goal.parse().unwrap()));
    }
}

#[test]
fn one_table_serves_every_goal_with_its_blank() {
    let solver = solver("123/45x".parse().unwrap());
    matches_the_oracle(&solver.with_goal("531/24x".parse().unwrap()).unwrap());
    matches_the_oracle(&solver.with_goal("213/45x".parse().unwrap()).unwrap());
    assert!(solver.with_goal("123/4x5".parse().unwrap()).is_none());
    assert!(solver.with_goal("12/34/5x".parse().unwrap()).is_none());
}

#[test]
fn moves_match_the_oracle() {
    for shape in ["2x3", "3x2", "3x4", "6x2"].map(shape) {
        for grid in
            (0..720).map(|step| step * 665_279 % (2..=shape.cell_count() as u32).product::<u32>())
        {
            let grid = Grid::from_rank(shape, grid).unwrap();
            for direction in Move::ALL {
                let after = grid.slide(direction);
                assert_eq!(
                    after.map(cells),
                    slide(&cells(grid), shape.columns(), direction.letter())
                );
                assert_eq!(grid.legal_moves().any(|legal| legal == direction), after.is_some());
                assert!(
                    after.is_none_or(
                        |after| grid.slide_tile(cells(after)[grid.blank()]) == Some(after)
                    )
                );
            }
        }
    }
}

#[test]
fn histograms_are_the_published_ones() {
    for (size, name) in
        [("2x2", "2x2"), ("2x3", "2x3"), ("4x2", "2x4"), ("2x5", "2x5"), ("5x2", "2x5")]
    {
        assert_eq!(solver(Grid::standard(shape(size))).histogram(), published(name), "{size}");
    }
}

#[test]
fn a_3x3_table_agrees_with_the_embedded_ones() {
    let (goal, order) = ("2143x5678".parse::<Board>().unwrap(), "ldru".parse().unwrap());
    let embedded = Solver::new(goal).prefer(order);
    let renamed =
        GridSolver::from(Solver::new(Board::SPIRAL)).with_goal(goal.into()).unwrap().prefer(order);
    for solver in [solver(goal.into()).prefer(order), embedded.into(), renamed] {
        assert_eq!(solver.histogram(), embedded.histogram());
        for board in (0..Board::ARRANGEMENTS).step_by(211).filter_map(Board::from_rank) {
            assert_eq!(
                solver.solve(board.into()),
                Ok(embedded.solve(board).map(GridSolution::from))
            );
            assert_eq!(solver.hint(board.into()), Ok(embedded.hint(board)));
            let first = embedded.solve(board).and_then(|solution| solution.iter().next());
            assert_eq!(
                (solver.best_move(board.into()), embedded.best_move(board)),
                (Ok(first), first)
            );
        }
        // The first range is in the header's list, and is more than one pass over it can sort.
        for distances in [0..=8, 29..=30, 17..=17] {
            let wanted = embedded.scrambles(distances.clone(), 3).take(700).map(Grid::from);
            assert!(solver.scrambles(distances, 3).take(700).map(Result::unwrap).eq(wanted));
        }
    }
}

#[test]
fn long_lists_of_rare_boards_keep_their_order() {
    let solver = solver(Grid::standard(shape("2x5")));
    let listed: Vec<Grid> = solver.boards(..=15).map(Result::unwrap).collect();
    assert_eq!(listed.len() as u32, published("2x5")[..=15].iter().sum::<u32>());
    assert!(listed.is_sorted_by(|a, b| a.rank() < b.rank() && a < b));
    assert!(listed.iter().all(|&grid| solver.distance(grid).unwrap().unwrap() <= 15));
    assert_eq!(strings(solver.scrambles(40..=40, 1).take(2)), ["57132/9648x", "9x328/65741"]);
}

#[test]
fn a_seed_gives_these_grids_for_good() {
    assert_eq!(
        strings(solver(Grid::standard(shape("2x2"))).scrambles(.., 0).take(3)),
        ["x3/21", "3x/21", "12/x3"]
    );
    assert_eq!(
        strings(solver(Grid::spiral(shape("4x2"))).scrambles(30.., 2026).take(3)),
        ["21/47/3x/56", "6x/45/72/13", "54/36/72/x1"]
    );
}

#[test]
fn answers_are_judged_on_any_shape() {
    let (solver, grid) = (solver("123/45x".parse().unwrap()), "123/4x5".parse().unwrap());
    assert_eq!(
        solver.check(grid, "4 4 5", Notation::Tiles, |_| {}).unwrap().verdict,
        Verdict::Longer
    );
    assert_eq!(solver.check_moves(grid, [Move::Down], |_| {}).unwrap().verdict, Verdict::Illegal);
    let wide = self::solver(Grid::standard(shape("2x5")));
    assert_eq!(
        wide.check("12345/67x89".parse().unwrap(), "89", Notation::Tiles, |_| {}).unwrap().verdict,
        Verdict::Optimal
    );
    let error = solver.hint(Board::STANDARD.into()).unwrap_err();
    assert_eq!(error.to_string(), "the table is for 2x3, but the board is 3x3");
    assert_eq!(solver.solutions(Board::STANDARD.into()).collect::<Vec<_>>(), [Err(error)]);
}

#[test]
fn a_grid_solution_behaves_as_a_solution_does() {
    let solution: GridSolution = "ulr".parse().unwrap();
    assert_eq!(format!("{solution:4}{solution:?}"), r#"ulr GridSolution("ulr")"#);
    assert!(
        !solution.is_empty()
            && GridSolution::default().is_empty()
            && (&solution).into_iter().eq([Move::Up, Move::Left, Move::Right])
    );
    assert!(
        solution.into_iter().rev().eq([Move::Right, Move::Left, Move::Up])
            && solution.into_iter().len() == 3
    );
    assert!(
        "u".repeat(82).parse::<GridSolution>().is_ok()
            && "u".repeat(83).parse::<GridSolution>().is_err()
    );
    #[cfg(feature = "serde")]
    {
        let longest = format!("\"{}\"", "d".repeat(82));
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<GridSolution>(&longest).unwrap())
                .unwrap(),
            longest
        );
    }
}

/// The solver of a 12-cell shape, after checking that its farthest boards are solved at that length.
fn large_solver(size: &str) -> GridSolver<'static> {
    let solver = solver(Grid::standard(shape(size)));
    let farthest = solver.histogram().len() - 1;
    for grid in solver.boards(farthest as u8..).map(Result::unwrap) {
        let letters = solver.solve(grid).unwrap().unwrap().to_string();
        assert_eq!(
            (letters.len(), replay(&cells(grid), grid.shape().columns(), &letters)),
            (farthest, Some(cells(solver.goal())))
        );
    }
    solver
}

#[test]
#[ignore = "slow: CI runs it, optimised"]
fn the_3x4_histogram_is_the_published_one() {
    let solver = large_solver("3x4");
    assert_eq!(solver.histogram(), published("3x4"));
    assert_eq!(solver.boards(53..).count(), 18);
    let near = "1 2 3 4/5 6 7 8/9 x 10 11".parse().unwrap();
    assert_eq!(
        solver.check(near, "10 11", Notation::Tiles, |_| {}).unwrap().verdict,
        Verdict::Optimal
    );
    assert_eq!(
        strings(solver.scrambles(.., 0).take(2)),
        ["4 2 3 6/10 5 x 7/11 1 8 9", "11 6 9 3/8 7 1 4/x 2 5 10"]
    );
}

#[test]
#[ignore = "slow: CI runs it, optimised"]
fn the_deepest_shape_needs_80_moves() {
    assert_eq!(large_solver("6x2").histogram().len(), 81);
}
