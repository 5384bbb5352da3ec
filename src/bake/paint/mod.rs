//! Seeded painters that draw the shipped art.
