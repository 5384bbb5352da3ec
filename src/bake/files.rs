//! How the baker reaches files. The host, be it Node, a worker or a test, supplies them.

use serde::Deserialize;

use super::log::fault;
use crate::content::Fault;

/// The largest table, sprite, palette or picture that is read. Archives are read in parts and may be any size.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Read-only files. Paths use `/`, and an error is a phrase that follows the path, such as "does not exist".
pub trait Files {
    /// Follows links.
    fn stat(&self, path: &str) -> Result<FileStat, String>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &str) -> Result<Vec<String>, String>;

    /// The baker asks only for ranges inside the size that `stat` gave.
    fn read(&self, path: &str, offset: u64, length: usize) -> Result<Vec<u8>, String>;
}

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileStat {
    pub is_folder: bool,
    pub size: u64,
    /// The absolute path with every link resolved.
    pub real_path: String,
}

/// A file or folder that is known to exist.
#[derive(Clone, Debug)]
pub struct Node {
    pub path: String,
    pub stat: FileStat,
}

impl Node {
    pub fn open(files: &dyn Files, path: &str) -> Result<Self, Fault> {
        match files.stat(path) {
            Ok(stat) => Ok(Self { path: path.into(), stat }),
            Err(message) => Self::open_equivalent(files, path).ok_or_else(|| fault(path, message)),
        }
    }

    /// macOS may store `é` as `e` and an accent, and the name keeps that form on a system that tells the two apart.
    fn open_equivalent(files: &dyn Files, path: &str) -> Option<Self> {
        let first_accent = path.find(|letter: char| !letter.is_ascii())?;
        let start = path[..first_accent].rfind('/').map_or(0, |slash| slash + 1);
        let mut found = if start == 0 { ".".to_owned() } else { path[..start].to_owned() };
        for step in path[start..].split('/').filter(|step| !step.is_empty()) {
            let (wanted, names) = (composed(step), files.list(&found).ok()?);
            let name = names.iter().filter(|name| composed(name) == wanted).min_by_key(|name| *name != step);
            found = join(&found, name.map_or(step, String::as_str));
        }
        Some(Self { stat: files.stat(&found).ok()?, path: found })
    }

    pub fn read(&self, files: &dyn Files) -> Result<Vec<u8>, Fault> {
        let bytes = match self.stat {
            FileStat { is_folder: true, .. } => Err("is a folder, not a file".into()),
            FileStat { size, .. } if size > MAX_FILE_BYTES => Err(too_large()),
            FileStat { size, .. } => self.read_range(files, 0, size),
        };
        bytes.map_err(|message| fault(&self.path, message))
    }

    pub fn read_range(&self, files: &dyn Files, offset: u64, length: u64) -> Result<Vec<u8>, String> {
        let bytes = files.read(&self.path, offset, length as usize)?;
        if bytes.len() as u64 == length { Ok(bytes) } else { Err("grew shorter while it was being read".into()) }
    }
}

pub fn too_large() -> String {
    format!("is over the limit of {} MB", MAX_FILE_BYTES >> 20)
}

pub fn join(folder: &str, name: &str) -> String {
    if folder == "." { name.into() } else { format!("{}/{name}", folder.trim_end_matches('/')) }
}

pub fn parent(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some(("", _)) => "/",
        Some((folder, _)) => folder,
        None => ".",
    }
}

/// The last part of a path, after either slash.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case, without the dot.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or_else(String::new, |(_, ending)| ending.to_ascii_lowercase())
}

/// With each accent joined to its letter, as people type it.
pub fn composed(name: &str) -> String {
    if name.is_ascii() {
        return name.into();
    }
    // The host has these tables already, which spares a download.
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(name).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfc(name).collect()
}

/// The same for any two names that differ only in letter case, or in how their accents are stored.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// Text in UTF-8, or in whichever encoding its byte-order mark names.
pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
