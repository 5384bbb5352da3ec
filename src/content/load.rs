//! Lays packs and baked overlays over one another, and refuses the lot if any has a fault.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::file::{File, LateCheck, Layer, LayerKind};
use super::hero::HeroDef;
use super::overlay::{OverlayDef, SkillBinding};
use super::reader::{Names, read};
use super::section::place;
use super::{Content, Definition, Entry, Fault, Id, Kit, MAX_NUMBER, Origin, Report, effect, label, piece, unknown};
use crate::math::{SmallMap, Sorting};

impl Content {
    /// This content with the layers over it, later ones winning; or every fault in them.
    pub fn with(&self, layers: &[Layer]) -> Result<Self, Vec<Fault>> {
        let faults = RefCell::new(Vec::new());
        let fields: Vec<_> =
            ["$schema", "version", "builtIn"].into_iter().chain(self.sections().map(|(name, _)| name)).collect();
        let origin = if self.has_built_in { Origin::Pack } else { Origin::BuiltIn };
        let files: Vec<_> = layers.iter().filter_map(|layer| File::parse(layer, origin, &fields, &faults)).collect();
        // With a file unread, every reference into it would be reported too.
        let content = (files.len() == layers.len()).then(|| self.read_files(&files, &faults));
        let mut content = self.finish(content, layers, faults.take())?;
        content.warnings = super::warnings::find(&content, &files).into();
        Ok(content)
    }

    /// This content with more built-in layers, which were checked when they were compiled. It reaches none of the checks'
    /// code, so that a game can start before that is fetched.
    pub fn with_compiled(&self, layers: &[Layer]) -> Result<Self, Vec<Fault>> {
        let (faults, mut content) = (RefCell::new(Vec::new()), self.clone());
        let names = Names { fault_in: &|_, _| None, max_number: MAX_NUMBER.into() };
        for file in layers.iter().filter_map(|layer| File::trusted(layer, &faults)) {
            content.read_file(&file, &names, &mut Vec::new());
        }
        let faults = faults.take();
        if faults.is_empty() {
            content.derive();
        }
        self.finish(Some(content), layers, faults)
    }

    fn finish(&self, content: Option<Self>, layers: &[Layer], faults: Vec<Fault>) -> Result<Self, Vec<Fault>> {
        let Some(mut content) = content.filter(|_| faults.is_empty()) else { return Err(faults) };
        (content.has_built_in, content.fingerprint) = (self.has_built_in || !layers.is_empty(), Default::default());
        content.kits = content.actors.iter().map(|(id, _)| Kit::of(id, &content)).collect();
        content.supplies = Rc::new(super::item::Supplies::of(&content));
        Ok(content)
    }

    /// Whether a definition is a built-in one that packs are being, or have been, laid over.
    pub fn inherits<T>(&self, entry: &Entry<T>) -> bool {
        self.has_built_in && entry.origin == Origin::BuiltIn
    }

    fn read_files<'a>(&self, files: &[File<'a>], faults: &RefCell<Vec<Fault>>) -> Self {
        let (mut under, mut has_removed) = (self.clone(), files.iter().any(File::drops_built_in));
        if has_removed {
            under.sections_mut().for_each(|(_, section)| section.retain(&|_, origin| origin == Origin::Pack));
        }
        label::declare_engine_tags(&mut under);
        let fault_in = |reference: &str, name: &str| under.fault_in(files, reference, name);
        // A later file may replace whatever names a removed definition, so those are looked for once all are read.
        let unless_removed = |reference: &str, name: &str| {
            fault_in(reference, name).filter(|_| !under.is_removed_by(files, reference, name))
        };
        let names = Names { fault_in: &unless_removed, max_number: MAX_NUMBER.into() };
        let (mut content, mut late_checks) = (under.clone(), Vec::new());
        for file in files {
            has_removed |= content.read_file(file, &names, &mut late_checks);
        }
        content.derive();
        if has_removed {
            let names = Names { fault_in: &fault_in, ..names };
            content.sections().for_each(|(name, section)| section.check_references(name, &names, faults));
        }
        content.check(faults);
        late_checks.iter().for_each(|(faulty, report)| faulty.check(&content, report));
        content
    }

    /// Says whether it removed a definition.
    fn read_file<'a>(&mut self, file: &File<'a>, names: &Names, late_checks: &mut Vec<LateCheck<'a>>) -> bool {
        if file.layer.kind == LayerKind::Overlays {
            self.read_overlays(file, names, late_checks);
            return false;
        }
        let mut has_removed = false;
        for (name, section) in self.sections_mut() {
            has_removed |= file.read_section(name, section, names, late_checks);
        }
        has_removed
    }

    fn derive(&mut self) {
        label::declare_engine_tags(self);
        let derivers: Vec<_> = self.sections().map(|(_, section)| section.deriver()).collect();
        derivers.into_iter().for_each(|derive| derive(self));
        self.teach_skills();
    }

    fn check(&self, faults: &RefCell<Vec<Fault>>) {
        self.all_sections().for_each(|(name, section)| section.check(name, self, faults));
        self.check_skill_numbers(faults);
        piece::check_catalogue(self, |entry| place("pieces", entry, faults));
    }

    /// Reads JSON that refers to this content by name, such as a command.
    pub fn read<T: serde::de::DeserializeOwned>(&self, source: &str, value: &Value) -> Result<T, Vec<Fault>> {
        self.read_checked(source, value, u32::MAX.into(), |_, _| ())
    }

    /// Reads effects that are in no pack, and holds them to what a pack's must be.
    pub fn read_effects(&self, value: &Value) -> Result<Vec<effect::Effect>, Vec<Fault>> {
        self.read_checked("", value, MAX_NUMBER.into(), |effects: &Vec<_>, report| effect::check_all(effects, report))
    }

    fn read_checked<T: serde::de::DeserializeOwned>(
        &self,
        source: &str,
        value: &Value,
        max_number: f64,
        check: fn(&T, &Report),
    ) -> Result<T, Vec<Fault>> {
        let faults = RefCell::new(Vec::new());
        let (fault_in, report) =
            (|reference: &str, name: &str| self.fault_in(&[], reference, name), Report::new(&faults, source));
        let read =
            read(value, &Names { fault_in: &fault_in, max_number }, &report).ok().inspect(|read| check(read, &report));
        let faults = faults.take();
        read.filter(|_| faults.is_empty()).ok_or(faults)
    }

    fn is_removed_by(&self, files: &[File], reference: &str, name: &str) -> bool {
        self.sections().any(|(section, table)| {
            table.reference() == reference
                && added(files, section).any(|members| members.get(name).is_some_and(Value::is_null))
        })
    }

    /// Says so if a reference names nothing, either here or in the files that are being laid over.
    fn fault_in(&self, files: &[File], reference: &str, name: &str) -> Option<String> {
        let (section, table) = self.all_sections().find(|(_, table)| table.reference() == reference)?;
        let defines = |section, has: bool| {
            added(files, section)
                .filter_map(|members| members.get(name))
                .next_back()
                .map_or(has, |last| !last.is_null())
        };
        if defines(section, table.has(name)) {
            return None;
        }
        // A hero is usually named after its actor, so it is easy to think that the actor is enough.
        if reference == HeroDef::REFERENCE && defines("actors", self.actors.find(name).is_some()) {
            return Some(format!(
                r#""{name}" is an actor with no entry in "heroes": add "{name}": {{ "actor": "{name}" }} there"#
            ));
        }
        let known = table.names().into_iter().chain(added(files, section).flat_map(Map::keys).map(String::as_str));
        Some(unknown(&reference[1..], name, known.filter(|&other| other != name)))
    }

    /// Adds to each actor the skills that name it, in place of those that earlier layers added.
    fn teach_skills(&mut self) {
        let mut skill_ranks = SmallMap::<_, SmallMap<_, _>>::new();
        for (actor, _) in self.actors.iter().filter(|(_, actor)| actor.def.learned > 0) {
            skill_ranks.insert(actor, SmallMap::new());
        }
        for (id, skill) in self.skills.iter() {
            for &actor in &skill.def.learned_by {
                skill_ranks.get_or_insert_with(actor, SmallMap::new).insert(&skill.name, id);
            }
        }
        for (&actor, skills) in &skill_ranks {
            let Some(Entry { def: actor, .. }) = self.actors.edit(actor) else { continue };
            actor.skills.truncate(actor.skills.len() - actor.learned);
            let mut own = actor.skills.clone();
            own.order();
            actor.skills.extend(skills.values().filter(|skill| own.binary_search(skill).is_err()));
            actor.learned = actor.skills.len() - own.len();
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
                skill.def.cast_overlay = overlay.map(Id::of);
                // A pack that patches the skill keeps the binding.
                if let Ok(mut json) = serde_json::from_str::<Value>(&skill.json) {
                    json["castOverlay"] = overlay.into();
                    skill.json = json.to_string().into();
                }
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
}

/// Each file's definitions in a section.
fn added<'a>(files: &'a [File], section: &'a str) -> impl DoubleEndedIterator<Item = &'a Map<String, Value>> {
    let files = files.iter().filter(move |file| file.layer.kind == LayerKind::Pack || section == "overlays");
    files.filter_map(move |file| file.root.get(section)?.as_object())
}
