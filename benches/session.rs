//! What a move costs early and late in a long game, for two people on 50 x 50.

use std::time::{Duration, Instant};

use battleship::bots::Occupant;
use battleship::page::{Engine, PageQuestion, SizeLimit, Work};
use battleship::room::{Action, SavedGame, Setup};
use battleship::session::{Client, ClientMessage, Input, Session, Timestamp};
use battleship::{Cell, Config, Orientation, Placement, Side, Size};
use serde_json::json;

const SIDE: usize = 50;
const FLEET: [(&str, usize); 5] = [("A", 2), ("B", 3), ("C", 3), ("D", 4), ("E", 5)];
/// The moves that count as early, and as late.
const SAMPLE: usize = 400;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let config = Config::new(Size::new(SIDE, SIDE), FLEET)?;
    let saved = SavedGame::new(&Setup::new(config, Occupant::Person), 1, 0)?;
    println!("median move      first {SAMPLE}   last {SAMPLE}");

    let (mut session, now) =
        (Session::local(saved.clone(), Timestamp::default()), Timestamp::default());
    for seat in Side::BOTH {
        let _welcome = session.handle(Input::Connect(Client::local(seat, false)), now);
    }
    measure("session", |seat, message| {
        let _checkpoint = session.checkpoint();
        let effects = session.handle(Input::Message(seat.into(), message), now);
        session.writes(effects.store.expect("the action is legal"));
    });

    let save = String::from_utf8(saved.to_json())?;
    let (engine, mut steps) = (Engine::new(SizeLimit::DEFAULT), 0);
    measure("page's engine", |seat, message| {
        let question = json!({
            "type": "play", "save": (steps == 0).then_some(&save), "seed": 1, "date": 1,
            "key": format!("{steps:032x}"), "next_key": format!("{:032x}", steps + 1),
            "step": {"send": {"seat": seat, "message": message}},
        });
        let question = PageQuestion::parse(question.to_string().as_bytes());
        let answer =
            json!(engine.step(Work::Question(question.expect("a question"))).break_value());
        assert!(!answer["result"]["store"].is_null(), "{answer}");
        steps += 1;
    });
    Ok(())
}

/// Both fleets lie in the last rows, and both players sweep the rows above them.
fn measure(name: &str, mut send: impl FnMut(Side, ClientMessage)) {
    let open_rows = SIDE - FLEET.len();
    for seat in Side::BOTH {
        let ships =
            (open_rows..SIDE).map(|row| Placement::new(Cell::new(row, 0), Orientation::Horizontal));
        for action in
            [Action::Name(format!("{seat:?}"))].into_iter().chain(ships.map(Action::PlaceShip))
        {
            send(seat, ClientMessage::Act { after: 0, action });
        }
    }
    let fire = |made: usize| {
        let action = Action::Fire(vec![Cell::new(made / 2 / SIDE, made / 2 % SIDE)]);
        let began = Instant::now();
        send(Side::BOTH[made % 2], ClientMessage::Act { after: made as u64, action });
        began.elapsed()
    };
    let times: Vec<_> = (0..2 * open_rows * SIDE).map(fire).collect();
    let [early, late] = [&times[..SAMPLE], &times[times.len() - SAMPLE..]].map(median);
    println!("{name:<16} {early:>9.1?} {late:>10.1?}");
}

fn median(times: &[Duration]) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() / 2]
}
