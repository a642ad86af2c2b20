//! Moves as one animated picture. It needs the `alloc` feature.
//!
//! It paints its own background, so it reads on any page, and it animates with SMIL, which needs no
//! script and so plays inside an `<img>`. A reader who prefers reduced motion sees the first frame.
//! Tiles' names are a user's text, and are escaped.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use crate::rules::pad::pad;
use crate::text::notation::Notation;
use crate::value::{Metric, Push, Puzzle, PuzzleSolution, Sliding, TileName};

/// Half an hour of animation.
const MOST_MOVES: usize = 4000;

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

/// No style can pause SMIL, so this swaps the moving picture for a still one.
const STYLE: &str = "<style>@media (prefers-reduced-motion: reduce) { .tilebase-moving { display: none } .tilebase-still { display: inline } }</style>";

/// An SVG of `board` making `moves`, up to the first illegal one. A tile is green while it stands
/// where `goal` has it. With no moves given, the board is captioned as unsolvable.
///
/// # Errors
///
/// If there are more than 4,000 moves.
///
/// ```
/// use tilebase::{Notation, Puzzle, picture};
///
/// let board: Puzzle = "1234567x8".parse()?;
/// let svg = picture::svg(&board, &Puzzle::standard(board.size()), Some(&"r".parse()?), Notation::Words)?;
/// assert!(svg.contains("<title>1234567x8 to 12345678x: 1 move</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(
    board: &Puzzle,
    goal: &Puzzle,
    moves: Option<&PuzzleSolution>,
    notation: Notation,
) -> Result<String, TooLargeToDraw> {
    svg_by(Metric::Single, board, goal, moves, notation)
}

/// [`svg`], with a step for each move of `metric`.
///
/// # Errors
///
/// If more than 4,000 tiles slide.
///
/// ```
/// use tilebase::{Metric, Notation, Puzzle, picture};
///
/// let board: Puzzle = "123456x78".parse()?;
/// let moves = "rr".parse()?;
/// let svg = picture::svg_by(Metric::Multi, &board, &Puzzle::standard(board.size()), Some(&moves), Notation::Speed)?;
/// assert!(svg.contains("1 of 1: L2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg_by(
    metric: Metric,
    board: &Puzzle,
    goal: &Puzzle,
    moves: Option<&PuzzleSolution>,
    notation: Notation,
) -> Result<String, TooLargeToDraw> {
    if let Some(moves) = moves.map(PuzzleSolution::len).filter(|&moves| moves > MOST_MOVES) {
        return Err(TooLargeToDraw { moves });
    }
    let scene = Scene::new(metric, board, goal, moves, notation);
    let size = board.size();
    let [width, height] =
        [size.columns(), size.rows()].map(|cells| cells * PITCH - (PITCH - TILE) + 2 * MARGIN);
    let caption_at = (width / 2, height + CAPTION_HEIGHT / 2 - 2);
    let height = height + CAPTION_HEIGHT;
    let beats = 2 * (scene.captions.len() - 1 + PAUSE_BEATS);
    let [moving, still] =
        [Some(beats), None].map(|beats| scene.draw(Timeline { beats }, caption_at));
    let title = escaped(format_args!("{board} to {}: {}", scene.end, scene.captions[0]));
    let [inner_width, inner_height] = [width - 2, height - 2];
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">
<title>{title}</title>
{STYLE}
<rect x="1" y="1" width="{inner_width}" height="{inner_height}" rx="14" fill="{PANEL_COLOUR}" stroke="#7c8aa5" stroke-width="2"/>
<g class="tilebase-moving">
{moving}</g>
<g class="tilebase-still" display="none">
{still}</g>
</svg>"##
    ))
}

/// A push that is made from `board`, as a picture captions it. Beside a sliding tile, a bare word
/// would seem to be the tile's direction, so words say what moves.
///
/// ```
/// use tilebase::{Move, Notation, Puzzle, picture};
///
/// let board: Puzzle = "1234567x8".parse()?;
/// assert_eq!(picture::caption(Notation::Words, &board, Move::Right.into()), "blank right");
/// assert_eq!(picture::caption(Notation::TileWords, &board, Move::Right.into()), "tile left");
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[must_use]
pub fn caption(notation: Notation, board: &Puzzle, push: Push) -> String {
    let mover = match notation {
        Notation::Words => "blank ",
        Notation::TileWords => "tile ",
        _ => "",
    };
    format!("{mover}{}", notation.display_on(board, push))
}

fn escaped(text: impl fmt::Display) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// What happens at each step, where step 0 is the start.
struct Scene<'a> {
    board: &'a Puzzle,
    end: Puzzle,
    goal: Vec<TileName<'a>>,
    font_size: usize,
    /// For each tile, the steps at which it comes to a cell, and the cells.
    visits: Vec<Vec<(usize, usize)>>,
    captions: Vec<String>,
}

impl<'a> Scene<'a> {
    fn new(
        metric: Metric,
        board: &'a Puzzle,
        goal: &'a Puzzle,
        moves: Option<&PuzzleSolution>,
        notation: Notation,
    ) -> Scene<'a> {
        let mut visits = vec![Vec::new(); board.size().cell_count()];
        for (cell, tile) in board.cells().enumerate() {
            visits[usize::from(tile)].push((0, cell));
        }
        let mut end = board.clone();
        let mut written = Vec::new();
        let legal = moves
            .into_iter()
            .flat_map(PuzzleSolution::iter)
            .scan(board.clone(), |at, direction| at.make(direction).then_some(direction));
        for push in metric.pushes(legal) {
            written.push(escaped(caption(notation, &end, push)));
            for direction in push {
                let filled = end.blank();
                end.make(direction);
                visits[usize::from(end.tile(filled))].push((written.len(), filled));
            }
        }
        let (end, opening) = match (moves, written.len()) {
            (None, _) => (goal.clone(), "unsolvable".into()),
            (_, 1) => (end, "1 move".into()),
            (_, len) => (end, format!("{len} moves")),
        };
        let later = (1..)
            .zip(&written)
            .map(|(at, caption)| format!("{at} of {}: {caption}", written.len()));
        let captions = [opening].into_iter().chain(later).collect();
        // A bold digit is about two thirds as wide as the font is high.
        let font_size = (80 / board.longest_name()).min(32);
        Scene { board, end, goal: goal.names().collect(), font_size, visits, captions }
    }

    fn draw(&self, timeline: Timeline, (x, y): (usize, usize)) -> String {
        let tiles = (1..self.visits.len()).map(|tile| self.draw_tile(tile, timeline));
        let shown = if timeline.beats.is_some() { self.captions.len() } else { 1 };
        let captions = self.captions[..shown].iter().enumerate().map(|(step, caption)| {
            let changes = [(0, "hidden"), (step, "visible"), (step + 1, "hidden")];
            let changes = &changes[usize::from(step == 0)..changes.len() - usize::from(step + 1 == shown)];
            let changing = timeline.animate(r#"animate attributeName="visibility" calcMode="discrete""#, changes);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"16\" fill=\"{TILE_COLOUR}\" visibility=\"{}\">{caption}{changing}</text>\n",
                changes[0].1
            )
        });
        tiles.chain(captions).collect()
    }

    fn draw_tile(&self, tile: usize, timeline: Timeline) -> String {
        let columns = self.board.size().columns();
        let visits = self.visits[tile].iter();
        let name = self.board.name_of(tile as u16);
        let place = |cell: usize| {
            format!("{} {}", MARGIN + cell % columns * PITCH, MARGIN + cell / columns * PITCH)
        };
        let fill = |cell: usize| {
            let is_home = name != TileName::Free && self.goal.get(cell) == Some(&name);
            if is_home { HOME_COLOUR } else { TILE_COLOUR }
        };
        let places: Vec<_> = visits.clone().map(|&(step, cell)| (step, place(cell))).collect();
        let mut fills: Vec<_> = visits.map(|&(step, cell)| (step, fill(cell))).collect();
        fills.dedup_by_key(|&mut (_, fill)| fill);
        let font = self.font_size;
        format!(
            "<g transform=\"translate({})\">{}<rect width=\"{TILE}\" height=\"{TILE}\" rx=\"9\" fill=\"{}\">{}</rect>\
             <text x=\"32\" y=\"{}\" font-size=\"{font}\" font-weight=\"600\" fill=\"{PANEL_COLOUR}\">{}</text></g>\n",
            places[0].1,
            timeline
                .animate(r#"animateTransform attributeName="transform" type="translate""#, &places),
            fills[0].1,
            timeline.animate(r#"animate attributeName="fill""#, &fills),
            33 + font / 3,
            escaped(name),
        )
    }
}

#[derive(Clone, Copy)]
struct Timeline {
    /// `None` for a still picture.
    beats: Option<usize>,
}

impl Timeline {
    /// The element that gives an attribute each of these values at its step, if there are several.
    fn animate(self, element: &str, changes: &[(usize, impl AsRef<str>)]) -> String {
        let (Some(beats), [first, .., last]) = (self.beats, changes) else { return String::new() };
        let slides = changes.windows(2).flat_map(|pair| {
            let start = PAUSE_BEATS + 2 * (pair[1].0 - 1);
            [(start, &pair[0].1), (start + 1, &pair[1].1)]
        });
        let keys = [(0, &first.1)].into_iter().chain(slides).chain([(beats, &last.1)]);
        // In ten-thousandths, since formatting a float links a great deal of code.
        let time = |beat: usize| (10_000 * beat + beats / 2) / beats;
        let (times, values): (Vec<String>, Vec<&str>) = keys
            .map(|(beat, value)| {
                (format!("{}.{:04}", time(beat) / 10_000, time(beat) % 10_000), value.as_ref())
            })
            .unzip();
        let (times, values, duration) = (times.join(";"), values.join(";"), beats * BEAT_MS);
        format!(
            r#"<{element} dur="{duration}ms" repeatCount="indefinite" keyTimes="{times}" values="{values}"/>"#
        )
    }
}

/// More moves than a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLargeToDraw {
    moves: usize,
}

impl fmt::Display for TooLargeToDraw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            write!(f, "a picture shows at most {MOST_MOVES} moves, but there are {}", self.moves)
        })
    }
}

impl core::error::Error for TooLargeToDraw {}
