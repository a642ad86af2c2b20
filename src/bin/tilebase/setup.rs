//! From the options to an engine and its goals.

use anyhow::{Context, Result, bail};
use tilebase::text::Lines;
use tilebase::{Engine, EngineError, Goal, Metric, NamedGoal, Puzzle, Size, TieOrder};

use crate::args::{EffortOption, PuzzleOptions, SearchOptions, TimeoutOption};
use crate::console::Console;
use crate::render::progress;
use crate::source::Source;
use crate::{arguments, table_file};

pub struct Setup {
    pub engine: Engine,
    pub metric: Metric,
    /// The size of boards that do not show their own, and whether `--size` gave it.
    pub size: Size,
    pub is_size_explicit: bool,
    goal: Goal,
    pub table_name: Option<String>,
    /// Whether `--quick` would get an answer where a search gives up.
    pub offers_quick: bool,
}

impl Setup {
    pub fn new(options: PuzzleOptions, order: TieOrder, timeout: TimeoutOption) -> Result<Setup> {
        let metric = options.metric.metric;
        let engine = Engine::new().prefer(order).metric(metric).with_watcher(progress::search());
        let mut engine = timeout.set(engine);
        let table_name = options.table.as_ref().map(|path| path.display().to_string());
        if let Some((path, name)) = options.table.zip(table_name.clone()) {
            engine =
                engine.with_table(table_file::map(&path).context(name.clone())?).context(name)?;
        }
        let is_size_explicit = options.size.is_some();
        let mut size = options.size.or(engine.table_size()).unwrap_or_default();
        let goal = match options.goal.map(|text| NamedGoal::from_name(&text).ok_or(text)) {
            None => Goal::Default,
            Some(Ok(named)) => Goal::Named(named),
            Some(Err(text)) => {
                let goal = parse_goal(&text, size, is_size_explicit)?;
                size = goal.size();
                Goal::Fixed(goal)
            }
        };
        let setup =
            Setup { engine, metric, size, is_size_explicit, goal, table_name, offers_quick: false };
        if setup.table_name.is_some() {
            // A table for another goal or metric would fail every board, so say it once.
            let goal = setup.default_goal();
            if let Err(error @ (EngineError::OtherTable { .. } | EngineError::OtherMetric { .. })) =
                setup.engine.distance(&goal, &goal)
            {
                return Err(setup.explain(error, &goal));
            }
        }
        Ok(setup)
    }

    /// For a command that `--quick` lets answer without a search.
    pub fn quick(self, search: SearchOptions) -> Setup {
        let engine = self.engine.quick(search.quick);
        Setup { engine, offers_quick: true, ..self }
    }

    pub fn effort(self, option: EffortOption) -> Setup {
        Setup { engine: self.engine.effort(option.effort.unwrap_or(1)), ..self }
    }

    pub fn has_stated_goal(&self) -> bool {
        self.goal != Goal::Default
    }

    /// The goal of a board that brings none of its own.
    pub fn goal(&self, size: Size) -> Puzzle {
        self.engine.goal(&self.goal, size)
    }

    pub fn default_goal(&self) -> Puzzle {
        self.goal(self.size)
    }

    /// Sends the answers so far, if one for this goal may take a search.
    pub fn flush_if_slow(&self, goal: &Puzzle, console: &mut Console) -> Result<()> {
        let is_searched = goal.size().cell_count() > 9 && self.engine.table_goal().is_none();
        if is_searched { console.flush() } else { Ok(()) }
    }
}

/// Reads `--goal`, which may show a size of its own unless `--size` fixed one.
pub fn parse_goal(text: &str, size: Size, is_size_fixed: bool) -> Result<Puzzle> {
    let goal = match arguments::is_file(text.as_ref(), arguments::is_plain_board) {
        true => goal_in(text, size).with_context(|| format!("--goal {text}")),
        false => Puzzle::parse(text, size).with_context(|| {
            let names: Vec<_> =
                NamedGoal::ALL.iter().flat_map(|goal| goal.names()).copied().collect();
            format!("--goal takes a board, a file that holds one, or one of {}", names.join(", "))
        }),
    }?;
    if is_size_fixed && goal.size() != size {
        bail!("--goal is {}, but --size is {size}", goal.size());
    }
    Ok(goal)
}

fn goal_in(path: &str, size: Size) -> Result<Puzzle> {
    // Enough for the largest board, with a cell on each line.
    const MOST_LINES: usize = 100_000;
    let lines = Lines::new(Source::open(path.as_ref())?)
        .take(MOST_LINES + 1)
        .collect::<Result<Vec<_>, _>>()?;
    if lines.len() > MOST_LINES {
        bail!("the file has more than {MOST_LINES} lines, but should hold one board");
    }
    Ok(Puzzle::parse(&lines.join("\n"), size)?)
}
