//! Every state that the sweep passes through: a free cell, and the mask of blocked cells ahead of it.
//! A layout is a path from the first state to the last.

use rustc_hash::FxHashMap;

use super::fleet::Digits;
use super::track::Track;

/// The empty 10 × 10 Sea Battle board needs about three quarters of each limit. Harder positions
/// reach the first within a row or two, so giving up costs little.
const MOST_STATES_AT_A_CELL: usize = 6_000;
const MOST_STATES: usize = 400_000;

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
    pub carry: u16,
}

/// The states that have been reached at one cell.
#[derive(Clone, Default)]
struct Arrivals {
    numbers: FxHashMap<u64, u16>,
    /// Each state's mask and blocks.
    states: Vec<(u64, u64)>,
}

impl Graph {
    /// `None` if it would be too large.
    pub fn new(track: &Track, digits: &Digits) -> Option<Self> {
        let end = track.stops.len() - 1;
        let mut arrivals = vec![Arrivals::default(); end + 1];
        arrivals[0].states.push((0, 1));
        arrivals[end].arrive(0, 0);
        let (mut graph, mut firsts) = (Self { states: Vec::new(), edges: Vec::new() }, Vec::new());
        for (at, stop) in track.stops.iter().enumerate() {
            let Arrivals { states, .. } = std::mem::take(&mut arrivals[at]);
            if states.len() > MOST_STATES_AT_A_CELL || graph.states.len() > MOST_STATES {
                return None;
            }
            firsts.push(graph.states.len() as u32);
            for (mask, blocks) in states {
                let fitting = stop.starts.iter().filter(|start| start.body & mask == 0);
                let ships = fitting.map(|start| (start.halo, start.spot, start.choice));
                let water = (0, NO_SPOT, digits.carries.len() as u16 - 1);
                let water = (!stop.is_required && at < end).then_some(water);
                for (halo, spot, index) in water.into_iter().chain(ships) {
                    let carry = &digits.carries[usize::from(index)];
                    if let blocks @ 1.. = (blocks & carry.from_blocks) << carry.blocks_on {
                        let (next, mask) = track.advance(at, mask | halo);
                        // Holds the cell and the state's number there, until all states are
                        // numbered below.
                        let to =
                            (next as u32) << u16::BITS | arrivals[next].arrive(mask, blocks)?;
                        graph.edges.push(Edge { to, spot, carry: index });
                    }
                }
                graph.states.push(Node { blocks, edges_end: graph.edges.len() as u32 });
            }
        }
        for Edge { to, .. } in &mut graph.edges {
            *to = firsts[(*to >> u16::BITS) as usize] + u32::from(*to as u16);
        }
        graph.drop_dead_ends(digits);
        Some(graph)
    }

    #[inline]
    pub fn edges_from(&self, state: usize) -> &[Edge] {
        let start = state.checked_sub(1).map_or(0, |before| self.states[before].edges_end);
        &self.edges[start as usize..self.states[state].edges_end as usize]
    }

    /// Keeps only the blocks from which the whole fleet can still be placed.
    fn drop_dead_ends(&mut self, digits: &Digits) {
        let last = self.states.len() - 1;
        self.states[last].blocks &= 1 << (digits.blocks - 1);
        for state in (0..last).rev() {
            let alive = self.edges_from(state).iter().fold(0, |alive, edge| {
                let carry = &digits.carries[usize::from(edge.carry)];
                alive | self.states[edge.to as usize].blocks >> carry.blocks_on & carry.from_blocks
            });
            self.states[state].blocks &= alive;
        }
    }
}

impl Arrivals {
    /// Returns the state's number among these.
    #[inline]
    fn arrive(&mut self, mask: u64, blocks: u64) -> Option<u32> {
        let unused = self.states.len().try_into().ok()?;
        let number = *self.numbers.entry(mask).or_insert(unused);
        if number == unused {
            self.states.push((mask, 0));
        }
        self.states[usize::from(number)].1 |= blocks;
        Some(number.into())
    }
}
