//! Simple habits of placing ships, which the rival looks for and can name.

use crate::rules::area::Area;
use crate::{Cell, Size};

pub(super) struct Tendency {
    /// Follows "12 of your last 15 ships".
    pub words: &'static str,
    /// `None` if it does not apply to such a ship.
    pub holds: fn(Area, Size) -> Option<bool>,
}

#[rustfmt::skip]
pub(super) const TENDENCIES: [Tendency; 9] = [
    Tendency { words: "lay across", holds: |area, _| (area.len() > 1).then(|| area.bottom - area.top == 1) },
    Tendency { words: "lay up and down", holds: |area, _| (area.len() > 1).then(|| area.right - area.left == 1) },
    Tendency { words: "lay along the border", holds: |area, size| Some(area.is_on_border(size)) },
    Tendency { words: "touched the border", holds: |area, size| Some(touches_border(area, size)) },
    Tendency { words: "kept off the border", holds: |area, size| Some(!touches_border(area, size)) },
    Tendency { words: "lay in the top half", holds: |area, size| Some(usize::from(area.bottom) <= size.rows.div_ceil(2)) },
    Tendency { words: "lay in the bottom half", holds: |area, size| Some(usize::from(area.top) >= size.rows / 2) },
    Tendency { words: "lay in the left half", holds: |area, size| Some(usize::from(area.right) <= size.cols.div_ceil(2)) },
    Tendency { words: "lay in the right half", holds: |area, size| Some(usize::from(area.left) >= size.cols / 2) },
];

fn touches_border(area: Area, size: Size) -> bool {
    area.cells().any(|cell: Cell| Area::from(cell).is_on_border(size))
}
