use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{Halt, Meter, Shortened, shorten};
use crate::rules::rng::Rng;
use crate::rules::{Move, Size};
use crate::value::{Metric, Puzzle};

fn standard(rows: usize, columns: usize) -> Puzzle {
    Puzzle::standard(Size::new(rows, columns).unwrap())
}

fn read(letters: &str) -> Vec<Move> {
    letters.chars().map(|letter| Move::ALL["udlr".find(letter).unwrap()]).collect()
}

/// Random moves, of which about one in ten may undo the one before.
fn walk(start: &Puzzle, len: usize, rng: &mut Rng) -> Vec<Move> {
    let (mut blank, mut moves) = (start.blank(), Vec::new());
    while moves.len() < len {
        let direction = Move::ALL[rng.below(4)];
        if let Some(next) = start.size().neighbour(blank, direction)
            && (moves.last() != Some(&direction.opposite()) || rng.below(10) == 0)
        {
            blank = next;
            moves.push(direction);
        }
    }
    moves
}

/// The result and its work. The cuts must turn the moves into it, and each must keep the last board.
fn checked(start: &Puzzle, moves: &[Move], metric: Metric) -> (Shortened, u64) {
    let mut watch = |_| ControlFlow::Continue(());
    let mut meter = Meter::new(&mut watch);
    let shortened = shorten(start, moves, metric, &mut meter).unwrap();
    let (mut board, mut done, mut rebuilt) = (start.clone(), 0, Vec::new());
    for cut in &shortened.cuts {
        let unchanged = &moves[done..cut.at - 1];
        done = cut.at - 1 + cut.before.len();
        assert!(cut.before.iter().eq(moves[cut.at - 1..done].iter().copied()));
        board = board.apply(unchanged.iter().copied()).unwrap();
        assert_eq!(board.apply(cut.before.iter()), board.apply(cut.after.iter()));
        board = board.apply(cut.after.iter()).unwrap();
        rebuilt.extend(unchanged.iter().copied().chain(cut.after.iter()));
    }
    rebuilt.extend(&moves[done..]);
    assert!(shortened.moves.iter().eq(rebuilt));
    let saved = metric.length(moves.iter().copied()) - metric.length(shortened.moves.iter());
    assert_eq!(saved == 0, shortened.cuts.is_empty());
    (shortened, meter.work)
}

/// The boards within so many moves, each with its distance.
fn ball(centre: &Puzzle, radius: usize, metric: Metric) -> BTreeMap<Puzzle, usize> {
    let longest_push = if metric == Metric::Single { 1 } else { usize::MAX };
    let mut distances = BTreeMap::from([(centre.clone(), 0)]);
    let mut layer = vec![centre.clone()];
    for distance in 1..=radius {
        for board in core::mem::take(&mut layer) {
            for direction in Move::ALL {
                let line = core::iter::successors(board.slide(direction), |at| at.slide(direction));
                for next in line.take(longest_push) {
                    if !distances.contains_key(&next) {
                        distances.insert(next.clone(), distance);
                        layer.push(next);
                    }
                }
            }
        }
    }
    distances
}

#[test]
fn no_stretch_has_a_shorter_twin() {
    let mut rng = Rng::new(1);
    // Six pushes on 4×4 never slide more than 20 tiles.
    for (rows, columns, metric, stretch) in [
        (2, 2, Metric::Single, 20),
        (2, 5, Metric::Single, 20),
        (3, 3, Metric::Single, 20),
        (5, 4, Metric::Single, 20),
        (9, 9, Metric::Single, 14),
        (4, 2, Metric::Multi, 20),
        (3, 3, Metric::Multi, 20),
        (3, 4, Metric::Multi, 8),
        (4, 4, Metric::Multi, 6),
    ] {
        let mut board = standard(rows, columns);
        let (shortened, _) = checked(&board, &walk(&board, 150, &mut rng), metric);
        assert!(!shortened.cuts.is_empty());
        let pushes: Vec<_> = metric.pushes(shortened.moves.iter()).collect();
        for first in 0..pushes.len() {
            let part = &pushes[first..pushes.len().min(first + stretch)];
            let end = board.apply(part.iter().copied().flatten()).unwrap();
            let near_start = ball(&board, (part.len() - 1) / 2, metric);
            let near_end = ball(&end, part.len() / 2, metric);
            assert!(near_start.keys().all(|board| !near_end.contains_key(board)), "{part:?}");
            board = board.apply(pushes[first]).unwrap();
        }
    }
}

#[test]
fn cuts_name_the_given_moves() {
    let (shortened, _) = checked(&standard(9, 9), &read("uulurdlurdludruuudll"), Metric::Single);
    let cuts =
        shortened.cuts.iter().map(|cut| alloc::format!("{} {} {}", cut.at, cut.before, cut.after));
    assert_eq!(cuts.collect::<Vec<_>>(), ["3 lurdlurdlu ul", "17 ud "]);
}

#[test]
fn a_long_way_there_and_back_is_one_cut() {
    let start = standard(255, 255);
    let there = [[Move::Up; 254], [Move::Left; 254]].concat();
    let back = there.iter().rev().map(|direction| direction.opposite());
    let moves: Vec<Move> = there.iter().copied().chain(back.take(500)).collect();
    for metric in [Metric::Single, Metric::Multi] {
        let (shortened, _) = checked(&start, &moves, metric);
        assert_eq!((shortened.moves.to_string(), shortened.cuts.len()), ("u".repeat(8), 1));
    }
}

#[test]
fn fewer_pushes_may_slide_more_tiles() {
    let start = standard(4, 4);
    let (shortest, _) = checked(&start, &walk(&start, 3000, &mut Rng::new(2)), Metric::Single);
    let (fewest, _) = checked(&start, &shortest.moves.iter().collect::<Vec<_>>(), Metric::Multi);
    assert!(fewest.cuts.iter().any(|cut| cut.after.len() > cut.before.len()));
}

#[test]
fn the_work_for_a_move_does_not_grow_with_the_moves_or_the_board() {
    let work = |side, len| {
        let start = standard(side, side);
        checked(&start, &walk(&start, len, &mut Rng::new(3)), Metric::Single).1 / len as u64
    };
    let usual = work(20, 1000);
    assert!(work(20, 10_000) < 2 * usual && work(255, 1000) < 2 * usual);
}

#[test]
fn the_watcher_stops_it() {
    let start = standard(20, 20);
    let moves = walk(&start, 10_000, &mut Rng::new(4));
    let outcome =
        shorten(&start, &moves, Metric::Single, &mut Meter::new(&mut |_| ControlFlow::Break(())));
    assert_eq!(outcome, Err(Halt::Stopped { at_least: 0 }));
}
