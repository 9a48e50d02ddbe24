use crate::terminal::columns::clipped;

/// Leaves room for the rest of a line.
const LONGEST: usize = 16;

pub fn short(name: String) -> String {
    clipped(&name, LONGEST)
}
