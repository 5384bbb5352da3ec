//! Finds the user's own art: folders of PNG frames, sheets with their JSON, and DCC files outside a game folder.

pub mod image;
pub mod load;
mod order;
pub mod settings;
mod sheet;
mod sheet_json;
mod timing;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::image::Region;
use self::settings::{Settings, is_settings_file};
use super::atlas::MANIFEST_FILE;
use super::files::{Node, extension, file_name, join, parent, stem};
use super::log::{Log, fault, quoted};
use super::source::finder::Finder;
use crate::content::{Fault, MAX_NAME};

/// By name, in lower case.
pub type ArtSet = BTreeMap<String, OwnArt>;

/// One overlay's art, found but not yet read.
pub struct OwnArt {
    pub name: String,
    /// The folder, sheet or file, for messages.
    pub source: String,
    pub settings: Settings,
    pub pictures: Pictures,
}

pub enum Pictures {
    Cels(Vec<Rc<Cel>>),
    Sprite(Node),
}

/// Where one frame's pixels are.
pub struct Cel {
    name: String,
    image: Rc<Node>,
    /// Nothing for the whole picture.
    region: Option<Region>,
    anchor: Option<[i32; 2]>,
    milliseconds: Option<u32>,
}

/// A default name, and frames.
type Animation = (String, Vec<Rc<Cel>>);

/// A sheet's JSON or its picture, a single frame, or a DCC.
pub fn in_file(finder: &Finder, file: &Node, log: &mut Log) -> Result<ArtSet, Fault> {
    let mut search = Search { finder, log, found: ArtSet::new() };
    let folder = Node::open(finder.files, parent(&file.path))?;
    let name = stem(&file.path);
    match extension(&file.path).as_str() {
        "dcc" => search.add(&folder, &file.path, name, Pictures::Sprite(file.clone())),
        "png" => match finder.one(&folder, &[&format!("{name}.json")])? {
            Some(json) => return in_file(finder, &json, log),
            None => search.add(&folder, &file.path, name, Pictures::Cels(vec![whole_picture(file.clone())])),
        },
        _ => {
            let no_sheet = || fault(&file.path, "is not an Aseprite or TexturePacker sheet: it has no frames");
            search.add_animations(&folder, &file.path, sheet::read(finder, file)?.ok_or_else(no_sheet)?);
        }
    }
    Ok(search.found)
}

/// The art in a folder, and in the folders directly inside it.
pub fn in_folder(finder: &Finder, folder: &Node, log: &mut Log) -> Result<ArtSet, Fault> {
    let mut search = Search { finder, log, found: ArtSet::new() };
    let mut sheet_pictures = Vec::new();
    for inner in search.scan(folder, &mut sheet_pictures)? {
        search.scan(&inner, &mut sheet_pictures)?;
    }
    Ok(search.found)
}

struct Search<'a> {
    finder: &'a Finder<'a>,
    log: &'a mut Log,
    found: ArtSet,
}

impl Search<'_> {
    /// Adds the folder's own art, and returns its folders.
    fn scan(&mut self, folder: &Node, sheet_pictures: &mut Vec<Rc<Node>>) -> Result<Vec<Node>, Fault> {
        let (mut folders, mut pictures) = (Vec::new(), Vec::new());
        for name in self.finder.names(&folder.path)?.into_iter().filter(|name| !is_ignored(name)) {
            let node = Node::open(self.finder.files, &join(&folder.path, &name));
            let ending = extension(&name);
            // A broken link matters only if it stands for art.
            let node = if ["png", "json", "dcc"].contains(&ending.as_str()) { self.log.keep(node) } else { node.ok() };
            let Some(node) = node else { continue };
            match ending.as_str() {
                _ if node.stat.is_folder => folders.push(node),
                "png" => pictures.push(node),
                "dcc" => self.add(folder, &node.path, stem(&name), Pictures::Sprite(node.clone())),
                "json" => {
                    let animations = self.log.keep(sheet::read(self.finder, &node)).flatten().unwrap_or_default();
                    sheet_pictures.extend(animations.iter().flat_map(|(_, cels)| cels).map(|cel| cel.image.clone()));
                    sheet_pictures.dedup_by(|a, b| Rc::ptr_eq(a, b));
                    self.add_animations(folder, &node.path, animations);
                }
                _ => {}
            }
        }
        pictures.retain(|picture| sheet_pictures.iter().all(|sheet| sheet.stat.real_path != picture.stat.real_path));
        if !pictures.is_empty() {
            let mut cels: Vec<_> = pictures.into_iter().map(whole_picture).collect();
            order::sort_naturally(&mut cels, |cel| &cel.name);
            self.warn_of_strays(folder, &cels);
            let animations = order::animations(cels, folder_name(folder), |cel| &cel.name);
            self.add_animations(folder, &folder.path, animations);
        }
        Ok(folders)
    }

    fn warn_of_strays(&mut self, folder: &Node, cels: &[Rc<Cel>]) {
        let (numbered, strays): (Vec<_>, Vec<_>) = cels.iter().partition(|cel| order::series(&cel.name).is_some());
        for stray in strays.iter().filter(|_| numbered.len() > strays.len()) {
            let message =
                format!("{} has no number, unlike most frames here, but is baked as one", quoted(&stray.name));
            self.log.warnings.push(fault(&folder.path, message));
        }
    }

    fn add_animations(&mut self, folder: &Node, source: &str, animations: Vec<Animation>) {
        for (name, cels) in animations {
            self.add(folder, source, &name, Pictures::Cels(cels));
        }
    }

    fn add(&mut self, folder: &Node, source: &str, default_name: &str, pictures: Pictures) {
        let settings = Settings::find(self.finder, folder, &[default_name, stem(source)]);
        let Some(settings) = self.log.keep(settings) else { return };
        let name = settings.name.clone().unwrap_or_else(|| default_name.into());
        if name.is_empty() || name.len() > MAX_NAME {
            self.log
                .fail(fault(source, format!("overlay {} should have a name of 1 to {MAX_NAME} bytes", quoted(&name))));
        } else if let Some(other) = self.found.get(&name.to_lowercase()) {
            self.log.fail(fault(source, format!("overlay {} is also in {}: rename one", quoted(&name), other.source)));
        } else {
            self.found.insert(name.to_lowercase(), OwnArt { name, source: source.into(), settings, pictures });
        }
    }
}

fn whole_picture(image: Node) -> Rc<Cel> {
    let name = file_name(&image.path).into();
    Rc::new(Cel { name, image: Rc::new(image), region: None, anchor: None, milliseconds: None })
}

/// As the user typed it, unless that was `.` or the like.
fn folder_name(folder: &Node) -> &str {
    match file_name(folder.path.trim_end_matches('/')) {
        "" | "." | ".." => file_name(&folder.stat.real_path),
        name => name,
    }
}

/// Hidden files, settings, and an earlier bake's output.
fn is_ignored(name: &str) -> bool {
    let is_page = extension(name) == "png" && name.starts_with("overlays-") && order::series(name) == Some("overlays");
    name.starts_with('.') || name == "__MACOSX" || is_settings_file(name) || is_page || name == MANIFEST_FILE
}
