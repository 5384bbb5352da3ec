//! A building on flat ground, with short ways to work on it.

use runemason::content::{Content, Id};
use runemason::math::IVec3;
use runemason::sim::Terrain;
use runemason::sim::building::{Building, Piece, PieceId, Placement};

pub struct Lot {
    pub content: Content,
    pub terrain: Terrain,
    pub building: Building,
}

pub fn at(kind: &str, cell: [i32; 3], yaw: u8) -> Placement {
    Placement { yaw, ..Placement::new(Id::of(kind), IVec3::from(cell)) }
}

impl Lot {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(packs: &[&str]) -> Self {
        let content = crate::support::content(packs);
        let terrain = Terrain::new(content.levels[Id::of("flat")].clone());
        Self { content, terrain, building: Building::default() }
    }

    /// With a foundation at the origin, which is piece 1.
    pub fn founded() -> Self {
        let mut lot = Self::new();
        lot.put("foundation", [0, 0, 0], 0);
        lot
    }

    /// With hundreds of pieces of every kind, wherever they fitted.
    pub fn jumbled() -> Self {
        let mut lot = Self::founded();
        let kinds: Vec<_> = lot.content.pieces.names().map(str::to_owned).collect();
        for (index, kind) in (0..6000).zip(kinds.iter().cycle()) {
            let cell = [index * 7 % 11 - 3, index * 5 % 13 - 6, index / 7 % 5];
            let (yaw, twist) = ((index / 3 % 4) as u8, (index % 4) as u8);
            let plain = Placement { mirror: index % 5 < 2, ..at(kind, cell, yaw) };
            lot.place(Placement { twist, offset: [twist, 5, 0], ..plain }).or_else(|_| lot.place(plain)).ok();
        }
        lot
    }

    /// Places a piece and gives its stability, which must be what the check foretold.
    pub fn place(&mut self, at: Placement) -> Result<u8, &'static str> {
        let (foretold, before) =
            (self.building.check(&self.content, &self.terrain, &at, &|_| false), self.building.digest());
        let placed = self.building.place(&self.content, &self.terrain, &at, &|_| false);
        assert_eq!(placed.clone().map(|id| self.piece(id).stability), foretold);
        assert_eq!(placed.is_err(), self.building.digest() == before);
        foretold.map_err(|refusal| refusal.reason())
    }

    pub fn attempt(&mut self, kind: &str, cell: [i32; 3], yaw: u8) -> Result<u8, &'static str> {
        self.place(at(kind, cell, yaw))
    }

    pub fn put(&mut self, kind: &str, cell: [i32; 3], yaw: u8) -> PieceId {
        let placed = self.building.place(&self.content, &self.terrain, &at(kind, cell, yaw), &|_| false);
        placed.unwrap_or_else(|refusal| panic!("{kind} at {cell:?}: {refusal}"))
    }

    /// The ids of what fell.
    pub fn remove(&mut self, id: PieceId) -> Vec<u32> {
        let fell = self.building.remove(&self.content, &self.terrain, id).expect("the piece stands");
        fell.iter().map(|piece| piece.id.0).collect()
    }

    pub fn piece(&self, id: PieceId) -> Piece {
        self.building.piece(id).expect("the piece stands")
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.building.pieces().collect()
    }

    /// The stabilities of one kind, along x.
    pub fn row(&self, kind: &str) -> Vec<u8> {
        let mut pieces = self.pieces();
        pieces.retain(|piece| piece.at.kind == Id::of(kind));
        pieces.sort_by_key(|piece| piece.at.cell.x);
        pieces.iter().map(|piece| piece.stability).collect()
    }

    pub fn reloaded(&self) -> Building {
        Building::from_bytes(&self.building.to_bytes(&self.content), &self.content, &self.terrain)
            .expect("its own bytes load")
    }
}
