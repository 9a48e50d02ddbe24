//! The files of `configs/`, built in so that an installed program has them.

pub const CONFIGS: [(&str, &str); 12] = [
    ("classic", include_str!("../../../configs/classic.txt")),
    ("sea-battle", include_str!("../../../configs/sea-battle.txt")),
    ("quick", include_str!("../../../configs/quick.txt")),
    ("armada", include_str!("../../../configs/armada.txt")),
    ("anaconda", include_str!("../../../configs/anaconda.txt")),
    ("hasbro", include_str!("../../../configs/hasbro.txt")),
    ("sea-battle-8", include_str!("../../../configs/sea-battle-8.txt")),
    ("sea-battle-9", include_str!("../../../configs/sea-battle-9.txt")),
    ("hasbro-current", include_str!("../../../configs/hasbro-current.txt")),
    ("archipelago", include_str!("../../../configs/archipelago.txt")),
    ("atoll", include_str!("../../../configs/atoll.txt")),
    ("strait", include_str!("../../../configs/strait.txt")),
];

pub fn find(name: &str) -> Option<&'static str> {
    CONFIGS.iter().find(|(shipped, _)| *shipped == name).map(|&(_, text)| text)
}

pub fn names() -> String {
    CONFIGS.map(|(name, _)| name).join(", ")
}
