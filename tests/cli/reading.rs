//! The options for reading, and the messages that name them.

use serde_json::json;

use crate::run::{Folder, run};

#[test]
fn a_message_names_the_option_that_would_help() {
    run("", "1 2\n0 3\n").ends(2, &["invalid"], "pass --size 2x2");
    for (grid, size) in [("5 1 3\n4 10 6\n7 8 9\n2 0 11", "4x3"), ("5 1 3 4 2\n0 6 7 8 9", "2x5")] {
        let advice = format!("pass --size {size}");
        run("", &format!("{grid}\n1234567x8")).ends(2, &["invalid", "r"], &advice);
    }
    run("", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15").ends(2, &["invalid"], "a 4x4 board has 16");
    run("--board-field 2", "Ann,,r\nBo,1234567x8,r").ends(2, &["invalid", "r"], "has no board");
    run("--size 3x2", "4 1 2\n5 0 3\n").ends(2, &["invalid"], "the board is 2x3, not 3x2");
    run("", "123\n4#6\n758\n").ends(2, &["invalid"], "pass --blank '#'");
    run("--blank #", "123\n4#6\n758\n").prints(&["dr"]);
    run("", "1 2 3\n4 6\n7 5 8\n").ends(2, &["invalid"], "write 0 or x for the gap (at \"4 6\")");
    run("", "1234567x8\n12345678x\n").ends(0, &["r", ""], "pass --pairs");
    run("", "board,wanted\n283164705,123804765\n").refuses("--goal-field");
    run("--goal-field wanted", "board,wanted\n283164705,123804765\n").prints(&["uuldr"]);
    run("", "{\"pos\":\"1234567x8\"}").ends(2, &["invalid"], "--board-field");
    run("--board-field pos", "{\"pos\":\"1234567x8\"}").prints(&["r"]);
    run("--goal-field pos", "id,board\n1,1234567x8").refuses("no field \"pos\"");
}

#[test]
fn skipped_text_that_matters_names_its_option() {
    run("", "283164705 # goal: spiral").refuses("--goal");
    run("--goal spiral", "283164705 # goal: spiral").prints(&["uuldr"]);
    for option in ["--pairs", "--goal"] {
        run("", "Start: 283164705\nFinish: 123804765").refuses(option);
    }
    let wide = "# 2x8\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8";
    run("", wide).refuses("pass --size 2x8");
    run("--size 2x8", wide).prints(&["d"]);
    run("", "8\n-1\n1234567x8").ends(2, &["invalid", "r"], "pass --skip 2");
    assert!(!run("1 2", "").err.contains("--skip"));
}

#[test]
fn a_byte_order_mark_comes_back_with_kept_fields() {
    let sheet = "\u{feff}name,board\nZoë,1234567x8\n";
    assert!(run("--keep name --format csv", sheet).out.starts_with("\u{feff}name,"));
    assert!(run("--keep name --format csv", &sheet[3..]).out.starts_with("name,"));
    assert!(run("--format csv", sheet).out.starts_with("board,"));
}

#[test]
fn a_file_whose_name_holds_a_board_is_still_a_file() {
    let folder = Folder::new().with("case=12345678x", "1234567x8");
    folder.run("case=12345678x", "").prints(&["r"]);
    run("zigzag 12345678x", "").refuses("\"zigzag\" is not a file");
}

#[test]
fn a_goal_may_be_in_a_file() {
    let folder =
        Folder::new().with("one", "Goal:\n1 2 3\n8 0 4\n7 6 5\n").with("two", "sample\nsample");
    folder.run("--goal one 283164705", "").prints(&["uuldr"]);
    folder.run("--goal two 283164705", "").refuses("found 2 boards where one was expected");
}

#[test]
fn kept_fields_stay_text() {
    let rows = "id,board,length\n\"Roe, \"\"R\"\"\",1234567x8,-6\n=1+1,11345678x,@a\n";
    run("--keep all,line --format csv", rows).ends(
        2,
        &[
            "id,input_length,line,board,goal,solvable,length,moves",
            "\"Roe, \"\"R\"\"\",-6,2,1234567x8,12345678x,true,1,r",
            "'=1+1,'@a,3,invalid,,,,",
        ],
        "line 3",
    );
    let objects = run(
        "hint --keep tags,file --format json",
        "{\n\"tags\": [\n1,\n\"a\"\n],\n\"board\":\"sample\"}",
    )
    .json();
    assert_eq!(
        [&objects[0]["tags"], &objects[0]["file"]],
        [&json!([1, "a"]), &json!("standard input")]
    );
    run("--keep id --format csv", "").ends(0, &["id,board,goal,solvable,length,moves"], "empty");
    assert!(run("--keep nmae --format json", rows).err.contains("no field \"nmae\" to keep"));
    run("--keep id", rows).refuses("--keep needs --format json or csv");
}
