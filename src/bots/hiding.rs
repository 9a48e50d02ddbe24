//! Where `hard` puts its own ships.
//!
//! Cells that few placements cover are the last that a good shooter tries, so ships lean toward
//! them. They only lean: a fleet that kept to the border would be easy prey for one who knew it.

use crate::odds::density::covering;
use crate::rules::area::Area;
use crate::{Cell, Config, Orientation, Placement, Size, layouts};

pub(super) fn layout(config: &Config, seed: u64) -> Option<Vec<Placement>> {
    let size = config.size();
    layouts::draw(config, &[], seed, &|area| {
        let in_the_corner =
            Area::of(Placement::new(Cell::new(0, 0), Orientation::Horizontal), area.len());
        let across = Area::of(Placement::new(Cell::new(0, 0), Orientation::Vertical), area.len());
        let fits = |corner: &Area| {
            usize::from(corner.bottom) <= size.rows && usize::from(corner.right) <= size.cols
        };
        let least =
            [in_the_corner, across].into_iter().filter(fits).map(|corner| exposure(corner, size));
        let shelter = least.fold(f64::INFINITY, f64::min) / exposure(area, size);
        shelter * shelter
    })
}

/// How many placements of a ship this long cover its cells on an empty board, summed.
pub(super) fn exposure(area: Area, size: Size) -> f64 {
    let covering = |cell: Cell| {
        covering(cell.col, size.cols, Orientation::Horizontal, area.len())
            + covering(cell.row, size.rows, Orientation::Vertical, area.len())
    };
    area.cells().map(covering).sum::<usize>() as f64
}
