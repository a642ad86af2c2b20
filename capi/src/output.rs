//! The only code that writes to the caller's memory.

use core::ptr::NonNull;

use crate::status::TilebaseStatus;

/// Room for `capacity` values. It is not a `&mut [T]`, which would promise that the memory is
/// initialised and that no input overlaps it.
pub struct Output<T> {
    start: NonNull<T>,
    capacity: usize,
}

impl<T> Output<T> {
    /// # Safety
    ///
    /// `start` is null, or valid for writing `capacity` values for as long as the result lives,
    /// and no other thread uses that memory.
    pub unsafe fn new(start: *mut T, capacity: usize) -> Result<Output<T>, TilebaseStatus> {
        let start = NonNull::new(start).ok_or(TilebaseStatus::TilebaseNullPointer)?;
        Ok(Output { start, capacity })
    }

    /// Writes values from the start, until either they or the room run out.
    pub fn fill(self, values: impl IntoIterator<Item = T>) {
        for (at, value) in (0..self.capacity).zip(values) {
            // SAFETY: `at` is below the capacity that `new` was promised. The write neither reads
            // nor drops what was there, and assumes no alignment.
            unsafe { self.start.add(at).write_unaligned(value) };
        }
    }
}
