//! Exports sprites as Aseprite 1.3 does, with frames of one pixel.

use serde_json::{Value, json};

use super::red_png;

#[derive(Clone, Debug)]
pub struct Sprite {
    pub title: &'static str,
    /// From the bottom, each with the red of each frame, or 0 for an empty one.
    pub layers: Vec<(&'static str, Vec<u8>)>,
    /// Each with its first and last frames.
    pub tags: Vec<(&'static str, usize, usize)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Export {
    pub split_layers: bool,
    pub split_tags: bool,
    pub ignore_empty: bool,
    /// Frames: one tag.
    pub chosen: Option<&'static str>,
    pub item_filename: Option<&'static str>,
    pub item_tag: Option<&'static str>,
    /// The command line names a chosen tag in each frame, and leaves the number off a lone frame.
    pub is_command_line: bool,
}

impl Sprite {
    pub fn length(&self) -> usize {
        self.layers[0].1.len()
    }

    /// What shows in one layer, or with all of them laid over one another.
    pub fn red(&self, layer: Option<usize>, frame: usize) -> u8 {
        let shown = self.layers.iter().enumerate().filter(|(index, _)| layer.is_none_or(|layer| layer == *index));
        shown.map(|(_, (_, reds))| reds[frame]).rfind(|red| *red != 0).unwrap_or(0)
    }
}

impl Export {
    /// The JSON and the picture.
    pub fn sheet(&self, sprites: &[Sprite]) -> (Value, Vec<u8>) {
        let (mut frames, mut reds) = (Vec::new(), Vec::new());
        for (name, red) in sprites.iter().flat_map(|sprite| self.items(sprite)) {
            let place = json!({ "x": reds.len(), "y": 0, "w": 1, "h": 1 });
            frames.push(json!({ "filename": name, "frame": place, "duration": 100 }));
            reds.push(red);
        }
        let tags = sprites.iter().flat_map(|sprite| {
            sprite.tags.iter().map(|(tag, from, to)| {
                let name = self.item_tag.unwrap_or("{tag}").replace("{title}", sprite.title).replace("{tag}", tag);
                json!({ "name": name, "from": from, "to": to, "direction": "forward" })
            })
        });
        let layers = sprites.iter().flat_map(|sprite| &sprite.layers).map(|(name, _)| json!({ "name": name }));
        let meta = json!({
            "app": "https://www.aseprite.org/", "version": "1.3.7-x64", "image": "fx.png", "scale": "1",
            "frameTags": tags.collect::<Vec<_>>(), "layers": layers.collect::<Vec<_>>(),
        });
        (json!({ "frames": frames, "meta": meta }), red_png(reds.len() as u32, &reds))
    }

    /// Each frame's name and red, in the sheet's order.
    fn items(&self, sprite: &Sprite) -> Vec<(String, u8)> {
        let is_wanted = |tag: &&(&str, usize, usize)| self.chosen.map_or(self.split_tags, |chosen| chosen == tag.0);
        let mut tags: Vec<_> = sprite.tags.iter().filter(is_wanted).map(Some).collect();
        if tags.is_empty() {
            tags.push(None);
        }
        let layers: Vec<_> = if self.split_layers { (0..sprite.layers.len()).map(Some).collect() } else { vec![None] };
        let mut items = Vec::new();
        for (tag, layer) in tags.iter().flat_map(|tag| layers.iter().map(move |layer| (*tag, *layer))) {
            let (first, last) = tag.map_or((0, sprite.length() - 1), |tag| (tag.1, tag.2));
            for frame in (first..=last).filter(|frame| !self.ignore_empty || sprite.red(layer, *frame) != 0) {
                let around = sprite.tags.iter().filter(|tag| (tag.1..=tag.2).contains(&frame));
                let inner = tag.or(around.min_by_key(|tag| tag.2 - tag.1));
                let name = (self.format(tag.is_some(), first < last))
                    .replace("{title}", sprite.title)
                    .replace("{layer}", layer.map_or("", |layer| sprite.layers[layer].0))
                    .replace("{tag}", inner.map_or("", |tag| tag.0))
                    .replace("{frame}", &(frame - first).to_string())
                    .replace("{frame1}", &(frame - first + 1).to_string())
                    .replace("{tagframe}", &(frame - inner.map_or(first, |tag| tag.1)).to_string());
                items.push((name, sprite.red(layer, frame)));
            }
        }
        items
    }

    fn format(&self, has_tag: bool, has_frames: bool) -> String {
        let layer = if self.split_layers { " ({layer})" } else { "" };
        let tag = if has_tag && (self.split_tags || self.is_command_line) { " #{tag}" } else { "" };
        let frame = if has_frames || !self.is_command_line { " {frame}" } else { "" };
        self.item_filename.map_or_else(|| format!("{{title}}{layer}{tag}{frame}.aseprite"), str::to_owned)
    }
}
