//! Answers, in each format of `solve`.

use anyhow::Result;
use tilebase::{Board, Metric, Notation, Puzzle, PuzzleSolution, Solution, Stage, rows};

use super::csv::{Csv, Text};
use super::pictures::{Journey, Pictures};
use super::refusal::{Cause, Refusal};
use super::{direct, stages};
use crate::args::AnswerFormat;
use crate::console::Console;
use crate::keep::Kept;
use crate::session::Job;
use crate::setup::Setup;

/// How many boards to gather, so that they can be solved and printed together.
pub const BATCH_LEN: usize = 256;

pub struct Printer<'a> {
    pub format: AnswerFormat,
    notation: Notation,
    setup: &'a Setup,
    /// The count of nodes for the next answer, if it is to be shown.
    pub nodes: Option<u64>,
    pictures: Pictures,
    csv: Csv,
}

impl<'a> Printer<'a> {
    pub const KEYS: &'static [&'static str] =
        &["solvable", "length", "moves", "shortest", "at_least", "at_most", "nodes", "stages"];

    pub fn new(format: AnswerFormat, notation: Notation, setup: &'a Setup) -> Printer<'a> {
        let pictures = Pictures::new(notation, setup.metric);
        let csv = Csv::new("board,goal,solvable,length,moves");
        Printer { format, notation, setup, nodes: None, pictures, csv }
    }

    /// Gives CSV its header, even if it has no rows.
    pub fn finish(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        if self.format == AnswerFormat::Csv { self.csv.head(kept, console) } else { Ok(()) }
    }

    /// [`Printer::answer`], for 3×3 boards that share a goal and keep no fields.
    pub fn boards(
        &mut self,
        boards: &[Board],
        goal: Board,
        solutions: &[Option<Solution>],
        console: &mut Console,
    ) -> Result<()> {
        let mut answers = boards.iter().copied().zip(solutions.iter().copied());
        let solutions = solutions.iter().copied();
        match (self.format, self.notation) {
            (AnswerFormat::Moves, Notation::Letters) => {
                direct::lines(solutions, console, direct::letters)
            }
            (AnswerFormat::Length, _) => direct::lines(solutions, console, direct::length),
            (AnswerFormat::Csv, Notation::Letters) => {
                self.csv.head(&Kept::default(), console)?;
                let goal = &direct::cells(goal);
                direct::lines(answers, console, |line, (board, moves)| {
                    direct::csv(line, board, goal, moves)
                })
            }
            (AnswerFormat::Json, Notation::Letters) => {
                let goal = &direct::cells(goal);
                direct::lines(answers, console, |line, (board, moves)| {
                    direct::json(line, board, goal, moves)
                })
            }
            _ => answers.try_for_each(|(board, solution)| {
                let solution = solution.map(PuzzleSolution::from);
                self.formatted(
                    &board.into(),
                    &goal.into(),
                    solution.as_ref(),
                    &Kept::default(),
                    console,
                )
            }),
        }
    }

    pub fn answer(
        &mut self,
        board: &Puzzle,
        goal: &Puzzle,
        solution: Option<&PuzzleSolution>,
        kept: &Kept,
        console: &mut Console,
    ) -> Result<()> {
        match (Board::try_from(board), Board::try_from(goal)) {
            _ if self.setup.metric == Metric::Multi => {
                self.formatted(board, goal, solution, kept, console)
            }
            (Ok(board), Ok(goal)) if kept.is_empty() => {
                self.boards(&[board], goal, &[solution.and_then(PuzzleSolution::as_short)], console)
            }
            (Ok(board), Ok(goal))
                if self.format == AnswerFormat::Csv && self.notation == Notation::Letters =>
            {
                self.csv.start_row(kept, console)?;
                self.boards(&[board], goal, &[solution.and_then(PuzzleSolution::as_short)], console)
            }
            _ => self.formatted(board, goal, solution, kept, console),
        }
    }

    /// [`Printer::answer`], for a solution in stages.
    pub fn stages(&mut self, job: &Job, stages: &[Stage], console: &mut Console) -> Result<()> {
        let Job { board, goal, kept, .. } = job;
        let whole: PuzzleSolution = stages.iter().flat_map(|stage| &stage.moves).collect();
        match self.format {
            AnswerFormat::Json => {
                let row = rows::solved(board, goal, Some(&whole), false, self.notation);
                kept.json(&row.metric(self.setup.metric).stages(Some(stages)), console)
            }
            AnswerFormat::Moves => stages::list(board, stages, self.notation, console),
            AnswerFormat::Steps => {
                self.pictures.title(Journey { board, end: goal, moves: Some(&whole) }, console)?;
                stages::draw(board, stages, self.notation, self.setup.metric, console)
            }
            _ => self.formatted(board, goal, Some(&whole), kept, console),
        }
    }

    fn formatted(
        &mut self,
        board: &Puzzle,
        goal: &Puzzle,
        solution: Option<&PuzzleSolution>,
        kept: &Kept,
        console: &mut Console,
    ) -> Result<()> {
        let journey = Journey { board, end: goal, moves: solution };
        let written = solution.map(|moves| {
            (self.setup.metric.length(moves.iter()), self.notation.display_on(board, moves.iter()))
        });
        match (self.format, written) {
            (AnswerFormat::Moves, Some((_, moves))) => console.line(moves),
            (AnswerFormat::Moves, None) => console.line("unsolvable"),
            (AnswerFormat::Length, Some((length, _))) => console.line(length),
            (AnswerFormat::Length, None) => console.line(-1),
            (AnswerFormat::Csv, Some((length, moves))) => {
                let moves = Text(moves, board);
                let [board, goal] = [board, goal].map(Text::board);
                self.csv.row(kept, format_args!("{board},{goal},true,{length},{moves}"), console)
            }
            (AnswerFormat::Csv, None) => {
                let [board, goal] = [board, goal].map(Text::board);
                self.csv.row(kept, format_args!("{board},{goal},false,,"), console)
            }
            (AnswerFormat::Json, _) => {
                let is_shortest = self.setup.engine.finds_shortest(goal);
                let row = rows::solved(board, goal, solution, is_shortest, self.notation);
                kept.json(&row.metric(self.setup.metric).nodes(self.nodes), console)
            }
            (AnswerFormat::Steps, _) => self.pictures.steps(journey, console),
            (AnswerFormat::Svg, _) => self.pictures.svg(journey, goal, console),
        }
    }

    pub fn refusal(&mut self, refusal: Refusal, console: &mut Console) -> Result<()> {
        match (self.format, &refusal.cause) {
            (AnswerFormat::Json, _) => refusal.json(self.nodes.take(), console),
            (AnswerFormat::Csv, Cause::Invalid { .. }) => {
                self.csv.row(&refusal.kept, "invalid,,,,", console)
            }
            (AnswerFormat::Csv, Cause::GaveUp { board, goal, .. }) => {
                let [board, goal] = [board, goal].map(Text::board);
                self.csv.row(&refusal.kept, format_args!("{board},{goal},true,,unknown"), console)
            }
            (AnswerFormat::Svg, _) => Ok(()),
            (AnswerFormat::Moves | AnswerFormat::Length | AnswerFormat::Steps, _) => {
                refusal.text(console)
            }
        }
    }
}
