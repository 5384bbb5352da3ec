//! Looks for loose files in any letter case, and keeps names from tables and sheets inside the sources.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::bake::files::{Files, Node, folded, join, parent};
use crate::bake::log::fault;
use crate::content::Fault;

/// A folder's names, by their folded form.
type Listing = BTreeMap<String, Vec<String>>;

/// Every path that it gives is made of names from listings, so no name asked for can be a way out of a folder.
pub struct Finder<'a> {
    pub files: &'a dyn Files,
    listings: RefCell<BTreeMap<String, Rc<Listing>>>,
    /// The real paths of the sources' folders, each with a final slash.
    roots: Vec<String>,
}

impl<'a> Finder<'a> {
    pub fn new(files: &'a dyn Files, sources: &[Node]) -> Result<Self, Fault> {
        let mut roots = Vec::new();
        for source in sources {
            let folder = if source.stat.is_folder { source.clone() } else { Node::open(files, parent(&source.path))? };
            roots.push(join(&folder.stat.real_path, ""));
        }
        Ok(Self { files, listings: RefCell::default(), roots })
    }

    /// In the same order on every machine.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, Fault> {
        Ok(self.listing(folder)?.values().flatten().cloned().collect())
    }

    /// Everything at that path. On Linux, `Expansion` and `expansion` may both exist, each with part of the files.
    pub fn all(&self, folder: &Node, path: &[&str]) -> Result<Vec<Node>, Fault> {
        let mut found = vec![folder.clone()];
        for part in path {
            let mut inside = Vec::new();
            for folder in found.iter().filter(|node| node.stat.is_folder) {
                for name in self.listing(&folder.path)?.get(&folded(part)).into_iter().flatten() {
                    inside.push(Node::open(self.files, &join(&folder.path, name))?);
                }
            }
            // Links can lead to one place by many ways.
            inside.sort_by(|a, b| a.stat.real_path.cmp(&b.stat.real_path));
            inside.dedup_by(|a, b| a.stat.real_path == b.stat.real_path);
            found = inside;
        }
        Ok(found)
    }

    pub fn one(&self, folder: &Node, path: &[&str]) -> Result<Option<Node>, Fault> {
        match self.all(folder, path)?.as_slice() {
            [one, other, ..] => Err(fault(
                &one.path,
                format!("differs only in letter case or Unicode form from {}: keep one", other.path),
            )),
            found => Ok(found.first().cloned()),
        }
    }

    /// For a file whose name came from another file, which may be a stranger's.
    pub fn check_inside_sources(&self, node: &Node) -> Result<(), Fault> {
        let real_path = &node.stat.real_path;
        if self.roots.iter().any(|root| real_path.starts_with(root)) {
            return Ok(());
        }
        Err(fault(
            &node.path,
            format!("is reached by a link that leaves the sources, to {real_path}: copy the file in"),
        ))
    }

    fn listing(&self, folder: &str) -> Result<Rc<Listing>, Fault> {
        if let Some(listing) = self.listings.borrow().get(folder) {
            return Ok(listing.clone());
        }
        let mut names = self.files.list(folder).map_err(|message| fault(folder, message))?;
        names.sort();
        let mut listing = Listing::new();
        for name in names {
            listing.entry(folded(&name)).or_default().push(name);
        }
        Ok(self.listings.borrow_mut().entry(folder.into()).or_insert(Rc::new(listing)).clone())
    }
}

/// The parts of a path with either slash, or nothing if it is absolute, names a drive or climbs.
pub fn relative_parts(path: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let escapes = path.starts_with(['/', '\\']) || path.contains(':') || parts.contains(&"..");
    (!escapes && !parts.is_empty()).then_some(parts)
}
