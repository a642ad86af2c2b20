//! `tilebase check`

mod answer_file;
mod tally;

use std::ffi::OsString;

use anyhow::{Context, Result, bail, ensure};
use tilebase::{Board, Notation, Solution, Verdict};

use self::answer_file::AnswerFile;
use self::tally::Tally;
use crate::args::{CheckArgs, CheckFormat};
use crate::console::{self, Console, Status};
use crate::input::{self, Input};
use crate::keep::Kept;
use crate::render::judgement::JudgementPrinter;
use crate::render::printer::BATCH_LEN;
use crate::render::refusal::Refusal;
use crate::session::{Job, Session};
use crate::setup::Setup;

const FORMS: &str = "check takes a board and its moves, a file of boards and a file of answers, \
    or a CSV or JSON file with both";

pub fn run(mut args: CheckArgs, console: &mut Console) -> Result<()> {
    let is_in_records = args.inputs.len() < 2 || args.reading.answer_field.is_some();
    let last =
        (args.answer.is_none() && !is_in_records).then(|| input::split_off_moves(&mut args.inputs));
    if last.as_deref().is_some_and(input::is_stdin)
        && args.inputs.iter().any(|boards| input::is_stdin(boards))
    {
        bail!("the boards and the answers cannot both come from standard input");
    }
    let setup =
        Setup::new(args.puzzle, args.moves.prefer, args.search.timeout)?.quick(args.search.quick);
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    input
        .keep
        .require(matches!(args.format, CheckFormat::Json | CheckFormat::Csv), "json or csv")?;
    input.keep.avoid(JudgementPrinter::KEYS);
    let notation = args.moves.notation;
    let is_file = |last: &OsString| answer_file::is_named(last, input.is_arguments(), notation);
    let (is_batch, answers) = match (last, args.answer) {
        (Some(path), _) if is_file(&path) => (true, Some(AnswerFile::open(&path)?)),
        (Some(text), _) | (_, Some(text)) => (false, Some(AnswerFile::of_one(&text))),
        (None, None) if input.is_arguments() => bail!(FORMS),
        (None, None) => (true, None),
    };

    let mut check = Check {
        session: Session::new(setup),
        input,
        printer: JudgementPrinter::new(args.format),
        tally: Tally::default(),
        notation,
        wants_optimal: args.optimal,
        has_noted_partial: args.search.quick,
        console,
    };
    let outcome = match answers {
        Some(answers) => check.beside(answers),
        None => check.records(),
    };
    if outcome.as_ref().is_err_and(console::is_closed_pipe) {
        bail!("standard output was closed, so some answers may not have been judged");
    }
    outcome?;
    check.printer.finish(&check.input.keep.columns(), check.console)?;
    if is_batch { check.console.note(check.tally) } else { Ok(()) }
}

struct Check<'a> {
    session: Session,
    input: Input,
    printer: JudgementPrinter,
    tally: Tally,
    notation: Notation,
    wants_optimal: bool,
    has_noted_partial: bool,
    console: &'a mut Console,
}

impl Check<'_> {
    fn records(&mut self) -> Result<()> {
        self.input.options.answers = true;
        let bulk_goal =
            self.session.bulk_goal(&self.input).filter(|_| self.notation != Notation::Speed);
        let mut answered = [(Board::STANDARD, Solution::default()); BATCH_LEN];
        loop {
            if let Some(goal) = bulk_goal
                && let len @ 1.. = self.input.read_answers(&mut answered, goal)
            {
                self.judge_in_bulk(&answered[..len], goal)?;
                continue;
            }
            let Some(mut job) = self.session.next_job(&mut self.input, self.console)? else {
                ensure!(!self.tally.is_empty(), "found nothing to judge; {FORMS}");
                return Ok(());
            };
            let answer = match &mut job {
                Ok(job) => job.answer.take().with_context(|| {
                    job.placed(format_args!("found no answer; {FORMS}"), &self.input)
                })?,
                Err(_) => String::new(),
            };
            self.judge(job, &answer)?;
        }
    }

    /// A shortest solution leaves nothing to find out, so only other answers need a judgement.
    fn judge_in_bulk(&mut self, answered: &[(Board, Solution)], goal: Board) -> Result<()> {
        let boards: Vec<Board> = answered.iter().map(|&(board, _)| board).collect();
        let mut shortest = vec![None; boards.len()];
        self.session.setup.engine.solve_boards(&boards, goal, &mut shortest)?;
        for (&(board, answer), shortest) in answered.iter().zip(shortest) {
            if shortest.map(Solution::len) == Some(answer.len())
                && board.apply(answer) == Ok(goal)
                && self.printer.shortest(board, goal, answer, self.console)?
            {
                self.tally.add(Some(Verdict::Optimal));
                continue;
            }
            // No message needs its line, since the embedded tables refuse nothing.
            let (board, goal, kept) = (board.into(), goal.into(), Kept::default());
            self.judge(Ok(Job { board, goal, line: 0, answer: None, kept }), &answer.to_string())?;
        }
        Ok(())
    }

    fn beside(&mut self, mut answers: AnswerFile) -> Result<()> {
        while let Some((job, answer)) =
            answers.next(&self.session, &mut self.input, self.console)?
        {
            self.judge(job, &answer)?;
        }
        Ok(())
    }

    fn judge(&mut self, job: Result<Job, Refusal>, answer: &str) -> Result<()> {
        let judged = self.session.ask(job, &self.input, self.console, |engine, job| {
            engine.check(&job.board, &job.goal, answer, self.notation)
        })?;
        self.tally.add(judged.as_ref().ok().map(|(_, judgement)| judgement.report.verdict));
        let (job, judgement) = match judged {
            Ok(judged) => judged,
            Err(refusal) => return self.printer.refusal(refusal, self.console),
        };
        let verdict = judgement.report.verdict;
        if !verdict.passes() || (self.wants_optimal && verdict != Verdict::Optimal) {
            self.console.raise(Status::FoundFault);
        }
        if judgement.is_partial && !std::mem::replace(&mut self.has_noted_partial, true) {
            let cures = self.session.setup.cures(&job.goal);
            let note = format_args!("a search gave up, so some distances are not known; {cures}");
            self.console.note(job.placed(note, &self.input))?;
        }
        self.printer.print(&judgement, answer, &job.kept, self.console)?;
        self.session.setup.flush_if_slow(&job.goal, self.console)
    }
}
