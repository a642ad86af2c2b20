//! A file or standard input, and whether its writer has gone silent.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::rc::Rc;

use crate::arguments::STDIN;

/// Its clones share one file. Nothing is buffered here, so the system knows what is unread.
#[derive(Clone)]
pub struct Source(Rc<File>);

impl Source {
    pub fn open(path: &OsStr) -> io::Result<Source> {
        Ok(Source(Rc::new(if path == STDIN { standard_input()? } else { File::open(path)? })))
    }

    /// Whether nothing arrives for so many milliseconds. A regular file is never silent.
    #[cfg(unix)]
    pub fn is_silent_for(&self, milliseconds: u16) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let patience =
            Timespec { tv_sec: 0, tv_nsec: (i32::from(milliseconds) * 1_000_000).into() };
        poll(&mut [PollFd::new(&*self.0, PollFlags::IN)], Some(&patience)) == Ok(0)
    }

    /// Here a pipe cannot be polled, so the end of each read from one counts as silence.
    #[cfg(not(unix))]
    pub fn is_silent_for(&self, _: u16) -> bool {
        !self.0.metadata().is_ok_and(|metadata| metadata.is_file())
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self.0).read(buffer)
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

pub fn name_of(path: &OsStr) -> String {
    if path == STDIN { "standard input".into() } else { path.to_string_lossy().into() }
}
