//! Running the binary in a folder of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tilebase");
pub const SAMPLE: &str = "23415x768";
pub const SOLUTION: &str = "ullddrurdllurdruldr";

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs the binary with these arguments, which are split at spaces.
pub fn run(arguments: &str, input: &str) -> Outcome {
    Folder::new().run(arguments, input)
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Folder {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env_remove("COLUMNS")
            .env_remove("NO_COLOR")
            .env("TERM", "xterm");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Outcome {
        finish(
            self.command(BINARY).args(arguments.split(' ').filter(|argument| !argument.is_empty())),
            input,
        )
    }
}

pub fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that takes no input may close it first.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap_or(-1), out, err }
}

impl Outcome {
    /// Asserts success, silence on standard error, and exactly these lines.
    #[track_caller]
    pub fn prints(&self, lines: &[&str]) {
        self.ends(0, lines, "");
        assert_eq!(self.err, "");
    }

    /// Asserts the status, exactly these lines, and a message that holds `says`.
    #[track_caller]
    pub fn ends(&self, status: i32, lines: &[&str], says: &str) {
        assert_eq!((self.status, &self.lines()[..]), (status, lines), "{}", self.err);
        assert!(self.err.contains(says), "{:?} lacks {says:?}", self.err);
    }

    #[track_caller]
    pub fn refuses(&self, says: &str) {
        self.ends(2, &[], says);
    }

    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
