//! Pieces on the cube grid.
