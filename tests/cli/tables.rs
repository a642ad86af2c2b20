//! Other shapes, and table files.

use std::fs;

use crate::run::{BINARY, Folder, finish, run};

const GOLDEN: &[u8] = include_bytes!("../golden/2x3-v1.table");

#[test]
fn small_shapes_need_no_file_and_large_ones_say_what_to_run() {
    run("--format length", "[[1,2,3],[4,0,5]]\n[[1,2,3],[5,4,0]]\n[[4,1,2],[5,0,3]]\n2\n1 2\n0 3")
        .ends(2, &["1", "-1", "5", "invalid"], "line 4");
    run("--size 4x2 --goal blank-first 1x234567", "").prints(&["l"]);
    run("--pairs", "123/4x5 123/45x\n321/4x5 321/45x\n321/45x 321/4x5").prints(&["r", "r", "l"]);
    run("", "1 2 3 4/5 6 7 8/9 10 0 11").ends(
        2,
        &["invalid"],
        "run `tilebase table build --size 3x4 -o 3x4.table`",
    );
    run("stats --size 2x5 --goal spiral", "")
        .refuses("table build --size 2x5 --goal \"12345/x9876\" -o 2x5.table");
    run("stats --size 4x4", "").refuses("4x4 is too large for one: the limit is 12 cells");
    run("stats --size 2x3 --goal 12/3x", "").refuses("--goal is 2x2, but --size is 2x3");
}

#[test]
fn a_built_table_serves_every_command() {
    let folder = Folder::new();
    folder.run("table build --size 2x5 --goal blank-first -o t", "").ends(
        0,
        &[],
        "wrote t: 2x5, goal x1234/56789",
    );
    folder.run("table verify t", "").prints(&["t: every checksum holds, and every entry is right"]);
    assert_eq!(
        folder.run("table info t", "").lines()[..3],
        ["size       2x5", "goal       x1234/56789", "boards     1814400"]
    );
    assert_eq!(folder.run("table info t --format json", "").json()[0]["maximum"], 55);
    folder.run("--table t 12x3456789", "").prints(&["ll"]);
    folder.run("t", "").refuses("t: this is a table, and not boards: pass it with --table");
    folder.run("check --table t 12x3456789 ll", "").prints(&["optimal: 2 moves"]);
    assert_eq!(folder.run("hint --table t --format json 12x3456789", "").json()[0]["distance"], 2);
    folder.run("list --table t --distance 1", "").prints(&["1x234/56789", "51234/x6789"]);
    let drawn = folder.run("scramble --table t --distance 55 -n 2", "").out;
    folder.run("--table t --format length", &drawn).prints(&["55", "55"]);
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let folder = Folder::new();
    let [one, five] = ["1", "5"].map(|threads| {
        let mut command = folder.command(BINARY);
        finish(
            command
                .args(["table", "build", "--size=5x2", "-o", threads])
                .env("RAYON_NUM_THREADS", threads),
            "",
        )
        .ends(0, &[], "wrote");
        fs::read(folder.path(threads)).unwrap()
    });
    assert!(one == five);
}

#[test]
fn a_table_for_something_else_names_both() {
    let folder = Folder::new().with("t", GOLDEN);
    folder.run("--table t --size 3x2", "").refuses("t is a table for 2x3, not for 3x2");
    folder
        .run("stats --table t --goal spiral", "")
        .refuses("t is a table for the goal 123/45x, not for 123/x54");
    folder.run("--table t", "sample\n1234x5").ends(
        2,
        &["invalid", "r"],
        "line 1: t is a table for 2x3, not for 3x3",
    );
}

#[test]
fn damage_stops_a_query_and_fails_verification() {
    let damaged = [&GOLDEN[..200], &[!GOLDEN[200]], &GOLDEN[201..]].concat();
    let folder =
        Folder::new().with("damaged", damaged).with("cut", &GOLDEN[..100]).with("empty", "");
    for (name, cause) in [
        ("damaged", "bytes 192..256 do not match"),
        ("cut", "truncated"),
        ("empty", "not a tilebase table"),
    ] {
        for command in
            ["1234x5", "hint 1234x5", "check 1234x5 r", "scramble --distance 9", "--all 1234x5"]
        {
            folder.run(&format!("{command} --table {name}"), "").refuses(cause);
        }
        folder.run(&format!("table verify {name}"), "").ends(1, &[], cause);
    }
    folder.run("table verify gone", "").refuses("gone: ");
    folder.run("table info .", "").refuses("a table must be a regular file");
}

#[cfg(unix)]
#[test]
fn a_failed_or_killed_write_leaves_the_old_file_whole() {
    let folder = Folder::new().with("t", GOLDEN);
    // At the size limit a write fails, or, unless the signal is ignored, the process is killed.
    let build_under_limit = |trap: &str| {
        let script =
            format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" table build --size 3x3 -o t");
        finish(folder.command("sh").args(["-c", &script, BINARY]), "")
    };
    build_under_limit("trap '' XFSZ;").refuses("cannot write t: File too large");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    assert_eq!(build_under_limit("").status, -1);
    assert_eq!(fs::read(folder.path("t")).unwrap(), GOLDEN);

    folder.run("table build --size 2x2 -o gone/t", "").refuses("cannot write gone/t");
    folder.run("table build --size 2x2 -o .", "").refuses("regular file");
    std::os::unix::fs::symlink("t", folder.path("link")).unwrap();
    folder.run("table build --size 2x2 -o link", "").ends(0, &[], "wrote");
    folder.run("--table t 12x3", "").prints(&["r"]);
}
