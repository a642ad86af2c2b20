//! Answers, in each format of `solve`.

use anyhow::{Result, bail};
use tilebase::{Board, Notation, PuzzleSolution, Solution, rows};

use super::answer::Answer;
use super::refusal::Refusal;
use super::{judge_lines, steps, svg};
use crate::args::AnswerFormat;
use crate::console::{self, Console};
use crate::keep::{Csv, Kept};

/// How many boards to gather, so that they can be solved and printed together.
pub const BATCH_LEN: usize = 256;

pub struct Printer {
    pub format: AnswerFormat,
    notation: Notation,
    printed: u64,
    csv: Csv,
}

impl Printer {
    pub fn new(format: AnswerFormat, notation: Notation) -> Printer {
        Printer { format, notation, printed: 0, csv: Csv::new("board,goal,solvable,length,moves") }
    }

    /// Gives CSV its header, even if it has no rows.
    pub fn finish(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        if self.format == AnswerFormat::Csv { self.csv.head(kept, console) } else { Ok(()) }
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
                self.answer(
                    Answer { board, goal, solution: solution.as_ref() },
                    &Kept::default(),
                    console,
                )
            }),
        }
    }

    pub fn answer(&mut self, answer: Answer<'_>, kept: &Kept, console: &mut Console) -> Result<()> {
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
            // No field of ours can hold a comma, a quote or any of the user's text.
            (AnswerFormat::Csv, Some((length, moves))) => {
                self.csv.row(kept, format_args!("{board},{goal},true,{length},{moves}"), console)
            }
            (AnswerFormat::Csv, None) => {
                self.csv.row(kept, format_args!("{board},{goal},false,,"), console)
            }
            (AnswerFormat::Json, _) => {
                kept.json(&rows::solved(board, goal, solution, self.notation), console)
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

    pub fn refusal(&mut self, refusal: &Refusal, console: &mut Console) -> Result<()> {
        match self.format {
            AnswerFormat::Json => refusal.kept.json(refusal, console),
            AnswerFormat::Csv => self.csv.row(&refusal.kept, "invalid,,,,", console),
            AnswerFormat::Svg => Ok(()),
            AnswerFormat::Moves | AnswerFormat::Length | AnswerFormat::Steps => {
                console.line("invalid")
            }
        }
    }
}
