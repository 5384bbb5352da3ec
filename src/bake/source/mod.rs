//! The sources of a bake, laid over one another so that later ones win.

mod layers;

use super::art::{ArtSet, OwnArt};
use super::files::{Files, Node, folded};
use super::finder::Finder;
use super::log::{Log, fault};
use super::mpq::{Archive, Block};
use super::table::Kind;
use crate::content::Fault;

pub struct Sources<'a> {
    pub finder: Finder<'a>,
    /// Strongest first.
    layers: Vec<Layer>,
}

enum Layer {
    /// Loose game files. `depth` is how many folders of `data/global` lie at or above `folder`.
    Tree {
        folder: Node,
        depth: usize,
    },
    Archive(Archive),
    Table(Kind, Node),
    Art(ArtSet),
}

/// A game file that has been found, but not yet read.
pub enum File<'a> {
    Loose(Node),
    Packed { archive: &'a Archive, name: String, block: Block },
}

/// Where an overlay's pictures come from.
pub enum Art<'a> {
    Sprite(File<'a>),
    Own(&'a OwnArt),
}

enum Search<'a> {
    Found(File<'a>),
    /// Weaker layers' copies do not count.
    Deleted,
    Absent,
}

impl<'a> Sources<'a> {
    /// Nothing if any source is at fault.
    pub fn open(files: &'a dyn Files, paths: &[String], log: &mut Log) -> Option<Self> {
        let nodes: Vec<_> = paths.iter().filter_map(|path| log.keep(Node::open(files, path))).collect();
        let finder = log.keep(Finder::new(files, &nodes))?;
        let mut layers = Vec::new();
        for node in nodes {
            let opened = layers::open(&finder, node, log);
            layers.extend(log.keep(opened).into_iter().flatten());
        }
        layers.reverse();
        (!log.has_failed()).then_some(Self { finder, layers })
    }

    pub fn table(&self, kind: Kind) -> Result<Option<File<'_>>, Fault> {
        for layer in &self.layers {
            match (layer, self.search(layer, &["excel", kind.file_name()])?) {
                (Layer::Table(held, node), _) if *held == kind => return Ok(Some(File::Loose(node.clone()))),
                (_, Search::Found(file)) => return Ok(Some(file)),
                (_, Search::Deleted) => break,
                (_, Search::Absent) => {}
            }
        }
        Ok(None)
    }

    /// The strongest layer's palette, in either format.
    pub fn palette(&self) -> Result<Option<File<'_>>, Fault> {
        let mut names = vec!["pal.pl2", "pal.dat"];
        for layer in &self.layers {
            for name in names.clone() {
                match self.search(layer, &["palette", "ACT1", name])? {
                    Search::Found(file) => return Ok(Some(file)),
                    Search::Deleted => names.retain(|other| *other != name),
                    Search::Absent => {}
                }
            }
        }
        Ok(None)
    }

    /// The overlay's sprite under a folder of `data/global`, or own art named after the overlay or the sprite.
    pub fn art(&self, overlay: &str, folder: &str, sprite: Option<&[&str]>) -> Result<Option<Art<'_>>, Fault> {
        let with_ending = |ending| Some(format!("{folder}/{}.{ending}", sprite?.join("/")));
        let mut paths = ["dcc", "dc6"].map(with_ending);
        let own_names = [Some(overlay), sprite.and_then(|parts| parts.last().copied())];
        for layer in &self.layers {
            if let Layer::Art(set) = layer
                && let Some(own) = own_names.iter().flatten().find_map(|name| set.get(&folded(name)))
            {
                return Ok(Some(Art::Own(own)));
            }
            for path in &mut paths {
                let Some(parts) = path.as_deref().map(|path| path.split('/').collect::<Vec<_>>()) else { continue };
                match self.search(layer, &parts)? {
                    Search::Found(file) => {
                        if let File::Loose(node) = &file {
                            self.finder.check_inside_sources(node)?;
                        }
                        return Ok(Some(Art::Sprite(file)));
                    }
                    Search::Deleted => *path = None,
                    Search::Absent => {}
                }
            }
        }
        Ok(None)
    }

    /// Strongest first.
    pub fn own_art(&self) -> impl Iterator<Item = &OwnArt> {
        let sets = self.layers.iter().filter_map(|layer| if let Layer::Art(set) = layer { Some(set) } else { None });
        sets.flat_map(ArtSet::values)
    }

    /// Looks for a path under `data/global`.
    fn search<'s>(&self, layer: &'s Layer, path: &[&str]) -> Result<Search<'s>, Fault> {
        let path = [&["data", "global"], path].concat();
        Ok(match layer {
            Layer::Tree { folder, depth } => self
                .finder
                .one(folder, &path[*depth..])?
                .map_or(Search::Absent, |node| Search::Found(File::Loose(node))),
            Layer::Archive(archive) => {
                let name = path.join("\\");
                match archive.find(&name) {
                    Some(block) if block.is_deleted() => Search::Deleted,
                    Some(block) => Search::Found(File::Packed { archive, name, block }),
                    None => Search::Absent,
                }
            }
            Layer::Table(..) | Layer::Art(_) => Search::Absent,
        })
    }
}

impl File<'_> {
    /// What messages call it. It ends with the file's name.
    pub fn label(&self) -> String {
        match self {
            Self::Loose(node) => node.path.clone(),
            Self::Packed { archive, name, .. } => format!("{}/{}", archive.node.path, name.replace('\\', "/")),
        }
    }

    pub fn read(&self, files: &dyn Files) -> Result<Vec<u8>, Fault> {
        match self {
            Self::Loose(node) => node.read(files),
            Self::Packed { archive, name, block } => {
                archive.read(files, name, *block).map_err(|message| fault(&self.label(), message))
            }
        }
    }
}
