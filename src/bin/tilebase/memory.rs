//! Running out of memory ends the command with a message and status 2, where Rust would abort.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

struct SystemOrExit;

#[global_allocator]
static ALLOCATOR: SystemOrExit = SystemOrExit;

// SAFETY: each call goes to the C library's allocator as it came, and nothing here unwinds.
unsafe impl GlobalAlloc for SystemOrExit {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, len: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, len) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() { exit() } else { block }
}

/// Allocates nothing.
#[cold]
fn exit() -> ! {
    // The lock is kept, so that only one thread says it.
    let mut stderr = io::stderr().lock();
    let _ = stderr.write_all(b"tilebase: out of memory\n");
    process::exit(2)
}
