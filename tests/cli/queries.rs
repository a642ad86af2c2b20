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
        .refuses("asked for 3 boards, but that distance has only 2");
    run("scramble -n 181441", "").refuses("only 181440 can reach the goal");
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
