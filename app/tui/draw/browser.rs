//! What the terminal shows while the game is in a browser.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::link;
use crate::tui::state::browser::Browser;

const KEEP_OPEN: &str = "Leave this window open while you play.";

pub fn draw(canvas: &mut Canvas, area: Rect, browser: &Browser) {
    let own = browser.origin.for_this_machine();
    let Some(address) = browser.origin.for_others() else {
        let phones = match browser.is_for_phones() {
            true => "This machine is on no network, so no phone can reach it.",
            false => "Press p to let phones on your network play too.",
        };
        let notes = ["If no browser has opened, type that address into one.", KEEP_OPEN, phones];
        return link::draw(
            canvas,
            area,
            "The game is in your browser",
            &own.to_string(),
            false,
            &notes,
        );
    };
    let notes = [
        "The phone must be on the same Wi-Fi. If a firewall asks, allow battleship.",
        "Anybody on this network can now play here. Press p to stop that.",
        &format!("On this machine, stay at {own}"),
        KEEP_OPEN,
    ];
    link::draw(canvas, area, "Open this on a phone", &address.to_string(), true, &notes);
}
