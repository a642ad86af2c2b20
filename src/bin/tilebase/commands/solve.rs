//! `tilebase solve`

use anyhow::{Result, bail, ensure};
use tilebase::{Board, EngineError, Puzzle, PuzzleSolution};

use crate::args::{AnswerFormat, SolveArgs};
use crate::console::Console;
use crate::input::{Input, Next};
use crate::keep::Kept;
use crate::render::printer::{BATCH_LEN, Printer};
use crate::session::{Job, Session};
use crate::setup::Setup;

pub fn run(args: SolveArgs, console: &mut Console) -> Result<()> {
    if args.all && args.format == AnswerFormat::Svg {
        bail!("--format svg draws one solution, so it cannot go with --all");
    }
    let mut setup = Setup::new(args.puzzle, args.moves.prefer, args.search.timeout)?;
    if !args.all {
        setup = setup.quick(args.search).effort(args.effort);
    }
    if args.format == AnswerFormat::Length {
        setup.engine = setup.engine.any_shortest(true);
    }
    ensure!(
        !args.count_nodes || args.format == AnswerFormat::Json,
        "--count-nodes needs --format json"
    );
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    let has_fields = matches!(args.format, AnswerFormat::Json | AnswerFormat::Csv);
    input.keep.prepare(
        has_fields.then_some(args.format == AnswerFormat::Json),
        "json or csv",
        Printer::KEYS,
    )?;
    let session = &Session::new(setup);
    let printer = Printer::new(args.format, args.moves.notation.of_moves()?, &session.setup);
    let mut solve = Solve { session, input, printer, counts_nodes: args.count_nodes, console };
    match (args.all, args.stages) {
        // JSON and CSV rows name their board, and a bare `--` would not parse among them.
        (true, _) => solve.in_blocks(!has_fields, Solve::every_solution),
        (_, true) => solve.in_blocks(args.format == AnswerFormat::Moves, Solve::stages),
        _ => solve.in_batches(),
    }?;
    solve.printer.finish(&solve.input.keep.columns(), solve.console)?;
    session.unsolvable.borrow().finish(solve.console)
}

struct Solve<'a> {
    session: &'a Session,
    input: Input,
    printer: Printer<'a>,
    counts_nodes: bool,
    console: &'a mut Console,
}

/// Boards that have been read, and wait to be solved together. They come from one read of the
/// input, which bounds their memory.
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
        let judges_goal = self.session.bulk_goal(&self.input);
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
            let is_quiet =
                matches!(&next, Next::Board(entry) if self.session.is_quiet(entry, &self.input));
            if !is_quiet {
                self.finish(&mut batch)?;
            }
            if matches!(next, Next::End) {
                return Ok(());
            }
            match self.session.take(next, &mut self.input, self.console)? {
                Some(Ok(job)) => {
                    batch.push(job);
                    if batch.pairs.len() == BATCH_LEN {
                        self.finish(&mut batch)?;
                    }
                }
                Some(Err(refusal)) => self.printer.refusal(refusal, self.console)?,
                None => {}
            }
        }
    }

    fn answer_judge_lines(&mut self, boards: &[Board], goal: Board) -> Result<()> {
        let solutions = &mut [None; BATCH_LEN][..boards.len()];
        self.session.setup.engine.solve_boards(boards, goal, solutions)?;
        self.printer.boards(boards, goal, solutions, self.console)?;
        let mut unsolvable = self.session.unsolvable.borrow_mut();
        for (&board, solution) in boards.iter().zip(solutions) {
            if !unsolvable.is_watching() {
                break;
            }
            unsolvable.see(&board.into(), &goal.into(), solution.is_some(), self.console)?;
        }
        Ok(())
    }

    fn finish(&mut self, batch: &mut Batch) -> Result<()> {
        let setup = &self.session.setup;
        let flush_before = |at: usize, console: &mut Console| {
            batch.pairs.get(at).map_or(Ok(()), |(_, goal)| setup.flush_if_slow(goal, console))
        };
        flush_before(0, self.console)?;
        setup.engine.solve_and_count(&batch.pairs, |at, outcome, nodes| {
            self.printer.nodes = if self.counts_nodes { nodes } else { None };
            let (board, goal) = &batch.pairs[at];
            let (line, kept) = &batch.places[at];
            self.answer(board, goal, *line, kept, outcome)?;
            flush_before(at + 1, self.console)
        })?;
        batch.pairs.clear();
        batch.places.clear();
        Ok(())
    }

    /// For answers that may take several lines, between which a line `--` then `separates`.
    fn in_blocks(
        &mut self,
        separates: bool,
        answer: fn(&mut Self, Job) -> Result<()>,
    ) -> Result<()> {
        let mut is_first = true;
        while let Some(job) = self.session.next_job(&mut self.input, self.console)? {
            if !std::mem::take(&mut is_first) && separates {
                self.console.line("--")?;
            }
            match job {
                Ok(job) => answer(self, job),
                Err(refusal) => self.printer.refusal(refusal, self.console),
            }?;
        }
        Ok(())
    }

    fn every_solution(&mut self, Job { board, goal, line, kept, .. }: Job) -> Result<()> {
        self.session.setup.flush_if_slow(&goal, self.console)?;
        match self.session.setup.engine.solutions(&board, &goal) {
            Ok(mut solutions) if board.can_reach(&goal) => solutions.try_for_each(|solution| {
                self.answer(&board, &goal, line, &kept, solution.map(Some))?;
                self.session.setup.flush_if_slow(&goal, self.console)
            }),
            none => self.answer(&board, &goal, line, &kept, none.map(|_| None)),
        }
    }

    fn stages(&mut self, job: Job) -> Result<()> {
        match self.session.setup.engine.stages(&job.board, &job.goal) {
            Ok(Some(stages)) => {
                self.printer.stages(&job, &stages, self.console)?;
                self.session.answered(&job.board, &job.goal, true, self.console)
            }
            none => self.answer(&job.board, &job.goal, job.line, &job.kept, none.map(|_| None)),
        }
    }

    fn answer(
        &mut self,
        board: &Puzzle,
        goal: &Puzzle,
        line: u64,
        kept: &Kept,
        outcome: Result<Option<PuzzleSolution>, EngineError>,
    ) -> Result<()> {
        match outcome {
            Ok(solution) => {
                self.printer.answer(board, goal, solution.as_ref(), kept, self.console)?;
                self.session.answered(board, goal, solution.is_some(), self.console)
            }
            Err(error) => {
                let job = Job {
                    board: board.clone(),
                    goal: goal.clone(),
                    line,
                    answer: None,
                    kept: kept.clone(),
                };
                let refusal = self.session.refuse(job, error, &self.input, self.console)?;
                self.printer.refusal(refusal, self.console)
            }
        }
    }
}
