//! A heapsort for short lists. Each instance of `core`'s sorts is 6 to 16 KB of WebAssembly.

use alloc::collections::BinaryHeap;

/// A stable sort.
pub fn sort_by_key<T: Copy, Key: Ord>(items: &mut [T], key: impl Fn(T) -> Key) {
    let unsorted = items.to_vec();
    let places: BinaryHeap<(Key, usize)> =
        unsorted.iter().map(|&item| key(item)).zip(0..).collect();
    for (item, (_, place)) in items.iter_mut().zip(places.into_sorted_vec()) {
        *item = unsorted[place];
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut items = [21, 12, 20, 11, 3];
        super::sort_by_key(&mut items, |item| item / 10);
        assert_eq!(items, [3, 12, 11, 21, 20]);
    }
}
