//! The reader for any size: boards as people write them, and records.

use std::io::{self, Read};

use proptest::prelude::*;
use tilebase::records::{Event, Options, Reader, Record};
use tilebase::{Board, NamedGoal, Puzzle, Size};

use crate::seeded;

const FIFTEEN: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 x 15";

fn expand(text: &str) -> String {
    text.replace("$S", "23415x768").replace("$G", "2 3 4\n1 5 0\n7 6 8\n").replace("$F", FIFTEEN)
}

fn brief(event: io::Result<Event>) -> String {
    match event {
        Ok(Event::Record(Record { board, goal: Some(goal), .. })) => format!("{board}>{goal}"),
        Ok(Event::Record(record)) => record.board.to_string(),
        Ok(Event::Invalid(error, _)) => format!("!{}", error.line().unwrap()),
        Ok(Event::Note(note)) => format!("{:?}@{}", note.kind(), note.line()),
        Ok(_) => unreachable!(),
        Err(error) => error.to_string(),
    }
}

/// Holds each text to its events. `$S` is the sample, `$G` is it as a grid, and `$F` is a 4×4 board.
#[track_caller]
fn reads(configure: fn(&mut Options), cases: &[(&str, &str)]) {
    let mut options = Options::default();
    configure(&mut options);
    let misread = cases.iter().filter_map(|(text, wanted)| {
        let found: Vec<_> =
            Reader::new(expand(text).as_bytes(), options.clone()).map(brief).collect();
        (found.join(" ") != expand(wanted))
            .then(|| format!("{text:?} gave {found:?}, not {wanted:?}\n"))
    });
    let misread: String = misread.collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn labels_captions_and_remarks_are_passed_over() {
    reads(
        |_| {},
        &[
            (
                "b = [2,3,4,1,5,0,7,6,8]\nCase 1: $S\n棋盘：$S\nf([2,3,4,1,5,0,7,6,8]).",
                "$S $S $S $S",
            ),
            ("int b[3][3] = {{2,3,4},\n{1,5,0},\n{7,6,8}};", "$S"),
            ("np.array([[2,3,4],\n[1,5,0],\n[7,6,8]], dtype=int)", "$S"),
            ("\"easy\": [[1,2],[3,0]],\n2-3-4-1-5-0-7-6-8", "12/3x $S"),
            ("$S <- takes 19 moves\n$S - easy\n$S and $S\n$S to spiral", "$S $S !3 !4"),
            ("Data set: A, B, C\n$S", "Title@1 $S"),
            ("Round 1\n$GRound 2\n$GNext:\n$Gno idea\n$G", "Title@1 $S $S $S !13 $S"),
        ],
    );
}

#[test]
fn a_start_and_a_goal_are_a_pair_in_either_order() {
    let cases = &[
        ("Start:\n$GGoal:\n123804765", "$S>1238x4765"),
        ("Start: $S Goal: spiral", "$S>1238x4765"),
        ("Initial configuration:\n$GFinal configuration:\n123804765", "$S>1238x4765"),
        ("start_node = $S\nThe goal state is: 123804765", "$S>1238x4765"),
        ("f(goal=[1,2,3,8,0,4,7,6,5], start=[[2,3,4],[1,5,0],[7,6,8]])", "$S>1238x4765"),
        ("goal = 123804765\ninitial_state = $S", "$S>1238x4765"),
        ("Start: 11345678x\nGoal: $S\nStart: $S\nGoal: spiral", "!1 $S>1238x4765"),
    ];
    reads(|_| {}, cases);
    reads(|options| options.pairs = true, cases);
    reads(
        |_| {},
        &[
            ("Puzzle 1: $S\nPuzzle 2: $S", "$S $S"),
            (
                "start=123/4x5 goal=123/45x\nStart: sample Goal: spiral",
                "123/4x5>123/45x $S>1238x4765",
            ),
            ("a: 234 15x 768 level: easy\nid: 123 board: $S", "$S $S"),
            ("Start: $S\nGoal: 12380476\nStart: $S\nGoal: spirl\n$S", "!2 !4 $S"),
            ("123/4x5 and 123/45x\n[[1,2,3],[4,0,5]] in 2026", "!1 123/4x5"),
            ("Puzzle: $S\nFinal exam: $S", "$S $S"),
            ("Start: $S\nWanted: 123804765", "$S 1238x4765 MayBeGoal@2"),
            ("Start: $S\nStart: $S\nGoal: spiral", "$S NoGoal@1 $S>1238x4765"),
            ("Start: $S goal unknown\n$S", "$S $S"),
            ("$S\nGoal: $S", "$S MayBeGoal@2 $S"),
            ("$S\n123804765", "$S 1238x4765 MayBeGoal@2"),
            ("Goal: spiral\nStart: $S\nStart: $S", "$S>1238x4765 NoGoal@3 $S"),
        ],
    );
}

#[test]
fn the_odd_one_out_or_a_gap_is_the_blank() {
    reads(
        |_| {},
        &[
            (
                "2 3 4 1 5 E 7 6 8\n23415?768\n2 3 4 1 5 -1 7 6 8\n2 3 4 1 5 NaN 7 6 8",
                "OddBlank@1 $S $S $S $S",
            ),
            ("[[2,3,4],[1,5,blank],[7,6,8]]", "OddBlank@1 $S"),
            ("2 3 4 1 E 0 7 6 8\n2 3 4 1 E E 7 6 8", "!1 !2"),
            ("\t1 2 3\n\t4   5\n\t7 8 6", "1234x5786"),
            ("    1  2\n 3  4  5\n 6  7  8", "x12345678"),
            (" 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14    15", "$F"),
            ("\t1\t2\t3\n\t4\t5\t6\n\t7\t8", "!3"),
            ("1 2 3\n4 5\n7 8 6", "!2"),
            ("#12345678\n$S", "HiddenBoard@1 $S"),
        ],
    );
    reads(
        |options| options.blank = Some('#'),
        &[("#12345678\n123\n4#5\n786", "x12345678 1234x5786")],
    );
}

#[test]
fn a_size_is_shown_stated_or_square() {
    let grid = FIFTEEN.replace('/', "\n");
    reads(
        |_| {},
        &[
            (&format!("{grid}\n$G{}", FIFTEEN.replace('/', " ")), "$F $S $F"),
            (&format!("4 4\n{grid}"), "$F"),
            (&format!("{}\n$G", grid.replace("11", "12")), "!3 $S"),
            ("1\n2 3\n1 2 3\n0 4 5", "123/x45"),
            ("3x3\n$G", "$S"),
            ("2x3\n145\n678", "2x3145678"),
            ("3\n[[2,3,4],\n[1,5,0],\n[7,6,8]]", "$S"),
            ("1 2\n0 3", "!1"),
            ("$F $F $F\n12/3x 123/4x5 $S", "$F $F $F 12/3x 123/4x5 $S"),
            ("", "Empty@1"),
        ],
    );
    reads(
        |options| (options.size, options.is_size_explicit) = ("3x2".parse().unwrap(), true),
        &[
            ("4 1 2\n5 0 3", "!1"),
            ("412/503", "OtherSize@1 412/5x3"),
            ("4 1\n2 5\n0 3", "41/25/x3"),
        ],
    );
}

#[test]
fn a_large_board_reads_in_every_layout_and_is_never_split() {
    for side in [4, 5, 6, 9, 10, 11, 16, 32, 100, 255] {
        for goal in [NamedGoal::Standard, NamedGoal::BlankFirst, NamedGoal::Spiral] {
            let board = Puzzle::goal(Size::new(side, side).unwrap(), goal);
            let slashed = board.to_string();
            let grid = slashed.replace('/', "\n");
            let rows = slashed.replace(' ', ",").replace('/', "],\n[");
            let layouts = [
                slashed.replace('/', " "),
                format!("{side}\n{grid}"),
                format!("[[{rows}]]"),
                grid,
                slashed.clone(),
            ];
            for (layout, text) in layouts.iter().enumerate() {
                let found: Vec<_> =
                    Reader::new(text.as_bytes(), Options::default()).map(brief).collect();
                assert!(
                    found == [slashed.clone()],
                    "{side} {goal} {layout}: {:.99}",
                    found.join(";")
                );
                assert!(text.parse().as_ref() == Ok(&board), "{side} {goal} {layout}");
            }
        }
    }
}

#[test]
fn fields_are_found_by_their_names() {
    let pair = "$S>1238x4765";
    reads(
        |_| {},
        &[
            ("board,target\n$S,123804765", pair),
            ("Title\nInitial State;Goal_State\n$S;spiral", "Title@1 $S>1238x4765"),
            ("#,board,goal\n#1,$S,spiral\n# a comment\n,,\n", pair),
            ("board,note,goal\n\"$G\",\"a\n12345678x,b\",spiral", pair),
            ("board,goal\n[2,3,4,1,5,0,7,6,8],spiral", pair),
            ("board, goal\n$S, \"1,2,3,8,0,4,7,6,5\"", pair),
            ("id,kind,board\n1,tile,$S\n2,board,$S\n3,board,1", "$S $S !4"),
            (",0,1,2,3,4,5,6,7,8\n0,2,3,4,1,5,,7,6,8", "$S"),
            ("n,c1,c2,c3,c4,c5,c6,c7,c8,c9\n8,2,3,4,1,5,0,7,6,8", "$S"),
            ("board,end\n$S,10:45", "NoGoal@2 $S"),
            ("board,goal # both\n---,---\n#$S,spiral\n$S,spiral", pair),
            ("{\"board\": \"$S\", \"cost\": NaN}\n{\"board\": \"$S\"}", "$S $S"),
            ("{\"n\": 1 \"goal\": \"spiral\", \"board\": \"$S\"}\n{\"board\": \"$S\"}", "!1 $S"),
            ("board,target\n$S,12380476", "!2"),
            ("{'board': '$S', 'goal': 'spiral'}", pair),
            ("$S\nstart;goal\n$S;spiral", "$S $S>1238x4765"),
            ("board,final\n$S,12380476", "!2"),
            ("board,end\n$S,spiral\n$S,12380476", "$S>1238x4765 !3"),
            ("board,wanted\n$S,123804765\n$S,123804765", "MayBeGoal@2 $S $S"),
            ("board,note\n$S,\"open\n$S,b", "!2"),
            (
                "[\n {\n  \"init\": [2,3,4,1,5,0,7,6,8],\n  \"goal\": \"123\\/804\\/765\"\n },\n {\"id\": 2}\n]",
                "$S>1238x4765 !6",
            ),
            ("{\"board\":\"$S\"\n{\"board\":\"$F\"}", "!1 $F"),
            ("[{\"board\":\"$S\"},", "$S !1"),
            ("{\"a\":1,\n\"b\":2,\n\"c\":3,\n\"d\":4,\n\"board\":oops\n}", "!5"),
            ("[{\"board\":\"$S\"},{\"board\" 1},{\"board\":\"$S\"}]", "$S !1"),
        ],
    );
    reads(
        |options| options.board_field = "2..10".parse().ok(),
        &[("7,2,3,4,1,5,0,7,6,8,easy", "$S"), ("id,a,b,c,d,e,f,g,h,i\n7,2,3,4,1,5,0,7,6,8", "$S")],
    );
    reads(
        |options| options.board_field = "pos".parse().ok(),
        &[("board,Pos\n1,$S", "$S"), ("id,board\n1,$S", "line 1: the record has no field \"pos\"")],
    );
}

#[test]
fn parsing_takes_a_lone_record() {
    for text in ["{\"id\":[1,2],\"board\":\"$S\"}", "id,board\n7,\"$S\"", "start;goal\n$S;spiral"] {
        for title in ["", "Made 2026-12-25, by hand\n"] {
            assert_eq!(
                (title.to_owned() + &expand(text)).parse().ok(),
                Board::named("sample"),
                "{text}"
            );
        }
    }
    assert!(expand("$G{\"board\":\"$S\"}").parse::<Board>().is_err());
}

#[test]
fn an_absent_answer_is_not_an_empty_one() {
    let mut options = Options::default();
    options.answers = true;
    let answers = |text: &str| -> Vec<_> {
        let answer = |event| {
            if let Ok(Event::Record(record)) = event { record.answer } else { Some("!".into()) }
        };
        Reader::new(expand(text).as_bytes(), options.clone()).map(answer).collect()
    };
    assert_eq!(
        answers("board,moves\n$S,\n$S,\"u, l\"\n$S,u,l"),
        ["", "u, l", "!"].map(|text| Some(text.into()))
    );
    assert_eq!(
        answers("{\"board\":\"$S\"}\n{\"board\":\"$S\",\"path\":[\"u\", 1]}"),
        [Some("!".into()), Some("[\"u\", 1]".into())]
    );
    assert_eq!(answers("$S"), [None]);
    for (text, wanted) in [
        (
            "board,solvable,length,moves\n$S,true,,\n$S,FALSE,,\n$S,false,1,u",
            &["", "unsolvable", "u"][..],
        ),
        ("board,solvable,answer\n$S,false,", &[""]),
        ("board,solution,Student Answer\n$S,u,d", &["!"]),
        ("board,solution,answer\n$S,u,d", &["d"]),
        (
            r#"[{"board":"$S","solution":"u","answer":"d"},{"board":"$S","solution":"u"}]"#,
            &["d", "!"],
        ),
        ("board,answer\n#N/A,u\n# a remark\n$S,d", &["!", "d"]),
        ("id,board,answer\n#1,$S,u\n#2,$S,u,d\n#3,$S", &["u", "!", ""]),
    ] {
        assert_eq!(answers(text).into_iter().flatten().collect::<Vec<_>>(), wanted, "{text}");
    }
}

#[test]
fn a_field_that_may_be_the_real_answer_gets_one_note() {
    let notes = |text: &str, field: Option<&str>| {
        let mut options = Options::default();
        (options.answers, options.answer_field) = (true, field.map(|name| name.parse().unwrap()));
        let note =
            |event| if let Ok(Event::Note(note)) = event { Some(note.to_string()) } else { None };
        Reader::new(expand(text).as_bytes(), options).filter_map(note).collect::<Vec<_>>()
    };
    for (key, other) in [
        ("answer", "model_answer"),
        ("answer", "Response"),
        ("Answer", "Answer"),
        ("Solution", "Student moves"),
        ("solution", "moves"),
    ] {
        let text = format!("board,{key},{other}\n$S,u,\n$S,u,d");
        let note =
            format!("line 2: passed over field \"{other}\", but it may be the answer to judge");
        assert_eq!(notes(&text, None), [note]);
        assert_eq!(notes(&text, Some(key)), [""; 0]);
    }
    for quiet in [
        "board,solution,answer\n$S,u,d",
        "board,num_moves,answer\n$S,19,d",
        "model,board,answer\nm,$S,d",
    ] {
        assert_eq!(notes(quiet, None), [""; 0], "{quiet}");
    }
}

#[test]
fn each_limit_is_refused_at_once() {
    let first = |start: &'static str, byte| {
        let event = Reader::new(start.as_bytes().chain(io::repeat(byte)), Options::default())
            .find_map(Result::err);
        event.unwrap().to_string()
    };
    assert!(first("{\"board\":\"", b'1').contains("line 1: the record is longer than 64 MiB"));
    assert!(first("id,board\n1,23415x768\n2,", b',').contains("line 3: the record has more than"));
    let refusal = |text: String| text.parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal("[".repeat(257)).contains("at most 256 deep"));
    assert!(refusal(format!("{}/", "1 ".repeat(257)).repeat(2)).contains("255x255"));
    let tiles: Vec<String> = (0..256 * 256).map(|tile| format!("{tile}")).collect();
    assert!(refusal(tiles.join(" ")).contains("255x255"));
}

#[test]
fn memory_is_that_of_one_record_or_line() {
    let most = |text: &str| {
        let usage = allocation_counter::measure(|| {
            let events = Reader::new(text.as_bytes(), Options::default());
            assert_eq!(
                events.filter(|event| matches!(event, Ok(Event::Record(_)))).count(),
                100_000
            );
        });
        usage.bytes_max
    };
    let objects = vec![expand("{\"board\":\"$S\"}"); 100_000].join(",");
    let line = "12/x3 123/4x5 ".repeat(50_000);
    // Vectors double their room, though they use only some of it.
    assert!(most(&line) < 4 * line.len() as u64);
    assert!(most(&format!("[{objects}]")) < 200_000);
    assert!(most(&expand(&format!("id,board\n{}", "1,$S\n".repeat(100_000)))) < 200_000);
}

/// The board, and the text of each field that has no role.
fn kept(text: &[u8]) -> Vec<(Option<Board>, Vec<String>)> {
    let mut options = Options::default();
    options.fields = true;
    let results = Reader::new(text, options).filter_map(|event| match event.unwrap() {
        Event::Record(record) => Some((Board::try_from(&record.board).ok(), record.fields)),
        Event::Invalid(_, fields) => Some((None, fields)),
        _ => None,
    });
    let texts = |fields: Vec<tilebase::records::Field>| {
        fields.into_iter().filter(|field| !field.has_role).map(|field| field.text).collect()
    };
    results.map(|(board, fields)| (board, texts(fields))).collect()
}

fn any_records() -> impl Strategy<Value = Vec<(Option<Board>, Vec<String>)>> {
    let text = "([#\",;\t\r\n\\[\\]{}\\\\ ]|board|goal|12345678x|\\PC){0,6}";
    let board = prop::option::weighted(
        0.8,
        (0..Board::ARRANGEMENTS).prop_map(|rank| Board::from_rank(rank).unwrap()),
    );
    prop::collection::vec((board, prop::collection::vec(text, 2)), 1..5)
}

/// A header, and a record with `?` for each cell.
const RECORD_FORMS: [(&str, &str); 6] = [
    ("id,board\n", "a,?????????\n"),
    ("board;target\r\n", "\"? ? ?\n? ? ?\n? ? ?\";123456780\r\n"),
    ("n,c1,c2,c3,c4,c5,c6,c7,c8,c9\n", "7,?,?,?,?,?,?,?,?,?\n"),
    ("", "{\"id\":\"a\",\"board\":\"?????????\"}\n"),
    ("", "{\"board\": \"???/???/???\", \"goal\": \"123456780\"}\r\n"),
    ("[", "{\n \"init\": [?,?,?,?,?,?,?,?,?]\n},"),
];

proptest! {
    #![proptest_config(seeded::cases(1_000))]

    #[test]
    fn records_in_bulk_agree_with_records_one_by_one(
        ranks in prop::collection::vec(0..Board::ARRANGEMENTS, 40),
        (start, form) in prop::sample::select(&RECORD_FORMS[..]),
        at: prop::sample::Index,
        mistake in prop::sample::select(&b"190x \n\r,\"#{}\\\xE9"[..]),
    ) {
        let written = |&rank: &u32| {
            let cells = Board::from_rank(rank).unwrap().cells();
            cells.iter().fold(form.to_owned(), |text, tile| text.replacen('?', &tile.to_string(), 1))
        };
        let mut text = (start.to_owned() + &ranks.iter().map(written).collect::<String>()).into_bytes();
        *at.get_mut(&mut text) = mistake;
        let usual = |event| brief(event).replace(">12345678x", "");
        let (mut reader, mut boards, mut found) = (Reader::new(&text[..], Options::default()), [Board::STANDARD; 7], Vec::new());
        while let Some(event) = reader.next() {
            found.push(usual(event));
            let len = reader.read_boards(&mut boards, Board::STANDARD);
            found.extend(boards[..len].iter().map(Board::to_string));
        }
        prop_assert_eq!(found, Reader::new(&text[..], Options::default()).map(usual).collect::<Vec<_>>());
    }

    #[test]
    fn each_written_record_gives_one_result_and_its_fields(
        records in any_records(),
        delimiter in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        table.write_record(["id", "board", "note"]).unwrap();
        let mut objects = Vec::new();
        for (board, texts) in &records {
            let board = board.map_or("11345678x".into(), |board| board.to_string());
            table.write_record([&texts[0], &board, &texts[1]]).unwrap();
            objects.push(serde_json::json!({"a": texts[0], "board": board, "note": texts[1]}));
        }
        prop_assert_eq!(&kept(&table.into_inner().unwrap()), &records);
        let lines: String = objects.iter().map(|object| format!("{object}\n")).collect();
        for text in [lines.into_bytes(), serde_json::to_vec(&objects).unwrap(), serde_json::to_vec_pretty(&objects).unwrap()] {
            prop_assert_eq!(&kept(&text), &records);
        }
    }
}

#[test]
fn a_puzzle_is_not_parsed_from_a_record_whose_goal_would_be_lost() {
    let parsed = |text: &str| expand(text).parse::<tilebase::Puzzle>();
    assert!(parsed(r#"{"id": 1, "board": "$S"}"#).is_ok());
    for text in [r#"{"board": "$S", "goal": "spiral"}"#, "board,Target state\n$S,spiral"] {
        assert!(parsed(text).unwrap_err().to_string().contains("a goal of its own"), "{text}");
    }
}
