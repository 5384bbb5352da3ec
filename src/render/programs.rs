//! The shader programs, each compiled when it is first needed, and the texture units that they read.

use super::gl::{GlError, Gpu, Program};

/// By texture unit.
const SAMPLERS: [&str; 10] =
    ["records", "page", "cover", "patterns", "turf", "patches", "lightOnX", "lightOnY", "lightOnTop", "standingRows"];
pub const RECORDS_UNIT: u32 = 0;
#[cfg(target_arch = "wasm32")]
pub const PAGE_UNIT: u32 = 1;
pub const COVER_UNIT: u32 = 2;
pub const PATTERNS_UNIT: u32 = 3;
pub const TURF_UNIT: u32 = 4;
pub const PATCHES_UNIT: u32 = 5;
pub const LIGHT_UNITS: [u32; 3] = [6, 7, 8];
pub const STANDING_UNIT: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shader {
    Ground { is_lit: bool, is_land: bool },
    Scenery,
    Figure,
    Outline,
    Cover,
    Light,
    Shadow,
    Line,
    Sprite { is_added: bool, is_exact: bool, is_mixed: bool, is_covered: bool, has_standing: bool, has_placed: bool },
}

macro_rules! source {
    ($($file:literal),+) => { concat!($(include_str!(concat!("shaders/", $file))),+) };
}

impl Shader {
    fn sources(self) -> [&'static str; 2] {
        const SOLID: &str = source!("solid.vert");
        match self {
            Self::Ground { .. } => [source!("ground.vert"), source!("lighting.glsl", "plaza.glsl", "ground.frag")],
            Self::Scenery | Self::Figure => [SOLID, source!("lighting.glsl", "solid.frag")],
            Self::Outline => [SOLID, source!("outline.frag")],
            Self::Cover => [SOLID, source!("cover.frag")],
            Self::Light => [source!("light.vert"), source!("light.frag")],
            Self::Shadow => [source!("shadow.vert"), source!("shadow.frag")],
            Self::Line => [source!("line.vert"), source!("line.frag")],
            Self::Sprite { .. } => [source!("sprite.vert"), source!("sprite.frag")],
        }
    }

    fn defines(self) -> String {
        let flags = match self {
            Self::Figure => &[("FIGURE", true)][..],
            Self::Outline => &[("FIGURE", true), ("OUTLINE", true)],
            Self::Ground { is_lit, is_land } => &[("LIT", is_lit), ("LAND", is_land)],
            Self::Cover => &[("COVER", true)],
            Self::Sprite { is_added, is_exact, is_mixed, is_covered, has_standing, has_placed } => &[
                ("ADDED", is_added),
                ("EXACT", is_exact),
                ("MIXED", is_mixed),
                ("COVERED", is_covered),
                ("STANDING", has_standing),
                ("PLACED", has_placed),
            ],
            _ => &[],
        };
        flags.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| format!("#define {name}\n")).collect()
    }
}

#[derive(Default)]
pub struct Programs(Vec<(Shader, Program)>);

impl Programs {
    pub fn bind(&mut self, gpu: &Gpu, shader: Shader) -> Result<&Program, GlError> {
        let index = self.0.iter().position(|(known, _)| *known == shader).unwrap_or(self.0.len());
        if index == self.0.len() {
            let whole = |body| ["#version 300 es\n", &shader.defines(), source!("common.glsl"), body].concat();
            let [vertex, fragment] = shader.sources().map(whole);
            self.0.push((shader, Program::new(gpu, &vertex, &fragment, &SAMPLERS)?));
        }
        let program = &self.0[index].1;
        program.bind();
        Ok(program)
    }
}
