use crate::{Config, Size};

/// What a kept layout is stored under, so it must never change. Boards with one key take the same
/// layouts. A friend at the same device keeps their own, and is never shown the player's.
pub fn layout_key(config: &Config, is_friend: bool) -> String {
    let (Size { rows, cols }, gap, map) = (config.size(), config.gap(), config.map_id());
    let lengths = Vec::from_iter(config.lengths().map(|length| length.to_string())).join(", ");
    let whose = if is_friend { "friend" } else { "own" };
    format!("{whose} {rows}x{cols} [{lengths}] gap {gap} map {map}")
}
