//! A stack for the measured call alone, painted so that the deepest write shows.

#![allow(unsafe_code, reason = "only assembly can move the stack pointer")]

use core::arch::naked_asm;

use tilebase_firmware::subject::{Call, Input};

const PAINT: u32 = 0xC5C5_C5C5;
const WORDS: usize = 1024;

/// Aligned as the C convention requires of a stack.
#[repr(align(8))]
pub struct PaintedStack([u32; WORDS]);

impl PaintedStack {
    pub fn new() -> PaintedStack {
        PaintedStack([PAINT; WORDS])
    }

    /// Makes the call on this stack.
    pub fn run(&mut self, call: Call, input: &Input) {
        // SAFETY: the stack is aligned and borrowed exclusively, and no interrupt is enabled to
        // share it. Its 4 KiB are twelve times what a call is allowed.
        unsafe { call_on_stack(input, call, self.0.as_mut_ptr_range().end) }
    }

    /// The greatest depth that any call has written at.
    pub fn bytes_used(&self) -> usize {
        let untouched = self.0.iter().take_while(|&&word| word == PAINT).count();
        size_of::<u32>() * (WORDS - untouched)
    }
}

/// # Safety
///
/// `top` must be the end of writable memory, aligned to eight bytes and deep enough for the call.
// SAFETY: it follows the C convention. `input` stays in r0 for `call`, which preserves r4.
#[unsafe(naked)]
unsafe extern "C" fn call_on_stack(input: &Input, call: Call, top: *mut u32) {
    naked_asm!(
        "push {{r4, lr}}",
        "mov r4, sp",
        "mov sp, r2",
        "blx r1",
        "mov sp, r4",
        "pop {{r4, pc}}"
    )
}
