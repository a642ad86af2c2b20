//! The [automata](crate::layout::automaton) that refuse duplicate strings of moves, after Taylor and
//! Korf.
//!
//! A string is a duplicate if a twin has the same effect, is shorter or comes first in tie order,
//! and keeps the blank within the same rectangle, so that it is legal wherever the string is. The
//! first shortest solution holds no duplicate, since the twin would give an earlier one.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::{fs, io};

use crate::layout::automaton::{ORDERS, ROW_START};
use crate::rules::Move;

/// The longest duplicates that are looked for. Two moves more would save 4 to 8% of the nodes on
/// 4×4, with five times the states.
const MAX_LEN: u32 = 10;

pub fn write(out: &Path) -> io::Result<()> {
    for (kind, order) in ORDERS.into_iter().enumerate() {
        let states = states(&duplicates(order));
        fs::write(out.join(format!("automaton_{kind}.bin")), rows(&states))?;
    }
    Ok(())
}

/// Places in the tie order, two bits each, after a leading 1. So strings sort by length first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Places(u32);

impl Places {
    const EMPTY: Places = Places(1);

    fn len(self) -> u32 {
        self.0.ilog2() / 2
    }

    fn then(self, place: u32) -> Places {
        Places(self.0 << 2 | place)
    }

    /// The last `len` moves.
    fn suffix(self, len: u32) -> Places {
        let leading_one = 1 << (2 * len);
        Places(leading_one | (self.0 % leading_one))
    }

    /// All but the first move.
    fn tail(self) -> Places {
        self.suffix(self.len() - 1)
    }

    /// Longest first.
    fn suffixes(self) -> impl Iterator<Item = Places> {
        (1..=self.len()).rev().map(move |len| self.suffix(len))
    }

    fn shorter_prefixes(self) -> impl Iterator<Item = Places> {
        (1..=self.len()).map(move |dropped| Places(self.0 >> (2 * dropped)))
    }
}

/// The side of the largest rectangle in which duplicates are looked for. Wider ones are few.
const SIDE: i8 = 4;

/// What a string does, on a board whose edges wrap round. While the blank stays within a rectangle
/// of [`SIDE`] cells each way, that board is as good as an endless one, and it fits in a word.
#[derive(Clone, Copy)]
struct Effect {
    /// Four bits for each cell: the cell on which its tile started.
    tiles: u64,
    /// The blank's row and column, counted from where it started.
    blank: [i8; 2],
    reach: Reach,
}

/// How far up, down, left and right the blank has been.
type Reach = [i8; 4];

impl Effect {
    const NONE: Effect = Effect { tiles: 0xfedc_ba98_7654_3210, blank: [0; 2], reach: [0; 4] };

    /// `None` if the rectangle grows too large.
    fn then(self, direction: Move) -> Option<Effect> {
        let Effect { mut tiles, mut blank, mut reach } = self;
        let way = direction as usize;
        let axis = direction as usize / 2;
        let sign = if way.is_multiple_of(2) { -1 } else { 1 };
        blank[axis] += sign;
        if sign * blank[axis] > reach[way] {
            reach[way] += 1;
        }
        // The blank is tile 0, so the same bits take a tile from one cell and put it on the other.
        let tile = tiles >> offset(blank) & 0xf;
        tiles ^= tile << offset(blank) | tile << offset(self.blank);
        (reach[2 * axis] + reach[2 * axis + 1] < SIDE).then_some(Effect { tiles, blank, reach })
    }
}

/// Where a cell's bits start in [`Effect::tiles`].
fn offset([row, column]: [i8; 2]) -> i8 {
    4 * ((row + SIDE) % SIDE * SIDE + (column + SIDE) % SIDE)
}

fn is_within(inner: Reach, outer: Reach) -> bool {
    inner.iter().zip(outer).all(|(&inner, outer)| inner <= outer)
}

/// A set of strings, as a bit each. Dependents run this unoptimised, where hashing is slow.
struct Strings(Vec<u8>);

impl Strings {
    fn new() -> Strings {
        Strings(vec![0; (2 << (2 * MAX_LEN)) / 8])
    }

    fn insert(&mut self, string: Places) {
        self.0[string.0 as usize / 8] |= 1 << (string.0 % 8);
    }

    fn contains(&self, string: Places) -> bool {
        self.0[string.0 as usize / 8] >> (string.0 % 8) & 1 == 1
    }
}

/// The duplicates that hold no shorter one.
fn duplicates(order: [Move; 4]) -> Vec<Places> {
    let mut duplicates = Vec::new();
    let mut kept = Strings::new();
    kept.insert(Places::EMPTY);
    let mut reaches = HashMap::from([(Effect::NONE.tiles, vec![Effect::NONE.reach])]);
    let mut queue = VecDeque::from([(Places::EMPTY, Effect::NONE)]);
    while let Some((before, effect)) = queue.pop_front() {
        for place in 0..4 {
            let string = before.then(place);
            if !kept.contains(string.tail()) {
                continue;
            }
            let Some(effect) = effect.then(order[place as usize]) else { continue };
            let twins = reaches.entry(effect.tiles).or_default();
            if twins.iter().any(|&twin| is_within(twin, effect.reach)) {
                duplicates.push(string);
                continue;
            }
            twins.push(effect.reach);
            if string.len() < MAX_LEN {
                kept.insert(string);
                queue.push_back((string, effect));
            }
        }
    }
    duplicates
}

/// For each place, the number of the state that its move leads to, unless the move is refused.
type Transitions = [Option<usize>; 4];

/// A state is the longest ending of the moves so far that could still grow into a duplicate. The
/// first is the empty one.
fn states(duplicates: &[Places]) -> Vec<Transitions> {
    let mut refused = Strings::new();
    let mut prefixes = Strings::new();
    let mut endings = Vec::new();
    for &duplicate in duplicates {
        refused.insert(duplicate);
        for prefix in duplicate.shorter_prefixes() {
            if !prefixes.contains(prefix) {
                prefixes.insert(prefix);
                endings.push(prefix);
            }
        }
    }
    endings.sort_unstable();
    let state_after = |string: Places| {
        // No duplicate lies inside another, so none hides behind a longer ending that could grow.
        let ending = string.suffixes().find(|&end| refused.contains(end) || prefixes.contains(end));
        endings.binary_search(&ending.expect("every move starts a duplicate")).ok()
    };
    endings.iter().map(|ending| [0, 1, 2, 3].map(|place| state_after(ending.then(place)))).collect()
}

fn rows(states: &[Transitions]) -> Vec<u8> {
    let encode = |row: usize| -> u16 {
        let allowed = (0..4).filter(|&place| states[row][place].is_some());
        let state = allowed.fold(row << ROW_START, |state, place| state | 1 << place);
        state.try_into().expect("the rows are few enough")
    };
    states.as_flattened().iter().flat_map(|next| next.map_or(0, encode).to_le_bytes()).collect()
}
