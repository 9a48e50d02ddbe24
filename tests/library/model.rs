//! Battleship done the slow and obvious way.

use battleship::*;
use proptest::prelude::*;

pub type Body = Vec<Cell>;

pub fn config(rows: usize, cols: usize, lengths: &[usize]) -> Result<Config, ConfigError> {
    let names = ('一'..).map(String::from);
    Config::new(Size::new(rows, cols), names.zip(lengths.iter().copied()))
}

/// Every combination of house rules that makes sense.
pub fn rule_sets() -> Vec<Vec<Rule>> {
    let with = |bits: usize| {
        (0..4).filter(|rule| bits >> rule & 1 == 1).map(|rule| Rule::ALL[rule]).collect()
    };
    (0..16).filter(|bits| bits % 4 != 3).map(with).collect()
}

pub fn small_config(side: usize, ships: usize) -> impl Strategy<Value = Config> {
    let lengths = prop::collection::vec(1..=4usize, 1..=ships);
    (1..=side, 1..=side, lengths, prop::sample::select(rule_sets()))
        .prop_filter_map("no game", |(rows, cols, lengths, rules)| {
            config(rows, cols, &lengths).ok()?.with_rules(&rules).ok()
        })
}

pub fn clash(a: &Body, b: &Body, rules: &[Rule]) -> bool {
    if rules.contains(&Rule::NoTouch) { touch(a, b) } else { overlap(a, b) }
}

pub fn body(Placement { start, orientation }: Placement, length: usize) -> Body {
    let (down, right) = if orientation == Orientation::Vertical { (1, 0) } else { (0, 1) };
    (0..length).map(|step| Cell::new(start.row + step * down, start.col + step * right)).collect()
}

pub fn bodies(size: Size, length: usize) -> Vec<Body> {
    let mut all: Vec<Body> = size
        .cells()
        .flat_map(|start| Orientation::BOTH.map(|way| body(Placement::new(start, way), length)))
        .filter(|body| body.iter().all(|cell| cell.row < size.rows && cell.col < size.cols))
        .collect();
    all.dedup();
    all
}

pub fn overlap(a: &Body, b: &Body) -> bool {
    a.iter().any(|cell| b.contains(cell))
}

/// Whether any layout satisfies `accept`.
pub fn any_layout(
    choices: &[Vec<Body>],
    rules: &[Rule],
    chosen: &mut Vec<Body>,
    accept: &mut impl FnMut(&[Body]) -> bool,
) -> bool {
    let Some(options) = choices.get(chosen.len()) else { return accept(chosen) };
    options.iter().any(|body| {
        if chosen.iter().any(|other| clash(body, other, rules)) {
            return false;
        }
        chosen.push(body.clone());
        let found = any_layout(choices, rules, chosen, accept);
        chosen.pop();
        found
    })
}

/// The answer to the last of the shots.
pub fn answer(fleet: &[Body], fired: &[Cell]) -> Outcome {
    match fleet.iter().position(|body| body.contains(fired.last().unwrap())) {
        None => Outcome::Miss,
        Some(ship) if fleet[ship].iter().all(|cell| fired.contains(cell)) => Outcome::Sunk(ship),
        Some(ship) => Outcome::Hit(Some(ship)),
    }
}

pub fn afloat(fleet: &[Body], fired: &[Cell]) -> usize {
    fleet.iter().filter(|body| body.iter().any(|cell| !fired.contains(cell))).count()
}

pub fn touch(a: &Body, b: &Body) -> bool {
    a.iter().any(|a| b.iter().any(|b| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1))
}
