//! `tilebase stats`

use anyhow::Result;
use serde::Serialize;
use tilebase::{Puzzle, Size};

use crate::args::{DataFormat, Prefer, StatsArgs};
use crate::console::{self, Console, counted};
use crate::render::chart;
use crate::setup::Setup;

#[derive(Serialize)]
pub struct Stats<'a> {
    pub size: Size,
    pub goal: Puzzle,
    pub boards: u32,
    pub mean: f64,
    pub maximum: usize,
    pub histogram: &'a [u32],
}

impl Stats<'_> {
    pub fn new(goal: Puzzle, histogram: &[u32]) -> Stats<'_> {
        let boards = histogram.iter().sum();
        let moves: f64 = (0..)
            .zip(histogram)
            .map(|(distance, &boards)| f64::from(distance) * f64::from(boards))
            .sum();
        Stats {
            size: goal.size(),
            goal,
            boards,
            mean: moves / f64::from(boards),
            maximum: histogram.len() - 1,
            histogram,
        }
    }

    pub fn distances(&self) -> String {
        format!(
            "mean {:.4}, maximum {} ({})",
            self.mean,
            self.maximum,
            counted(self.histogram[self.maximum], "board")
        )
    }
}

pub fn run(args: StatsArgs, console: &mut Console) -> Result<()> {
    let setup = Setup::new(args.puzzle, Prefer::default(), Default::default())?;
    let goal = setup.default_goal();
    let histogram = setup.engine.histogram(&goal).map_err(|error| setup.explain(error, &goal))?;
    let stats = Stats::new(goal, &histogram);
    match args.format {
        DataFormat::Json => console.json(&stats),
        DataFormat::Csv => {
            console.line("distance,boards")?;
            (0..).zip(stats.histogram).try_for_each(|(distance, boards)| {
                console.line(format_args!("{distance},{boards}"))
            })
        }
        DataFormat::Text => {
            console.line(chart::draw(stats.histogram, console::width()))?;
            console.line(format_args!(
                "\n{} boards reach {}: {}",
                stats.boards,
                stats.goal,
                stats.distances()
            ))
        }
    }
}
