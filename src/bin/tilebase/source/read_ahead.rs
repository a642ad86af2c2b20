//! Telling silence where a pipe cannot be polled: a thread reads, and its channel has a time limit.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

const READ_LEN: usize = 64 << 10;

/// Bytes that are read directly until silence first matters, so most runs start no thread.
pub struct ReadAhead {
    direct: Option<Box<dyn Read + Send>>,
    /// The thread's reads. It hangs up at the end of the input, or after an error.
    reads: Option<Receiver<io::Result<Vec<u8>>>>,
    arrived: VecDeque<u8>,
    error: Option<io::Error>,
}

impl ReadAhead {
    pub fn new(bytes: Box<dyn Read + Send>) -> ReadAhead {
        ReadAhead { direct: Some(bytes), reads: None, arrived: VecDeque::new(), error: None }
    }

    /// Whether nothing arrives for so long, not even the end of the input.
    pub fn is_silent_for(&mut self, patience: Duration) -> bool {
        if let Some(bytes) = self.direct.take() {
            self.reads = Some(read_on_thread(bytes));
        }
        self.receive(patience) == Err(RecvTimeoutError::Timeout)
    }

    fn receive(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        if let (Some(reads), true, None) = (&self.reads, self.arrived.is_empty(), &self.error) {
            match reads.recv_timeout(patience)? {
                Ok(bytes) => self.arrived = bytes.into(),
                Err(error) => self.error = Some(error),
            }
        }
        Ok(())
    }
}

impl Read for ReadAhead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(bytes) = &mut self.direct {
            return bytes.read(buffer);
        }
        // Once the thread has hung up nothing arrives, which is the end of the input.
        let _ = self.receive(Duration::MAX);
        self.error.take().map_or_else(|| self.arrived.read(buffer), Err)
    }
}

fn read_on_thread(mut bytes: Box<dyn Read + Send>) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, reads) = sync_channel(1);
    thread::spawn(move || {
        let mut buffer = vec![0; READ_LEN];
        loop {
            let read = match bytes.read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map(|len| buffer[..len].to_vec()),
            };
            let has_failed = read.is_err();
            if sender.send(read).is_err() || has_failed {
                return;
            }
        }
    });
    reads
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn only_a_writer_who_waits_is_silent() {
        let (pipe, mut writer) = io::pipe().unwrap();
        let mut source = ReadAhead::new(Box::new(pipe));
        let mut text = [0; 2];
        writer.write_all(b"ab").unwrap();
        source.read_exact(&mut text).unwrap();
        assert!(source.reads.is_none());
        assert!(source.is_silent_for(Duration::from_millis(5)));

        writer.write_all(b"cde").unwrap();
        assert!(!source.is_silent_for(Duration::from_secs(60)));
        source.read_exact(&mut text).unwrap();
        assert!(!source.is_silent_for(Duration::ZERO));

        drop(writer);
        assert_eq!((&text, &*io::read_to_string(&mut source).unwrap()), (b"cd", "e"));
        assert!(!source.is_silent_for(Duration::from_secs(60)));
    }
}
