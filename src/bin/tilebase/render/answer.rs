//! One board's answer, in each format of `solve`.

use anyhow::{Result, bail};
use serde::Serialize;
use tilebase::table::GridSolution;
use tilebase::{Grid, Notation};

use super::{steps, svg};
use crate::args::AnswerFormat;
use crate::console::{self, Console, counted};
use crate::session::Refusal;

pub struct Answer {
    pub board: Grid,
    pub goal: Grid,
    pub solution: Option<GridSolution>,
}

impl Answer {
    /// The start, and then the board after each move.
    pub fn boards(&self) -> Vec<Grid> {
        let mut moves = self.solution.into_iter().flatten();
        std::iter::successors(Some(self.board), |board| board.slide(moves.next()?)).collect()
    }

    /// Each move by itself, in `notation`.
    pub fn moves(&self, notation: Notation) -> Vec<String> {
        let moves = self.boards().into_iter().zip(self.solution.into_iter().flatten());
        moves.map(|(board, direction)| notation.display(board, [direction]).to_string()).collect()
    }

    pub fn summary(&self) -> String {
        let outcome =
            self.solution.map_or("unsolvable".into(), |solution| counted(solution.len(), "move"));
        format!("{} to {}: {outcome}", self.board, self.goal)
    }
}

#[derive(Serialize)]
struct Row {
    board: Grid,
    goal: Grid,
    solvable: bool,
    length: Option<usize>,
    moves: Option<String>,
}

pub struct Printer {
    pub format: AnswerFormat,
    pub notation: Notation,
    printed: u64,
}

impl Printer {
    pub fn new(format: AnswerFormat, notation: Notation, console: &mut Console) -> Result<Printer> {
        if format == AnswerFormat::Csv {
            console.line("board,goal,solvable,length,moves")?;
        }
        Ok(Printer { format, notation, printed: 0 })
    }

    pub fn answer(&mut self, answer: &Answer, console: &mut Console) -> Result<()> {
        let Answer { board, goal, solution } = *answer;
        let (length, moves) = solution
            .map(|solution| (solution.len(), self.notation.display(board, solution)))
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
            (AnswerFormat::Json, _) => console.json(&Row {
                board,
                goal,
                solvable: length.is_some(),
                length,
                moves: moves.map(|moves| moves.to_string()),
            }),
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
