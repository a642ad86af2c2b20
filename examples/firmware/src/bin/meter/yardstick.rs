//! Calls whose cost is known from their assembly, to set and to test the meter by.

#![allow(unsafe_code, reason = "a compiler's instructions could not be counted in advance")]

use core::arch::naked_asm;

use tilebase_firmware::subject::Input;

const LAPS: u32 = 1 << 20;

/// What [`known_cost`] executes.
pub const INSTRUCTIONS: u32 = 2 * LAPS + 4;

/// How many bytes [`known_cost`] pushes.
pub const STACK: usize = 16;

// SAFETY: it follows the C convention: it restores the registers that it changes, and returns.
#[unsafe(naked)]
pub extern "C" fn known_cost(_: &Input) {
    naked_asm!(
        "push {{r4-r6, lr}}",
        "movs r4, #1",
        "lsls r4, r4, #{log}",
        "2: subs r4, #1",
        "bne 2b",
        "pop {{r4-r6, pc}}",
        log = const LAPS.ilog2(),
    )
}

// SAFETY: it only returns.
#[unsafe(naked)]
pub extern "C" fn one_instruction(_: &Input) {
    naked_asm!("bx lr")
}
