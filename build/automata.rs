//! The [automata](crate::layout::automaton) that refuse duplicate strings of moves, after Taylor and
//! Korf.
//!
//! A string is a duplicate if a twin has the same effect, is shorter or comes first in tie order,
//! and keeps the blank within the same rectangle, so that it is legal wherever the string is. The
//! first shortest solution holds no duplicate, since the twin would give an earlier one.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::path::Path;
use std::{fs, io};

use crate::layout::automaton::{ORDERS, ROW_START};
use crate::rules::Move;

/// The longest duplicates that are looked for. One more move would save under 1% of the nodes.
const MAX_LEN: u32 = 10;

pub fn write(out: &Path) -> io::Result<()> {
    for (kind, order) in ORDERS.into_iter().enumerate() {
        fs::write(out.join(format!("automaton_{kind}.bin")), rows(&duplicates(order)))?;
    }
    Ok(())
}

/// Places in the tie order, two bits each, after a leading 1. So strings sort by length first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Places(u32);

impl Places {
    const EMPTY: Places = Places(1);

    fn len(self) -> u32 {
        self.0.ilog2() / 2
    }

    fn then(self, place: u32) -> Places {
        Places(self.0 << 2 | place)
    }

    /// Longest first.
    fn suffixes(self) -> impl Iterator<Item = Places> {
        (1..=self.len())
            .rev()
            .map(move |len| Places((1 << (2 * len)) | (self.0 % (1 << (2 * len)))))
    }

    fn shorter_prefixes(self) -> impl Iterator<Item = Places> {
        (1..=self.len()).map(move |dropped| Places(self.0 >> (2 * dropped)))
    }
}

/// A row and a column of an endless board, on which the blank starts at the origin.
type Cell = [i8; 2];

/// What a string does.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Effect {
    blank: Cell,
    /// Each tile that has moved, as its cell now and its cell at the start, sorted.
    moved: Vec<[Cell; 2]>,
}

impl Effect {
    fn then(&self, direction: Move) -> Effect {
        let (mut blank, mut moved) = (self.blank, self.moved.clone());
        blank[direction as usize / 2] += 2 * (direction as i8 % 2) - 1;
        let start =
            moved.iter().position(|tile| tile[0] == blank).map_or(blank, |at| moved.remove(at)[1]);
        if start != self.blank {
            moved.insert(moved.partition_point(|tile| tile[0] < self.blank), [self.blank, start]);
        }
        Effect { blank, moved }
    }
}

/// How far up, down, left and right the blank has been.
type Reach = [i8; 4];

/// The duplicates that hold no shorter one.
fn duplicates(order: [Move; 4]) -> HashSet<Places> {
    let mut duplicates = HashSet::new();
    let mut kept = HashSet::from([Places::EMPTY]);
    let mut reaches = HashMap::from([(Effect::default(), vec![Reach::default()])]);
    let mut queue = VecDeque::from([(Places::EMPTY, Effect::default(), Reach::default())]);
    while let Some((before, effect, [up, down, left, right])) = queue.pop_front() {
        for (place, direction) in (0..).zip(order) {
            let string = before.then(place);
            if string.suffixes().nth(1).is_some_and(|tail| !kept.contains(&tail)) {
                continue;
            }
            let effect = effect.then(direction);
            let [row, column] = effect.blank;
            let reach = [up.max(-row), down.max(row), left.max(-column), right.max(column)];
            let twins = reaches.entry(effect.clone()).or_default();
            if twins.iter().any(|twin| twin.iter().zip(&reach).all(|(twin, own)| twin <= own)) {
                duplicates.insert(string);
                continue;
            }
            twins.push(reach);
            if string.len() < MAX_LEN {
                kept.insert(string);
                queue.push_back((string, effect, reach));
            }
        }
    }
    duplicates
}

/// A state is the longest ending of the moves so far that could still grow into a duplicate.
fn rows(duplicates: &HashSet<Places>) -> Vec<u8> {
    let states: BTreeSet<Places> =
        duplicates.iter().flat_map(|string| string.shorter_prefixes()).collect();
    let states = Vec::from_iter(states);
    let is_allowed = |string: Places| !string.suffixes().any(|suffix| duplicates.contains(&suffix));
    let state_after = |string: Places| -> u16 {
        let row = string.suffixes().find_map(|suffix| states.binary_search(&suffix).ok());
        let row = row.expect("every move starts a duplicate");
        let allowed = (0..4).filter(|&place| is_allowed(states[row].then(place)));
        let state = allowed.fold(row << ROW_START, |state, place| state | 1 << place);
        state.try_into().expect("the rows are few enough")
    };
    let strings = states.iter().flat_map(|state| (0..4).map(|place| state.then(place)));
    strings.map(state_after).flat_map(u16::to_le_bytes).collect()
}
