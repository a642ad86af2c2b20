//! What is said of an answer, beside its verdict.

use tilebase::{
    Board, Engine, Move, MovesError, NamedGoal, Notation, Puzzle, Size, Solver, Verdict,
};

use super::BOARD;

#[test]
fn a_judgement_knows_where_the_answer_ends() {
    let (engine, goal) = (Engine::new(), Board::STANDARD.into());
    let check = |board: &str, answer| {
        engine.check(&board.parse().unwrap(), &goal, answer, Notation::Letters).unwrap()
    };
    assert_eq!(check(BOARD, "ldrr").multi_tile_length, 3);
    assert_eq!(check("1x2345678", "l").other_goal(), Some(NamedGoal::BlankFirst));
    assert_eq!(check("1238476x5", "").other_goal(), None);
    assert_eq!(check("x12345678", "").other_goal(), None);
    assert_eq!(check("123x84765", "r").other_goal(), Some(NamedGoal::Spiral));
    assert_eq!(check("1x2345678", "ll").other_goal(), None);
    assert_eq!(check(BOARD, "ldrr").other_goal(), None);
    for (answer, fault) in [
        ("ll", "move 2 would take the blank off the board"),
        ("5 8", "move 2 names a tile that is not next to the blank"),
        ("12345678x", "move 1 shows a board that is not one slide from the last"),
    ] {
        assert_eq!(check(BOARD, answer).fault().unwrap().to_string(), fault);
        let read = BOARD.parse::<Puzzle>().unwrap().read_moves(answer, Notation::Letters);
        assert_eq!(read.unwrap_err().to_string(), fault);
    }
}

#[test]
fn a_judgement_names_each_wasted_move() {
    let (engine, goal) = (Engine::new(), Board::STANDARD.into());
    let judgement = engine.check(&BOARD.parse().unwrap(), &goal, "udldrlrrlr", Notation::Letters);
    let wasted: Vec<_> = (judgement.unwrap().wasted())
        .map(|wasted| (wasted.at, wasted.board.to_string(), wasted.better().collect::<Vec<_>>()))
        .collect();
    let wanted = [
        (1, BOARD, vec![Move::Left]),
        (6, "1234567x8", vec![Move::Right]),
        (9, "12345678x", vec![]),
    ];
    assert_eq!(wasted, wanted.map(|(at, board, better)| (at, board.to_owned(), better)));
}

#[test]
fn an_answer_that_names_the_tiles_directions_is_recognised() {
    let (engine, goal) = (Engine::new(), Board::STANDARD.into());
    let passes_reversed = |answer, notation| {
        let judgement = engine.check(&BOARD.parse().unwrap(), &goal, answer, notation).unwrap();
        let report = Solver::default().check(BOARD.parse().unwrap(), answer, notation, |_| {});
        assert_eq!(report.passes_reversed, judgement.report.passes_reversed, "{answer}");
        judgement.report.passes_reversed
    };
    assert!(passes_reversed("rull", Notation::Letters));
    assert!(passes_reversed("LDR2", Notation::Speed));
    assert!(passes_reversed("ldrr", Notation::Speed));
    for answer in ["rul", "rulll", "ldrr", "5 4 7"] {
        assert!(!passes_reversed(answer, Notation::Letters), "{answer}");
    }
}

#[test]
fn a_board_applies_an_answer_without_an_allocator() {
    let applied = |text| BOARD.parse::<Board>().unwrap().apply_text(text, Notation::Letters);
    assert_eq!(applied("5 4 7 8"), Ok(Board::STANDARD));
    assert_eq!(applied("left, down").unwrap().to_string(), "123456x78");
    assert!(matches!(applied("ll"), Err(MovesError::Illegal { at: 2, .. })));
    assert!(matches!(applied("sideways"), Err(MovesError::Unreadable(_))));
    assert_eq!(applied("no solution"), Err(MovesError::NoMoves));
}

#[test]
fn a_verdict_needs_no_distance() {
    let (engine, goal) = (Engine::new().quick(true), Puzzle::standard(Size::new(120, 5).unwrap()));
    let board = goal.apply([Move::Up; 110]).unwrap();
    let speed = Notation::Speed.display_on(&board, [Move::Down; 110]).to_string();
    assert_eq!(speed, "U110");
    for (answer, wanted) in [
        (&*speed, Verdict::Solved),
        ("U", Verdict::Unfinished),
        ("U111", Verdict::Illegal),
        ("-1", Verdict::Wrong),
    ] {
        let judgement = engine.check(&board, &goal, answer, Notation::Speed).unwrap();
        assert_eq!(
            (judgement.report.verdict, judgement.report.distance, judgement.is_partial),
            (wanted, None, true)
        );
    }
    assert!(Verdict::Solved.passes());
}
