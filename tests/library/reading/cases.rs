//! Runs the cases of `tests/reading/`. A heading names a rule, and each paragraph under it is a case:
//!
//! ```text
//! with| size 2x2          an option, if any
//! in  | 1\t2              the input, where \t is a tab and \r a carriage return
//! in  | 0\t3
//! out | 12/x3             a board; or `invalid:`, `note:` or `stop:`, and the message
//! ```
//!
//! `UPDATE_SNAPSHOT=1` rewrites the `out` lines, so that the difference can be read.

use std::fs;
use std::io::Read;
use std::path::Path;

use tilebase::records::Options;

use super::laws::Dribble;
use super::read;

fn tagged<'a>(case: &'a str, tag: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = case.lines().filter_map(move |line| line.strip_prefix(tag));
    rests.map(|rest| rest.strip_prefix(' ').unwrap_or(rest))
}

fn options(case: &str) -> Options {
    let mut options = Options::default();
    for option in tagged(case, "with|") {
        let (name, value) = option.split_once(' ').unwrap_or((option, ""));
        match name {
            "size" => (options.size, options.is_size_explicit) = (value.parse().unwrap(), true),
            "skip" => (options.skip, options.is_skip_explicit) = (value.parse().unwrap(), true),
            "blank" => options.blank = value.chars().next(),
            "board-field" => options.board_field = Some(value.parse().unwrap()),
            "goal-field" => options.goal_field = Some(value.parse().unwrap()),
            "answer-field" => options.answer_field = Some(value.parse().unwrap()),
            "goal" => options.is_goal_overridden = true,
            #[cfg(feature = "search")]
            "target" => options.target = Some(value.parse().unwrap()),
            "pairs" => options.pairs = true,
            "answers" => options.answers = true,
            _ => panic!("{option} is no option"),
        }
    }
    options
}

/// The paragraph, with the `out` lines that the reader gives.
fn as_read(case: &str) -> String {
    if case.starts_with('#') {
        return case.into();
    }
    let lines = tagged(case, "in  |").map(|line| line.replace("\\t", "\t").replace("\\r", "\r"));
    let text: String = lines.map(|line| line + "\n").collect();
    let (options, bytes) = (options(case), text.as_bytes());
    let events = read(bytes, &options);
    assert_eq!(read(Dribble::new(bytes, vec![1]), &options), events, "by bytes:\n{case}");
    assert_eq!(read("\u{feff}".as_bytes().chain(bytes), &options), events, "marked:\n{case}");

    let given = case.lines().filter(|line| !line.starts_with("out |")).map(String::from);
    given.chain(events.iter().map(|event| format!("out | {event}"))).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_case_reads_as_written() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading");
    let mut cases = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if !cfg!(feature = "search") && path.ends_with("named-tiles.txt") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let wanted: Vec<&str> = text.trim_end().split("\n\n").collect();
        let found: Vec<String> = wanted.iter().map(|case| as_read(case)).collect();
        cases += found.len();
        if std::env::var_os("UPDATE_SNAPSHOT").is_some() {
            fs::write(&path, found.join("\n\n") + "\n").unwrap();
            continue;
        }
        for (found, wanted) in found.iter().zip(wanted) {
            assert!(found == wanted, "in {path:?}, wanted\n{wanted}\nbut found\n{found}");
        }
    }
    assert!(cases > 200, "only {cases} cases were checked");
}
