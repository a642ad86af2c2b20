//! `hint`, `scramble`, `list` and `stats`.

use serde_json::json;

use crate::run::run;

#[test]
fn hint_lists_each_legal_move() {
    run("hint --notation words --prefer rldu", "1234567x8\n21/3x\nq 1 2 3 4 5 6 7 x").ends(
        2,
        &[
            "1234567x8 to 12345678x: distance 1, 1 shortest solution",
            "  right  tile 8  distance 0  optimal",
            "  left   tile 7  distance 2",
            "  up     tile 5  distance 2",
            "21/3x to 12/3x: unsolvable, 0 shortest solutions",
            "  left  tile 3  unsolvable",
            "  up    tile 1  unsolvable",
            "invalid",
        ],
        "line 3",
    );
    let moves = [("d", 3, 1, true), ("l", 2, 3, false)].map(|(m, tile, distance, optimal)| json!({"move": m, "tile": tile, "distance": distance, "optimal": optimal}));
    let wanted = json!({"board": "12x453786", "goal": "12345678x", "distance": 2, "shortest_solutions": 1, "moves": moves});
    assert_eq!(run("hint --format json 12x453786", "").json(), [wanted]);
}

#[test]
fn scramble_follows_its_seed_and_only_its_seed() {
    run("scramble -n 2 --distance 10..12 --seed 2026", "").prints(&["12x583467", "162x45783"]);
    assert_eq!(run("scramble --seed 0 --format json", "").json()[0]["board"], "4736582x1");
    assert_ne!(run("scramble -n 20", "").out, run("scramble -n 20", "").out);
    run("scramble --distance 0 --format csv", "")
        .prints(&["board,goal,distance", "12345678x,12345678x,0"]);
}

#[test]
fn asking_for_too_many_says_how_many_exist() {
    run("scramble -n 3 --distance 31", "")
        .refuses("asked for 3 boards, but distance 31 has only 2");
    run("scramble -n 181441", "").refuses("there are only 181440");
    let each = run("scramble -n 3 --each --distance 1..3", "");
    assert_eq!((each.status, each.lines().len()), (0, 2 + 3 + 3));
    assert_eq!(each.err, "tilebase: found only 2 boards at distance 1\n");
    run("scramble -n 4 --distance ..1", "").refuses("those distances have only 3");
    run("scramble --distance 32..", "").refuses("the greatest distance is 31");
    run("scramble --distance 5..3", "").refuses("the range is empty");
    run("scramble --distance far", "").refuses("such as 10..20");
}

#[test]
fn list_is_in_rank_order() {
    run("list --distance ..1", "").prints(&["12345678x", "1234567x8", "12345x786"]);
    run("list --size 2x2 --distance 6 --format csv --prefer rldu", "")
        .prints(&["board,goal,solvable,length,moves", "x3/21,12/3x,true,6,rdlurd"]);
    run("list --distance 40", "").ends(0, &[], "the greatest distance is 31");
    let listed = run("list --distance 11..12 --format json", "");
    assert_eq!(listed.lines().len(), 396 + 748);
    assert_eq!(run("--format json", &run("list --distance 11..12", "").out).out, listed.out);
}

#[test]
fn stats_charts_the_histogram() {
    let chart = run("stats", "");
    let lines = chart.lines();
    assert_eq!((lines.len(), lines[1], lines[25].chars().count()), (35, "       0       1  ▏", 80));
    assert_eq!(lines[34], "181440 boards reach 12345678x: mean 21.9724, maximum 31 (2 boards)");
    let wanted = json!({"size": "2x2", "goal": "x1/23", "boards": 12, "mean": 3.0, "maximum": 6, "histogram": [1, 2, 2, 2, 2, 2, 1]});
    assert_eq!(run("stats --goal x1/23 --format json", "").json(), [wanted]);
    assert_eq!(run("stats --goal spiral --format csv", "").lines().last(), Some(&"30,148"));
}

#[test]
fn scramble_draws_so_many_at_each_distance() {
    for size in ["3x3", "2x4", "4x4", "5x6"] {
        let drawn =
            run(&format!("scramble --size {size} --each -n 2 --distance 6..8 --seed 1"), "");
        run("--format length", &drawn.out).prints(&["6", "6", "7", "7", "8", "8"]);
    }
    assert_eq!(run("scramble --each", "").lines().len(), 32);
    run("scramble --size 4x4 --each --distance 5..", "").refuses("both ends of --distance");
    let few = run("scramble --size 4x4 -n 3 --distance 1", "");
    assert!(
        few.status == 2 && few.err.contains("3 boards, but found only 2 at distance 1"),
        "{few:?}"
    );
}

#[test]
fn scramble_draws_unsolvable_boards() {
    for size in ["3x3", "4x4", "7x2"] {
        let drawn = run(&format!("scramble --size {size} --unsolvable -n 5"), "");
        let outcome = run("", &drawn.out);
        assert_eq!((outcome.status, outcome.out), (0, "unsolvable\n".repeat(5)));
    }
    assert_eq!(run("scramble --unsolvable --format json", "").json()[0]["distance"], json!(null));
    run("scramble --unsolvable --distance 3", "").refuses("cannot be used with");
}

#[test]
fn each_layout_reads_back() {
    run("list --distance 31 --layout spaced", "")
        .prints(&["6 4 7 8 5 x 3 2 1", "8 6 7 2 5 4 3 x 1"]);
    run("list --size 2x2 --distance 1 --layout grid", "").prints(&["1 2", "x 3", "", "1 x", "3 2"]);
    for layout in ["packed", "spaced", "grid"] {
        let drawn = run(&format!("scramble --size 4x4 -n 3 --distance 9 --layout {layout}"), "");
        run("--format length", &drawn.out).prints(&["9"; 3]);
    }
    run("list --layout grid --format csv", "").refuses("--layout is for plain boards");
}

#[test]
fn apply_makes_the_moves_or_names_the_one_that_it_cannot() {
    for moves in ["ld", "left down", "5,4", "123x56478,123456x78"] {
        run(&format!("apply 1235x6478 {moves}"), "").prints(&["123456x78"]);
    }
    run("apply --notation speed --layout grid 12/3x RD", "").prints(&["x 2", "1 3"]);
    run("apply 1235x6478 ll", "").refuses("move 2 would take the blank off the board");
    run("apply 1235x6478 sideways", "").refuses("\"sideways\" is not a move");
    run("apply - l", "x12345678\n1x2345678").ends(2, &["invalid", "x12345678"], "line 1: move 1");
    assert_eq!(
        run("apply --format steps 12/3x lu", "").lines()[..2],
        ["12/3x to x2/13: 2 moves", " start    1. l     2. u"]
    );
    assert_eq!(run("apply --format svg 12/3x lu", "").out.matches("<animateTransform").count(), 2);
}
