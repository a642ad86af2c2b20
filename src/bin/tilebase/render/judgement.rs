//! Judgements, in each format of `check`.

use std::fmt;

use anyhow::Result;
use tilebase::{Judgement, Metric, MovesError, Notation, Report, Verdict, rows};

use super::csv::{Cell, Csv, Text};
use super::refusal::Refusal;
use super::steps;
use crate::args::CheckFormat;
use crate::console::{Console, counted};
use crate::cure::cured;
use crate::keep::Kept;

pub struct JudgementPrinter {
    format: CheckFormat,
    csv: Csv,
    has_printed: bool,
    /// Whether to advise `--extract`, which is of no use once it has been passed.
    advises_extract: bool,
}

impl JudgementPrinter {
    pub const KEYS: &[&str] = &[
        "verdict",
        "length",
        "distance",
        "excess",
        "remaining",
        "at",
        "passes_reversed",
        "wasted",
        "better",
        "multi_tile_length",
        "other_goal",
        "partial",
    ];

    pub fn new(format: CheckFormat, advises_extract: bool) -> JudgementPrinter {
        let csv = Csv::new("board,goal,verdict,length,distance,excess,remaining");
        JudgementPrinter { format, csv, has_printed: false, advises_extract }
    }

    pub fn print(
        &mut self,
        judgement: &Judgement,
        most_moves: Option<usize>,
        kept: &Kept,
        console: &mut Console,
    ) -> Result<()> {
        let Judgement { board, goal, report, .. } = judgement;
        let prose = Prose { judgement, most_moves, advises_extract: self.advises_extract };
        match self.format {
            CheckFormat::Text => console.line(prose),
            CheckFormat::Json => kept.json(&rows::judged(judgement), console),
            CheckFormat::Csv => {
                let row = format_args!(
                    "{},{},{},{},{},{},{}",
                    Text::board(board),
                    Text::board(goal),
                    report.verdict,
                    Cell(report.length),
                    Cell(report.distance),
                    Cell(report.excess),
                    Cell(report.distance_at_end()),
                );
                self.csv.row(kept, row, console)
            }
            CheckFormat::Steps => {
                let gap = if std::mem::replace(&mut self.has_printed, true) { "\n" } else { "" };
                console.line(format_args!("{gap}{}", prose))?;
                let mut wasted = judgement.wasted().map(|wasted| wasted.at).peekable();
                let moves = (1..).zip(judgement.pushes());
                let moves = moves.map(move |(at, push)| (push, wasted.next_if_eq(&at).is_some()));
                steps::draw(board, moves, judgement.notation, console)
            }
        }
    }

    pub fn shows_wasted(&self) -> bool {
        self.format != CheckFormat::Csv
    }

    pub fn refusal(&mut self, refusal: Refusal, console: &mut Console) -> Result<()> {
        match self.format {
            CheckFormat::Text | CheckFormat::Steps => refusal.text(console),
            CheckFormat::Json => refusal.json(None, console),
            CheckFormat::Csv => {
                self.csv.row(&refusal.kept, format_args!(",,{},,,,", refusal.word()), console)
            }
        }
    }

    /// Gives CSV its header, even if it has no rows.
    pub fn finish(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        if self.format == CheckFormat::Csv { self.csv.head(kept, console) } else { Ok(()) }
    }
}

/// A judgement, as a line for a person.
struct Prose<'a> {
    judgement: &'a Judgement,
    most_moves: Option<usize>,
    advises_extract: bool,
}

impl fmt::Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.judgement.report.verdict)?;
        self.reason(f)?;
        if let Some(most) = self.most_moves
            && self.judgement.report.verdict.passes()
            && self.judgement.report.length > Some(most)
        {
            write!(f, "; it fails, since --max-moves is {most}")?;
        }
        // Moves that were meant otherwise are no mistakes.
        self.advice().or_else(|| self.mistakes()).map_or(Ok(()), |more| write!(f, "; {more}"))
    }
}

impl Prose<'_> {
    fn reason(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { verdict, length, distance, excess, remaining, .. } = self.judgement.report;
        let length = match (verdict, self.judgement.fault(), length, distance) {
            (_, Some(MovesError::Unreadable(error)), ..) if self.advises_extract => {
                return f.write_str(&cured(error, error.cure()));
            }
            (Verdict::Unreadable | Verdict::Illegal, Some(fault), ..) => {
                return write!(f, "{fault}");
            }
            (_, _, None, Some(distance)) if self.judgement.notation == Notation::Length => {
                return write!(f, "the distance is {distance}");
            }
            (Verdict::Wrong, _, None, None) => return f.write_str("the board can be solved"),
            (Verdict::Wrong, _, None, Some(distance)) => {
                return write!(f, "the board can be solved, in {}", counted(distance, "move"));
            }
            (Verdict::Wrong, ..) | (_, _, None, _) => {
                return f.write_str("the board is unsolvable");
            }
            (_, _, Some(length), _) => length,
        };
        write!(f, "{length} move{}", if length == 1 { "" } else { "s" })?;
        if length != self.judgement.multi_tile_length {
            write!(f, " ({} multi-tile)", self.judgement.multi_tile_length)?;
        }
        match (verdict, excess.zip(distance), remaining) {
            (Verdict::Longer, Some((excess, distance)), _) => {
                write!(f, ", {excess} over the shortest, {distance}")
            }
            (Verdict::Solved, ..) => f.write_str(", and the shortest is not known"),
            (Verdict::Unfinished, _, Some(remaining)) => {
                write!(f, ", and still {remaining} from the goal")
            }
            (Verdict::Unfinished, _, None) => f.write_str(", and not at the goal"),
            _ => Ok(()),
        }
    }

    fn advice(&self) -> Option<String> {
        if let Some(goal) = self.judgement.other_goal() {
            return Some(format!(
                "it ends at {}: if that was the goal, pass --goal {goal}",
                self.judgement.end
            ));
        }
        let (meant, taken, cure) = match self.judgement.notation {
            Notation::Speed => ("blank", "tile", "leave out --notation speed"),
            notation if notation.names_tile() => ("blank", "tile", "leave out --direction tile"),
            _ => ("tile", "blank", "try --direction tile"),
        };
        self.judgement.report.passes_reversed.then(|| {
            format!("it would pass if it named the {meant}'s direction, not the {taken}'s: {cure}")
        })
    }

    fn mistakes(&self) -> Option<String> {
        let mut wasted = self.judgement.wasted();
        let first = wasted.next()?;
        let written = |push| self.judgement.notation.display_on(&first.board, push).to_string();
        // Otherwise a move may leave the distance as it was.
        let always_changes =
            self.judgement.metric == Metric::Single && self.judgement.goal.is_whole();
        let went = if always_changes { "led away" } else { "led no nearer" };
        let fault = match first.better_pushes().map(written).collect::<Vec<_>>().join(" or ") {
            better if better.is_empty() => "left the goal".into(),
            better => format!("{went}, and {better} was better"),
        };
        let rest = match wasted.count() {
            0 => String::new(),
            rest => {
                let bound = if self.judgement.is_partial { "at least " } else { "" };
                format!("; {bound}{} {went}", counted(rest, "later move"))
            }
        };
        Some(format!("move {} ({}) {fault}{rest}", first.at, written(first.push)))
    }
}
