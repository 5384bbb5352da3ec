//! Puts numbered pictures in order, and tells apart the animations and stills in a mixed set.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Animation, Cel};
use crate::bake::files::{extension, folded};

/// Sorts `2` before `10`, in any letter case.
pub fn sort_naturally(cels: &mut [Rc<Cel>]) {
    cels.sort_by_cached_key(|cel| {
        let name = folded(&cel.name);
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
    let numbered = without_extension(name).trim_end_matches(')');
    let before = numbered.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (before.len() < numbered.len()).then(|| before.trim_end_matches(['_', '-', ' ', '.', '/', '(']))
}

/// `fire.1` and `fire.v2 0` have none.
pub fn without_extension(name: &str) -> &str {
    let ending = extension(name);
    let is_extension = !ending.is_empty() && ending.bytes().all(|letter| letter.is_ascii_alphabetic());
    if is_extension { &name[..name.len() - ending.len() - 1] } else { name }
}

/// A set of pictures, as series of two or more and the stills that are in none.
pub struct Groups {
    series: Vec<Animation>,
    stills: Vec<Rc<Cel>>,
    all: Vec<Rc<Cel>>,
}

impl Groups {
    pub fn of(mut all: Vec<Rc<Cel>>) -> Self {
        if all.iter().all(|cel| series(&cel.name).is_some()) {
            sort_naturally(&mut all);
        }
        let (mut numbered, mut stills) = (BTreeMap::<_, Animation>::new(), Vec::new());
        for cel in &all {
            match series(&cel.name) {
                Some(name) => numbered.entry(folded(name)).or_insert((name.into(), Vec::new())).1.push(cel.clone()),
                None => stills.push(cel.clone()),
            }
        }
        let (mut series, alone): (Vec<_>, Vec<_>) = numbered.into_values().partition(|(_, cels)| cels.len() > 1);
        series.iter_mut().for_each(|(_, cels)| sort_naturally(cels));
        stills.extend(alone.into_iter().flat_map(|(_, cels)| cels));
        Self { series, stills, all }
    }

    pub fn series_count(&self) -> usize {
        self.series.len()
    }

    pub fn count(&self) -> usize {
        self.series.len() + self.stills.len()
    }

    /// All as one animation.
    pub fn joined(self) -> Vec<Rc<Cel>> {
        self.all
    }

    /// Each as an animation of its own. A series of bare numbers is called `whole`.
    pub fn add_to(self, found: &mut Vec<Animation>, whole: &str) {
        let named = |(name, cels): Animation| (if name.is_empty() { whole.into() } else { name }, cels);
        found.extend(self.series.into_iter().map(named));
        let mut taken: BTreeSet<_> = found.iter().map(|(name, _)| folded(name)).collect();
        for still in self.stills {
            // `fire.png` keeps its extension beside `fire_1.png` and `fire_2.png`.
            let short = without_extension(&still.name);
            let name = if taken.insert(folded(short)) { short } else { &still.name };
            found.push(named((name.into(), vec![still.clone()])));
        }
    }
}
