//! The classic answer to HDU 1043: search back from the goal at every start, mark boards by Cantor
//! rank, and keep a string for each.

use std::collections::VecDeque;

/// Cells in reading order, where 0 is the blank.
pub type Cells = [u8; 9];

pub const GOAL: Cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// Each move from this cell, with its opposite and the cell that it reaches.
pub fn moves(blank: usize) -> impl Iterator<Item = (char, char, usize)> {
    let up = (blank >= 3).then(|| ('u', 'd', blank - 3));
    let down = (blank < 6).then(|| ('d', 'u', blank + 3));
    let left = (!blank.is_multiple_of(3)).then(|| ('l', 'r', blank - 1));
    let right = (blank % 3 < 2).then(|| ('r', 'l', blank + 1));
    up.into_iter().chain(down).chain(left).chain(right)
}

pub fn cantor_rank(cells: &Cells) -> usize {
    (0..9).fold(0, |rank, at| {
        rank * (9 - at) + cells[at + 1..].iter().filter(|&&later| later < cells[at]).count()
    })
}

/// Each board's answer, by rank.
pub fn search() -> Vec<Option<String>> {
    let mut answers = vec![None; 362_880];
    answers[cantor_rank(&GOAL)] = Some(String::new());
    let mut queue = VecDeque::from([(GOAL, 8, cantor_rank(&GOAL))]);
    while let Some((cells, blank, rank)) = queue.pop_front() {
        for (_, back, target) in moves(blank) {
            let mut next = cells;
            next.swap(blank, target);
            let next_rank = cantor_rank(&next);
            if answers[next_rank].is_none() {
                let rest: &str = answers[rank].as_deref().unwrap_or_default();
                answers[next_rank] = Some([back.encode_utf8(&mut [0; 4]), rest].concat());
                queue.push_back((next, target, next_rank));
            }
        }
    }
    answers
}
