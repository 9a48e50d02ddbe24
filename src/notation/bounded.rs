//! Limits on what is read, so that a bad file is refused before it fills the memory.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::Config;

/// The limit on a line or a string. It fits any name from the largest config, even if decoding
/// triples its size.
pub const MAX_TEXT_MIB: usize = 4;
pub const MAX_TEXT_BYTES: usize = MAX_TEXT_MIB << 20;

/// Reads a list that can be no longer than a fleet: of ships, placements, rules or a turn's cells.
pub fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(ShortList(PhantomData))
}

/// As [`list`], or `null`.
pub fn optional_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<Vec<T>>, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(transparent, bound = "T: Deserialize<'de>")]
    struct PresentList<T>(#[serde(deserialize_with = "list")] Vec<T>);

    Ok(Option::deserialize(from)?.map(|PresentList(items)| items))
}

struct ShortList<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortList<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            if items.len() == Config::MAX_SHIPS {
                let limit = Config::MAX_SHIPS;
                return Err(A::Error::custom(format!("a list has more than {limit} entries")));
            }
            items.push(item);
        }
        Ok(items)
    }
}

/// serde_json has no limit on strings, and its errors quote one whole, at up to six times its size.
pub fn has_overlong_string(json: &[u8]) -> bool {
    let (mut opened_at, mut bytes) = (None, json.iter().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match (byte, opened_at) {
            (_, Some(start)) if at - start > MAX_TEXT_BYTES => return true,
            (b'\\', Some(_)) => drop(bytes.next()),
            (b'"', Some(_)) => opened_at = None,
            (b'"', None) => opened_at = Some(at + 1),
            _ => {}
        }
    }
    false
}
