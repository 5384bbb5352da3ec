//! Turns a world into draw lists. Floats start here.
