//! Where ships lie under uniform placement. Every habit is measured against this.

use std::sync::Arc;

use crate::bots::hard::prior::{Bias, Prior};
use crate::rules::area::Area;
use crate::{Cell, Config, Grid, Orientation, Placement, Size};

pub(super) struct Baseline {
    pub size: Size,
    pub may_touch: bool,
    /// The lengths of the fleet's ships.
    pub lengths: Vec<usize>,
    /// Each placement, with the chance that any one ship of its length lies there.
    spots: Vec<(Area, f64)>,
    index: Arc<SpotIndex>,
}

/// A placement's index in the list, by length, start and orientation.
struct SpotIndex(Vec<Option<Grid<[Option<u32>; 2]>>>);

impl SpotIndex {
    fn find(&self, area: Area) -> Option<usize> {
        let at = area.placement();
        Some(self.0.get(area.len())?.as_ref()?[at.start][at.orientation as usize]? as usize)
    }
}

impl Baseline {
    /// `None` on a board so large that `hard` uses no prior.
    pub fn new(config: &Config) -> Option<Self> {
        let (size, spots) = (config.size(), Prior::chances(config)?);
        let mut index = vec![None; config.lengths().max()? + 1];
        for (&(area, _), number) in spots.iter().zip(0..) {
            let at = area.placement();
            let starts = index[area.len()].get_or_insert_with(|| Grid::filled(size, [None; 2]));
            starts[at.start][at.orientation as usize] = Some(number);
        }
        Some(Self {
            size,
            may_touch: config.gap() == 0,
            lengths: config.lengths().collect(),
            spots,
            index: Arc::new(SpotIndex(index)),
        })
    }

    pub fn chance(&self, area: Area) -> f64 {
        self.index.find(area).map_or(0.0, |spot| self.spots[spot].1)
    }

    /// The mean of a `value` over a ship's placements.
    pub fn mean(&self, length: usize, value: &dyn Fn(Area) -> f64) -> f64 {
        self.spots
            .iter()
            .filter(|(area, _)| area.len() == length)
            .map(|&(area, chance)| chance * value(area))
            .sum()
    }

    /// Each cell's chance of a ship under a bias.
    pub fn cover(&self, bias: &dyn Fn(Area) -> f64) -> Grid<f64> {
        let mut cover = Grid::filled(self.size, 0.0);
        let mut ships = vec![0.0; self.index.0.len()];
        self.lengths.iter().for_each(|&length| ships[length] += 1.0);
        for &(area, chance) in &self.spots {
            let share = ships[area.len()] * chance * bias(area);
            area.cells().for_each(|cell| cover[cell] += share);
        }
        cover
    }

    /// Normalises a `preference` into a bias. Lengths that the fleet lacks get 1.
    pub fn bias(&self, preference: &dyn Fn(Area) -> f64) -> Bias {
        let mut values: Vec<f64> = self.spots.iter().map(|&(area, _)| preference(area)).collect();
        let mut means = vec![0.0; self.index.0.len()];
        self.spots
            .iter()
            .zip(&values)
            .for_each(|((area, chance), value)| means[area.len()] += chance * value);
        for (value, (area, _)) in values.iter_mut().zip(&self.spots) {
            *value = if means[area.len()] > 0.0 { *value / means[area.len()] } else { 1.0 };
        }
        self.table(values)
    }

    /// Scales a `preference` so that each length's best placement has 1, and then applies `shaped`.
    pub fn relative_to_best(
        &self,
        preference: &dyn Fn(Area) -> f64,
        shaped: impl Fn(Area, f64) -> f64,
    ) -> Bias {
        let values: Vec<(Area, f64)> =
            self.spots.iter().map(|&(area, _)| (area, preference(area))).collect();
        let mut best = vec![f64::MIN_POSITIVE; self.index.0.len()];
        values.iter().for_each(|(area, value)| best[area.len()] = value.max(best[area.len()]));
        self.table(
            values.iter().map(|&(area, value)| shaped(area, value / best[area.len()])).collect(),
        )
    }

    fn table(&self, values: Vec<f64>) -> Bias {
        let index = Arc::clone(&self.index);
        Arc::new(move |area| index.find(area).map_or(1.0, |spot| values[spot]))
    }

    /// The chance that a ship of this length has a cell in `area`.
    fn chance_within(&self, area: Area, length: usize) -> f64 {
        let [top, left, bottom, right] =
            [area.top, area.left, area.bottom, area.right].map(usize::from);
        let ways =
            [(Orientation::Horizontal, 0, length - 1), (Orientation::Vertical, length - 1, 0)];
        let starting = |&(way, higher, further_left): &(Orientation, usize, usize)| {
            let starts = (top.saturating_sub(higher)..bottom).flat_map(|row| {
                (left.saturating_sub(further_left)..right).map(move |col| Cell::new(row, col))
            });
            starts
                .map(|start| self.chance(Area::of(Placement::new(start, way), length)))
                .sum::<f64>()
        };
        // A ship of one cell has only one orientation.
        ways[..length.min(2)].iter().map(starting).sum()
    }

    /// How many pairs of a fleet's ships touch, and how many would under uniform placement.
    pub fn contacts(&self, fleet: &[Area]) -> (f64, f64) {
        let (mut seen, mut expected) = (0.0, 0.0);
        for (ship, &area) in fleet.iter().enumerate() {
            let around = area.surroundings(1, self.size);
            for &other in &fleet[..ship] {
                let [in_the_way, near] =
                    [area, around].map(|it| self.chance_within(it, other.len()));
                let (clear, beside) = (1.0 - in_the_way, near - in_the_way);
                if clear > f64::EPSILON && self.lengths.contains(&other.len()) {
                    (seen, expected) =
                        (seen + f64::from(other.overlaps(around)), expected + beside / clear);
                }
            }
        }
        (seen, expected)
    }
}
