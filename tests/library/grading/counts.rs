//! Numbers that count an answer's moves.

use tilebase::{Board, Engine, Notation, Puzzle, Solver, Verdict};

use super::{BOARD, each_is, fault, verdict};

#[test]
fn a_lone_number_is_a_tile_only_where_it_is_no_count() {
    let tiles = ["8", "Answer: 8", "1 move: 8", "Moves: [8]", "Moves: 8 left", "move 8"];
    each_is(Verdict::Optimal, "1234567x8", &tiles);
    each_is(Verdict::Unreadable, "1234567x8", &["Length: 8", "moves 8"]);
}

#[test]
fn a_count_must_be_true() {
    for frame in [
        "@ moves: ldrr",
        "@\nLDRR",
        "@ L D R R",
        "@ ldr2",
        "@ ← ↓ → →",
        "@: ldrr",
        "@\n5 4 7 8",
        "@\n5478",
        "@\n5 right\n4 up\n7 left\n8 left",
        "@\n1. 5\n2. 4\n3. 7\n4. 8",
        "@\n1 2 3\n0 5 6\n4 7 8\n123456078 123456708 123456780",
        "@\nPath: 5 4 7 8",
        "@\nMoves: ldrr",
        "Case 1: @\nldrr",
        "Moves (@): 5 4 7 8",
        "Solution of length @: ldrr",
        "A @-move solution: ldrr",
        "Minimum number of moves = @\n1. ld\n2. rr",
        "Length: @\nPath: ldrr",
        "Path: ldrr\nLength: @",
        "ldrr in @ moves",
        "4 moves: ldrr (@ steps)",
        "Solution (4 moves, @ steps): ldrr",
    ] {
        each_is(Verdict::Optimal, BOARD, &[&frame.replace('@', "4")]);
        // There are three runs, but only the multi-tile metric and speed solvers count those.
        each_is(Verdict::Unreadable, BOARD, &[&frame.replace('@', "3"), &frame.replace('@', "12")]);
    }
    assert_eq!(fault("5\nldrr").to_string(), "the answer counts 5 moves, but has 4");
    each_is(Verdict::Unreadable, BOARD, &["ldrr (>4 moves)", ">4\nldrr", "-4\nldrr", "4ldrr"]);
    each_is(Verdict::Illegal, BOARD, &["4\nll"]);
    each_is(Verdict::Optimal, "12345678x", &["0", "0 moves", "Moves: 0", "Answer: []"]);
    each_is(Verdict::Unreadable, "12345678x", &["solved", "Answer: optimal", "1 move"]);
}

#[test]
fn a_first_tile_or_cell_is_no_count() {
    each_is(
        Verdict::Optimal,
        BOARD,
        &[
            "5\n4\n7\n8",
            "Moves: 5\n4\n7\n8",
            "Moves: 5, 4, 7, 8",
            "Move 5\nthen 4, 7, 8",
            "1. 5\n2. 4 7 8",
            "{5: 'right', 4: 'up', 7: 'left', 8: 'left'}",
            "123\n056\n478\n\n123456078 123456708 123456780",
        ],
    );
    each_is(Verdict::Optimal, "123456x78", &["7\n8", "Answer: 7 8"]);
    each_is(Verdict::Optimal, "1234567x8", &["Answer: 8\nFinal answer: 8", "8 left", "8 ←"]);
}

#[test]
fn a_count_does_not_hide_a_repeat() {
    // Each of these may mean three moves.
    let doubtful =
        ["down, right 2 steps", "2 steps to the down, right", "d r by 2 moves", "dr2 moves"];
    for answer in doubtful {
        assert!(!verdict("1234x6758", answer, Notation::Letters).passes(), "{answer}");
    }
    let plain = ["down, right (2 steps)", "2 steps: down, right", "The 2-move solution is dr"];
    each_is(Verdict::Optimal, "1234x6758", &plain);
    each_is(Verdict::Optimal, "1234567x8", &["right 1 step"]);
    each_is(Verdict::Optimal, "123x56478", &["down right right 3 moves"]);
}

#[test]
fn one_before_a_direction_is_judged_only_if_both_readings_agree() {
    let judged = |board: &str, goal: &str, answer| {
        let [board, goal] = [board, goal].map(|text| text.parse::<Board>().unwrap());
        let report = Solver::new(goal).check(board, answer, Notation::Letters, |_| {});
        let judgement = Engine::new().check(&board.into(), &goal.into(), answer, Notation::Letters);
        assert_eq!(judgement.unwrap().report.verdict, report.verdict, "{answer}");
        report.verdict
    };
    for (board, goal, answer, wanted) in [
        ("1x2345678", "x12345678", "1 R", Verdict::Unreadable),
        ("1x2345678", "x12345678", "1 L", Verdict::Unreadable),
        ("1x2345678", "x12345678", "1 U", Verdict::Illegal),
        ("1x2345678", "x12345678", "1\nL", Verdict::Optimal),
        ("1x2345678", "x12345678", "tile 1 right", Verdict::Optimal),
        ("1x2345678", "x12345678", "1R", Verdict::Optimal),
        ("1x2345678", "12345678x", "1 R", Verdict::Unfinished),
        ("1x2345678", "12345678x", "1 D", Verdict::Unreadable),
        ("1x2345678", "21345678x", "1 D", Verdict::Wrong),
    ] {
        assert_eq!(judged(board, goal, answer), wanted, "{answer} to {goal}");
    }
    let board: Puzzle = "1x2345678".parse().unwrap();
    let applied = |text, notation| board.read_moves(text, notation).map(|moves| moves.to_string());
    assert!(applied("1 R", Notation::Letters).is_err());
    assert_eq!(applied("1 R", Notation::Speed).unwrap(), "l");
}

#[test]
fn moves_after_an_illegal_one_are_only_counted() {
    let answer = "r999 ".repeat(1000);
    let report =
        Solver::default().check(BOARD.parse().unwrap(), &answer, Notation::Letters, |_| {});
    assert_eq!((report.illegal_at, report.length), (Some(2), Some(999_000)));
}
