//! Every kind in every orientation, worked out once for a content, and the faults that lie between kinds.

use std::cell::RefCell;
use std::ops::Index;

use super::{Form, FormId, Orientation, PieceDef, SiteTable, TWISTS, rings};
use crate::content::{Content, Entry, Id, Report, Table, unknown};

const MAX_KINDS: usize = 1024;
const MAX_SOCKETS: usize = u32::BITS as usize;

/// The forms of all kinds.
#[derive(Debug, Default)]
pub struct Catalogue {
    /// Each kind's first form, in id order.
    kinds: Vec<(Id<PieceDef>, FormId)>,
    forms: Vec<Form>,
}

impl Catalogue {
    /// Leaves out faulty kinds, which make the loader refuse the content anyway.
    pub fn new(pieces: &Table<PieceDef>) -> Self {
        let mut sockets = provided_sockets(pieces);
        sockets.truncate(MAX_SOCKETS);
        let mut catalogue = Self::default();
        for (kind, Entry { def, .. }) in pieces.iter().take(MAX_KINDS).filter(|(_, entry)| is_sound(&entry.def)) {
            catalogue.kinds.push((kind, FormId(catalogue.forms.len() as u16)));
            for twist in 0..if def.is_furniture() { TWISTS } else { 1 } {
                catalogue.forms.extend(Orientation::all().map(|orientation| match &def.masks {
                    Some(masks) => Form::furniture(kind, def, masks, orientation, twist),
                    None => Form::structure(kind, def, orientation, &sockets),
                }));
            }
        }
        let mut used = SiteTable::default();
        catalogue.forms.iter().for_each(|form| form.add_to(&mut used));
        catalogue.forms.iter_mut().for_each(|form| form.aim_probes(&used));
        catalogue
    }

    /// The form of a kind, if the kind is known and can be turned so.
    pub fn find(&self, kind: Id<PieceDef>, orientation: Orientation, twist: u8) -> Option<FormId> {
        let first = self.kinds[self.kinds.binary_search_by_key(&kind, |entry| entry.0).ok()?].1;
        let twists = if self[first].furniture { TWISTS } else { 1 };
        (orientation.yaw < 4 && twist < twists).then(|| FormId(first.0 + u16::from(twist * 8 + orientation.index())))
    }
}

impl Index<FormId> for Catalogue {
    type Output = Form;

    #[inline(always)]
    fn index(&self, id: FormId) -> &Form {
        &self.forms[usize::from(id.0)]
    }
}

fn is_sound(def: &PieceDef) -> bool {
    let faults = RefCell::default();
    def.check_geometry(&Report::new(&faults, ""));
    faults.take().is_empty()
}

/// The sockets that some kind provides, stopping at one more than the limit.
fn provided_sockets(pieces: &Table<PieceDef>) -> Vec<&str> {
    let mut sockets = Vec::new();
    for provided in pieces.iter().flat_map(|(_, entry)| &entry.def.provides) {
        if sockets.len() <= MAX_SOCKETS && !sockets.contains(&provided.socket.as_str()) {
            sockets.push(&provided.socket);
        }
    }
    sockets
}

/// Reports faults that lie between kinds. `report` gives the place of a kind's definition.
pub(in crate::content) fn check_catalogue<'a>(
    content: &'a Content,
    report: impl Fn(&'a Entry<PieceDef>) -> Report<'a>,
) {
    if let Some((_, entry)) = content.pieces.iter().nth(MAX_KINDS) {
        return report(entry).fault(format!("there are more than {MAX_KINDS} kinds of piece"));
    }
    let sockets = provided_sockets(&content.pieces);
    for (_, entry) in content.pieces.iter() {
        if entry.def.provides.iter().any(|provided| sockets.get(MAX_SOCKETS) == Some(&provided.socket.as_str())) {
            return report(entry).at("provides").fault(format!("there are more than {MAX_SOCKETS} sockets"));
        }
    }
    for (_, entry) in content.pieces.iter() {
        for (index, needs) in entry.def.needs.iter().enumerate() {
            if !sockets.contains(&needs.socket.as_str()) {
                let message = unknown("piece provides the socket", &needs.socket, sockets.iter().copied());
                report(entry).at("needs").item(index).at("socket").fault(message);
            }
        }
    }
    for (kind, provider) in rings::risky_links(&content.catalogue.forms) {
        if let Some(entry) = content.pieces.entry(kind) {
            report(entry).at("needs").fault(format!(
                "can hang on \"{}\" with no loss and without being higher, so a ring of them could hold itself up; \
                 give that need a loss, or provide nothing",
                content.pieces.name(provider)
            ));
        }
    }
}
