//! A saved game's moves, read one at a time. As a list they would take many times the file's size.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::record::MoveRecord;

/// The outer error is a fault in the JSON, and the inner one the first that `take` gave.
pub fn for_each<E>(
    record: &[u8],
    mut take: impl FnMut(MoveRecord) -> Result<(), E>,
) -> serde_json::Result<Result<(), E>> {
    let mut refusal = None;
    let mut accepts = |made| {
        refusal = take(made).err();
        refusal.is_none()
    };
    let read = serde_json::Deserializer::from_slice(record).deserialize_map(Moves(&mut accepts));
    refusal.map_or(read.map(Ok), |refusal| Ok(Err(refusal)))
}

/// Visits the record to find its `moves`, and then visits that list.
struct Moves<'a>(&'a mut dyn FnMut(MoveRecord) -> bool);

impl<'de> DeserializeSeed<'de> for Moves<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Moves<'_> {
    type Value = ();

    // The caller has already read the record as an object, so only its list can be wrong.
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut record: A) -> Result<(), A::Error> {
        while let Some(key) = record.next_key::<String>()? {
            if key == "moves" {
                record.next_value_seed(Moves(self.0))?;
            } else {
                record.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut moves: A) -> Result<(), A::Error> {
        while let Some(made) = moves.next_element()? {
            if !self.0(made) {
                return Err(A::Error::custom("a move was refused"));
            }
        }
        Ok(())
    }
}
