//! The network's inputs. Their names are the row names in `weights/`, so they cannot change without
//! those files.

use super::belief::Belief;
use super::cell_maps::CellMaps;
use super::map::{Map, TINY};
use super::{finishing, lattice};
use crate::Cell;
use crate::rules::area::Area;

/// Counts of ships, and differences in length, are capped at this.
const MAX_COUNTED: f32 = 8.0;

/// A miss beside a wounded ship is worth this much of a shot, if it falls where the hunt would fire next.
const USEFUL_MISS_VALUE: f32 = 0.85;

pub(super) struct Feature {
    pub name: &'static str,
    pub meaning: &'static str,
    pub value: fn(&Features, Cell) -> f32,
}

const fn feature(
    name: &'static str,
    meaning: &'static str,
    value: fn(&Features, Cell) -> f32,
) -> Feature {
    Feature { name, meaning, value }
}

#[rustfmt::skip]
pub(super) const POSITION_FEATURES: [Feature; 16] = [
    feature("bias", "always 1", |_, _| 1.0),
    feature("has_target", "a ship is hit but afloat", |it, _| it.maps.has_target().into()),
    feature("two_targets", "a second ship is too", |it, _| (it.maps.wounded - 1.0).clamp(0.0, 1.0)),
    feature("unfound", "the ships with no hit", |it, _| it.maps.unfound.min(MAX_COUNTED)),
    feature("one_unfound", "at most one ship has no hit", |it, _| (it.maps.unfound < 1.5).into()),
    feature("none_unfound", "every ship has a hit", |it, _| (it.maps.unfound < 0.5).into()),
    feature("seeks_two", "the shortest unfound ship has two cells", |it, _| (it.maps.shortest <= 2).into()),
    feature("seeks_four", "it has four or more", |it, _| (it.maps.shortest >= 4).into()),
    feature("length_range", "how much longer the longest is", |it, _| ((it.maps.longest - it.maps.shortest) as f32).min(MAX_COUNTED).sqrt()),
    feature("singles", "the root of the unfound ships of one cell", |it, _| it.of_singles.sum().min(MAX_COUNTED).sqrt()),
    feature("cornered", "the root of the best chance at the shortest ship", |it, _| it.maps.of_shortest.peak().min(1.0).sqrt()),
    feature("best_find", "the best chance of finding any ship", |it, _| it.maps.density.peak()),
    feature("best_follow_up", "the best chance at a wounded ship", |it, _| it.maps.wound.peak()),
    feature("searched", "the share of the board that is fired at", |it, _| it.belief.shots_fired as f32 / it.belief.size.area() as f32),
    feature("quiet", "hits do not name their ship", |it, _| it.belief.hits_are_quiet.into()),
    feature("committed", "how clearly one lattice is nearest to being searched", |it, _| it.maps.near.peak()),
];

/// Maps of chances and worths are scaled to a peak of 1, unless they are called a chance.
#[rustfmt::skip]
pub(super) const CELL_FEATURES: [Feature; 48] = [
    feature("score", "the hand-made score", |it, at| it.score[at]),
    feature("density", "any unfound ship", |it, at| it.density[at]),
    feature("hunt", "what finding a ship here is worth", |it, at| it.maps.hunt[at]),
    feature("shortest", "the shortest unfound ship", |it, at| it.of_shortest[at]),
    feature("shortest_squared", "that, squared", |it, at| it.of_shortest[at] * it.of_shortest[at]),
    feature("longest", "the longest unfound ship", |it, at| it.of_longest[at]),
    feature("single", "the share of a find that would be a ship of one cell", |it, at| it.of_singles[at] / (it.maps.density[at] + TINY)),
    feature("near_lattice", "on the shortest ship's best lattice", |it, at| it.maps.near[at]),
    feature("far_lattice", "on that of a ship one cell longer", |it, at| it.maps.far[at]),
    feature("wide_lattice", "on the longest ship's", |it, at| it.wide[at]),
    feature("double_lattice", "on one of twice the shortest ship's spacing", |it, at| it.double[at]),
    feature("hunt_on_lattice", "the hunt times the near lattice", |it, at| it.maps.hunt[at] * it.maps.near[at]),
    feature("cover", "a guess at the few cells that would find every ship", |it, at| it.covers[0][at]),
    feature("sharper_cover", "a second round of that guess", |it, at| it.covers[1][at]),
    feature("sharpest_cover", "a third round", |it, at| it.covers[2][at]),
    feature("cover_of_shortest", "the same for the shortest ship alone", |it, at| it.covers_of_shortest[0][at]),
    feature("lattice_cover", "the same, starting from its lattice", |it, at| it.covers_of_shortest[1][at]),
    feature("cover_of_wounded", "the same for the wounded ships", |it, at| it.cover_of_wounded[at]),
    feature("lonely", "the worth of placements that no good cell covers", |it, at| it.maps.off_peak_value[at]),
    feature("focus", "how near each ship is to its own best here", |it, at| it.maps.focus[at] / (it.maps.density[at] + TINY)),
    feature("one_way", "how far the ships here all lie one way", |it, at| (2.0 * it.maps.across[at] / (it.maps.density[at] + TINY) - 1.0).abs().min(1.0)),
    feature("find_chance", "the chance of a new ship", |it, at| it.maps.density[at]),
    feature("wound_chance", "the chance of a wounded ship", |it, at| it.maps.wound[at]),
    feature("wound", "that, against the best", |it, at| it.wound[at]),
    feature("sinking_chance", "the chance of sinking one", |it, at| it.maps.sinking[at]),
    feature("follows_up", "a wounded ship could be here", |it, at| (it.maps.wound[at] > 0.0).into()),
    feature("detour", "the misses that finishing the wounded ships costs if begun here, above the fewest", |it, at| it.detours[0][at]),
    feature("net_detour", "the same, less what each miss does for the hunt", |it, at| it.detours[1][at]),
    feature("second", "the next shortest unfound ship", |it, at| it.of_second[at]),
    feature("second_lattice", "on that ship's best lattice", |it, at| it.second_lattice[at]),
    feature("cover_of_second", "the cover for that ship alone", |it, at| it.cover_of_second[at]),
    feature("stragglers", "the placements of the shortest ship that its lattice would find late", |it, at| it.found_late[0][at]),
    feature("second_stragglers", "the same for the next shortest", |it, at| it.found_late[1][at]),
    feature("all_stragglers", "the same for every ship, under the sharpest cover", |it, at| it.found_late[2][at]),
    feature("beside", "the density in the four cells beside it", |it, at| it.around(&it.density, at, 0, 1)),
    feature("at_corners", "the density at its four corners", |it, at| it.around(&it.density, at, 1, 1)),
    feature("lattice_beside", "the lattice cover in the cells beside it", |it, at| it.around(&it.covers_of_shortest[1], at, 0, 1)),
    feature("shortest_beside", "the shortest ship in the cells beside it", |it, at| it.around(&it.of_shortest, at, 0, 1)),
    feature("fired_beside", "shots beside it", |it, at| it.around(&it.fired, at, 0, 1)),
    feature("fired_at_corners", "shots at its corners", |it, at| it.around(&it.fired, at, 1, 1)),
    feature("fired_two_away", "shots two cells away in a line", |it, at| it.around(&it.fired, at, 0, 2)),
    feature("fired_three_away", "shots three cells away in a line", |it, at| it.around(&it.fired, at, 0, 3)),
    feature("fired_four_away", "shots four cells away in a line", |it, at| it.around(&it.fired, at, 0, 4)),
    feature("fired_by_knight", "shots a knight's move away", |it, at| it.around(&it.fired, at, 1, 2) + it.around(&it.fired, at, 2, 1)),
    feature("fired_diagonally", "shots two cells away diagonally", |it, at| it.around(&it.fired, at, 2, 2)),
    feature("on_border", "the edges of the board that it lies on", |it, at| it.edges_within(at, 1)),
    feature("near_border", "those within two cells", |it, at| it.edges_within(at, 2)),
    feature("off_centre", "those within three cells", |it, at| it.edges_within(at, 3)),
];

pub(super) struct Features<'a> {
    belief: &'a Belief,
    maps: &'a CellMaps,
    score: &'a Map,
    fired: Map,
    density: Map,
    wound: Map,
    of_singles: Map,
    of_shortest: Map,
    of_longest: Map,
    wide: Map,
    double: Map,
    covers: [Map; 3],
    covers_of_shortest: [Map; 2],
    cover_of_wounded: Map,
    detours: [Map; 2],
    of_second: Map,
    second_lattice: Map,
    cover_of_second: Map,
    found_late: [Map; 3],
}

impl<'a> Features<'a> {
    pub fn new(belief: &'a Belief, maps: &'a CellMaps, score: &'a Map) -> Self {
        let &CellMaps { shortest, longest, .. } = maps;
        let (of_shortest, of_longest) = (maps.of_shortest.scaled(), maps.of_longest.scaled());
        let (bonus, _) = maps.lattice_bonuses();
        let hunt_on_lattice = maps.hunt.zip(&maps.near, |hunt, near| hunt * (1.0 + bonus * near));
        let (usefulness, mut cover) = (hunt_on_lattice.scaled(), hunt_on_lattice.squared());
        let covers = [(); 3].map(|()| {
            cover = sharpened(&maps.placement_values, &cover);
            cover.clone()
        });
        let of_length = |length| {
            belief.unfound.iter().zip(&maps.densities).find(|(ships, _)| ships.length == length)
        };
        let short_placements = of_length(shortest).map_or(&[][..], |(ships, _)| &ships.placements);
        let on_lattice = of_shortest.zip(&maps.near, |share, near| share * (1.0 + near));
        let longer =
            belief.unfound.iter().map(|ships| ships.length).filter(|&length| length > shortest);
        let second = longer.min().unwrap_or(shortest);
        let (second_placements, of_second) = of_length(second).map_or_else(
            || (&[][..], Map::zero(belief.size)),
            |(ships, density)| (&ships.placements, density.scaled()),
        );
        let second_lattice = lattice::blend(second, &of_second.map(f32::sqrt));
        let second_on_lattice = of_second.zip(&second_lattice, |share, on| share * (1.0 + on));
        let sharpened_twice =
            |placements, guess: &Map| sharpened(placements, &sharpened(placements, guess));
        Self {
            detours: finishing::regrets(belief, |cell| {
                [1.0, 1.0 - USEFUL_MISS_VALUE * usefulness[cell]]
            }),
            cover_of_second: sharpened_twice(second_placements, &second_on_lattice),
            found_late: [
                found_late(short_placements, &on_lattice),
                found_late(second_placements, &second_on_lattice),
                found_late(&maps.placement_values, &covers[2]),
            ],
            of_second,
            second_lattice,
            fired: Map::from_fn(belief.size, |cell| belief.is_fired[cell].into()),
            density: maps.density.scaled(),
            wound: maps.wound.scaled(),
            of_singles: of_length(1)
                .map_or_else(|| Map::zero(belief.size), |(_, density)| density.clone()),
            wide: lattice::blend(longest.max(shortest + 2), &of_longest.map(f32::sqrt)),
            double: lattice::blend(2 * shortest, &maps.hunt),
            covers_of_shortest: [&of_shortest, &on_lattice]
                .map(|guess| sharpened_twice(short_placements, guess)),
            cover_of_wounded: sharpened(&belief.wounded, &maps.wound),
            belief,
            maps,
            score,
            of_shortest,
            of_longest,
            covers,
        }
    }

    pub fn of<const N: usize>(&self, features: &[Feature; N], cell: Cell) -> [f32; N] {
        features.each_ref().map(|feature| (feature.value)(self, cell))
    }

    /// The sum over the cells this far from `cell`, in each of four rotations.
    fn around(&self, map: &Map, Cell { row, col }: Cell, down: isize, right: isize) -> f32 {
        let steps = [(down, right), (right, -down), (-down, -right), (-right, down)];
        let cells = steps.map(|(down, right)| {
            Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        });
        cells
            .into_iter()
            .filter(|&cell| self.belief.size.contains(cell))
            .map(|cell| map[cell])
            .sum()
    }

    fn edges_within(&self, Cell { row, col }: Cell, reach: usize) -> f32 {
        let size = self.belief.size;
        let distances = [row, col, size.rows - 1 - row, size.cols - 1 - col];
        distances.iter().filter(|&&distance| distance < reach).count() as f32
    }
}

/// Splits each placement's weight among its cells, favouring those that `guess` rates highly.
fn sharpened(placements: &[(Area, f32)], guess: &Map) -> Map {
    let (weights, mut shares) = (guess.squared(), Map::zero(guess.size));
    for &(area, weight) in placements {
        shares.add(area, weight / (weights.over(area).sum::<f32>() + TINY));
    }
    shares.zip(&weights, |share, weights| share * weights).scaled()
}

/// The weight of the placements that `guess` would find late, because it rates all their cells low.
fn found_late(placements: &[(Area, f32)], guess: &Map) -> Map {
    let (guess, mut late, mut all) = (guess.scaled(), Map::zero(guess.size), Map::zero(guess.size));
    for &(area, weight) in placements {
        late.add(area, weight * (1.0 - guess.over(area).fold(0.0, f32::max)));
        all.add(area, weight);
    }
    let peak = all.peak();
    late.map(|weight| weight / peak)
}
