//! Tells one set of rules from another, whatever they look and sound like.

use serde_json::Value;
use xxhash_rust::xxh64::xxh64;

use super::Content;
use super::extend::LATEST;

/// Sections in which nothing is a rule. An overlay's length is read from the overlay that it makes.
const LOOKS: [&str; 4] = ["overlays", "shapes", "sounds", "themes"];
/// Fields that mean a look in whichever definition has them.
const COMMON: [&str; 8] = ["about", "color", "icon", "name", "shape", "title", "tint", "teamColors"];

/// The other fields of a section's definitions that are no rules. A map's rules are in the `grid` that is made from it.
fn looks_of(section: &str) -> &'static [&'static str] {
    match section {
        "affixes" => &["suffix"],
        "clips" => &["animation", "renderFrames", "splits"],
        "generators" => &["plaza"],
        "items" => &["rarity", "wornShape"],
        "levels" => &["ambient", "look", "map", "sun", "theme", "tiles"],
        "missiles" => &["overlay", "turns"],
        "pieces" => &["light"],
        "statuses" => &["scale"],
        "tiers" => &["pattern"],
        _ => &[],
    }
}

impl Content {
    /// The same for any two sets of content that give the same hashes, however their files are split and ordered.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| {
            let mut digest = 0;
            let mut add = |text: &str| digest = xxh64(text.as_bytes(), digest);
            for (section, table) in self.sections().filter(|(section, _)| !LOOKS.contains(section)) {
                add(section);
                for name in table.names() {
                    add(name);
                    add(&rules_of(section, table.json_of(name)).to_string());
                }
            }
            for (_, overlay) in self.overlays.iter() {
                add(&format!("{} {} {}", overlay.name, overlay.def.frames, overlay.def.anim_rate));
                overlay.def.one_of.iter().for_each(|name| add(name));
            }
            digest
        })
    }
}

/// A definition that follows from others has no JSON, and is like one that gives only its looks.
fn rules_of(section: &str, json: Option<Value>) -> Value {
    let mut json = json.unwrap_or(Value::Object(Default::default()));
    strip(&mut json, &COMMON);
    strip(&mut json, looks_of(section));
    if let Some(tiers) = json.get_mut("tiers").filter(|_| section == "pieces") {
        strip(tiers, &[]);
        tiers.as_object_mut().into_iter().flat_map(|it| it.values_mut()).for_each(|tier| strip(tier, &["shape"]));
    }
    json
}

/// None of the objects that it is given is a choice, so the mark of a patch means nothing in them.
fn strip(json: &mut Value, fields: &[&str]) {
    if let Some(members) = json.as_object_mut() {
        members.retain(|field, value| field != LATEST && !value.is_null() && !fields.contains(&field.as_str()));
    }
}
