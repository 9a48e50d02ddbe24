use battleship::analysis::adviser::Position;
use battleship::{Cell, View};

use super::*;
use crate::tui::state::adviser::Adviser;

pub fn advising(config: Config) -> Window {
    let adviser = Adviser::new(Position::new(View::new(&config)), None);
    let mut window = Window::new(Screen::Adviser(Box::new(adviser)), PLAIN);
    window.finish_jobs();
    window
}

fn shots(window: &Window) -> Vec<Cell> {
    let Screen::Adviser(adviser) = &window.app.state.screen else { panic!("no adviser") };
    adviser.position.view().shots().iter().map(|shot| shot.cell).collect()
}

#[test]
fn a_nameless_wreck_is_struck_off_and_the_water_round_it_is_proved_empty() {
    let config = parsed("8 8 4 3 3 3 2 2 2").with_rules(&[Rule::NoTouch]).unwrap();
    insta::assert_snapshot!("adviser", advising(config).press("..b2+b3!g7+").frame());
}

#[test]
fn an_answer_shows_before_its_count_and_those_for_the_best_shot_keep_their_order() {
    let (mut quick, mut slow) = (advising(parsed(CLASSIC)), advising(parsed(CLASSIC)));
    quick.type_ahead("a1.a2.");
    assert!(quick.frame().contains("after 2 shots") && quick.frame().contains("Counting"));
    quick.type_ahead(".+.");
    quick.finish_jobs();
    assert_eq!(shots(&quick), shots(slow.press("a1.a2..+.")));
    assert_eq!(shots(&quick).len(), 5);
}

#[test]
fn an_impossible_answer_gets_its_reason_and_changes_nothing() {
    // The first is plain at once, and the second takes a count.
    for (config, keys, reason) in
        [(CLASSIC, "c3!", "can have sunk at C3"), ("1 5 A 2 B 2", "a2.", "A2 cannot be a miss")]
    {
        let mut window = advising(parsed(config));
        assert!(window.press(keys).frame().contains(reason), "{}", window.frame());
        assert_eq!(shots(&window), []);
    }
}

#[test]
fn a_ship_is_named_by_tab_or_by_typing_and_undo_and_a_new_start_take_answers_back() {
    let mut window = advising(parsed(CLASSIC));
    assert!(window.press("\t").frame().contains("naming Patrol"));
    assert!(window.press("+j10 hit carrier\r").frame().contains("✕●●●●"));
    assert_eq!([shots(&window).len(), shots(window.press("u")).len()], [2, 1]);
    assert_eq!(shots(window.press("=y")), []);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_adviser_survives_random_input(
        config in select(vec!["4 4 A 2 B 1 C 1", "1 5 A 3", "30 3 A 2 B 2"]),
        rules in prop::sample::subsequence(vec![Rule::Salvo, Rule::NoTouch], 0..=2),
        inputs in prop::collection::vec((any_input(), any::<bool>()), 120),
    ) {
        let mut window = advising(parsed(config).with_rules(&rules).unwrap());
        for ((input, size), misses) in inputs {
            window.area = size.map_or(window.area, |(width, height)| Rect::new(0, 0, width, height));
            // The menu and an export would touch the user's files.
            if !matches!(input, Input::Mouse(..)) && !matches!(input, Input::Key(key) if key.code == KeyCode::Esc) {
                window.send(input);
            }
            window.press(if misses { "." } else { "" });
            let Screen::Adviser(adviser) = &window.app.state.screen else { panic!("no adviser") };
            prop_assert!(adviser.is_current);
        }
    }
}

#[test]
fn a_typed_line_may_hold_any_key_and_a_typed_new_asks_first() {
    let mut window = advising(parsed("6 6\nTug 2\nTug 2"));
    assert_eq!(shots(window.press("c3 hit Tug #2\r")), [Cell::new(2, 2)]);
    assert!(window.press("new\r").frame().contains("start anew?"));
    assert_eq!(shots(window.press("n")).len(), 1);
}

#[test]
fn an_earlier_answer_is_changed_on_its_cell_and_an_undo_keeps_the_target() {
    let mut window = advising(parsed("6 6 Tug 2 Barge 3"));
    assert!(window.press("a1.f6.c3.a1\r").frame().contains("Change A1"));
    assert!(window.press("+").frame().contains("A  ✕"), "{}", window.frame());
    assert_eq!(shots(&window).len(), 3);
    assert!(!window.press("u").frame().contains("A  ✕"), "{}", window.frame());
    assert_eq!(shots(&window).len(), 3, "the first undo takes only the change back");
    assert!(window.press("u").frame().contains("Mark C3"));
    window.press("f6").send(Input::Key(KeyCode::Delete.into()));
    assert!(window.frame().contains("Mark F6"));
    assert_eq!(shots(&window), [Cell::new(0, 0)]);
}

#[test]
fn a_board_is_typed_or_pasted_and_stays_if_it_is_refused() {
    let mut window = advising(parsed("3 4 Tug 2 Barge 3"));
    assert!(window.press("ts\r").frame().contains("fits the wreck at A1"));
    assert!(window.press("#.oj \r").frame().contains("Ships left, by length: 3."));
    assert_eq!(shots(&window).len(), 4);
    window.press("t").send(Input::Paste("  1 2 3 4\nA - - - -\nB - h - -\nC - - - -\n".into()));
    assert_eq!(shots(&window), [Cell::new(1, 1)]);
    assert_eq!(shots(window.press("u")).len(), 4, "an undo takes the whole board back");
    window.press("t").send(Input::Paste("....\r.x..\r....".into()));
    assert_eq!(shots(window.press("too\x1b")).len(), 1);
}
