//! The definitions that name a maker's files, for the host to read.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::Content;
use super::extend::LATEST;

impl Content {
    /// Whole definitions by section and name, with the names of the `actors` and the `clipAnimations` that clips ask
    /// for. Nothing if there are none.
    pub fn named_files(&self) -> Option<Value> {
        let shapes =
            self.shapes.iter().filter(|(_, it)| it.def.has_file()).map(|(_, it)| ("shapes", &it.name, &it.json));
        let levels =
            self.levels.iter().filter(|(_, it)| it.def.map.is_some()).map(|(_, it)| ("levels", &it.name, &it.json));
        let overlays = self.overlay_sheets.iter().map(|(_, it)| ("overlays", &it.name, &it.json));
        let sounds = self.sounds.iter().map(|(_, it)| ("sounds", &it.name, &it.json));
        let mut all = Value::Null;
        for (section, name, json) in shapes.chain(levels).chain(overlays).chain(sounds) {
            all[section][name] = unmarked(serde_json::from_str(json).ok()?);
        }
        let animations: BTreeSet<_> = self.clips.iter().filter_map(|(_, clip)| clip.def.animation.as_deref()).collect();
        all.as_object_mut()?.insert("clipAnimations".into(), animations.into_iter().collect());
        all["actors"] = self.actors.iter().map(|(_, it)| &*it.name).collect();
        Some(all)
    }
}

fn unmarked(json: Value) -> Value {
    let Value::Object(members) = json else { return json };
    members
        .into_iter()
        .filter(|(key, _)| key != LATEST)
        .map(|(key, it)| (key, unmarked(it)))
        .collect::<Map<_, _>>()
        .into()
}
