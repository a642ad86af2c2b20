//! Counts instructions with SysTick, under an emulator that gives each the same time.

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;

/// Set by QEMU's `-icount shift=7`. That is over two ticks, so rounding gives the exact count,
/// and few enough that the 24-bit timer lasts for five million instructions.
const NANOSECONDS_PER_INSTRUCTION: u64 = 1 << 7;

/// The MPS2 board's clock for Cortex-M4, and the micro:bit's for Cortex-M0.
const TICKS_PER_MICROSECOND: u64 = if cfg!(target_abi = "eabihf") { 25 } else { 16 };

const MOST_TICKS: u32 = (1 << 24) - 1;

pub struct Counter(SYST);

impl Counter {
    pub fn new(mut timer: SYST) -> Counter {
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(MOST_TICKS);
        timer.enable_counter();
        Counter(timer)
    }

    /// The instructions that `work` takes, and a fixed few for reading the timer.
    pub fn instructions(&mut self, work: impl FnOnce()) -> u32 {
        self.0.clear_current();
        let start = SYST::get_current();
        work();
        let end = SYST::get_current();
        assert!(!self.0.has_wrapped(), "the call outlasted the timer");

        let ticks = u64::from(start.wrapping_sub(end) & MOST_TICKS);
        let ticks_per_thousand = TICKS_PER_MICROSECOND * NANOSECONDS_PER_INSTRUCTION;
        ((1000 * ticks + ticks_per_thousand / 2) / ticks_per_thousand) as u32
    }
}
