//! One board in each of its forms, which `str::parse` and the reader take alike.

use tilebase::records::Options;
use tilebase::{Board, Grid, NamedGoal, Puzzle, Size};

use super::{SAMPLE, read};

const ROW: &str = "2 3 4 1 5 x 7 6 8";
const ROWS: &str = "2 3 4\n1 5 0\n7 6 8\n";

#[track_caller]
fn reads_as(text: &str, wanted: &str) {
    assert_eq!(text.parse::<Grid>().map(|grid| grid.to_string()), Ok(wanted.into()), "{text:?}");
    assert_eq!(read(text.as_bytes(), &Options::default()), [wanted], "{text:?}");
}

#[test]
fn every_blank_and_gap_reads() {
    for blank in [
        "x", "X", "0", "_", ".", "*", "-", "×", "9", "None", "null", "NULL", "ｘ", "−", "00", "0.0",
    ] {
        reads_as(&ROW.replace('x', blank), SAMPLE);
    }
    for gap in [
        "", "  ", "\t", ",", ", ", ",\t", ";", "|", " | ", "/", "\n", "\r", "\r\n", "\u{a0}",
        "\u{3000}", "，", "、", "│", "][", "' '", "\u{200b}",
    ] {
        reads_as(&ROW.replace(' ', gap), SAMPLE);
    }
}

#[test]
fn every_layout_reads() {
    for text in [
        ROWS,
        "234\n15x\n768",
        "234 15. 768",
        "2 3 4/1 5 0/7 6 8",
        "/234/15x/768/",
        "2 3 4 /\n1 5 0 /\n7 6 8 /",
        "2,3,4;1,5,;7,6,8",
        "02 03 04/01 05 00/07 06 08",
        "002 003 004 001 005 000 007 006 008",
        "2.0,3.0,4.0,1.0,5.0,,7.0,6.0,8.0",
        "[[2. 3. 4.]\n [1. 5. 0.]\n [7. 6. 8.]]",
        "array([[2, 3, 4],\n       [1, 5, 0],\n       [7, 6, 8]])",
        "[2, 3, 4]\n[1, 5, 0]\n[7, 6, 8]",
        "[\n  [\n    2,\n    3,\n    4\n  ],\n  [1, 5, null],\n  [7, 6, 8]\n]",
        "[\n2,\n3,\n4,\n1,\n5,\n0,\n7,\n6,\n8,\n]",
        "{{2,3,4},{1,5,0},{7,6,8}}",
        "(('2','3','4'),('1','5',''),('7','6','8'))",
        "【2、3、4、1、5、0、7、6、8】",
        "“２３４１５ｘ７６８”",
        "`23415x768`",
        "| | | |\n|-|-|---|\n| 2 | 3 | 4 |\n| 1 | 5 |   |\n| 7 | 6 | 8 |",
        "│ 2 │ 3 │ 4 │\n├───┼───┼───┤\n│ 1 │ 5 │   │\n│   │   │   │\n│ 7 │ 6 │ 8 │",
        "2 3 4 || 1 5 0 || 7 6 8",
        "+---+\n| 2 | 3 | 4 |\n|:-:|:-:|---|\n| 1 | 5 | - |\n| 7 | 6 | 8 |\n=====",
        "# one\n\n3 # size\n2 3 4 ＃ top\n,,\n1 5 0\n7 6 8\n\x1a",
        "\u{feff}sample",
    ] {
        reads_as(text, SAMPLE);
    }
    reads_as("['', 1, 2, 3, 4, 5, 6, 7, 8]", "x12345678");
    reads_as("012\n345\n678", "x12345678");
    reads_as("123\n456\n78.", "12345678x");
}

#[test]
fn slashes_brackets_and_size_lines_give_the_shape() {
    for (text, wanted) in [
        ("123/45x", "123/45x"),
        ("01/23", "x1/23"),
        ("12/34/5x", "12/34/5x"),
        ("[[1,2],\n[3,4],\n[5,0]]", "12/34/5x"),
        ("2\n 1 2\n 0 3", "12/x3"),
        ("[\n[1,2,3],\n[4,0,5]\n]", "123/4x5"),
        ("[[1,2,3]/[[]]/[4,0,5]]", "123/4x5"),
        ("//1 2 3 4//5 6 7 x", "1234/567x"),
        ("01/02/03/04/05/06/07/08/00", "12345678x"),
        ("01 02/03 04/05 06/07 08/10 11/09 00", "1 2/3 4/5 6/7 8/10 11/9 x"),
        ("10/23", "1x/23"),
        ("1 2 3 4/5 6 7 8/9 10 11 x", "1 2 3 4/5 6 7 8/9 10 11 x"),
        ("01 02 03 04/05 06 07 08/09 10 11 00", "1 2 3 4/5 6 7 8/9 10 11 x"),
        ("[[1,2],[3,4],[5,6],[7,8],\n[10,11],\n[9,0]]", "1 2/3 4/5 6/7 8/10 11/9 x"),
    ] {
        reads_as(text, wanted);
    }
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
                let found = read(text.as_bytes(), &Options::default());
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
fn parsing_wants_exactly_one_board() {
    let refusal = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(refusal("sample sample\nsample"), "found 3 boards where one was expected");
    assert_eq!(refusal("2\nsample"), "line 1: the count says 2, but the input holds 1");
    assert_eq!(refusal("123/45x"), r#"the board is 2x3, not 3x3 (at "123/45x")"#);
    assert_eq!(refusal("spirl"), r#""spirl" is not a board or the name of one"#);
    assert!(refusal("1 2 3\n4 5 0\n\n2 3 4\n1 5 0\n7 6 8").contains("found 6 cells"));
    assert_eq!("Title\n1\nsample".parse(), SAMPLE.parse::<Board>());
}

#[test]
fn a_single_line_has_no_number() {
    let line = |text: &str| text.parse::<Board>().unwrap_err().line();
    assert_eq!([line("11345678x\n"), line("#\r\r\n11345678x")], [None, Some(3)]);
}

#[test]
fn parsing_refuses_text_that_gives_a_goal() {
    for text in [
        "23415x768 to spiral",
        "Start: 23415x768\nGoal: 123804765",
        "Start: 23415x768 Goal: spirl",
        r#"{"board": "23415x768", "goal": "spiral"}"#,
        "board,Target state\n23415x768,spiral",
    ] {
        assert!(text.parse::<Board>().is_err() && text.parse::<Puzzle>().is_err(), "{text}");
    }
    assert_eq!(r#"{"id": 1, "board": "23415x768"}"#.parse(), SAMPLE.parse::<Board>());
}

#[test]
fn a_message_escapes_what_it_quotes() {
    let refusal = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert!(refusal("1 2 3 4 5 6 7 0 \x1b").contains(r#""\u{1b}" is not a tile"#));
    assert!(refusal("1 2 3 4 5 6 7 8 \0").contains(r#""\0" is not a tile or a blank; text must"#));
}

#[test]
fn a_board_past_a_limit_names_it() {
    let refusal = |text: String| text.parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal("[".repeat(257)).contains("at most 256 deep"));
    let tiles: Vec<String> = (0..256 * 256).map(|tile| format!("{tile}")).collect();
    assert!(refusal(tiles.join(" ")).contains("255x255"));
    let rows: Vec<String> = tiles.chunks(256).map(|row| row.join(" ")).collect();
    assert!(refusal(rows[..2].join("/")).contains("255x255"));
    assert!(refusal(rows.join("\n")).contains("255x255"));
    let fifteen = Puzzle::standard(Size::FIFTEEN_PUZZLE).to_string();
    assert!(fifteen.parse::<Grid>().unwrap_err().to_string().contains("the limit is 12 cells"));
}
