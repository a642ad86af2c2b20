//! The 15-puzzle's parent-move tables: a breadth-first search back from each stage's goals.

use std::path::Path;
use std::{fs, io};

use crate::layout::stages::{self, Placing, STAGES, Stage};
use crate::rules::{Move, Size};

const UNSEEN: u8 = u8::MAX;

pub fn write(out: &Path) -> io::Result<()> {
    let mut table = [0; stages::ENTRIES / 4];
    for stage in STAGES {
        fill(&mut table, stage);
    }
    fs::write(out.join("stages.bin"), &table[..stages::LEN])
}

fn fill(table: &mut [u8], stage: Stage) {
    let (mut distances, mut queue) = ([UNSEEN; stages::ENTRIES], Vec::new());
    for blank in stage.homes[0]..16 {
        if !stage.homes.contains(&blank) {
            let goal = Placing { blank, tiles: stage.homes };
            distances[stage.entry(goal)] = 0;
            queue.push(goal);
        }
    }
    let mut expanded = 0;
    while let Some(&placing) = queue.get(expanded) {
        expanded += 1;
        let entry = stage.entry(placing);
        let distance = distances[entry];
        let mut parent = None;
        assert!(distance <= stage.longest, "a stage is longer than its layout says");
        for direction in Move::ALL {
            match Size::FIFTEEN_PUZZLE.neighbour(placing.blank.into(), direction) {
                Some(cell) if cell >= stage.homes[0].into() => {}
                _ => continue,
            }
            let next = placing.slide(direction);
            let known = &mut distances[stage.entry(next)];
            if *known == UNSEEN {
                *known = distance + 1;
                queue.push(next);
            } else if *known < distance && parent.is_none() {
                parent = Some(direction);
            }
        }
        if let Some(direction) = parent {
            let (byte, shift) = stages::locate(entry);
            table[byte] |= (direction as u8) << shift;
        }
    }
}
