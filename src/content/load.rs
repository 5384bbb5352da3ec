//! Lays packs and baked overlays over one another, and refuses the lot if any has a fault.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use schemars::JsonSchema;
use serde_json::{Map, Value};
use xxhash_rust::xxh64::xxh64;

use super::level::LevelDef;
use super::overlay::{MANIFEST_VERSION, OverlayDef};
use super::piece::{self, PieceDef};
use super::reader::{Names, read};
use super::shape::ShapeDef;
use super::{Definition, Entry, Fault, MAX_NAME, Report, Table, unknown};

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

macro_rules! sections {
    ($($section:ident: $def:ty,)*) => {
        /// Everything that a world is defined by. Cloning shares the definitions.
        #[derive(Clone, Debug, Default)]
        pub struct Content {
            $(pub $section: Table<$def>,)*
            pub overlays: Table<OverlayDef>,
            pub catalogue: Rc<piece::Catalogue>,
            fingerprint: u64,
        }

        /// A Runemason content pack. A definition replaces any earlier one of the same name.
        #[derive(JsonSchema)]
        #[schemars(deny_unknown_fields)]
        #[expect(dead_code, reason = "packs are read a definition at a time; this gives their schema")]
        struct Pack {
            #[schemars(rename = "$schema")]
            schema: Option<String>,
            /// The version of the format.
            #[schemars(range(min = 1, max = PACK_VERSION))]
            version: u32,
            $($section: Option<BTreeMap<String, $def>>,)*
        }

        const PACK_FIELDS: &[&str] = &["$schema", "version", $(stringify!($section),)*];

        impl Content {
            fn names<'a>(&'a self, files: &'a [File]) -> Names<'a> {
                Names::from([
                    known(&self.overlays, files, LayerKind::Overlays, "overlays"),
                    $(known(&self.$section, files, LayerKind::Pack, stringify!($section)),)*
                ])
            }

            fn read_pack(&mut self, file: &File, names: &Names) {
                $(file.read_section(stringify!($section), &mut self.$section, names);)*
            }

            fn check(&self, faults: &RefCell<Vec<Fault>>) {
                self.check_section("overlays", &self.overlays, faults);
                $(self.check_section(stringify!($section), &self.$section, faults);)*
                piece::check_catalogue(self, |entry| place("pieces", entry, faults));
            }
        }
    };
}

sections! {
    levels: LevelDef,
    pieces: PieceDef,
    shapes: ShapeDef,
}

/// The JSON Schema of a content pack.
pub fn pack_schema() -> schemars::Schema {
    schemars::schema_for!(Pack)
}

impl Content {
    /// This content with the layers over it, later ones winning; or every fault in them.
    pub fn with(&self, layers: &[Layer]) -> Result<Self, Vec<Fault>> {
        let faults = RefCell::new(Vec::new());
        let files: Vec<_> = layers.iter().filter_map(|layer| File::parse(layer, &faults)).collect();
        let mut content = self.clone();
        // With a file unread, every reference into it would be reported too.
        if files.len() == layers.len() {
            let names = self.names(&files);
            for file in &files {
                match file.layer.kind {
                    LayerKind::Pack => content.read_pack(file, &names),
                    LayerKind::Overlays => content.read_overlays(file, &names),
                }
                content.fingerprint = xxh64(file.layer.json.as_bytes(), content.fingerprint);
            }
            content.catalogue = Rc::new(piece::Catalogue::new(&content.pieces));
            content.check(&faults);
        }
        let faults = faults.take();
        if faults.is_empty() { Ok(content) } else { Err(faults) }
    }

    /// Tells one set of content from another.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn read_overlays(&mut self, file: &File, names: &Names) {
        file.read_section("overlays", &mut self.overlays, names);
    }

    fn check_section<T: Definition>(&self, section: &str, table: &Table<T>, faults: &RefCell<Vec<Fault>>) {
        for (_, entry) in table.iter() {
            entry.def.check(self, place(section, entry, faults));
        }
    }
}

fn place<'a, T>(section: &str, entry: &'a Entry<T>, faults: &'a RefCell<Vec<Fault>>) -> Report<'a> {
    Report::new(faults, &entry.source).at(section).at(&entry.name)
}

fn known<'a, T: Definition>(
    table: &'a Table<T>,
    files: &'a [File],
    kind: LayerKind,
    section: &str,
) -> (&'static str, std::collections::BTreeSet<&'a str>) {
    let sections = files.iter().filter(|file| file.layer.kind == kind).filter_map(|file| file.root.get(section));
    let added = sections.filter_map(Value::as_object).flat_map(Map::keys).map(String::as_str);
    (T::REFERENCE, table.names().chain(added).collect())
}

struct File<'a> {
    layer: &'a Layer<'a>,
    root: Map<String, Value>,
    report: Report<'a>,
}

impl<'a> File<'a> {
    fn parse(layer: &'a Layer, faults: &'a RefCell<Vec<Fault>>) -> Option<Self> {
        let report = Report::new(faults, layer.source);
        if layer.json.len() > MAX_LAYER_BYTES {
            report.fault(format!("is over the limit of {} MB", MAX_LAYER_BYTES >> 20));
            return None;
        }
        let root = match serde_json::from_str(layer.json) {
            Ok(Value::Object(root)) => Ok(root),
            Ok(_) => Err("should be a JSON object".to_owned()),
            Err(error) => Err(format!("is not JSON: {error}")),
        };
        let root = root.map_err(|message| report.fault(message)).ok()?;
        let (version, fields) = match layer.kind {
            LayerKind::Pack => (PACK_VERSION, PACK_FIELDS),
            LayerKind::Overlays => (MANIFEST_VERSION, &["version", "overlays", "skills"][..]),
        };
        match root.get("version").and_then(Value::as_u64) {
            Some(found) if found == u64::from(version) => {}
            Some(found) if found > u64::from(version) => {
                report.at("version").fault(format!("{found} needs a newer Runemason; this one reads {version}"));
                return None;
            }
            _ => report.at("version").fault(format!("should be {version}")),
        }
        for key in root.keys().filter(|key| !fields.contains(&key.as_str())).take(super::MAX_FAULTS) {
            report.at(key).fault(unknown("field", key, fields.iter().copied()));
        }
        Some(Self { layer, root, report })
    }

    fn read_section<T: Definition>(&self, section: &str, table: &mut Table<T>, names: &Names) {
        let source: Rc<str> = self.layer.source.into();
        for (name, value, report) in self.members(section) {
            if let Some(def) = read(value, names, &report)
                && let Err(other) = table.insert(Entry { name: name.clone(), source: source.clone(), def })
            {
                report.fault(format!("has the same hash as \"{other}\": rename one of them"));
            }
        }
    }

    fn members(&self, section: &str) -> Vec<(&String, &Value, Report<'a>)> {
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
