//! Reads commands and other requests from JSON, with the content's reader and its messages.

use serde::de::{DeserializeOwned, Deserializer, Visitor};
use serde_json::{Map, Value};

use crate::content::skill::SkillDef;
use crate::content::{Content, Fault, Id, unknown};
use crate::sim::build_commands::BuildCommand;
use crate::sim::mode::PlayCommand;
use crate::sim::{ActorId, Command, World};

/// Room for the largest blueprint.
pub const MAX_REQUEST_BYTES: usize = 8 << 20;

/// Reads `{ "type": "cast", ... }`, or says what is wrong with it.
pub fn command(json: &str, content: &Content) -> Result<Command, String> {
    read_command(json, content, &|_| &[])
}

/// The same, where a name that several skills show means the one that the command's actor has.
pub fn command_in(json: &str, world: &World) -> Result<Command, String> {
    let (content, state) = (world.content(), world.state());
    read_command(json, content, &|id| state.actor(id).map_or(&[], |actor| &content.actors[actor.kind].skills))
}

fn read_command<'a>(
    json: &str,
    content: &Content,
    skills_of: &dyn Fn(ActorId) -> &'a [Id<SkillDef>],
) -> Result<Command, String> {
    let Value::Object(mut fields) = parse(json)? else { return Err("A command should be an object.".into()) };
    let Some(Value::String(kind)) = fields.remove("type") else { return Err("A command needs a \"type\".".into()) };
    let own = || variants::<Command>().iter().copied().filter(|&name| name != "build" && name != "play");
    let (builds, plays) = (variants::<BuildCommand>(), variants::<PlayCommand>());
    let all = || own().chain(builds.iter().chain(plays).copied());
    if all().all(|name| name != kind) {
        return Err(unknown("command", &kind, all()));
    }
    let known = fields.get("actor").and_then(whole).map_or(&[][..], |actor| skills_of(ActorId(actor)));
    if let Some(named) = fields.get_mut("skill") {
        let found = skill(named, known, content).map_err(|message| format!("{kind}.skill: {message}"))?;
        *named = content.skills.name(found).into();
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

/// Finds a skill by its number, its id, or the name that players see in any letter case. `known` are tried first.
fn skill(named: &Value, known: &[Id<SkillDef>], content: &Content) -> Result<Id<SkillDef>, String> {
    match named {
        Value::Number(number) => {
            let found = whole(named).and_then(|number| content.skill_numbered(number));
            found.ok_or_else(|| format!("no skill has the number {number}"))
        }
        Value::String(name) => {
            let by_id = content.skills.find(name);
            let is_called =
                |&id: &Id<SkillDef>| content.skills[id].name.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name));
            let own = || by_id.filter(|id| known.contains(id)).or_else(|| known.iter().copied().find(is_called));
            let any = || by_id.or_else(|| content.skills.iter().map(|(id, _)| id).find(is_called));
            let found = own().or_else(any).or_else(|| content.skill_numbered(name.parse().ok()?));
            found.map_or_else(|| content.skills.resolve(name), Ok)
        }
        _ => Err("should be a skill's name or number".into()),
    }
}

/// `36.0` is as good as `36`.
fn whole(value: &Value) -> Option<u32> {
    value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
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
