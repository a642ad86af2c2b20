//! A solution as one animated picture.
//!
//! It paints its own background, so it reads on any page, and it animates with SMIL, which needs no
//! script or style sheet and so plays inside an `<img>`. Nothing in it comes from the user's text.

use tilebase::{Notation, Puzzle};

use super::answer::Answer;
use crate::console::counted;

const PITCH: usize = 72;
const TILE: usize = 64;
const MARGIN: usize = 14;
const CAPTION_HEIGHT: usize = 30;

/// Time goes in beats: one to slide and one to rest, with a longer pause at either end.
const BEAT_MS: usize = 220;
const PAUSE_BEATS: usize = 7;

const PANEL_COLOUR: &str = "#25324a";
const TILE_COLOUR: &str = "#f3ead7";
const HOME_COLOUR: &str = "#8fdcb2";

pub fn draw(answer: Answer<'_>, notation: Notation) -> String {
    let (boards, size) = (answer.boards(), answer.board.size());
    let [width, board_height] =
        [size.columns(), size.rows()].map(|cells| cells * PITCH - (PITCH - TILE) + 2 * MARGIN);
    let height = board_height + CAPTION_HEIGHT;
    let timeline = Timeline::new(boards.len());
    let summary = answer.summary();

    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">"#
        ),
        format!("<title>{summary}</title>"),
        format!(
            r##"<rect x="1" y="1" width="{}" height="{}" rx="14" fill="{PANEL_COLOUR}" stroke="#7c8aa5" stroke-width="2"/>"##,
            width - 2,
            height - 2
        ),
    ];
    lines.extend(
        (1..size.cell_count() as u16).map(|tile| draw_tile(tile, &boards, answer.goal, &timeline)),
    );

    let moves = answer.moves(notation);
    let opening = answer.solution.map_or("unsolvable".into(), |_| counted(moves.len(), "move"));
    let later =
        (1..).zip(&moves).map(|(at, written)| format!("{at} of {}: {written}", moves.len()));
    for (step, caption) in [opening].into_iter().chain(later).enumerate() {
        let visibility = |at: usize| if at == step { "visible" } else { "hidden" };
        lines.push(format!(
            r#"<text x="{}" y="{}" font-size="16" fill="{TILE_COLOUR}" visibility="{}">{caption}{}</text>"#,
            width / 2,
            board_height + CAPTION_HEIGHT / 2 - 2,
            visibility(0),
            timeline.animate(r#"animate attributeName="visibility" calcMode="discrete""#, |at| visibility(at).into()),
        ));
    }
    lines.push("</svg>".into());
    lines.join("\n")
}

fn draw_tile(tile: u16, boards: &[Puzzle], goal: &Puzzle, timeline: &Timeline) -> String {
    let cell = |board: &Puzzle| board.cells().position(|found| found == tile).unwrap_or(0);
    let columns = goal.size().columns();
    let place = |at: usize| {
        format!(
            "{} {}",
            MARGIN + cell(&boards[at]) % columns * PITCH,
            MARGIN + cell(&boards[at]) / columns * PITCH
        )
    };
    let fill = |at: usize| {
        String::from(if cell(&boards[at]) == cell(goal) { HOME_COLOUR } else { TILE_COLOUR })
    };
    format!(
        r#"<g transform="translate({})">{}<rect width="{TILE}" height="{TILE}" rx="9" fill="{}">{}</rect><text x="32" y="43" font-size="32" font-weight="600" fill="{PANEL_COLOUR}">{tile}</text></g>"#,
        place(0),
        timeline.animate(r#"animateTransform attributeName="transform" type="translate""#, place),
        fill(0),
        timeline.animate(r#"animate attributeName="fill""#, fill),
    )
}

struct Timeline {
    steps: usize,
    beats: usize,
}

impl Timeline {
    fn new(steps: usize) -> Timeline {
        Timeline { steps, beats: 2 * (steps - 1 + PAUSE_BEATS) }
    }

    /// The element that takes an attribute through its value at each step, if that ever changes.
    fn animate(&self, element: &str, value: impl Fn(usize) -> String) -> String {
        let mut keys = vec![(0, value(0))];
        for step in (1..self.steps).filter(|&step| value(step) != value(step - 1)) {
            let start = PAUSE_BEATS + 2 * (step - 1);
            keys.extend([(start, value(step - 1)), (start + 1, value(step))]);
        }
        if keys.len() == 1 {
            return String::new();
        }
        keys.push((self.beats, value(self.steps - 1)));
        let (times, values): (Vec<String>, Vec<String>) = keys
            .into_iter()
            .map(|(beat, value)| (format!("{:.4}", beat as f64 / self.beats as f64), value))
            .unzip();
        let (times, values, duration) = (times.join(";"), values.join(";"), self.beats * BEAT_MS);
        format!(
            r#"<{element} dur="{duration}ms" repeatCount="indefinite" keyTimes="{times}" values="{values}"/>"#
        )
    }
}
