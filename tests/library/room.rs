use battleship::bots::{Occupant, Strategy};
use battleship::room::*;
use battleship::*;
use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use crate::model::{self, config};
use crate::seeded::seeded;

/// A room whose tasks are run at once, and whose updates reach each seat as JSON.
struct Wired {
    room: Room,
    seen: BySide<SeatView>,
    sent: BySide<Vec<String>>,
    onlooker: Overview,
}

impl Wired {
    fn new(config: &Config, opponent: Occupant, seed: u64) -> Self {
        let names = BySide([Some("Ada".to_owned()), Some("Bo".to_owned())]);
        let setup = Setup { names, ..Setup::new(config.clone(), opponent) };
        let (room, step) = Room::open(SavedGame::new(&setup, seed, 0).unwrap());
        let seen = BySide::from_fn(|seat| seated(&room, seat));
        let mut wired =
            Self { onlooker: room.saved().overview(), room, seen, sent: BySide::default() };
        wired.carry_out(step);
        wired
    }

    fn act(&mut self, seat: Side, action: Action) -> Result<(), Refusal> {
        let action = serde_json::from_value(serde_json::to_value(action).unwrap()).unwrap();
        let step = self.room.act(seat, action)?;
        self.carry_out(step);
        Ok(())
    }

    fn carry_out(&mut self, step: Step) {
        step.news.iter().for_each(|news| self.onlooker.apply(news).unwrap());
        for update in step.updates {
            let json = serde_json::to_string(&update).unwrap();
            assert_eq!(serde_json::from_str::<Update>(&json).unwrap(), update);
            self.sent[update.seat].push(json);
            self.seen[update.seat].apply(update).unwrap();
        }
        for task in step.tasks {
            let step = self.room.finish(task.run());
            self.carry_out(step);
        }
    }

    fn place_at_random(&mut self, seat: Side) {
        self.act(seat, Action::Draft).unwrap();
        self.act(seat, self.seen[seat].draft().unwrap().accepted()).unwrap();
    }
}

fn seated(room: &Room, seat: Side) -> SeatView {
    let json = serde_json::to_string(&room.snapshot(seat)).unwrap();
    SeatView::new(serde_json::from_str(&json).unwrap()).unwrap()
}

fn across(row: usize) -> Action {
    Action::PlaceShip(Placement::new(Cell::new(row, 0), Orientation::Horizontal))
}

fn aim(row: usize, col: usize) -> Action {
    Action::Aim(Cell::new(row, col))
}

#[test]
fn two_seats_place_at_the_same_time() {
    let mut wired = Wired::new(&config(3, 3, &[2, 2]).unwrap(), Occupant::Person, 1);
    for (seat, row, duties) in [
        (Side::Two, 0, [Duty::Place, Duty::Place]),
        (Side::One, 0, [Duty::Place, Duty::Place]),
        (Side::Two, 1, [Duty::Place, Duty::Wait]),
        (Side::One, 2, [Duty::Fire, Duty::Wait]),
    ] {
        wired.act(seat, across(row)).unwrap();
        assert_eq!(Side::BOTH.map(|side| wired.seen[seat].overview().duty(side)), duties);
    }
}

#[test]
fn a_seat_is_sent_the_same_wherever_the_enemy_hides_and_whatever_the_seeds() {
    let sent = |enemy_row, seed| {
        let mut wired = Wired::new(&config(4, 4, &[2]).unwrap(), Occupant::Person, seed);
        (0..seed).for_each(|_| wired.act(Side::Two, Action::Shuffle).unwrap());
        for (seat, action) in [
            (Side::Two, across(enemy_row)),
            (Side::One, across(0)),
            (Side::One, aim(3, 3)),
            (Side::Two, Action::Advise),
            (Side::Two, aim(0, 0)),
        ] {
            wired.act(seat, action).unwrap();
        }
        (wired.sent[Side::One].clone(), wired.room.snapshot(Side::One))
    };
    assert_eq!(sent(0, 1), sent(2, 5));
}

#[test]
fn nobody_acts_out_of_turn_or_for_the_computer() {
    let mut wired = Wired::new(&config(3, 3, &[2]).unwrap(), Occupant::Person, 1);
    assert_eq!(wired.act(Side::One, aim(0, 0)), Err(FireError::NoBattle.into()));
    Side::BOTH.into_iter().for_each(|seat| wired.place_at_random(seat));
    for action in [aim(0, 0), Action::Fire(vec![Cell::new(0, 0)]), Action::Advise] {
        assert_eq!(wired.act(Side::Two, action), Err(Refusal::NotYourTurn));
    }
    let mut wired = Wired::new(&Config::classic(), Occupant::Computer(Strategy::Easy), 1);
    assert_eq!(wired.act(Side::Two, Action::Resign), Err(Refusal::ComputersSeat));
}

#[test]
fn a_volley_is_gathered_and_goes_only_when_it_is_whole() {
    let config = config(4, 4, &[2, 2]).unwrap().with_rules(&[Rule::Salvo]).unwrap();
    let mut wired = Wired::new(&config, Occupant::Computer(Strategy::Easy), 1);
    wired.place_at_random(Side::One);
    let fire = |wired: &Wired| Action::Fire(wired.seen[Side::One].aimed().to_vec());
    wired.act(Side::One, aim(0, 0)).unwrap();
    assert_eq!(wired.act(Side::One, aim(0, 0)), Err(Refusal::AlreadyAimed));
    let too_few = FireError::WrongCount { due: 2, given: 1 };
    assert_eq!(wired.act(Side::One, fire(&wired)), Err(too_few.into()));
    wired.act(Side::One, aim(1, 1)).unwrap();
    assert_eq!(wired.act(Side::One, aim(2, 2)), Err(Refusal::VolleyFull));
    assert!(seated(&wired.room, Side::One).is_volley_whole());
    wired.act(Side::One, fire(&wired)).unwrap();
    assert_eq!(wired.seen[Side::One].overview().moves().len(), 2, "the computer has replied");
}

#[test]
fn work_that_a_move_has_overtaken_is_dropped() {
    let mut wired = Wired::new(&Config::classic(), Occupant::Computer(Strategy::Easy), 1);
    wired.place_at_random(Side::One);
    let mut tasks = wired.room.act(Side::One, Action::Advise).unwrap().tasks;
    tasks.extend(wired.room.act(Side::One, aim(0, 0)).unwrap().tasks);
    let _ = wired.room.act(Side::One, Action::Resign).unwrap();
    assert_eq!(tasks.len(), 2);
    for task in tasks {
        let step = wired.room.finish(task.run());
        assert!(step.updates.is_empty() && !step.must_save);
    }
}

#[test]
fn a_draft_lapses_when_another_is_asked_for_or_a_ship_is_placed() {
    for later in [Action::Shuffle, across(0), Action::ClearFleet] {
        let mut room = Wired::new(&Config::classic(), Occupant::Person, 1).room;
        let draft = room.act(Side::One, Action::Draft).unwrap().tasks.remove(0);
        let _ = room.act(Side::One, later).unwrap();
        assert_eq!(room.finish(draft.run()).updates, []);
    }
}

#[test]
fn a_repeated_update_does_nothing_and_a_gap_is_noticed() {
    let mut wired = Wired::new(&config(3, 3, &[1, 1, 1, 1]).unwrap(), Occupant::Person, 1);
    let [first, _, third] =
        [0, 1, 2].map(|row| wired.room.act(Side::One, across(row)).unwrap().updates.remove(0));
    let seen = &mut wired.seen[Side::One];
    assert_eq!([seen.apply(first.clone()), seen.apply(first)], [Ok(()), Ok(())]);
    assert_eq!((seen.apply(third), seen.fleet().ships().len()), (Err(OutOfStep), 1));
}

#[test]
fn the_keyboard_shows_nothing_between_a_pass_and_the_next_player() {
    let mut wired = Wired::new(&config(3, 3, &[2]).unwrap(), Occupant::Person, 1);
    let [one, two] = wired.seen.0.clone();
    let mut seats = LocalSeats::new(one, Some(two));
    assert!(!seats.must_pass());
    let step = wired.room.act(Side::One, across(0)).unwrap();
    step.updates.into_iter().for_each(|update| seats.apply(update).unwrap());
    assert!(seats.must_pass());
    assert_eq!(seats.seen().map(SeatView::seat), Some(Side::One));
    seats.pass();
    assert_eq!((seats.seen(), seats.holder()), (None, Side::Two));
    seats.uncover();
    assert_eq!(seats.seen().unwrap().fleet().ships(), []);
}

fn any_action() -> impl proptest::strategy::Strategy<Value = Option<Action>> {
    let cell = || (0..5usize, 0..5usize).prop_map(|(row, col)| Cell::new(row, col));
    let ship = (cell(), 0..2usize).prop_map(|(at, way)| Placement::new(at, Orientation::BOTH[way]));
    let others = vec![Action::Draft, Action::Shuffle, Action::ClearFleet, Action::Advise];
    prop_oneof![
        40 => cell().prop_map(Action::Aim).prop_map(Some),
        4 => cell().prop_map(Action::TakeBack).prop_map(Some),
        10 => ship.prop_map(Action::PlaceShip).prop_map(Some),
        10 => prop::sample::select(others).prop_map(Some),
        20 => Just(None),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn updates_a_snapshot_and_a_save_all_tell_the_same_game(
        config in model::small_config(4, 3),
        opponent in prop::sample::select(Occupant::ALL.to_vec()),
        actions in prop::collection::vec((0..2usize, any_action()), 150),
    ) {
        let mut wired = Wired::new(&config, opponent, 1);
        for (seat, action) in actions {
            let seat = if opponent == Occupant::Person { Side::BOTH[seat] } else { Side::One };
            let seen = &wired.seen[seat];
            let go_ahead = seen.draft().map_or(Action::Fire(seen.aimed().to_vec()), Draft::accepted);
            let before = (wired.room.saved().to_json(), wired.room.snapshot(seat));
            if wired.act(seat, action.unwrap_or(go_ahead)).is_err() {
                prop_assert_eq!(before, (wired.room.saved().to_json(), wired.room.snapshot(seat)));
            }
            let (seen, afresh) = (&wired.seen[seat], seated(&wired.room, seat));
            prop_assert_eq!((seen.fleet(), seen.aimed()), (afresh.fleet(), afresh.aimed()));
            prop_assert_eq!(seen.overview(), afresh.overview());
            prop_assert_eq!(seen.overview(), &wired.onlooker);
            let saved = SavedGame::parse(&wired.room.saved().to_json()).unwrap();
            prop_assert_eq!(seen.overview(), &saved.overview());
        }
    }
}
