/// A house rule. [`Config::with_rules`](super::Config::with_rules) puts them in force.
///
/// ```
/// # use battleship::Rule;
/// assert_eq!(Rule::named("no-touch"), Some(Rule::NoTouch));
/// assert!(Rule::Salvo.conflicts_with(Rule::HitAgain));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A turn has a shot for each of the shooter's ships afloat, all named before any is answered.
    Salvo,
    /// A hit earns another shot.
    HitAgain,
    /// Ships may not touch, not even at a corner.
    NoTouch,
    /// A hit does not name the ship. Sinking it does.
    QuietHits,
}

impl Rule {
    /// Every house rule.
    pub const ALL: &[Self] = &[Self::Salvo, Self::HitAgain, Self::NoTouch, Self::QuietHits];

    /// Its name on the command line, in the bot protocol and in saved games.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Salvo => "salvo",
            Self::HitAgain => "hit-again",
            Self::NoTouch => "no-touch",
            Self::QuietHits => "quiet-hits",
        }
    }

    /// The rule of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Whether the two rules cannot both be in force.
    pub const fn conflicts_with(self, other: Self) -> bool {
        matches!((self, other), (Self::Salvo, Self::HitAgain) | (Self::HitAgain, Self::Salvo))
    }
}
