//! The least program that makes the measured call. It is inspected, and never run.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m_rt::entry;
use tilebase_firmware::subject::{self, Input};

#[entry]
fn main() -> ! {
    loop {
        black_box(subject::CALL)(&Input::SOLVED);
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    panic_is_reachable()
}

/// Its symbol is in the program just if something can panic, however much else was inlined.
#[inline(never)]
fn panic_is_reachable() -> ! {
    loop {
        black_box(());
    }
}
