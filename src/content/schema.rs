//! The published JSON Schema of a pack: what the types say, and what the reader adds to that.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::sections::Pack;
use super::{Definition, Id, MAX_NUMBER};

/// Stands for a section in a pack's schema.
pub struct SectionSchema<T>(PhantomData<T>);

impl<T: Definition + JsonSchema> JsonSchema for SectionSchema<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("section of {}", T::REFERENCE).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let patch = json!({
            "description": "Takes another definition's fields, and changes those that are given. Its own name patches the earlier one.",
            "type": "object",
            "properties": { "extend": generator.subschema_for::<Id<T>>() },
            "required": ["extend"],
        });
        let removal = json!({ "description": "Removes the earlier definition.", "type": "null" });
        json_schema!({ "type": "object", "additionalProperties": { "anyOf": [generator.subschema_for::<T>(), patch, removal] } })
    }
}

/// The JSON Schema of a content pack. `Added` has a field for each section that was added to the engine's.
pub fn pack_schema<Added: JsonSchema>() -> Schema {
    let mut schema = schemars::schema_for!(Pack<Added>);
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
