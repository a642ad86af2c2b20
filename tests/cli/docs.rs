//! Runs each `console` block of the manual, and holds it to what it shows.

use std::path::Path;

use crate::run::{BINARY, Folder, finish};

#[test]
fn every_shown_command_prints_what_is_shown() {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    for page in
        ["README.md", "docs/command.md", "docs/input.md", "docs/judges.md", "docs/table-files.md"]
    {
        let text =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        let folder = Folder::new();
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = finish(
                folder
                    .command("sh")
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .env("PATH", &path),
                "",
            )
            .out;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{page}: {command}");
        }
    }
}
