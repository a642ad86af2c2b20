//! What `check` says of one answer.

use std::fmt;

use tilebase::{Judgement, Notation, Report, Verdict};

use crate::console::counted;

/// A judgement and its answer, as a line for a person.
pub struct Prose<'a>(pub &'a Judgement<'a>, pub &'a str);

impl Prose<'_> {
    fn reason(&self) -> String {
        let Report { verdict, length, distance, excess, remaining, illegal_at, unreadable, .. } =
            self.0.report;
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
            (Verdict::Illegal, _) if self.0.notation == Notation::Tiles => {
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
        let has_digits = self.1.contains(|c: char| c.is_ascii_digit());
        match self.0.notation {
            Notation::Speed if self.0.report.passes_reversed => Some(
                "it would pass if it named the blank's direction, not the tile's: leave out --notation speed",
            ),
            _ if self.0.report.passes_reversed => Some(
                "it would pass if it named the tile's direction, not the blank's: try --notation speed",
            ),
            Notation::Letters | Notation::Words
                if self.0.report.unreadable.is_some() && has_digits =>
            {
                Some("numbers need --notation tiles or --notation speed")
            }
            _ => None,
        }
    }
}

impl fmt::Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.0.report.verdict, self.reason())?;
        if let Some(advice) = self.advice() {
            write!(f, "; {advice}")?;
        }
        for wasted in self.0.wasted() {
            let written =
                |direction| self.0.notation.display_on(&wasted.board, [direction]).to_string();
            write!(f, "; move {} ({}) ", wasted.at, written(wasted.direction))?;
            match wasted.better().map(written).collect::<Vec<_>>().join(" or ").as_str() {
                "" => f.write_str("left the goal")?,
                better => write!(f, "led away, and {better} was better")?,
            }
        }
        Ok(())
    }
}
