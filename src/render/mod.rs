//! Draws meshes, sprites and lights through WebGL2.
