//! Finds the solver for each shape and goal: embedded, built on the spot, or from `--table`.

use std::fmt::Display;

use anyhow::{Context, Result, anyhow, bail};
use tilebase::table::{self, GridSolver, Table, TableError};
use tilebase::{Board, Grid, Shape, Solver, TieOrder};

use crate::args::PuzzleOptions;
use crate::table_file;

/// A table this small is built in a few milliseconds, so it needs no file.
const MOST_CELLS_WITHOUT_A_FILE: usize = 8;

enum Goal {
    Unstated,
    /// A name that fits any shape.
    Named(String),
    Fixed(Grid),
}

pub struct Solvers {
    /// The shape of boards that do not show their own.
    pub shape: Shape,
    goal: Goal,
    order: TieOrder,
    file: Option<(String, Table<'static>)>,
    /// At most one for each small shape and cell of the blank.
    built: Vec<GridSolver<'static>>,
}

impl Solvers {
    pub fn new(options: PuzzleOptions, order: TieOrder) -> Result<Solvers> {
        let open = |path: std::path::PathBuf| {
            let name = path.display().to_string();
            let table = table_file::map(&path)
                .map_err(Into::into)
                .and_then(|bytes| anyhow::Ok(Table::from_bytes(bytes)?));
            anyhow::Ok((name.clone(), table.context(name)?))
        };
        let file = options.table.map(open).transpose()?;
        let mut shape = options
            .size
            .or(file.as_ref().map(|(_, table)| table.goal().shape()))
            .unwrap_or_default();
        let goal = match options.goal {
            None => Goal::Unstated,
            Some(name) if Grid::named(shape, &name).is_some() => Goal::Named(name),
            Some(text) => {
                let goal = parse_goal(&text, shape, options.size.is_some())?;
                shape = goal.shape();
                Goal::Fixed(goal)
            }
        };
        let mut solvers = Solvers { shape, goal, order, file, built: Vec::new() };
        if solvers.file.is_some() {
            solvers.default_solver()?;
        }
        Ok(solvers)
    }

    /// The goal that `--goal` gives to boards of this shape.
    pub fn stated_goal(&self, shape: Shape) -> Option<Grid> {
        match &self.goal {
            Goal::Unstated => None,
            Goal::Named(name) => Grid::named(shape, name),
            Goal::Fixed(goal) => Some(*goal),
        }
    }

    /// The goal of a board that brings none of its own.
    pub fn goal(&self, shape: Shape) -> Grid {
        let of_file = || {
            self.file.as_ref().map(|(_, table)| table.goal()).filter(|goal| goal.shape() == shape)
        };
        self.stated_goal(shape).or_else(of_file).unwrap_or(Grid::standard(shape))
    }

    /// The solver for batches of 3×3 boards, unless something else must answer them.
    pub fn embedded(&self) -> Option<Solver> {
        let goal = Board::try_from(self.goal(Shape::EIGHT_PUZZLE)).ok()?;
        self.file.is_none().then(|| Solver::new(goal).prefer(self.order))
    }

    pub fn default_solver(&mut self) -> Result<GridSolver<'static>> {
        self.solver(self.goal(self.shape))
    }

    pub fn solver(&mut self, goal: Grid) -> Result<GridSolver<'static>> {
        let shape = goal.shape();
        let solver = match (&self.file, Board::try_from(goal)) {
            (Some((name, table)), _) if table.goal().shape() != shape => {
                bail!("{name} is a table for {}, not for {shape}", table.goal().shape())
            }
            (Some((name, table)), _) if table.goal() != goal => {
                bail!("{name} is a table for the goal {}, not for {goal}", table.goal())
            }
            (Some((_, table)), _) => GridSolver::from(*table),
            (None, Ok(goal)) => Solver::new(goal).into(),
            (None, _) if shape.cell_count() <= MOST_CELLS_WITHOUT_A_FILE => self.build(goal)?,
            (None, _) => {
                let goal = if goal == Grid::standard(shape) {
                    String::new()
                } else {
                    format!(" --goal \"{goal}\"")
                };
                bail!(
                    "a {shape} board needs a table file: run `tilebase table build --size {shape}{goal} -o {shape}.table`, \
                     then pass `--table {shape}.table`"
                )
            }
        };
        Ok(solver.prefer(self.order))
    }

    /// A failed lookup, as the error that ends the run.
    pub fn blame(&self, error: TableError) -> anyhow::Error {
        let name: &dyn Display = self.file.as_ref().map_or(&"the built-in table", |(name, _)| name);
        anyhow!("{name}: {error}")
    }

    fn build(&mut self, goal: Grid) -> Result<GridSolver<'static>> {
        if let Some(solver) = self.built.iter().find_map(|solver| solver.with_goal(goal)) {
            return Ok(solver);
        }
        let solver = GridSolver::from(Table::from_bytes(table::build(goal).leak())?);
        self.built.push(solver);
        Ok(solver)
    }
}

/// Reads `--goal`, which may show a shape of its own unless `--size` fixed one.
pub fn parse_goal(text: &str, shape: Shape, is_shape_fixed: bool) -> Result<Grid> {
    let goal = Grid::parse(text, shape)
        .context("--goal takes a board, or standard, blank-first, spiral or snail")?;
    if is_shape_fixed && goal.shape() != shape {
        bail!("--goal is {}, but --size is {shape}", goal.shape());
    }
    Ok(goal)
}
