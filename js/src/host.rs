//! Text from JavaScript, and answers to it.

use core::fmt::{self, Display, Write};
use core::slice;

use tilebase::{MovesError, ParseError};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Adds `len` bytes of UTF-8 to the reply that the host is collecting.
    fn append(start: *const u8, len: usize);
    /// Makes the reply the message of an error, in place of JSON.
    safe fn fail(kind: Kind);
}

#[cfg(feature = "full")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The call's effort if it is quick, or else 0.
    pub safe fn effort() -> u16;
    /// Whether the call counts in the multi-tile metric.
    pub safe fn is_multi() -> bool;
    /// Whether any shortest solution will do.
    pub safe fn takes_any() -> bool;
    /// Whether the call has used up its time. WebAssembly has no clock. Work that `is_sure_to_end`
    /// has no limit unless the call states one.
    pub safe fn is_late(is_sure_to_end: bool) -> bool;
    /// Adds the bounds to a timeout that has been thrown. An `at_most` of 0 is none.
    pub safe fn bound(at_least: u32, at_most: u32);
}

/// A string argument: its length and then its UTF-8, which last until the call returns. Only the
/// host can make one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const usize);

impl Text {
    pub fn read(&self) -> &str {
        // SAFETY: the host wrote an aligned length and that many bytes from a `TextEncoder`, in
        // pages that it added for itself.
        unsafe { str::from_utf8_unchecked(slice::from_raw_parts(self.0.add(1).cast(), *self.0)) }
    }
}

/// The class of a JavaScript error, as its place in `ERRORS`.
#[derive(Clone, Copy)]
#[repr(u32)]
#[cfg_attr(not(feature = "full"), expect(dead_code, reason = "a lookup cannot fail"))]
pub enum Kind {
    Parse,
    Range,
    Timeout,
}

/// Proof that the host has been given an error to throw.
pub struct Thrown(());

pub fn throw(kind: Kind, message: &dyn Display) -> Thrown {
    _ = send(message);
    fail(kind);
    Thrown(())
}

pub fn refuse(message: &dyn Display) -> Thrown {
    throw(Kind::Parse, message)
}

impl From<ParseError> for Thrown {
    fn from(error: ParseError) -> Thrown {
        refuse(&error)
    }
}

impl From<MovesError> for Thrown {
    fn from(error: MovesError) -> Thrown {
        refuse(&error)
    }
}

/// Runs a question, which either sends its answer or throws.
pub fn reply(question: impl FnOnce() -> Result<(), Thrown>) {
    _ = question();
}

pub fn send(text: &dyn Display) -> Result<(), Thrown> {
    // An answer for a large board has millions of pieces, and each call to the host is slow.
    #[cfg(feature = "full")]
    let text = text.to_string();
    _ = write!(Host, "{text}");
    Ok(())
}

struct Host;

impl Write for Host {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        // SAFETY: the pointer and length are those of a live `str`, which the host only copies.
        unsafe { append(piece.as_ptr(), piece.len()) };
        Ok(())
    }
}
