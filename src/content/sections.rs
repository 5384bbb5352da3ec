//! All the content, by section.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use schemars::JsonSchema;

use super::actor::ActorDef;
use super::brain::BrainDef;
use super::clip::ClipDef;
use super::game::GameDef;
use super::hero::HeroDef;
use super::item::{AffixDef, ItemDef, LootTableDef, RecipeDef, Supplies};
use super::label::{KeyDef, TagDef};
use super::level::{GeneratorDef, LevelDef, LevelLook};
use super::missile::{AreaDef, MissileDef};
use super::overlay::OverlayDef;
use super::piece::{Catalogue, PieceDef, TierLook};
use super::schema::SectionSchema;
use super::section::Section;
use super::shape::ShapeDef;
use super::sheet::OverlaySheet;
use super::skill::SkillDef;
use super::sound::SoundDef;
use super::status::StatusDef;
use super::{Definition, Fault, Id, Kit, PACK_VERSION, Reference, Table};

macro_rules! sections {
    ($($section:ident: $def:ty,)*) => {
        /// Everything that a world is defined by. Cloning shares the definitions.
        #[derive(Clone, Debug, Default)]
        pub struct Content {
            $(pub $section: Table<$def>,)*
            /// The baked ones, and one for each of `overlay_sheets`.
            pub overlays: Table<OverlayDef>,
            /// The section `overlays` of packs.
            pub overlay_sheets: Table<OverlaySheet>,
            pub catalogue: Rc<Catalogue>,
            pub supplies: Rc<Supplies>,
            /// The sections of the layers above the engine.
            added: Vec<(&'static str, Box<dyn Section>)>,
            /// In the order of `actors`.
            pub(super) kits: Rc<[Kit]>,
            pub(super) has_built_in: bool,
            pub(super) fingerprint: OnceCell<u64>,
            pub(super) warnings: Rc<[Fault]>,
        }

        /// A Runemason content pack. A definition replaces any earlier one of the same name.
        #[derive(JsonSchema)]
        #[schemars(deny_unknown_fields, rename_all = "camelCase")]
        #[expect(dead_code, reason = "packs are read a definition at a time; this gives their schema")]
        pub(super) struct Pack<Added> {
            #[schemars(rename = "$schema")]
            schema: Option<String>,
            /// The version of the format.
            #[schemars(range(min = 1, max = PACK_VERSION))]
            version: u32,
            /// With `false`, none of the built-in definitions is loaded. The built-in overlays stay.
            built_in: Option<bool>,
            $($section: Option<SectionSchema<$def>>,)*
            overlays: Option<SectionSchema<OverlaySheet>>,
            #[schemars(flatten)]
            added: Added,
        }

        impl Content {
            /// Those that packs have.
            pub(super) fn sections(&self) -> impl Iterator<Item = (&'static str, &dyn Section)> {
                let own: [(_, &dyn Section); _] = [$((stringify!($section), &self.$section),)* ("overlays", &self.overlay_sheets)];
                own.into_iter().chain(self.added.iter().map(|(name, section)| (*name, &**section)))
            }

            pub(super) fn sections_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut dyn Section)> {
                let own: [(_, &mut dyn Section); _] = [$((stringify!($section), &mut self.$section),)* ("overlays", &mut self.overlay_sheets)];
                own.into_iter().chain(self.added.iter_mut().map(|(name, section)| (*name, &mut **section as _)))
            }
        }
    };
}

sections! {
    actors: ActorDef,
    affixes: AffixDef,
    areas: AreaDef,
    brains: BrainDef,
    clips: ClipDef,
    games: GameDef,
    generators: GeneratorDef,
    heroes: HeroDef,
    items: ItemDef,
    keys: KeyDef,
    levels: LevelDef,
    missiles: MissileDef,
    pieces: PieceDef,
    recipes: RecipeDef,
    shapes: ShapeDef,
    skills: SkillDef,
    sounds: SoundDef,
    statuses: StatusDef,
    tables: LootTableDef,
    tags: TagDef,
    themes: LevelLook,
    tiers: TierLook,
}

impl Content {
    /// Lets packs have one more section.
    #[must_use]
    pub fn with_section<T: Definition>(mut self, name: &'static str) -> Self {
        self.added.push((name, Box::new(Table::<T>::default())));
        self
    }

    /// A section that [`Content::with_section`] added.
    pub fn section<T: Definition>(&self) -> Option<&Table<T>> {
        self.added.iter().find_map(|(_, section)| (&**section as &dyn Any).downcast_ref())
    }

    pub(super) fn all_sections(&self) -> impl Iterator<Item = (&'static str, &dyn Section)> {
        [("overlays", &self.overlays as &dyn Section)].into_iter().chain(self.sections())
    }

    /// The name behind an id, if this content has it.
    pub fn name_of(&self, reference: Reference) -> Option<&str> {
        self.all_sections().find(|(_, section)| section.reference() == reference.kind)?.1.name_of(reference.bits)
    }

    pub fn kit(&self, actor: Id<ActorDef>) -> &Kit {
        &self.kits[self.actors.position(actor).expect("ids are checked when content, commands and saves are read")]
    }

    pub fn skill_numbered(&self, number: u32) -> Option<Id<SkillDef>> {
        self.skills.iter().find(|(_, skill)| skill.def.number == Some(number)).map(|(id, _)| id)
    }

    /// What is likely a mistake in the layers that were added last, though they load.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}
