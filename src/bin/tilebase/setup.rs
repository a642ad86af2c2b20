//! From the options to an engine and its goals.

use anyhow::{Context, Result, bail};
use tilebase::text::Lines;
use tilebase::{Engine, EngineError, Goal, Metric, NamedGoal, Puzzle, Size, Target};

use crate::args::{Blank, EffortOption, Prefer, PuzzleOptions, SearchOptions, TimeoutOption};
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
    /// The goal again, if boards are written in its names.
    pub target: Option<Target>,
    /// The blank's character on an ordinary board.
    pub blank: Option<char>,
    pub table_name: Option<String>,
    /// Whether `--quick` would get an answer where a search gives up.
    pub offers_quick: bool,
}

impl Setup {
    pub fn new(options: PuzzleOptions, prefer: Prefer, timeout: TimeoutOption) -> Result<Setup> {
        let metric = options.metric.metric;
        let engine = Engine::new().metric(metric).with_watcher(progress::search());
        let engine = match prefer {
            Prefer::First(order) => engine.prefer(order),
            Prefer::Any => engine.any_shortest(true),
        };
        let mut engine = timeout.set(engine);
        let table_name = options.table.as_ref().map(|path| path.display().to_string());
        if let Some((path, name)) = options.table.zip(table_name.clone()) {
            engine =
                engine.with_table(table_file::map(&path).context(name.clone())?).context(name)?;
        }
        let is_size_explicit = options.size.is_some();
        let mut size = options.size.or(engine.table_size()).unwrap_or_default();
        let mut target = None;
        let goal = match options.goal.map(|text| NamedGoal::from_name(&text).ok_or(text)) {
            None => Goal::Default,
            Some(Ok(named)) => Goal::Named(named),
            Some(Err(text)) => {
                let goal = parse_goal(&text, size, is_size_explicit, options.blank.as_ref())?;
                size = goal.size();
                target = goal.has_own_names().then(|| goal.clone());
                Goal::Fixed(Puzzle::clone(&goal))
            }
        };
        let blank = match options.blank {
            _ if target.is_some() => None,
            Some(Blank::Character(blank)) => Some(blank),
            Some(Blank::Number(number)) => {
                bail!(
                    "--blank {number} is a tile's number, so it needs a --goal that shows the tiles"
                )
            }
            None => None,
        };
        let offers_quick = false;
        let setup = Setup {
            engine,
            metric,
            size,
            is_size_explicit,
            goal,
            target,
            blank,
            table_name,
            offers_quick,
        };
        if setup.table_name.is_some() {
            // A table for another goal or metric would fail every board, so say it once.
            let goal = setup.default_goal();
            match setup.engine.histogram(&goal) {
                Err(error @ (EngineError::OtherTable { .. } | EngineError::OtherMetric { .. })) => {
                    return Err(setup.explain(error, &goal));
                }
                Err(EngineError::NeedsWholeGoal { .. }) if !goal.is_whole() => {
                    bail!("a goal with free cells or equal tiles does not support --table")
                }
                _ => {}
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
pub fn parse_goal(
    text: &str,
    size: Size,
    is_size_fixed: bool,
    blank: Option<&Blank>,
) -> Result<Target> {
    let blank = blank.map(|blank| match blank {
        Blank::Character(character) => character.to_string(),
        Blank::Number(number) => number.to_string(),
    });
    let parse = |text: &str| Target::parse(text, size, blank.as_deref());
    let goal = match arguments::is_file(text.as_ref(), arguments::is_plain_board) {
        true => text_in(text)
            .and_then(|text| Ok(parse(&text)?))
            .with_context(|| format!("--goal {text}")),
        false => parse(text).with_context(|| {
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

fn text_in(path: &str) -> Result<String> {
    // Enough for the largest board, with a cell on each line.
    const MOST_LINES: usize = 100_000;
    let lines = Lines::new(Source::open(path.as_ref())?)
        .take(MOST_LINES + 1)
        .collect::<Result<Vec<_>, _>>()?;
    if lines.len() > MOST_LINES {
        bail!("the file has more than {MOST_LINES} lines, but should hold one board");
    }
    Ok(lines.join("\n"))
}
