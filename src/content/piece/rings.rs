//! Finds catalogues in which pieces could hold each other up in a ring that loses nothing.
//!
//! Removal keeps any piece that has an equally good provider, so such a ring would stay in the air.

use super::{Form, Orientation, PieceDef, SiteRole};
use crate::content::Id;
use crate::math::IVec3;

/// Each kind that can hang without loss on a kind no lower than itself, with that kind.
pub(super) fn risky_links(forms: &[Form]) -> Vec<(Id<PieceDef>, Id<PieceDef>)> {
    let can_be_in_ring = |form: &&Form| {
        !form.marks[SiteRole::Provides as usize].is_empty()
            && form.marks[SiteRole::Needs as usize].iter().any(|need| need.loss == 0)
    };
    let members: Vec<_> = forms.iter().filter(can_be_in_ring).collect();
    // Turning both pieces together changes nothing, so one of them can stay unturned.
    let unturned = members.iter().filter(|form| form.orientation == Orientation::default());
    let link = |form: &&Form| Some((form.kind, members.iter().find(|provider| hangs_level(form, provider))?.kind));
    unturned.filter_map(link).collect()
}

fn hangs_level(form: &Form, provider: &Form) -> bool {
    form.marks[SiteRole::Needs as usize].iter().filter(|need| need.loss == 0).any(|need| {
        provider.marks[SiteRole::Provides as usize].iter().filter(|offer| offer.bits & need.bits != 0).any(|offer| {
            let doubled = need.site - offer.site;
            doubled % 2 == IVec3::ZERO && doubled.z >= 0 && can_stand_together(form, provider, doubled)
        })
    })
}

fn can_stand_together(form: &Form, other: &Form, half_cells_apart: IVec3) -> bool {
    let slots = &form.marks[SiteRole::Occupies as usize];
    slots.iter().all(|slot| other.bits_at(SiteRole::Occupies, slot.site - half_cells_apart) & slot.bits == 0)
}
