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
    let with = |bits: usize| -> Vec<Rule> {
        let chosen = Rule::ALL.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        chosen.map(|(_, &rule)| rule).collect()
    };
    let agree = |rules: &Vec<Rule>| Config::classic().with_rules(rules).is_ok();
    (0..1 << Rule::ALL.len()).map(with).filter(agree).collect()
}

/// A size up to this one and, half of the time, islands.
pub fn sea(rows: usize, cols: usize) -> impl Strategy<Value = (Size, Vec<Cell>)> {
    (1..=rows, 1..=cols).prop_flat_map(|(rows, cols)| {
        let cell = (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col));
        let islands = prop_oneof![Just(Vec::new()), prop::collection::vec(cell, 1..4)];
        (Just(Size::new(rows, cols)), islands)
    })
}

pub fn small_config(side: usize, ships: usize) -> impl Strategy<Value = Config> {
    let lengths = prop::collection::vec(1..=4usize, 1..=ships);
    (sea(side, side), lengths, prop::sample::select(rule_sets())).prop_filter_map(
        "no game",
        |((size, islands), lengths, rules)| {
            let plain = config(size.rows, size.cols, &lengths).ok()?;
            plain.with_islands(&islands).ok()?.with_rules(&rules).ok()
        },
    )
}

pub fn clash(a: &Body, b: &Body, rules: &[Rule]) -> bool {
    if rules.contains(&Rule::NoTouch) { touch(a, b) } else { overlap(a, b) }
}

pub fn body(Placement { start, orientation }: Placement, length: usize) -> Body {
    let (down, right) = if orientation == Orientation::Vertical { (1, 0) } else { (0, 1) };
    (0..length).map(|step| Cell::new(start.row + step * down, start.col + step * right)).collect()
}

pub fn bodies(size: Size, islands: &[Cell], length: usize) -> Vec<Body> {
    let mut all: Vec<Body> = size
        .cells()
        .flat_map(|start| Orientation::BOTH.map(|way| body(Placement::new(start, way), length)))
        .filter(|body| body.iter().all(|cell| cell.row < size.rows && cell.col < size.cols))
        .filter(|body| !body.iter().any(|cell| islands.contains(cell)))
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

/// What the shooter is told of that answer.
pub fn told(outcome: Outcome, rules: &[Rule]) -> Outcome {
    match outcome {
        Outcome::Miss => outcome,
        _ if rules.contains(&Rule::QuietSinkings) => Outcome::Hit(None),
        Outcome::Hit(_) if rules.contains(&Rule::QuietHits) => Outcome::Hit(None),
        _ => outcome,
    }
}

pub fn afloat(fleet: &[Body], fired: &[Cell]) -> usize {
    fleet.iter().filter(|body| body.iter().any(|cell| !fired.contains(cell))).count()
}

pub fn touch(a: &Body, b: &Body) -> bool {
    a.iter().any(|a| b.iter().any(|b| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1))
}
