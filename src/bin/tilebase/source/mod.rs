//! A file or standard input, and whether its writer has gone silent.

#[cfg(any(not(unix), test))]
mod read_ahead;

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::arguments::STDIN;
use crate::keyboard::Keyboard;

/// Those of UTF-8 and UTF-16.
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];
const LONGEST_MARK: usize = BYTE_ORDER_MARKS[0].len();

/// Its clones share one file.
#[derive(Clone)]
pub struct Source(Rc<RefCell<Shared>>);

struct Shared {
    file: Arc<File>,
    /// On Unix nothing is read ahead, so the system knows what is unread.
    #[cfg(unix)]
    bytes: Box<dyn Read + Send>,
    #[cfg(not(unix))]
    bytes: read_ahead::ReadAhead,
    first_bytes: Vec<u8>,
}

impl Source {
    pub fn open(path: &OsStr) -> io::Result<Source> {
        let file = Arc::new(if path == STDIN { standard_input()? } else { File::open(path)? });
        let bytes: Box<dyn Read + Send> = match is_typed(path) {
            // The standard library's reader knows a Windows console's encoding.
            true => Box::new(Keyboard::new(BufReader::new(io::stdin()))),
            false => Box::new(file.clone()),
        };
        #[cfg(not(unix))]
        let bytes = read_ahead::ReadAhead::new(bytes);
        Ok(Source(Rc::new(RefCell::new(Shared { file, bytes, first_bytes: Vec::new() }))))
    }

    /// Whether nothing arrives for so long. A regular file is never silent.
    #[cfg(unix)]
    pub fn is_silent_for(&self, patience: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let shared = self.0.borrow();
        poll(&mut [PollFd::new(&shared.file, PollFlags::IN)], patience.try_into().ok().as_ref())
            == Ok(0)
    }

    /// Whether nothing arrives for so long. A regular file is never silent.
    #[cfg(not(unix))]
    pub fn is_silent_for(&self, patience: Duration) -> bool {
        let Shared { file, bytes, .. } = &mut *self.0.borrow_mut();
        // An empty pipe may pass for a file, but not for one with a length.
        let has_bytes =
            file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
        !has_bytes && bytes.is_silent_for(patience)
    }

    /// Whether what has been read started with a byte-order mark.
    pub fn has_byte_order_mark(&self) -> bool {
        BYTE_ORDER_MARKS.iter().any(|mark| self.0.borrow().first_bytes.starts_with(mark))
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Shared { bytes, first_bytes, .. } = &mut *self.0.borrow_mut();
        let len = bytes.read(buffer)?;
        first_bytes.extend(buffer[..len].iter().take(LONGEST_MARK - first_bytes.len()));
        Ok(len)
    }
}

#[cfg(unix)]
fn standard_input() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn standard_input() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}

/// Whether a person is typing the input.
pub fn is_typed(path: &OsStr) -> bool {
    path == STDIN && io::stdin().is_terminal()
}

pub fn name_of(path: &OsStr) -> String {
    if path == STDIN { "standard input".into() } else { path.to_string_lossy().into() }
}
