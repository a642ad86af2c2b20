//! From names to the numbers that the back ends work with.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::classes::Classes;
use super::puzzle::Puzzle;
use super::tile_name::TileName;

/// A board and its goal, without their names.
///
/// Tiles are numbered by their classes, and classes by where the goal first wants them. So all the
/// boards that hold one set of tiles have equal `classes`, and can share tables.
pub struct Matching {
    pub board: Puzzle,
    pub classes: Classes,
}

impl Matching {
    /// `None` if the board differs in size, or lacks a tile that the goal needs.
    pub fn new(board: &Puzzle, goal: &Puzzle) -> Option<Matching> {
        if board.size() != goal.size() {
            return None;
        }
        let mut class_of_name = BTreeMap::new();
        class_of_name.insert(TileName::Blank, 0);
        let mut class_wanted = |name| {
            let next = class_of_name.len() as u16;
            (name != TileName::Free).then(|| *class_of_name.entry(name).or_insert(next))
        };
        let wanted: Vec<Option<u16>> = goal.names().map(&mut class_wanted).collect();

        let unwanted = class_of_name.len() as u16;
        let class_shown = |name| class_of_name.get(&name).copied().unwrap_or(unwanted);
        let shown: Vec<u16> = board.names().map(class_shown).collect();
        let mut counts = vec![0_u16; usize::from(unwanted) + 1];
        shown.iter().for_each(|&class| counts[usize::from(class)] += 1);

        let mut spare = counts.clone();
        for &class in wanted.iter().flatten() {
            spare[usize::from(class)] = spare[usize::from(class)].checked_sub(1)?;
        }

        let mut of_tile = Vec::with_capacity(shown.len());
        let mut next_tile = Vec::with_capacity(counts.len());
        for (class, &count) in (0..).zip(&counts) {
            next_tile.push(of_tile.len() as u16);
            of_tile.resize(of_tile.len() + usize::from(count), class);
        }
        let number = |&class: &u16| {
            next_tile[usize::from(class)] += 1;
            next_tile[usize::from(class)] - 1
        };
        let tiles: Vec<u16> = shown.iter().map(number).collect();
        Some(Matching {
            board: Puzzle::new(board.size(), &tiles).ok()?,
            classes: Classes { size: board.size(), of_tile: of_tile.into(), wanted: wanted.into() },
        })
    }

    /// For a board that can reach the goal.
    pub fn of_fitting(board: &Puzzle, goal: &Puzzle) -> Matching {
        Matching::new(board, goal).expect("a board that can reach a goal has its tiles")
    }
}

impl Puzzle {
    /// [`Puzzle::can_reach`], where either has names.
    pub(super) fn can_meet(&self, goal: &Puzzle) -> bool {
        Matching::new(self, goal)
            .is_some_and(|matching| matching.classes.can_be_met_from(&matching.board))
    }
}
