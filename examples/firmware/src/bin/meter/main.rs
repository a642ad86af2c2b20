//! Runs the measured call, and prints the most stack and instructions that any board took.

#![no_std]
#![no_main]

mod counter;
#[path = "../../exit.rs"]
mod exit;
mod stack;
mod yardstick;

use cortex_m::Peripherals;
use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use tilebase::Board;
use tilebase_firmware::{hardest_boards, subject};

use counter::Counter;
use stack::PaintedStack;

#[entry]
fn main() -> ! {
    let mut counter = Counter::new(Peripherals::take().expect("taken only here").SYST);

    let known = measure(&mut counter, yardstick::known_cost, [Board::STANDARD]);
    assert_eq!(
        (known.instructions, known.stack),
        (yardstick::INSTRUCTIONS, yardstick::STACK),
        "the meter is out of true; is QEMU's -icount option right?"
    );

    // Searching every board would take the emulator minutes.
    let Worst { boards, instructions, stack } = if subject::NAME == "ida-star" {
        measure(&mut counter, subject::CALL, hardest_boards())
    } else {
        measure(&mut counter, subject::CALL, (0..Board::ARRANGEMENTS).filter_map(Board::from_rank))
    };
    hprintln!(r#"{{"boards": {}, "instructions": {}, "stack": {}}}"#, boards, instructions, stack);
    exit::success()
}

/// The most that one call took, over this many boards.
struct Worst {
    boards: u32,
    instructions: u32,
    stack: usize,
}

fn measure(
    counter: &mut Counter,
    call: subject::Call,
    boards: impl IntoIterator<Item = Board>,
) -> Worst {
    let mut stack = PaintedStack::new();
    let overhead = count(counter, &mut stack, yardstick::one_instruction, &Board::STANDARD) - 1;
    let (mut tried, mut most) = (0, 0);
    for board in boards {
        most = most.max(count(counter, &mut stack, call, &board) - overhead);
        tried += 1;
    }
    Worst { boards: tried, instructions: most, stack: stack.bytes_used() }
}

/// Never inlined, so that the instructions around every call are the same ones.
#[inline(never)]
fn count(
    counter: &mut Counter,
    stack: &mut PaintedStack,
    call: subject::Call,
    board: &Board,
) -> u32 {
    counter.instructions(|| stack.run(call, board))
}
