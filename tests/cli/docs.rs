//! Runs each `console` block of the manual, and holds it to the output and status that it shows.

use std::path::Path;

use crate::run::Folder;
use crate::transcript::{Example, examples, shell};

#[test]
fn every_shown_command_ends_as_shown() {
    for page in [
        "README.md",
        "docs/command.md",
        "docs/goals.md",
        "docs/grading.md",
        "docs/input.md",
        "docs/judges.md",
        "docs/multi-tile.md",
        "docs/search.md",
        "docs/table-files.md",
    ] {
        let text =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let blocks =
            text.split("```console\n").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        let examples = examples(blocks.flat_map(str::lines));
        assert!(!examples.is_empty(), "{page}");
        let folder = Folder::new();
        for Example { command, shown, status } in examples {
            let outcome = shell(&folder, &format!("exec 2>&1; {command}"));
            assert_eq!(outcome.out.trim_end(), shown.join("\n").trim_end(), "{page}: {command}");
            assert_eq!(outcome.status, status, "{page}: {command}: `$ echo $?` shows a status");
        }
    }
}
