//! Text from JavaScript, and answers to it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::Serialize;
use tilebase::{MovesError, ParseError};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The number of bytes in an argument.
    safe fn measure(text: Text) -> usize;
    /// Writes an argument's UTF-8 at `start`.
    fn copy(text: Text, start: *mut u8);
    /// Gives the host the call's result, as JSON.
    fn answer(start: *const u8, len: usize);
    /// Gives the host an error to throw.
    fn fail(kind: Kind, start: *const u8, len: usize, at_least: u32);
    /// Whether the call has used up its time. WebAssembly has no clock.
    #[cfg(feature = "full")]
    pub safe fn is_late() -> bool;
}

/// The host's handle for a string argument.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(u32);

impl Text {
    pub fn read(self) -> String {
        let len = measure(self);
        let mut bytes = Vec::with_capacity(len);
        // SAFETY: the host writes exactly the `len` bytes that it measured, from a `TextEncoder`.
        unsafe {
            copy(self, bytes.as_mut_ptr());
            bytes.set_len(len);
            String::from_utf8_unchecked(bytes)
        }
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

pub fn throw(kind: Kind, message: &dyn Display, at_least: u32) -> Thrown {
    let message = message.to_string();
    // SAFETY: the pointer and length are those of a live `str`, which the host only copies.
    unsafe { fail(kind, message.as_ptr(), message.len(), at_least) };
    Thrown(())
}

pub fn refuse(message: &dyn Display) -> Thrown {
    throw(Kind::Parse, message, 0)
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

/// Sends the result of `question`, unless it threw.
pub fn reply<T: Serialize>(question: impl FnOnce() -> Result<T, Thrown>) {
    if let Ok(Ok(json)) = question().as_ref().map(serde_json::to_vec) {
        // SAFETY: the pointer and length are those of a live vector, which the host only copies.
        unsafe { answer(json.as_ptr(), json.len()) };
    }
}
