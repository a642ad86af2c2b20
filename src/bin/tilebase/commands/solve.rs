//! `tilebase solve`

use anyhow::{Result, bail};
use tilebase::Board;

use crate::args::{AnswerFormat, SolveArgs};
use crate::console::Console;
use crate::input::{Input, Next};
use crate::render::answer::{Answer, Printer};
use crate::render::batch::Batch;
use crate::session::{Job, Session};
use crate::solvers::Solvers;

pub fn run(args: SolveArgs, console: &mut Console) -> Result<()> {
    if args.all && args.format == AnswerFormat::Svg {
        bail!("--format svg draws one solution, so it cannot go with --all");
    }
    let solvers = Solvers::new(args.puzzle, args.moves.prefer)?;
    let input = Input::new(args.inputs, solvers.shape, args.reading, console)?;
    let embedded = solvers.embedded();
    let mut solve = Solve {
        session: Session::new(input, solvers),
        printer: Printer::new(args.format, args.moves.notation, console)?,
    };
    match embedded {
        _ if args.all => solve.every_solution(console),
        Some(solver) => solve.in_batches(&mut Batch::new(solver), console),
        None => solve.one_by_one(console),
    }
}

struct Solve {
    session: Session,
    printer: Printer,
}

impl Solve {
    fn in_batches(&mut self, batch: &mut Batch, console: &mut Console) -> Result<()> {
        let goal = batch.solver.goal().into();
        loop {
            batch.fill(|room| self.session.input.read_plain_boards(room));
            let next = (!batch.is_full()).then(|| self.session.input.next());
            if let Some(Next::Board(entry)) = next
                && entry.goal.is_none_or(|own_goal| own_goal == goal)
                && let Ok(board) = Board::try_from(entry.board)
            {
                batch.push(board);
                continue;
            }
            // Whatever else comes, the boards before it are answered first.
            if let Some(board) = batch.print(&mut self.printer, console)? {
                self.session.explain_unsolvable(board.into(), goal, console)?;
            }
            match next {
                None => {}
                Some(Next::End) => return Ok(()),
                Some(next) => {
                    if let Some(job) = self.session.take(next, console)? {
                        self.answer(&job, console)?;
                    }
                }
            }
        }
    }

    fn one_by_one(&mut self, console: &mut Console) -> Result<()> {
        while let Some(job) = self.session.next_job(console)? {
            self.answer(&job, console)?;
        }
        Ok(())
    }

    fn every_solution(&mut self, console: &mut Console) -> Result<()> {
        // JSON and CSV rows name their board, and a bare `--` would not parse among them.
        let separates = !matches!(self.printer.format, AnswerFormat::Json | AnswerFormat::Csv);
        let mut is_first = true;
        while let Some(job) = self.session.next_job(console)? {
            if !std::mem::take(&mut is_first) && separates {
                console.line("--")?;
            }
            match job {
                Ok((board, solver)) if board.can_reach(solver.goal()) => {
                    for solution in solver.solutions(board) {
                        let solution =
                            Some(solution.map_err(|error| self.session.solvers.blame(error))?);
                        self.printer
                            .answer(&Answer { board, goal: solver.goal(), solution }, console)?;
                    }
                }
                _ => self.answer(&job, console)?,
            }
        }
        Ok(())
    }

    fn answer(&mut self, job: &Job, console: &mut Console) -> Result<()> {
        let (board, solver) = match job {
            Ok((board, solver)) => (*board, solver),
            Err(refusal) => return self.printer.refusal(refusal, console),
        };
        let solution = solver.solve(board).map_err(|error| self.session.solvers.blame(error))?;
        self.printer.answer(&Answer { board, goal: solver.goal(), solution }, console)?;
        if solution.is_none() {
            self.session.explain_unsolvable(board, solver.goal(), console)?;
        }
        Ok(())
    }
}
