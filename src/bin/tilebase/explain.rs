//! The engine's errors, with their cures in terms of the command's options.

use anyhow::anyhow;
use tilebase::table::PatternTable;
use tilebase::{EngineError, Grid, Metric, Puzzle, Size};

use crate::setup::Setup;

impl Setup {
    /// The engine's error about `goal`, with the cure in terms of the command.
    pub fn explain(&self, error: EngineError, goal: &Puzzle) -> anyhow::Error {
        let table = self.table_name.as_deref().unwrap_or("the built-in table");
        match error {
            EngineError::GaveUp { at_least, at_most, .. } if at_most == Some(at_least) => {
                anyhow!(
                    "the distance is {at_least}, but the search for the moves gave up; {}",
                    self.cures(goal)
                )
            }
            EngineError::GaveUp { at_least, at_most, .. } => {
                let most = at_most.map_or(String::new(), |most| format!(", and at most {most}"));
                let cures = self.cures(goal);
                anyhow!(
                    "the search gave up, and at least {at_least} moves are needed{most}; {cures}"
                )
            }
            EngineError::OtherMetric { table: own, .. } => {
                anyhow!("{table} is a table for --metric {own}, not for --metric {}", self.metric)
            }
            EngineError::NoMultiTable { .. } => anyhow!("{error}; leave out --metric"),
            EngineError::NeedsWholeGoal { .. }
                if self.metric == Metric::Multi && self.offers_quick =>
            {
                anyhow!("{error}; pass --quick, or leave out --metric")
            }
            EngineError::FarRange => anyhow!(
                "boards so far away are slow to prove, so the range would give only its first distance; \
                pass --walk, or ask for one distance, or leave the range open"
            ),
            EngineError::NotSearched => anyhow!("this needs a search, so leave out --quick"),
            EngineError::NeedsTable { .. } => {
                anyhow!(
                    "a {} board needs a table file for this: {}",
                    goal.size(),
                    self.table_steps(goal)
                )
            }
            EngineError::OtherTable { table: own, goal, .. }
                if goal.size() != own.shape().into() =>
            {
                anyhow!("{table} is a table for {}, not for {}", own.shape(), goal.size())
            }
            EngineError::OtherTable { table: own, goal, .. } => {
                anyhow!("{table} is a table for the goal {own}, not for {goal}")
            }
            EngineError::Table(_) => anyhow!("{table}: {error}"),
            _ => error.into(),
        }
    }

    /// What to do about a search that gave up.
    pub fn cures(&self, goal: &Puzzle) -> String {
        let mut cures = String::from("allow longer with --timeout SECONDS (0 for no limit)");
        if self.offers_quick {
            cures += ", or pass --quick to do without the shortest";
        }
        let can_have_table = match self.metric {
            Metric::Single => {
                PatternTable::SIZES.contains(&goal.size()) || Grid::try_from(goal).is_ok()
            }
            Metric::Multi => goal.size() == Size::FIFTEEN_PUZZLE,
        };
        if can_have_table && goal.is_whole() && self.engine.table_size() != Some(goal.size()) {
            cures += &format!(", or {}", self.table_steps(goal));
        }
        cures
    }

    fn table_steps(&self, goal: &Puzzle) -> String {
        let size = goal.size();
        let serves_goal = goal.is_solved() || PatternTable::SIZES.contains(&size);
        let (metric, file) = match self.metric {
            Metric::Single => ("", format!("{size}.table")),
            Metric::Multi => (" --metric multi", format!("{size}-multi.table")),
        };
        let goal = if serves_goal { String::new() } else { format!(" --goal \"{goal}\"") };
        format!(
            "run `tilebase table build --size {size}{goal}{metric} -o {file}`, then pass `--table {file}`"
        )
    }
}
