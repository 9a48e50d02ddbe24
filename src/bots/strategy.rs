/// A way to play.
///
/// ```
/// # use battleship::bots::Strategy;
/// assert_eq!(Strategy::named("hard"), Some(Strategy::Hard));
/// assert_eq!(Strategy::Easy.name(), "easy");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// A baseline: any cell not yet fired at.
    Random,
    /// A baseline: the cell that the largest share of each ship's placements covers.
    Density,
    /// Like a beginner: fires anywhere, then pokes about next to a hit.
    Easy,
    /// Like a careful adult: searches a checkerboard, and finishes off what it finds.
    Medium,
    /// As well as we know how.
    Hard,
    /// Like `Hard`, but it expects ships where people put them. In the program, it also learns its opponent.
    Rival,
    /// For a small child: it sinks ships no faster than random fire does.
    Gentle,
}

impl Strategy {
    /// Every strategy, the baselines first.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Density,
        Self::Gentle,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Rival,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Density => "density",
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Rival => "rival",
        }
    }

    /// The strategy of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name() == name)
    }
}
