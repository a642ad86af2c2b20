//! The depth-first search over [classes](super::classes), within a bound.
//!
//! A solution of n pushes crosses between classes n - 1 times, and its last push only takes the blank
//! along the goal's line. The first push's axis and the bound fix the last one's, so each tree has a
//! single target class.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::classes::{Crossing, Ranks};
use super::view::{self, Axis, PUSH_COUNT, Tables, View};
use crate::backend::search::patterns::Store;
use crate::backend::search::prefetch::prefetch;
use crate::backend::search::{Bounded, Found, Halt, Meter};
use crate::rules::Move;
use crate::value::{Puzzle, PuzzleSolution, TieOrder};

/// So many nodes are expanded together, so that their lookups wait for memory at the same time.
const CHUNK: usize = 64;

/// Room for a chunk's children. A byte can index it with no check.
const ROOM: usize = 4 * CHUNK;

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

impl Node {
    /// The axis of its line, along which the next push goes.
    #[inline(always)]
    fn axis(&self) -> Axis {
        self.first_axis.after(self.depth.into())
    }
}

pub struct Search<'a> {
    board: Puzzle,
    goal: Puzzle,
    tables: Tables<'a>,
    /// By the axis of the last push and by view, as [`View::crossings`] gives them.
    crossings: [[[(Crossing, u32); PUSH_COUNT]; 4]; 2],
    /// By the axis of the first push, and then of the last.
    roots: [[Node; 2]; 2],
    order: TieOrder,
    /// By axis and by the blank's place, the places that it can be pushed to, last in tie order first.
    /// A board of side 3 has only two.
    exits: [[[u8; 3]; 4]; 2],
}

impl<'a> Search<'a> {
    /// The board is square, of side 3 or 4, and can reach the goal.
    pub fn new(
        board: &Puzzle,
        goal: &Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
    ) -> Result<Self, Halt> {
        let side = board.size().rows() as u8;
        let tables = Tables { store, ranks: Ranks::shared() };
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
                let mut exits = [0; 3];
                for (exit, to) in exits.iter_mut().zip(order.into_iter().flat_map(places).rev()) {
                    *exit = to;
                }
                exits
            })
        });
        let crossings = views.map(|views| views.map(|view| view.crossings()));
        Ok(Search {
            board: board.clone(),
            goal: goal.clone(),
            tables,
            crossings,
            roots,
            order,
            exits,
        })
    }

    /// The nodes after the first push, in tie order.
    fn first_pushes(&self, bound: u32) -> Result<Vec<Node>, Halt> {
        let mut nodes = Vec::new();
        for way in self.order {
            let axis = if way.is_vertical() { Axis::Vertical } else { Axis::Horizontal };
            let root = self.root_of(axis, bound);
            let children = self.children(root, bound)?;
            nodes.extend(
                children.iter().filter(|node| direction(axis, root.place, node.line) == way),
            );
        }
        Ok(nodes)
    }

    fn root_of(&self, first_axis: Axis, bound: u32) -> Node {
        self.roots[first_axis as usize][first_axis.after(bound - 1) as usize]
    }

    /// Those that are within the bound, in tie order.
    fn children(&self, node: Node, bound: u32) -> Result<Vec<Node>, Halt> {
        let mut children = Vec::new();
        self.expand(&[node], bound, &mut children)?;
        children.reverse();
        Ok(children)
    }

    /// Goes depth first, a chunk at a time. The stack has the first node in tie order on top, and no
    /// node is deeper than one above it.
    fn descend(&self, root: Node, bound: u32, meter: &mut Meter<'_>) -> Found {
        let mut stack = vec![root];
        let mut parents = Vec::new();
        while let Some(first) = stack.last() {
            if u32::from(first.depth) + 1 < bound {
                parents.clear();
                parents.extend(stack.drain(stack.len().saturating_sub(CHUNK)..));
                meter.count(parents.len() as u64, parents.len() as u64)?;
                self.expand(&parents, bound, &mut stack)?;
            } else if let Some(solution) = self.solution(first) {
                return Ok(Some(solution));
            } else {
                stack.pop();
            }
        }
        Ok(None)
    }

    /// Adds to the stack those children of a chunk of one tree that are within the bound.
    fn expand(&self, parents: &[Node], bound: u32, stack: &mut Vec<Node>) -> Result<(), Halt> {
        // A child's name is four times its parent's index, plus the place that it is pushed to.
        let (mut names, mut count) = ([0_u8; ROOM], 0);
        // By parent, the number of its push to place 0.
        let mut line_starts = [0; CHUNK];
        for (index, parent) in (0..).zip(parents) {
            let exits = self.exits[parent.axis() as usize][usize::from(parent.place)];
            names[count..][..3].copy_from_slice(&exits.map(|to| 4 * index + to));
            count += self.board.size().rows() - 1;
            line_starts[usize::from(index)] = view::push_number(parent.axis(), parent.line, 0);
        }
        // These two are by name.
        let (mut words, mut distances) = ([[0; 4]; ROOM], [[0; 4]; ROOM]);
        let (mut entries, bytes) = ([0; ROOM], self.tables.store.bytes());
        let views = &self.crossings[parents[0].first_axis.after(bound - 1) as usize];
        // One view at a time, since many children need no second.
        for (at, crossings) in views.iter().enumerate() {
            let entries = &mut entries[..count];
            for (&name, entry) in names.iter().zip(&mut *entries) {
                let parent = usize::from(name / 4);
                let push = usize::from(line_starts[parent] + name % 4);
                let (crossing, plane) = crossings[push % PUSH_COUNT];
                let word = crossing.of(parents[parent].words[at]);
                words[usize::from(name)][at] = word;
                *entry = plane + self.tables.ranks.of(word);
                prefetch(bytes, *entry as usize / 8);
            }
            self.tables.store.check(entries)?;
            count = 0;
            for (from, &entry) in entries.iter().enumerate() {
                let name = names[from];
                let parent = &parents[usize::from(name / 4)];
                let farther = parent.distances[at] + 1;
                let distance =
                    farther.wrapping_sub(2 * (farther >> 1 & 1 ^ view::bit(bytes, entry)));
                distances[usize::from(name)][at] = distance;
                names[count] = name;
                count += usize::from(u32::from(distance) + u32::from(parent.depth) + 2 <= bound);
            }
        }
        stack.extend(names[..count].iter().map(|&name| {
            let parent = &parents[usize::from(name / 4)];
            let to = name % 4;
            Node {
                words: words[usize::from(name)],
                distances: distances[usize::from(name)],
                line: to,
                place: parent.line,
                first_axis: parent.first_axis,
                depth: parent.depth + 1,
                path: parent.path << 2 | u128::from(to),
            }
        }));
        Ok(())
    }

    /// The node's moves and the last push, if they solve the board. Colours cannot show that.
    fn solution(&self, node: &Node) -> Option<PuzzleSolution> {
        let side = self.board.size().rows() as u8;
        let path = (0..node.depth).rev().map(|age| (node.path >> (2 * age)) as u8 & 3);
        let [_, last] = node.axis().locate(self.goal.blank(), side);
        let [mut line, mut place] = node.first_axis.locate(self.board.blank(), side);
        let mut moves = Vec::new();
        for (crossings, to) in (0..).zip(path.chain([last])) {
            let direction = direction(node.first_axis.after(crossings), place, to);
            moves.extend(iter::repeat_n(direction, place.abs_diff(to).into()));
            place = line;
            line = to;
        }
        let end = self.board.apply(moves.iter().copied()).ok()?;
        (end == self.goal).then(|| moves.into_iter().collect())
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
        let mut forks = Vec::new();
        for &branch in branches {
            if branch.map_or(1, |node| u32::from(node.depth) + 1) >= bound {
                forks.push(branch);
                continue;
            }
            let children = match branch {
                Some(node) => self.children(node, bound)?,
                None => self.first_pushes(bound)?,
            };
            forks.extend(children.into_iter().map(Some));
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
        let found = nodes.into_iter().map(|node| self.descend(node, bound, meter));
        found.filter_map(Result::transpose).next().transpose()
    }
}

fn direction(axis: Axis, from: u8, to: u8) -> Move {
    let forward = if axis == Axis::Horizontal { Move::Right } else { Move::Down };
    if to > from { forward } else { forward.opposite() }
}
