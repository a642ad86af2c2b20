//! Runs code that was compiled for the bit instructions of newer x86-64 processors.

#![allow(unsafe_code)]

use std::is_x86_feature_detected;

/// Runs `work`. Whatever is inlined into it uses those instructions, if the processor has them.
#[inline(always)]
pub fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn compiled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: `compiled` is safe code that needs only the features just detected.
        unsafe { compiled(work) }
    } else {
        work()
    }
}
