//! A breadth-first search that keeps only the most promising boards at each depth.

mod guide;
mod labels;
mod score;
mod seen;
mod select;
#[cfg(test)]
mod tests;
mod trail;
mod weights;
mod width;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

pub use self::guide::Guide;
use self::labels::{Label, Labels};
use self::score::{End, Score};
use self::seen::{Seen, key};
use self::select::Candidate;
use self::trail::{Trail, Trails};
pub use self::width::reach;
use super::game::Game;
use super::window::Window;
use crate::backend::search::{Halt, Meter};
use crate::rules::Move;
use crate::value::{Metric, Push};

/// The beam has stalled after this many depths with no better score. Scores are whole numbers and
/// none is lower than the goal's, so every search ends.
const PATIENCE: usize = 100;

/// A board of the beam costs as much as so many of an exact search.
const NODE_WORK: u64 = 4;

/// And each slide of a push as much as so many.
const SLIDE_WORK: u64 = 2;

/// In a window of two lines that is longer than this, slides find fewer pushes than pushes do.
const LONGEST_PUSHED_PAIR: u8 = 10;

/// Progress is measured once in so many depths.
const PROGRESS_PERIOD: usize = 16;

/// Plays to the best board that a beam finds in the game's window: the goal, unless it stalls. It does
/// nothing if the window is too large for the effort.
pub fn improve(
    game: &mut Game,
    effort: u16,
    guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    if game.distance() > 0
        && let Some(width) = width::width(game, effort)
    {
        game.play(search(game, width, guide, meter)?);
    }
    Ok(())
}

fn search(
    game: &Game,
    width: usize,
    mut guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Halt> {
    let labels = Labels::new(game.window());
    let goal: Vec<Label> = game.window().cells().map(|cell| labels.of(cell)).collect();
    let mut beam = Beam::new(game, labels, width);
    let mut best_score = 0;
    let mut best_route = beam.trails.route(Trail::default());
    let mut best_depth = 0;
    let mut depth = 0;
    while depth < best_depth + PATIENCE {
        beam.deepen(meter)?;
        if let Some(guide) = &mut guide {
            beam.consult(guide)?;
        }
        depth += 1;
        let leader = beam.layer.iter().min_by_key(|(node, _)| node.score);
        let Some((node, board)) = leader else { break };
        if depth.is_multiple_of(PROGRESS_PERIOD) {
            let gaps = board.iter().zip(&goal).map(|(&home, &cell)| labels.distance(home, cell));
            game.note_progress(gaps.sum(), meter);
        }
        if node.score < best_score {
            best_score = node.score;
            best_route = beam.trails.route(node.trail);
            best_depth = depth;
            if board == goal {
                break;
            }
        }
    }
    Ok(best_route.moves())
}

/// What the beam takes as one move.
fn metric(game: &Game) -> Metric {
    let window = game.window();
    let is_long_pair = window.sides().contains(&2) && window.longest_side() > LONGEST_PUSHED_PAIR;
    if is_long_pair { Metric::Single } else { game.metric() }
}

/// What is known of a board besides its tiles. Its score and hash are relative to the start's.
#[derive(Clone, Copy, Default)]
struct Node {
    score: i64,
    hash: u64,
    trail: Trail,
    blank: u16,
    last: Option<Move>,
}

/// The boards of one depth.
struct Layer {
    cell_count: usize,
    nodes: Vec<Node>,
    /// Each node's tiles, end to end.
    boards: Vec<Label>,
}

impl Layer {
    fn iter(&self) -> impl Iterator<Item = (&Node, &[Label])> {
        self.nodes.iter().zip(self.boards.chunks_exact(self.cell_count))
    }
}

/// A move of one tile, into the blank on one cell.
struct Slide {
    direction: Move,
    /// The blank's cell afterwards.
    blank: u16,
    /// Where the tile goes from and to, on the whole board.
    cells: [u16; 2],
    /// The ends of the tile's move.
    from: End,
    to: End,
    /// Times the tile's key, this is the change in the hash.
    key: u64,
    /// The slide that would lengthen the push, unless the blank is at the window's edge.
    onward: Option<u16>,
}

struct Beam {
    metric: Metric,
    window: Window,
    width: usize,
    score: Score,
    slides: Vec<Slide>,
    /// For each cell of the blank, its slides.
    exits: Vec<Range<u16>>,
    seen: Seen,
    trails: Trails,
    layer: Layer,
    /// These two are kept between depths only to reuse their memory.
    next: Layer,
    candidates: Vec<Candidate>,
}

impl Beam {
    fn new(game: &Game, labels: Labels, width: usize) -> Beam {
        let window = game.window();
        let metric = metric(game);
        let score = Score::new(labels, game.blank_home(), metric);
        let mut slides = Vec::new();
        let mut exits = Vec::new();
        for to in window.cells() {
            let first = slides.len() as u16;
            slides.extend(window.neighbours(to).map(|(direction, from)| Slide {
                direction,
                blank: window.index(from) as u16,
                cells: [from, to].map(|cell| game.board().index(cell) as u16),
                from: score.end(from, direction.opposite()),
                to: score.end(to, direction),
                // Inverted, so that no cell has the key of a tile.
                key: key(!labels.of(to)).wrapping_sub(key(!labels.of(from))),
                onward: None,
            }));
            exits.push(first..slides.len() as u16);
        }
        for index in 0..slides.len() {
            let Slide { direction, blank, .. } = slides[index];
            let mut next = exits[usize::from(blank)].clone();
            slides[index].onward = next.find(|&at| slides[usize::from(at)].direction == direction);
        }
        let longest_push = match metric {
            Metric::Single => 1,
            Metric::Multi => window.longest_side() - 1,
        };
        let cell_count = window.cell_count();
        let layer = Layer {
            cell_count,
            nodes: vec![Node { blank: window.index(game.blank()) as u16, ..Node::default() }],
            boards: window.cells().map(|cell| labels.of(game.home_at(cell))).collect(),
        };
        Beam {
            metric,
            window,
            width,
            score,
            slides,
            exits,
            seen: Seen::new(width),
            trails: Trails::new(longest_push),
            layer,
            next: Layer { cell_count, nodes: Vec::new(), boards: Vec::new() },
            candidates: Vec::new(),
        }
    }

    fn deepen(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        self.candidates.clear();
        match self.metric {
            Metric::Single => self.score_slides(meter)?,
            Metric::Multi => self.score_pushes(meter)?,
        }
        select::keep_best(&mut self.candidates, self.width, self.window);
        self.build_candidates();
        mem::swap(&mut self.layer, &mut self.next);
        self.trails.advance(self.layer.nodes.iter_mut().map(|node| &mut node.trail));
        Ok(())
    }

    /// Scores every slide from the layer's boards, except those that go straight back.
    fn score_slides(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        for ((node, board), parent) in self.layer.iter().zip(0..) {
            meter.count(1, NODE_WORK)?;
            for index in self.exits[usize::from(node.blank)].clone() {
                let slide = &self.slides[usize::from(index)];
                if node.last != Some(slide.direction.opposite()) {
                    let score = node.score + self.score.change(board, &slide.from, &slide.to);
                    let blank = slide.blank;
                    self.candidates.push(Candidate { score, parent, slide: index, blank });
                }
            }
        }
        Ok(())
    }

    /// Scores every push from the layer's boards that is at right angles to the last.
    fn score_pushes(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let Layer { cell_count, nodes, boards } = &mut self.layer;
        for ((node, board), parent) in
            nodes.iter().zip(boards.chunks_exact_mut(*cell_count)).zip(0..)
        {
            let known = self.candidates.len();
            for first in self.exits[usize::from(node.blank)].clone() {
                let is_vertical = self.slides[usize::from(first)].direction.is_vertical();
                if node.last.map(Move::is_vertical) == Some(is_vertical) {
                    continue;
                }
                let mut score = node.score;
                let mut blank = node.blank;
                for slide in line_of_slides(&self.slides, first) {
                    score += self.score.change(board, &slide.from, &slide.to);
                    board.swap(blank.into(), slide.blank.into());
                    blank = slide.blank;
                    self.candidates.push(Candidate { score, parent, slide: first, blank });
                }
                // Each swap with the blank's old cell puts one tile back.
                for slide in line_of_slides(&self.slides, first) {
                    board.swap(node.blank.into(), slide.blank.into());
                }
            }
            meter.count(1, SLIDE_WORK * (self.candidates.len() - known) as u64)?;
        }
        Ok(())
    }

    /// Adds what the guide says to the scores of a new layer. It is asked only about boards that
    /// were kept, since each costs lookups.
    fn consult(&mut self, guide: &mut Guide<'_>) -> Result<(), Halt> {
        for (node, candidate) in self.layer.nodes.iter_mut().zip(&self.candidates) {
            let [from, to] = self.slides[usize::from(candidate.slide)].cells;
            node.score += weights::ESTIMATE
                * guide.follow(candidate.parent as usize, from as u8, to as u8)?;
        }
        guide.deepen();
        Ok(())
    }

    /// Makes the next layer of the candidates that have not been seen before, and drops the others.
    fn build_candidates(&mut self) {
        let Layer { cell_count, nodes, boards } = &self.layer;
        let next = &mut self.next;
        next.nodes.clear();
        next.boards.clear();
        for at in 0..self.candidates.len() {
            let candidate @ Candidate { score, parent, slide: first, blank } = self.candidates[at];
            let node = &nodes[parent as usize];
            let board = &boards[parent as usize * cell_count..][..*cell_count];
            let mut slide = &self.slides[usize::from(first)];
            let step = slide.blank.wrapping_sub(node.blank);
            let change =
                |slide: &Slide| key(board[usize::from(slide.blank)]).wrapping_mul(slide.key);
            let mut hash = node.hash.wrapping_add(change(slide));
            let mut push = Push::from(slide.direction);
            while slide.blank != blank
                && let Some(onward) = slide.onward
            {
                slide = &self.slides[usize::from(onward)];
                hash = hash.wrapping_add(change(slide));
                push.tiles += 1;
            }
            if self.seen.insert(hash) {
                self.candidates[next.nodes.len()] = candidate;
                let start = next.boards.len();
                next.boards.extend_from_slice(board);
                let board = &mut next.boards[start..];
                let mut cell = node.blank;
                while cell != blank {
                    board.swap(cell.into(), cell.wrapping_add(step).into());
                    cell = cell.wrapping_add(step);
                }
                let trail = self.trails.extended(node.trail, push);
                next.nodes.push(Node { score, hash, trail, blank, last: Some(push.direction) });
            }
        }
        self.candidates.truncate(next.nodes.len());
    }
}

/// The slides of the longest push that starts with `first`.
fn line_of_slides(slides: &[Slide], first: u16) -> impl Iterator<Item = &Slide> {
    let at = |index: u16| &slides[usize::from(index)];
    iter::successors(Some(at(first)), move |slide| slide.onward.map(at))
}
