//! Puts numbered pictures in order, and tells apart the animations in a mixed set.

use std::collections::BTreeMap;

use crate::bake::files::extension;

/// Sorts `2` before `10`, in any letter case.
pub fn sort_naturally<T>(items: &mut [T], name_of: impl Fn(&T) -> &str) {
    items.sort_by_cached_key(|item| {
        let name = name_of(item).to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let key = runs.map(|run| {
            if !run[0].is_ascii_digit() {
                return (usize::MAX, run.to_vec());
            }
            let digits: Vec<_> = run.iter().copied().skip_while(|digit| *digit == b'0').collect();
            (digits.len(), digits)
        });
        key.collect::<Vec<_>>()
    });
}

/// What comes before a numbered name's number: `fire` for `fire_03.png` and for `fire/0003.png`.
pub fn series(name: &str) -> Option<&str> {
    let has_extension = extension(name).contains(|letter: char| letter.is_ascii_alphabetic());
    let end = if has_extension { name.len() - extension(name).len() - 1 } else { name.len() };
    let numbered = name[..end].trim_end_matches(')');
    let before = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (before.len() < numbered.len()).then(|| before.trim_end_matches(['_', '-', ' ', '.', '/', '(']))
}

/// One animation for each series, if there are several of at least two pictures each; otherwise one, called `whole`.
pub fn animations<T>(items: Vec<T>, whole: &str, name_of: impl Fn(&T) -> &str) -> Vec<(String, Vec<T>)> {
    let series_of = |item: &T| series(name_of(item)).filter(|series| !series.is_empty()).map(str::to_owned);
    let mut sizes = BTreeMap::<_, usize>::new();
    for item in &items {
        *sizes.entry(series_of(item).map(|series| series.to_lowercase())).or_default() += 1;
    }
    if sizes.len() < 2 || sizes.iter().any(|(series, size)| series.is_none() || *size < 2) {
        return vec![(whole.into(), items)];
    }
    let mut groups = BTreeMap::<_, (String, Vec<T>)>::new();
    for item in items {
        let series = series_of(&item).unwrap_or_default();
        groups.entry(series.to_lowercase()).or_insert((series, Vec::new())).1.push(item);
    }
    groups.into_values().collect()
}
