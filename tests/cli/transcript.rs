//! Shell sessions, as the manual and the snapshot show them.

use std::path::Path;

use crate::run::{BINARY, Folder, Outcome, finish};

#[derive(Debug, PartialEq)]
pub struct Example<'a> {
    pub command: &'a str,
    pub shown: Vec<&'a str>,
    pub status: i32,
}

/// Reads each `$ command` and the lines under it. Its status is 0, unless `$ echo $?` follows.
pub fn examples<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<Example<'a>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = lines.into_iter();
    while let Some(line) = lines.next() {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some("echo $?"), Some(last)) => last.status = lines.next().unwrap().parse().unwrap(),
            (Some(command), _) => examples.push(Example { command, shown: Vec::new(), status: 0 }),
            (None, Some(last)) => last.shown.push(line),
            (None, None) => panic!("no command prints {line:?}"),
        }
    }
    examples
}

/// Runs a command with the binary on its `PATH`. A failure anywhere in a pipeline counts.
pub fn shell(folder: &Folder, command: &str) -> Outcome {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    finish(folder.command("bash").args(["-o", "pipefail", "-c", command]).env("PATH", path), "")
}

#[test]
fn a_status_belongs_to_the_command_before_it() {
    assert_eq!(
        examples("$ a\n\nout\n$ echo $?\n2\n$ b".lines()),
        [
            Example { command: "a", shown: vec!["", "out"], status: 2 },
            Example { command: "b", shown: vec![], status: 0 },
        ]
    );
}

#[test]
fn a_pipeline_does_not_hide_a_status() {
    assert_eq!(shell(&Folder::new(), "tilebase check 1234567x8 l | cat").status, 1);
}
