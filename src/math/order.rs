//! One sort for all the lists that are short or seldom sorted. The standard library's is compiled again for each type
//! and key, at 2 kB of download a time.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// A stable sort, which asks for each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// Equal items may change places. It allocates nothing.
    fn order(&mut self)
    where
        T: Ord;
}

impl<T> Sorting<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            for (place, from) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
                self.swap(place, from);
            }
        }
    }

    /// A heapsort.
    fn order(&mut self)
    where
        T: Ord,
    {
        let length = self.len();
        // The first turns build the heap, and each of the rest moves its greatest item behind it.
        for turn in (1..length + length / 2).rev() {
            let (mut parent, end) = if turn >= length { (turn - length, length) } else { (0, turn) };
            if turn < length {
                self.swap(0, turn);
            }
            while let first = 2 * parent + 1
                && first < end
            {
                let child = first + usize::from(first + 1 < end && self[first] < self[first + 1]);
                if self[parent] >= self[child] {
                    break;
                }
                self.swap(parent, child);
                parent = child;
            }
        }
    }
}

/// For each place in turn, where its item is once the swaps for the places before have been made.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    for place in 0..length {
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Sorting;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in 0..200_u32 {
            let mut ours: Vec<_> =
                (0..length).map(|index| (index.wrapping_mul(0x9E37_79B1 ^ length) >> 27, index)).collect();
            let mut standard = ours.clone();
            ours.order_by(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
            ours.order_by(|item| item.1);
            ours.order();
            assert_eq!(ours, standard);
        }
    }
}
