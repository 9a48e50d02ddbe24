//! Pace, news and endings.

use super::*;

fn paced(config: &str) -> Window {
    let mut window = Window::solo(config);
    window.app.state.is_paced = true;
    window.press("\r");
    window
}

fn moves(window: &Window) -> usize {
    window.screen().overview().moves().len()
}

fn enter(window: &mut Window) {
    window.send(Input::Key(KeyCode::Enter.into()));
}

#[test]
fn the_reply_is_a_turn_of_its_own() {
    let mut window = paced(CLASSIC);
    enter(&mut window);
    assert!(moves(&window) == 1 && window.frame().contains("Computer is taking aim"));
    assert!(window.press("").frame().contains("Computer fired") && moves(&window) == 2);
}

#[test]
fn a_key_hurries_the_reply_and_an_enter_that_does_so_fires_nothing() {
    let mut window = paced(CLASSIC);
    enter(&mut window);
    enter(&mut window);
    assert_eq!((moves(&window), &window.screen().notice), (2, &None));
    window.type_ahead("a1\ra2\r");
    window.finish_jobs();
    assert_eq!(moves(&window), 5);
}

#[test]
fn a_key_turns_the_pause_off() {
    let mut window = paced(CLASSIC);
    enter(window.press("p"));
    assert_eq!(moves(&window), 2);
}

#[test]
fn a_sinking_is_named_and_the_last_ship_is_warned_of() {
    let frame = paced("1 2 Raft 1 Buoy 1").press("a1\r").frame();
    for part in [" sunk! ", " lost! ", "LAST SHIP!", "+ Ada fired", "! Computer fired"] {
        assert!(frame.contains(part), "{part}: {frame}");
    }
}

#[test]
fn a_win_and_a_loss_differ_and_a_rematch_shows_the_score() {
    let mut window = paced("1 1 Raft 1");
    assert!(window.press("\r").frame().contains("Victory! Ada won the game!"));
    assert!(window.press("r\r").frame().contains("Defeat. Computer won the game!"));
    assert!(window.frame().contains("The match: Ada 1, Computer 1."));
    assert!(window.press("r\r").frame().contains("match 1-1"));
}

#[test]
fn the_classic_game_fits_44_columns() {
    let mut window = Window::solo(CLASSIC);
    window.area = Rect::new(0, 0, 44, 24);
    let frames = ["", SOME_SHOTS, "!y", "v"].map(|keys| window.press(keys).frame());
    insta::assert_snapshot!("narrow", frames.join("\n"));
}
