//! Reads JSON that other programs wrote.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

/// The largest whole number that a float holds exactly.
const MAX_EXACT: f64 = (1_u64 << 53) as f64;

/// Takes `8.0` and `1e2` for whole numbers, as JSON does and serde does not.
pub fn parse<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    serde_json::from_str(&with_plain_integers(json))
}

/// Works on the text, since a parsed value would lose the order of keys, repeated keys and the places of errors.
fn with_plain_integers(json: &str) -> Cow<'_, str> {
    let bytes = json.as_bytes();
    let (mut plain, mut copied, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        let start = at;
        at += 1;
        match bytes[start] {
            b'"' => {
                while bytes.get(at).is_some_and(|&byte| byte != b'"') {
                    at += 1 + usize::from(bytes[at] == b'\\');
                }
                at += 1;
            }
            b'-' | b'0'..=b'9' => {
                at += bytes[at..].iter().take_while(|byte| b"0123456789.eE+-".contains(byte)).count();
                if let Some(whole) = disguised_integer(&json[start..at]) {
                    plain += &json[copied..start];
                    plain += &format!("{whole:<0$}", at - start);
                    copied = at;
                }
            }
            _ => {}
        }
    }
    if copied == 0 { json.into() } else { (plain + &json[copied..]).into() }
}

fn disguised_integer(number: &str) -> Option<i64> {
    let is_disguised = number.contains(['.', 'e', 'E']) || number == "-0";
    let value: f64 = is_disguised.then(|| serde_json::from_str(number).ok())??;
    (value.fract() == 0.0 && value.abs() <= MAX_EXACT).then_some(value as i64)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn whole_numbers_are_read_however_they_are_spelt_and_text_is_left_alone() {
        assert_eq!(parse::<Vec<u32>>("[0.0, -0.0, -0, 8.00, 1e2, 1.5E+1, 7]").unwrap(), [0, 0, 0, 8, 100, 15, 7]);
        assert_eq!(parse::<(String, u8)>(r#"["é\" 1.0 \\", 2.0]"#).unwrap(), ("é\" 1.0 \\".into(), 2));
        for wrong in ["[0.5]", "[1.]", "[01.0]", "[1e999]", "[\"\\"] {
            assert!(parse::<Vec<u32>>(wrong).is_err(), "{wrong}");
        }
        assert_eq!(parse::<Vec<u32>>("[1.000, x]").unwrap_err().column(), 9);
    }
}
