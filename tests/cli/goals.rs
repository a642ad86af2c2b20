//! Goals with free cells, equal tiles or names; stages; and `shorten`.

use serde_json::json;

use crate::run::{SAMPLE, run};

#[test]
fn a_board_in_a_goals_names_reads_as_an_argument_a_grid_or_a_field() {
    run("--goal ABC/DE_ ABC/D_E ABC/_DE", "").prints(&["r", "rr"]);
    run("--goal ABC/DE_", "A B C\nD _ E\n\nA B C _ D E\n").prints(&["r", "rr"]);
    run("--goal ABC/DE_", "id,board\n7,A B C/D _ E\n").prints(&["r"]);
    run("--goal ABC/DE_", r#"{"board": [["A", "B", "C"], ["D", null, "E"]]}"#).prints(&["r"]);
    run("--goal ABC/DE_", "ABC/Q_E\nABC/D_E\n").ends(
        2,
        &["invalid", "r"],
        r#"line 1: "Q" is not a tile"#,
    );
    run("--goal 123/???/??? --format length", "Case 1: 4,1,3,7,2,6,0,5,8\n").prints(&["4"]);
    run("--blank 8 --goal 012345678 012385647", "").prints(&["dr"]);
    run("--blank 8 012385647", "").refuses("needs a --goal");
}

#[test]
fn names_stay_text_in_every_format() {
    let solve = |format| {
        run(&format!(r"--goal ==,x\y/<b>,_ --notation tiles --format {format}"), "==,x\\y/_,<b>\n")
    };
    solve("csv")
        .prints(&["board,goal,solvable,length,moves", r"'== x\y/_ <b>,'== x\y/<b> _,true,1,<b>"]);
    assert_eq!(solve("json").json()[0]["board"], r"== x\y/_ <b>");
    assert!(!solve("svg").out.contains("<b>"));
    run("check --goal =a/b_ --format csv =a/_b r", "").prints(&[
        "board,goal,verdict,length,distance,excess,remaining",
        "'= a/_ b,'= a/b _,optimal,1,1,0,0",
    ]);
    assert_eq!(run("hint --goal AB/C_ --format json AB/_C", "").json()[0]["moves"][1]["tile"], "C");
    run("apply --goal ax/c_ --blank _ ax/_c r", "").prints(&["a x/c _"]);
    let steps = run("--goal 赤赤/B_ --format steps 赤赤/_B", "");
    assert_eq!(steps.lines()[3..5], ["│ 赤  赤 │ │ 赤  赤 │", "│      B │ │[ B]    │"]);
}

#[test]
fn what_a_goal_does_not_support_is_refused_by_name() {
    run("list --goal 11/2_", "").refuses("does not support listing");
    run("stats --goal 12/??", "").refuses("does not support listing or counting");
    run("table build --size 2x2 --goal 12/?? -o table", "").refuses("no free cells");
    run("--metric multi --goal 11/2_ 11/_2", "").ends(
        2,
        &["invalid"],
        "multi-tile metric; pass --quick",
    );
    run("--metric multi --quick --goal 11/2_ 11/_2", "").prints(&["r"]);
    run("--stages --goal 11/2_ 11/_2", "").ends(2, &["invalid"], "does not support stages");
}

#[test]
fn stages_come_in_each_format() {
    let lines = ["1: ulld", "2 3:", "4 7: drurdllur", "5 6 8: druldr", "--", "unsolvable"];
    run(&format!("--stages {SAMPLE} 21345678x"), "").prints(&lines);
    run(&format!("--stages --format length {SAMPLE}"), "").prints(&["19"]);
    run("--stages --notation tiles --goal AB/C_ AB/_C", "").prints(&["A B C: C"]);
    let row = &run(&format!("--stages --format json --notation tiles {SAMPLE}"), "").json()[0];
    assert_eq!(
        (&row["stages"][3], &row["shortest"]),
        (&json!({"tiles": [5, 6, 8], "moves": "6 5 8 6 5 8"}), &json!(false))
    );
    let steps = run(&format!("--stages --format steps {SAMPLE}"), "");
    assert!(
        steps.lines().contains(&"Place 2 3: there already")
            && steps.lines().contains(&"Place 4 7: 9 moves")
    );
}

#[test]
fn shorten_lists_its_cuts_in_the_notation() {
    run("shorten --notation speed 123456x78 DULRL2", "").prints(&["L2"]);
    run("shorten --metric multi 123456x78 8,8", "").prints(&["r"]);
    run("apply --metric multi 123456x78 8", "").prints(&["12345678x"]);
    run("shorten 123456x78 ll", "").refuses("move 1 would take the blank off");
    let row = &run("shorten --notation tiles --format json 123456x78 rudr", "").json()[0];
    let cuts = json!([{"at": 2, "before": "5 5", "after": ""}]);
    assert_eq!(
        row,
        &json!({"board": "123456x78", "length": 2, "saved": 2, "moves": "7 8", "cuts": cuts})
    );
}
