//! The rules of modes, on a small pack whose figures are easy to work with by hand.

mod campaign;
mod dungeons;
mod forts;
mod growth;
mod hostile;
mod permissions;
mod raids;
mod reach;
mod seats;
mod stored;
pub mod table;
mod waves;
