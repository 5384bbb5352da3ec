//! One file of content: its JSON, its version, and its definitions one at a time.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::extend::Bases;
use super::overlay::MANIFEST_VERSION;
use super::reader::{Names, Patched};
use super::section::Section;
use super::{Content, Definition, Entry, Fault, MAX_FAULTS, MAX_NAME, Origin, Report, unknown};

pub const PACK_VERSION: u32 = 1;
pub const MAX_LAYER_BYTES: usize = 32 << 20;
const MAX_DEFINITIONS: usize = 8192;

/// One file of content.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    pub kind: LayerKind,
    /// What faults call it. For baked overlays it also tells one atlas's pages from another's.
    pub source: &'a str,
    pub json: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    Pack,
    /// An `overlays.json` from the baker.
    Overlays,
}

/// What could be read of a faulty definition, to be checked at its place once the rest of the content is there.
pub(super) type LateCheck<'a> = (Box<dyn Faulty>, Report<'a>);

/// It is in the wasm's late part, as the checks of a [`Section`] are.
pub(super) trait Faulty {
    fn check(&self, content: &Content, report: &Report);
}

pub(super) struct File<'a> {
    pub layer: &'a Layer<'a>,
    pub root: Map<String, Value>,
    origin: Origin,
    report: Report<'a>,
}

impl<'a> File<'a> {
    pub fn parse(
        layer: &'a Layer,
        origin: Origin,
        pack_fields: &[&str],
        faults: &'a RefCell<Vec<Fault>>,
    ) -> Option<Self> {
        let report = Report::new(faults, layer.source);
        let json = layer.json.trim_start_matches('\u{feff}');
        let root = parse_object(json).map_err(|message| report.fault(message)).ok()?;
        super::duplicate_keys::report_twins(json, &report);
        let (version, fields) = match layer.kind {
            LayerKind::Pack => (PACK_VERSION, pack_fields),
            LayerKind::Overlays => (MANIFEST_VERSION, &["version", "overlays", "skills"][..]),
        };
        match root.get("version").map(Value::as_f64) {
            Some(Some(found)) if found == f64::from(version) => {}
            Some(Some(found)) if found > f64::from(version) => {
                report.at("version").fault(format!("{found} needs a newer Runemason; this one reads {version}"));
                return None;
            }
            Some(_) => report.at("version").fault(format!("should be {version}")),
            None => report.at("version").fault(format!("is missing: it should be {version}")),
        }
        for key in root.keys().filter(|key| !fields.contains(&key.as_str())).take(MAX_FAULTS) {
            report.at(key).fault(unknown("field", key, fields.iter().copied()));
        }
        if root.get("builtIn").is_some_and(|given| !given.is_boolean()) {
            report.at("builtIn").fault("should be true or false");
        }
        Some(Self { layer, root, origin, report })
    }

    /// One that has been checked already.
    pub fn trusted(layer: &'a Layer, faults: &'a RefCell<Vec<Fault>>) -> Option<Self> {
        let report = Report::new(faults, layer.source).unplaced();
        let root = parse_object(layer.json).map_err(|message| report.fault(message)).ok()?;
        Some(Self { layer, root, origin: Origin::BuiltIn, report })
    }

    pub fn drops_built_in(&self) -> bool {
        self.root.get("builtIn") == Some(&Value::Bool(false))
    }

    /// Says whether it removed a definition.
    pub fn read_section(
        &self,
        section: &str,
        table: &mut dyn Section,
        names: &Names,
        late_checks: &mut Vec<LateCheck<'a>>,
    ) -> bool {
        let (source, is_pack): (Rc<str>, _) = (self.layer.source.into(), self.layer.kind == LayerKind::Pack);
        let members = self.members(section);
        let Some(own) = self.root.get(section).and_then(Value::as_object) else { return false };
        // What a definition extends is the table as it was before this file.
        let (earlier, mut room, mut has_removed) = (table.boxed(), MAX_LAYER_BYTES, false);
        for (name, value, report) in members {
            if is_pack && value.is_null() {
                if !table.has(name) {
                    report
                        .fault(format!("cannot be removed: {}", unknown(&table.reference()[1..], name, table.names())));
                }
                table.retain(&|other, _| other != name);
                has_removed = true;
                continue;
            }
            let whole =
                if is_pack { Bases { own, earlier: &*earlier }.resolve(name, value) } else { Ok(Cow::Borrowed(value)) };
            let Ok(whole) = whole.map_err(|message| report.at("extend").fault(message)) else { continue };
            let json = if is_pack {
                serde_json::to_string(&*whole).expect("parsed JSON can be written")
            } else {
                String::new()
            };
            let Some(left) = room.checked_sub(if matches!(whole, Cow::Owned(_)) { json.len() } else { 0 }) else {
                report.at("extend").fault(format!("takes the section past the limit of {} MB", MAX_LAYER_BYTES >> 20));
                break;
            };
            room = left;
            let blank =
                Entry { name: name.clone(), source: source.clone(), origin: self.origin, json: json.into(), def: () };
            late_checks.extend(table.define(blank, &whole, names, report));
        }
        has_removed
    }

    pub fn members(&self, section: &str) -> Vec<(&String, &Value, Report<'a>)> {
        let report = self.report.at(section);
        let members = match self.root.get(section) {
            None | Some(Value::Null) => return Vec::new(),
            Some(Value::Object(members)) if members.len() <= MAX_DEFINITIONS => members,
            Some(_) => {
                report.fault(format!("should be an object of at most {MAX_DEFINITIONS} definitions by name"));
                return Vec::new();
            }
        };
        for name in members.keys().filter(|name| name.is_empty() || name.len() > MAX_NAME) {
            report.at(name).fault(format!("a name should have 1 to {MAX_NAME} bytes"));
        }
        members.iter().map(|(name, value)| (name, value, report.at(name))).collect()
    }
}

impl<T: Definition> Faulty for Patched<T> {
    /// Reports the faults that it has with either set of stand-ins, and so whatever its unread parts should have been.
    fn check(&self, content: &Content, report: &Report) {
        let [first, second] = [0, 1].map(|version| {
            let faults = RefCell::new(Vec::new());
            self.versions[version].check(content, report.redirected(&faults));
            faults.take()
        });
        for fault in first.into_iter().filter(|fault| second.contains(fault) && !self.touches(&fault.path)) {
            report.add(fault);
        }
    }
}

fn parse_object(json: &str) -> Result<Map<String, Value>, String> {
    if json.len() > MAX_LAYER_BYTES {
        return Err(format!("is over the limit of {} MB", MAX_LAYER_BYTES >> 20));
    }
    match serde_json::from_str(json) {
        Ok(Value::Object(root)) => Ok(root),
        Ok(_) => Err("should be a JSON object".to_owned()),
        Err(error) => Err(format!("is not JSON: {error}")),
    }
}
