//! Which databases to build for a goal, within a budget.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::placements::{self, Placements};
use crate::value::Classes;
use crate::value::sorting::sort_by_key;

/// The most views that a search looks up for a move.
pub const MAX_VIEWS: usize = 4;

/// What one plan may take. The rest of a goal's allowance is for the smaller plans before it.
const MAX_BYTES: u64 = 56_000_000;

/// Numbering the placements fills about this much in the time of one step.
const BYTES_PER_STEP: usize = 32;

/// Larger parts would leave no room for views.
const MAX_PART_ENTRIES: usize = 1 << 22;

/// Equal tiles that are followed as one set of cells: a whole class, or one tile of a class whose
/// placements are too many.
#[derive(Clone, PartialEq)]
pub struct Piece {
    pub class: u16,
    pub tiles: Vec<u16>,
    /// How many of its tiles must end on cells that want their class. The rest end on free cells,
    /// or on such cells too.
    pub wanted: usize,
    pub placements: usize,
}

/// Pieces, by their index.
pub type Group = Vec<usize>;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub cells: usize,
    pub pieces: Vec<Piece>,
    /// Each piece is in one part. A part's database counts only the moves of its own tiles, so the
    /// parts add up.
    pub parts: Vec<Group>,
    /// A view's database follows the blank too, and counts every move.
    pub views: Vec<Group>,
}

impl Plan {
    /// Databases that take about `budget` steps each to build.
    pub fn new(classes: &Classes, budget: usize) -> Plan {
        let cells = classes.size.cell_count();
        let pieces = pieces(classes, budget);
        let parts = (0..pieces.len()).map(|piece| vec![piece]).collect();
        let mut plan = Plan { cells, pieces, parts, views: Vec::new() };
        let exact = plan.exact_view(classes);
        if plan.can_afford(&exact, budget * MAX_VIEWS) {
            plan.views.push(exact);
        } else {
            plan.parts = plan.choose_parts(budget);
            plan.add_views(budget);
        }
        plan
    }

    /// About how many states the breadth-first searches visit.
    pub fn steps(&self) -> u64 {
        let parts = self.parts.iter().map(|part| self.part_steps(part));
        let views = self.views.iter().map(|view| self.view_steps(view));
        let moves = self
            .tile_counts()
            .into_iter()
            .map(|tiles| Placements::bytes(self.cells, tiles) / BYTES_PER_STEP);
        parts.chain(views).chain(moves).map(|steps| steps as u64).sum()
    }

    pub fn database_bytes(&self) -> u64 {
        let parts = self.parts.iter().map(|part| self.entries(part));
        let views = self.views.iter().map(|view| self.entries(view).saturating_mul(self.cells));
        parts.chain(views).map(|bytes| bytes as u64).sum()
    }

    pub fn bytes(&self) -> u64 {
        let moves = |tiles| Placements::bytes(self.cells, tiles) as u64;
        self.database_bytes() + self.tile_counts().into_iter().map(moves).sum::<u64>()
    }

    /// The sizes of the pieces, each once.
    pub fn tile_counts(&self) -> Vec<usize> {
        let mut counts: Vec<usize> = self.pieces.iter().map(|piece| piece.tiles.len()).collect();
        sort_by_key(&mut counts, |count| count);
        counts.dedup();
        counts
    }

    /// An index has room for pieces that overlap.
    fn entries(&self, group: &[usize]) -> usize {
        group
            .iter()
            .fold(1, |entries, &piece| entries.saturating_mul(self.pieces[piece].placements))
    }

    fn tiles(&self, group: &[usize]) -> usize {
        group.iter().map(|&piece| self.pieces[piece].tiles.len()).sum()
    }

    /// The placements in which no pieces overlap.
    fn states(&self, group: &[usize]) -> usize {
        let mut empty = self.cells;
        let mut states: usize = 1;
        for &piece in group {
            let tiles = self.pieces[piece].tiles.len();
            states = states.saturating_mul(placements::count(empty, tiles));
            empty -= tiles;
        }
        states
    }

    fn part_steps(&self, part: &[usize]) -> usize {
        self.states(part).saturating_mul(self.tiles(part))
    }

    fn view_steps(&self, view: &[usize]) -> usize {
        self.states(view).saturating_mul(self.cells - self.tiles(view))
    }

    fn can_afford(&self, view: &[usize], budget: usize) -> bool {
        let bytes = self.entries(view).saturating_mul(self.cells) as u64;
        self.view_steps(view) <= budget && self.bytes().saturating_add(bytes) <= MAX_BYTES
    }

    /// All but the largest class, whose tiles must then be on the cells that are left.
    fn exact_view(&self, classes: &Classes) -> Group {
        let tiles = |piece: &&Piece| classes.tiles_of(piece.class).count();
        let largest = self.pieces.iter().max_by_key(tiles).map(|piece| piece.class);
        (0..self.pieces.len()).filter(|&piece| Some(self.pieces[piece].class) != largest).collect()
    }

    /// Neighbours in the goal share a part, since those get in each other's way most.
    fn choose_parts(&self, budget: usize) -> Vec<Group> {
        let mut parts: Vec<Group> = Vec::new();
        for piece in 0..self.pieces.len() {
            let can_join = |part: &&mut Group| {
                let joined = [&part[..], &[piece]].concat();
                self.part_steps(&joined) <= budget && self.entries(&joined) <= MAX_PART_ENTRIES
            };
            match parts.last_mut().filter(can_join) {
                Some(part) if self.pieces[piece].wanted > 0 => part.push(piece),
                _ => parts.push(vec![piece]),
            }
        }
        parts
    }

    fn add_views(&mut self, budget: usize) {
        for _ in 0..MAX_VIEWS {
            let view = self.next_view(budget);
            if !view.is_empty() && !self.views.contains(&view) {
                self.views.push(view);
            }
        }
    }

    /// The view that differs most from those so far. It takes the pieces that are in the fewest,
    /// then those that have least often been together, and then those with the most to do.
    fn next_view(&self, budget: usize) -> Group {
        let mut view = Group::new();
        let mut candidates: Group =
            (0..self.pieces.len()).filter(|&piece| self.pieces[piece].wanted > 0).collect();
        loop {
            let familiarity = |piece: &usize| {
                let earlier = self.views.iter().filter(|earlier| earlier.contains(piece));
                let companions = earlier.clone().flatten().filter(|other| view.contains(other));
                (earlier.count(), companions.count(), Reverse(self.pieces[*piece].wanted))
            };
            let Some(piece) = candidates.iter().copied().min_by_key(familiarity) else { break };
            view.push(piece);
            if !self.can_afford(&view, budget) {
                view.pop();
                let tiles = self.pieces[piece].tiles.len();
                candidates.retain(|&other| self.pieces[other].tiles.len() != tiles);
            }
            candidates.retain(|&other| other != piece);
        }
        sort_by_key(&mut view, |piece| piece);
        view
    }
}

/// The pieces, in the order of the first cells that want them.
fn pieces(classes: &Classes, budget: usize) -> Vec<Piece> {
    let cells = classes.size.cell_count();
    let mut order: Vec<u16> = (1..classes.count() as u16).collect();
    sort_by_key(&mut order, |class| classes.cells_that_want(class).next().unwrap_or(cells));
    let mut pieces = Vec::new();
    for class in order {
        let tiles: Vec<u16> = classes.tiles_of(class).collect();
        let wanted = classes.cells_that_want(class).count();
        let placements = placements::count(cells, tiles.len());
        let is_whole = tiles.len() == 1 || placements <= Placements::MAX_COUNT.min(budget);
        if is_whole {
            pieces.push(Piece { class, tiles, wanted, placements });
        } else {
            let wanted = usize::from(wanted == tiles.len());
            let single = |tile| Piece { class, tiles: vec![tile], wanted, placements: cells };
            pieces.extend(tiles.into_iter().map(single));
        }
    }
    pieces
}
