//! What `check` says of one answer.

use std::fmt;

use serde::Serialize;
use tilebase::{Grid, Move, Notation, Report, Verdict, WastedMove};

use crate::console::counted;

pub struct Judgement<'a> {
    pub board: Grid,
    pub goal: Grid,
    pub answer: &'a str,
    pub notation: Notation,
    pub report: Report,
    pub wasted: Vec<WastedMove>,
}

#[derive(Serialize)]
struct Row {
    board: Grid,
    goal: Grid,
    verdict: String,
    length: Option<usize>,
    distance: Option<u8>,
    excess: Option<usize>,
    at: Option<usize>,
    wasted: Vec<usize>,
    /// For each wasted move, the moves that led nearer.
    better: Vec<Vec<String>>,
    passes_reversed: bool,
    error: Option<String>,
}

impl Judgement<'_> {
    pub fn row(&self) -> impl Serialize {
        let Report {
            verdict,
            length,
            distance,
            excess,
            illegal_at,
            unreadable,
            passes_reversed,
            ..
        } = self.report;
        Row {
            board: self.board,
            goal: self.goal,
            verdict: verdict.to_string(),
            length,
            distance,
            excess,
            at: illegal_at,
            wasted: self.wasted.iter().map(|wasted| wasted.at).collect(),
            better: self.wasted.iter().map(|wasted| self.better(wasted)).collect(),
            passes_reversed,
            error: unreadable.map(|error| error.to_string()),
        }
    }

    fn written(&self, wasted: &WastedMove, direction: Move) -> String {
        self.notation.display(wasted.board, [direction]).to_string()
    }

    fn better(&self, wasted: &WastedMove) -> Vec<String> {
        wasted.better().map(|direction| self.written(wasted, direction)).collect()
    }

    fn reason(&self) -> String {
        let Report { verdict, length, distance, excess, remaining, illegal_at, unreadable, .. } =
            self.report;
        let moves = counted(length.unwrap_or(0), "move");
        match (verdict, distance) {
            (Verdict::Unreadable, _) => {
                unreadable.map(|error| error.to_string()).unwrap_or_default()
            }
            (_, None) => "the board is unsolvable".into(),
            (Verdict::Wrong, Some(distance)) => {
                format!("the board can be solved, in {}", counted(distance, "move"))
            }
            (Verdict::Longer, Some(distance)) => {
                format!("{moves}, {} over the shortest, {distance}", excess.unwrap_or(0))
            }
            (Verdict::Unfinished, _) => {
                format!("{moves}, and still {} from the goal", remaining.unwrap_or(0))
            }
            (Verdict::Illegal, _) if self.notation == Notation::Tiles => {
                format!(
                    "move {} names a tile that is not next to the blank",
                    illegal_at.unwrap_or(0)
                )
            }
            (Verdict::Illegal, _) => {
                format!("move {} would take the blank off the board", illegal_at.unwrap_or(0))
            }
            _ => moves,
        }
    }

    fn advice(&self) -> Option<&'static str> {
        let has_digits = self.answer.contains(|c: char| c.is_ascii_digit());
        match self.notation {
            Notation::Speed if self.report.passes_reversed => Some(
                "it would pass if it named the blank's direction, not the tile's: leave out --notation speed",
            ),
            _ if self.report.passes_reversed => Some(
                "it would pass if it named the tile's direction, not the blank's: try --notation speed",
            ),
            Notation::Letters | Notation::Words
                if self.report.unreadable.is_some() && has_digits =>
            {
                Some("numbers need --notation tiles or --notation speed")
            }
            _ => None,
        }
    }
}

impl fmt::Display for Judgement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.report.verdict, self.reason())?;
        if let Some(advice) = self.advice() {
            write!(f, "; {advice}")?;
        }
        for wasted in &self.wasted {
            write!(f, "; move {} ({}) ", wasted.at, self.written(wasted, wasted.direction))?;
            match self.better(wasted).join(" or ").as_str() {
                "" => f.write_str("left the goal")?,
                better => write!(f, "led away, and {better} was better")?,
            }
        }
        Ok(())
    }
}
