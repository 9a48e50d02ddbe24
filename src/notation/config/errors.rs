//! Error messages for configs. Each gives the line, the cause and the fix.

use crate::{Config, ConfigError, ShipError};

use super::ships::Entry;
use crate::notation::Diagnostic;
use crate::notation::excerpt;
use crate::notation::lines::Line;

pub fn no_size(first_line: Option<&Line>) -> Diagnostic {
    const FIX: &str = "Start with the board's rows and columns, as in `10 10`";
    let Some(Line { number, text }) = first_line else {
        return Diagnostic::at(1, format!("the file is empty. {FIX}, then list the ships."));
    };
    let text = excerpt(text);
    Diagnostic::at(
        *number,
        format!(
            "`{text}` is not a size, and no line above it is one. {FIX}; put `# ` before a title."
        ),
    )
}

pub fn explain(error: &ConfigError, size_line: usize, entries: &[Entry]) -> Diagnostic {
    let name = |ship: usize| excerpt(entries[ship].written.as_ref().unwrap_or(&entries[ship].name));
    let (line, fix) = match *error {
        ConfigError::BadShip { ship, ref cause } => {
            let fix = match cause {
                ShipError::TooShort => "Give it a length of 1 or more.",
                ShipError::TooLong => "Shorten it, or enlarge the board.",
                ShipError::ReservedInitial => "Start the name with another character.",
                _ => "Type the name again.",
            };
            let message = format!("the ship `{}` is refused: {cause}. {fix}", name(ship));
            return Diagnostic::at(entries[ship].line, message);
        }
        ConfigError::SameInitial { first, second } => {
            let message = format!(
                "`{}` has the same initial as `{}` on line {}. Ships are drawn by their initials, \
                 so rename one; upper and lower case differ.",
                name(second),
                name(first),
                entries[first].line
            );
            return Diagnostic::at(entries[second].line, message);
        }
        ConfigError::TooManyShips => (entries[Config::MAX_SHIPS].line, "Remove some."),
        ConfigError::BadSize => (size_line, "Write two such numbers in plain digits."),
        ConfigError::NoShips => (size_line, "List them below the size, as in `Patrol 2`."),
        _ => (size_line, "Enlarge the board, or use fewer or shorter ships."),
    };
    Diagnostic::at(line, format!("{error}. {fix}"))
}
