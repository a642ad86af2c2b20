//! Ends the emulator, with an exit status that reaches the shell.

use core::panic::PanicInfo;

use cortex_m::asm;
use cortex_m_semihosting::{debug, heprintln};

pub fn success() -> ! {
    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn failure(info: &PanicInfo) -> ! {
    heprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

/// The default handler would spin for ever.
#[allow(unsafe_code, reason = "cortex-m-rt requires it of this handler")]
#[cortex_m_rt::exception(trampoline = false)]
// SAFETY: a fault can break into a critical section, but this never returns to it.
unsafe fn HardFault() -> ! {
    panic!("hard fault")
}

fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    // A debugger, unlike QEMU, may let the program go on.
    loop {
        asm::wfi();
    }
}
