//! Opens a glTF file and its buffers, and refuses whatever would make the `gltf` crate panic later.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gltf::accessor::{DataType, Dimensions, Item, Iter};
use gltf::{Accessor, Document, Glb, Primitive, Semantic, buffer};
use percent_encoding::percent_decode_str;

use super::document;
use crate::bake::files::{Files, MAX_FILE_BYTES, Node, join, parent};
use crate::bake::log::quoted;

/// The types of a colour, a weight or a place in a texture.
pub const SHARES: [DataType; 3] = [DataType::U8, DataType::U16, DataType::F32];
const BINARY_SIGNATURE: &[u8] = b"glTF";
const BINARY_HEADER: usize = 12;

pub struct Model<'a> {
    pub document: Document,
    buffers: Vec<Vec<u8>>,
    files: &'a dyn Files,
    folder: &'a str,
}

impl<'a> Model<'a> {
    pub fn read(files: &'a dyn Files, path: &'a str, bytes: &[u8], warnings: &mut Vec<String>) -> Result<Self, String> {
        let (document, mut blob) = if bytes.starts_with(BINARY_SIGNATURE) {
            let glb = binary(bytes)?;
            (document::read(&glb.json, warnings)?, glb.bin.map(std::borrow::Cow::into_owned))
        } else {
            (document::read(bytes, warnings)?, None)
        };
        let mut model = Self { document, buffers: Vec::new(), files, folder: parent(path) };
        for buffer in model.document.buffers() {
            let data = match buffer.source() {
                buffer::Source::Bin => blob.take().ok_or("is damaged: its binary part is missing")?,
                buffer::Source::Uri(uri) => model.fetch(uri)?,
            };
            if data.len() < buffer.length() {
                return Err(format!("is cut short: a buffer has {} of its {} bytes", data.len(), buffer.length()));
            }
            model.buffers.push(data);
            if model.buffers.iter().map(|data| data.len() as u64).sum::<u64>() > MAX_FILE_BYTES {
                return Err(format!("has buffers past the limit of {} MB", MAX_FILE_BYTES >> 20));
            }
        }
        Ok(model)
    }

    pub fn buffer(&self, buffer: &buffer::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    pub fn view(&self, view: &buffer::View) -> Option<&[u8]> {
        self.buffer(&view.buffer())?.get(view.offset()..view.offset().checked_add(view.length())?)
    }

    /// Embedded data, or a file in the model's folder or below.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some(embedded) = uri.strip_prefix("data:") {
            let encoded = embedded.split_once(";base64,").map_or("?", |(_, encoded)| encoded);
            return STANDARD.decode(encoded).map_err(|_| "is damaged: its embedded data is not base64".into());
        }
        let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        if name.starts_with('/') || name.contains(':') || name.split('/').any(|step| step == "..") {
            return Err(format!("names {}, which is outside its folder", quoted(&name)));
        }
        let read = Node::open(self.files, &join(self.folder, &name)).and_then(|node| node.read(self.files));
        read.map_err(|fault| format!("needs {} beside it, which {}", quoted(&name), fault.message))
    }

    /// Says why an accessor cannot be read as one of these types.
    pub fn check(&self, accessor: &Accessor, types: &[DataType], dimensions: &[Dimensions]) -> Result<(), String> {
        let damaged = |cause: &str| Err(format!("is damaged: accessor {} {cause}", accessor.index()));
        if !types.contains(&accessor.data_type()) || !dimensions.contains(&accessor.dimensions()) {
            return damaged("has the wrong type for its use");
        }
        let (count, size) = (accessor.count(), accessor.size());
        let has_base = accessor.view().map_or(count > 0, |view| self.holds(&view, accessor.offset(), count, size));
        let has_changes = accessor.sparse().is_none_or(|sparse| {
            let (indices, values) = (sparse.indices(), sparse.values());
            self.holds(&indices.view(), indices.offset(), sparse.count(), indices.index_type().size())
                && self.holds(&values.view(), values.offset(), sparse.count(), size)
        });
        if has_base && has_changes { Ok(()) } else { damaged("is empty, or reaches past its buffer") }
    }

    fn holds(&self, view: &buffer::View, offset: usize, count: usize, size: usize) -> bool {
        let stride = view.stride().unwrap_or(size);
        let last = count.checked_sub(1).and_then(|last| last.checked_mul(stride));
        let end = last.and_then(|last| last.checked_add(offset)?.checked_add(size));
        end.zip(self.view(view)).is_some_and(|(end, data)| end <= data.len() && stride >= size)
    }

    /// Whether a primitive has an attribute, which is then fit to be read for each of its points.
    pub fn has(
        &self,
        primitive: &Primitive,
        semantic: &Semantic,
        types: &[DataType],
        dimensions: &[Dimensions],
    ) -> Result<bool, String> {
        let Some(accessor) = primitive.get(semantic) else { return Ok(false) };
        if accessor.count() != point_count(primitive) {
            return Err(format!("is damaged: accessor {} does not have a value for each point", accessor.index()));
        }
        self.check(&accessor, types, dimensions).map(|()| true)
    }

    /// Of an accessor that has been checked.
    pub fn items<T: Item>(&self, accessor: Accessor) -> impl Iterator<Item = T> {
        Iter::new(accessor, |buffer| self.buffer(&buffer)).into_iter().flatten()
    }
}

pub fn point_count(primitive: &Primitive) -> usize {
    primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count())
}

fn binary(bytes: &[u8]) -> Result<Glb<'_>, String> {
    let stated = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length) as usize);
    match stated {
        Some(length) if length < BINARY_HEADER => Err("is damaged: its header gives it no length".into()),
        Some(length) if length <= bytes.len() => Glb::from_slice(bytes).map_err(|error| format!("is damaged: {error}")),
        _ => Err(format!("is cut short after {} bytes", bytes.len())),
    }
}
