//! Every state that the sweep passes through: a free cell, and the mask of blocked cells ahead of it.
//! A layout is a path from the first state to the last.

use rustc_hash::FxHashMap;

use super::cell_order::CellOrder;
use super::ship_counts::ShipCounts;

/// The empty 10 × 10 Sea Battle board needs about three quarters of each limit. Harder positions
/// reach the first within a row or two, so giving up costs little.
const MAX_STATES_AT_A_CELL: usize = 6_000;
const MAX_STATES: usize = 400_000;

const NO_SPOT: u16 = u16::MAX;

pub(super) struct Graph {
    /// In the order of the sweep, so that every edge leads to a later one.
    pub states: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The blocks that lie on some path through it, a bit each.
    pub blocks: u64,
    edges_end: u32,
}

/// A ship started at the cell, or the cell left empty.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u32,
    pub spot: u16,
    pub increment: u16,
}

/// The states that have been reached at one cell.
#[derive(Clone, Default)]
struct StateSet {
    numbers: FxHashMap<u64, u16>,
    /// Each state's mask and blocks.
    states: Vec<(u64, u64)>,
}

impl Graph {
    /// `None` if it would be too large.
    pub fn new(order: &CellOrder, fleet: &ShipCounts) -> Option<Self> {
        let end = order.cells.len() - 1;
        let mut state_sets = vec![StateSet::default(); end + 1];
        state_sets[0].states.push((0, 1));
        state_sets[end].insert(0, 0);
        let (mut graph, mut firsts) = (Self { states: Vec::new(), edges: Vec::new() }, Vec::new());
        for (at, here) in order.cells.iter().enumerate() {
            let StateSet { states, .. } = std::mem::take(&mut state_sets[at]);
            if states.len() > MAX_STATES_AT_A_CELL || graph.states.len() > MAX_STATES {
                return None;
            }
            firsts.push(graph.states.len() as u32);
            for (mask, blocks) in states {
                let fitting = here.starts.iter().filter(|start| start.body & mask == 0);
                let ships = fitting.map(|start| (start.with_gap, start.spot, start.choice));
                let water = (0, NO_SPOT, fleet.increments.len() as u16 - 1);
                let water = (!here.is_required && at < end).then_some(water);
                for (with_gap, spot, index) in water.into_iter().chain(ships) {
                    let increment = &fleet.increments[usize::from(index)];
                    if let blocks @ 1.. = (blocks & increment.from_blocks) << increment.block_step {
                        let (next, mask) = order.advance(at, mask | with_gap);
                        // Holds the cell and the state's number there, until all states are
                        // numbered below.
                        let to =
                            (next as u32) << u16::BITS | state_sets[next].insert(mask, blocks)?;
                        graph.edges.push(Edge { to, spot, increment: index });
                    }
                }
                graph.states.push(Node { blocks, edges_end: graph.edges.len() as u32 });
            }
        }
        for Edge { to, .. } in &mut graph.edges {
            *to = firsts[(*to >> u16::BITS) as usize] + u32::from(*to as u16);
        }
        graph.drop_dead_ends(fleet);
        Some(graph)
    }

    #[inline]
    pub fn edges_from(&self, state: usize) -> &[Edge] {
        let start = state.checked_sub(1).map_or(0, |before| self.states[before].edges_end);
        &self.edges[start as usize..self.states[state].edges_end as usize]
    }

    /// Keeps only the blocks from which the whole fleet can still be placed.
    fn drop_dead_ends(&mut self, fleet: &ShipCounts) {
        let last = self.states.len() - 1;
        self.states[last].blocks &= 1 << (fleet.blocks - 1);
        for state in (0..last).rev() {
            let alive = self.edges_from(state).iter().fold(0, |alive, edge| {
                let increment = &fleet.increments[usize::from(edge.increment)];
                alive
                    | self.states[edge.to as usize].blocks >> increment.block_step
                        & increment.from_blocks
            });
            self.states[state].blocks &= alive;
        }
    }
}

impl StateSet {
    /// Returns the state's number among these.
    #[inline]
    fn insert(&mut self, mask: u64, blocks: u64) -> Option<u32> {
        let unused = self.states.len().try_into().ok()?;
        let number = *self.numbers.entry(mask).or_insert(unused);
        if number == unused {
            self.states.push((mask, 0));
        }
        self.states[usize::from(number)].1 |= blocks;
        Some(number.into())
    }
}
