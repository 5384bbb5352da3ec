//! Reads commands and other requests from JSON, with the content's reader and its messages.

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::content::skill::SkillDef;
use crate::content::{Content, Fault, Id, unknown};
use crate::sim::build_commands::BuildCommand;
use crate::sim::host::HostCommand;
use crate::sim::items::ItemCommand;
use crate::sim::seats::SeatCommand;
use crate::sim::{ActorId, Command, MAX_BATCH, World};

/// Room for the largest blueprint.
pub const MAX_REQUEST_BYTES: usize = 8 << 20;
/// Of one item in one command. Drops merge only while their sum can be counted, so it is far below that.
const MAX_GIVEN: u32 = 1_000_000;

/// Reads `{ "type": "cast", ... }`, or says what is wrong with it.
pub fn command(json: &str, content: &Content) -> Result<Command, String> {
    read_command(json, content, &|_| Vec::new(), false)
}

/// The same, where a name that several skills show means the one that the command's actor has.
pub fn command_in(json: &str, world: &World) -> Result<Command, String> {
    let (content, state) = (world.content(), world.state());
    read_command(
        json,
        content,
        &|id| state.actor(id).map(|actor| actor.skills(content).into()).unwrap_or_default(),
        false,
    )
}

type SkillsOf<'a> = &'a dyn Fn(ActorId) -> Vec<Id<SkillDef>>;

/// The fields that are taken as they were written.
#[derive(Deserialize)]
struct Verbatim<'a> {
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    commands: Option<Vec<&'a RawValue>>,
}

fn read_command(json: &str, content: &Content, skills_of: SkillsOf, is_in_batch: bool) -> Result<Command, String> {
    let Value::Object(mut fields) = parse(json)? else { return Err("A command should be an object.".into()) };
    let Some(Value::String(kind)) = fields.remove("type") else { return Err("A command needs a \"type\".".into()) };
    let groups =
        [variants::<BuildCommand>(), variants::<SeatCommand>(), variants::<ItemCommand>(), variants::<HostCommand>()];
    let own = || variants::<Command>().iter().copied().filter(|name| !["build", "seat", "item", "host"].contains(name));
    let group = groups.iter().position(|group| group.contains(&kind.as_str()));
    if group.is_none() && own().all(|name| name != kind) {
        return Err(unknown("command", &kind, own().chain(groups.into_iter().flatten().copied())));
    }
    name_things(&mut fields, content, skills_of).map_err(|message| format!("{kind}.{message}"))?;
    let verbatim = || serde_json::from_str::<Verbatim>(json).ok();
    let mut batched = Vec::new();
    match kind.as_str() {
        "signal" => fields.extend(verbatim().and_then(|it| it.data).map(|data| ("data".into(), data.get().into()))),
        "runEffects" if let Some(effects) = fields.get_mut("effects") => {
            content.read_effects(effects).map_err(|faults| format!("{kind}.effects{}", sentences(&faults, ": ")))?;
            *effects = effects.to_string().into();
        }
        "batch" => {
            let commands =
                verbatim().and_then(|it| it.commands).filter(|commands| commands.len() <= MAX_BATCH && !is_in_batch);
            let commands = commands.ok_or(format!(
                "batch.commands: should be a list of at most {MAX_BATCH} commands, none of them a batch"
            ))?;
            for (index, command) in commands.into_iter().enumerate() {
                batched.push(
                    read_command(command.get(), content, skills_of, true)
                        .map_err(|message| format!("batch.commands[{index}]: {message}"))?,
                );
            }
            fields.insert("commands".into(), json!([]));
        }
        _ if group == Some(2)
            && let Some(place) = fields.get("item").filter(|item| item.is_number()).cloned() =>
        {
            fields.remove("item");
            fields.insert("place".into(), place);
        }
        _ => {}
    }
    let wrapped = Value::Object(Map::from_iter([(kind.clone(), Value::Object(fields))]));
    let command = match group {
        Some(0) => content.read("", &wrapped).map(Command::Build),
        Some(1) => content.read("", &wrapped).map(Command::Seat),
        Some(2) => content.read("", &wrapped).map(Command::Item),
        Some(_) => content.read("", &wrapped).map(Command::Host),
        None => content.read("", &wrapped),
    };
    let mut command = command.map_err(|faults: Vec<Fault>| sentences(&faults, ""))?;
    if let Command::Batch { commands } = &mut command {
        *commands = batched;
    }
    match command.malformation().or_else(|| excess(&command)) {
        Some(message) => Err(format!("{kind}: {message}")),
        None => Ok(command),
    }
}

/// Only new commands are held to it, since stored ones may be older than the limit.
fn excess(command: &Command) -> Option<&'static str> {
    let most = match command {
        Command::Host(HostCommand::Give { count, .. }) => *count,
        Command::Build(BuildCommand::GiveMaterials { materials, .. }) => {
            materials.iter().map(|(_, count)| count).max()?
        }
        _ => return None,
    };
    (most > MAX_GIVEN).then_some("a count should be at most 1,000,000")
}

/// Puts ids in place of the other ways to name a skill, a key or a level.
fn name_things(fields: &mut Map<String, Value>, content: &Content, skills_of: SkillsOf) -> Result<(), String> {
    let actor = fields.get("actor").and_then(whole);
    if let Some(named) = fields.get_mut("skill") {
        let known = actor.map(|actor| skills_of(ActorId(actor))).unwrap_or_default();
        *named =
            content.skills.name(skill(named, &known, content).map_err(|message| format!("skill: {message}"))?).into();
    }
    if let Some(Value::String(key)) = fields.get_mut("key")
        && content.keys.find(key).is_none()
        && let Some(known) = content.keys.names().find(|known| known.eq_ignore_ascii_case(key))
    {
        *key = known.into();
    }
    if let Some(named) = fields.get_mut("level").filter(|level| level.is_number()) {
        *named = content
            .levels
            .name(content.resolve_level(&named.to_string()).map_err(|message| format!("level: {message}"))?)
            .into();
    }
    Ok(())
}

/// A command as `send` takes it: its type beside its fields, and content by name.
pub fn as_sent(command: &Command, content: &Content) -> Value {
    fn without_nulls(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, field| !field.is_null());
                fields.values_mut().for_each(without_nulls);
            }
            Value::Array(entries) => entries.iter_mut().for_each(without_nulls),
            _ => {}
        }
    }
    let only = |value: Value| if let Value::Object(fields) = value { fields.into_iter().next() } else { None };
    let is_grouped = matches!(command, Command::Build(_) | Command::Seat(_) | Command::Item(_) | Command::Host(_));
    let variant =
        only(content.to_json(command)).and_then(|variant| if is_grouped { only(variant.1) } else { Some(variant) });
    let (kind, mut fields) = variant.expect("a command has fields");
    without_nulls(&mut fields);
    fields["type"] = kind.into();
    fields
}

/// The command as rules are shown it, if it is one that they may forbid: a player's build, craft, use or travel.
/// An item that was given by its place is named in the command too, so that no other can take that place meanwhile.
pub fn for_judgement(command: &mut Command, world: &World) -> Option<Value> {
    match command {
        Command::Item(ItemCommand::Use { actor, item: item @ None, place, .. }) => {
            *item = world
                .state()
                .actor(*actor)
                .and_then(|actor| Some(actor.inventory(world.content()).bag.find(None, *place)?.1.item));
            *place = place.filter(|_| item.is_some()).or(Some(u16::MAX));
        }
        Command::Build(build) if build.actor().is_some() => {}
        Command::Item(ItemCommand::Use { .. } | ItemCommand::Craft { .. })
        | Command::Seat(SeatCommand::Travel { .. }) => {}
        _ => return None,
    }
    Some(as_sent(command, world.content()))
}

/// Reads the argument of a call such as `spawn`.
pub fn argument<T: DeserializeOwned>(json: &str, content: &Content) -> Result<T, String> {
    content.read("", &parse(json)?).map_err(|faults| sentences(&faults, ""))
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

/// `bare` goes before the message of a fault that has no path.
fn sentences(faults: &[Fault], bare: &str) -> String {
    let sentence = |Fault { path, message, .. }: &Fault| {
        if path.is_empty() { format!("{bare}{message}") } else { format!("{path}: {message}") }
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
