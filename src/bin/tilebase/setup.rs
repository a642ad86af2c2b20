//! From `--goal`, `--size`, `--table` and `--prefer` to an engine and its goals, and from the
//! engine's errors back to those options.

use anyhow::{Context, Result, anyhow, bail};
use tilebase::{Engine, EngineError, Grid, NamedGoal, Puzzle, Shape, Size, TieOrder};

use crate::args::PuzzleOptions;
use crate::table_file;

enum Goal {
    Unstated,
    Named(NamedGoal),
    Fixed(Puzzle),
}

pub struct Setup {
    pub engine: Engine,
    /// The shape of boards that do not show their own.
    pub shape: Shape,
    goal: Goal,
    table_name: Option<String>,
}

impl Setup {
    pub fn new(options: PuzzleOptions, order: TieOrder) -> Result<Setup> {
        let mut engine = Engine::new().prefer(order);
        let table_name = options.table.as_ref().map(|path| path.display().to_string());
        if let Some((path, name)) = options.table.zip(table_name.clone()) {
            engine =
                engine.with_table(table_file::map(&path).context(name.clone())?).context(name)?;
        }
        let table_shape = engine.table_goal().and_then(|goal| goal.size().try_into().ok());
        let mut shape = options.size.or(table_shape).unwrap_or_default();
        let goal = match options.goal.map(|text| NamedGoal::from_name(&text).ok_or(text)) {
            None => Goal::Unstated,
            Some(Ok(named)) => Goal::Named(named),
            Some(Err(text)) => {
                let goal = parse_goal(&text, shape, options.size.is_some())?;
                shape = goal.shape();
                Goal::Fixed(goal.into())
            }
        };
        let setup = Setup { engine, shape, goal, table_name };
        if setup.table_name.is_some() {
            // A table for another goal would fail every board, so say it once.
            let goal = setup.default_goal();
            setup.engine.distance(&goal, &goal).or_else(|error| setup.refuse_or_defer(error))?;
        }
        Ok(setup)
    }

    /// The goal that `--goal` gives to boards of this size.
    pub fn stated_goal(&self, size: Size) -> Option<Puzzle> {
        match &self.goal {
            Goal::Unstated => None,
            Goal::Named(named) => Some(Puzzle::goal(size, *named)),
            Goal::Fixed(goal) => Some(goal.clone()),
        }
    }

    /// The goal of a board that brings none of its own.
    pub fn goal(&self, size: Size) -> Puzzle {
        let of_table = || self.engine.table_goal().filter(|goal| goal.size() == size);
        self.stated_goal(size).or_else(of_table).unwrap_or_else(|| Puzzle::standard(size))
    }

    pub fn default_goal(&self) -> Puzzle {
        self.goal(self.shape.into())
    }

    /// The engine's error, with the cure in terms of the command.
    pub fn explain(&self, error: EngineError) -> anyhow::Error {
        let table = self.table_name.as_deref().unwrap_or("the built-in table");
        match error {
            EngineError::NeedsTable { goal, .. } => {
                let shape = goal.shape();
                let goal =
                    if goal.is_solved() { String::new() } else { format!(" --goal \"{goal}\"") };
                anyhow!(
                    "a {shape} board needs a table file: run `tilebase table build --size {shape}{goal} -o {shape}.table`, \
                     then pass `--table {shape}.table`"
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

    /// Damage is for the first board that meets it to report.
    fn refuse_or_defer(&self, error: EngineError) -> Result<Option<u32>> {
        if matches!(error, EngineError::Table(_)) { Ok(None) } else { Err(self.explain(error)) }
    }
}

/// Reads `--goal`, which may show a shape of its own unless `--size` fixed one.
pub fn parse_goal(text: &str, shape: Shape, is_shape_fixed: bool) -> Result<Grid> {
    let goal = Grid::parse(text, shape).with_context(|| {
        let names: Vec<_> = NamedGoal::ALL.iter().flat_map(|goal| goal.names()).copied().collect();
        format!("--goal takes a board, or one of {}", names.join(", "))
    })?;
    if is_shape_fixed && goal.shape() != shape {
        bail!("--goal is {}, but --size is {shape}", goal.shape());
    }
    Ok(goal)
}
