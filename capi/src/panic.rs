//! What a bug in the library would do. No input is known to cause a panic.

#[cfg(not(target_os = "none"))]
#[cfg_attr(unix, link(name = "c"))]
#[cfg_attr(target_env = "msvc", link(name = "msvcrt"))]
// SAFETY: this is the signature of C's `abort`, which has no preconditions.
unsafe extern "C" {
    safe fn abort() -> !;
}

/// Bare metal may have no C library, so this waits for a watchdog or a debugger.
#[cfg(target_os = "none")]
fn abort() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
