//! Makes animations of a packer's frames, which come in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::order::Groups;
use super::{Animation, Cel};
use crate::bake::files::composed;
use crate::bake::log::quoted;

/// `listed` has the frames' names for each animation that the sheet gives. The other frames go by their numbers.
pub fn animations(cels: Vec<Cel>, listed: Vec<(String, Vec<String>)>, sheet: &str) -> Result<Vec<Animation>, String> {
    let cels: Vec<_> = cels.into_iter().map(Rc::new).collect();
    let by_name: BTreeMap<_, _> = cels.iter().map(|cel| (composed(&cel.name), cel)).collect();
    let (mut found, mut used) = (Vec::new(), BTreeSet::new());
    // Each sheet of a multipack may have the whole list.
    for (name, frames) in BTreeMap::from_iter(listed) {
        let cel = |frame: &String| match by_name.get(&composed(frame)) {
            Some(&cel) => Ok(cel.clone()),
            None => Err(format!("animation {} names {}, which is not in the sheet", quoted(&name), quoted(frame))),
        };
        let run: Vec<_> = frames.iter().map(cel).collect::<Result<_, _>>()?;
        used.extend(run.iter().map(Rc::as_ptr));
        found.push((name, run));
    }
    let rest: Vec<_> = cels.iter().filter(|cel| !used.contains(&Rc::as_ptr(cel))).cloned().collect();
    let groups = Groups::of(rest);
    if found.is_empty() && (groups.series_count() == 0 || groups.count() == 1) {
        return Ok(vec![(sheet.into(), groups.joined())]);
    }
    groups.add_to(&mut found, sheet);
    Ok(found)
}
