//! What only a person at a terminal sees.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::run::{BINARY, Folder, SOLUTION, run};

const PROMPT: &str = "the rest> ";

/// All that a terminal 40 columns wide shows, after `typed`. At each `…` the typist waits for a prompt.
fn screen(arguments: &str, typed: &str, variables: &[(&str, &str)]) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = File::from(pty::openpt(flags).unwrap());
    pty::unlockpt(&keyboard).unwrap();
    tcsetwinsize(&keyboard, Winsize { ws_row: 24, ws_col: 40, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
    let terminal = || pty::ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    let folder = Folder::new();
    let mut command = folder.command(BINARY);
    command.args(arguments.split_whitespace()).envs(variables.iter().copied());
    let mut child =
        command.stdin(terminal()).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    drop(command);

    let mut shown = Vec::new();
    for (prompts, piece) in typed.split('…').enumerate() {
        while String::from_utf8_lossy(&shown).matches(PROMPT).count() < prompts {
            let mut byte = [0];
            keyboard.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
        keyboard.write_all(piece.as_bytes()).unwrap();
    }
    // Reading ends in an error once the child has closed its side.
    let _ = keyboard.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[test]
fn run_bare_it_says_what_to_type() {
    let shown = screen("", "2 3 4 1 5 x 7 6 8\n\x04", &[]);
    assert!(shown.contains("type a board, such as") && shown.contains(SOLUTION), "{shown}");
}

#[test]
fn a_short_line_gets_a_prompt_and_quit_ends() {
    for end in ["quit", "Exit"] {
        let shown = screen("", &format!("2 3 4\n…1 5 x\n…7 6 8\n{end}\n"), &[]);
        assert!(shown.matches(PROMPT).count() == 2 && shown.contains(SOLUTION), "{shown}");
    }
}

#[test]
fn unsolvable_is_explained_once_and_only_here() {
    let shown = screen("2831x4765 21345678x", "", &[]);
    for part in [
        "2831x4765 cannot reach the goal 12345678x",
        "11 pairs of tiles out of order and the goal has 0",
        "pass --goal spiral",
    ] {
        assert_eq!(shown.matches(part).count(), 1, "{shown}");
    }
    assert!(screen("hint --goal spiral sample", "", &[]).contains("pass --goal standard"));
    assert!(screen("1x/23", "", &[]).contains("the blank in row 1; the goal has 0, and row 2"));
    run("2831x4765", "").prints(&["unsolvable"]);
}

#[test]
fn steps_fit_the_terminal_and_colour_obeys_no_color() {
    assert_eq!(screen("--format steps sample", "", &[]).matches("\x1b[30;43m").count(), 19);
    let plain = screen("--format steps sample", "", &[("NO_COLOR", "1")]);
    assert!(!plain.contains('\x1b') && plain.contains("[4]"));
    assert_eq!(plain.lines().map(|line| line.matches('┌').count()).max(), Some(3));
}

#[test]
fn a_long_search_shows_its_bound_and_then_clears_it() {
    let board = "15,10,11,8,14,x,9,12,2,6,1,13,3,7,5,4";
    let shown = screen(&format!("--timeout 0 --format length --goal blank-first {board}"), "", &[]);
    let (progress, answer) = shown.rsplit_once("  \r").unwrap();
    assert!(progress.contains(" moves; 5 million") && answer.trim() == "74", "{shown}");
}

#[test]
fn building_shows_progress() {
    assert!(screen("table build --size 2x5 -o t", "", &[]).contains("█] 100%"));
}
