//! Where `hard` puts its own ships.
//!
//! A good shooter tries last the cells that few placements cover, so ships favour those cells. The
//! bias is mild, because a fleet that kept to the border would be easy to sink for anyone who knew.

use crate::odds::density::covering;
use crate::rules::area::Area;
use crate::{Cell, Config, Orientation, Placement, Size, layouts};

pub(super) fn layout(config: &Config, seed: u64) -> Option<Vec<Placement>> {
    layouts::draw(config, &[], seed, &|area| preference(area, config.size()))
}

/// A placement's weight, from 0 to 1: its relative exposure to the power of −1⅜. With a stronger
/// bias, a shooter would gain by expecting the border.
pub(super) fn preference(area: Area, size: Size) -> f64 {
    let in_the_corner = |way| Placement::new(Cell::new(0, 0), way);
    let corners = Orientation::BOTH.map(in_the_corner).into_iter();
    let fitting = corners.filter(|corner| size.contains(corner.cell(area.len() - 1)));
    let least = fitting.map(|corner| exposure(Area::of(corner, area.len()), size));
    let shelter = least.fold(f64::INFINITY, f64::min) / exposure(area, size);
    shelter * (shelter * shelter.sqrt()).sqrt().sqrt()
}

/// How many placements of a ship this long cover its cells on an empty board, summed.
fn exposure(area: Area, size: Size) -> f64 {
    let covering = |cell: Cell| {
        covering(cell.col, size.cols, Orientation::Horizontal, area.len())
            + covering(cell.row, size.rows, Orientation::Vertical, area.len())
    };
    area.cells().map(covering).sum::<usize>() as f64
}
