//! The layout of postcard data, and the text that a stored file gives it in. docs/formats.md has the notation.

use std::fmt::Write;
use std::rc::Rc;

/// Far above what any stored type needs. They bound the reader's stack and the memory of a forged schema.
const MAX_DEPTH: usize = 32;
const MAX_TEXT_BYTES: usize = 64 << 10;

const PRIMITIVES: [(&str, Schema); 7] = [
    ("_", Schema::Unused),
    ("bool", Schema::Bool),
    ("byte", Schema::Byte),
    ("uint", Schema::Unsigned),
    ("int", Schema::Signed),
    ("text", Schema::Text),
    ("bytes", Schema::Bytes),
];

/// Every value takes at least one byte, so a short file cannot describe a long read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Schema {
    /// No value in the file is of this type, as for the entries of an empty list.
    #[default]
    Unused,
    Bool,
    Byte,
    Unsigned,
    Signed,
    Text,
    Bytes,
    Option(Box<Schema>),
    List(Box<Schema>),
    /// A value that is preceded by its length in bytes.
    Sized(Box<Schema>),
    Tuple(Vec<Schema>),
    Struct(Vec<(String, Schema)>),
    /// By index. A variant that the file does not use has no name.
    Enum(Vec<(String, Option<Schema>)>),
    Named(Rc<(String, Schema)>),
}

/// Types that a schema can refer to by name.
#[derive(Default)]
pub struct Dictionary(Vec<Rc<(String, Schema)>>);

impl Dictionary {
    /// Reads `Name = type` for each type. A type may use those before it.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut dictionary, mut rest) = (Self::default(), text);
        while !rest.trim().is_empty() {
            let mut parser = Parser { rest, dictionary: &dictionary };
            let name = parser.word().to_owned();
            let schema = parser.eat('=').then(|| parser.schema(0))??;
            rest = parser.rest;
            dictionary.0.push(Rc::new((name, schema)));
        }
        Some(dictionary)
    }

    pub fn read(&self, text: &str) -> Option<Schema> {
        let mut parser = Parser { rest: Some(text).filter(|text| text.len() <= MAX_TEXT_BYTES)?, dictionary: self };
        parser.schema(0).filter(|_| parser.rest.is_empty())
    }

    /// Adds a schema's text. A type that the dictionary can read is given by name, which keeps small files small.
    pub fn write(&self, schema: &Schema, text: &mut String) {
        let is_long = matches!(schema, Schema::Struct(_) | Schema::Enum(_) | Schema::Tuple(_));
        if let Some(known) = self.0.iter().find(|known| is_long && known.1.covers(schema)) {
            return text.push_str(&known.0);
        }
        let members =
            |brackets: [char; 2], all: &mut dyn Iterator<Item = (&str, Option<&Schema>)>, text: &mut String| {
                text.push(brackets[0]);
                for (index, (name, schema)) in all.enumerate() {
                    let colon = if !name.is_empty() && schema.is_some() { ":" } else { "" };
                    _ = write!(text, "{}{name}{colon}", if index > 0 { "," } else { "" });
                    schema.into_iter().for_each(|schema| self.write(schema, text));
                }
                text.push(brackets[1]);
            };
        match schema {
            Schema::Option(inner) | Schema::Sized(inner) => {
                text.push(if matches!(schema, Schema::Option(_)) { '?' } else { '#' });
                self.write(inner, text);
            }
            Schema::List(entry) => members(['[', ']'], &mut [("", Some(&**entry))].into_iter(), text),
            Schema::Tuple(items) => members(['(', ')'], &mut items.iter().map(|item| ("", Some(item))), text),
            Schema::Struct(fields) => members(['{', '}'], &mut fields.iter().map(|it| (&*it.0, Some(&it.1))), text),
            Schema::Enum(variants) => members(['<', '>'], &mut variants.iter().map(|it| (&*it.0, it.1.as_ref())), text),
            Schema::Named(named) => text.push_str(&named.0),
            _ => text.extend(PRIMITIVES.iter().find(|(_, primitive)| primitive == schema).map(|(name, _)| *name)),
        }
    }
}

impl Schema {
    /// Whether it reads all data of another schema as that one does.
    fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (_, Self::Unused) => true,
            (Self::Named(named), _) => named.1.covers(other),
            (Self::Option(ours), Self::Option(theirs)) | (Self::List(ours), Self::List(theirs)) => ours.covers(theirs),
            (Self::Tuple(ours), Self::Tuple(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| ours.covers(theirs))
            }
            (Self::Struct(ours), Self::Struct(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.0 == b.0 && a.1.covers(&b.1))
            }
            (Self::Enum(ours), Self::Enum(theirs)) => {
                let agree = |a: &Option<Self>, b: &Option<Self>| match (a, b) {
                    (Some(a), Some(b)) => a.covers(b),
                    _ => a == b,
                };
                ours.len() >= theirs.len()
                    && ours.iter().zip(theirs).all(|(a, b)| b.0.is_empty() || (a.0 == b.0 && agree(&a.1, &b.1)))
            }
            _ => self == other,
        }
    }
}

struct Parser<'a, 'd> {
    rest: &'a str,
    dictionary: &'d Dictionary,
}

impl<'a> Parser<'a, '_> {
    fn schema(&mut self, depth: usize) -> Option<Schema> {
        let inner = |parser: &mut Self| (depth < MAX_DEPTH).then(|| parser.schema(depth + 1))?;
        Some(if self.eat('?') {
            Schema::Option(inner(self)?.into())
        } else if self.eat('#') {
            Schema::Sized(inner(self)?.into())
        } else if self.eat('[') {
            Schema::List(inner(self).filter(|_| self.eat(']'))?.into())
        } else if self.eat('(') {
            Schema::Tuple(self.members(')', inner)?)
        } else if self.eat('{') {
            Schema::Struct(self.members('}', |it| Some((it.word().into(), it.eat(':').then(|| inner(it))??)))?)
        } else if self.eat('<') {
            let payload = |it: &mut Self| if it.eat(':') { inner(it).map(Some) } else { Some(None) };
            Schema::Enum(self.members('>', |it| Some((it.word().into(), payload(it)?)))?)
        } else {
            let name = self.word();
            let known = || self.dictionary.0.iter().find(|known| known.0 == name).cloned().map(Schema::Named);
            PRIMITIVES.into_iter().find(|primitive| primitive.0 == name).map(|it| it.1).or_else(known)?
        })
    }

    /// One or more, with commas between them.
    fn members<T>(&mut self, end: char, member: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut members = vec![member(self)?];
        while self.eat(',') {
            members.push(member(self)?);
        }
        self.eat(end).then_some(members)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest.trim_ascii_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_ascii_start();
        let word;
        (word, self.rest) =
            text.split_at(text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count());
        word
    }
}
