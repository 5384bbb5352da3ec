//! Building by pointing, from a pixel to the pieces that stand afterwards.

mod drags;
mod mason;
mod perspective;
mod slots;
mod tools;
