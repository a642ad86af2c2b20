//! One sort for every list of small keys. Each instance of `core`'s is several kilobytes of code.

use alloc::vec::Vec;

/// A stable sort.
pub fn sort_by_key<T: Copy>(items: &mut [T], key: impl Fn(T) -> u32) {
    let unsorted = items.to_vec();
    let mut places: Vec<u64> =
        (0..).zip(&unsorted).map(|(place, &item)| u64::from(key(item)) << 32 | place).collect();
    places.sort_unstable();
    for (item, place) in items.iter_mut().zip(places) {
        *item = unsorted[place as u32 as usize];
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
