//! Reading a player's answers, and the words for each mistake. Graders compare every byte.

use battleship::notation::integer::Integer;
use battleship::{Cell, Config, FireError, Orientation, PlaceError, Size};
use unicode_general_category::{GeneralCategory, get_general_category};

pub struct Location {
    pub cell: Cell,
    /// What a refusal calls it, however far off the board it is.
    pub name: String,
}

enum ParseError<'a> {
    Commas,
    Row(&'a str),
    Column(&'a str),
}

impl Location {
    fn parse(line: &str) -> Result<Self, ParseError<'_>> {
        let [row, col] = line.split(',').collect::<Vec<_>>()[..] else {
            return Err(ParseError::Commas);
        };
        let row = Integer::parse(row).ok_or(ParseError::Row(row))?;
        let col = Integer::parse(col).ok_or(ParseError::Column(col))?;
        Ok(Self { cell: Cell::new(row.index(), col.index()), name: format!("{row}, {col}") })
    }
}

/// Trims as Python does, which counts four separator codes as white space.
pub fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || ('\x1c'..='\x1f').contains(&c))
}

pub fn orientation(line: &str) -> Result<Orientation, String> {
    let text = trim(line).to_lowercase();
    let orientation =
        Orientation::BOTH.into_iter().find(|&orientation| word_for(orientation).starts_with(&text));
    orientation.ok_or_else(|| format!("{text} does not represent an Orientation"))
}

fn word_for(orientation: Orientation) -> &'static str {
    match orientation {
        Orientation::Horizontal => "horizontal",
        Orientation::Vertical => "vertical",
    }
}

pub fn position(line: &str, size: Size) -> Result<Location, String> {
    let invalid = |part: &str, axis: &str, count: usize| {
        let last = count - 1;
        format!(
            "{part} is not a valid value for {axis}.\nIt should be an integer between 0 and {last}"
        )
    };
    Location::parse(line).map_err(|mistake| match mistake {
        ParseError::Commas => format!("{line} is not in the form x,y"),
        ParseError::Row(part) => invalid(part, "row", size.rows),
        ParseError::Column(part) => invalid(part, "column", size.cols),
    })
}

pub fn target(line: &str) -> Result<Location, String> {
    Location::parse(line).map_err(|mistake| match mistake {
        ParseError::Commas => format!(
            "{line} is not a valid location.\nEnter the firing location in the form row, column"
        ),
        ParseError::Row(part) => format!("Row should be an integer. {part} is NOT an integer."),
        ParseError::Column(part) => {
            format!("Column should be an integer. {part} is NOT an integer.")
        }
    })
}

pub fn refused_placement(
    error: &PlaceError,
    config: &Config,
    ship: &str,
    orientation: Orientation,
    Location { name, .. }: &Location,
) -> String {
    let reason = match error {
        PlaceError::StartsOffBoard => "it would be out of bounds.".to_owned(),
        PlaceError::EndsOffBoard => "it would end up out of bounds.".to_owned(),
        PlaceError::Overlaps(ships) => format!("it would overlap with {}", initials(config, ships)),
        PlaceError::Touches(ships) => {
            format!("it would touch {}, and ships may not touch.", initials(config, ships))
        }
        PlaceError::OnIsland => "it would lie on an island.".to_owned(),
        other => format!("{other}."),
    };
    format!("Cannot place {ship} {}ly at {name} because {reason}", word_for(orientation))
}

pub fn refused_shot(error: &FireError, size: Size, Location { name, .. }: &Location) -> String {
    match error {
        FireError::OffBoard(_) => {
            format!("{name} is not in bounds of our {} X {} board.", size.rows, size.cols)
        }
        FireError::Repeated(_) => format!("You have already fired at {name}."),
        FireError::Island(_) => format!("{name} is an island. Fire at the water."),
        other => format!("You cannot fire: {other}."),
    }
}

/// The ships' initials as Python prints a sorted list of strings.
fn initials(config: &Config, ships: &[usize]) -> String {
    let mut initials: Vec<&str> =
        ships.iter().filter_map(|&ship| Some(config.ships().get(ship)?.initial())).collect();
    initials.sort_unstable();
    format!("[{}]", initials.into_iter().map(python_string).collect::<Vec<_>>().join(", "))
}

fn python_string(grapheme: &str) -> String {
    use GeneralCategory::{Format, PrivateUse, Unassigned};
    let spell = |c: char| match (get_general_category(c), u32::from(c)) {
        _ if c == '\\' => r"\\".to_owned(),
        (Format | PrivateUse | Unassigned, code @ ..=0xffff) => format!(r"\u{code:04x}"),
        (Format | PrivateUse | Unassigned, code) => format!(r"\U{code:08x}"),
        _ => c.to_string(),
    };
    let quote = if grapheme.contains('\'') { '"' } else { '\'' };
    format!("{quote}{}{quote}", grapheme.chars().map(spell).collect::<String>())
}
