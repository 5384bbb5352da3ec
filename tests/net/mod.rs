//! An authority and its replicas, over a network and a store that the tests keep in hand.

mod prediction;
mod refusals;
mod room;
mod seats;
mod shares;
mod storage;
