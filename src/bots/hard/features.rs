//! What the network is told of a cell. Each input is shifted and scaled to lie near −1 to 1, and
//! their order is that of the rows of `weights.txt`.

use super::belief::Belief;
use super::lattice;
use super::map::{Map, TINY};
use super::network::INPUTS;
use super::outlook::Outlook;
use crate::Cell;
use crate::rules::area::Area;

const OF_THE_POSITION: usize = 13;

pub(super) struct Features<'a> {
    belief: &'a Belief,
    outlook: &'a Outlook,
    score: &'a Map,
    /// The outlook's maps, scaled to a peak of 1.
    density: Map,
    wound: Map,
    of_shortest: Map,
    of_longest: Map,
    /// Lattices for the longest ship, and of twice the shortest one's spacing.
    wide: Map,
    double: Map,
    /// Ever sharper guesses at the few cells that would find all the unfound ships.
    covers: [Map; 3],
    cover_of_shortest: Map,
    cover_of_wounded: Map,
    position: [f32; OF_THE_POSITION],
}

impl<'a> Features<'a> {
    pub fn new(belief: &'a Belief, outlook: &'a Outlook, score: &'a Map) -> Self {
        let &Outlook { shortest, longest, unfound, .. } = outlook;
        let (of_shortest, of_longest) = (outlook.of_shortest.scaled(), outlook.of_longest.scaled());
        let (bonus, _) = outlook.lattice_bonuses();
        let mut cover =
            outlook.hunt.zip(&outlook.near, |hunt, near| hunt * (1.0 + bonus * near)).squared();
        let covers = [(); 3].map(|()| {
            cover = sharpened(&outlook.quarry, &cover);
            cover.clone()
        });
        let short_ships = belief.unfound.iter().find(|ships| ships.length == shortest);
        let short_placements = short_ships.map_or(&[][..], |ships| &ships.placements);
        Self {
            density: outlook.density.scaled(),
            wound: outlook.wound.scaled(),
            wide: lattice::blend(longest.max(shortest + 2), &of_longest.map(f32::sqrt)),
            double: lattice::blend(2 * shortest, &outlook.hunt),
            cover_of_shortest: sharpened(
                short_placements,
                &sharpened(short_placements, &of_shortest),
            ),
            cover_of_wounded: sharpened(&belief.wounded, &outlook.wound),
            position: [
                1.0,
                outlook.has_target().into(),
                (outlook.wounded - 1.0).clamp(0.0, 1.0),
                0.5 * unfound.min(5.0) - 1.2,
                (unfound < 1.5).into(),
                (shortest <= 2).into(),
                (shortest >= 4).into(),
                0.5 * (longest - shortest).min(3) as f32 - 0.7,
                4.0 * outlook.of_shortest.peak().min(1.0).sqrt() - 1.2,
                4.0 * belief.shots_fired as f32 / belief.size.area() as f32 - 1.0,
                2.0 * outlook.wound.peak(),
                belief.hits_are_quiet.into(),
                3.0 * (outlook.near.peak() - 0.8),
            ],
            belief,
            outlook,
            score,
            of_shortest,
            of_longest,
            covers,
        }
    }

    pub fn of(&self, cell: Cell) -> Vec<f32> {
        let outlook = self.outlook;
        let density = outlook.density[cell] + TINY;
        let of_the_cell: [f32; INPUTS - OF_THE_POSITION] = [
            4.0 * (self.score[cell] - 1.0),
            3.0 * (self.density[cell] - 0.8),
            3.0 * (outlook.hunt[cell] - 0.8),
            3.0 * (self.of_shortest[cell] - 0.8),
            2.0 * (self.of_longest[cell] - 0.7),
            2.0 * outlook.near[cell] - 1.0,
            3.0 * outlook.far[cell] - 1.0,
            3.0 * self.wide[cell] - 0.7,
            3.0 * (self.covers[0][cell] - 0.6),
            3.0 * (self.covers[1][cell] - 0.5),
            2.0 * (self.cover_of_shortest[cell] - 0.5),
            8.0 * outlook.lonely[cell] - 0.7,
            3.0 * (outlook.focus[cell] / density - 0.8),
            2.0 * (2.0 * outlook.across[cell] / density - 1.0).abs() - 0.5,
            3.0 * outlook.wound[cell],
            2.0 * self.wound[cell],
            3.0 * outlook.sinking[cell],
            2.0 * self.cover_of_wounded[cell],
            (outlook.wound[cell] > 0.0).into(),
            self.fired_at(cell, 0, 1),
            0.7 * self.fired_at(cell, 1, 1) - 0.7,
            0.7 * self.fired_at(cell, 0, 2) - 0.5,
            0.5 * (self.fired_at(cell, 1, 2) + self.fired_at(cell, 2, 1)) - 0.7,
            0.7 * self.fired_at(cell, 0, 3) - 0.5,
            0.7 * self.fired_at(cell, 2, 2) - 0.5,
            self.edges_within(cell, 1),
            self.edges_within(cell, 2),
            self.edges_within(cell, 3) - 0.5,
            3.0 * self.double[cell] - 0.7,
            0.5 * (self.fired_at(cell, 1, 3) + self.fired_at(cell, 3, 1)) - 0.7,
            0.7 * self.fired_at(cell, 0, 4) - 0.4,
            3.0 * (self.covers[2][cell] - 0.4),
            4.0 * (outlook.hunt[cell] * outlook.near[cell] - 0.6),
        ];
        [&of_the_cell[..], &self.position].concat()
    }

    /// How many cells were fired at, of those this far from `cell` in each of four rotations.
    fn fired_at(&self, Cell { row, col }: Cell, down: isize, right: isize) -> f32 {
        let steps = [(down, right), (right, -down), (-down, -right), (-right, down)];
        let cells = steps.map(|(down, right)| {
            Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        });
        cells.iter().filter(|&&cell| self.belief.is_fired.get(cell) == Some(&true)).count() as f32
    }

    fn edges_within(&self, Cell { row, col }: Cell, reach: usize) -> f32 {
        let size = self.belief.size;
        let distances = [row, col, size.rows - 1 - row, size.cols - 1 - col];
        distances.iter().filter(|&&distance| distance < reach).count() as f32
    }
}

/// Each placement shares its weight among its cells, favouring those that `guess` rates highly.
fn sharpened(placements: &[(Area, f32)], guess: &Map) -> Map {
    let (appeal, mut shares) = (guess.squared(), Map::zero(guess.size));
    for &(area, weight) in placements {
        shares.add(area, weight / (appeal.over(area).sum::<f32>() + TINY));
    }
    shares.zip(&appeal, |share, appeal| share * appeal).scaled()
}
