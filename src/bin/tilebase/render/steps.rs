//! Moves as boards side by side.

use std::iter;

use anyhow::Result;
use tilebase::{Move, Notation, Puzzle};

use crate::console::{self, Console};

const GAP: &str = " ";
const MOVED_COLOUR: &str = "\x1b[30;43m";
const WASTED_COLOUR: &str = "\x1b[97;41m";

/// A board, and the move that led to it.
#[derive(Clone)]
struct Panel {
    board: Puzzle,
    caption: String,
    /// The cell of the tile that moved, and its colour.
    moved: Option<(usize, &'static str)>,
}

/// Draws `board`, and then the board after each move. A move comes with whether it was wasted.
pub fn draw(
    board: &Puzzle,
    mut moves: impl Iterator<Item = (Move, bool)> + Clone,
    notation: Notation,
    console: &mut Console,
) -> Result<()> {
    let (start, mut count) =
        (Panel { board: board.clone(), caption: "start".into(), moved: None }, 0);
    let mut steps = iter::successors(Some(start), move |Panel { board, .. }| {
        let (direction, is_wasted) = moves.next()?;
        let (mark, colour) =
            if is_wasted { (" wasted", WASTED_COLOUR) } else { ("", MOVED_COLOUR) };
        count += 1;
        Some(Panel {
            board: board.slide(direction)?,
            caption: format!("{count}. {}{mark}", notation.display_on(board, [direction])),
            moved: Some((board.blank(), colour)),
        })
    });

    let digits = (board.size().cell_count() - 1).ilog10() as usize + 1;
    let frame = board.size().columns() * (digits + 2) + 2;
    // A caption such as `36. right` may be wider than a narrow board. None is wider than this.
    let width = match frame {
        ..32 => steps.clone().map(|step| step.caption.len() + 1).fold(frame, usize::max),
        _ => frame,
    };
    let style = Style { digits, frame, width, has_colour: console::wants_colour() };
    let across = (console::width().saturating_add(GAP.len()) / (width + GAP.len())).max(1);
    loop {
        let band: Vec<_> = steps.by_ref().take(across).map(|step| style.panel(&step)).collect();
        let Some(first) = band.first() else { return Ok(()) };
        for line in 0..first.len() {
            let parts: Vec<&str> = band.iter().map(|panel| panel[line].as_str()).collect();
            console.line(parts.join(GAP).trim_end())?;
        }
    }
}

struct Style {
    digits: usize,
    /// The width of a framed board, and of its whole panel.
    frame: usize,
    width: usize,
    has_colour: bool,
}

impl Style {
    fn panel(&self, step: &Panel) -> Vec<String> {
        let Style { digits, frame, width, has_colour } = *self;
        let cell = |(at, tile): (usize, u16)| match step.moved.filter(|&(cell, _)| cell == at) {
            _ if tile == 0 => " ".repeat(digits + 2),
            None => format!(" {tile:digits$} "),
            Some((_, colour)) if has_colour => format!("{colour} {tile:digits$} \x1b[0m"),
            Some(_) => format!("[{tile:digits$}]"),
        };
        let cells: Vec<String> = step.board.cells().enumerate().map(cell).collect();
        let rows =
            cells.chunks(step.board.size().columns()).map(|row| format!("│{}│", row.concat()));
        let (rule, padding) = ("─".repeat(frame - 2), " ".repeat(width - frame));
        let framed = [format!("┌{rule}┐")].into_iter().chain(rows).chain([format!("└{rule}┘")]);
        let caption = format!(" {:1$}", step.caption, width - 1);
        [caption].into_iter().chain(framed.map(|line| line + &padding)).collect()
    }
}
