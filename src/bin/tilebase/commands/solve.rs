//! `tilebase solve`

use anyhow::{Result, bail};
use tilebase::{Board, EngineError, Puzzle, PuzzleSolution, Size};

use crate::args::{AnswerFormat, SolveArgs};
use crate::console::Console;
use crate::input::{Input, Next};
use crate::keep::Kept;
use crate::render::answer::Answer;
use crate::render::printer::{BATCH_LEN, Printer};
use crate::session::{Job, Session};
use crate::setup::Setup;

pub fn run(args: SolveArgs, console: &mut Console) -> Result<()> {
    if args.all && args.format == AnswerFormat::Svg {
        bail!("--format svg draws one solution, so it cannot go with --all");
    }
    let setup = Setup::new(args.puzzle, args.moves.prefer)?;
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    input
        .keep
        .require(matches!(args.format, AnswerFormat::Json | AnswerFormat::Csv), "json or csv")?;
    input.keep.avoid(&["solvable", "length", "moves"]);
    let printer = Printer::new(args.format, args.moves.notation);
    let mut solve = Solve { session: &Session::new(setup), input, printer, console };
    if args.all { solve.every_solution() } else { solve.in_batches() }?;
    solve.printer.finish(&solve.input.keep.columns(), solve.console)
}

struct Solve<'a> {
    session: &'a Session,
    input: Input,
    printer: Printer,
    console: &'a mut Console,
}

/// Boards that have been read, and wait to be solved together.
#[derive(Default)]
struct Batch {
    pairs: Vec<(Puzzle, Puzzle)>,
    places: Vec<(u64, Kept)>,
}

impl Batch {
    fn push(&mut self, Job { board, goal, line, kept, .. }: Job) {
        self.pairs.push((board, goal));
        self.places.push((line, kept));
    }
}

impl Solve<'_> {
    fn in_batches(&mut self) -> Result<()> {
        let mut batch = Batch::default();
        let mut boards = [Board::STANDARD; BATCH_LEN];
        // With a table, each board needs its line in case it is refused.
        let judges_goal =
            Board::try_from(&self.session.setup.goal(Size::EIGHT_PUZZLE)).ok().filter(|_| {
                self.session.setup.engine.table_goal().is_none() && !self.input.options.fields
            });
        loop {
            // Amid boards with goals of their own, a short run would only cut the batch short.
            let is_usual =
                |&goal: &Board| batch.pairs.last().is_none_or(|(_, last)| *last == goal.into());
            if let Some(goal) = judges_goal.filter(is_usual)
                && let len @ 1.. = self.input.read_boards(&mut boards, goal)
            {
                self.finish(&mut batch)?;
                self.answer_judge_lines(&boards[..len], goal)?;
                continue;
            }
            let next = self.input.next();
            // Whatever may print a message or wait, the boards before it are answered first.
            let is_quiet = matches!(&next, Next::Board(entry) if !self.session.overrides(entry));
            // Kept fields may be long, and a note may come with them.
            if !is_quiet || self.input.options.fields {
                self.finish(&mut batch)?;
            }
            if matches!(next, Next::End) {
                return Ok(());
            }
            match self.session.take(next, &mut self.input, self.console)? {
                Some(Ok(job)) => {
                    // Large boards would fill memory, and each takes long enough to be worth printing.
                    let is_large = job.board.size().cell_count() > 16;
                    batch.push(job);
                    if is_large || batch.pairs.len() == BATCH_LEN {
                        self.finish(&mut batch)?;
                    }
                }
                Some(Err(refusal)) => self.printer.refusal(&refusal, self.console)?,
                None => {}
            }
        }
    }

    fn answer_judge_lines(&mut self, boards: &[Board], goal: Board) -> Result<()> {
        let solutions = &mut [None; BATCH_LEN][..boards.len()];
        self.session.setup.engine.solve_boards(boards, goal, solutions)?;
        self.printer.boards(boards, goal, solutions, self.console)?;
        match solutions.iter().position(Option::is_none) {
            Some(at) => {
                self.session.explain_unsolvable(&boards[at].into(), &goal.into(), self.console)
            }
            None => Ok(()),
        }
    }

    fn finish(&mut self, batch: &mut Batch) -> Result<()> {
        self.session.setup.engine.solve_many(&batch.pairs, |at, outcome| {
            let ((board, goal), (line, kept)) = (&batch.pairs[at], &batch.places[at]);
            self.answer(board, goal, *line, kept, outcome)
        })?;
        batch.pairs.clear();
        batch.places.clear();
        Ok(())
    }

    fn every_solution(&mut self) -> Result<()> {
        // JSON and CSV rows name their board, and a bare `--` would not parse among them.
        let separates = !matches!(self.printer.format, AnswerFormat::Json | AnswerFormat::Csv);
        let mut is_first = true;
        while let Some(job) = self.session.next_job(&mut self.input, self.console)? {
            if !std::mem::take(&mut is_first) && separates {
                self.console.line("--")?;
            }
            let Job { board, goal, line, kept, .. } = match job {
                Ok(job) => job,
                Err(refusal) => {
                    self.printer.refusal(&refusal, self.console)?;
                    continue;
                }
            };
            match self.session.setup.engine.solutions(&board, &goal) {
                Ok(solutions) if board.can_reach(&goal) => {
                    for solution in solutions {
                        self.answer(&board, &goal, line, &kept, solution.map(Some))?;
                    }
                }
                none => self.answer(&board, &goal, line, &kept, none.map(|_| None))?,
            }
        }
        Ok(())
    }

    fn answer(
        &mut self,
        board: &Puzzle,
        goal: &Puzzle,
        line: u64,
        kept: &Kept,
        outcome: Result<Option<PuzzleSolution>, EngineError>,
    ) -> Result<()> {
        let solution = match &outcome {
            Ok(solution) => solution.as_ref(),
            Err(error) => {
                let refusal = self.session.refuse(
                    board,
                    line,
                    kept,
                    error.clone(),
                    &self.input,
                    self.console,
                )?;
                return self.printer.refusal(&refusal, self.console);
            }
        };
        self.printer.answer(Answer { board, goal, solution }, kept, self.console)?;
        if solution.is_none() {
            self.session.explain_unsolvable(board, goal, self.console)?;
        }
        Ok(())
    }
}
