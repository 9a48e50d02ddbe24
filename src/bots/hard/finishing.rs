//! The cheapest way to finish off a wounded ship, found by trying every order of shots.

use rustc_hash::FxHashMap;

use super::belief::Belief;
use super::bit_set::{BitSet, members};
use super::map::Map;
use crate::Cell;
use crate::rules::area::Area;

/// The orders of shots grow with the fourth power of a ship's length.
const MAX_LENGTH: usize = 6;
/// Below the first shot, a cell is tried only if it has this share of the likeliest one's chance.
const MIN_CHANCE_SHARE: f32 = 0.55;

/// A cost in two measures: plain misses, and misses less what they do for the search.
type Costs = [f32; 2];

/// For each cell, how much more finishing costs if it starts there rather than at the best cell.
pub(super) fn regrets(belief: &Belief, cost_of_a_miss: impl Fn(Cell) -> Costs) -> [Map; 2] {
    let mut regrets = [(); 2].map(|()| Map::zero(belief.size));
    let is_afloat = |(area, _): &(Area, f32)| area.cells().any(|cell| !belief.is_fired[cell]);
    let mut left: Vec<(Area, f32)> = belief.wounded.iter().copied().filter(is_afloat).collect();
    while let Some(hit) =
        left.first().and_then(|(area, _)| area.cells().find(|&cell| belief.is_fired[cell]))
    {
        let on_the_hit: Vec<_> = left.extract_if(.., |(area, _)| area.contains(hit)).collect();
        let Some(mut search) = Search::new(belief, &on_the_hit, &cost_of_a_miss) else {
            continue;
        };
        let all = BitSet::MAX >> (BitSet::BITS as usize - on_the_hit.len());
        let costs: Vec<Costs> =
            (0..search.targets.len()).map(|target| search.cost_from(target, all)).collect();
        let least = costs.iter().copied().fold([f32::MAX; 2], lesser);
        for (target, cost) in search.targets.iter().zip(costs) {
            (0..2).for_each(|way| regrets[way][target.cell] += cost[way] - least[way]);
        }
    }
    regrets
}

/// The search for one hit, which exactly one of the placements covers.
struct Search {
    /// Each placement's chance, and the targets that it covers.
    placements: Vec<(f32, BitSet)>,
    targets: Vec<Target>,
    known: FxHashMap<BitSet, Costs>,
}

struct Target {
    cell: Cell,
    placements: BitSet,
    miss: Costs,
}

impl Search {
    fn new(
        belief: &Belief,
        areas: &[(Area, f32)],
        cost_of_a_miss: impl Fn(Cell) -> Costs,
    ) -> Option<Self> {
        if areas.len() > BitSet::BITS as usize
            || areas.iter().any(|(area, _)| area.len() > MAX_LENGTH)
        {
            return None;
        }
        let (mut placements, mut targets) = (Vec::new(), Vec::<Target>::new());
        for (placement, &(area, chance)) in areas.iter().enumerate() {
            let mut covered = 0;
            for cell in area.cells().filter(|&cell| !belief.is_fired[cell]) {
                let index =
                    targets.iter().position(|target| target.cell == cell).unwrap_or_else(|| {
                        targets.push(Target { cell, placements: 0, miss: cost_of_a_miss(cell) });
                        targets.len() - 1
                    });
                targets[index].placements |= 1 << placement;
                covered |= 1 << index;
            }
            placements.push((chance, covered));
        }
        Some(Self { placements, targets, known: FxHashMap::default() })
    }

    /// The cost of firing at `target` next, weighted by the chance of the placements that are `left`.
    fn cost_from(&mut self, target: usize, left: BitSet) -> Costs {
        let Target { placements, miss, .. } = self.targets[target];
        let missed = self.chance(left & !placements);
        let [after_a_hit, after_a_miss] =
            [left & placements, left & !placements].map(|left| self.least_cost(left));
        [0, 1].map(|way| missed * miss[way] + after_a_hit[way] + after_a_miss[way])
    }

    fn least_cost(&mut self, left: BitSet) -> Costs {
        if left.count_ones() < 2 {
            return [0.0; 2];
        }
        if let Some(&cost) = self.known.get(&left) {
            return cost;
        }
        let covered = |placement: usize| self.placements[placement].1;
        let certain =
            members(left).map(covered).fold(BitSet::MAX, |common, targets| common & targets);
        let cost = match members(left).find(|&placement| covered(placement) == certain) {
            // Certain hits would sink this placement, so it is told from the rest without a miss.
            Some(sunk) => self.least_cost(left & !(1 << sunk)),
            None => {
                let open =
                    members(left).map(covered).fold(0, |any, targets| any | targets) & !certain;
                let mut chances = [0.0; 4 * MAX_LENGTH];
                members(open).for_each(|target| {
                    chances[target] = self.chance(left & self.targets[target].placements)
                });
                let floor = MIN_CHANCE_SHARE * chances.into_iter().fold(0.0, f32::max);
                let promising = members(open).filter(|&target| chances[target] >= floor);
                promising.map(|target| self.cost_from(target, left)).fold([f32::MAX; 2], lesser)
            }
        };
        self.known.insert(left, cost);
        cost
    }

    fn chance(&self, placements: BitSet) -> f32 {
        members(placements).map(|placement| self.placements[placement].0).sum()
    }
}

fn lesser(a: Costs, b: Costs) -> Costs {
    [a[0].min(b[0]), a[1].min(b[1])]
}
