//! Stable sorting that costs little code.
//!
//! Each type and key that the standard library sorts by adds some 5 kB to a program. Here they all
//! share one copy of it. Plain ids already do, and can use it directly.

/// Up to this length the standard library sorts by insertion too.
const SHORT: usize = 20;

/// Sorts `items`, and keeps equal ones in their order.
pub fn sort<T: Ord>(items: &mut [T]) {
    sort_with(items, T::lt);
}

/// Sorts `items` by `key`, and keeps equal ones in their order.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_with(items, |a, b| key(a) < key(b));
}

fn sort_with<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    let is_less = |items: &[T], a: usize, b: usize| is_less(&items[a], &items[b]);
    if items.len() > SHORT {
        let swaps = sorting_swaps(items.len(), &|a, b| is_less(items, a, b));
        swaps.into_iter().enumerate().for_each(|(place, other)| items.swap(place, other));
        return;
    }
    for mut place in 1..items.len() {
        while place > 0 && is_less(items, place, place - 1) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn sorting_swaps(length: usize, is_less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut order: Vec<_> = (0..length).collect();
    let (mut place_of, mut item_at) = (order.clone(), order.clone());
    order.sort_by(|&a, &b| is_less(b, a).cmp(&is_less(a, b)));
    for (place, item) in order.iter_mut().enumerate() {
        let (other, displaced) = (place_of[*item], item_at[place]);
        (place_of[displaced], item_at[other], *item) = (other, displaced, other);
    }
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_length_sorts_as_in_the_standard_library() {
        for length in 0..200_u32 {
            let key = |index: u32| (index + length).wrapping_mul(0x9e37_79b9) >> 28;
            let mut items: Vec<_> = (0..length).map(|index| (key(index), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
