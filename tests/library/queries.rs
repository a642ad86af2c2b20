//! Hints, grading, lists and scrambles on the 3×3 board.

use std::collections::{BTreeSet, HashMap};
use std::ops::Bound;

use proptest::prelude::*;
use tilebase::{Board, Move, Notation, Report, Solver, Verdict, tiny};

use crate::oracle::{Oracle, replay, slide};
use crate::seeded;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn strings(boards: impl Iterator<Item = Board>) -> Vec<String> {
    boards.map(|board| board.to_string()).collect()
}

/// The report, and each wasted move as `position:move>better`.
fn check(start: &str, answer: &str, notation: Notation) -> (Report, String) {
    let mut wasted = Vec::new();
    let report = Solver::default().check(board(start), answer, notation, |step| {
        wasted.push(format!(
            "{}:{}>{}",
            step.at,
            step.direction,
            step.better().map(Move::letter).collect::<String>()
        ));
    });
    (report, wasted.join(" "))
}

#[test]
fn each_verdict_has_its_figures() {
    use Verdict::*;
    // The figures are the length, the distance, the excess, what remains, and the illegal move.
    for (start, answer, verdict, figures, wasted) in [
        ("23415x768", "dlurullddrurdllurdr", Optimal, "19 19 0 - -", ""),
        ("12345678x", "", Optimal, "0 0 0 - -", ""),
        ("21345678x", " Unsolvable. ", Optimal, "- - - - -", ""),
        ("21345678x", "-1", Optimal, "- - - - -", ""),
        ("1234567x8", "lrr", Longer, "3 1 2 - -", "1:l>r"),
        ("1234567x8", "rlr", Longer, "3 1 2 - -", "2:l>"),
        ("1234567x8", "ud", Unfinished, "2 1 - 1 -", "1:u>r"),
        ("1234567x8", "rl", Unfinished, "2 1 - 1 -", "2:l>"),
        ("1234567x8", "", Unfinished, "0 1 - 1 -", ""),
        ("1234567x8", "lldu", Illegal, "4 1 - - 2", "1:l>r"),
        ("1234567x8", "unsolvable", Wrong, "- 1 - - -", ""),
        ("21345678x", "rr", Wrong, "2 - - - -", ""),
        ("1234567x8", "no idea", Unreadable, "- 1 - - -", ""),
    ] {
        let (report, found_wasted) = check(start, answer, Notation::Letters);
        let found = [
            report.length,
            report.distance.map(Into::into),
            report.excess,
            report.remaining.map(Into::into),
            report.illegal_at,
        ];
        let found =
            found.map(|figure| figure.map_or("-".into(), |figure| figure.to_string())).join(" ");
        assert_eq!(
            (report.verdict, &*found, &*found_wasted),
            (verdict, figures, wasted),
            "{start} {answer}"
        );
        assert_eq!(report.unreadable.is_some(), verdict == Unreadable);
        assert_eq!(verdict.passes(), matches!(verdict, Optimal | Longer));
        assert_eq!(verdict.to_string(), format!("{verdict:?}").to_lowercase());
    }
}

#[test]
fn a_wasted_move_debugs_with_its_better_moves() {
    let mut shown = String::new();
    Solver::default()
        .check_moves(board("1234567x8"), [Move::Up], |step| shown = format!("{step:?}"));
    assert!(shown.contains("better: {Right}"), "{shown}");
}

#[test]
fn the_opposite_convention_is_noticed() {
    for (answer, notation, verdict, passes_reversed) in [
        ("rull", Notation::Letters, Verdict::Unfinished, true),
        ("LDR2", Notation::Speed, Verdict::Unfinished, true),
        ("rul", Notation::Letters, Verdict::Unfinished, false),
        ("ldrr", Notation::Letters, Verdict::Optimal, false),
        ("5 4 7 8", Notation::Tiles, Verdict::Optimal, false),
        ("5 8", Notation::Tiles, Verdict::Illegal, false),
    ] {
        let (report, _) = check("1235x6478", answer, notation);
        assert_eq!(
            (report.verdict, report.passes_reversed),
            (verdict, passes_reversed),
            "{answer}"
        );
    }
    let (report, _) = check("12345x786", "uudu", Notation::Letters);
    assert_eq!((report.verdict, report.passes_reversed), (Verdict::Illegal, false));
    let (report, _) = check("12x453786", "uu", Notation::Letters);
    assert_eq!((report.verdict, report.passes_reversed), (Verdict::Illegal, true));
    assert!(!check("12345678x", "8", Notation::Tiles).0.passes_reversed);
}

#[test]
fn a_seed_gives_these_boards_for_good() {
    assert_eq!(
        strings(Solver::default().scrambles(.., 0).take(3)),
        ["4736582x1", "6x8253147", "4835267x1"]
    );
    assert_eq!(
        strings(Solver::default().scrambles(10..=12, 2026).take(3)),
        ["12x583467", "162x45783", "71325684x"]
    );
    assert_eq!(
        strings(Solver::new(Board::SPIRAL).scrambles(25.., u64::MAX).take(3)),
        ["x48627351", "8271563x4", "5x7846321"]
    );
}

#[test]
fn scrambles_are_the_listed_boards_without_repeats() {
    let solver = Solver::default();
    for distances in [0..=255, 0..=0, 30..=30, 3..=6, 31..=40, 32..=40] {
        let listed: Vec<Board> = solver.boards(distances.clone()).collect();
        let is_wanted =
            |board: &Board| board.distance().is_some_and(|distance| distances.contains(&distance));
        assert!(
            (0..Board::ARRANGEMENTS)
                .filter_map(Board::from_rank)
                .filter(is_wanted)
                .eq(listed.iter().copied())
        );
        assert_eq!(solver.count_boards(distances.clone()) as usize, listed.len());
        let mut drawn: Vec<Board> = solver.scrambles(distances, 7).collect();
        drawn.sort_by_cached_key(|board| board.rank());
        assert_eq!(drawn, listed);
    }
}

#[test]
fn a_distance_only_filters_the_boards() {
    for goal in [Board::STANDARD, Board::SPIRAL, board("3x1876524")] {
        let solver = Solver::new(goal).prefer("ldur".parse().unwrap());
        let measured = |board: Board| (board, solver.distance(board).unwrap());
        let by_rank: Vec<_> = solver.boards(..).map(measured).collect();
        let shuffled: Vec<_> = solver.scrambles(.., 5).map(measured).collect();
        for range in [0..=0, 3..=8, 22..=22, 29..=40] {
            let kept =
                |&(board, distance): &(Board, u8)| range.contains(&distance).then_some(board);
            assert!(solver.boards(range.clone()).eq(by_rank.iter().filter_map(kept)));
            assert!(solver.scrambles(range.clone(), 5).eq(shuffled.iter().filter_map(kept)));
        }
    }
}

#[test]
fn every_kind_of_range_selects_the_same_way() {
    let solver = Solver::default();
    let count = |range: (Bound<u8>, Bound<u8>)| {
        (solver.scrambles(range, 1).count(), solver.count_boards(range))
    };
    assert_eq!(count((Bound::Excluded(1), Bound::Excluded(4))), (12, 12));
    assert_eq!(count((Bound::Unbounded, Bound::Excluded(0))), (0, 0));
    assert_eq!(count((Bound::Unbounded, Bound::Excluded(1))), (1, 1));
    assert_eq!(count((Bound::Excluded(255), Bound::Unbounded)), (0, 0));
    assert_eq!(count((Bound::Excluded(30), Bound::Unbounded)), (2, 2));
}

#[test]
fn the_first_draw_is_uniform_over_seeds() {
    let (solver, mut counts) = (Solver::default(), HashMap::new());
    for seed in 0..3_900 {
        let board = solver.scrambles(20..=24, seed).next().unwrap();
        *counts.entry(board.distance().unwrap()).or_insert(0.0) += 1.0;
    }
    let total = f64::from(solver.count_boards(20..=24));
    let chi_squared: f64 = (20..=24)
        .map(|distance| {
            (
                counts[&distance],
                3_900.0 * f64::from(solver.count_boards(distance..=distance)) / total,
            )
        })
        .map(|(found, expected)| (found - expected) * (found - expected) / expected)
        .sum();
    assert!(chi_squared < 18.5, "{chi_squared} is beyond the 0.1% point for 4 degrees of freedom");
    let firsts: BTreeSet<Board> =
        (0..300).map(|seed| solver.scrambles(.., seed).next().unwrap()).collect();
    assert!(firsts.len() >= 297, "neighbouring seeds share boards");
}

#[test]
fn hints_match_the_oracle() {
    for goal in ["12345678x", "1x2345678", "1238x4765"].map(board) {
        let (oracle, solver) =
            (Oracle::new(&goal.cells(), 3), tiny::solver(goal).prefer("ldur".parse().unwrap()));
        for board in (0..Board::ARRANGEMENTS)
            .step_by(61)
            .filter_map(Board::from_rank)
            .chain(solver.boards(..4))
        {
            let (cells, hint) = (board.cells(), solver.hint(board));
            let distance = oracle.distance(&cells);
            let wanted = "ldur".chars().filter_map(|letter| {
                let after = slide(&cells, 3, letter)?;
                Some((
                    letter,
                    after[board.blank()],
                    oracle.distance(&after),
                    oracle.distance(&after) < distance,
                ))
            });
            assert!(
                hint.moves()
                    .map(|m| (m.direction.letter(), m.tile, m.distance, m.optimal))
                    .eq(wanted),
                "{board}"
            );
            assert_eq!(
                (hint.distance, hint.shortest_solutions),
                (distance, oracle.solutions(&cells, "udlr").len() as u64)
            );
        }
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    (0..Board::ARRANGEMENTS).prop_map(|rank| Board::from_rank(rank).unwrap())
}

proptest! {
    #![proptest_config(seeded::cases(1_000))]

    #[test]
    fn a_solution_replays_to_its_goal(start in any_board(), goal in any_board()) {
        let end = start.solve_to(goal).and_then(|solution| replay(&start.cells(), 3, &solution.to_string()));
        prop_assert_eq!(end, start.can_reach(goal).then(|| goal.cells().to_vec()));
    }

    #[test]
    fn distance_is_symmetric(a in any_board(), b in any_board()) {
        prop_assert_eq!(Solver::new(a).distance(b), Solver::new(b).distance(a));
    }

    #[test]
    fn every_shortest_solution_is_judged_optimal_in_every_notation(start in any_board(), goal in any_board()) {
        let solver = Solver::new(goal);
        prop_assert_eq!(solver.solutions(start).next(), solver.solve(start));
        for solution in solver.solutions(start) {
            prop_assert_eq!(solver.check_moves(start, solution, |step| panic!("{step:?}")).verdict, Verdict::Optimal);
            for notation in [Notation::Letters, Notation::Words, Notation::Tiles, Notation::Speed] {
                let written = notation.display(start, solution).to_string();
                prop_assert_eq!(solver.check(start, &written, notation, |_| {}).verdict, Verdict::Optimal);
            }
        }
    }

    #[test]
    fn each_wasted_move_costs_two(start in any_board(), detour in prop::collection::vec(0..4_usize, 0..20)) {
        let start = if start.is_solvable() { start } else { Board::BLANK_FIRST };
        let (mut end, mut moves) = (start, Vec::new());
        for direction in detour.into_iter().map(|at| Move::ALL[at]) {
            if let Some(next) = end.slide(direction) {
                end = next;
                moves.push(direction);
            }
        }
        let mut wasted = 0;
        let report = Solver::default().check_moves(start, moves.into_iter().chain(end.solve().unwrap()), |_| wasted += 1);
        prop_assert_eq!(report.excess, Some(2 * wasted));
    }
}
