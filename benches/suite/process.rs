//! Building and timing whole programs.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use super::Result;

pub struct Programs {
    pub tilebase: PathBuf,
    pub empty: PathBuf,
    pub contest: PathBuf,
    pub scratch: PathBuf,
}

impl Programs {
    /// Builds the command as a user would, and the others with the same settings.
    pub fn build(root: &Path, scratch: &Path) -> Result<Programs> {
        succeed(cargo(root, "build").arg("--release"))?;
        fs::write(scratch.join("empty.rs"), "fn main() {}")?;
        let compile = |source: PathBuf, name: &str| {
            let flags = [
                "--edition=2024",
                "-Copt-level=3",
                "-Clto",
                "-Ccodegen-units=1",
                "-Cpanic=abort",
                "-Cstrip=debuginfo",
                "-o",
            ];
            succeed(tool("rustc").args(flags).arg(scratch.join(name)).arg(source))
                .map(|()| scratch.join(name))
        };
        Ok(Programs {
            tilebase: root.join("target/release/tilebase"),
            empty: compile(scratch.join("empty.rs"), "empty")?,
            contest: compile(root.join("benches/programs/contest.rs"), "contest")?,
            scratch: scratch.into(),
        })
    }

    /// Writes a file in the scratch folder.
    pub fn file(&self, name: &str, contents: &str) -> Result<PathBuf> {
        fs::write(self.scratch.join(name), contents)?;
        Ok(self.scratch.join(name))
    }
}

/// The default toolchain's `cargo` or `rustc`, even if the peers needed another.
pub fn tool(name: &str) -> Command {
    let mut command = Command::new(name);
    command.env_remove("RUSTUP_TOOLCHAIN").env_remove("LD_LIBRARY_PATH");
    command
}

/// A quiet cargo command, for the package in `folder` and its own `target`.
pub fn cargo(folder: &Path, subcommand: &str) -> Command {
    let mut command = tool("cargo");
    command.args([subcommand, "--quiet"]).env("CARGO_TARGET_DIR", "target").current_dir(folder);
    command
}

pub fn succeed(command: &mut Command) -> Result<()> {
    if command.status()?.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

/// A command line and its standard input. Its output is thrown away.
pub struct Job {
    pub name: String,
    words: Vec<std::ffi::OsString>,
    input: PathBuf,
    status: i32,
}

impl Job {
    pub fn new(name: &str, program: impl AsRef<OsStr>, arguments: &[&str], input: &Path) -> Job {
        let words =
            [program.as_ref().into()].into_iter().chain(arguments.iter().map(Into::into)).collect();
        Job { name: name.into(), words, input: input.into(), status: 0 }
    }

    pub fn ending_in(self, status: i32) -> Job {
        Job { status, ..self }
    }

    fn command(&self, before: &[&str]) -> Result<Command> {
        let mut words = before.iter().map(OsStr::new).chain(self.words.iter().map(AsRef::as_ref));
        let mut command = Command::new(words.next().ok_or("no program")?);
        // Cargo's library path would send the loader through extra folders, and slow everyone alike.
        command
            .args(words)
            .env_remove("LD_LIBRARY_PATH")
            .stdin(File::open(&self.input)?)
            .stdout(Stdio::null());
        Ok(command)
    }

    pub fn seconds(&self) -> Result<f64> {
        let mut command = self.command(&[])?;
        command.stderr(Stdio::null());
        let start = Instant::now();
        if command.status()?.code() != Some(self.status) {
            return Err(format!("{command:?} did not end with status {}", self.status).into());
        }
        Ok(start.elapsed().as_secs_f64())
    }

    /// The seconds of one run, and its peak resident memory as GNU `time` reports it.
    fn seconds_and_memory(&self) -> Result<(f64, String)> {
        let mut command = self.command(&["time", "-f", "%M"])?;
        let start = Instant::now();
        let output =
            command.output().ok().filter(|output| output.status.code() == Some(self.status));
        let seconds = start.elapsed().as_secs_f64();
        let kibibytes = output.and_then(|output| {
            String::from_utf8(output.stderr).ok()?.lines().last()?.parse::<f64>().ok()
        });
        match kibibytes {
            Some(peak) => Ok((seconds, format!("{:.1} MB", peak * 1024.0 / 1e6))),
            None => Ok((self.seconds()?, "not measured: needs GNU time".into())),
        }
    }
}

/// For jobs that are too long to repeat.
pub fn run_once(title: &str, jobs: &[Job]) -> Result<()> {
    println!("\n| {title} | s | Peak memory |\n| --- | ---: | ---: |");
    for job in jobs {
        let (seconds, memory) = job.seconds_and_memory()?;
        println!("| {} | {seconds:.1} | {memory} |", job.name);
    }
    Ok(())
}

/// Runs the jobs in turn, `rounds` times, and prints each one's median time against the first's.
pub fn compare(title: &str, rounds: usize, jobs: &[Job]) -> Result<()> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..rounds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.seconds()?);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    println!(
        "\n| {title} | ms | Time against the first | Peak memory |\n| --- | ---: | ---: | ---: |"
    );
    for (job, own) in jobs.iter().zip(&times) {
        let median = own[rounds / 2];
        let first = times[0][rounds / 2];
        println!(
            "| {} | {:.3} | {:.2}× | {} |",
            job.name,
            median * 1e3,
            median / first,
            job.seconds_and_memory()?.1
        );
    }
    Ok(())
}
