//! Sounds. The core only checks them, and `runemason/sound` plays them.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::extend::LATEST;
use super::level::any_object;
use super::{Content, Definition, ListOr, MAX_LIST, Report, unknown};

/// The most steps in a glide.
const MAX_STEPS: usize = 16;
const MAX_SECONDS: u16 = 60;
const MAX_HZ: u16 = 20_000;

/// Audio files or a synthesised recipe. It plays for the cue, signal, skill, event or built-in sound that it is named like.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SoundDef {
    /// WAV, MP3, Ogg, FLAC, M4A, AAC or WebM, relative to the pack. One of a list is picked each time.
    pub file: Option<ListOr<Vec<String>, String>>,
    /// Tones and noises that sound together, in place of a file.
    #[serde(default)]
    pub layers: Vec<SoundLayer>,
    /// Multiplies its amplitude: from 0 to 4, and 1 by default.
    pub volume: Option<f32>,
    /// The least seconds between two of it: 0.06 by default.
    pub gap: Option<f32>,
    /// The share by which its pitch may differ each time, up to 0.5.
    pub vary: Option<f32>,
    /// Whether it repeats until it is stopped. Music does by default.
    #[serde(rename = "loop")]
    pub loops: Option<bool>,
    /// Whether it is music, of which one plays at a time.
    pub music: Option<bool>,
    /// The seconds over which music or a loop comes in and goes out: 1 by default.
    pub fade: Option<f32>,
    /// The type of event that it plays for, whatever its own name.
    pub on: Option<String>,
    /// What must hold: `level`, `time` ("day" or "night"), and any of the event's fields, with an actor or a piece by its
    /// kind. A list means any of its values. Music or a loop that has no `on` plays for as long as this holds.
    #[serde(default, deserialize_with = "any_object")]
    pub when: Map<String, Value>,
}

/// A tone or a band of noise, under an envelope.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoundLayer {
    pub waveform: Waveform,
    /// The pitch, or for noise the middle of its band. It glides through these in even steps.
    pub hz: Vec<f32>,
    pub seconds: f32,
    /// Its peak, from 0 to 1.
    pub gain: f32,
    /// Seconds after the sound starts.
    pub at: Option<f32>,
    /// The share of its length over which it rises. By default it is struck.
    pub swell: Option<f32>,
    /// How narrow a noise's band is: 1 by default.
    pub q: Option<f32>,
    /// A low-pass cut-off, which glides as `hz` does.
    #[serde(default)]
    pub dull: Vec<f32>,
    /// Pulses a second, for growls, creaks and crackles.
    pub flutter: Option<f32>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    Noise,
}

impl Definition for SoundDef {
    const REFERENCE: &'static str = "@sound";

    fn check(&self, content: &Content, report: Report) {
        let files = match &self.file {
            Some(ListOr::List(files)) => files.len(),
            Some(ListOr::Other(_)) => 1,
            None => 0,
        };
        match (files, self.layers.len()) {
            (0, 0) if self.volume != Some(0.0) => report.fault(r#"needs "file" or "layers", or a "volume" of 0"#),
            (1.., 1..) => report.fault(r#"should have only one of "file" and "layers""#),
            _ => {}
        }
        report.at_most("file", files, MAX_LIST);
        report.at_most("layers", self.layers.len(), MAX_LIST);
        between(&report, "volume", self.volume.as_slice(), 0, 400);
        between(&report, "vary", self.vary.as_slice(), 0, 50);
        between(&report, "gap", self.gap.as_slice(), 0, hundredths(MAX_SECONDS));
        between(&report, "fade", self.fade.as_slice(), 0, hundredths(MAX_SECONDS));
        for (index, layer) in self.layers.iter().enumerate() {
            layer.check(&report.at("layers").item(index));
        }
        for (field, wanted) in self.when.iter().filter(|&(field, _)| field != LATEST) {
            let report = report.at("when").at(field);
            let values = wanted.as_array().map_or(std::slice::from_ref(wanted), Vec::as_slice);
            if !(1..=MAX_LIST).contains(&values.len()) {
                report.fault(format!("should list from 1 to {MAX_LIST} values"));
            }
            for message in values.iter().take(MAX_LIST).filter_map(|value| fault_in(content, field, value)) {
                report.fault(message);
            }
        }
    }
}

impl SoundLayer {
    fn check(&self, report: &Report) {
        if self.hz.is_empty() {
            report.at("hz").fault("should list at least one pitch");
        }
        for (field, steps) in [("hz", &self.hz), ("dull", &self.dull)] {
            report.at_most(field, steps.len(), MAX_STEPS);
            between(report, field, steps, 100, hundredths(MAX_HZ));
        }
        between(report, "seconds", &[self.seconds], 1, hundredths(MAX_SECONDS));
        between(report, "gain", &[self.gain], 0, 100);
        between(report, "at", self.at.as_slice(), 0, hundredths(MAX_SECONDS));
        between(report, "swell", self.swell.as_slice(), 0, 100);
        between(report, "q", self.q.as_slice(), 10, 10_000);
        between(report, "flutter", self.flutter.as_slice(), 0, 100_000);
    }
}

const fn hundredths(whole: u16) -> u32 {
    100 * whole as u32
}

/// The bounds are in hundredths. They are shown as JSON, whose way of writing fractions is in the download already.
fn between(report: &Report, field: &str, values: &[f32], least: u32, most: u32) {
    if values.iter().any(|value| !(least as f32 / 100.0..=most as f32 / 100.0).contains(value)) {
        let shown =
            |it: u32| if it.is_multiple_of(100) { Value::from(it / 100) } else { (f64::from(it) / 100.0).into() };
        report.at(field).fault(format!("should be from {} to {}", shown(least), shown(most)));
    }
}

/// What is wrong with one value of `when`. Which events have which fields is for the host to check.
fn fault_in(content: &Content, field: &str, value: &Value) -> Option<String> {
    let kind = match field {
        "actor" | "target" | "killer" | "killerOwner" | "summoner" | "casterId" => "actors",
        "kind" if content.pieces.find(value.as_str().unwrap_or_default()).is_none() => "actors",
        "level" if !value.is_number() => "levels",
        "element" => "tags",
        "item" => "items",
        "piece" => "pieces",
        "recipe" => "recipes",
        "skill" => "skills",
        "status" => "statuses",
        "time" if value != "day" && value != "night" => return Some(r#"should be "day" or "night""#.into()),
        _ => "",
    };
    let section = content.sections().find(|(name, _)| *name == kind).map(|(_, section)| section);
    match (value, section) {
        (Value::String(name), Some(section)) if !(section.has(name) || kind == "actors" && name == "player") => {
            Some(unknown(&section.reference()[1..], name, section.names()))
        }
        (Value::Array(_) | Value::Object(_), _) => Some("should be a name, a number, true or false".into()),
        (Value::Number(_) | Value::Bool(_), Some(_)) => Some("should be a name".into()),
        _ => None,
    }
}
