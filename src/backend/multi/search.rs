//! The depth-first search over [classes], within a bound.
//!
//! A solution of n pushes crosses between classes n - 1 times, and its last push only takes the blank
//! along the goal's line. The first push's axis and the bound fix the last one's, so each tree has a
//! single target class.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use super::classes::{self, Ranks};
use super::view::{self, Axis, Tables, View};
use crate::backend::search::patterns::Store;
use crate::backend::search::{Bounded, Found, Halt, Meter};
use crate::rules::Move;
use crate::value::{Puzzle, PuzzleSolution, TieOrder};

/// So many nodes are expanded together, so that their lookups wait for memory at the same time.
const BLOCK: usize = 64;

/// The most pushes that a path holds. No board is [so far](crate::backend::search::farthest).
const MOST_PUSHES: u32 = 64;

/// A class that the search has reached.
#[derive(Clone, Copy)]
pub struct Node {
    /// By view.
    words: [u32; 4],
    distances: [u8; 4],
    line: u8,
    /// Where the blank entered the line.
    place: u8,
    /// The axis of the first push, and how many have been made.
    first_axis: Axis,
    depth: u8,
    /// The place to which each push went, two bits each, with the latest lowest.
    path: u128,
}

pub struct Search<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    tables: Tables<'a>,
    /// By the axis of the last push.
    views: [[View; 4]; 2],
    /// By the axis of the first push, and then of the last.
    roots: [[Node; 2]; 2],
    order: TieOrder,
    /// By axis and by the blank's place, the places that it can be pushed to, in tie order.
    exits: [[Vec<u8>; 4]; 2],
}

impl<'a> Search<'a> {
    /// The board is square, of side 3 or 4, and can reach the goal.
    pub fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
    ) -> Result<Self, Halt> {
        let (side, tables) = (board.size().rows() as u8, Tables { store, ranks: Ranks::new() });
        let views = Axis::BOTH.map(|axis| View::all(goal, axis));
        let mut roots = Axis::BOTH.map(|first_axis| {
            let [line, place] = first_axis.locate(board.blank(), side);
            [Node { words: [0; 4], distances: [0; 4], line, place, first_axis, depth: 0, path: 0 };
                2]
        });
        for (root, views) in roots.iter_mut().flatten().zip(views.iter().cycle()) {
            for (at, view) in views.iter().enumerate() {
                (root.words[at], root.distances[at]) =
                    view.see(board, goal, root.first_axis, &tables)?;
            }
        }
        let exits = Axis::BOTH.map(|axis| {
            [0, 1, 2, 3].map(|from| {
                let places = |way| {
                    let nearest_first =
                        (1..side).flat_map(|tiles| [from + tiles, u8::wrapping_sub(from, tiles)]);
                    nearest_first.filter(move |&to| to < side && direction(axis, from, to) == way)
                };
                order.into_iter().flat_map(places).collect()
            })
        });
        Ok(Search { board, goal, tables, views, roots, order, exits })
    }

    /// The nodes after the first push, in tie order.
    fn first_pushes(&self, bound: u32) -> Result<Vec<Node>, Halt> {
        let (mut nodes, mut children) = (Vec::new(), Vec::new());
        for way in self.order {
            let axis = if way.is_vertical() { Axis::Vertical } else { Axis::Horizontal };
            let root = self.root_of(axis, bound);
            self.expand(&[root], bound, &mut children)?;
            nodes.extend(
                children.iter().filter(|node| direction(axis, root.place, node.line) == way),
            );
        }
        Ok(nodes)
    }

    fn root_of(&self, first_axis: Axis, bound: u32) -> Node {
        self.roots[first_axis as usize][first_axis.after(bound - 1) as usize]
    }

    /// The children that are within the bound, of up to [`BLOCK`] nodes of one tree and depth.
    fn expand(&self, nodes: &[Node], bound: u32, children: &mut Vec<Node>) -> Result<(), Halt> {
        let Node { first_axis, depth, .. } = nodes[0];
        let (axis, crossings_left) = (first_axis.after(depth.into()), bound - 2 - u32::from(depth));
        let (next_axis, bytes) = (axis.after(1), self.tables.store.bytes());
        children.clear();
        for node in nodes {
            children.extend(self.exits[axis as usize][usize::from(node.place)].iter().map(|&to| {
                let path = node.path << 2 | u128::from(to);
                Node { line: to, place: node.line, depth: depth + 1, path, ..*node }
            }));
        }
        let (mut places, mut bits) = ([0; 3 * BLOCK], [0; 3 * BLOCK]);
        // The children that are still within the bound, by index, since a node is slow to move.
        let (mut kept, mut count): ([u8; 3 * BLOCK], _) =
            (array::from_fn(|index| index as u8), children.len());
        // One view at a time, since most children need no second.
        for (at, view) in self.views[first_axis.after(bound - 1) as usize].iter().enumerate() {
            let places = &mut places[..count];
            for (&index, place) in kept.iter().zip(&mut *places) {
                let child = &mut children[usize::from(index)];
                let line = view.line(next_axis, child.line);
                child.words[at] =
                    classes::cross(child.words[at], view.line(axis, child.place), line);
                *place = view.plane(next_axis, line) + self.tables.ranks.of(child.words[at]);
            }
            self.tables.store.check(places)?;
            for (bit, &place) in bits.iter_mut().zip(&*places) {
                *bit = view::bit(bytes, place);
            }
            count = 0;
            for (from, &bit) in bits[..places.len()].iter().enumerate() {
                let distance = &mut children[usize::from(kept[from])].distances[at];
                let farther = *distance + 1;
                *distance = farther.wrapping_sub(2 * (farther >> 1 & 1 ^ bit));
                kept[count] = kept[from];
                count += usize::from(u32::from(*distance) <= crossings_left);
            }
        }
        for (to, &from) in kept[..count].iter().enumerate() {
            children[to] = children[usize::from(from)];
        }
        children.truncate(count);
        Ok(())
    }

    fn descend(
        &self,
        nodes: &[Node],
        bound: u32,
        levels: &mut [Vec<Node>],
        meter: &mut Meter<'_>,
    ) -> Found {
        let Some((children, deeper)) = levels.split_first_mut() else {
            return Ok(nodes.iter().find_map(|node| self.solution(node)));
        };
        for block in nodes.chunks(BLOCK) {
            meter.count(block.len() as u64, block.len() as u64)?;
            self.expand(block, bound, children)?;
            if let Some(solution) = self.descend(children, bound, deeper, meter)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// The node's moves and the last push, if they solve the board. Colours cannot show that.
    fn solution(&self, node: &Node) -> Option<PuzzleSolution> {
        let side = self.board.size().rows() as u8;
        let path = (0..node.depth).rev().map(|age| (node.path >> (2 * age)) as u8 & 3);
        let [_, last] = node.first_axis.after(node.depth.into()).locate(self.goal.blank(), side);
        let ([mut line, mut place], mut moves) =
            (node.first_axis.locate(self.board.blank(), side), Vec::new());
        for (crossings, to) in (0..).zip(path.chain([last])) {
            let direction = direction(node.first_axis.after(crossings), place, to);
            moves.extend(iter::repeat_n(direction, place.abs_diff(to).into()));
            (line, place) = (to, line);
        }
        let end = self.board.apply(moves.iter().copied()).ok()?;
        (end == *self.goal).then(|| moves.into_iter().collect())
    }
}

impl Bounded for Search<'_> {
    /// `None` before the first push, which may be on either axis.
    type Branch = Option<Node>;

    const STRIDE: u32 = 1;
    const GROWTH: u64 = 3;

    fn estimate(&self) -> u32 {
        let crossings =
            self.roots.iter().flatten().filter_map(|root| root.distances.into_iter().max());
        if self.board == self.goal { 0 } else { 1 + u32::from(crossings.min().unwrap_or(0)) }
    }

    fn root(&self, bound: u32) -> Result<Option<Node>, Halt> {
        if bound > MOST_PUSHES { Err(self.tables.store.contradiction()) } else { Ok(None) }
    }

    fn fork(&self, branches: &[Option<Node>], bound: u32) -> Result<Vec<Option<Node>>, Halt> {
        let (mut forks, mut children) = (Vec::new(), Vec::new());
        for &branch in branches {
            if branch.map_or(1, |node| u32::from(node.depth) + 1) >= bound {
                forks.push(branch);
                continue;
            }
            match branch {
                Some(node) => self.expand(&[node], bound, &mut children)?,
                None => children = self.first_pushes(bound)?,
            }
            forks.extend(children.iter().copied().map(Some));
        }
        Ok(forks)
    }

    fn explore(&self, branch: &Option<Node>, bound: u32, meter: &mut Meter<'_>) -> Found {
        let nodes = match *branch {
            Some(node) => vec![node],
            None if bound == 0 => return Ok(Some(PuzzleSolution::default())),
            None if bound == 1 => Axis::BOTH.map(|axis| self.root_of(axis, bound)).into(),
            None => self.first_pushes(bound)?,
        };
        let levels = |node: &Node| (bound - 1) as usize - usize::from(node.depth);
        let mut levels = vec![Vec::new(); nodes.first().map_or(0, levels)];
        let found = nodes.chunks(1).map(|node| self.descend(node, bound, &mut levels, meter));
        found.filter_map(Result::transpose).next().transpose()
    }
}

fn direction(axis: Axis, from: u8, to: u8) -> Move {
    let forward = if axis == Axis::Horizontal { Move::Right } else { Move::Down };
    if to > from { forward } else { forward.opposite() }
}
