//! One file of content: its JSON, its version, and its definitions one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::overlay::MANIFEST_VERSION;
use super::reader::{Names, Patched, read};
use super::{Content, Definition, Entry, Fault, MAX_FAULTS, MAX_NAME, Report, Table, unknown};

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

/// Checks what could be read of a faulty definition, once the rest of the content is there.
pub(super) type LateCheck<'a> = Box<dyn Fn(&Content) + 'a>;

pub(super) struct File<'a> {
    pub layer: &'a Layer<'a>,
    pub root: Map<String, Value>,
    report: Report<'a>,
}

impl<'a> File<'a> {
    pub fn parse(layer: &'a Layer, pack_fields: &[&str], faults: &'a RefCell<Vec<Fault>>) -> Option<Self> {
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
        Some(Self { layer, root, report })
    }

    pub fn read_section<T: Definition + 'a>(
        &self,
        section: &str,
        table: &mut Table<T>,
        names: &Names,
        late_checks: &mut Vec<LateCheck<'a>>,
    ) {
        let source: Rc<str> = self.layer.source.into();
        for (name, value, report) in self.members(section) {
            match read(value, names, &report) {
                Ok(def) => {
                    if let Err(other) = table.insert(Entry { name: name.clone(), source: source.clone(), def }) {
                        report.fault(format!("has the same hash as \"{other}\": rename one of them"));
                    }
                }
                Err(Some(patched)) => late_checks.push(Box::new(move |content| patched.check(content, &report))),
                Err(None) => {}
            }
        }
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

impl<T: Definition> Patched<T> {
    /// Reports the faults that it has with either set of stand-ins, and so whatever its unread parts should have been.
    fn check(&self, content: &Content, report: &Report) {
        let [first, second] = self.versions.each_ref().map(|def| {
            let faults = RefCell::new(Vec::new());
            def.check(content, report.redirected(&faults));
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
