//! The shader programs, each compiled when it is first needed, and the texture units that they read.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::gl::{GlError, Gpu, Program};

/// Each has the name of its sampler in the shaders.
#[derive(Clone, Copy, VariantNames)]
#[strum(serialize_all = "camelCase")]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a browser has atlas pages"))]
pub enum Unit {
    Records,
    StandingRows,
    Page,
    Cover,
    Patterns,
    Turf,
    Patches,
    Occupancy,
    ProbeLight,
    ProbeDirection,
    NearShadows,
    FarShadows,
    FigureShadows,
    SkyShadows,
    StageColor,
    StageDepth,
    Occlusion,
    Bloom,
    Instances,
    BaseColor,
    Emissive,
}

/// A pair of shaders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Caster,
    Probes,
    Cover,
    Ground,
    Solid,
    Sky,
    Blob,
    Outline,
    Sprite,
    Occlusion,
    Bloom,
    Composite,
    Line,
}

/// What a shader is compiled with.
#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Define {
    Perspective,
    /// There is a level, and so the sun casts shadows.
    Shadows,
    /// The quality is at least this.
    Medium,
    High,
    /// Point lights are read from the probes, and traced for each pixel.
    Probes,
    Traced,
    /// What is drawn: posed copies of a mesh; generated land; ground, which is level wherever lights reach; and ground
    /// that may have liquid or paving on it.
    Figure,
    Land,
    Level,
    Wet,
    /// A maker's pictures colour it and, on a figure, up to four matrices move each vertex.
    Textured,
    /// Scenery whose finish and matrix are those of one of its mesh's instances.
    Instanced,

    /// Sprites: they are additive; all lie on whole pixels, or some may; solids may hide them; the draw has standing
    /// ones, and placed ones.
    Added,
    Exact,
    Mixed,
    Covered,
    Standing,
    Placed,
    /// The first step of bloom, and those that enlarge.
    First,
    Enlarge,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shader {
    source: Source,
    defines: u32,
}

macro_rules! files {
    ($($file:literal),*) => { &[$(include_str!(concat!("shaders/", $file))),*] };
}

impl Source {
    pub fn with(self, define: Define, is_on: bool) -> Shader {
        Shader::from(self).with(define, is_on)
    }

    /// Each text is in the wasm once, however many shaders it is part of.
    fn files(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::Caster => [files!("model.glsl", "caster.vert"), files!("texture.glsl", "caster.frag")],
            Self::Probes => [files!("probes.vert"), files!("occupancy.glsl", "probes.frag")],
            Self::Cover => [files!("model.glsl", "cover.vert"), files!("texture.glsl", "cover.frag")],
            Self::Ground => [
                files!("daylight.glsl", "ground.vert"),
                files!("sky.glsl", "occupancy.glsl", "lighting.glsl", "plaza.glsl", "ground.frag"),
            ],
            Self::Solid => [
                files!("model.glsl", "daylight.glsl", "solid.vert"),
                files!("sky.glsl", "occupancy.glsl", "lighting.glsl", "texture.glsl", "solid.frag"),
            ],
            Self::Sky => [files!("screen.vert"), files!("sky.glsl", "sky.frag")],
            Self::Blob => [files!("blob.vert"), files!("blob.frag")],
            Self::Outline => [files!("model.glsl", "outline.vert"), files!("texture.glsl", "outline.frag")],
            Self::Sprite => [files!("sprite.vert"), files!("sprite.frag")],
            Self::Occlusion => [files!("screen.vert"), files!("occlusion.frag")],
            Self::Bloom => [files!("screen.vert"), files!("bloom.frag")],
            Self::Composite => [files!("screen.vert"), files!("composite.frag")],
            Self::Line => [files!("line.vert"), files!("line.frag")],
        }
    }
}

impl From<Source> for Shader {
    fn from(source: Source) -> Self {
        Self { source, defines: 0 }
    }
}

impl Shader {
    #[must_use]
    pub fn with(self, define: Define, is_on: bool) -> Self {
        Self { defines: self.defines | u32::from(is_on) << define as u32, ..self }
    }

    fn texts(self) -> [String; 2] {
        let defines = Define::iter().filter(|&define| self.defines >> define as u32 & 1 == 1);
        let defines: String = defines.map(|define| ["#define ", define.into(), "\n"].concat()).collect();
        let head = ["#version 300 es\n", &defines, include_str!("shaders/common.glsl")].concat();
        self.source.files().map(|files| head.clone() + &files.concat())
    }
}

#[derive(Default)]
pub struct Programs(Vec<(Shader, Program)>);

impl Programs {
    pub fn bind(&mut self, gpu: &Gpu, shader: Shader) -> Result<&Program, GlError> {
        let index = self.0.iter().position(|(known, _)| *known == shader).unwrap_or(self.0.len());
        if index == self.0.len() {
            let [vertex, fragment] = shader.texts();
            self.0.push((shader, Program::new(gpu, &vertex, &fragment, Unit::VARIANTS)?));
        }
        let program = &self.0[index].1;
        program.bind();
        Ok(program)
    }
}
