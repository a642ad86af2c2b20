//! Answers, in each format of `solve`.

use anyhow::{Result, bail};
use tilebase::{Board, Notation, PuzzleSolution, Solution, rows};

use super::answer::Answer;
use super::refusal::Refusal;
use super::{judge_lines, steps, svg};
use crate::args::AnswerFormat;
use crate::console::{self, Console};

/// How many boards to gather, so that they can be solved and printed together.
pub const BATCH_LEN: usize = 256;

pub struct Printer {
    pub format: AnswerFormat,
    notation: Notation,
    printed: u64,
}

impl Printer {
    pub fn new(format: AnswerFormat, notation: Notation, console: &mut Console) -> Result<Printer> {
        if format == AnswerFormat::Csv {
            console.line("board,goal,solvable,length,moves")?;
        }
        Ok(Printer { format, notation, printed: 0 })
    }

    pub fn boards(
        &mut self,
        boards: &[Board],
        goal: Board,
        solutions: &[Option<Solution>],
        console: &mut Console,
    ) -> Result<()> {
        match (self.format, self.notation) {
            (AnswerFormat::Moves, Notation::Letters) => {
                judge_lines::write(solutions, console, judge_lines::letters)
            }
            (AnswerFormat::Length, _) => {
                judge_lines::write(solutions, console, judge_lines::length)
            }
            _ => boards.iter().zip(solutions).try_for_each(|(&board, solution)| {
                let (board, goal, solution) =
                    (&board.into(), &goal.into(), solution.map(PuzzleSolution::from));
                self.answer(Answer { board, goal, solution: solution.as_ref() }, console)
            }),
        }
    }

    pub fn answer(&mut self, answer: Answer<'_>, console: &mut Console) -> Result<()> {
        let Answer { board, goal, solution } = answer;
        let (length, moves) = solution
            .map(|solution| (solution.len(), self.notation.display_on(board, solution.iter())))
            .unzip();
        self.printed += 1;
        match (self.format, length.zip(moves.as_ref())) {
            (AnswerFormat::Moves, Some((_, moves))) => console.line(moves),
            (AnswerFormat::Moves, None) => console.line("unsolvable"),
            (AnswerFormat::Length, Some((length, _))) => console.line(length),
            (AnswerFormat::Length, None) => console.line(-1),
            // No field can hold a comma, a quote or any of the user's text.
            (AnswerFormat::Csv, Some((length, moves))) => {
                console.line(format_args!("{board},{goal},true,{length},{moves}"))
            }
            (AnswerFormat::Csv, None) => console.line(format_args!("{board},{goal},false,,")),
            (AnswerFormat::Json, _) => {
                console.json(&rows::solved(board, goal, solution, self.notation))
            }
            (AnswerFormat::Steps, _) => {
                let gap = if self.printed > 1 { "\n" } else { "" };
                console.line(format_args!(
                    "{gap}{}",
                    steps::draw(answer, self.notation, console::width(), console::wants_colour())
                ))
            }
            (AnswerFormat::Svg, _) if self.printed > 1 => {
                bail!("--format svg draws one solution, but there are more")
            }
            (AnswerFormat::Svg, _) => console.line(svg::draw(answer, self.notation)),
        }
    }

    pub fn refusal(&self, refusal: &Refusal, console: &mut Console) -> Result<()> {
        match self.format {
            AnswerFormat::Json => console.json(refusal),
            AnswerFormat::Csv => console.line("invalid,,,,"),
            AnswerFormat::Svg => Ok(()),
            AnswerFormat::Moves | AnswerFormat::Length | AnswerFormat::Steps => {
                console.line("invalid")
            }
        }
    }
}
