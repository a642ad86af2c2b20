//! `tilebase table`

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use tilebase::table::{self, PatternTable, Table, TableError};
use tilebase::{Grid, Metric, Shape, Size};

use super::stats::Stats;
use crate::args::{ReportFormat, TableCommand};
use crate::console::{Console, Status, escape_controls};
use crate::render::progress::ProgressBar;
use crate::setup::parse_goal;
use crate::table_file::{self, Destination};

pub fn run(command: TableCommand, console: &mut Console) -> Result<()> {
    match command {
        TableCommand::Build { size, goal, metric, output } => {
            build(size, &goal, metric.metric, &output, console)
        }
        TableCommand::Info { file, format } => describe(&file, format, console),
        TableCommand::Verify { file } => verify(&file, console),
    }
}

fn build(size: Size, goal: &str, metric: Metric, path: &Path, console: &mut Console) -> Result<()> {
    if metric == Metric::Multi && size != Size::FIFTEEN_PUZZLE {
        bail!(
            "--metric multi has a table file only for 4x4: up to 9 cells need none, and other sizes need --quick"
        );
    }
    if !PatternTable::SIZES.contains(&size) && Shape::try_from(size).is_err() {
        bail!("there is no table for {size}: tables are for up to 12 cells, and for 4x4 and 5x5");
    }
    let goal = parse_goal(goal, size, true, None)?;
    if goal.has_names() {
        bail!(
            "a table file's goal is a whole numbered board, with no free cells, equal tiles or names"
        );
    }
    let complete_for = Grid::try_from(&*goal).ok();
    let cannot_write = || format!("cannot write {}", path.display());
    let destination = Destination::new(path).with_context(cannot_write)?;
    start_threads()?;
    let progress = progress_bar("building");
    let (bytes, serves) = match complete_for {
        Some(goal) => (table::try_build(goal, progress)?, format!("goal {goal}")),
        None => (PatternTable::build_for(size, metric, progress)?, "any goal".into()),
    };
    destination.write(&bytes).with_context(cannot_write)?;
    console.note(format_args!("wrote {}: {size}, {serves}, {} bytes", path.display(), bytes.len()))
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
enum AnyTable<'a> {
    Complete(Table<'a>),
    Patterns(PatternTable<'a>),
}

fn open(bytes: &[u8]) -> Result<AnyTable<'_>, TableError> {
    match Table::from_bytes(bytes) {
        Err(TableError::IsPatternTable) => PatternTable::from_bytes(bytes).map(AnyTable::Patterns),
        complete => complete.map(AnyTable::Complete),
    }
}

#[derive(Serialize)]
struct Info<'a> {
    format_version: u32,
    bytes: usize,
    #[serde(flatten)]
    contents: Contents<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Contents<'a> {
    Complete(Stats<'a>),
    Patterns { size: Size, metric: Metric },
}

fn describe(path: &Path, format: ReportFormat, console: &mut Console) -> Result<()> {
    let name = || path.display().to_string();
    let file = table_file::map(path).with_context(name)?;
    let table = open(&file).with_context(name)?;
    let bytes = file.len();
    let (format_version, contents) = match &table {
        AnyTable::Complete(table) => (
            table.format_version(),
            Contents::Complete(Stats::new(table.goal().into(), table.histogram())),
        ),
        AnyTable::Patterns(table) => (
            table.format_version(),
            Contents::Patterns { size: table.size(), metric: table.metric() },
        ),
    };
    if format == ReportFormat::Json {
        return console.json(&Info { format_version, bytes, contents });
    }
    match contents {
        Contents::Complete(stats) => {
            console.line(format_args!("size       {}", stats.size))?;
            console.line(format_args!("goal       {}", stats.goal))?;
            console.line(format_args!("boards     {}", stats.boards))?;
            console.line(format_args!("distances  {}", stats.distances()))?;
        }
        Contents::Patterns { size, metric } => {
            console.line(format_args!("size       {size}"))?;
            console.line("goal       any")?;
            console.line(format_args!("metric     {metric}"))?;
            console.line("holds      pattern databases, which guide a search")?;
        }
    }
    console.line(format_args!("file       {bytes} bytes, format version {format_version}"))
}

fn verify(path: &Path, console: &mut Console) -> Result<()> {
    let name = path.display().to_string();
    let file = table_file::map(path).context(name.clone())?;
    start_threads()?;
    let progress = progress_bar("proving");
    let proof = open(&file).and_then(|table| match table {
        AnyTable::Complete(table) => table.verify_with_progress(progress),
        AnyTable::Patterns(table) => table.verify_with_progress(progress),
    });
    match proof {
        Ok(()) => console.line(format_args!(
            "{}: every checksum holds, and every entry is right",
            escape_controls(&name)
        )),
        Err(error @ TableError::OutOfMemory) => Err(error.into()),
        Err(error) => {
            console.raise(Status::FoundFault);
            console.note(format_args!("{name}: {error}"))
        }
    }
}

/// Left to start its own threads, `rayon` would panic if it could not.
fn start_threads() -> Result<()> {
    match rayon::ThreadPoolBuilder::new().use_current_thread().build_global() {
        Ok(()) => Ok(()),
        Err(error) => bail!("cannot start a thread: {error}; RAYON_NUM_THREADS=1 needs none"),
    }
}

fn progress_bar(doing: &'static str) -> impl FnMut(u32, u32) {
    let bar = ProgressBar::new(doing);
    move |done, total| bar.show(done, total)
}
