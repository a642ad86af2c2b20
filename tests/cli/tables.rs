//! Other shapes, and table files.

#[path = "../library/fifteen/small_file.rs"]
mod small_file;

use std::fs;

use serde_json::json;

use crate::run::{BINARY, Folder, finish, run};

const GOLDEN: &[u8] = include_bytes!("../golden/2x3-v1.table");

#[test]
fn small_shapes_need_no_file_and_large_ones_say_what_to_run() {
    run("--format length", "[[1,2,3],[4,0,5]]\n[[1,2,3],[5,4,0]]\n[[4,1,2],[5,0,3]]\n2\n1 2\n0 3")
        .ends(2, &["1", "-1", "5", "invalid", "invalid"], "line 4");
    run("--size 4x2 --goal blank-first 1x234567", "").prints(&["l"]);
    run("--pairs", "123/4x5 123/45x\n321/4x5 321/45x\n321/45x 321/4x5").prints(&["r", "r", "l"]);
    run("list --size 3x4", "").refuses("run `tilebase table build --size 3x4 -o 3x4.table`");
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
    folder.run("check --table t 1x23456789 l", "").prints(&["optimal: 1 move"]);
    assert_eq!(folder.run("hint --table t --format json 12x3456789", "").json()[0]["distance"], 2);
    folder.run("list --table t --distance 1", "").prints(&["1x234/56789", "51234/x6789"]);
    let drawn = folder.run("scramble --table t --distance 55 -n 2", "").out;
    folder.run("--table t --format length", &drawn).ends(0, &["55", "55"], "pass --pairs");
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

#[test]
fn build_refuses_what_it_cannot_make_or_write() {
    let folder = Folder::new().with("t", GOLDEN);
    folder.run("table build --size 3x5 -o new", "").refuses("up to 12 cells, and for 4x4");
    folder.run("table build --size 4x4 --goal 12/3x -o new", "").refuses("--goal is 2x2");
    folder.run("table build --size 4x4 -o -", "").refuses("cannot go to standard output");
    folder.run("table build --size 4x4 -o new/", "").refuses("cannot write new/");

    let mut permissions = fs::metadata(folder.path("t")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("t"), permissions).unwrap();
    folder.run("table build --size 2x2 -o t", "").refuses("cannot write t: the file is read-only");
    assert_eq!(fs::read(folder.path("t")).unwrap(), GOLDEN);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn build_keeps_a_mode_and_a_link_that_leads_nowhere() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new().with("t", "");
    for mode in [0o600, 0o666] {
        fs::set_permissions(folder.path("t"), PermissionsExt::from_mode(mode)).unwrap();
        folder.run("table build --size 2x3 -o t", "").ends(0, &[], "wrote");
        assert_eq!(fs::metadata(folder.path("t")).unwrap().permissions().mode() & 0o777, mode);
    }
    for (link, target, cause) in [("link", "gone", "a missing file"), ("loop", "loop", "loop: ")] {
        symlink(target, folder.path(link)).unwrap();
        folder.run(&format!("table build --size 2x2 -o {link}"), "").refuses(cause);
        assert_eq!(fs::read_link(folder.path(link)).unwrap().as_os_str(), target);
    }
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_lack_of_memory_or_threads_is_an_error() {
    let folder = Folder::new().with("t", GOLDEN);
    let under = |limits: &str, arguments: &str| {
        let script = format!("export RAYON_NUM_THREADS=4; {limits}; exec \"$0\" table {arguments}");
        finish(folder.command("sh").args(["-c", &script, BINARY]), "")
    };
    for size in ["3x4", "4x4"] {
        under("ulimit -v 100000", &format!("build --size {size} -o t")).refuses("out of memory");
    }
    // No thread can have such a stack. A limit on processes would not bind the superuser.
    let no_threads = "export RUST_MIN_STACK=1000000000000000000";
    for arguments in ["build --size 3x3 -o t", "verify t"] {
        under(no_threads, arguments).refuses("cannot start a thread");
    }
    assert_eq!(fs::read(folder.path("t")).unwrap(), GOLDEN);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    under(&format!("{no_threads} RAYON_NUM_THREADS=1"), "build --size 3x3 -o t").ends(
        0,
        &[],
        "wrote",
    );
}

#[test]
fn a_4x4_table_is_described_proved_and_used() {
    let file = small_file::file_of(small_file::BODY);
    let (len, mut damaged) = (file.len(), file.clone());
    damaged[len - 1] ^= 1;
    let folder = Folder::new().with("t", &file).with("damaged", damaged).with("cut", &file[..99]);
    folder.run("table info t", "").prints(&[
        "size       4x4",
        "goal       any",
        "metric     single",
        "holds      pattern databases, which guide a search",
        &format!("file       {len} bytes, format version 2"),
    ]);
    assert_eq!(
        folder.run("table info t --format json", "").json(),
        [json!({"format_version": 2, "bytes": len, "size": "4x4", "metric": "single"})]
    );
    folder.run("table verify t", "").prints(&["t: every checksum holds, and every entry is right"]);
    folder.run("table verify damaged", "").ends(1, &[], &format!("..{len} do not match"));
    folder.run("table info cut", "").refuses("cut: the table is truncated");
    folder.run("--table t --format length", "2 3 4 0 1 5 7 8 9 6 10 12 13 14 11 15").prints(&["9"]);
    folder.run("t", "").refuses("t: this is a table, and not boards");
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_large_4x4_table_gives_the_embedded_answers_for_every_home_of_the_blank() {
    let folder = Folder::new();
    folder.run("table build --size 4x4 -o t", "").ends(0, &[], "4x4, any goal, 216805960 bytes");
    assert_eq!(crc32fast::hash(&fs::read(folder.path("t")).unwrap()), 0x2f9c_faa1);
    folder.run("table verify t", "").prints(&["t: every checksum holds, and every entry is right"]);

    let boards = folder.run("scramble --size 4x4 --layout spaced -n 800 --seed 15", "");
    let goals = boards.lines().into_iter().skip(1).step_by(2);
    let homes = goals.map(|goal| goal.split([' ', '/']).position(|cell| cell == "x").unwrap());
    assert_eq!(homes.fold(0, |seen, home| seen | 1 << home), 0xffff);
    let embedded = folder.run("--size 4x4 --pairs --timeout 0", &boards.out);
    assert!(embedded.lines().len() == 400 && !embedded.out.contains("unsolvable"));
    folder.run("--table t --pairs --timeout 0", &boards.out).prints(&embedded.lines());

    // One of the 17 boards that need 80 moves.
    let hardest = "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1";
    folder.run("--table t --timeout 0 --format length", hardest).prints(&["80"]);
}
