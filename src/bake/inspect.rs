//! Describes a game file as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::dcc::{self, IndexedFrame};
use super::files::{extension, text};
use super::frame::union;
use super::log::{Log, fault};
use super::palette::Palette;
use super::table::overlays::OverlayRow;
use super::table::{Kind, Table, missiles, overlays, skills};
use super::{art, dc6, kinds, mpq};
use crate::content::overlay::PixelBox;

/// Gives nothing exactly when it has logged a fault. Text of no other kind is taken for a table.
pub fn inspect(path: &str, bytes: &[u8], log: &mut Log) -> Option<Value> {
    let described = match extension(path).as_str() {
        _ if bytes.starts_with(&dcc::SIGNATURE) => sprite(path, bytes),
        _ if mpq::has_signature(bytes) => Err("is an MPQ archive, which `runemason bake` reads".into()),
        _ if bytes.starts_with(art::image::SIGNATURE) => Err("is a PNG picture, not a table, DCC or palette".into()),
        _ if let Some(message) = kinds::misplaced(path, bytes) => Err(message.into()),
        "json" => Err("is JSON, not a table, DCC or palette".into()),
        "dcc" | "dc6" => sprite(path, bytes),
        "pl2" | "dat" => Palette::read(path, bytes).map(|palette| json!({ "palette": palette.0 })),
        _ if bytes.starts_with(&dc6::SIGNATURE) => sprite(path, bytes),
        ending if !["txt", "tsv", "csv"].contains(&ending) && text(bytes).contains('\0') => {
            Err("is not a table, DCC, DC6, palette, save, replay or blueprint".into())
        }
        _ => {
            let table = log.keep(Table::read(path, bytes))?;
            return describe_table(&table, log);
        }
    };
    log.keep(described.map_err(|message| fault(path, message)))
}

fn sprite(path: &str, bytes: &[u8]) -> Result<Value, String> {
    let directions = dc6::decode_either(path, bytes)?;
    let frames = || directions.iter().flatten();
    let describe = |frame: &IndexedFrame| {
        let PixelBox { left, top, width, height } = frame.bounds;
        json!({ "width": width, "height": height, "anchorX": left, "anchorY": top })
    };
    Ok(json!({
        "directions": directions.len(),
        "frames": directions[0].len(),
        "box": union(frames().map(|frame| frame.bounds)),
        "sprites": frames().map(describe).collect::<Vec<_>>(),
    }))
}

fn describe_table(table: &Table, log: &mut Log) -> Option<Value> {
    Some(match table.kind {
        Some(Kind::Overlays) => {
            let overlays: BTreeMap<_, _> = overlays::read(table, log)?.into_iter().map(overlay).collect();
            json!({ "overlays": overlays })
        }
        Some(Kind::Skills) => {
            let rows = skills::read(table, log)?;
            let skills: BTreeMap<_, _> = rows.into_iter().map(|(number, row)| (number, row.binding)).collect();
            json!({ "skills": skills })
        }
        Some(Kind::Missiles) => {
            let missiles: BTreeMap<_, _> = missiles::read(table, log)?.into_iter().map(overlay).collect();
            let mut described = cells(table);
            described["overlays"] = json!(missiles);
            described
        }
        None => cells(table),
    })
}

fn cells(table: &Table) -> Value {
    let columns: Vec<_> = table.header.cells().collect();
    let rows: Vec<Vec<_>> = table.rows.iter().map(|row| row.cells().collect()).collect();
    json!({ "columns": columns, "rows": rows })
}

/// The manifest's fields, less those that only art can give.
fn overlay(row: OverlayRow) -> (String, Value) {
    let mut fields = json!(row.def);
    if let Value::Object(fields) = &mut fields {
        fields.retain(|name, _| !["box", "sprites"].contains(&name.as_str()));
    }
    (row.name, fields)
}
