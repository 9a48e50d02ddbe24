use battleship::bots::{Occupant, Strategy};
use battleship::room::*;
use battleship::*;
use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use crate::model::{self, config};
use crate::seeded::seeded;

/// A room whose tasks are run at once, and whose events reach each seat as JSON.
struct TestRoom {
    room: Room,
    viewers: [Viewer; 3],
    sent: [Vec<String>; 3],
}

impl TestRoom {
    fn new(config: &Config, opponent: Occupant, seed: u64) -> Self {
        let names = BySide([Some("Ada".to_owned()), Some("Bo".to_owned())]);
        let setup = Setup { names, ..Setup::new(config.clone(), opponent) };
        let (room, step) = Room::open(SavedGame::new(&setup, seed, 0).unwrap());
        let viewers =
            [Some(Side::One), Some(Side::Two), None].map(|seat| rebuilt_viewer(&room, seat));
        let mut test_room = Self { room, viewers, sent: Default::default() };
        test_room.apply(step);
        test_room
    }

    fn seat_view(&self, seat: Side) -> &SeatView {
        self.viewers[seat as usize].player().unwrap()
    }

    fn act(&mut self, seat: Side, action: Action) -> Result<(), Refusal> {
        let action = serde_json::from_value(serde_json::to_value(action).unwrap()).unwrap();
        let step = self.room.act(seat, action)?;
        self.apply(step);
        Ok(())
    }

    fn apply(&mut self, step: Step) {
        for (viewer, sent) in self.viewers.iter_mut().zip(&mut self.sent) {
            for event in step.events_for(viewer.seat()) {
                let json = serde_json::to_string(&event).unwrap();
                assert_eq!(serde_json::from_str::<Event>(&json).unwrap(), event);
                sent.push(json);
                viewer.apply(event).unwrap();
            }
        }
        for task in step.tasks {
            let step = self.room.finish(task.run());
            self.apply(step);
        }
    }

    fn place_at_random(&mut self, seat: Side) {
        self.act(seat, Action::Draft).unwrap();
        self.act(seat, self.seat_view(seat).draft().unwrap().accepted()).unwrap();
    }
}

fn rebuilt_viewer(room: &Room, seat: Option<Side>) -> Viewer {
    let blank = Overview::new(room.saved().config(), room.saved().occupants(), Default::default());
    Viewer::new(seat, blank, room.history(seat)).unwrap()
}

fn across(row: usize) -> Action {
    Action::PlaceShip(Placement::new(Cell::new(row, 0), Orientation::Horizontal))
}

fn aim(row: usize, col: usize) -> Action {
    Action::Aim(Cell::new(row, col))
}

#[test]
fn two_seats_place_at_the_same_time() {
    let mut test_room = TestRoom::new(&config(3, 3, &[2, 2]).unwrap(), Occupant::Person, 1);
    for (seat, row, duties) in [
        (Side::Two, 0, [Duty::Place, Duty::Place]),
        (Side::One, 0, [Duty::Place, Duty::Place]),
        (Side::Two, 1, [Duty::Place, Duty::Wait]),
        (Side::One, 2, [Duty::Fire, Duty::Wait]),
    ] {
        test_room.act(seat, across(row)).unwrap();
        assert_eq!(Side::BOTH.map(|side| test_room.seat_view(seat).overview().duty(side)), duties);
    }
}

#[test]
fn a_seat_is_sent_the_same_wherever_the_enemy_hides_and_whatever_the_seeds() {
    let sent = |enemy_row, seed| {
        let mut test_room = TestRoom::new(&config(4, 4, &[2]).unwrap(), Occupant::Person, seed);
        (0..seed).for_each(|_| test_room.act(Side::Two, Action::Shuffle).unwrap());
        for (seat, action) in [
            (Side::Two, across(enemy_row)),
            (Side::One, across(0)),
            (Side::One, aim(3, 3)),
            (Side::Two, Action::Advise),
            (Side::Two, aim(0, 0)),
        ] {
            test_room.act(seat, action).unwrap();
        }
        (test_room.sent[0].clone(), test_room.room.history(Some(Side::One)))
    };
    assert_eq!(sent(0, 1), sent(2, 5));
}

#[test]
fn nobody_acts_out_of_turn_or_for_the_computer() {
    let mut test_room = TestRoom::new(&config(3, 3, &[2]).unwrap(), Occupant::Person, 1);
    assert_eq!(test_room.act(Side::One, aim(0, 0)), Err(FireError::NoBattle.into()));
    Side::BOTH.into_iter().for_each(|seat| test_room.place_at_random(seat));
    for action in [aim(0, 0), Action::Fire(vec![Cell::new(0, 0)]), Action::Advise] {
        assert_eq!(test_room.act(Side::Two, action), Err(Refusal::NotYourTurn));
    }
    let mut test_room = TestRoom::new(&Config::classic(), Occupant::Computer(Strategy::Easy), 1);
    assert_eq!(test_room.act(Side::Two, Action::Resign), Err(Refusal::ComputersSeat));
}

#[test]
fn a_volley_is_gathered_and_goes_only_when_it_is_whole() {
    let config = config(4, 4, &[2, 2]).unwrap().with_rules(&[Rule::Salvo]).unwrap();
    let mut test_room = TestRoom::new(&config, Occupant::Computer(Strategy::Easy), 1);
    test_room.place_at_random(Side::One);
    let fire = |test_room: &TestRoom| Action::Fire(test_room.seat_view(Side::One).aimed().to_vec());
    test_room.act(Side::One, aim(0, 0)).unwrap();
    assert_eq!(test_room.act(Side::One, aim(0, 0)), Err(Refusal::AlreadyAimed));
    let too_few = FireError::WrongCount { due: 2, given: 1 };
    assert_eq!(test_room.act(Side::One, fire(&test_room)), Err(too_few.into()));
    test_room.act(Side::One, aim(1, 1)).unwrap();
    assert_eq!(test_room.act(Side::One, aim(2, 2)), Err(Refusal::VolleyFull));
    assert!(rebuilt_viewer(&test_room.room, Some(Side::One)).player().unwrap().is_volley_whole());
    test_room.act(Side::One, fire(&test_room)).unwrap();
    assert_eq!(
        test_room.seat_view(Side::One).overview().moves().len(),
        2,
        "the computer has replied"
    );
}

#[test]
fn work_that_a_move_has_overtaken_is_dropped() {
    let mut test_room = TestRoom::new(&Config::classic(), Occupant::Computer(Strategy::Easy), 1);
    test_room.place_at_random(Side::One);
    let mut tasks = test_room.room.act(Side::One, Action::Advise).unwrap().tasks;
    tasks.extend(test_room.room.act(Side::One, aim(0, 0)).unwrap().tasks);
    let _ = test_room.room.act(Side::One, Action::Resign).unwrap();
    assert_eq!(tasks.len(), 2);
    for task in tasks {
        let step = test_room.room.finish(task.run());
        assert!(step.events_for(Some(Side::One)).is_empty() && !step.must_save);
    }
}

#[test]
fn a_draft_lapses_when_another_is_asked_for_or_a_ship_is_placed() {
    for later in [Action::Shuffle, across(0), Action::ClearFleet] {
        let mut room = TestRoom::new(&Config::classic(), Occupant::Person, 1).room;
        let draft = room.act(Side::One, Action::Draft).unwrap().tasks.remove(0);
        let _ = room.act(Side::One, later).unwrap();
        assert_eq!(room.finish(draft.run()).events_for(Some(Side::One)), []);
    }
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
    fn events_the_history_and_a_save_all_tell_the_same_game(
        config in model::small_config(4, 3),
        opponent in prop::sample::select(Occupant::ALL.to_vec()),
        actions in prop::collection::vec((0..2usize, any_action()), 150),
    ) {
        let mut test_room = TestRoom::new(&config, opponent, 1);
        for (seat, action) in actions {
            let seat = if opponent == Occupant::Person { Side::BOTH[seat] } else { Side::One };
            let seat_view = test_room.seat_view(seat);
            let go_ahead = seat_view.draft().map_or(Action::Fire(seat_view.aimed().to_vec()), Draft::accepted);
            let before = (test_room.room.saved().to_json(), test_room.room.history(Some(seat)));
            if test_room.act(seat, action.unwrap_or(go_ahead)).is_err() {
                prop_assert_eq!(before, (test_room.room.saved().to_json(), test_room.room.history(Some(seat))));
            }
            let viewer = rebuilt_viewer(&test_room.room, Some(seat));
            let (seat_view, rebuilt_viewer) = (test_room.seat_view(seat), viewer.player().unwrap());
            prop_assert_eq!((seat_view.fleet(), seat_view.aimed()), (rebuilt_viewer.fleet(), rebuilt_viewer.aimed()));
            prop_assert_eq!(seat_view.overview(), rebuilt_viewer.overview());
            prop_assert_eq!(seat_view.overview(), test_room.viewers[2].overview());
            let saved = SavedGame::parse(&test_room.room.saved().to_json()).unwrap();
            prop_assert_eq!(seat_view.overview(), &saved.overview());
        }
    }
}
