//! The values, names and sizes that the game's tables and the content rely on.

use std::collections::BTreeSet;

use runemason::content::overlay::PixelBox;

use super::shipped::{CASTS, EFFECTS, everything, extent, lit};

const FIRE: [u8; 3] = [255, 178, 64];
const ICE: [u8; 3] = [81, 81, 255];
const WHITE: [u8; 3] = [255; 3];

/// The name, frames, box, light colour, light radius and skills, as in Diablo II 1.13c.
type Cast = (&'static str, u32, (i32, i32, u32, u32), [u8; 3], u8, &'static [u32]);

const EIGHT: [Cast; 8] = [
    ("fire_cast_1", 14, (-55, -127, 117, 164), FIRE, 9, &[36]),
    ("fire_cast_2", 16, (-74, -89, 145, 133), FIRE, 9, &[46, 47, 51, 56, 62]),
    ("ice_cast_1", 15, (-49, -90, 97, 55), ICE, 9, &[39, 40, 45]),
    ("ice_cast_2", 15, (-58, -100, 115, 123), ICE, 9, &[44, 50, 55]),
    ("ice_cast_3", 16, (-63, -113, 127, 148), ICE, 9, &[59, 60, 64]),
    ("light_cast_1", 10, (-79, -107, 164, 144), WHITE, 9, &[38, 42, 48, 49, 53]),
    ("light_cast_2", 10, (-73, -154, 147, 190), WHITE, 9, &[43, 57, 58]),
    ("teleport", 18, (-61, -108, 136, 154), [255, 255, 200], 5, &[54]),
];

const LOOPS: &str = "fire_bolt fire_ball ice_bolt ice_blast glacial_spike charged_bolt lightning_bolt frozen_orb
    frost_shard meteor blizzard_shard arrow shadow_bolt ground_fire small_fire meteor_mark danger_ring frozen_armor
    shiver_armor chilling_armor energy_shield enchant thunder_storm blaze chilled frozen stunned charge_glow
    battle_fury danger_mark danger_field venom_bolt venom_pool poisoned sand_whirl";
const PLAYED_ONCE: &str = "inferno_flame lightning_arc fire_hit fire_explosion ice_hit ice_explosion lightning_hit
    shadow_hit hit_spark parry_flash block_spark frost_nova nova static_field telekinesis thunder_strike meteor_impact
    blizzard_impact shockwave dust_puff summon_flash death_wisp slash_arc slash_arc_back heavy_arc whirl_arc claw_arc
    venom_hit sand_burst ice_spikes";

#[test]
fn the_eight_have_the_original_figures_and_skills() {
    let manifest = &CASTS.manifest;
    assert_eq!((manifest.overlays.len(), manifest.skills.len()), (8, 24));
    for (name, frames, (left, top, width, height), color, radius, skills) in EIGHT {
        let def = &manifest.overlays[name];
        assert_eq!((def.frames, def.bounds), (frames, PixelBox { left, top, width, height }), "{name}");
        assert_eq!((def.anim_rate, def.color, def.init_radius, def.radius), (16, color, 1, radius), "{name}");
        let bound = manifest.skills.iter().filter(|(_, skill)| skill.cast_overlay.as_deref() == Some(name));
        assert_eq!(bound.map(|(number, _)| *number).collect::<Vec<_>>(), skills, "{name}");
    }
}

#[test]
fn all_but_stains_on_the_ground_is_additive_and_in_front_and_nothing_is_shifted() {
    for animation in everything() {
        let def = animation.def;
        let values = (def.trans, def.pre_draw, def.directions, def.offset, def.heights);
        let stains = animation.name.starts_with("danger_") || animation.name == "venom_pool";
        assert_eq!(values, (if stains { 2 } else { 3 }, stains, 1, [0; 2], [0; 4]), "{}", animation.name);
    }
}

#[test]
fn the_effects_have_the_names_that_content_uses() {
    for (loops, names) in [(true, LOOPS), (false, PLAYED_ONCE)] {
        let shipped = EFFECTS.animations().filter(|animation| animation.loops == loops);
        let shipped: BTreeSet<_> = shipped.map(|animation| animation.name).collect();
        assert_eq!(shipped, names.split_whitespace().collect());
    }
}

#[test]
fn rings_on_the_ground_show_their_true_reach() {
    let rings = [
        ("frost_nova", 2.0),
        ("nova", 2.0),
        ("static_field", 1.5),
        ("shockwave", 1.2),
        ("danger_mark", 0.66),
        ("danger_ring", 1.2),
        ("danger_field", 2.0),
        ("meteor_mark", 1.0),
    ];
    for (name, cells) in rings {
        let [left, _, right, bottom] = extent(EFFECTS.animation(name).frames, 30);
        for reach in [-left, right, bottom * 2] {
            let share = f64::from(reach) / (113.0 * cells);
            assert!((0.92..1.15).contains(&share), "{name} reaches {share} of its radius");
        }
    }
}

#[test]
fn the_beam_meets_its_axis_at_both_ends() {
    for frame in &EFFECTS.animation("lightning_arc").frames[..5] {
        for end in [0, 127] {
            assert!(lit(frame).any(|(x, y, color)| (x, y) == (end, 0) && color[2] > 60));
        }
    }
}

#[test]
fn each_atlas_is_of_modest_size() {
    for (shipped, pages, limit) in [(&CASTS, 1, 1_600_000), (&EFFECTS, 2, 1_250_000)] {
        let bytes = &shipped.page_bytes;
        assert!(bytes.len() == pages && bytes.iter().sum::<usize>() < limit, "{bytes:?}");
    }
}
