//! Plays a replay natively under the built-in content, for comparing with the wasm and for debuggers and profilers.

#[path = "../tests/support/mod.rs"]
mod support;

use std::error::Error;
use std::rc::Rc;

use runemason::sync::storage::replay::{Verdict, play};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: cargo run --example replay -- FILE")?;
    let played = play(&std::fs::read(path)?, Rc::new(support::content(&[])))?;
    println!("{} ticks, {:016x}", played.ticks, played.world.hash());
    if played.verdict == Verdict::Matches { Ok(()) } else { Err(format!("{:?}", played.verdict).into()) }
}
