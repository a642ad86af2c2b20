//! `tilebase table`

use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use tilebase::Grid;
use tilebase::table::{self, Table};

use super::stats::Stats;
use crate::args::{ReportFormat, TableCommand};
use crate::console::{Console, Status, escape_controls};
use crate::render::progress::ProgressBar;
use crate::setup::parse_goal;
use crate::table_file::{self, Destination};

#[derive(Serialize)]
struct Info<'a> {
    format_version: u32,
    bytes: usize,
    #[serde(flatten)]
    stats: Stats<'a>,
}

pub fn run(command: TableCommand, console: &mut Console) -> Result<()> {
    let name = |path: &Path| path.display().to_string();
    match command {
        TableCommand::Build { size, goal, output } => {
            let goal = Grid::try_from(&parse_goal(&goal, size.into(), true)?)?;
            let cannot_write = || format!("cannot write {}", name(&output));
            let destination = Destination::new(&output).with_context(cannot_write)?;
            let bytes = table::build_with_progress(goal, progress_bar("building"));
            destination.write(&bytes).with_context(cannot_write)?;
            console.note(format_args!(
                "wrote {}: {size}, goal {goal}, {} bytes",
                name(&output),
                bytes.len()
            ))
        }
        TableCommand::Info { file, format } => {
            let bytes = table_file::map(&file).context(name(&file))?;
            let table = Table::from_bytes(&bytes).context(name(&file))?;
            let stats = Stats::new(table.goal().into(), table.histogram());
            print_info(
                &Info { format_version: table.format_version(), bytes: bytes.len(), stats },
                format,
                console,
            )
        }
        TableCommand::Verify { file } => {
            let bytes = table_file::map(&file).context(name(&file))?;
            let progress = progress_bar("proving");
            match Table::from_bytes(&bytes).and_then(|table| table.verify_with_progress(progress)) {
                Ok(()) => console.line(format_args!(
                    "{}: every checksum holds, and every entry is right",
                    escape_controls(&name(&file))
                )),
                Err(error) => {
                    console.raise(Status::FoundFault);
                    console.note(format_args!("{}: {error}", name(&file)))
                }
            }
        }
    }
}

fn print_info(info: &Info<'_>, format: ReportFormat, console: &mut Console) -> Result<()> {
    if format == ReportFormat::Json {
        return console.json(info);
    }
    let Info { format_version, bytes, stats } = info;
    console.line(format_args!("size       {}", stats.size))?;
    console.line(format_args!("goal       {}", stats.goal))?;
    console.line(format_args!("boards     {}", stats.boards))?;
    console.line(format_args!("distances  {}", stats.distances()))?;
    console.line(format_args!("file       {bytes} bytes, format version {format_version}"))
}

fn progress_bar(doing: &'static str) -> impl FnMut(u32, u32) {
    let bar = ProgressBar::new(doing);
    move |done, total| bar.show(done, total)
}
