//! Runs the commands of `tests/golden/transcript.txt`, and holds them to what it shows.

use std::fmt::Write;
use std::{env, fs};

use crate::run::Folder;
use crate::transcript::shell;

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/transcript.txt");

/// The same comments and commands, each command with what it prints today.
fn replay(transcript: &str) -> String {
    let (folder, mut today) = (Folder::new(), String::new());
    for line in transcript.lines() {
        if line.starts_with('#') {
            writeln!(today, "{line}").unwrap();
        } else if let Some(command) = line.strip_prefix("$ ").filter(|&rest| rest != "echo $?") {
            let outcome = shell(&folder, command);
            write!(today, "{line}\n{}", outcome.out).unwrap();
            if outcome.status != 0 {
                writeln!(today, "$ echo $?\n{}", outcome.status).unwrap();
            }
        }
    }
    today
}

#[test]
fn every_recorded_command_ends_as_it_did() {
    let recorded = fs::read_to_string(SNAPSHOT).unwrap();
    let today = replay(&recorded);
    if env::var_os("UPDATE_SNAPSHOT").is_some() {
        return fs::write(SNAPSHOT, today).unwrap();
    }
    for (recorded, today) in recorded.split("\n$ ").zip(today.split("\n$ ")) {
        assert_eq!(recorded, today, "to accept a change, run this with UPDATE_SNAPSHOT=1");
    }
    assert_eq!(recorded, today);
}

#[test]
fn a_replay_has_todays_output_and_status() {
    assert_eq!(
        replay("# note\n$ echo new\nold\n$ echo $?\n1\n$ exit 2\n"),
        "# note\n$ echo new\nnew\n$ exit 2\n$ echo $?\n2\n"
    );
}
