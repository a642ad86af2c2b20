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
use tilebase_firmware::subject::{self, Input};
use tilebase_firmware::{every_board, fifteen_boards, hardest_boards};

use counter::Counter;
use stack::PaintedStack;

#[entry]
fn main() -> ! {
    let mut counter = Counter::new(Peripherals::take().expect("taken only here").SYST);

    let known = measure(&mut counter, yardstick::known_cost, [Input::SOLVED]);
    assert_eq!(
        (known.instructions, known.stack),
        (yardstick::INSTRUCTIONS, yardstick::STACK),
        "the meter is out of true; is QEMU's -icount option right?"
    );

    let eight = |board| Input { board, ..Input::SOLVED };
    let fifteen = |(seed, board15)| Input { board15, seed, ..Input::SOLVED };
    let Worst { boards, instructions, stack } = match subject::NAME {
        // Searching every board would take the emulator minutes.
        "ida-star" => measure(&mut counter, subject::CALL, hardest_boards().map(eight)),
        "fifteen" => measure(&mut counter, subject::CALL, (0..).zip(fifteen_boards()).map(fifteen)),
        _ => measure(&mut counter, subject::CALL, every_board().map(eight)),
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
    inputs: impl IntoIterator<Item = Input>,
) -> Worst {
    let mut stack = PaintedStack::new();
    let overhead = count(counter, &mut stack, yardstick::one_instruction, &Input::SOLVED) - 1;
    let mut tried = 0;
    let mut most = 0;
    for input in inputs {
        most = most.max(count(counter, &mut stack, call, &input) - overhead);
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
    input: &Input,
) -> u32 {
    counter.instructions(|| stack.run(call, input))
}
