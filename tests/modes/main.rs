//! The rules of modes, on a small pack whose figures are easy to work with by hand.

mod campaign;
mod dungeons;
mod growth;
mod hostile;
mod raids;
mod seats;
mod stored;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod waves;
