use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::labels::Labels;
use super::trail::{Trail, Trails};
use super::weights::{self, Emphasis};
use super::{Beam, Game, Meter};
use crate::backend::quick::tests::Random;
use crate::backend::quick::window::Cell;
use crate::rules::{Move, Size};
use crate::value::{Metric, Push};

/// The score as it is defined: from the whole board, and without tables.
fn plain_score(game: &Game) -> i64 {
    let window = game.window();
    let weight = |emphasis: Emphasis, cell| i64::from(emphasis.at(cell, window, game.blank_home()));
    let offset =
        |from: Cell, to: Cell| [0, 1].map(|axis| i32::from(to.0[axis]) - i32::from(from.0[axis]));
    let cells = window.cells().filter(|&cell| cell != game.blank());
    let tiles: Vec<(Cell, Cell)> = cells.map(|cell| (cell, game.home_at(cell))).collect();

    let mut score = 0;
    for (index, &(cell, home)) in tiles.iter().enumerate() {
        let cost = i64::from(weights::distance_cost(offset(cell, home)));
        score += cost * (weight(weights::HOME, home) + weight(weights::PLACE, cell));
        for &(later, later_home) in &tiles[index + 1..] {
            for onward in [Move::Down, Move::Right] {
                let along = onward.axis();
                let across = 1 - along;
                let gap = offset(home, later_home);
                if later == cell.step(onward) {
                    let cost =
                        i64::from(weights::pair_cost(super::metric(game), gap[along], gap[across]));
                    score += cost * (weight(weights::PAIR, cell) + weight(weights::PAIR, later));
                }
                let is_in_line = |other: &Cell| other.0[across] == cell.0[across];
                if [home, later, later_home].iter().all(is_in_line) && gap[along] < 0 {
                    score += weight(weights::CONFLICT, home);
                    score += weight(weights::CONFLICT, later_home);
                }
            }
        }
    }
    score
}

#[test]
fn scores_kept_move_by_move_are_those_of_whole_boards() {
    let mut random = Random(1);
    let shapes = [(2, 5), (9, 2), (4, 4), (5, 8), (7, 7), (3, 255)];
    let cases =
        shapes.into_iter().flat_map(|shape| [(shape, Metric::Single), (shape, Metric::Multi)]);
    for ((rows, columns), metric) in cases {
        let size = Size::new(rows, columns).unwrap();
        let board = random.board(size);
        let goal = random.board(size);
        let start = Game::new(&board, &goal, metric);
        let mut beam = Beam::new(&start, Labels::new(start.window()), 20);
        for _ in 0..40 {
            beam.deepen(&mut Meter::new(&mut |_| ControlFlow::Continue(()))).unwrap();
        }
        assert!((1..=20).contains(&beam.layer.nodes.len()));
        for node in &beam.layer.nodes {
            let mut game = Game::new(&board, &goal, metric);
            game.play(beam.trails.route(node.trail).moves());
            assert_eq!(node.score, plain_score(&game) - plain_score(&start), "from {board}");
        }
        assert_eq!(plain_score(&Game::new(&goal, &goal, metric)), 0);
    }
}

#[test]
fn a_long_trail_is_read_back_and_freed() {
    let mut random = Random(2);
    for (longest, count) in [(1, 3_000_001), (2, 100), (4, 100), (5, 100), (254, 1000)] {
        let mut push = || Push {
            direction: Move::ALL[random.below(4)],
            tiles: 1 + random.below(longest) as u8,
        };
        let pushes: Vec<Push> = (0..count).map(|_| push()).collect();
        let mut trails = Trails::new(longest as u8);
        let mut trail = Trail::default();
        for &push in &pushes {
            trail = trails.extended(trail, push);
            trails.advance([&mut trail].into_iter());
        }
        assert!(trails.route(trail).moves().into_iter().eq(pushes.into_iter().flatten()));
    }
}
