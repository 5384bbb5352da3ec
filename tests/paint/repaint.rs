//! The committed atlases are what the painters draw. `npm run paint` brings them up to date.

use runemason::content::overlay::OverlayDef;

use super::shipped::{CASTS, EFFECTS, Shipped};

fn assert_up_to_date(shipped: &'static Shipped) {
    assert_eq!(shipped.manifest.skills, shipped.gallery.skills);
    assert_eq!(shipped.manifest.overlays.len(), shipped.gallery.paintings.len());
    for (painting, animation) in shipped.gallery.paintings.iter().zip(shipped.animations()) {
        assert_eq!(OverlayDef { sprites: Vec::new(), ..animation.def.clone() }, painting.def(), "{}", painting.name);
        for (index, frame) in animation.frames.iter().enumerate() {
            assert!(
                painting.frame(index as u32) == *frame,
                "{} {index} is out of date: run `npm run paint`",
                painting.name
            );
        }
    }
}

#[test]
fn the_committed_casts_match_their_painters() {
    assert_up_to_date(&CASTS);
}

#[test]
fn the_committed_effects_match_their_painters() {
    assert_up_to_date(&EFFECTS);
}

#[test]
fn painting_twice_gives_the_same_bytes() {
    for painting in &CASTS.gallery.paintings {
        assert!(painting.frame(2) == painting.frame(2), "{}", painting.name);
    }
}
