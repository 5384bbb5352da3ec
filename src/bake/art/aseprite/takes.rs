//! Works out which of the sheet's frames each tag means, or which option of the export has hidden that.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::names::{Strip, find_word};
use crate::bake::art::sheet_json::{Meta, Tag};
use crate::bake::log::quoted;

/// The sheet's list, by the number of the sprite's frame.
type Places = BTreeMap<u32, usize>;

/// What becomes one overlay: a tag or a whole sprite, in one layer or in all.
pub struct Take<'a> {
    pub title: &'a str,
    pub layer: Option<&'a str>,
    /// The tag's name, which a frame's name may give though the tags are not listed.
    pub label: Option<&'a str>,
    pub tag: Option<&'a Tag>,
    /// All of the sprite's.
    pub tags: &'a [Tag],
    pub first: u32,
    pub last: u32,
    pub places: Rc<Places>,
}

impl<'a> Take<'a> {
    fn whole(title: &'a str, places: Places) -> Self {
        let mut frames = places.keys().copied();
        let first = frames.next().unwrap_or(0);
        let last = frames.next_back().unwrap_or(first);
        Self { title, layer: None, label: None, tag: None, tags: &[], first, last, places: Rc::new(places) }
    }

    fn of_strip(strip: &'a Strip, places: Places) -> Self {
        Self { layer: strip.layer, label: strip.tag, ..Self::whole(&strip.title, places) }
    }

    /// Nothing if the sheet has none of the tag's frames.
    fn narrowed(&self, tag: &'a Tag, tags: &'a [Tag]) -> Option<Self> {
        self.places.range(tag.from..=tag.to).next()?;
        let places = self.places.clone();
        Some(Self { label: Some(&tag.name), tag: Some(tag), tags, first: tag.from, last: tag.to, places, ..*self })
    }
}

pub fn find<'a>(
    meta: &'a Meta,
    count: usize,
    strips: &'a [Strip],
    is_aseprites: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<Take<'a>>, String> {
    let tags = meta.frame_tags.as_slice();
    let list = Take::whole("", (0..).zip(0..count).collect());
    if tags.is_empty() {
        return Ok(untagged(strips).unwrap_or_else(|| vec![list]));
    }
    let by_place = || tags.iter().map(|tag| list.narrowed(tag, tags).filter(|_| (tag.to as usize) < count)).collect();
    if let Some(takes) = is_in_place(tags, count, strips, is_aseprites).then(by_place).flatten() {
        return Ok(takes);
    }
    let takes = match by_name(meta, count, strips, warnings) {
        Ok(takes) => takes,
        // Other programs' tags count the list, whatever its frames are called.
        Err(message) => return (!is_aseprites).then(by_place).flatten().ok_or(message),
    };
    let taken: BTreeSet<_> = takes.iter().filter_map(|take| take.tag.map(std::ptr::from_ref)).collect();
    let absent = tags.iter().filter(|tag| !taken.contains(&std::ptr::from_ref(*tag)));
    warnings
        .extend(absent.map(|tag| format!("tag {} has no frames in the sheet, and was left out", quoted(&tag.name))));
    Ok(takes)
}

/// Each strip, where the names tell sprites, layers or tags apart. Nothing if the list is one timeline.
fn untagged<'a>(strips: &'a [Strip]) -> Option<Vec<Take<'a>>> {
    let is_numbered = |strip: &Strip| strip.is_default || strip.numbers[0].is_some();
    let counts_on = |pair: &[Strip]| pair[1].first() > pair[0].last() && !pair[1].is_default;
    let is_one_timeline = strips.len() > 1 && strips.windows(2).all(counts_on);
    if !strips.iter().all(is_numbered) || is_one_timeline || has_twins(strips) {
        return None;
    }
    let mut takes: Vec<_> = strips.iter().map(|strip| Take::of_strip(strip, strip.frames().collect())).collect();
    // Layers stay in step, though Ignore Empty has cut each to its own length.
    let mut spans = BTreeMap::new();
    for take in &takes {
        let (first, last) = spans.entry((take.title, take.label)).or_insert((take.first, take.last));
        (*first, *last) = (take.first.min(*first), take.last.max(*last));
    }
    for take in &mut takes {
        (take.first, take.last) = spans[&(take.title, take.label)];
        take.label = take.label.filter(|label| !label.is_empty() && strips.len() > 1);
    }
    Some(takes)
}

fn has_twins(strips: &[Strip]) -> bool {
    let mut seen = BTreeSet::new();
    !strips
        .iter()
        .filter(|strip| strip.tag != Some(""))
        .all(|strip| seen.insert((&strip.title, strip.layer, strip.tag)))
}

/// Whether the names bear out that the list is one sprite's frames, each once and in order.
fn is_in_place(tags: &[Tag], count: usize, strips: &[Strip], is_aseprites: bool) -> bool {
    let ends_with_tags = tags.iter().map(|tag| tag.to as usize).max() == Some(count - 1);
    let is_split_by_tag = strips.iter().any(|strip| strip.is_default && strip.tag.is_some()) && !has_twins(strips);
    if is_split_by_tag || strips.iter().any(|strip| strip.layer != strips[0].layer) {
        return false;
    }
    if count == 1 || strips.iter().all(|strip| strip.numbers[0].is_none()) {
        return !is_aseprites || (ends_with_tags && strips.iter().all(|strip| strip.tag.is_none()));
    }
    let has_one_prefix = strips.iter().all(|strip| strip.prefix == strips[0].prefix);
    let agrees = |strip: &Strip, base: u32| {
        let (start, end) = (strip.start as u32, (strip.start + strip.numbers.len() - 1) as u32);
        let first = strip.first().checked_sub(base);
        let counts_from = |tag: &Tag| {
            let is_named = has_one_prefix || find_word(strip.prefix, &tag.name).is_some();
            is_named && tag.holds(start) && tag.holds(end) && first == Some(start - tag.from)
        };
        !strip.has_gaps()
            && ((first == Some(start) && is_own_tag(strip, tags, [start, end])) || tags.iter().any(counts_from))
    };
    // `{frame1}` looks just like a sprite whose first frame was empty, unless the rest fits exactly.
    let may_count_from_one = ends_with_tags && !strips.iter().any(|strip| strip.is_default);
    (0..=u32::from(may_count_from_one)).any(|base| strips.iter().all(|strip| agrees(strip, base)))
}

/// Whether the tag in a strip's names, if there is one, is over these frames.
fn is_own_tag(strip: &Strip, tags: &[Tag], [first, last]: [u32; 2]) -> bool {
    let mut over = tags.iter().filter(|tag| tag.holds(first) && tag.holds(last));
    strip.tag.is_none_or(|name| name.is_empty() || over.any(|tag| find_word(&tag.name, name).is_some()))
}

fn by_name<'a>(
    meta: &'a Meta,
    count: usize,
    strips: &'a [Strip],
    warnings: &mut Vec<String>,
) -> Result<Vec<Take<'a>>, String> {
    let tags = meta.frame_tags.as_slice();
    let counts_from_zero = strips.iter().any(|strip| strip.is_default || strip.numbers[0] == Some(0));
    let is_split = strips.iter().any(|strip| strip.tag.is_some());
    if has_twins(strips) || !(counts_from_zero || is_split) {
        return Err(unclear_names(tags, count));
    }
    if is_split {
        return split_tags(tags, strips, counts_from_zero);
    }
    let sprites: Vec<_> = strips.chunk_by(|a, b| a.title == b.title).collect();
    let has_unlisted_layers = meta.layers.is_empty() && strips.iter().any(|strip| strip.layer != strips[0].layer);
    if has_unlisted_layers && tags.chunk_by(is_in_order).count() > sprites.len() {
        return Err("does not say whether it has several layers or several sprites: turn on Layers in Meta".into());
    }
    if strips.iter().any(|strip| strip.has_gaps() || strip.first() > 0) && shifts_tags(meta) {
        return Err("has tags that this version of Aseprite shifts: turn off Ignore Empty, or update it".into());
    }
    let mut takes = Vec::new();
    for (layers, tags) in sprites.iter().zip(tags_by_sprite(tags, &sprites)?) {
        takes.extend(of_sprite(layers, tags, sprites.len() == 1, warnings)?);
    }
    Ok(takes)
}

fn unclear_names(tags: &[Tag], count: usize) -> String {
    let tag = tags.iter().max_by_key(|tag| tag.to).expect("there are tags");
    format!(
        "tag {} takes frames {} to {} of its sprite, and the names of the sheet's {count} do not say which those are: \
         use the default Item Filename",
        quoted(&tag.name),
        tag.from,
        tag.to
    )
}

/// From mid-2019 to early 2022, Ignore Empty moved tags to fit the list, and not always rightly.
fn shifts_tags(meta: &Meta) -> bool {
    let version = meta.version.as_str().unwrap_or_default();
    let after =
        |prefix| version.strip_prefix(prefix)?.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    matches!(after("1.2."), Some(14..35_u32)) || matches!(after("1.3-beta"), Some(..15))
}

/// Aseprite keeps a sprite's tags by their first frames, the longer first.
fn is_in_order(a: &Tag, b: &Tag) -> bool {
    a.from < b.from || (a.from == b.from && a.to > b.to)
}

/// The tags of all sprites are in one list, sprite after sprite, with nothing between.
fn tags_by_sprite<'a>(tags: &'a [Tag], sprites: &[&[Strip]]) -> Result<Vec<&'a [Tag]>, String> {
    if sprites.len() == 1 {
        return Ok(vec![tags]);
    }
    let named_owner = |tag: &Tag| {
        let titles = sprites.iter().map(|layers| &layers[0].title).enumerate();
        titles.filter(|(_, title)| find_word(&tag.name, title).is_some()).max_by_key(|(_, title)| title.len())
    };
    let owners: Option<Vec<_>> = tags.iter().map(|tag| Some(named_owner(tag)?.0)).collect();
    if let Some(owners) = owners.filter(|owners| owners.is_sorted()) {
        let before = |sprite: usize| owners.partition_point(|owner| *owner < sprite);
        return Ok((0..sprites.len()).map(|sprite| &tags[before(sprite)..before(sprite + 1)]).collect());
    }
    let forced: Vec<_> = tags.chunk_by(is_in_order).collect();
    if forced.len() == sprites.len() {
        return Ok(forced);
    }
    // A shorter tag from frame 0 could be inside the one before, unless each just covers a sprite.
    let covers =
        |(tag, layers): (&Tag, &&[Strip])| tag.from == 0 && Some(tag.to) == layers.iter().map(Strip::last).max();
    if tags.len() == sprites.len() && tags.iter().zip(sprites).all(covers) {
        return Ok(tags.chunks(1).collect());
    }
    Err(format!(
        "has {} sprites, and does not say whose each tag is: use the default Item Filename, and set Item Tag \
         (--tagname-format) to {{title}}_{{tag}}",
        sprites.len()
    ))
}

/// A sprite whose frames are numbered along its timeline, in one strip for each layer.
fn of_sprite<'a>(
    layers: &'a [Strip],
    tags: &'a [Tag],
    is_alone: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<Take<'a>>, String> {
    let Some(last_tagged) = tags.iter().map(|tag| tag.to).max() else {
        return Ok(untagged(layers).unwrap_or_default());
    };
    let first = layers.iter().map(Strip::first).min().unwrap_or(0);
    let last = layers.iter().map(Strip::last).max().unwrap_or(0);
    if first == 1 && last == last_tagged.saturating_add(1) && !layers.iter().any(Strip::has_gaps) {
        let remedy = "turn off Ignore Empty, and use {frame} and not {frame1} in Item Filename";
        return Err(format!("does not say whether its frame 1 is the first or the second: {remedy}"));
    }
    // Only the command line puts several sprites in a sheet, and it names a chosen tag.
    let chosen = if is_alone && last < last_tagged { chosen_tag(layers, tags, first, last)? } else { None };
    warnings.extend(chosen.map(|tag| format!("was taken for tag {} alone, which just fits it", quoted(&tag.name))));
    let shift = chosen.map_or(0, |tag| tag.from - first);
    let mut takes = Vec::new();
    for layer in layers {
        let whole = Take::of_strip(layer, layer.frames().map(|(frame, place)| (frame + shift, place)).collect());
        let held = tags.iter().filter(|tag| chosen.is_none_or(|chosen| chosen.holds(tag.from) && chosen.holds(tag.to)));
        takes.extend(held.filter_map(|tag| whole.narrowed(tag, tags)));
    }
    Ok(takes)
}

/// The tags reach past the sheet's frames. Either the last frames were empty, or one tag was chosen, whose frames are
/// then numbered from 0.
fn chosen_tag<'a>(layers: &[Strip], tags: &'a [Tag], first: u32, last: u32) -> Result<Option<&'a Tag>, String> {
    let frames: BTreeSet<_> = layers.iter().flat_map(Strip::frames).map(|(frame, _)| frame).collect();
    let has_every_tag = tags.iter().all(|tag| frames.range(tag.from..=tag.to).next().is_some());
    let fits = |tag: &&Tag| (first == 0 || tag.from == first) && tag.length() == u64::from(last - first) + 1;
    let fitting: Vec<_> = tags.iter().filter(fits).collect();
    match fitting[..] {
        _ if has_every_tag && fitting.iter().all(|tag| tag.from == first) => Ok(None),
        // A layer may well be empty for the whole of a tag, but hardly the sprite.
        [tag] if !has_every_tag && layers[0].layer.is_none() => Ok(Some(tag)),
        _ => Err(format!(
            "has tags up to frame {}, but only {} frames, and does not say which those are: turn on Split Tags, or \
             set Frames to All frames and turn off Ignore Empty",
            tags.iter().map(|tag| tag.to).max().unwrap_or(0),
            frames.len()
        )),
    }
}

/// Strips whose names give their tag. A sprite without tags has a strip that does not.
fn split_tags<'a>(tags: &'a [Tag], strips: &'a [Strip], counts_from_zero: bool) -> Result<Vec<Take<'a>>, String> {
    let (mut takes, mut placed) = (Vec::new(), Vec::new());
    // An inner tag may have its name on some of an outer one's frames.
    let mut timelines = BTreeMap::<_, Places>::new();
    let mut users = BTreeMap::<&str, Vec<&str>>::new();
    let is_one_sprite = strips.iter().all(|strip| strip.title == strips[0].title);
    for strip in strips {
        let name = match strip.tag {
            Some("") => continue,
            Some(name) => name,
            None => {
                takes.push(Take::of_strip(strip, strip.frames().collect()));
                continue;
            }
        };
        let users = users.entry(name).or_default();
        if users.last() != Some(&strip.title.as_str()) {
            users.push(&strip.title);
        }
        let unclear =
            || format!("does not say which frames of tag {} it has: use the default Item Filename", quoted(name));
        let tag = tag_named(tags, name, &strip.title, users.len() - 1).ok_or_else(unclear)?;
        let start = if strip.numbers.len() as u64 == tag.length() && !strip.has_gaps() {
            strip.first()
        } else if !counts_from_zero || (!strip.is_default && tags.iter().any(|inner| tag.surrounds(inner))) {
            return Err(unclear());
        } else if u64::from(strip.last()) < tag.length() {
            0
        } else {
            (tag.holds(strip.first()) && tag.holds(strip.last())).then_some(tag.from).ok_or_else(unclear)?
        };
        let places: Places = strip.frames().map(|(frame, place)| (frame - start + tag.from, place)).collect();
        timelines.entry((&strip.title, strip.layer)).or_default().extend(&places);
        placed.push((strip, tag, places));
    }
    for (strip, tag, mut places) in placed {
        if strip.is_default {
            places.extend(timelines[&(&strip.title, strip.layer)].range(tag.from..=tag.to));
        }
        takes.extend(Take::of_strip(strip, places).narrowed(tag, if is_one_sprite { tags } else { around(tags, tag) }));
    }
    Ok(takes)
}

/// Sprites that share a tag's name have a tag each, in their own order. Item Tag may have added to the name.
fn tag_named<'a>(tags: &'a [Tag], name: &str, title: &str, user: usize) -> Option<&'a Tag> {
    let exact: Vec<_> = tags.iter().filter(|tag| tag.name == name).collect();
    let longer = || tags.iter().filter(|tag| find_word(&tag.name, name).is_some());
    let own = || longer().filter(|tag| find_word(&tag.name, title).is_some()).min_by_key(|tag| tag.name.len());
    match exact[..] {
        [] => own().or_else(|| longer().min_by_key(|tag| tag.name.len())),
        [only] => Some(only),
        _ => exact.get(user).copied(),
    }
}

/// The run of tags in order that holds this one, which is as much as can be known of its sprite's.
fn around<'a>(tags: &'a [Tag], tag: &Tag) -> &'a [Tag] {
    tags.chunk_by(is_in_order).find(|run| run.iter().any(|one| std::ptr::eq(one, tag))).unwrap_or_default()
}
