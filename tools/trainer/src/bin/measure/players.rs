//! Simulated players of the classic game. They share no code with the rival's models.

use std::sync::LazyLock;

use battleship::{Cell, Config, Orientation, Placement, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;

pub type Luck = Xoshiro256PlusPlus;
pub type Fleet = Vec<Spot>;
/// Gives the fleet of each game in turn.
pub type Placer = Box<dyn FnMut(&mut Luck) -> Fleet>;
/// Makes one player of a kind.
pub type Kind = fn(&mut Luck) -> Placer;

/// The kinds that the rival was designed for.
pub const EXPECTED: [(&str, Kind); 5] = [
    ("three favourite layouts, with a ship moved", |luck| favourites(luck, 3)),
    ("one region of 6 by 7", region),
    ("one orientation", one_way),
    ("the crowd", |_| liking(|spot| spot.cells().map(|cell| CROWD[cell]).product())),
    ("no habit", no_habit),
];

/// Nothing was tuned on these.
pub const UNEXPECTED: [(&str, Kind); 6] = [
    ("a favourite layout, mirrored at random", mirrored),
    ("a diagonal band", |_| {
        liking(|spot| spot.cells().all(|cell| (cell / SIDE).abs_diff(cell % SIDE) <= 3).into())
    }),
    ("every ship touches another", |_| {
        such_that(|fleet| fleet.iter().all(|ship| fleet.iter().any(|other| ship.touches(other))))
    }),
    ("no ship touches another", |_| {
        such_that(|fleet| fleet.iter().all(|ship| !fleet.iter().any(|other| ship.touches(other))))
    }),
    ("the short ship in a corner", |_| {
        liking(|spot| {
            (spot.length > 2 || spot.cells().any(|cell| [0, 9, 90, 99].contains(&cell))).into()
        })
    }),
    ("never where the last fleet lay", contrary),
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
fn liking(weight: impl Fn(&Spot) -> f64) -> Placer {
    let weighted =
        |length| Vec::from_iter(spots(length).into_iter().map(|spot| (spot, weight(&spot))));
    let choices: Vec<_> =
        Config::classic().ships().iter().map(|ship| weighted(ship.length())).collect();
    Box::new(move |luck| {
        loop {
            let fleet: Fleet = choices
                .iter()
                .map(|spots| spots.choose_weighted(luck, |it| it.1).expect("there is room").0)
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

pub fn no_habit(_: &mut Luck) -> Placer {
    liking(|_| 1.0)
}

fn such_that(is_wanted: fn(&Fleet) -> bool) -> Placer {
    let mut any = liking(|_| 1.0);
    Box::new(move |luck| {
        std::iter::repeat_with(|| any(luck)).find(is_wanted).expect("it has no end")
    })
}

pub fn favourites(luck: &mut Luck, count: usize) -> Placer {
    let mut any = no_habit(luck);
    let layouts: Vec<Fleet> = (0..count).map(|_| any(luck)).collect();
    Box::new(move |luck| {
        loop {
            let mut fleet = layouts.choose(luck).expect("there are some").clone();
            let moved = luck.random_range(0..fleet.len());
            fleet[moved] = any(luck)[moved];
            if is_legal(&fleet) {
                return fleet;
            }
        }
    })
}

pub fn region(luck: &mut Luck) -> Placer {
    let mut sides = [6, 7];
    sides.shuffle(luck);
    let [rows, cols] = sides.map(|side| {
        let first = luck.random_range(0..=SIDE - side);
        first..first + side
    });
    liking(move |spot| {
        spot.cells()
            .all(|cell| rows.contains(&(cell / SIDE)) && cols.contains(&(cell % SIDE)))
            .into()
    })
}

pub fn one_way(luck: &mut Luck) -> Placer {
    let way = Orientation::BOTH[luck.random_range(0..2)];
    liking(move |spot| (spot.placement.orientation == way).into())
}

fn mirrored(luck: &mut Luck) -> Placer {
    let favourite = no_habit(luck)(luck);
    Box::new(move |luck| {
        let flips: [bool; 2] = [luck.random(), luck.random()];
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

fn contrary(_: &mut Luck) -> Placer {
    let mut last = 0;
    Box::new(move |luck| {
        let fleet = liking(|spot| (spot.mask & last == 0).into())(luck);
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
    let (mut weights, mut luck) = ([1.0; CELLS], Luck::seed_from_u64(0));
    for _ in 0..ROUNDS {
        let (mut draw, mut covered) =
            (liking(|spot| spot.cells().map(|cell| weights[cell]).product()), [0.0; CELLS]);
        (0..FLEETS)
            .flat_map(|_| draw(&mut luck))
            .flat_map(|ship| ship.cells())
            .for_each(|cell| covered[cell] += 1.0);
        let scale = covered.iter().sum::<f64>() / counts.iter().sum::<f64>();
        (0..CELLS)
            .for_each(|cell| weights[cell] *= (scale * counts[cell] / covered[cell]).sqrt().sqrt());
    }
    weights
});
