//! Voxel collision. Masks are held as boxes on voxel lines, so a voxel is filled when any piece's box enters it.

use super::Refusal;
use super::grid::Grid;
use super::record::Record;
use crate::content::piece::Catalogue;
use crate::math::{Aabb, IVec3, VOXEL};
use crate::sim::Terrain;

impl Grid {
    /// Red voxels must be free. Structures fill voxels, and are themselves tested only against red ones.
    ///
    /// `came_first` tells the pieces whose white voxels count: in a paste, its own pieces' do not.
    pub(super) fn check_collision(
        &self,
        catalogue: &Catalogue,
        terrain: &Terrain,
        record: &Record,
        came_first: &dyn Fn(&Record) -> bool,
    ) -> Result<(), Refusal> {
        if !record.furniture && !self.has_furniture() {
            return Ok(());
        }
        let (form, origin) = (&catalogue[record.form], record.origin());
        let touches_red = |filled: Aabb| form.solids.iter().any(|(red, _)| red.shifted(origin).overlaps(filled));
        let bounds = form.bounds.shifted(origin);
        let mut collides = false;
        self.overlapping(catalogue, bounds, |other, other_form| {
            if other.id != record.id && (record.furniture || other.furniture) {
                let white = if record.furniture && came_first(other) { &other_form.white[..] } else { &[] };
                let mut filled = other_form.solids.iter().map(|(solid, _)| solid).chain(white);
                collides |= filled.any(|filled| touches_red(filled.shifted(other.origin())));
            }
        });
        if record.furniture {
            collides |= origin.z < terrain.ground_at(origin.truncate());
            terrain.blocks_in(bounds, |block| collides |= touches_red(block.bounds()));
        }
        if collides { Err(Refusal::Collides) } else { Ok(()) }
    }

    /// Green voxels must all lie in something that bears.
    pub(super) fn check_backing(
        &self,
        catalogue: &Catalogue,
        terrain: &Terrain,
        record: &Record,
    ) -> Result<(), Refusal> {
        for green in &catalogue[record.form].green {
            let green = green.shifted(record.origin());
            let mut bearers = Vec::new();
            terrain.solids_in(green, |block| bearers.push(block.bounds()));
            self.overlapping(catalogue, green, |other, form| {
                if form.bears {
                    bearers.extend(form.solids.iter().map(|(solid, _)| solid.shifted(other.origin())));
                }
            });
            let is_backed = |corner: IVec3| {
                let voxel = Aabb::new(corner, corner + VOXEL);
                corner.z < terrain.ground_at(corner.truncate()) || bearers.iter().any(|bearer| bearer.overlaps(voxel))
            };
            if !Aabb::new(green.min / VOXEL, green.max / VOXEL).points().all(|voxel| is_backed(voxel * VOXEL)) {
                return Err(Refusal::Unbacked);
            }
        }
        Ok(())
    }

    /// Takes out the furniture that has lost its backing with the pieces in `gone`, and adds it to them.
    pub(super) fn drop_furniture(&mut self, catalogue: &Catalogue, terrain: &Terrain, gone: &mut Vec<Record>) {
        let mut next = 0;
        while self.has_furniture()
            && let Some(bearer) = gone.get(next)
        {
            next += 1;
            let form = &catalogue[bearer.form];
            if !form.bears {
                continue;
            }
            let mut unbacked = Vec::new();
            let above = form.bounds.shifted(bearer.origin()).grown(IVec3::Z * VOXEL);
            self.overlapping(catalogue, above, |other, _| {
                if other.furniture && self.check_backing(catalogue, terrain, other).is_err() {
                    unbacked.push(*other);
                }
            });
            unbacked.iter().for_each(|record| self.remove(catalogue, record));
            gone.append(&mut unbacked);
        }
    }
}
