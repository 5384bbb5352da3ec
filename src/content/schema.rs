//! The published JSON Schema of a pack: what the types say, and what the reader adds to that.

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Value, json};

use super::MAX_NUMBER;
use super::load::Pack;

/// The JSON Schema of a content pack.
pub fn pack_schema() -> Schema {
    let mut schema = schemars::schema_for!(Pack);
    let root = schema.as_value().clone();
    RecursiveTransform(|schema: &mut Schema| add_short_forms(schema, &root)).transform(&mut schema);
    RecursiveTransform(bound_numbers).transform(&mut schema);
    schema.insert("title".into(), "Runemason content pack".into());
    schema
}

/// A choice whose fields all have defaults may be given as its name alone.
fn add_short_forms(schema: &mut Schema, root: &Value) {
    let Some(Value::Array(choices)) = schema.get_mut("oneOf") else { return };
    let short_form = |choice: &Value| {
        let (name, fields) = choice["properties"].as_object()?.iter().next()?;
        let fields = fields["$ref"].as_str().map_or(Some(fields), |place| root.pointer(&place[1..]))?;
        let needs_nothing = fields["type"] == "object" && fields.get("required").is_none();
        needs_nothing.then(|| json!({ "type": "string", "const": name }))
    };
    let short_forms: Vec<_> = choices.iter().filter_map(short_form).collect();
    choices.extend(short_forms);
}

/// Gives a range in place of the name of a Rust type, which validators do not know.
fn bound_numbers(schema: &mut Schema) {
    if schema.remove("format").is_none() {
        return;
    }
    for (bound, number) in [("minimum", -MAX_NUMBER), ("maximum", MAX_NUMBER)] {
        schema.ensure_object().entry(bound).or_insert(number.into());
    }
}
