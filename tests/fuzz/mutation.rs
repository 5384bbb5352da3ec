//! Small changes to JSON and to postcard, which mostly keep its form and so get past the reader.

use serde_json::{Value, json};

use crate::sim::play::Player;
use crate::sim::pointers;

pub fn mutant(seed: &[u8], dice: &mut Player) -> Vec<u8> {
    match serde_json::from_slice(seed) {
        Ok(value) if dice.below(10) > 0 => in_json(value, dice).to_string().into(),
        _ => in_bytes(seed, dice),
    }
}

/// The number that starts at some place becomes any byte, or the smallest or largest of some width.
fn in_bytes(seed: &[u8], dice: &mut Player) -> Vec<u8> {
    // Stored data begins with a line of its schema, which has tests of its own.
    let start = seed.iter().position(|&byte| byte == b'\n').filter(|_| seed.starts_with(b"{")).unwrap_or(0);
    let (place, byte) = (start + dice.below(seed.len() - start), dice.below(256) as u8);
    let extremes: [&[u8]; 7] =
        [&[byte], &[0], &[1], &[255, 1], &[255, 255, 3], &[255, 255, 255, 255, 15], &[254, 255, 255, 255, 15]];
    let length = seed[place..].iter().position(|byte| byte & 0x80 == 0).unwrap_or(0);
    [&seed[..place], dice.pick(&extremes), &seed[place + length + 1..]].concat()
}

fn in_json(mut value: Value, dice: &mut Player) -> Value {
    let places = [pointers(&value, ""), vec![String::new()]].concat();
    let numbers: Vec<_> = places.iter().filter(|place| value.pointer(place).is_some_and(Value::is_number)).collect();
    let (place, strange) = if !numbers.is_empty() && dice.below(3) > 0 {
        let extremes =
            [0, 1, -1, 4, 51, 255, 512, -512, 32_767, -32_768, 65_535, 1_000_000, -1_000_000, u32::MAX.into()];
        (dice.pick(&numbers).clone(), json!(dice.pick::<i64>(&extremes)))
    } else {
        let other = value.pointer(&dice.pick(&places)).cloned().unwrap_or_default();
        (
            dice.pick(&places),
            dice.pick(&[other.clone(), other, json!(null), json!([]), json!({}), json!(""), json!(-0.5)]),
        )
    };
    *value.pointer_mut(&place).expect("it was found there") = strange;
    value
}
