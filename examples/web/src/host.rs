//! Text from and to JavaScript.

use core::fmt::{self, Display, Write};
use core::panic::PanicInfo;
use core::slice;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Adds `len` bytes of UTF-8 to the answer that the host is collecting.
    fn append(text: *const u8, len: usize);
}

/// Text that the host has put in memory.
///
/// # Safety
///
/// `start` must point to `len` bytes of UTF-8 that stay unchanged for `'a`.
pub unsafe fn text<'a>(start: *const u8, len: usize) -> &'a str {
    // SAFETY: the caller promises that the bytes are readable, unchanging and UTF-8.
    unsafe { str::from_utf8_unchecked(slice::from_raw_parts(start, len)) }
}

/// Hands `answer` to the host a piece at a time, so there is no buffer to outgrow.
pub fn send(answer: impl Display) {
    write!(Host, "{answer}").expect("the host takes any text");
}

struct Host;

impl Write for Host {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        // SAFETY: the pointer and length are those of a live `str`, which the host only copies.
        unsafe { append(piece.as_ptr(), piece.len()) };
        Ok(())
    }
}

/// JavaScript sees a `WebAssembly.RuntimeError`.
#[panic_handler]
fn trap(_: &PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
