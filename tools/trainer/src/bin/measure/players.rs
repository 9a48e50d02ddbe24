//! Simulated players of the classic game. They share no code with the rival's models.

use std::sync::LazyLock;

use battleship::{Cell, Config, Orientation, Placement, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;

pub type Generator = Xoshiro256PlusPlus;
pub type Fleet = Vec<Spot>;
/// Gives the fleet of each game in turn.
pub type Placer = Box<dyn FnMut(&mut Generator) -> Fleet>;
/// Makes one player of a kind.
pub type Kind = fn(&mut Generator) -> Placer;

/// The kinds that the rival was designed for.
pub const EXPECTED: [(&str, Kind); 5] = [
    ("three favourite layouts, with a ship moved", |rng| favourites(rng, 3)),
    ("one region of 6 by 7", region),
    ("one orientation", one_way),
    ("the crowd", |_| preference(|spot| spot.cells().map(|cell| CROWD[cell]).product())),
    ("no habit", no_habit),
];

/// Nothing was tuned on these.
pub const HELD_OUT: [(&str, Kind); 6] = [
    ("a favourite layout, mirrored at random", mirrored),
    ("a diagonal band", |_| {
        preference(|spot| spot.cells().all(|cell| (cell / SIDE).abs_diff(cell % SIDE) <= 3).into())
    }),
    ("every ship touches another", |_| {
        such_that(|fleet| fleet.iter().all(|ship| fleet.iter().any(|other| ship.touches(other))))
    }),
    ("no ship touches another", |_| {
        such_that(|fleet| fleet.iter().all(|ship| !fleet.iter().any(|other| ship.touches(other))))
    }),
    ("the short ship in a corner", |_| {
        preference(|spot| {
            (spot.length > 2 || spot.cells().any(|cell| [0, 9, 90, 99].contains(&cell))).into()
        })
    }),
    ("never where the last fleet lay", avoiding_last),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub placement: Placement,
    length: usize,
    mask: u128,
}

impl Spot {
    fn new(placement: Placement, length: usize) -> Self {
        Self { placement, length, mask: placement.cells(length).map(|cell| 1 << index(cell)).sum() }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.placement.cells(self.length).map(index)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.mask >> index(cell) & 1 == 1
    }

    fn touches(&self, other: &Self) -> bool {
        let is_near = |a: usize, b: usize| {
            (a / SIDE).abs_diff(b / SIDE) <= 1 && (a % SIDE).abs_diff(b % SIDE) <= 1
        };
        self != other && self.cells().any(|a| other.cells().any(|b| is_near(a, b)))
    }
}

pub fn index(cell: Cell) -> usize {
    cell.row * SIDE + cell.col
}

pub fn spots(length: usize) -> Vec<Spot> {
    let size = Size::new(SIDE, SIDE);
    let placements =
        size.cells().flat_map(|start| Orientation::BOTH.map(|way| Placement::new(start, way)));
    placements
        .filter(|at| at.cells(length).all(|cell| size.contains(cell)))
        .map(|at| Spot::new(at, length))
        .collect()
}

/// A layout's weight is the product of its ships'.
fn preference(weight: impl Fn(&Spot) -> f64) -> Placer {
    let weighted =
        |length| Vec::from_iter(spots(length).into_iter().map(|spot| (spot, weight(&spot))));
    let choices: Vec<_> =
        Config::classic().ships().iter().map(|ship| weighted(ship.length())).collect();
    Box::new(move |rng| {
        loop {
            let fleet: Fleet = choices
                .iter()
                .map(|spots| spots.choose_weighted(rng, |it| it.1).expect("there is room").0)
                .collect();
            if is_legal(&fleet) {
                return fleet;
            }
        }
    })
}

fn is_legal(fleet: &[Spot]) -> bool {
    fleet.iter().fold(0, |all, ship| all | ship.mask).count_ones() as usize
        == fleet.iter().map(|ship| ship.length).sum::<usize>()
}

pub fn no_habit(_: &mut Generator) -> Placer {
    preference(|_| 1.0)
}

fn such_that(is_wanted: fn(&Fleet) -> bool) -> Placer {
    let mut any = preference(|_| 1.0);
    Box::new(move |rng| std::iter::repeat_with(|| any(rng)).find(is_wanted).expect("it has no end"))
}

pub fn favourites(rng: &mut Generator, count: usize) -> Placer {
    let mut any = no_habit(rng);
    let layouts: Vec<Fleet> = (0..count).map(|_| any(rng)).collect();
    Box::new(move |rng| {
        loop {
            let mut fleet = layouts.choose(rng).expect("there are some").clone();
            let moved = rng.random_range(0..fleet.len());
            fleet[moved] = any(rng)[moved];
            if is_legal(&fleet) {
                return fleet;
            }
        }
    })
}

pub fn region(rng: &mut Generator) -> Placer {
    let mut sides = [6, 7];
    sides.shuffle(rng);
    let [rows, cols] = sides.map(|side| {
        let first = rng.random_range(0..=SIDE - side);
        first..first + side
    });
    preference(move |spot| {
        spot.cells()
            .all(|cell| rows.contains(&(cell / SIDE)) && cols.contains(&(cell % SIDE)))
            .into()
    })
}

pub fn one_way(rng: &mut Generator) -> Placer {
    let way = Orientation::BOTH[rng.random_range(0..2)];
    preference(move |spot| (spot.placement.orientation == way).into())
}

fn mirrored(rng: &mut Generator) -> Placer {
    let favourite = no_habit(rng)(rng);
    Box::new(move |rng| {
        let flips: [bool; 2] = [rng.random(), rng.random()];
        let flipped = |line: usize, axis: usize| if flips[axis] { SIDE - 1 - line } else { line };
        let mirror = |ship: &Spot| {
            let cells = ship
                .placement
                .cells(ship.length)
                .map(|cell| Cell::new(flipped(cell.row, 0), flipped(cell.col, 1)));
            Spot::new(
                Placement::new(cells.min().expect("a ship has cells"), ship.placement.orientation),
                ship.length,
            )
        };
        favourite.iter().map(mirror).collect()
    })
}

fn avoiding_last(_: &mut Generator) -> Placer {
    let mut last = 0;
    Box::new(move |rng| {
        let fleet = preference(|spot| (spot.mask & last == 0).into())(rng);
        last = fleet.iter().map(|ship| ship.mask).sum();
        fleet
    })
}

/// Each cell's weight, raised or lowered until drawn fleets cover it as often as people's do.
static CROWD: LazyLock<[f64; CELLS]> = LazyLock::new(|| {
    const ROUNDS: usize = 16;
    const FLEETS: usize = 20_000;
    let text = include_str!("../../../../../src/bots/rival/crowd.csv");
    let counts: Vec<f64> =
        text.split([',', '\n']).filter_map(|count| count.trim().parse().ok()).collect();
    let (mut weights, mut rng) = ([1.0; CELLS], Generator::seed_from_u64(0));
    for _ in 0..ROUNDS {
        let (mut draw, mut covered) =
            (preference(|spot| spot.cells().map(|cell| weights[cell]).product()), [0.0; CELLS]);
        (0..FLEETS)
            .flat_map(|_| draw(&mut rng))
            .flat_map(|ship| ship.cells())
            .for_each(|cell| covered[cell] += 1.0);
        let scale = covered.iter().sum::<f64>() / counts.iter().sum::<f64>();
        (0..CELLS)
            .for_each(|cell| weights[cell] *= (scale * counts[cell] / covered[cell]).sqrt().sqrt());
    }
    weights
});
