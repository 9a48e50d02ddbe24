//! A ship's name, initial and length, and the checks on them.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_segmentation::UnicodeSegmentation;

/// What boards draw for a hit, a miss and unknown water.
const RESERVED_INITIALS: [&str; 3] = ["X", "O", "*"];

/// What becomes of a name whose initial is another ship's, or a mark of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Initials {
    RefuseClashes,
    ReplaceClashes,
}

/// A ship as the config lists it: a name and a length, but no position yet.
///
/// ```
/// # use battleship::Config;
/// let config = Config::classic();
/// let carrier = &config.ships()[4];
/// assert_eq!((carrier.name(), carrier.initial(), carrier.length()), ("Carrier", "C", 5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShipClass {
    name: String,
    initial: String,
    length: usize,
}

/// Why a name and a length make no ship.
///
/// ```
/// # use battleship::{Config, ConfigError, ShipError, Size};
/// let config = Config::new(Size::new(3, 3), [("Carrier", 5)]);
/// assert_eq!(config, Err(ConfigError::BadShip { ship: 0, cause: ShipError::TooLong }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShipError {
    /// The name is empty, or has white space at an end.
    #[error("its name is empty or has space around it")]
    Unnamed,
    /// The name holds a character that cannot be drawn.
    #[error("its name holds the control or invisible character U+{:04X}", u32::from(*.0))]
    Invisible(char),
    /// The initial is one of the board's own marks.
    #[error("its initial is a mark of the board (X is a hit, O a miss and * open water)")]
    ReservedInitial,
    /// The length is 0.
    #[error("its length is below 1")]
    TooShort,
    /// The ship fits in neither direction.
    #[error("it is longer than both sides of the board")]
    TooLong,
}

impl ShipClass {
    pub(super) fn new(
        name: String,
        length: usize,
        longest: usize,
        initials: Initials,
    ) -> Result<Self, ShipError> {
        if let Some(hidden) = name.graphemes(true).find_map(undrawable) {
            return Err(ShipError::Invisible(hidden));
        }
        let initial = first_grapheme(&name).to_owned();
        if initial.is_empty() || name.trim() != name {
            Err(ShipError::Unnamed)
        } else if initials == Initials::RefuseClashes && is_reserved(&initial) {
            Err(ShipError::ReservedInitial)
        } else if length == 0 {
            Err(ShipError::TooShort)
        } else if length > longest {
            Err(ShipError::TooLong)
        } else {
            Ok(Self { name, initial, length })
        }
    }

    /// The name, which is safe to print, and which no other ship of the fleet has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What stands for the ship on a board, and for no other of its fleet. It is the first grapheme
    /// of the name, unless [`Config::with_any_names`](crate::Config::with_any_names) replaced that.
    pub fn initial(&self) -> &str {
        &self.initial
    }

    pub(crate) fn first_grapheme(&self) -> &str {
        first_grapheme(&self.name)
    }

    pub(crate) fn has_own_initial(&self) -> bool {
        self.initial == self.first_grapheme()
    }

    pub(super) fn rename(&mut self, name: String) {
        self.initial = first_grapheme(&name).to_owned();
        self.name = name;
    }

    pub(super) fn draw_as(&mut self, symbol: char) {
        self.initial = symbol.into();
    }

    pub(super) fn looks_like(&self, initial: &str) -> bool {
        visible(&self.initial).eq(visible(initial))
    }

    /// The number of cells that it covers.
    pub fn length(&self) -> usize {
        self.length
    }
}

fn first_grapheme(name: &str) -> &str {
    name.graphemes(true).next().unwrap_or_default()
}

pub(super) fn is_reserved(initial: &str) -> bool {
    RESERVED_INITIALS.iter().any(|mark| visible(mark).eq(visible(initial)))
}

/// Joiners and accents are welcome inside a grapheme, so only its first character must show.
fn undrawable(grapheme: &str) -> Option<char> {
    use GeneralCategory::*;
    const BLANK_LETTERS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    grapheme.chars().next().filter(|&first| {
        BLANK_LETTERS.contains(&first)
            || matches!(
                get_general_category(first),
                Control
                    | Format
                    | LineSeparator
                    | ParagraphSeparator
                    | NonspacingMark
                    | EnclosingMark
            )
    })
}

/// Text less its joiners and variation selectors, which draw nothing of their own.
pub(super) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| !matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'))
}
