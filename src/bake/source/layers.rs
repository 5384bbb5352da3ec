//! Works out what each source is, and turns it into layers of files.

use super::Layer;
use crate::bake::files::{Node, extension, file_name};
use crate::bake::finder::Finder;
use crate::bake::log::{Log, fault};
use crate::bake::mpq::Archive;
use crate::bake::table::{Kind, Table};
use crate::bake::{art, kinds};
use crate::content::Fault;
use strum::IntoEnumIterator;

/// A game's archives, weakest first.
const ARCHIVES: [&str; 3] = ["d2data.mpq", "d2exp.mpq", "Patch_D2.mpq"];

/// The source's layers, weakest first.
pub fn open(finder: &Finder, source: Node, log: &mut Log) -> Result<Vec<Layer>, Fault> {
    if !source.stat.is_folder {
        return Ok(vec![file_layer(finder, source, log)?]);
    }
    let layers = game_layers(finder, &source)?;
    if !layers.is_empty() {
        return Ok(layers);
    }
    let faults_before = log.faults.len();
    let layers = plain_folder_layers(finder, &source, log)?;
    if layers.is_empty() && log.faults.len() == faults_before {
        log.advise("Name any other MPQ archive itself. Resurrected's own storage must be extracted first.");
        let message = format!("holds no data/global folder, none of {}, and no table or art", ARCHIVES.join(", "));
        return Err(fault(&source.path, message));
    }
    Ok(layers)
}

fn file_layer(finder: &Finder, file: Node, log: &mut Log) -> Result<Layer, Fault> {
    match extension(&file.path).as_str() {
        "png" | "json" | "dcc" | "dc6" => Ok(Layer::Art(art::in_file(finder, &file, log)?)),
        "txt" | "tsv" | "csv" => match Table::read(&file.path, &file.read(finder.files)?)?.kind {
            Some(kind) => Ok(Layer::Table(kind, file)),
            None => {
                Err(fault(&file.path, "has the columns of neither Overlay.txt nor Skills.txt, nor of Missiles.txt"))
            }
        },
        "pl2" | "dat" => Err(fault(&file.path, "is no source: give a palette with --palette")),
        _ => match kinds::misplaced(&file.path, &[]) {
            Some(message) => Err(fault(&file.path, message)),
            None => archive_layer(finder, file),
        },
    }
}

fn archive_layer(finder: &Finder, file: Node) -> Result<Layer, Fault> {
    let path = file.path.clone();
    Archive::open(finder.files, file).map(Layer::Archive).map_err(|message| fault(&path, message))
}

fn game_layers(finder: &Finder, folder: &Node) -> Result<Vec<Layer>, Fault> {
    let mut layers = Vec::new();
    // Resurrected keeps a mod in mods/NAME/NAME.mpq. Any archive may have been extracted to a folder of its name.
    let mod_archive = format!("{}.mpq", file_name(&folder.stat.real_path));
    let is_listed = ARCHIVES.iter().any(|name| name.eq_ignore_ascii_case(&mod_archive));
    for name in ARCHIVES.into_iter().chain((!is_listed).then_some(mod_archive.as_str())) {
        match finder.one(folder, &[name])? {
            Some(extracted) if extracted.stat.is_folder => layers.extend(tree_layer(finder, extracted)?),
            Some(archive) => layers.push(archive_layer(finder, archive)?),
            None => {}
        }
    }
    layers.extend(tree_layer(finder, folder.clone())?);
    Ok(layers)
}

/// The folder may hold `data`, or be `data` or `global` itself.
fn tree_layer(finder: &Finder, folder: Node) -> Result<Option<Layer>, Fault> {
    for (depth, sign) in [&["data", "global"][..], &["global"], &["excel"]].into_iter().enumerate() {
        if finder.all(&folder, sign)?.iter().any(|node| node.stat.is_folder) {
            return Ok(Some(Layer::Tree { folder, depth }));
        }
    }
    Ok(None)
}

/// The user's own art, with any tables that lie beside it.
fn plain_folder_layers(finder: &Finder, folder: &Node, log: &mut Log) -> Result<Vec<Layer>, Fault> {
    let mut layers = Vec::new();
    for kind in Kind::iter() {
        layers.extend(finder.one(folder, &[kind.file_name()])?.map(|file| Layer::Table(kind, file)));
    }
    let found = art::in_folder(finder, folder, log)?;
    if !found.is_empty() {
        layers.push(Layer::Art(found));
    }
    Ok(layers)
}
