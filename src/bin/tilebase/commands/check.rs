//! `tilebase check`

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tilebase::table::GridSolution;
use tilebase::text::Lines;
use tilebase::{Move, Verdict, rows};

use crate::args::{CheckArgs, ReportFormat};
use crate::console::{Console, Status, counted};
use crate::input::{self, Input};
use crate::render::judgement::Prose;
use crate::session::Session;
use crate::setup::Setup;

type Answers = Box<dyn Iterator<Item = Result<String>>>;

pub fn run(mut args: CheckArgs, console: &mut Console) -> Result<()> {
    if args.inputs.len() < 2 {
        bail!("check takes a board and its moves, or a file of boards and a file of answers");
    }
    // Moves may come unquoted, as several arguments.
    let moves = args.inputs[1..]
        .iter()
        .rev()
        .take_while(|word| word.to_str().is_some_and(|word| word.parse::<Move>().is_ok()));
    let last =
        args.inputs.split_off(args.inputs.len() - moves.count().max(1)).join(OsStr::new(" "));
    if input::is_stdin(&last) && matches!(&args.inputs[..], [boards] if input::is_stdin(boards)) {
        bail!("the boards and the answers cannot both come from standard input");
    }
    let setup = Setup::new(args.puzzle, args.moves.prefer)?;
    let mut boards = Input::new(args.inputs, &setup, args.reading, console)?;
    boards.keep.require(args.format == ReportFormat::Json, "json")?;
    boards.keep.avoid(&[
        "verdict",
        "length",
        "distance",
        "excess",
        "at",
        "wasted",
        "better",
        "passes_reversed",
    ]);
    let is_batch = names_file(&last, boards.is_arguments());
    let mut answers = if is_batch {
        read_answers(&last)?
    } else {
        Box::new([Ok(last.to_string_lossy().into())].into_iter())
    };

    let session = Session::new(setup);
    let mut tally = Tally::default();
    while let Some(job) = session.next_job(&mut boards, console)? {
        tally.boards += 1;
        // Whoever writes the answers may be waiting for the last verdict.
        if input::is_stdin(&last) {
            console.flush()?;
        }
        let Some(answer) = answers.next().transpose()? else { continue };
        tally.answers += 1;
        let judged = session.ask(job, &boards, console, |engine, job| {
            engine.check(&job.board, &job.goal, &answer, args.moves.notation)
        })?;
        let (report, judgement, kept) = match judged {
            Ok((job, judgement)) => (judgement.report, judgement, job.kept),
            Err(refusal) => {
                tally.add(None);
                refusal.print(args.format, console)?;
                continue;
            }
        };
        if !report.verdict.passes() || (args.optimal && report.verdict != Verdict::Optimal) {
            console.raise(Status::FoundFault);
        }
        tally.add(Some(report.verdict));
        match args.format {
            ReportFormat::Text => console.line(Prose(&judgement, &answer))?,
            ReportFormat::Json => kept.json(&rows::judged(&judgement), console)?,
        }
    }

    // Empty lines at the end of the file answer nothing.
    for (line, answer) in (tally.answers + 1..).zip(answers) {
        if !answer?.trim_matches(|c: char| c.is_whitespace() || c == '\x1a').is_empty() {
            tally.answers = line;
        }
    }
    if tally.boards != tally.answers {
        bail!(
            "found {} but {}; each board needs one line",
            counted(tally.boards, "board"),
            counted(tally.answers, "answer")
        );
    }
    if is_batch { console.note(tally.summary()) } else { Ok(()) }
}

/// Whether the last argument is a file of answers, and not an answer. Where it could be either, it
/// is of the same kind as the boards.
fn names_file(last: &OsStr, boards_are_arguments: bool) -> bool {
    let is_answer = last
        .to_str()
        .is_some_and(|text| text == "unsolvable" || text.parse::<GridSolution>().is_ok());
    let has_extension = Path::new(last).extension().is_some_and(|extension| !extension.is_empty());
    let exists = !input::is_missing(last);
    input::is_stdin(last)
        || if boards_are_arguments {
            (exists || has_extension) && !is_answer
        } else {
            exists || !is_answer
        }
}

fn read_answers(path: &OsStr) -> Result<Answers> {
    let name = input::name_of(path);
    let lines = Lines::new(input::open(path).context(name.clone())?);
    Ok(Box::new(lines.map(move |line: io::Result<String>| line.with_context(|| name.clone()))))
}

#[derive(Default)]
struct Tally {
    boards: u64,
    answers: u64,
    /// In order of first appearance. `None` is an invalid board.
    verdicts: Vec<(Option<Verdict>, u64)>,
}

impl Tally {
    fn add(&mut self, verdict: Option<Verdict>) {
        match self.verdicts.iter_mut().find(|(seen, _)| *seen == verdict) {
            Some((_, count)) => *count += 1,
            None => self.verdicts.push((verdict, 1)),
        }
    }

    fn summary(&self) -> String {
        let part = |&(verdict, count): &(Option<Verdict>, u64)| match verdict {
            Some(verdict) => format!(", {count} {verdict}"),
            None => format!(", {count} for an invalid board"),
        };
        let parts: String = self.verdicts.iter().map(part).collect();
        format!("checked {}{}", counted(self.answers, "answer"), parts.replacen(',', ":", 1))
    }
}
