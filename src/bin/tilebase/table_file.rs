//! Table files on disk: mapping one, and writing one atomically.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use tempfile::NamedTempFile;
use tilebase::table::{Table, TableError};

/// The file's bytes. Only the pages that are read get loaded.
#[allow(unsafe_code)]
pub fn map(path: &Path) -> io::Result<Mmap> {
    require_regular(&fs::metadata(path)?)?;
    // SAFETY: the bytes must not change while they are mapped. `table build` never writes in place:
    // it renames a new file over the old. The docs warn against other programs doing so.
    unsafe { Mmap::map(&File::open(path)?) }
}

/// Whether a file starts as a table does. Pipes are left unread.
pub fn is_table(path: &Path) -> bool {
    let mut start = [0; 32];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && matches!(Table::from_bytes(&start), Err(TableError::Truncated { .. }))
}

/// A place where a file can be replaced all at once.
pub struct Destination(PathBuf);

impl Destination {
    /// Fails now, and not after a long build, if the place cannot be written.
    pub fn new(path: &Path) -> io::Result<Destination> {
        // Renaming would replace a link or a device, and not write through it.
        let destination =
            Destination(fs::canonicalize(path).or_else(|_| std::path::absolute(path))?);
        if let Ok(metadata) = fs::metadata(&destination.0) {
            require_regular(&metadata)?;
        }
        destination.draft()?;
        Ok(destination)
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = self.draft()?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.0)?;
        Ok(())
    }

    /// A file beside the destination, which is removed unless it is persisted.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.0.parent().unwrap_or(&self.0);
        // Not `tempfile_in`, which makes the file private and names it in errors.
        tempfile::Builder::new().prefix(".tilebase-").make_in(folder, |path| File::create_new(path))
    }
}

fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() {
        Ok(())
    } else {
        Err(io::Error::other("a table must be a regular file"))
    }
}
