//! Large buffers, whose lack is an error where any other allocation would abort.

use std::collections::TryReserveError;
use std::vec::Vec;

/// An empty vector with room for `len` items.
pub fn with_room<T>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len)?;
    Ok(buffer)
}

pub fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut buffer = with_room(len)?;
    buffer.resize(len, T::default());
    Ok(buffer)
}
