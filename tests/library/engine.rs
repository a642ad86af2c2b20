//! The engine gives the answers of the solvers beneath it, and typed errors for the rest.

use std::sync::Arc;

use tilebase::table::{self, TableError};
use tilebase::{Board, Engine, EngineError, Grid, NamedGoal, Notation, Puzzle, Solver, Verdict};

use crate::oracle::Oracle;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn bytes(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.cells().map(|tile| tile as u8).collect()
}

#[test]
fn every_query_agrees_with_the_oracle_on_each_back_end() {
    let engine = Engine::new().prefer("rdul".parse().unwrap());
    for goal in ["1238x4765", "12/3x", "123/x54", "321/x45", "12/x3/45", "1x23/4567"].map(puzzle) {
        let oracle = Oracle::new(&bytes(&goal), goal.size().columns());
        assert_eq!(engine.histogram(&goal).unwrap(), oracle.histogram());
        for board in engine.scrambles(&goal, 0..=255, 1).unwrap().take(60).map(Result::unwrap) {
            let wanted = oracle.solutions(&bytes(&board), "rdul");
            let all = engine.solutions(&board, &goal).unwrap();
            assert_eq!(all.map(|found| found.unwrap().to_string()).collect::<Vec<_>>(), wanted);
            assert_eq!(engine.solve(&board, &goal).unwrap().unwrap().to_string(), wanted[0]);
            let (hint, distance) = (engine.hint(&board, &goal).unwrap(), wanted[0].len() as u32);
            assert_eq!(engine.distance(&board, &goal), Ok(Some(distance)));
            assert_eq!(
                (hint.distance, hint.shortest_solutions),
                (Some(distance), wanted.len() as u64)
            );
            let last = engine.check(&board, &goal, wanted.last().unwrap(), Notation::Letters);
            assert_eq!(last.unwrap().report.verdict, Verdict::Optimal);
        }
    }
}

#[test]
fn grading_agrees_with_the_solver_on_every_short_walk() {
    let (engine, solver, goal) = (Engine::new(), Solver::default(), Board::STANDARD.into());
    for board in ["1234x6758", "12345678x", "21345678x"].map(|text| text.parse::<Board>().unwrap())
    {
        // Base-4 digits under a leading 1 spell every walk of up to six moves.
        for code in (1..2 * 4_usize.pow(6)).filter(|code| code.ilog2() % 2 == 0) {
            let letter = |at| ['u', 'd', 'l', 'r'][code >> (2 * at) & 3];
            let walk: String = (0..code.ilog2() / 2).map(letter).collect();
            let mut wanted = Vec::new();
            let report = solver.check(board, &walk, Notation::Letters, |step| {
                wanted.push((step.at, step.board.into(), step.better().collect::<Vec<_>>()));
            });
            let found = engine.check(&board.into(), &goal, &walk, Notation::Letters).unwrap();
            assert_eq!(format!("{:?}", found.report), format!("{report:?}"), "{board} {walk}");
            let wasted =
                found.wasted().map(|step| (step.at, step.board.clone(), step.better().collect()));
            assert_eq!(wasted.collect::<Vec<(_, Puzzle, Vec<_>)>>(), wanted, "{board} {walk}");
        }
    }
}

#[test]
fn a_batch_gives_the_single_answers_in_order() {
    let engine = Engine::new();
    let goals = ["12345678x", "12345678x", "1238x4765", "123/45x"].map(puzzle);
    let boards = (0..400).map(|at| match at % 90 {
        0 => puzzle("123/4x5"),
        _ => Board::from_rank(at * 907).unwrap().into(),
    });
    let pairs: Vec<_> =
        boards.enumerate().map(|(at, board)| (board, goals[at / 45 % 4].clone())).collect();
    let mut answers = Vec::new();
    let outcome = engine.solve_many(&pairs, |at, answer| {
        answers.push((at, answer));
        if at == 390 { Err("enough") } else { Ok(()) }
    });
    let wanted = pairs[..=390].iter().map(|(board, goal)| engine.solve(board, goal)).enumerate();
    assert_eq!((outcome, answers), (Err("enough"), wanted.collect()));
}

#[test]
fn a_table_of_3x3_answers_boards_too() {
    let engine = Engine::new().with_table(table::build(Board::SPIRAL.into())).unwrap();
    let (boards, mut solutions) = (["2831x4765".parse().unwrap(), Board::STANDARD], [None; 2]);
    engine.solve_boards(&boards, Board::SPIRAL, &mut solutions).unwrap();
    assert_eq!(solutions, boards.map(|board| board.solve_to(Board::SPIRAL)));
    let other = engine.solve_boards(&boards, Board::STANDARD, &mut solutions);
    assert!(matches!(other, Err(EngineError::OtherTable { .. })));
}

#[test]
fn what_it_cannot_do_names_the_cure() {
    let standard = |size: &str| Puzzle::goal(size.parse().unwrap(), NamedGoal::Standard);
    let with_table = Engine::new().with_table(table::build("123/45x".parse().unwrap())).unwrap();
    let errors = [
        Engine::new().distance(&standard("2x3"), &standard("3x2")).unwrap_err(),
        Engine::new().histogram(&standard("2x5")).unwrap_err(),
        Engine::new().histogram(&standard("4x4")).unwrap_err(),
        with_table.histogram(&standard("3x3")).unwrap_err(),
        with_table.histogram(&puzzle("x12/345")).unwrap_err(),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "the board is 2x3, but its goal is 3x2",
            "this needs a table file: build one for the 2x5 goal 12345/6789x",
            "this needs a complete table, and 4x4 is too large for one: the limit is 12 cells",
            "the table is for 2x3, not for 3x3",
            "the table is for the goal 123/45x, not for x12/345",
        ]
    );
    assert_eq!(Engine::new().with_table(*b"1 2 3").unwrap_err(), TableError::NotATable);
}

#[test]
fn damage_is_an_error_that_ends_an_iterator() {
    let goal: Grid = "123/45x".parse().unwrap();
    let mut bytes = table::build(goal);
    *bytes.last_mut().unwrap() ^= 1;
    let engine = Engine::new().with_table(bytes).unwrap();
    let boards: Vec<_> = engine.boards(&goal.into(), 5..=15).unwrap().collect();
    assert!(matches!(boards[..], [Err(EngineError::Table(TableError::Damaged { .. }))]));
}

#[test]
fn threads_share_it_and_dropping_it_frees_everything() {
    let shared: Arc<[u8]> = table::build("12/3x".parse().unwrap()).into();
    let engine = Engine::new().with_table(shared.clone()).unwrap();
    let ask = || engine.distance(&puzzle("1x/32"), &puzzle("12/3x"));
    assert_eq!(std::thread::scope(|scope| scope.spawn(ask).join().unwrap()), Ok(Some(1)));
    drop(engine);
    assert_eq!(Arc::strong_count(&shared), 1);

    let heap = allocation_counter::measure(|| {
        assert_eq!(Engine::new().distance(&puzzle("123/4x5"), &puzzle("123/45x")), Ok(Some(1)));
    });
    assert!(heap.bytes_max > 0 && heap.bytes_current == 0);
}
