//! Table files on disk: mapping one, and writing one atomically.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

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
        && matches!(
            Table::from_bytes(&start),
            Err(TableError::Truncated { .. } | TableError::IsPatternTable)
        )
}

/// A place where a file can be replaced all at once.
pub struct Destination(PathBuf);

impl Destination {
    /// Fails now, and not after a long build, if the place cannot be written.
    pub fn new(path: &Path) -> io::Result<Destination> {
        if path.as_os_str() == "-" {
            return refuse("a table cannot go to standard output: name a file");
        }
        // Renaming would replace a link or a device, and not write through it.
        let destination = Destination(match fs::canonicalize(path) {
            Ok(target) => require_writable(&target).map(|()| target)?,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) if path.is_symlink() => return refuse("it is a link to a missing file"),
            Err(error) if path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(error);
            }
            Err(_) => path::absolute(path)?,
        });
        destination.draft()?;
        Ok(destination)
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = self.draft()?;
        if let Ok(old) = fs::metadata(&self.0) {
            inherit(draft.as_file(), &old)?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.0)?;
        sync_folder(self.folder())
    }

    fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    /// A file beside the destination, which is removed unless it is persisted.
    fn draft(&self) -> io::Result<NamedTempFile> {
        // Not `tempfile_in`, which makes the file private and names it in errors.
        tempfile::Builder::new()
            .prefix(".tilebase-")
            .make_in(self.folder(), |path| File::create_new(path))
    }
}

/// A new name survives a loss of power only once its folder is on the disk.
fn sync_folder(path: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and some file systems cannot sync one.
    let Ok(folder) = File::open(path) else { return Ok(()) };
    folder.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// Gives a new file the mode of the old and, where we may, its owner and group.
fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

/// Renaming asks only the folder's leave, so the file's is asked here.
fn require_writable(path: &Path) -> io::Result<()> {
    let metadata = fs::metadata(path)?;
    require_regular(&metadata)?;
    if metadata.permissions().readonly() {
        return refuse("the file is read-only");
    }
    File::options().write(true).open(path).map(drop)
}

fn require_regular(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() { Ok(()) } else { refuse("a table must be a regular file") }
}

fn refuse<T>(reason: &str) -> io::Result<T> {
    Err(io::Error::other(reason))
}
