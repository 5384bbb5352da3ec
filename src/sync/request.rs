//! Reads commands and other requests from JSON, with the content's reader and its messages.

use serde::de::{DeserializeOwned, Deserializer, Visitor};
use serde_json::{Map, Value};

use crate::content::skill::SkillDef;
use crate::content::{Content, Fault, Id, unknown};
use crate::sim::Command;
use crate::sim::build::BuildCommand;
use crate::sim::mode::PlayCommand;

/// Room for the largest blueprint.
pub const MAX_REQUEST_BYTES: usize = 8 << 20;

/// Reads `{ "type": "cast", ... }`, or says what is wrong with it.
pub fn command(json: &str, content: &Content) -> Result<Command, String> {
    let Value::Object(mut fields) = parse(json)? else { return Err("A command should be an object.".into()) };
    let Some(Value::String(kind)) = fields.remove("type") else { return Err("A command needs a \"type\".".into()) };
    let own = || variants::<Command>().iter().copied().filter(|&name| name != "build" && name != "play");
    let (builds, plays) = (variants::<BuildCommand>(), variants::<PlayCommand>());
    let all = || own().chain(builds.iter().chain(plays).copied());
    if all().all(|name| name != kind) {
        return Err(unknown("command", &kind, all()));
    }
    if let Some(named) = fields.get_mut("skill") {
        *named =
            content.skills.name(skill(named, content).map_err(|message| format!("{kind}.skill: {message}"))?).into();
    }

    if let Some(Value::String(key)) = fields.get_mut("key")
        && content.keys.find(key).is_none()
        && let Some(known) = content.keys.names().find(|known| known.eq_ignore_ascii_case(key))
    {
        *key = known.into();
    }

    let wrapped = Value::Object(Map::from_iter([(kind.clone(), Value::Object(fields))]));
    let command = match kind.as_str() {
        kind if builds.contains(&kind) => content.read("", &wrapped).map(Command::Build),
        kind if plays.contains(&kind) => content.read("", &wrapped).map(Command::Play),
        _ => content.read("", &wrapped),
    };
    let command = command.map_err(|faults: Vec<Fault>| sentences(&faults))?;
    match command.malformation() {
        Some(message) => Err(format!("{kind}: {message}")),
        None => Ok(command),
    }
}

/// Reads the argument of a call such as `spawn`.
pub fn argument<T: DeserializeOwned>(json: &str, content: &Content) -> Result<T, String> {
    content.read("", &parse(json)?).map_err(|faults| sentences(&faults))
}

/// Finds a skill by its number, its id, or the name that players see in any letter case.
pub fn skill(named: &Value, content: &Content) -> Result<Id<SkillDef>, String> {
    let numbered = |number: u64| content.skill_numbered(number.try_into().ok()?);
    match named {
        Value::Number(number) => {
            number.as_u64().and_then(numbered).ok_or_else(|| format!("no skill has the number {number}"))
        }
        Value::String(name) => {
            let titled = || {
                let is_called =
                    |skill: &SkillDef| skill.name.as_ref().is_some_and(|title| title.eq_ignore_ascii_case(name));
                content.skills.iter().find(|(_, skill)| is_called(&skill.def)).map(|(id, _)| id)
            };
            let found = content.skills.find(name).or_else(titled).or_else(|| numbered(name.parse().ok()?));
            found.map_or_else(|| content.skills.resolve(name), Ok)
        }
        _ => Err("should be a skill's name or number".into()),
    }
}

pub fn parse(json: &str) -> Result<Value, String> {
    if json.len() > MAX_REQUEST_BYTES {
        return Err(format!("It is over the limit of {} MB.", MAX_REQUEST_BYTES >> 20));
    }
    serde_json::from_str(json).map_err(|error| format!("It cannot be read: {error}"))
}

fn sentences(faults: &[Fault]) -> String {
    let sentence = |Fault { path, message, .. }: &Fault| {
        if path.is_empty() { message.clone() } else { format!("{path}: {message}") }
    };
    faults.iter().map(sentence).collect::<Vec<_>>().join("; ")
}

/// The names of an enum's variants, as its derived `Deserialize` announces them.
fn variants<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = serde::de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(serde::de::Error::custom("only listening"))
        }

        fn deserialize_enum<V: Visitor<'de>>(
            self,
            _: &str,
            names: &'static [&'static str],
            _: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = names;
            Err(serde::de::Error::custom("only listening"))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
            newtype_struct seq tuple tuple_struct map struct identifier ignored_any
        }
    }

    let mut names = &[][..];
    drop(T::deserialize(Listener(&mut names)));
    names
}
