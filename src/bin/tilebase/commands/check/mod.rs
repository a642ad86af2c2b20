//! `tilebase check`

mod answer_file;
mod tally;

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use tilebase::{Judgement, Notation, Verdict};

use self::answer_file::AnswerFile;
use self::tally::Tally;
use crate::args::{CheckArgs, CheckFormat};
use crate::arguments::{self, STDIN};
use crate::console::{self, Console, Status};
use crate::input::Input;
use crate::render::judgement::JudgementPrinter;
use crate::render::refusal::Refusal;
use crate::session::{Job, Session};
use crate::setup::Setup;

const FORMS: &str = "check takes a board and its moves, a file of boards and a file of answers, \
    or a CSV or JSON file with both";

pub fn run(mut args: CheckArgs, console: &mut Console) -> Result<()> {
    let is_in_records = args.inputs.len() < 2 || args.reading.answer_field.is_some();
    let last = (args.answer.is_none() && !is_in_records)
        .then(|| arguments::split_off_moves(&mut args.inputs));
    if last.as_ref().is_some_and(|last| last == STDIN && args.inputs.contains(last)) {
        bail!("the boards and the answers cannot both come from standard input");
    }
    let setup = Setup::new(args.puzzle, args.moves.prefer, args.search.timeout)?.quick(args.search);
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    let has_fields = matches!(args.format, CheckFormat::Json | CheckFormat::Csv);
    let is_json = has_fields.then_some(args.format == CheckFormat::Json);
    input.keep.prepare(is_json, "json or csv", JudgementPrinter::KEYS)?;
    let notation = args.moves.notation.of_answers()?;
    let is_file = |last: &OsString| answer_file::is_named(last, input.is_arguments(), notation);
    let (is_batch, answers) = match (last, args.answer) {
        (Some(path), _) if is_file(&path) => (true, Some(AnswerFile::open(&path)?)),
        (Some(text), _) | (_, Some(text)) => (false, Some(AnswerFile::of_one(&text))),
        (None, None) if input.is_arguments() => bail!(FORMS),
        (None, None) => (true, None),
    };
    input.options.answers = answers.is_none();

    let mut check = Check {
        session: Session::new(setup),
        input,
        printer: JudgementPrinter::new(args.format),
        tally: Tally::default(),
        notation,
        mark: args.extract,
        wants_optimal: args.optimal,
        most_moves: args.max_moves,
        is_quick: args.search.quick,
        has_noted_partial: args.search.quick,
        console,
    };
    let outcome = check.judge_all(answers);
    if outcome.as_ref().is_err_and(console::is_closed_pipe) {
        bail!("standard output was closed, so some answers may not have been judged");
    }
    outcome?;
    // After an error in the input, that is all there is to say.
    ensure!(
        !check.tally.is_empty() || check.console.has_bad_input(),
        "found nothing to judge; {FORMS}"
    );
    check.printer.finish(&check.input.keep.columns(), check.console)?;
    if is_batch && !check.tally.is_empty() {
        check.console.note(check.tally.summary(&check.input.answer_fields))?;
    }
    Ok(())
}

struct Check<'a> {
    session: Session,
    input: Input,
    printer: JudgementPrinter,
    tally: Tally,
    notation: Notation,
    mark: Option<String>,
    wants_optimal: bool,
    most_moves: Option<usize>,
    is_quick: bool,
    has_noted_partial: bool,
    console: &'a mut Console,
}

impl Check<'_> {
    /// Without `answers`, each record holds its own.
    fn judge_all(&mut self, mut answers: Option<AnswerFile>) -> Result<()> {
        loop {
            let next = match &mut answers {
                Some(answers) => answers.next(&self.session, &mut self.input, self.console)?,
                None => self.next_record()?,
            };
            let Some((job, answer)) = next else { return Ok(()) };
            self.judge(job, &answer)?;
        }
    }

    fn next_record(&mut self) -> Result<Option<(Result<Job, Refusal>, String)>> {
        let Some(mut job) = self.session.next_job(&mut self.input, self.console)? else {
            return Ok(None);
        };
        let answer = match &mut job {
            Ok(job) => job.answer.take().with_context(|| {
                job.placed(format_args!("found no answer; {FORMS}"), &self.input)
            })?,
            Err(_) => String::new(),
        };
        Ok(Some((job, answer)))
    }

    fn judge(&mut self, job: Result<Job, Refusal>, answer: &str) -> Result<()> {
        let judged = self.session.ask(job, &self.input, self.console, |engine, job| {
            let mut judgement =
                engine.judge(&job.board, &job.goal, answer, self.notation, self.mark.as_deref())?;
            if self.printer.shows_wasted() {
                engine.find_wasted(&mut judgement)?;
            }
            Ok(judgement)
        })?;
        let (job, judgement) = match judged {
            Ok(judged) => judged,
            Err(refusal) => {
                self.tally.add(refusal.word());
                return self.printer.refusal(refusal, self.console);
            }
        };
        self.tally.add(judgement.report.verdict.name());
        self.console.raise(self.status(&judgement));
        if judgement.is_partial && !std::mem::replace(&mut self.has_noted_partial, true) {
            let cures = self.session.setup.cures(&job.goal);
            let note = format_args!("a search gave up, so some distances are not known; {cures}");
            self.console.note(job.placed(note, &self.input))?;
        }
        self.printer.print(&judgement, self.most_moves, &job.kept, self.console)
    }

    fn status(&self, Judgement { report, .. }: &Judgement) -> Status {
        let is_too_long = self.most_moves.is_some_and(|most| report.length > Some(most));
        match report.verdict {
            verdict if !verdict.passes() || is_too_long => Status::FoundFault,
            Verdict::Longer if self.wants_optimal => Status::FoundFault,
            Verdict::Solved if self.wants_optimal && self.is_quick => Status::FoundFault,
            Verdict::Solved if self.wants_optimal => Status::GaveUp,
            _ => Status::Answered,
        }
    }
}
