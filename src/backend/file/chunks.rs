//! Sharing a table's work among the cores.

use std::vec::Vec;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The items that are worth a thread's while.
pub const CHUNK: usize = 1 << 14;

/// The results of `work` on each chunk and its index, in order.
pub fn map_chunks<T: Send, U: Send>(
    items: &mut [T],
    len: usize,
    work: impl Fn(usize, &mut [T]) -> U + Sync,
) -> Vec<U> {
    // Small shapes are done before a pool of threads could start.
    #[cfg(feature = "rayon")]
    if items.len() > CHUNK {
        return items
            .par_chunks_mut(len)
            .enumerate()
            .map(|(index, chunk)| work(index, chunk))
            .collect();
    }
    items.chunks_mut(len).enumerate().map(|(index, chunk)| work(index, chunk)).collect()
}
