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
use core::mem;
use core::ops::Range;

pub use self::guide::Guide;
use self::labels::{Label, Labels};
use self::score::{End, Score};
use self::seen::{Seen, key};
use self::select::Candidate;
use self::trail::{Trail, Trails};
pub use self::width::width;
use super::game::Game;
use super::window::Window;
use crate::backend::search::{Halt, Meter};
use crate::rules::Move;

/// The beam has stalled after this many depths with no better score. Scores are whole numbers and
/// none is lower than the goal's, so every search ends.
const PATIENCE: usize = 100;

/// A board of the beam costs as much as so many of an exact search.
const NODE_WORK: u64 = 4;

/// The moves to the best board that a beam finds in the game's window: the goal, unless it stalls.
pub fn search(
    game: &Game,
    width: usize,
    mut guide: Option<&mut Guide<'_>>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Halt> {
    let (window, labels) = (game.window(), Labels::new(game.window()));
    let goal: Vec<Label> = window.cells().map(|cell| labels.of(cell)).collect();
    let mut beam = Beam::new(game, labels, width);
    let (mut best_score, mut best_route) = (0, beam.trails.route(Trail::default()));
    let mut stalled = 0;
    while stalled < PATIENCE {
        beam.deepen(meter)?;
        if let Some(guide) = &mut guide {
            beam.consult(guide)?;
        }
        stalled += 1;
        let leader = beam.layer.iter().min_by_key(|(node, _)| node.score);
        if let Some((node, board)) = leader.filter(|(node, _)| node.score < best_score) {
            (best_score, best_route, stalled) = (node.score, beam.trails.route(node.trail), 0);
            if board == goal {
                break;
            }
        }
    }
    Ok(best_route.moves())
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

/// A move of the blank from one cell.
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
}

struct Beam {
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
        let (window, score) = (game.window(), Score::new(labels, game.blank_home()));
        let (mut slides, mut exits) = (Vec::new(), Vec::new());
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
            }));
            exits.push(first..slides.len() as u16);
        }
        let cell_count = window.cell_count();
        let layer = Layer {
            cell_count,
            nodes: vec![Node { blank: window.index(game.blank()) as u16, ..Node::default() }],
            boards: window.cells().map(|cell| labels.of(game.home_at(cell))).collect(),
        };
        Beam {
            window,
            width,
            score,
            slides,
            exits,
            seen: Seen::new(width),
            trails: Trails::new(),
            layer,
            next: Layer { cell_count, nodes: Vec::new(), boards: Vec::new() },
            candidates: Vec::new(),
        }
    }

    fn deepen(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        self.score_candidates(meter)?;
        select::keep_best(&mut self.candidates, self.width, self.window);
        self.build_candidates();
        mem::swap(&mut self.layer, &mut self.next);
        self.trails.advance(self.layer.nodes.iter_mut().map(|node| &mut node.trail));
        Ok(())
    }

    /// Scores every move from the layer's boards, except those that go straight back.
    fn score_candidates(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        self.candidates.clear();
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
        let (Layer { cell_count, nodes, boards }, next) = (&self.layer, &mut self.next);
        next.nodes.clear();
        next.boards.clear();
        for at in 0..self.candidates.len() {
            let candidate @ Candidate { score, parent, slide, blank } = self.candidates[at];
            let (node, slide) = (&nodes[parent as usize], &self.slides[usize::from(slide)]);
            let board = &boards[parent as usize * cell_count..][..*cell_count];
            let tile = board[usize::from(blank)];
            let hash = node.hash.wrapping_add(key(tile).wrapping_mul(slide.key));
            if self.seen.insert(hash) {
                self.candidates[next.nodes.len()] = candidate;
                let start = next.boards.len();
                next.boards.extend_from_slice(board);
                next.boards[start..].swap(usize::from(node.blank), usize::from(blank));
                let trail = node.trail.then(slide.direction);
                next.nodes.push(Node { score, hash, trail, blank, last: Some(slide.direction) });
            }
        }
        self.candidates.truncate(next.nodes.len());
    }
}
