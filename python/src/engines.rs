//! The engines of recent calls. Each keeps the tables that it built or mapped.

use std::fs::{self, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use memmap2::Mmap;
use tilebase::{Engine, Metric, TieOrder};

use crate::error::Error;
use crate::interrupt;

const MOST_KEPT: usize = 8;

/// The latest first. It is locked only under the GIL, so a fork never finds it locked.
static KEPT: Mutex<Vec<(Settings, Arc<Engine>)>> = Mutex::new(Vec::new());

/// Lets go of every table file that earlier calls have mapped, so that Windows can replace it.
///
/// A `Judgement` holds its table until it has found its wasted moves, or is deleted.
///
/// >>> tilebase.close_tables()
#[pyo3::pyfunction]
pub fn close_tables() {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.retain(|(settings, _)| settings.table.is_none());
}

#[derive(PartialEq)]
pub struct Settings {
    pub order: TieOrder,
    pub metric: Metric,
    pub timeout: Timeout,
    /// `None` unless the engine is quick.
    pub effort: Option<u16>,
    pub takes_any_shortest: bool,
    pub table: Option<TableFile>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Timeout {
    Usual,
    Stated(Option<Duration>),
}

impl Settings {
    pub fn engine(self) -> Result<Arc<Engine>, Error> {
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        match kept.iter().position(|(settings, _)| *settings == self) {
            Some(at) => kept[..=at].rotate_right(1),
            None => {
                let engine = Arc::new(self.new_engine()?);
                kept.truncate(MOST_KEPT - 1);
                kept.insert(0, (self, engine));
            }
        }
        Ok(Arc::clone(&kept[0].1))
    }

    fn new_engine(&self) -> Result<Engine, Error> {
        let engine = Engine::new()
            .prefer(self.order)
            .metric(self.metric)
            .quick(self.effort.is_some())
            .effort(self.effort.unwrap_or(1))
            .any_shortest(self.takes_any_shortest)
            .with_watcher(interrupt::watch);
        let engine = match self.timeout {
            Timeout::Usual => engine.with_usual_timeout(),
            Timeout::Stated(limit) => engine.with_timeout(limit),
        };
        let Some(table) = &self.table else { return Ok(engine) };
        let bytes = table.map().map_err(|error| named(&table.path, error))?;
        engine.with_table(bytes).map_err(|error| Error::input(error).of(table.path.display()))
    }
}

/// A file as it is now, so that one that was built again is mapped again.
#[derive(PartialEq)]
pub struct TableFile {
    path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
    /// A copy can have its original's length and time. Windows lets none replace a mapped file.
    #[cfg(unix)]
    inode: (u64, u64, i64, i64),
}

impl TableFile {
    pub fn find(path: &Path) -> Result<TableFile, Error> {
        let metadata = fs::metadata(path).map_err(|error| named(path, error))?;
        if !metadata.is_file() {
            return Err(Error::input("a table must be a regular file").of(path.display()));
        }
        Ok(TableFile {
            path: std::path::absolute(path).map_err(|error| named(path, error))?,
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.dev(), metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        })
    }

    #[expect(unsafe_code)]
    fn map(&self) -> io::Result<Mmap> {
        // SAFETY: the bytes must not change while they are mapped. `table build` never writes in
        // place: it renames a new file over the old. The docs warn against other programs doing so.
        unsafe { Mmap::map(&File::open(&self.path)?) }
    }
}

fn named(path: &Path, error: io::Error) -> Error {
    Error::Python(io::Error::new(error.kind(), format!("{}: {error}", path.display())).into())
}
