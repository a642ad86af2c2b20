//! Answers that have no moves: a distance, or that there is no solution.

use tilebase::{Notation, Verdict};

use super::{BOARD, each_is, verdict};

#[test]
fn a_distance_is_one_number() {
    for (wanted, answers) in [
        (Verdict::Optimal, &["4", "Distance: 4", "**4**", "\\boxed{4}", "4 moves"][..]),
        (Verdict::Optimal, &["The answer is 4.", "Answer: 4\nFinal answer: 4", "Length -> 4"]),
        (
            Verdict::Unreadable,
            &[">4", "> \\boxed{4}", ">=4", "~4", "4+", ">4 moves", "Answer != 4"],
        ),
        (Verdict::Unreadable, &["Wrong: 4", "Best tile: 4", "4 4", "4.5", "4\nAnswer:", "Answer:"]),
        (Verdict::Unreadable, &["Answer: 4\nFinal answer: 6", "6 moves: 4", "4 (6 moves)"]),
        (Verdict::Wrong, &["0", "1", "-1", "no solution"]),
        (Verdict::Unreadable, &["", "-4", "4 5", "4 or so", "\\sqrt{4}", "then 4", "ldrr"]),
    ] {
        for answer in answers {
            assert_eq!(verdict(BOARD, answer, Notation::Length), wanted, "{answer:?}");
        }
    }
}

#[test]
fn there_are_several_ways_to_say_unsolvable() {
    let claims = [
        "Unsolvable.",
        "-1",
        "-1.0",
        "There is no solution.",
        "\\boxed{-1}",
        "Answer: no solution",
        "IMPOSSIBLE (odd parity)",
        "This puzzle is not solvable.",
        "This puzzle cannot be solved.",
        "The given 8-puzzle can't be solved!",
        "No feasible sequence of moves exists.",
        "The puzzle is **unsolvable** due to odd parity.",
        "It's impossible to reach the goal state.",
        "There is no solution for this board.",
        "A solution does not exist",
        "This board is \\boxed{\\text{unsolvable}}",
        "Unsolvable. The puzzle has no solution.\nFinal answer: -1",
        "Case 1: no_solution\nNodes expanded: 181440",
        "## Solution\nno-solution",
        "The answer is -1",
        "```\nimpossible```",
        "无解。",
    ];
    each_is(Verdict::Optimal, "21345678x", &claims);
    each_is(Verdict::Wrong, BOARD, &claims);
    each_is(
        Verdict::Unreadable,
        "21345678x",
        &[
            "not impossible",
            "\\neg impossible",
            "None",
            "no",
            "solvable",
            "impossible left",
            "-8",
            "-1 8",
            "No, there is a solution.",
            "No. Solution exists.",
            "No, solution exists",
            "No\nsolution exists",
            "No: solution exists",
            "No — solution exists",
            "No—solution exists",
            "No solution is impossible",
            "Is it unsolvable?",
            "The shortest path is not possible",
            "First move: impossible",
            "4 moves: impossible",
            "Impossible (4 moves)",
            "Impossible. The puzzle is solved.",
            "Unsolvable\nFinal answer:",
            "Unsolvable \\boxed{",
            "Wrong: unsolvable",
            "> -1",
        ],
    );
    each_is(Verdict::Wrong, "21345678x", &["1"]);
}
