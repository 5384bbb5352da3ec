//! What a kind's sites mean: in each orientation, for the cells round it, and for the kinds that could join it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tsify::Tsify;

use crate::content::piece::{Form, Orientation, PieceDef, SiteRole};
use crate::content::{Content, Id};
use crate::math::{Aabb, IVec3};

/// In the order of a site's bits.
const PARTS: [&str; 5] = ["front", "right", "back", "left", "insert"];

/// A kind in one of its eight orientations, anchored in the cell at the origin.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct KindOrientation {
    pub yaw: u8,
    pub mirror: bool,
    /// Where it takes a step along x, and a step along y.
    pub axes: [[i32; 2]; 2],
    /// The place in the list of an earlier orientation that has the same sites and solids.
    pub same_as: Option<usize>,
    pub sites: Vec<SiteUse>,
    /// The other cells that share its sites, each with those sites as offsets from its own centre.
    pub neighbours: Vec<Neighbour>,
    pub attachments: Vec<Attachment>,
}

/// What a piece does at one site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct SiteUse {
    pub at: [i32; 3],
    /// The parts that it takes.
    #[tsify(type = "(\"front\" | \"right\" | \"back\" | \"left\" | \"insert\")[]")]
    pub occupies: Vec<&'static str>,
    pub provides: Vec<String>,
    pub needs: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Neighbour {
    pub cell: [i32; 3],
    pub sites: Vec<SiteUse>,
}

/// A piece that can stand beside this one and link to it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Attachment {
    pub kind: String,
    pub cell: [i32; 3],
    pub yaw: u8,
    pub mirror: bool,
    /// The loss with which it hangs on this piece, if it does.
    pub hangs: Option<u8>,
    /// The loss with which this piece hangs on it, if it does.
    pub holds: Option<u8>,
}

/// A structure in one orientation.
struct Turned<'a> {
    name: &'a str,
    form: &'a Form,
    sites: Vec<SiteUse>,
    /// The index of an earlier orientation that is the same.
    same_as: Option<usize>,
}

/// A structure's eight orientations. Furniture has none.
pub fn orientations(content: &Content, kind: Id<PieceDef>) -> Vec<KindOrientation> {
    let others = content.pieces.iter().flat_map(|(other, _)| turned(content, other));
    let others: Vec<_> = others.filter(|other| other.same_as.is_none()).collect();
    let describe = |own: Turned| KindOrientation {
        yaw: own.form.orientation.yaw,
        mirror: own.form.orientation.mirror,
        axes: [IVec3::X, IVec3::Y].map(|axis| own.form.orientation.apply(axis).truncate().into()),
        same_as: own.same_as,
        neighbours: neighbours(&own.sites),
        attachments: others.iter().flat_map(|other| attachments(&own, other)).collect(),
        sites: own.sites,
    };
    turned(content, kind).into_iter().map(describe).collect()
}

fn turned(content: &Content, kind: Id<PieceDef>) -> Vec<Turned<'_>> {
    let (def, name) = (&content.pieces[kind], content.pieces.name(kind));
    let forms = Orientation::all().filter_map(|orientation| content.catalogue.find(kind, orientation, 0));
    let mut all: Vec<Turned> = Vec::new();
    for form in forms.map(|form| &content.catalogue[form]).filter(|form| !form.furniture) {
        let sites = sites(def, form);
        let has_solids_of = |other: &Form| form.solids.iter().all(|solid| other.solids.contains(solid));
        let same_as = all.iter().position(|other| other.sites == sites && has_solids_of(other.form));
        all.push(Turned { name, form, sites, same_as });
    }
    all
}

fn sites(def: &PieceDef, form: &Form) -> Vec<SiteUse> {
    let turn = |at: &[i8; 3]| form.orientation.apply(IVec3::from(at.map(i32::from)));
    let mut sites = BTreeMap::<_, SiteUse>::new();
    for at in def.occupies.iter().flat_map(|slots| &slots.at).map(turn) {
        let (cell, within) = (at / 2, at % 2 + 1);
        let index = within.dot(IVec3::new(1, 3, 9)) as usize;
        let bits = form.table(cell).map_or(0, |table| table[SiteRole::Occupies as usize][index]);
        let parts = PARTS.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        sites.entry(at.to_array()).or_default().occupies = parts.map(|(_, part)| part).collect();
    }
    for provided in &def.provides {
        for at in provided.at.iter().map(turn) {
            sites.entry(at.to_array()).or_default().provides.push(provided.socket.clone());
        }
    }
    for needed in &def.needs {
        for at in needed.at.iter().map(turn) {
            sites.entry(at.to_array()).or_default().needs.push(needed.socket.clone());
        }
    }
    sites.into_iter().map(|(at, site)| SiteUse { at, ..site }).collect()
}

fn neighbours(sites: &[SiteUse]) -> Vec<Neighbour> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for site in sites {
        let at = IVec3::from(site.at);
        for cell in Aabb::spanning(at >> 1, (at + 1) >> 1).points().filter(|&cell| cell != IVec3::ZERO) {
            cells.entry(cell.to_array()).or_default().push(SiteUse { at: (at - 2 * cell).to_array(), ..site.clone() });
        }
    }
    cells.into_iter().map(|(cell, sites)| Neighbour { cell, sites }).collect()
}

fn attachments(own: &Turned, other: &Turned) -> Vec<Attachment> {
    let (mut linked, mut blocked) = (BTreeSet::new(), BTreeSet::new());
    for (ours, theirs) in own.sites.iter().flat_map(|ours| other.sites.iter().map(move |theirs| (ours, theirs))) {
        let apart = IVec3::from(ours.at) - IVec3::from(theirs.at);
        if apart % 2 != IVec3::ZERO {
            continue;
        }
        if shares(&ours.occupies, &theirs.occupies) {
            blocked.insert((apart / 2).to_array());
        }
        if shares(&ours.provides, &theirs.needs) || shares(&ours.needs, &theirs.provides) {
            linked.insert((apart / 2).to_array());
        }
    }
    let attachment = |&cell: &[i32; 3]| Attachment {
        kind: other.name.into(),
        cell,
        yaw: other.form.orientation.yaw,
        mirror: other.form.orientation.mirror,
        hangs: other.form.loss_from(own.form, -IVec3::from(cell)),
        holds: own.form.loss_from(other.form, cell.into()),
    };
    linked.difference(&blocked).map(attachment).collect()
}

fn shares<T: PartialEq>(some: &[T], others: &[T]) -> bool {
    some.iter().any(|one| others.contains(one))
}
