//! How much heap some work takes.

/// The result of `work`, and the most bytes that it had allocated at once.
pub fn peak_heap<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let mut result = None;
    let usage = allocation_counter::measure(|| result = Some(work()));
    (result.expect("the work has run"), usage.bytes_max as usize)
}
