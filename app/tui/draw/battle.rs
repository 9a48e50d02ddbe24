//! The battle: whose turn it is, and what is being aimed at.

use battleship::notation::cell::Labels;
use battleship::notation::words;
use battleship::odds::Odds;
use battleship::room::{Duty, SeatView};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, short_name};
use super::seas;
use super::theme::{Paint, Theme};
use crate::client::wait_in_words;
use crate::terminal::heat;
use crate::tui::state::aiming::Aiming;
use crate::tui::state::command::Mode;
use crate::tui::state::game_screen::GameScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GameScreen, seat_view: &SeatView) {
    let (game, theme, viewer) = (seat_view.overview(), canvas.theme, seat_view.seat());
    let [name, other] = [viewer, viewer.other()].map(|side| short_name(game, side));
    let labels = canvas.labels.on(game.config().size());
    let is_waiting = screen.link.online().is_some() && game.duty(viewer) == Duty::Wait;
    let title = match (game.daily(), screen.mode()) {
        _ if game.is_computers_turn() => format!("{other} is taking aim…"),
        _ if is_waiting => wait_in_words(&screen.link.state),
        (Some(daily), _) => {
            format!(
                "{}: shot {}. The computer needs {}",
                daily.title(),
                game.moves().len() + 1,
                daily.par
            )
        }
        (_, Mode::Passing) => format!("Press Enter, then pass the keyboard to {other}"),
        (_, Mode::Volley) => {
            let (aimed, due) = (seat_view.aimed().len(), seat_view.shots_due());
            format!("{name}, aim your volley: {aimed} of {due}")
        }
        (_, Mode::VolleyReady) => format!("{name}, your volley is ready"),
        _ => format!("{name}, take your shot"),
    };
    let title = match (game.mission(), game.shots_left()) {
        (Some(mission), Some(left)) => {
            format!("{}. {} left", mission.title(), words::count(left, "shot"))
        }
        _ => title,
    };
    let style = if game.is_computers_turn() { theme.danger() } else { theme.accent() };
    let mut title = Line::styled(title, style);
    // Online, the top line has it.
    if let (Some(score), None) = (screen.link.score(), screen.link.online()) {
        title.push_span(Span::styled(
            format!("   match {}-{}", score[viewer], score[viewer.other()]),
            theme.faint(),
        ));
    }
    let status = match (&screen.notice, screen.info) {
        (Some(notice), _) => Line::styled(notice, theme.danger()),
        (_, Some(info)) => Line::styled(info, theme.accent()),
        _ if screen.mode().is_aiming() => {
            aim_status(&screen.battle.aiming[viewer], seat_view, theme, labels)
        }
        _ => Line::default(),
    };
    seas::page(canvas, area, screen, Some(seat_view), vec![title], vec![status]);
}

pub fn draw_for_watcher(canvas: &mut Canvas, area: Rect, screen: &GameScreen) {
    let wait = screen.link.online().map(|_| wait_in_words(&screen.link.state));
    let status =
        Line::styled("You are watching. The fleets are shown at the end.", canvas.theme.faint());
    let title = Line::styled(wait.unwrap_or_default(), canvas.theme.accent());
    seas::page(canvas, area, screen, None, vec![title], vec![status]);
}

fn aim_status(
    aiming: &Aiming,
    seat_view: &SeatView,
    theme: Theme,
    labels: Labels,
) -> Line<'static> {
    let mut line = match aiming.own_sea_cursor {
        Some(_) => return Line::from("The arrows scroll your own sea. Tab goes back."),
        None if !aiming.typed.is_empty() => Line::from(format!("Fire at {}▏", aiming.typed)),
        None => Line::from(format!("Aiming at {}", labels.cell(aiming.cursor))),
    };
    match seat_view.advice() {
        _ if !aiming.wants_advice() => {}
        None => line.push_span(Span::styled("   working out the odds…", theme.faint())),
        Some(advice) => {
            if seat_view.enemy_sea().outcome_at(aiming.cursor).is_none() {
                if aiming.hints(seat_view).contains(&aiming.cursor) {
                    line.push_span(", the best shot");
                }
                line.push_span(format!(": {}", advice.chance_in_words(aiming.cursor, " chance")));
            }
            if aiming.shows_heat {
                line.extend(legend(&advice.odds, theme));
            }
        }
    }
    line
}

pub fn legend(odds: &Odds, theme: Theme) -> Vec<Span<'static>> {
    let swatch = |level: usize| {
        Span::styled(theme.heat_symbol(level).repeat(2), theme.paint(Paint::HeatFill(level)))
    };
    let ends = ["    0% ".to_owned(), format!(" {}%", words::percent(heat::highest_chance(odds)))];
    let [low, high] = ends.map(|text| Span::styled(text, theme.faint()));
    [low].into_iter().chain((0..heat::LEVELS).map(swatch)).chain([high]).collect()
}
