//! A list that needs no allocator while it is short.

use core::ops::{Deref, DerefMut};

/// Room for the largest board, and the rows that show where it ends.
#[cfg(feature = "alloc")]
const MOST: usize = 1 << 17;

/// Up to `N` items in place. With an allocator, more go to the heap.
pub struct List<T, const N: usize> {
    inline: [T; N],
    len: usize,
    /// Once it has items, it is the list's storage for good.
    #[cfg(feature = "alloc")]
    heap: alloc::vec::Vec<T>,
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    pub fn new() -> Self {
        List {
            inline: [T::default(); N],
            len: 0,
            #[cfg(feature = "alloc")]
            heap: alloc::vec::Vec::new(),
        }
    }

    pub fn room(&self) -> usize {
        #[cfg(feature = "alloc")]
        return MOST - self.len;
        #[cfg(not(feature = "alloc"))]
        return N - self.len;
    }

    /// Adds an item, for which there must be [room](List::room).
    #[inline]
    pub fn push(&mut self, item: T) {
        #[cfg(feature = "alloc")]
        if self.len == self.heap.len().max(N) {
            self.heap = self.repeat(2);
        }
        self.len += 1;
        let last = self.len - 1;
        self[last] = item;
    }

    pub fn drop_first(&mut self, items: usize) {
        self.copy_within(items.., 0);
        self.len -= items;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        #[cfg(feature = "alloc")]
        if !self.heap.is_empty() {
            return &self.heap[..self.len];
        }
        &self.inline[..self.len]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        #[cfg(feature = "alloc")]
        if !self.heap.is_empty() {
            return &mut self.heap[..self.len];
        }
        &mut self.inline[..self.len]
    }
}
