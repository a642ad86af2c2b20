//! `tilebase check`

mod answer_file;
mod boards;
mod operands;
mod pairing;
mod tally;

use std::ffi::{OsStr, OsString};
use std::mem;

use anyhow::{Context, Result, bail, ensure};
use tilebase::text::Cure;
use tilebase::{Judgement, Notation, Verdict};

use self::answer_file::{AnswerFile, Unread};
use self::boards::{Boards, Place};
use self::operands::Answers;
use self::pairing::{Miscount, Pairing};
use self::tally::Tally;
use crate::args::{CheckArgs, CheckFormat};
use crate::arguments::STDIN;
use crate::console::{self, Console, Status};
use crate::cure::cured;
use crate::input::Input;
use crate::render::judgement::JudgementPrinter;
use crate::session::{Job, Session};
use crate::setup::Setup;
use crate::source;

const FORMS: &str = "check takes a board and its moves, a file of boards and a file of answers, \
    or a CSV or JSON file with both";

pub fn run(mut args: CheckArgs, console: &mut Console) -> Result<()> {
    let notation = args.moves.notation.of_answers()?;
    let answers = match args.answer {
        Some(text) => Answers::Text(text),
        None if args.inputs.len() < 2 || args.reading.answer_field.is_some() => Answers::InRecords,
        None => operands::split_off_answers(&mut args.inputs, notation)?,
    };
    let setup = Setup::new(args.puzzle, args.moves.prefer, args.search.timeout)?.quick(args.search);
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    let has_fields = matches!(args.format, CheckFormat::Json | CheckFormat::Csv);
    let is_json = has_fields.then_some(args.format == CheckFormat::Json);
    input.keep.prepare(is_json, "json or csv", JudgementPrinter::KEYS)?;
    input.options.answers = matches!(answers, Answers::InRecords);
    input.options.answers_are_lengths = notation == Notation::Length;
    ensure!(!(input.options.answers && input.is_arguments()), FORMS);

    let are_reused = matches!(&answers, Answers::Files(paths) if paths.len() > 1);
    let mut check = Check {
        boards: Boards::new(Session::new(setup), input, are_reused),
        printer: JudgementPrinter::new(args.format, args.extract.is_none()),
        tally: Tally::default(),
        has_judged: false,
        notation,
        // Text names the option in each verdict's own line.
        has_advised_extract: !has_fields || args.extract.is_some(),
        mark: args.extract,
        wants_optimal: args.optimal,
        most_moves: args.max_moves,
        is_quick: args.search.quick,
        has_noted_partial: args.search.quick,
        console,
    };
    let outcome = check.judge_all(&answers);
    if outcome.as_ref().is_err_and(console::is_closed_pipe) {
        bail!("standard output was closed, so some answers may not have been judged");
    }
    outcome?;
    // After an error in the input, that is all there is to say.
    ensure!(check.has_judged || check.console.has_bad_input(), "found nothing to judge; {FORMS}");
    check.printer.finish(&check.boards.input.keep.columns(), check.console)
}

struct Check<'a> {
    boards: Boards,
    printer: JudgementPrinter,
    /// The verdicts of the file in hand.
    tally: Tally,
    has_judged: bool,
    notation: Notation,
    mark: Option<String>,
    wants_optimal: bool,
    most_moves: Option<usize>,
    is_quick: bool,
    has_noted_partial: bool,
    has_advised_extract: bool,
    console: &'a mut Console,
}

impl Check<'_> {
    fn judge_all(&mut self, answers: &Answers) -> Result<()> {
        match answers {
            Answers::Text(text) => {
                return self.judge_lines(Pairing::new(AnswerFile::of_one(text), false), None);
            }
            Answers::InRecords => self.judge_records()?,
            Answers::Files(paths) if paths.len() == 1 => self.judge_file(&paths[0])?,
            Answers::Files(paths) => return self.judge_files(paths),
        }
        self.sum_up("")
    }

    fn judge_records(&mut self) -> Result<()> {
        while let Some(mut place) = self.boards.next(self.console)? {
            let answer = match &mut place {
                Ok(job) => job.answer.take().with_context(|| {
                    job.placed(format_args!("found no answer; {FORMS}"), &self.boards.input)
                })?,
                Err(_) => String::new(),
            };
            self.judge(place, &answer)?;
        }
        Ok(())
    }

    /// A file that cannot be read, or has a line too few, does not stop the marking of the others.
    fn judge_files(&mut self, paths: &[OsString]) -> Result<()> {
        for path in paths {
            let name = source::name_of(path);
            match self.judge_file(path) {
                Err(error) if error.is::<Miscount>() => {
                    self.console.complain(format_args!("{name}: {error}"))?;
                }
                Err(error) if error.is::<Unread>() => {
                    self.console.complain(format_args!("{error:#}"))?;
                }
                outcome => outcome?,
            }
            self.sum_up(&format!("{name}: "))?;
            self.boards.rewind();
        }
        Ok(())
    }

    fn judge_file(&mut self, path: &OsStr) -> Result<()> {
        let pairing = Pairing::new(AnswerFile::open(path)?, path == STDIN);
        self.judge_lines(pairing, Some(&source::name_of(path)))
    }

    fn judge_lines(&mut self, mut pairing: Pairing, file: Option<&str>) -> Result<()> {
        while let Some((mut place, answer)) = pairing.next(&mut self.boards, self.console)? {
            if let Some(file) = file {
                match &mut place {
                    Ok(job) => job.kept.set_file(file),
                    Err(refusal) => refusal.kept.set_file(file),
                }
            }
            self.judge(place, &answer)?;
        }
        Ok(())
    }

    /// Reports the verdicts since the last report, if there were any.
    fn sum_up(&mut self, prefix: &str) -> Result<()> {
        let tally = mem::take(&mut self.tally);
        if tally.is_empty() {
            return Ok(());
        }
        let summary = tally.summary(&self.boards.input.answer_fields);
        self.console.note(format_args!("{prefix}{summary}"))
    }

    fn judge(&mut self, place: Place, answer: &str) -> Result<()> {
        let Boards { session, input, .. } = &self.boards;
        let judged = session.ask(place, input, self.console, |engine, job| {
            let mut judgement =
                engine.judge(&job.board, &job.goal, answer, self.notation, self.mark.as_deref())?;
            if self.printer.shows_wasted() {
                engine.find_wasted(&mut judgement)?;
            }
            Ok(judgement)
        })?;
        self.has_judged = true;
        let (job, judgement) = match judged {
            Ok(judged) => judged,
            Err(refusal) => {
                self.tally.add(refusal.word());
                return self.printer.refusal(refusal, self.console);
            }
        };
        self.tally.add(judgement.report.verdict.name());
        self.console.raise(self.status(&judgement));
        self.advise(&job, &judgement)?;
        self.printer.print(&judgement, self.most_moves, &job.kept, self.console)
    }

    /// Names the options that would give a fuller verdict, each once.
    fn advise(&mut self, job: &Job, judgement: &Judgement) -> Result<()> {
        let Boards { session, input, .. } = &self.boards;
        if judgement.is_partial && !mem::replace(&mut self.has_noted_partial, true) {
            let cures = session.setup.cures(&job.goal);
            let note = format_args!("a search gave up, so some distances are not known; {cures}");
            self.console.note(job.placed(note, input))?;
        }
        if let Some(error) = judgement.report.unreadable
            && error.cure() == Some(Cure::Extract)
            && !mem::replace(&mut self.has_advised_extract, true)
        {
            self.console.note(job.placed(cured(error, error.cure()), input))?;
        }
        Ok(())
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
