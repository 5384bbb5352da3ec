//! A section of a pack, whatever its kind of definition, so that the loader treats all alike and other layers can add some.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use serde_json::Value;

use super::file::LateCheck;
use super::reader::{Names, read};
use super::{Content, Definition, Entry, Fault, Id, Origin, Report, Table};

/// The build moves the methods whose names begin with `check` to the wasm's late part, so only [`Content::with`] may call them.
pub(super) trait Section: Any {
    fn reference(&self) -> &'static str;
    fn own_fields(&self) -> &'static [&'static str];
    fn nullable_fields(&self) -> &'static [&'static str];
    fn deriver(&self) -> fn(&mut Content);
    fn has(&self, name: &str) -> bool;
    fn names(&self) -> Vec<&str>;
    fn name_of(&self, bits: u32) -> Option<&str>;
    fn json_of(&self, name: &str) -> Option<Value>;
    fn retain(&mut self, keep: &dyn Fn(&str, Origin) -> bool);
    /// Reads a definition into `blank`'s place. What could be read of a faulty one is given back, to be checked later.
    fn define<'a>(
        &mut self,
        blank: Entry<()>,
        value: &Value,
        names: &Names,
        report: Report<'a>,
    ) -> Option<LateCheck<'a>>;
    fn check(&self, section: &str, content: &Content, faults: &RefCell<Vec<Fault>>);
    /// Reads every definition again, to find those that name one which has since been removed.
    fn check_references(&self, section: &str, names: &Names, faults: &RefCell<Vec<Fault>>);
    fn boxed(&self) -> Box<dyn Section>;
}

/// In full, it would keep every definition's formatter in the download.
impl fmt::Debug for dyn Section {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.reference())
    }
}

impl Clone for Box<dyn Section> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl<T: Definition> Section for Table<T> {
    fn reference(&self) -> &'static str {
        T::REFERENCE
    }

    fn own_fields(&self) -> &'static [&'static str] {
        T::OWN_FIELDS
    }

    fn nullable_fields(&self) -> &'static [&'static str] {
        T::NULLABLE_FIELDS
    }

    fn deriver(&self) -> fn(&mut Content) {
        T::derive
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn names(&self) -> Vec<&str> {
        Table::names(self).collect()
    }

    fn name_of(&self, bits: u32) -> Option<&str> {
        self.entry(Id::from_bits(bits)).map(|entry| entry.name.as_str())
    }

    fn json_of(&self, name: &str) -> Option<Value> {
        parsed(&self.entry(self.find(name)?)?.json)
    }

    fn retain(&mut self, keep: &dyn Fn(&str, Origin) -> bool) {
        Table::retain(self, keep);
    }

    fn define<'a>(
        &mut self,
        blank: Entry<()>,
        value: &Value,
        names: &Names,
        report: Report<'a>,
    ) -> Option<LateCheck<'a>> {
        let Entry { name, source, origin, json, .. } = blank;
        match read::<T>(value, names, &report) {
            Ok(def) => {
                if let Err(other) = self.insert(Entry { name, source, origin, json, def }) {
                    report.fault(format!("has the same hash as \"{other}\": rename one of them"));
                }
                None
            }
            Err(patched) => patched.map(|patched| (Box::new(patched) as _, report)),
        }
    }

    fn check(&self, section: &str, content: &Content, faults: &RefCell<Vec<Fault>>) {
        for (_, entry) in self.iter().filter(|(_, entry)| entry.origin != Origin::Derived) {
            entry.def.check(content, place(section, entry, faults));
        }
    }

    fn check_references(&self, section: &str, names: &Names, faults: &RefCell<Vec<Fault>>) {
        for (_, entry) in self.iter() {
            if let Some(Value::Object(mut fields)) = parsed(&entry.json) {
                fields.retain(|field, _| entry.origin != Origin::BuiltIn || !T::DISPENSABLE_FIELDS.contains(&&**field));
                _ = read::<T>(&fields.into(), names, &place(section, entry, faults));
            }
        }
    }

    fn boxed(&self) -> Box<dyn Section> {
        Box::new(self.clone())
    }
}

fn parsed(json: &Rc<str>) -> Option<Value> {
    serde_json::from_str(json).ok()
}

pub(super) fn place<'a, T>(section: &str, entry: &'a Entry<T>, faults: &'a RefCell<Vec<Fault>>) -> Report<'a> {
    Report::new(faults, &entry.source).at(section).at(&entry.name)
}
