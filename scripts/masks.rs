//! Prints the `masks` that each shape in a pack would have as furniture.
//!
//! `cargo run --features bake --example masks -- PACK.json`

use std::collections::BTreeMap;
use std::process::ExitCode;

use runemason::bake::voxel;
use runemason::content::{Content, Layer, LayerKind};
use runemason::scene::building::triangles;
use serde_json::{Value, json};

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("Name the pack whose shapes are to be voxelised.");
        return ExitCode::FAILURE;
    };
    match masks(&path) {
        Ok(masks) => {
            println!("{masks:#}");
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{path}: {message}");
            ExitCode::FAILURE
        }
    }
}

fn masks(path: &str) -> Result<Value, Box<dyn std::error::Error>> {
    let pack: Value = serde_json::from_slice(&std::fs::read(path)?)?;
    // The pack's pieces are left out, since they cannot be read until they have masks.
    let json = json!({ "version": pack["version"], "shapes": pack["shapes"] }).to_string();
    let content = Content::default().with(&[Layer { kind: LayerKind::Pack, source: "shapes", json: &json }]);
    let content = content.map_err(|faults| faults.iter().map(|fault| format!("\n{fault}")).collect::<String>())?;
    let mut masks = BTreeMap::new();
    for (_, shape) in content.shapes.iter() {
        masks.insert(
            &shape.name,
            voxel::masks(&triangles(&shape.def)).map_err(|error| format!("{} {error}", shape.name))?,
        );
    }
    Ok(json!(masks))
}
