//! Reads frames' names, which by default are `{title} ({layer}) #{tag} {frame}.{extension}` or fewer of those parts.

use std::collections::BTreeSet;

use crate::bake::art::Cel;
use crate::bake::art::order::without_extension;
use crate::bake::art::sheet_json::Meta;
use crate::bake::files::extension;

/// Frames in a row whose names differ only in a rising number: one layer or tag of one sprite, or the whole sprite.
pub struct Strip<'a> {
    /// The name, up to the number.
    pub prefix: &'a str,
    pub title: String,
    pub layer: Option<&'a str>,
    /// Empty for the untagged frames of a sheet whose names have tags.
    pub tag: Option<&'a str>,
    /// Whether the names are in the default format, whose numbers are known to count from 0.
    pub is_default: bool,
    /// Where it begins in the sheet's list.
    pub start: usize,
    /// The name of a strip of one frame need not have one.
    pub numbers: Vec<Option<u32>>,
}

impl Strip<'_> {
    /// Each frame's number, and its place in the sheet's list.
    pub fn frames(&self) -> impl Iterator<Item = (u32, usize)> {
        self.numbers.iter().map(|number| number.unwrap_or(0)).zip(self.start..)
    }

    pub fn first(&self) -> u32 {
        self.numbers[0].unwrap_or(0)
    }

    pub fn last(&self) -> u32 {
        self.numbers[self.numbers.len() - 1].unwrap_or(0)
    }

    pub fn has_gaps(&self) -> bool {
        (self.last() - self.first()) as usize >= self.numbers.len()
    }
}

pub fn has_own_extension(name: &str) -> bool {
    ["aseprite", "ase"].contains(&extension(name).as_str())
}

pub fn strips<'a>(meta: &'a Meta, cels: &'a [Cel]) -> Vec<Strip<'a>> {
    let mut strips = Vec::<Strip>::new();
    for (start, cel) in cels.iter().enumerate() {
        let (prefix, number) = split_number(meta, without_extension(&cel.name));
        match strips.last_mut() {
            Some(strip) if strip.prefix == prefix && strip.numbers[0].is_some() && number > Some(strip.last()) => {
                strip.numbers.push(number);
            }
            _ => {
                let has_own_form = prefix.ends_with(' ') || number.is_none();
                let is_default = has_own_form && has_own_extension(&cel.name) && !is_padded(&cel.name, prefix);
                strips.push(parts(meta, prefix, is_default, start, number));
            }
        }
    }
    if strips.iter().all(|strip| strip.tag.is_none() && !strip.is_default) {
        find_bare_tags(meta, &mut strips);
    }
    strips
}

fn split_number<'a>(meta: &Meta, name: &'a str) -> (&'a str, Option<u32>) {
    // A tag of one frame gets no number, and may end in one of its own.
    let is_tag = |(_, last): (&str, &str)| meta.frame_tags.iter().any(|tag| tag.name == last);
    let prefix = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match name[prefix.len()..].parse() {
        Ok(number) if !name.rsplit_once(" #").is_some_and(is_tag) => (prefix, Some(number)),
        _ => (name, None),
    }
}

/// As `{frame01}` writes numbers.
fn is_padded(name: &str, prefix: &str) -> bool {
    matches!(name.as_bytes()[prefix.len()..], [b'0', b'0'..=b'9', ..])
}

fn parts<'a>(meta: &Meta, prefix: &'a str, is_default: bool, start: usize, number: Option<u32>) -> Strip<'a> {
    let whole = if number.is_some() { prefix.trim_end_matches(SEPARATORS) } else { prefix };
    let is_tag = |name: &str| {
        name.is_empty()
            || meta.frame_tags.is_empty()
            || meta.frame_tags.iter().any(|tag| find_word(&tag.name, name).is_some())
    };
    let (rest, tag) = match whole.split_once(" #") {
        Some((rest, tag)) if is_tag(tag) => (rest, Some(tag)),
        _ => (whole, None),
    };
    // A title may have brackets too, as a copied file's has.
    let is_layer = |name: &str| meta.layers.is_empty() || meta.layers.iter().any(|layer| layer.name == name);
    let inside = rest.strip_suffix(')').unwrap_or_default();
    let mut splits = inside.match_indices(" (").map(|(at, _)| (&inside[..at], &inside[at + 2..]));
    let (title, layer) = splits.find(|(_, layer)| is_layer(layer)).unzip();
    Strip { prefix, title: title.unwrap_or(rest).into(), layer, tag, is_default, start, numbers: vec![number] }
}

const SEPARATORS: [char; 6] = [' ', '_', '-', '.', '/', ':'];

/// For a format of the artist's own, such as `{title}_{tag}_{tagframe}`.
fn find_bare_tags<'a>(meta: &'a Meta, strips: &mut [Strip<'a>]) {
    let titles: BTreeSet<_> = strips.iter().map(|strip| strip.title.clone()).collect();
    let found = |strip: &Strip| {
        let names = meta.frame_tags.iter().map(|tag| tag.name.as_str());
        // What all names share is more likely the sprite's title.
        let names = names.filter(|name| titles.len() > 1 || *name == strip.title);
        names.filter_map(|name| Some((name, find_word(&strip.title, name)?))).max_by_key(|(name, _)| name.len())
    };
    let found: Vec<_> = strips.iter().map(found).collect();
    if found.iter().all(Option::is_none) {
        return;
    }
    for (strip, found) in strips.iter_mut().zip(found) {
        let (name, at) = found.unwrap_or_default();
        strip.tag = Some(name);
        strip.title.replace_range(at..at + name.len(), "");
        strip.title = strip.title.trim_matches(SEPARATORS).into();
    }
}

/// Where `word` last stands in `text` with no letter or digit against it.
pub fn find_word(text: &str, word: &str) -> Option<usize> {
    let stands_alone = |&at: &usize| {
        !text[..at].ends_with(char::is_alphanumeric) && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    text.rmatch_indices(word).map(|(at, _)| at).find(stands_alone).filter(|_| !word.is_empty())
}
