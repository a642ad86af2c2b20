//! A solution as boards side by side.

use tilebase::{Notation, Puzzle};

use super::answer::Answer;

const GAP: &str = " ";

pub fn draw(answer: Answer<'_>, notation: Notation, width: usize, colour: bool) -> String {
    let (boards, moves) = (answer.boards(), answer.moves(notation));
    let size = answer.board.size();
    let digits = (size.cell_count() - 1).ilog10() as usize + 1;
    let inner_width = size.columns() * (digits + 2);
    // A caption such as `36. right` may be wider than a narrow board.
    let captions: Vec<String> = ["start".into()]
        .into_iter()
        .chain((1..).zip(moves).map(|(at, written)| format!("{at}. {written}")))
        .collect();
    let panel_width =
        captions.iter().map(|caption| caption.len() + 1).fold(inner_width + 2, usize::max);
    let (rule, padding) = ("─".repeat(inner_width), " ".repeat(panel_width - inner_width - 2));

    let panel = |at: usize| -> Vec<String> {
        // The tile that moved stands where the blank was.
        let moved = at.checked_sub(1).map(|before| boards[before].blank());
        let rows =
            rows(&boards[at], moved, digits, colour).into_iter().map(|row| format!("│{row}│"));
        let framed = [format!("┌{rule}┐")].into_iter().chain(rows).chain([format!("└{rule}┘")]);
        [format!(" {:1$}", captions[at], panel_width - 1)]
            .into_iter()
            .chain(framed.map(|line| line + &padding))
            .collect()
    };
    let panels: Vec<Vec<String>> = (0..boards.len()).map(panel).collect();

    let mut lines = vec![answer.summary()];
    for band in panels.chunks((width.saturating_add(GAP.len()) / (panel_width + GAP.len())).max(1))
    {
        let across = |line: usize| {
            band.iter().map(|panel| panel[line].as_str()).collect::<Vec<_>>().join(GAP)
        };
        lines.extend((0..band[0].len()).map(|line| across(line).trim_end().to_owned()));
    }
    lines.join("\n")
}

fn rows(board: &Puzzle, moved: Option<usize>, digits: usize, colour: bool) -> Vec<String> {
    let cell = |(at, tile): (usize, u16)| match (tile, moved == Some(at)) {
        (0, _) => " ".repeat(digits + 2),
        (_, false) => format!(" {tile:digits$} "),
        (_, true) if colour => format!("\x1b[30;43m {tile:digits$} \x1b[0m"),
        (_, true) => format!("[{tile:digits$}]"),
    };
    let cells: Vec<String> = board.cells().enumerate().map(cell).collect();
    cells.chunks(board.size().columns()).map(<[String]>::concat).collect()
}
