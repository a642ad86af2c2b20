//! `tilebase check`

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use tilebase::Board;

use crate::run::{BINARY, Folder, SOLUTION, finish, run};

#[test]
fn an_empty_file_of_records_does_not_pass() {
    let outcome = run("check", "");
    assert_eq!(outcome.status, 2);
    assert!(outcome.err.contains("found nothing to judge"), "{}", outcome.err);
}

#[test]
fn each_verdict_has_its_words_and_status() {
    for (arguments, status, line) in [
        ("1 2 3 4 5 6 7 x 8 Right", 0, "optimal: 1 move"),
        ("21345678x -1", 0, "optimal: the board is unsolvable"),
        (
            "1234567x8 lrr",
            0,
            "longer: 3 moves (2 multi-tile), 2 over the shortest, 1; move 1 (l) led away, and r was better",
        ),
        (
            "--optimal 1234567x8 rlr",
            1,
            "longer: 3 moves, 2 over the shortest, 1; move 2 (l) left the goal",
        ),
        ("1234x6758 d", 1, "unfinished: 1 move, and still 1 from the goal"),
        ("1234567x8 rr", 1, "illegal: move 2 would take the blank off the board"),
        (
            "--notation tiles 1234567x8 1",
            1,
            "illegal: move 1 names a tile that is not next to the blank",
        ),
        ("1234567x8 unsolvable", 1, "wrong: the board can be solved, in 1 move"),
        ("21345678x u", 1, "wrong: the board is unsolvable"),
        ("1234567x8 what", 1, "unreadable: \"what\" is not a move"),
        (
            "1235x6478 RUL2",
            1,
            "unfinished: 4 moves (3 multi-tile), and still 8 from the goal; it would pass if it named the tile's direction, not the blank's: try --direction tile",
        ),
        ("1234567x8 8", 0, "optimal: 1 move"),
        (
            "123x45786 Right→Down",
            1,
            "unfinished: 2 moves, and still 3 from the goal; move 2 (d) led away, and r was better",
        ),
        (
            "1234567x8 lrlrudr",
            0,
            "longer: 7 moves, 6 over the shortest, 1; move 1 (l) led away, and r was better; 2 later moves led away",
        ),
        (
            "1x2345678 l",
            1,
            "unfinished: 1 move, and still 22 from the goal; it ends at x12345678: if that was the goal, pass --goal blank-first",
        ),
        ("--goal spiral --notation speed 2831x4765 DRUL", 0, "optimal: 4 moves"),
    ] {
        run(&format!("check {arguments}"), "").ends(status, &[line], "");
    }
    assert!(
        run("check 12x453786 uu", "")
            .out
            .contains("the tile's direction, not the blank's: try --direction tile")
    );
    assert!(
        run("check --notation speed 12x453786 D2", "").out.contains("leave out --notation speed")
    );
}

#[test]
fn json_has_the_positions() {
    let wanted = json!({
        "board": "1234567x8", "goal": "12345678x", "verdict": "illegal", "length": 3, "distance": 1, "excess": null, "remaining": null,
        "at": 2, "wasted": [1], "better": [["r"]], "passes_reversed": false, "error": null,
        "multi_tile_length": 1, "other_goal": null, "partial": false,
    });
    assert_eq!(run("check --format json 1234567x8 ldr", "").json(), [wanted]);
}

#[test]
fn a_batch_goes_on_and_ends_with_a_tally() {
    let answers = format!("\u{feff}{SOLUTION}\r\n\r\n?\r\nr\r\n\r\n");
    let folder = Folder::new()
        .with("boards", "4\nsample\nstandard\nsample\n1234567x8\n")
        .with("answers", &answers);
    let verdicts = [
        "optimal: 19 moves (16 multi-tile)",
        "optimal: 0 moves",
        "unreadable: \"?\" is not a move",
        "optimal: 1 move",
    ];
    folder.run("check boards answers", "").ends(
        1,
        &verdicts,
        "checked 4 answers: 3 optimal, 1 unreadable",
    );
    folder.run("check boards -", &answers).ends(1, &verdicts, "checked 4 answers");
    folder.run("check - r", "1234567x8").prints(&["optimal: 1 move"]);
    folder.run("check - answers", "sample\n11345678x\nsample\n1234567x8").ends(
        2,
        &[verdicts[0], "invalid", verdicts[2], verdicts[3]],
        "1 invalid",
    );
}

#[test]
fn unequal_files_are_an_error() {
    let folder = Folder::new().with("boards", "1234567x8\n1234567x8\n");
    folder.run("check boards -", "r\n").ends(
        2,
        &["optimal: 1 move"],
        "found 2 boards but 1 answer",
    );
    folder.run("check boards -", "r\nr\n\nr\n\n").ends(
        2,
        &["optimal: 1 move"; 2],
        "found 2 boards but 4 answers",
    );
    folder.run("check boards -", "").refuses("found 2 boards but 0 answers");
    folder.run("check boards gone.txt", "").refuses("gone.txt: ");
    folder.run("check sample gone.txt", "").refuses("gone.txt: ");
    folder.run("check 1234x6758 down r", "").prints(&["optimal: 2 moves"]);
    folder.run("check - -", "").refuses("cannot both");
    folder.run("check boards", "").refuses("a board and its moves");
}

#[test]
fn boards_that_were_not_read_make_no_miscount() {
    let folder = Folder::new().with("boards", "1234567x8 # goal: spiral\n1234567x8\n");
    let outcome = folder.run("check boards -", "r\nr\n");
    assert!(outcome.status == 2 && outcome.err.lines().count() == 1, "{outcome:?}");
}

#[test]
fn each_student_may_have_a_file() {
    const BOARDS: &str = "1234567x8\n11345678x\n123456x78\n";
    let folder = Folder::new()
        .with("boards", BOARDS)
        .with("ann", "r\nr\nrr\n")
        .with("bob", "l\n\nr\n\nrr\n")
        .with("short", "r\n")
        .with("d", "r\n");
    let files_and_verdicts = |outcome: &crate::run::Outcome| -> Vec<String> {
        let cells = |line: &&str| {
            let cells: Vec<&str> = line.split(',').collect();
            format!("{} {}", cells[0], cells[3])
        };
        outcome.lines()[1..].iter().map(cells).collect()
    };
    let ann = ["ann optimal", "ann invalid", "ann optimal"];
    let bob = ["bob unfinished", "bob invalid", "bob optimal"];
    for boards in ["boards", "-"] {
        let outcome =
            folder.run(&format!("check --keep file --format csv {boards} ann bob"), BOARDS);
        assert_eq!(files_and_verdicts(&outcome), [ann, bob].concat());
        assert_eq!(outcome.err.matches("appears twice").count(), 1, "{outcome:?}");
        assert!(outcome.err.contains("ann: checked 3 answers: 2 optimal, 1 invalid\n"));
        assert!(outcome.err.contains("bob: checked 3 answers: 1 unfinished, 1 invalid, 1 optimal"));
    }
    let outcome = folder.run("check --keep file --format csv boards short gone ann", "");
    assert_eq!(files_and_verdicts(&outcome), [&["short optimal"][..], &ann].concat());
    assert!(outcome.err.contains("short: found 3 boards but 1 answer"), "{outcome:?}");
    assert!(outcome.err.contains("tilebase: gone: "), "{outcome:?}");

    for board in ["1234567x8", "1 2 3 4 5 6 7 - 8"] {
        let outcome = folder.run(&format!("check --keep file --format csv {board} short ./d"), "");
        assert_eq!(files_and_verdicts(&outcome), ["short optimal", "./d optimal"]);
        assert_eq!(outcome.status, 0);
    }
    let blank_first = folder.run("check - 1 2 3 4 5 6 7 8 short", "");
    assert_eq!(verdicts(&blank_first), ["unfinished"]);
    let alone = folder.run("check --keep file --format csv boards ann", "");
    assert_eq!(files_and_verdicts(&alone), ann);
    assert!(alone.err.contains("tilebase: checked 3 answers"), "{alone:?}");
    assert_eq!(folder.run("check 1234567x8 short gone.txt", "").status, 2);
}

fn verdicts(outcome: &crate::run::Outcome) -> Vec<&str> {
    outcome.lines().into_iter().map(|line| line.split(':').next().unwrap()).collect()
}

#[test]
fn empty_lines_separate_answers_unless_the_boards_need_them() {
    for (boards, answers, wanted) in [
        ("r r r", "r\n\nr\n\nr\n", "optimal optimal optimal"),
        ("r r r", "r\n \nr\n\t\nr\n\x1a", "optimal optimal optimal"),
        ("r r r", "r\n\nr\n", "optimal unfinished optimal"),
        ("r r r", "\nr\nr\n", "unfinished optimal optimal"),
        ("r r r r", "r\nr\n\nr\n", "optimal optimal unfinished optimal"),
        ("r r", "r\n\n", "optimal unfinished"),
        ("r r", "\n\n", "unfinished unfinished"),
        ("r r r", "\n\nr\n", "unfinished unfinished optimal"),
        ("r solved r", "r\n\n\n\nr\n", "optimal optimal optimal"),
        ("r solved r", "r\n\nr\n", "optimal optimal optimal"),
    ] {
        let boards =
            boards.replace("solved", "12345678x").replace('r', "1234567x8").replace(' ', "\n");
        let outcome = Folder::new().with("boards", boards).run("check boards -", answers);
        assert_eq!(verdicts(&outcome).join(" "), wanted, "{answers:?}: {}", outcome.err);
        assert_ne!(outcome.status, 2, "{answers:?}");
    }
    let long = Folder::new().with("boards", "1234567x8\n".repeat(900));
    long.run("check boards -", &"r\n\n".repeat(900)).ends(
        0,
        &["optimal: 1 move"; 900],
        "900 optimal",
    );
    assert!(
        long.run("check boards -", &"r\n\n".repeat(902)).err.contains("900 boards but 902 answers")
    );
    // Two answers in a row show that the empty line is one too, whatever the count.
    let few = Folder::new().with("boards", "1234567x8\n".repeat(3));
    assert!(few.run("check boards -", "r\n\nr\nr\n").err.contains("3 boards but 4 answers"));
    let unanswered = Folder::new().with("boards", "1234567x8\n".repeat(1200));
    assert!(unanswered.run("check boards -", &"\n".repeat(1200)).err.contains("1200 unfinished"));
}

#[test]
fn an_answer_is_never_taken_for_a_file() {
    let folder = Folder::new().with("r.txt", "r").with("boards", "123456x78").with("r", "l");
    folder.run("check 1234567x8 r", "").prints(&["optimal: 1 move"]);
    for board in ["123456x78", "boards"] {
        let outcome =
            finish(folder.command(BINARY).args(["check", board, "1. right 2. right"]), "");
        outcome.prints(&["optimal: 2 moves (1 multi-tile)"]);
    }
    folder.run("check 1234567x8 r.txt", "").ends(0, &["optimal: 1 move"], "checked 1 answer");
    assert_eq!(verdicts(&folder.run("check 1234567x8 --answer r.txt", "")), ["unreadable"]);
    folder.run("check 21345678x --answer -1", "").prints(&["optimal: the board is unsolvable"]);
    folder.run("check 1234567x8", "").refuses("a board and its moves");
}

#[test]
fn a_class_goes_from_one_file_to_one_sheet() {
    let class = "name,board,answer\n\"Ng, A\",1234567x8,\"Left, Right, Right\"\n=B,1234567x8,\nC,1234,r\nD,21345678x,\n";
    let sheet = [
        "name,board,goal,verdict,length,distance,excess,remaining",
        "\"Ng, A\",1234567x8,12345678x,longer,3,1,2,0",
        "'=B,1234567x8,12345678x,unfinished,0,1,,1",
        "C,,,invalid,,,,",
        "D,21345678x,12345678x,wrong,0,,,",
    ];
    run("check --keep name --format csv", class).ends(2, &sheet, "checked 4 answers");
    let replies = "{\"board\":\"1234567x8\"}\n{\"board\":\"1234567x8\",\"said\":[\"Right\"]}\n";
    run("check -", replies).ends(2, &["invalid"; 2], "--answer-field");
    run("check --answer-field said", replies).refuses("line 1: the record has no field \"said\"");
    let reversed: String = replies.lines().rev().flat_map(|line| [line, "\n"]).collect();
    assert_eq!(verdicts(&run("check --answer-field said", &reversed)), ["optimal", "invalid"]);
}

#[test]
fn our_own_records_pass() {
    for options in [
        "--format csv",
        "--format json",
        "--format csv --notation tiles",
        "--format json --notation words",
    ] {
        let ours = run(&format!("{options} sample 21345678x 12345678x 1x/32"), "").out;
        let outcome = run("check --optimal", &ours);
        assert_eq!((outcome.status, verdicts(&outcome)), (0, vec!["optimal"; 4]), "{options}");
    }
}

#[test]
fn each_record_is_judged_as_it_arrives() {
    let folder = Folder::new();
    let mut child = folder.command(BINARY).arg("check").spawn().unwrap();
    let (mut records, verdicts) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut verdicts = BufReader::new(verdicts).lines();
    for (answer, verdict) in [("r", "optimal"), ("d", "illegal")] {
        writeln!(records, r#"{{"board":"1234567x8","answer":"{answer}"}}"#).unwrap();
        assert!(verdicts.next().unwrap().unwrap().starts_with(verdict));
    }
    drop(records);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_is_no_pass() {
    let folder = Folder::new()
        .with("boards", "1234567x8\n".repeat(50_000))
        .with("answers", "r\n".repeat(49_999) + "l");
    let mut child = folder.command(BINARY).args(["check", "boards", "answers"]).spawn().unwrap();
    drop(child.stdout.take());
    let outcome = child.wait_with_output().unwrap();
    assert_eq!(outcome.status.code(), Some(2));
    assert!(String::from_utf8(outcome.stderr).unwrap().contains("may not have been judged"));
}

#[test]
fn steps_mark_the_wasted_moves() {
    let outcome = run("check --format steps 12/x3 udr", "");
    assert_eq!(
        outcome.lines()[1]
            .split("  ")
            .map(str::trim)
            .filter(|caption| !caption.is_empty())
            .collect::<Vec<_>>(),
        ["start", "1. u wasted", "2. d", "3. r"]
    );
}

#[test]
fn plain_letters_get_the_same_report_with_and_without_the_lexer() {
    for goal in [Board::STANDARD, Board::BLANK_FIRST] {
        // A space after an answer changes nothing, but keeps it from the short cut.
        let [plain, spaced] = ["", " "].map(|gap| {
            let ranks = (0..Board::ARRANGEMENTS).step_by(997);
            let near = goal.legal_moves().filter_map(|direction| goal.slide(direction));
            let boards = ranks.filter_map(Board::from_rank).chain(near).chain([goal]);
            let records = boards.enumerate().map(|(at, board)| {
                let moves = board.solve_to(goal).unwrap_or_default().to_string();
                let answer = match at % 11 {
                    0 => moves + "ud",
                    1 => moves.replacen('u', "d", 1),
                    2 => moves.to_uppercase(),
                    3 => "unsolvable".into(),
                    _ => moves,
                };
                (board, answer + gap)
            });
            let (csv, json): (String, String) = records
                .map(|(board, answer)| {
                    let object = json!({"board": board.to_string(), "answer": answer});
                    (format!("{board},{answer}\n"), format!("{object}\n"))
                })
                .unzip();
            [format!("board,answer\n{csv}"), json]
        });
        for options in ["", "--format csv", "--format json", "--format steps", "--notation speed"] {
            let check = |records| run(&format!("check --goal {goal} {options}"), records);
            for (plain, spaced) in plain.iter().zip(&spaced) {
                let (found, wanted) = (check(plain), check(spaced));
                found.ends(wanted.status, &wanted.lines(), &wanted.err);
            }
        }
    }
}
