//! Labels, and texts that hold several answers.

use tilebase::text::Cure;
use tilebase::{Notation, Verdict};

use super::{BOARD, each_is, fault, verdict};

#[test]
fn a_wrapper_does_not_hide_a_move() {
    each_is(Verdict::Optimal, BOARD, &["<final_answer>ldrr</final_answer>", "```l\ndrr```"]);
    each_is(Verdict::Unfinished, BOARD, &["```up\nldrr\n```"]);
    each_is(Verdict::Unreadable, BOARD, &["<up>ldrr</up>", "<try 2>ldrr</try 2>"]);
    each_is(Verdict::Unreadable, BOARD, &["```impossible\nldrr\n```", "```not so\nldrr\n```"]);
}

#[test]
fn a_label_does_not_hide_a_tile() {
    let labelled = ["Try 2: ldrr", "Try 1: ldrr", "Tile order: 5 4 7 8", "After 1. l After 2. drr"];
    each_is(Verdict::Optimal, BOARD, &labelled);
    each_is(
        Verdict::Unreadable,
        BOARD,
        &[
            "Push tile 6: ldrr",
            "Push 6 3: ldrr",
            "Try 6 or 3 or 2: ldrr",
            "Try 123056478: ldrr",
            "Oops\nRetry: ldrr",
            "ld, tile: rr",
        ],
    );
    each_is(Verdict::Optimal, BOARD, &["Move 1: 5 Move 2: 4 Move 3: 7 Move 4: 8"]);
    each_is(Verdict::Optimal, BOARD, &["ldrr (total: 4 moves)"]);
}

#[test]
fn a_heading_does_not_hide_its_move() {
    each_is(Verdict::Unfinished, "1234567x8", &["Step 1: Right\n## Step 2: Up"]);
    each_is(Verdict::Unreadable, "1234567x8", &["Right\n  ## Step 2: Up", "right # not left"]);
    each_is(Verdict::Optimal, "1234567x8", &["## My answer\nRight", "# 1. right"]);
}

#[test]
fn a_label_is_made_of_listed_words() {
    each_is(
        Verdict::Optimal,
        BOARD,
        &[
            "IDA*: ldrr",
            "A* search result: ldrr",
            "Here is the optimal sequence of moves to solve the 8-puzzle:\n\nldrr",
            "Case #12: ldrr",
            "Puzzle 2 solution: ldrr",
            "Step 3: ldrr",
            "Blank moves: ldrr",
            "Slide the empty tile left, then down, right, right.",
            "{\"moves\": [\"L\", \"D\", \"R\", \"R\"]}",
            "Answer:\n```json\n[5, 4, 7, 8]\n```",
            "ldrr solves the puzzle.",
            "ldrr\nResult: solved",
            "答案：左下右右。",
        ],
    );
    let unknown = [
        "Wrong: ldrr",
        "Not this: ldrr",
        "Ann: ldrr",
        "Q: ldrr",
        "<wrong>ldrr</wrong>",
        "```wrong\nldrr\n```",
        "json: ldrr",
        "Well,\nldrr",
    ];
    each_is(Verdict::Unreadable, BOARD, &unknown);
    for answer in unknown {
        assert_eq!(fault(answer).cure(), Some(Cure::Extract), "{answer}");
    }
    assert_eq!(fault("lfet").cure(), None);
}

#[test]
fn a_label_says_truly_what_moves() {
    let of_tile = [
        "Tile moves: @",
        "<tile_moves>@</tile_moves>",
        "@ (tile moves)",
        "@ (tile moves)\nLength: 4",
        "Tile moves: 4\n@",
        "Move the tile to the blank: @",
    ];
    for frame in &of_tile[..5] {
        assert_eq!(verdict(BOARD, &frame.replace('@', "RULL"), Notation::Speed), Verdict::Optimal);
    }
    for frame in of_tile {
        each_is(Verdict::Unreadable, BOARD, &[&frame.replace('@', "L D R R")]);
    }
    assert_eq!(verdict(BOARD, "Blank moves: RULL", Notation::Speed), Verdict::Unreadable);
    each_is(Verdict::Optimal, BOARD, &["Blank moves: ldrr\nTile moves: 5 4 7 8"]);
}

#[test]
fn two_answers_are_judged_once_if_they_agree() {
    each_is(
        Verdict::Optimal,
        BOARD,
        &[
            "Answer: ldrr\nFinal answer: ldrr",
            r"\boxed{ldrr} \boxed{5 4 7 8}",
            "1. left 2. down 3. right 4. right\n\\boxed{LDRR}",
            "The answer is ldrr. The final answer is L, D, R, R.",
            "Solution 1:\n1. ld\n2. rr\nSolution 2:\n1. l\n2. drr",
            "\\boxed{ldrr}\n1. ld\n2. rr",
            "BFS: ldrr\nDFS: ldrr",
        ],
    );
    each_is(Verdict::Illegal, BOARD, &["Answer: ll\nFinal answer: ll"]);
    let differing = [
        "Answer: ldrr\nFinal answer: ud",
        "Answer: ud\nFinal answer: ldrr",
        "Answer: udldrr\nFinal answer: duldrr",
        "Answer: ldrr\nFinal answer: ldrrr",
        "Answer: ldrr\nFinal answer: 123506478",
        r"\boxed{ld} \boxed{rr}",
        r"\boxed{\text{ld}} rr",
        r"ld \boxed{rr}",
        "```ld``` ```rr```",
        "ld Answer: rr",
        "ld. The answer is rr",
        "Moves: ld Moves: rr",
        "Case 1: l Case 2: drr",
        "ld Final: rr",
        "State: ld State: rr",
    ];
    for answer in differing {
        let error = fault(answer);
        assert_eq!(error.to_string(), "two answers in the text differ", "{answer}");
        assert_eq!(error.cure(), Some(Cure::Extract));
    }
    each_is(
        Verdict::Unreadable,
        BOARD,
        &[
            "Result: 5 4 Result: 7 8",
            "ld after rr",
            "Answer: ldrr\nFinal answer: unsolvable",
            r"\boxed{ldrr} \boxed{",
            "<answer>ld</answer><answer>rr</answer>",
        ],
    );
    // Twice the same move is no answer that is said twice.
    each_is(Verdict::Unreadable, "1234567x8", &["r, final move r", "r (1 move) r"]);
}

#[test]
fn lines_of_statistics_are_passed_over() {
    each_is(
        Verdict::Optimal,
        BOARD,
        &[
            "path_to_goal: ['Left', 'Down', 'Right', 'Right']\ncost_of_path: 4\nnodes_expanded: 10\n\
             search_depth: 4\nmax_search_depth: 5\nrunning_time: 0.0018\nmax_ram_usage: 0.07",
            "Nodes: 17, time: 0.5 s\n5 4 7 8",
            "5 4 7 8\n1,204 nodes expanded",
            "123056478 123456078 123456708 123456780\nTime: 3 ms",
        ],
    );
    each_is(
        Verdict::Unreadable,
        BOARD,
        &[
            "ldrr\nnodes: 5 up",
            "ldrr, nodes: 5",
            "ldrr\nnodes",
            "ldrr\nerrors: 5",
            "ldrr\nMoves: 5, nodes: 17",
            "ldrr\nAnswer: 5, nodes: 17",
            "ldrr\ncost_of_path: 5",
        ],
    );
}

#[test]
fn the_number_of_an_answer_on_a_sheet_is_no_tile_and_no_count() {
    each_is(Verdict::Optimal, BOARD, &["2. 5 4 7 8", "5. ldrr", "12) l d r r", "3: 5 4 7 8"]);
    each_is(Verdict::Illegal, BOARD, &["5. 4 7 8", "5) 4 7 8", "5: 4 7 8"]);
    each_is(Verdict::Optimal, BOARD, &["5. 4. 7. 8.", "5: right, 4: up, 7: left, 8: left"]);
    each_is(Verdict::Optimal, "21345678x", &["2. unsolvable", "Unsolvable puzzle"]);
}

#[test]
fn a_steps_label_does_not_lengthen_a_whole_answer() {
    each_is(Verdict::Unreadable, BOARD, &["Answer: ldr\nBest move: r", "Answer: ld\nMove: rr"]);
    each_is(Verdict::Optimal, BOARD, &["Move: l\nMove: d\nMove: r\nFinal move: r"]);
}

#[test]
fn a_size_is_a_count() {
    each_is(Verdict::Unreadable, BOARD, &["ldrr\nPath size: 9", "Solution size = 7\nldrr"]);
    each_is(Verdict::Optimal, BOARD, &["ldrr\nPath size: 4\nfringe_size: 9"]);
}
