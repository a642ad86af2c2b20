//! Moves as boards side by side.

use std::iter;

use anyhow::Result;
use tilebase::{Notation, Push, Puzzle, picture};
use unicode_width::UnicodeWidthStr;

use crate::console::{self, Console};

const GAP: &str = " ";
const MOVED_COLOUR: &str = "\x1b[30;43m";
const WASTED_COLOUR: &str = "\x1b[97;41m";

/// A board, and the move that led to it.
#[derive(Clone)]
struct Panel {
    board: Puzzle,
    caption: String,
    /// The cells of the tiles that moved, and their colour.
    moved: Vec<usize>,
    colour: &'static str,
}

/// Draws `board`, and then the board after each move. A move comes with whether it was wasted.
pub fn draw(
    board: &Puzzle,
    mut moves: impl Iterator<Item = (Push, bool)> + Clone,
    notation: Notation,
    console: &mut Console,
) -> Result<()> {
    let start =
        Panel { board: board.clone(), caption: "start".into(), moved: Vec::new(), colour: "" };
    let mut count = 0;
    let mut steps = iter::successors(Some(start), move |Panel { board, .. }| {
        let (push, is_wasted) = moves.next()?;
        let (mark, colour) =
            if is_wasted { (" wasted", WASTED_COLOUR) } else { ("", MOVED_COLOUR) };
        count += 1;
        let caption = format!("{count}. {}{mark}", picture::caption(notation, board, push));
        let mut board = board.clone();
        let mut moved = Vec::new();
        for direction in push {
            moved.push(board.blank());
            board = board.slide(direction)?;
        }
        Some(Panel { board, caption, moved, colour })
    });

    let name_width = board.names().map(|name| name.to_string().width()).max().unwrap_or(1);
    let frame = board.size().columns() * (name_width + 2) + 2;
    // A caption such as `36. right` may be wider than a narrow board, and a push's than any.
    let width = match frame {
        ..256 => steps.clone().map(|step| step.caption.width() + 1).fold(frame, usize::max),
        _ => frame,
    };
    let style = Style { name_width, frame, width, has_colour: console::wants_colour() };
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
    name_width: usize,
    /// The width of a framed board, and of its whole panel.
    frame: usize,
    width: usize,
    has_colour: bool,
}

impl Style {
    fn panel(&self, step: &Panel) -> Vec<String> {
        let Style { name_width, frame, width, has_colour } = *self;
        let cell = |(at, tile): (usize, u16)| {
            let name = if tile == 0 { String::new() } else { step.board.name_of(tile).to_string() };
            let name = padding_of(&name, name_width) + &name;
            match step.moved.contains(&at) {
                false => format!(" {name} "),
                true if has_colour => format!("{} {name} \x1b[0m", step.colour),
                true => format!("[{name}]"),
            }
        };
        let cells: Vec<String> = step.board.cells().enumerate().map(cell).collect();
        let rows =
            cells.chunks(step.board.size().columns()).map(|row| format!("│{}│", row.concat()));
        let rule = "─".repeat(frame - 2);
        let padding = " ".repeat(width - frame);
        let framed = [format!("┌{rule}┐")].into_iter().chain(rows).chain([format!("└{rule}┘")]);
        let caption = format!(" {}{}", step.caption, padding_of(&step.caption, width - 1));
        [caption].into_iter().chain(framed.map(|line| line + &padding)).collect()
    }
}

/// The spaces that make `text` so many columns wide. A name may have characters that take two.
fn padding_of(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}
