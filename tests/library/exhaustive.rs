//! Every 3×3 arrangement, against the oracle.

use tilebase::{Board, Move, Solver, VectorPath, tiny};

use crate::oracle::{Oracle, arrangements, published, replay, slide, tie_orders};

const PATHS: [VectorPath; 3] = [VectorPath::Portable, VectorPath::Avx2, VectorPath::Avx512];

fn board(cells: &[u8]) -> Board {
    Board::new(cells.try_into().unwrap()).unwrap()
}

fn every_board() -> Vec<Board> {
    (0..Board::ARRANGEMENTS).map(|rank| Board::from_rank(rank).unwrap()).collect()
}

/// A goal with its blank at `home` and its tiles out of order, so that renaming is tested too.
fn shuffled_goal(home: usize) -> Vec<u8> {
    let mut goal = vec![5, 2, 8, 1, 7, 3, 6, 4];
    goal.rotate_left(home % 8);
    goal.insert(home, 0);
    goal
}

#[test]
fn solve_gives_the_oracles_answer_for_every_arrangement() {
    let oracle = Oracle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 0], 3);
    let answers = oracle.answers("udlr");
    let mut total_moves = 0;
    for cells in arrangements(9) {
        let (board, wanted) = (board(&cells), answers.get(&cells[..]));
        let letters = board.solve().map(|solution| solution.to_string());
        assert_eq!(letters.as_ref(), wanted, "{board}");
        assert_eq!(board.distance(), oracle.distance(&cells), "{board}");
        assert_eq!(board.is_solvable(), wanted.is_some(), "{board}");
        assert_eq!(
            board.best_move().map(Move::letter),
            wanted.and_then(|answer| answer.chars().next())
        );
        if let Some(letters) = letters {
            assert_eq!(replay(&cells, 3, &letters), Some(oracle.goal.clone()), "{board}");
            total_moves += letters.len();
        }
    }
    assert_eq!(total_moves, 3_986_672);
}

#[test]
fn distances_have_the_published_histogram() {
    let mut histogram = vec![0; 32];
    every_board()
        .into_iter()
        .filter_map(Board::distance)
        .for_each(|distance| histogram[usize::from(distance)] += 1);
    assert_eq!(histogram, published("3x3-corner"));
}

#[test]
fn ranks_count_the_arrangements_in_order() {
    for (rank, cells) in (0..).zip(arrangements(9)) {
        assert_eq!(board(&cells).rank(), rank);
        assert_eq!(Board::from_rank(rank).unwrap().cells()[..], cells);
    }
    assert!(every_board().is_sorted_by(|a, b| a < b));
    assert_eq!(Board::from_rank(Board::ARRANGEMENTS), None);
    assert_eq!(Board::from_rank(u32::MAX), None);
}

#[test]
fn every_move_of_every_board_matches_the_oracle() {
    for board in every_board() {
        let cells = board.cells();
        assert_eq!(cells[board.blank()], 0);
        let mut by_tile = [None; 10];
        for direction in Move::ALL {
            let after = slide(&cells, 3, direction.letter()).map(|after| self::board(&after));
            assert_eq!(board.slide(direction), after);
            assert_eq!(board.legal_moves().any(|legal| legal == direction), after.is_some());
            if let Some(after) = after {
                by_tile[usize::from(cells[after.blank()])] = Some(after);
            }
        }
        assert!((0..10).map(|tile| board.slide_tile(tile)).eq(by_tile), "{board}");
    }
}

#[test]
fn the_small_table_agrees_with_the_large_one() {
    for board in every_board() {
        assert_eq!(tiny::solve(board), board.solve(), "{board}");
        assert_eq!(board.solve_to(Board::STANDARD), board.solve(), "{board}");
    }
}

#[test]
fn every_home_of_the_blank_matches_the_oracle() {
    let boards = every_board();
    for home in 0..9 {
        let oracle = Oracle::new(&shuffled_goal(home), 3);
        let (goal, answers) = (board(&oracle.goal), oracle.answers("udlr"));
        for &board in &boards {
            let wanted = answers.get(&board.cells()[..]);
            assert_eq!(
                board.solve_to(goal).map(|solution| solution.to_string()).as_ref(),
                wanted,
                "{board} to {goal}"
            );
            assert_eq!(board.can_reach(goal), wanted.is_some());
        }
        // These have just been proved, so the other ways to solve are held to them.
        let wanted: Vec<_> = boards.iter().map(|board| board.solve_to(goal)).collect();
        for solver in [Solver::new(goal), tiny::solver(goal)] {
            assert!(boards.iter().map(|&board| solver.solve(board)).eq(wanted.clone()), "{goal}");
        }
        for path in PATHS.into_iter().filter(|path| path.is_available()) {
            let mut solutions = vec![Board::BLANK_FIRST.solve(); boards.len()];
            Solver::new(goal).solve_many_on(path, &boards, &mut solutions);
            assert!(solutions == wanted, "{path:?} to {goal}");
        }
        let name = ["3x3-corner", "3x3-edge", "3x3-centre"][if home == 4 { 2 } else { home % 2 }];
        assert_eq!(Solver::new(goal).histogram(), published(name));
        assert_eq!(oracle.histogram(), published(name));
    }
}

#[test]
fn every_tie_order_matches_the_oracle() {
    for goal in (0..9).map(shuffled_goal).chain([Board::STANDARD.cells().to_vec()]) {
        let oracle = Oracle::new(&goal, 3);
        for (seed, order) in (0..).zip(tie_orders()) {
            let solver = Solver::new(board(&goal)).prefer(order.parse().unwrap());
            let boards: Vec<Board> = solver.scrambles(.., seed).take(100).collect();
            let mut solutions = vec![None; boards.len()];
            solver.solve_many(&boards, &mut solutions);
            for (board, solution) in boards.into_iter().zip(solutions) {
                assert_eq!(
                    solution.map(|solution| solution.to_string()),
                    oracle.answer(&board.cells(), &order)
                );
                assert_eq!(solver.solve(board), solution);
            }
            let board = solver.scrambles(.., seed).next().unwrap();
            let all: Vec<String> =
                solver.solutions(board).map(|solution| solution.to_string()).collect();
            assert_eq!(all, oracle.solutions(&board.cells(), &order));
        }
    }
}

#[test]
fn the_numbers_of_shortest_solutions_are_the_known_ones() {
    for (goal, total, most) in
        [("standard", 500_881, 64), ("1x2345678", 519_219, 86), ("spiral", 521_885, 82)]
    {
        let solver = Solver::new(goal.parse().unwrap());
        let counts: Vec<u64> =
            solver.boards(..).map(|board| solver.hint(board).shortest_solutions).collect();
        assert_eq!((counts.iter().sum(), counts.into_iter().max()), (total, Some(most)), "{goal}");
    }
}

fn agrees_with_solve(solve_many: impl Fn(&[Board], &mut [Option<tilebase::Solution>])) {
    let in_order = every_board();
    // A stride coprime with 9! mixes easy, hard and unsolvable boards in every group.
    let mixed: Vec<Board> =
        (0..in_order.len() as u64).map(|at| in_order[(at * 100_003 % 362_880) as usize]).collect();
    for boards in
        [&in_order[..], &mixed].into_iter().chain((0..200).map(|len| &mixed[len..2 * len]))
    {
        let mut solutions = vec![Board::BLANK_FIRST.solve(); boards.len()];
        solve_many(boards, &mut solutions);
        for (board, solution) in boards.iter().zip(solutions) {
            assert_eq!(solution, board.solve(), "{board}");
        }
    }
}

#[test]
fn solve_many_agrees_with_solve() {
    agrees_with_solve(tilebase::solve_many);
    agrees_with_solve(|boards, solutions| Solver::default().solve_many(boards, solutions));
}

#[test]
fn a_short_batch_to_any_goal_agrees_with_solve_to() {
    let mixed: Vec<Board> = Solver::default().scrambles(.., 1).take(300).collect();
    let sorted = (0..9).map(|home| {
        let mut cells: Vec<u8> = (1..9).collect();
        cells.insert(home, 0);
        cells
    });
    for goal in sorted.chain((0..9).map(shuffled_goal)).map(|cells| board(&cells)) {
        for len in 0..150 {
            let boards = [&mixed[len..2 * len], &[goal]].concat();
            let mut solutions = vec![Board::BLANK_FIRST.solve(); boards.len()];
            Solver::new(goal).solve_many(&boards, &mut solutions);
            assert!(boards.iter().map(|board| board.solve_to(goal)).eq(solutions), "{goal}");
        }
    }
}

#[cfg(feature = "alloc")]
#[test]
fn a_batch_with_a_goal_for_each_board_agrees_with_a_loop() {
    use tilebase::{Engine, Puzzle, TieOrder};
    let board = |at: u64| Puzzle::from(Board::from_rank((at % 362_880) as u32).unwrap());
    let mut pairs: Vec<_> =
        (0..20_000).map(|at| (board(at * 100_003), board(at * 7_919))).collect();
    let other: Puzzle = "123/4x5".parse().unwrap();
    (pairs[70].0, pairs[9_000].1) = (other.clone(), other.clone());
    pairs[8_191] = (other.clone(), other);
    for order in [TieOrder::STANDARD, "rldu".parse().unwrap()] {
        let (engine, mut next) = (Engine::new().prefer(order), 0);
        let Ok(()) = engine.solve_many(&pairs, |at, answer| {
            assert_eq!(at, next);
            let wanted = engine.solve(&pairs[at].0, &pairs[at].1);
            assert_eq!(answer.map_err(|e| e.to_string()), wanted.map_err(|e| e.to_string()));
            next += 1;
            Ok::<(), std::convert::Infallible>(())
        });
        assert_eq!(next, pairs.len());
    }
}

#[test]
fn every_vector_path_agrees_with_solve() {
    use std::io::Write;
    let mut widest = VectorPath::Portable;
    for path in PATHS {
        if path.is_available() {
            agrees_with_solve(|boards, solutions| path.solve_many(boards, solutions));
            widest = path;
        } else {
            // Not `eprintln!`, which the harness would hide.
            writeln!(
                std::io::stderr(),
                "NOT TESTED: this build or processor cannot run the {path:?} path"
            )
            .unwrap();
        }
    }
    assert!(VectorPath::Portable.is_available());
    assert_eq!(VectorPath::widest(), widest);
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    assert_eq!(
        [VectorPath::Avx2, VectorPath::Avx512].map(VectorPath::is_available),
        [
            is_x86_feature_detected!("avx2"),
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl")
        ]
    );
}
