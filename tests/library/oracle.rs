//! Right answers by the plainest search there is. It shares no code with the crate.

#![allow(dead_code, reason = "some parts serve only tests that need a feature")]

use std::collections::{HashMap, VecDeque};

/// Cells in reading order, where 0 is the blank.
pub type Cells = Vec<u8>;

pub struct Oracle {
    pub goal: Cells,
    pub columns: usize,
    pub distances: HashMap<Cells, u8>,
}

impl Oracle {
    pub fn new(goal: &[u8], columns: usize) -> Oracle {
        let mut distances = HashMap::from([(goal.to_vec(), 0)]);
        let mut queue = VecDeque::from([goal.to_vec()]);
        while let Some(cells) = queue.pop_front() {
            let distance = distances[&cells] + 1;
            for next in "udlr".chars().filter_map(|letter| slide(&cells, columns, letter)) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        Oracle { goal: goal.to_vec(), columns, distances }
    }

    pub fn distance(&self, cells: &[u8]) -> Option<u8> {
        self.distances.get(cells).copied()
    }

    /// The moves that lead nearer, in `order`, each with the board after it.
    pub fn nearer<'a>(
        &'a self,
        cells: &'a [u8],
        order: &'a str,
    ) -> impl Iterator<Item = (char, Cells)> + 'a {
        let distance = self.distance(cells);
        let moves =
            order.chars().filter_map(|letter| Some((letter, slide(cells, self.columns, letter)?)));
        moves.filter(move |(_, next)| self.distance(next) < distance)
    }

    /// The first shortest solution in `order`.
    pub fn answer(&self, cells: &[u8], order: &str) -> Option<String> {
        self.distance(cells)?;
        let (mut cells, mut answer) = (cells.to_vec(), String::new());
        while cells != self.goal {
            let (letter, next) = self.nearer(&cells, order).next().unwrap();
            answer.push(letter);
            cells = next;
        }
        Some(answer)
    }

    /// [`Oracle::answer`] for every solvable board, each built on a nearer board's.
    pub fn answers(&self, order: &str) -> HashMap<&[u8], String> {
        let mut nearest_first: Vec<_> = self.distances.iter().collect();
        nearest_first.sort_by_key(|&(_, distance)| distance);
        let mut answers = HashMap::<&[u8], String>::new();
        for (cells, _) in nearest_first {
            let step = self.nearer(cells, order).next();
            answers.insert(
                cells,
                step.map_or(String::new(), |(letter, next)| {
                    format!("{letter}{}", answers[&next[..]])
                }),
            );
        }
        answers
    }

    /// Every shortest solution, in `order`.
    pub fn solutions(&self, cells: &[u8], order: &str) -> Vec<String> {
        if cells == self.goal {
            return vec![String::new()];
        }
        let after = |(letter, next): (char, Cells)| {
            self.solutions(&next, order).into_iter().map(move |rest| format!("{letter}{rest}"))
        };
        self.nearer(cells, order).flat_map(after).collect()
    }

    pub fn histogram(&self) -> Vec<u32> {
        let mut histogram = vec![0; usize::from(*self.distances.values().max().unwrap()) + 1];
        self.distances.values().for_each(|&distance| histogram[usize::from(distance)] += 1);
        histogram
    }
}

pub fn slide(cells: &[u8], columns: usize, letter: char) -> Option<Cells> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let (row, column) = (blank / columns, blank % columns);
    let target = match letter {
        'u' if row > 0 => blank - columns,
        'd' if row + 1 < cells.len() / columns => blank + columns,
        'l' if column > 0 => blank - 1,
        'r' if column + 1 < columns => blank + 1,
        _ => return None,
    };
    let mut next = cells.to_vec();
    next.swap(blank, target);
    Some(next)
}

pub fn replay(cells: &[u8], columns: usize, letters: &str) -> Option<Cells> {
    letters.chars().try_fold(cells.to_vec(), |cells, letter| slide(&cells, columns, letter))
}

/// Every arrangement of this many cells, in rank order.
pub fn arrangements(cells: u8) -> Vec<Cells> {
    (0..cells).fold(vec![vec![]], |starts, _| {
        let extend = |start: &Cells| -> Vec<Cells> {
            let unused = (1..cells).chain([0]).filter(|tile| !start.contains(tile));
            unused.map(|tile| [&start[..], &[tile]].concat()).collect()
        };
        starts.iter().flat_map(extend).collect()
    })
}

/// The 24 orders of the four moves.
pub fn tie_orders() -> Vec<String> {
    let spell =
        |order: Cells| order.iter().map(|&at| char::from(b"rudl"[usize::from(at)])).collect();
    arrangements(4).into_iter().map(spell).collect()
}

/// A published histogram from `data/histograms`.
pub fn published(name: &str) -> Vec<u32> {
    let text = std::fs::read_to_string(format!(
        "{}/data/histograms/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.parse().unwrap()).collect()
}
