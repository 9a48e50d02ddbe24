//! A ship's outline: a pointed bow at the right or the top, and a rounded stern.

use battleship::{Cell, Orientation};
use ratatui::layout::{Position, Rect};

/// By which quarters of a character are filled: top left is 1, top right 2, bottom left 4, bottom right 8.
const QUARTERS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
const WHOLE: usize = 15;
/// In cells.
const BOW_LENGTH: f32 = 0.9;
const STERN_LENGTH: f32 = 0.3;

/// One cell's share of a ship.
#[derive(Clone, Copy)]
pub struct Section {
    orientation: Orientation,
    /// The cells between this one and the bow's.
    from_bow: usize,
    length: usize,
}

impl Section {
    /// `None` unless `is_ship` holds for a whole ship's `length` through `cell`.
    pub fn find(cell: Cell, length: usize, is_ship: impl Fn(Cell) -> bool) -> Option<Self> {
        let reach = |down: isize, right: isize| {
            let at = |step: isize| {
                Cell::new(
                    cell.row.wrapping_add_signed(down * step),
                    cell.col.wrapping_add_signed(right * step),
                )
            };
            (1..).take_while(|&step| is_ship(at(step))).count()
        };
        [(Orientation::Horizontal, (0, 1)), (Orientation::Vertical, (-1, 0))].into_iter().find_map(
            |(orientation, (down, right))| {
                let from_bow = reach(down, right);
                (length > 1 && from_bow + 1 + reach(-down, -right) == length).then_some(Self {
                    orientation,
                    from_bow,
                    length,
                })
            },
        )
    }

    pub fn is_bow(self) -> bool {
        self.from_bow == 0
    }

    /// What to draw at a character of the cell's `square`, unless the hull covers all of it.
    pub fn edge_at(self, square: Rect, at: Position) -> Option<&'static str> {
        if square.height == 1 && self.orientation == Orientation::Horizontal {
            return (self.is_bow() && at.x > square.x).then_some("►");
        }
        let is_filled = |quarter: &u16| {
            let x = (f32::from(2 * (at.x - square.x) + quarter % 2) + 0.5)
                / f32::from(2 * square.width);
            let y = (f32::from(2 * (at.y - square.y) + quarter / 2) + 0.5)
                / f32::from(2 * square.height);
            let (along, across) =
                if self.orientation == Orientation::Horizontal { (1.0 - x, y) } else { (y, x) };
            (across - 0.5).abs() <= self.half_width(self.from_bow as f32 + along, square.height)
        };
        let filled: usize = (0..4).filter(is_filled).map(|quarter| 1 << quarter).sum();
        (filled != WHOLE).then_some(QUARTERS[filled])
    }

    /// So far from the bow's tip. The smallest cells have no room for a rounded stern.
    fn half_width(self, along: f32, rows: u16) -> f32 {
        let is_stern = rows > 1 && self.length as f32 - along < STERN_LENGTH;
        0.5 * if is_stern { 0.6 } else { (along / BOW_LENGTH).min(1.0) }
    }
}
