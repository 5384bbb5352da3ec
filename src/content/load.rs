//! Lays packs and baked overlays over one another, and refuses the lot if any has a fault.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schemars::JsonSchema;
use serde_json::{Map, Value};
use xxhash_rust::xxh64::xxh64;

use super::actor::ActorDef;
use super::brain::BrainDef;
use super::clip::ClipDef;
use super::file::{File, LateCheck, Layer, LayerKind, PACK_VERSION};
use super::label::{KeyDef, TagDef};
use super::level::{LevelDef, LevelLook};
use super::missile::{AreaDef, MissileDef};
use super::mode::{HeroDef, ModeDef, SiegeDef};
use super::overlay::{OverlayDef, SkillBinding};
use super::piece::{self, PieceDef};
use super::reader::{Names, read};
use super::shape::ShapeDef;
use super::skill::SkillDef;
use super::status::StatusDef;
use super::{Definition, Entry, Fault, Id, Kit, MAX_NUMBER, Reference, Report, Table, unknown};

macro_rules! sections {
    ($($section:ident: $def:ty,)*) => {
        /// Everything that a world is defined by. Cloning shares the definitions.
        #[derive(Clone, Debug, Default)]
        pub struct Content {
            $(pub $section: Table<$def>,)*
            pub overlays: Table<OverlayDef>,
            pub catalogue: Rc<piece::Catalogue>,
            /// In the order of `actors`.
            kits: Rc<[Kit]>,
            fingerprint: u64,
            warnings: Rc<[Fault]>,
        }

        /// A Runemason content pack. A definition replaces any earlier one of the same name.
        #[derive(JsonSchema)]
        #[schemars(deny_unknown_fields)]
        #[expect(dead_code, reason = "packs are read a definition at a time; this gives their schema")]
        pub(super) struct Pack {
            #[schemars(rename = "$schema")]
            schema: Option<String>,
            /// The version of the format.
            #[schemars(range(min = 1, max = PACK_VERSION))]
            version: u32,
            $($section: Option<BTreeMap<String, $def>>,)*
        }

        const PACK_FIELDS: &[&str] = &["$schema", "version", $(stringify!($section),)*];

        impl Content {
            /// The name behind an id, if this content has it.
            pub fn name_of(&self, reference: Reference) -> Option<&str> {
                name_in(&self.overlays, reference)$(.or_else(|| name_in(&self.$section, reference)))*
            }

            /// Says so if a reference names nothing, either here or in the files that are being laid over.
            fn fault_in(&self, files: &[File], reference: &str, name: &str) -> Option<String> {
                if reference == HeroDef::REFERENCE && let Some(message) = self.actor_for_hero(files, name) {
                    return Some(message);
                }
                $(if reference == <$def>::REFERENCE {
                    return unknown_in(&self.$section, files, stringify!($section), name);
                })*
                (reference == OverlayDef::REFERENCE).then(|| unknown_in(&self.overlays, files, "overlays", name))?
            }

            fn read_pack<'a>(&mut self, file: &File<'a>, names: &Names, late_checks: &mut Vec<LateCheck<'a>>) {
                $(file.read_section(stringify!($section), &mut self.$section, names, late_checks);)*
            }

            fn check(&self, faults: &RefCell<Vec<Fault>>) {
                self.check_section("overlays", &self.overlays, faults);
                $(self.check_section(stringify!($section), &self.$section, faults);)*
                self.check_skill_numbers(faults);
                piece::check_catalogue(self, |entry| place("pieces", entry, faults));
            }
        }
    };
}

sections! {
    actors: ActorDef,
    areas: AreaDef,
    brains: BrainDef,
    clips: ClipDef,
    heroes: HeroDef,
    keys: KeyDef,
    levels: LevelDef,
    missiles: MissileDef,
    modes: ModeDef,
    pieces: PieceDef,
    shapes: ShapeDef,
    sieges: SiegeDef,
    skills: SkillDef,
    statuses: StatusDef,
    tags: TagDef,
    themes: LevelLook,
}

impl Content {
    /// This content with the layers over it, later ones winning; or every fault in them.
    pub fn with(&self, layers: &[Layer]) -> Result<Self, Vec<Fault>> {
        let faults = RefCell::new(Vec::new());
        let files: Vec<_> = layers.iter().filter_map(|layer| File::parse(layer, PACK_FIELDS, &faults)).collect();
        let mut content = self.clone();
        // With a file unread, every reference into it would be reported too.
        if files.len() == layers.len() {
            let fault_in = |reference: &str, name: &str| self.fault_in(&files, reference, name);
            let names = Names { fault_in: &fault_in, max_number: MAX_NUMBER.into() };
            let mut late_checks = Vec::new();
            for file in &files {
                match file.layer.kind {
                    LayerKind::Pack => content.read_pack(file, &names, &mut late_checks),
                    LayerKind::Overlays => content.read_overlays(file, &names, &mut late_checks),
                }
                // Written out again, so that spacing and the order of fields do not count.
                let canonical = serde_json::to_vec(&file.root).expect("parsed JSON can be written");
                content.fingerprint = xxh64(&canonical, content.fingerprint);
            }
            content.catalogue = Rc::new(piece::Catalogue::new(&content.pieces));
            content.teach_skills();
            content.check(&faults);
            for check in &late_checks {
                check(&content);
            }
        }
        let faults = faults.take();
        if !faults.is_empty() {
            return Err(faults);
        }
        content.warnings = super::animations::unplayable(&content, &files).into();
        content.kits = content.actors.iter().map(|(_, actor)| Kit::of(&actor.def, &content)).collect();
        Ok(content)
    }

    /// Reads JSON that refers to this content by name, such as a command.
    pub fn read<T: serde::de::DeserializeOwned>(&self, source: &str, value: &Value) -> Result<T, Vec<Fault>> {
        let faults = RefCell::new(Vec::new());
        let fault_in = |reference: &str, name: &str| self.fault_in(&[], reference, name);
        let read =
            read(value, &Names { fault_in: &fault_in, max_number: u32::MAX.into() }, &Report::new(&faults, source));
        let faults = faults.take();
        read.ok().filter(|_| faults.is_empty()).ok_or(faults)
    }

    pub fn kit(&self, actor: Id<ActorDef>) -> &Kit {
        &self.kits[self.actors.position(actor).expect("ids are checked when content, commands and saves are read")]
    }

    pub fn skill_numbered(&self, number: u32) -> Option<Id<SkillDef>> {
        self.skills.iter().find(|(_, skill)| skill.def.number == Some(number)).map(|(id, _)| id)
    }

    /// What is likely a mistake in the layers that were added last, though they load.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Tells one set of content from another.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// A hero is usually named after its actor, so it is easy to think that the actor is enough.
    fn actor_for_hero(&self, files: &[File], name: &str) -> Option<String> {
        let is_only_actor =
            !defines(&self.heroes, files, "heroes", name) && defines(&self.actors, files, "actors", name);
        is_only_actor.then(|| {
            format!(r#""{name}" is an actor with no entry in "heroes": add "{name}": {{ "actor": "{name}" }} there"#)
        })
    }

    /// Adds to each actor the skills that name it, in place of those that earlier layers added.
    fn teach_skills(&mut self) {
        let mut skill_ranks = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (actor, _) in self.actors.iter().filter(|(_, actor)| actor.def.learned > 0) {
            skill_ranks.entry(actor).or_default();
        }
        for (id, skill) in self.skills.iter() {
            for &actor in &skill.def.learned_by {
                skill_ranks.entry(actor).or_default().insert(&skill.name, id);
            }
        }
        for (actor, mut skills) in skill_ranks {
            let Some(actor) = self.actors.edit(actor) else { continue };
            actor.skills.truncate(actor.skills.len() - actor.learned);
            let own: BTreeSet<_> = actor.skills.iter().copied().collect();
            skills.retain(|_, skill| !own.contains(skill));
            actor.learned = skills.len();
            actor.skills.extend(skills.into_values());
        }
    }

    fn read_overlays<'a>(&mut self, file: &File<'a>, names: &Names, late_checks: &mut Vec<LateCheck<'a>>) {
        file.read_section("overlays", &mut self.overlays, names, late_checks);
        for (number, value, report) in file.members("skills") {
            let Ok(binding) = read::<SkillBinding>(value, names, &report) else { continue };
            let Ok(number) = number.parse() else {
                report.fault("should be a skill's number");
                continue;
            };
            // A game's table has hundreds of skills that this content lacks, and their bindings are of no concern.
            if let Some(skill) = self.skill_numbered(number).and_then(|skill| self.skills.edit(skill)) {
                let overlay = binding.cast_overlay.as_deref();
                if let Some(message) = overlay.and_then(|name| (names.fault_in)(OverlayDef::REFERENCE, name)) {
                    report.at("castOverlay").fault(message);
                }
                skill.cast_overlay = overlay.map(Id::of);
            }
        }
    }

    fn check_skill_numbers(&self, faults: &RefCell<Vec<Fault>>) {
        let mut numbered = BTreeMap::new();
        for (_, skill) in self.skills.iter() {
            if let Some(other) = skill.def.number.and_then(|number| numbered.insert(number, skill)) {
                for (one, another) in [(skill, other), (other, skill)] {
                    place("skills", one, faults).at("number").fault(format!("\"{}\" has it too", another.name));
                }
            }
        }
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

fn name_in<T: Definition>(table: &Table<T>, reference: Reference) -> Option<&str> {
    let entry = table.entry(Id::from_bits(reference.bits)).filter(|_| reference.kind == T::REFERENCE);
    entry.map(|entry| entry.name.as_str())
}

fn unknown_in<T: Definition>(table: &Table<T>, files: &[File], section: &str, name: &str) -> Option<String> {
    (!defines(table, files, section, name)).then(|| {
        let added = added(files, section).flat_map(Map::keys).map(String::as_str);
        unknown(&T::REFERENCE[1..], name, table.names().chain(added))
    })
}

fn defines<T: Definition>(table: &Table<T>, files: &[File], section: &str, name: &str) -> bool {
    table.find(name).is_some() || added(files, section).any(|members| members.contains_key(name))
}

/// Each file's definitions in a section.
fn added<'a>(files: &'a [File], section: &str) -> impl Iterator<Item = &'a Map<String, Value>> {
    let kind = if section == "overlays" { LayerKind::Overlays } else { LayerKind::Pack };
    let files = files.iter().filter(move |file| file.layer.kind == kind);
    files.filter_map(move |file| file.root.get(section)?.as_object())
}
