//! Makes animations of a sheet from Aseprite.
//!
//! Its tags and slices count each sprite's own frames, but its list has whatever the export's options chose: some
//! frames, or each layer or tag in turn, of one sprite or several. Only the frames' names tell which is which. So the
//! names are read (`names`), the tags are matched with them (`takes`), and each tag is played (`playback`).

mod names;
mod playback;
mod takes;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use self::takes::Take;
use super::sheet_json::Meta;
use super::{Animation, Cel};
use crate::bake::files::folded;
use crate::bake::log::quoted;
use crate::content::overlay::{MAX_DIRECTIONS, MAX_FRAMES};

/// The most frames that all of a sheet's animations may add up to, and the most that it may list.
const MAX_TAGGED_FRAMES: usize = (MAX_DIRECTIONS * MAX_FRAMES) as usize * 32;
/// Each frame's name may be searched for each tag's and layer's, so this bounds the work.
const MAX_SEARCHES: usize = 1 << 26;

/// Pixels from the frame's corner, by the first frame that they hold for.
type Pivots = BTreeMap<u32, [f64; 2]>;

/// Other programs write tags too.
pub fn is_timeline(meta: &Meta, cels: &[Cel]) -> bool {
    let is_timed = cels.iter().all(|cel| cel.milliseconds.is_some());
    !meta.frame_tags.is_empty() || !meta.slices.is_empty() || (is_timed && is_aseprites(meta, cels))
}

fn is_aseprites(meta: &Meta, cels: &[Cel]) -> bool {
    meta.app.contains("aseprite") || cels.iter().all(|cel| names::has_own_extension(&cel.name))
}

pub fn animations(
    meta: &Meta,
    cels: &[Cel],
    sheet: &str,
    warnings: &mut Vec<String>,
) -> Result<Vec<Animation>, String> {
    let labels = meta.frame_tags.len() + meta.layers.len();
    if cels.len() > MAX_TAGGED_FRAMES || cels.len().max(labels).saturating_mul(labels) > MAX_SEARCHES {
        return Err(format!("has {} frames and {labels} tags and layers, which is past the limit", cels.len()));
    }
    if let Some(tag) = meta.frame_tags.iter().find(|tag| tag.from > tag.to) {
        return Err(format!("tag {} ends before it begins", quoted(&tag.name)));
    }
    let strips = names::strips(meta, cels);
    let takes = takes::find(meta, cels.len(), &strips, is_aseprites(meta, cels), warnings)?;
    let pivots = pivots(meta, &takes)?;
    let (mut found, mut room) = (Vec::new(), MAX_TAGGED_FRAMES);
    for (take, name) in takes.iter().zip(overlay_names(&takes, sheet)) {
        // Without a tag, `{frame1}` or a chosen tag could have numbered them so too.
        if take.tag.is_none() && take.first > 0 && strips.iter().all(|strip| strip.is_default) {
            let remedy = "if empty frames came before, turn off Ignore Empty";
            warnings.push(format!("{} begins with its frame {}: {remedy}", quoted(&name), take.first));
        }
        let frames = playback::frames(take, room)
            .ok_or_else(|| format!("its tags take more than the limit of {MAX_TAGGED_FRAMES} frames"))?;
        room -= frames.len();
        let pivots = pivots.get(take.title);
        let cels = frames.into_iter().map(|frame| {
            let mut cel = match take.places.get(&frame) {
                Some(&place) => cels[place].clone(),
                None => gap(take, &takes, frame, cels).ok_or_else(|| unknown_duration(&name, frame))?,
            };
            cel.pivot = cel.pivot.or_else(|| Some(*pivots?.range(..=frame).next_back()?.1));
            Ok(Rc::new(cel))
        });
        let cels = cels.collect::<Result<_, String>>()?;
        found.push((name, cels));
    }
    Ok(found)
}

/// A frame that Ignore Empty left out. It lasts as long as it does in another layer, or as all the take's others do.
fn gap(take: &Take, takes: &[Take], frame: u32, cels: &[Cel]) -> Option<Cel> {
    let mut others = take.places.range(take.first..=take.last).map(|(_, &place)| &cels[place]);
    let model = others.next()?;
    let mut layers = takes.iter().filter(|other| other.layer.is_some() && other.title == take.title);
    let milliseconds = match layers.find_map(|other| other.places.get(&frame)) {
        Some(&place) => cels[place].milliseconds,
        None => others.all(|other| other.milliseconds == model.milliseconds).then_some(model.milliseconds)?,
    };
    Some(Cel { milliseconds, ..model.blank() })
}

fn unknown_duration(name: &str, frame: u32) -> String {
    format!("does not say how long the empty frame {frame} of {} lasts: turn off Ignore Empty", quoted(name))
}

/// The tag, or else the sprite or the sheet; then the layer. Where two sprites share a tag, the sprite comes first.
fn overlay_names(takes: &[Take], sheet: &str) -> Vec<String> {
    let titles: BTreeSet<_> = takes.iter().map(|take| take.title).collect();
    let (mut users, mut layers) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for take in takes {
        users.entry(take.label.map(folded)).or_default().insert(take.title);
        layers.entry(take.title).or_default().insert(take.layer);
    }
    let name = |take: &Take| {
        let owner = match take.label {
            None if titles.len() == 1 || take.title.is_empty() => Some(sheet),
            None => Some(take.title),
            label => (users[&label.map(folded)].len() > 1).then_some(take.title),
        };
        let layer = take.layer.filter(|_| layers[take.title].len() > 1);
        [owner, take.label, layer].into_iter().flatten().collect::<Vec<_>>().join("_")
    };
    takes.iter().map(name).collect()
}

/// By sprite, from its first slice that has a pivot.
fn pivots<'a>(meta: &Meta, takes: &[Take<'a>]) -> Result<BTreeMap<&'a str, Pivots>, String> {
    let mut seen = BTreeSet::new();
    let titles: Vec<_> = takes.iter().map(|take| take.title).filter(|title| seen.insert(*title)).collect();
    let slices = meta.slices.iter().filter_map(|slice| {
        let keys = slice.keys.iter();
        let mut pivots: Pivots = keys
            .filter_map(|key| key.pivot.map(|pivot| (key.frame, [key.bounds.x + pivot.x, key.bounds.y + pivot.y])))
            .collect();
        // Frames before the first key would otherwise jump.
        let (_, first) = pivots.pop_first()?;
        pivots.insert(0, first);
        Some(pivots)
    });
    let slices: Vec<_> = slices.collect();
    if titles.len() > 1 && !slices.is_empty() && slices.len() != titles.len() {
        let remedy = "give each sprite one slice with a pivot, or turn off Slices";
        return Err(format!("has {} sprites, and does not say whose its pivots are: {remedy}", titles.len()));
    }
    Ok(titles.into_iter().zip(slices).collect())
}
