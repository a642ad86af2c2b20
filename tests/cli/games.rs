//! Scrambles for games and data sets, and what a newcomer reads first.

use crate::run::run;

#[test]
fn each_takes_every_board_of_a_distance_that_has_too_few() {
    for size in ["3x3", "4x4"] {
        let drawn =
            run(&format!("scramble --size {size} --each -n 5 --distance 1..3 --format json"), "");
        let distances: Vec<_> =
            drawn.json().iter().map(|row| row["distance"].as_u64().unwrap()).collect();
        assert_eq!((drawn.status, &distances[..]), (0, &[1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3][..]));
        assert!(drawn.err.contains("found only 2 boards at distance 1"), "{}", drawn.err);
    }
    run("scramble --each --distance 31..32", "").refuses("the greatest distance is 31");
}

#[test]
fn a_walk_needs_no_search_at_any_size() {
    let walked = run("scramble --size 200x200 --walk 100000 -n 2 --format json", "");
    assert_eq!(
        (walked.status, walked.json().len(), walked.json()[0]["distance"].is_null()),
        (0, 2, true)
    );
    run("scramble --walk 1 -n 3 --seed 1", "").ends(2, &["1234567x8", "12345x786"], "found only 2");
}

#[test]
fn a_range_that_cannot_be_covered_names_the_walk() {
    run("scramble --size 5x5 --distance 40..90 --format csv", "").refuses("pass --walk");
    let cut = run("scramble --size 3x4 --distance 1..90 --seed 1", "");
    assert!(
        cut.status == 0 && cut.err.contains("drawing from 1..40") && cut.err.contains("--walk")
    );
    run("scramble --size 5x5 --distance 150 --timeout 0.001", "").ends(
        3,
        &[],
        "search for a scramble gave up",
    );
}

#[test]
fn any_shortest_solution_is_as_short() {
    let board = "2,3,4,0,1,5,7,8,9,6,10,12,13,14,11,15";
    assert_eq!(run(&format!("--prefer any {board}"), "").out.trim().len(), 9);
}

#[test]
fn words_above_a_board_say_what_moves() {
    let caption = |options| {
        run(&format!("--format steps --notation words {options} 1234567x8"), "").lines()[1]
            .to_owned()
    };
    assert!(caption("").ends_with("1. blank right"));
    assert!(caption("--direction tile").ends_with("1. tile left"));
}

#[test]
fn short_help_fits_a_screen_and_long_help_has_headings() {
    let short = run("-h", "");
    assert!(short.lines().len() <= 32 && short.out.contains("--goal"), "{}", short.out);
    let long = run("--help", "");
    let headings: Vec<&str> = long
        .lines()
        .into_iter()
        .filter(|line| line.ends_with(':') && !line.starts_with(' '))
        .collect();
    assert_eq!(
        headings,
        [
            "Commands:",
            "Arguments:",
            "Options:",
            "The puzzle:",
            "Moves:",
            "Searching:",
            "Reading:",
            "Examples:"
        ]
    );
}

#[test]
fn moves_may_be_tiles_in_several_arguments_and_follow_an_option() {
    run("apply 1235x6478 5 4", "").prints(&["123456x78"]);
    run("apply 1235x6478 --layout packed l d", "").prints(&["123456x78"]);
    run("apply 1235x6478", "").refuses("and then its moves");
}
