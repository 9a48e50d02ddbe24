//! Both seas side by side: during the battle, and at its end.

use battleship::notation::cell::Labels;
use battleship::notation::words;
use battleship::room::{Duty, SeatView};
use battleship::{Cell, Move, Outcome, Side};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred};
use super::names::short;
use super::sea::Sea;
use super::sea_panel::{self, SeaPanel};
use super::theme::{HEAT_SYMBOLS, Paint, Theme};
use super::tiles::{self, Tile};
use super::{fleet, log};
use crate::terminal::heat;
use crate::tui::state::aiming::Aiming;
use crate::tui::state::command::Mode;
use crate::tui::state::table::Table;

const LOG_LINES: u16 = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, seen: &SeatView) {
    let (game, theme, viewer) = (seen.overview(), canvas.theme, seen.seat());
    let [name, other] = [viewer, viewer.other()].map(|side| short(game.player_in_words(side)));
    let labels = canvas.labels.on(game.config().size());
    let waiting = table.link.company().filter(|_| game.duty(viewer) == Duty::Wait);
    let title = match table.mode() {
        Mode::Passing => format!("Press Enter, then pass the keyboard to {other}"),
        Mode::Volley => {
            format!("{name}, aim your volley: {} of {}", seen.aimed().len(), seen.shots_due())
        }
        Mode::VolleyReady => format!("{name}, your volley is ready"),
        _ => format!("{name}, take your shot"),
    };
    let title = waiting.map_or(title, |company| company.wait_in_words(game));
    let status = match &table.notice {
        Some(notice) => Line::styled(notice.clone(), theme.danger()),
        None if table.mode().is_aiming() => {
            aim_status(&table.battle.aiming[viewer], seen, theme, labels)
        }
        None => Line::default(),
    };
    page(canvas, area, table, Some(seen), title, vec![status]);
}

pub fn draw_for_watcher(canvas: &mut Canvas, area: Rect, table: &Table) {
    let wait = table.link.company().map(|company| company.wait_in_words(table.overview()));
    let status =
        Line::styled("You are watching. The fleets are shown at the end.", canvas.theme.faint());
    page(canvas, area, table, None, wait.unwrap_or_default(), vec![status]);
}

pub fn draw_end(canvas: &mut Canvas, area: Rect, table: &Table, winner: Side) {
    let game = table.overview();
    let score = |side: Side| {
        let shots = game.view(side).shots();
        let hits = shots.iter().filter(|shot| shot.outcome.is_hit()).count();
        let accuracy = words::percent(hits as f64 / shots.len().max(1) as f64);
        let line = format!(
            "{}: {}, {}, {accuracy}% accuracy",
            short(game.player_in_words(side)),
            words::count(shots.len(), "shot"),
            words::count(hits, "hit")
        );
        if side == winner { Line::from(line).bold() } else { Line::from(line) }
    };
    let notice =
        table.notice.iter().map(|notice| Line::styled(notice.clone(), canvas.theme.danger()));
    let rematch = table.link.company().and_then(|company| {
        let asker = Side::BOTH.into_iter().find(|&side| company.status.wants_rematch[side])?;
        let [name, other] = [asker, asker.other()].map(|side| short(game.player_in_words(side)));
        Some(match company.seat {
            Some(seat) if seat == asker => format!("You have asked {other} for a rematch."),
            Some(_) => format!("{name} wants a rematch. Press + to accept."),
            None => format!("{name} wants a rematch."),
        })
    });
    let rematch = rematch.map(|line| Line::styled(line, canvas.theme.accent()));
    let lines = notice.chain([score(winner), score(winner.other())]).chain(rematch).collect();
    page(
        canvas,
        area,
        table,
        None,
        format!("{} won the game!", short(game.player_in_words(winner))),
        lines,
    );
}

/// `viewer` is `None` for a watcher, and once the game is over and there are no more secrets.
fn page(
    canvas: &mut Canvas,
    area: Rect,
    table: &Table,
    viewer: Option<&SeatView>,
    title: String,
    status: Vec<Line>,
) {
    let (config, status_lines) = (table.overview().config(), status.len() as u16);
    let measure = |width| {
        sea_panel::measure(
            config.size(),
            canvas.labels,
            config.ships().len(),
            width,
            area.height - 3 - status_lines,
        )
    };
    let (metrics, width, height) = measure(area.width / 2);
    // A sea that must scroll takes room from the one that is only watched.
    let is_cramped =
        metrics.width + fleet::LEAST_WIDTH + 3 > width && viewer.is_some() && !table.hides_fleets;
    let right_width =
        if is_cramped { measure(area.width - (area.width / 3).max(25)).1 } else { width };
    let left_width = width.min(area.width - right_width);
    let log_lines = (area.height - height - status_lines - 1).min(LOG_LINES);
    let spacing = u16::from(area.height >= height + status_lines + log_lines + 3);
    let page = centred(
        area,
        (left_width + right_width).max(78),
        1 + height + status_lines + log_lines + 2 * spacing,
    );
    let seas = Rect { y: page.y + 1 + spacing, ..centred(page, left_width + right_width, height) };

    canvas.line(page, 0, Line::styled(title, canvas.theme.accent()).centered());
    let left_owner = viewer.filter(|_| !table.hides_fleets).map_or(Side::One, SeatView::seat);
    let panels = [
        Rect { width: left_width, ..seas },
        Rect { x: seas.x + left_width, width: right_width, ..seas },
    ];
    for (slot, owner) in [left_owner, left_owner.other()].into_iter().enumerate() {
        sea_of(owner, table, viewer, slot, |panel| panel.draw(canvas, panels[slot], metrics));
    }
    let below = seas.bottom() - page.y;
    (below..).zip(status).for_each(|(row, line)| canvas.line(page, row, line.centered()));
    let log = Rect { x: seas.x + 2, width: seas.width - 2, ..page };
    let entries = log::latest(table.overview(), canvas.theme, canvas.labels, log_lines.into());
    (below + status_lines + spacing..)
        .zip(entries)
        .for_each(|(row, line)| canvas.line(log, row, line));
}

fn sea_of(
    owner: Side,
    table: &Table,
    viewer: Option<&SeatView>,
    slot: usize,
    draw: impl FnOnce(SeaPanel),
) {
    let (game, battle, shooter) = (table.overview(), &table.battle, owner.other());
    let [as_owner, as_shooter] =
        [owner, shooter].map(|side| viewer.filter(|seen| seen.seat() == side));
    let own_fleet = as_owner.filter(|_| !table.hides_fleets).map(SeatView::fleet);
    let fleet = own_fleet.or(game.revealed_fleet(owner));
    let (view, findings) = (game.view(shooter), &battle.findings[shooter]);
    let last_shots = game.last_turn(shooter);
    let aimer = as_shooter.filter(|_| table.mode().is_aiming());
    let looking = as_owner.and(battle.aiming[owner].home_cursor);

    let fired_last =
        matches!(game.moves().last(), Some(Move::Fire { side, .. }) if *side == shooter);
    // Against the computer, both sides' shots land at once.
    let is_flashing = battle.is_flash_lit() && (fired_last || !table.link.keyboard.is_shared());
    let has_just_fired = fired_last && game.duty(shooter) == Duty::Fire;
    // Within a run of hits, only the newest is news.
    let news = &last_shots[if has_just_fired { last_shots.len().saturating_sub(1) } else { 0 }..];
    let flashes = |cell: Cell| {
        news.iter().any(|shot| match shot.outcome {
            Outcome::Sunk(ship) if findings.wreck_at(cell) == Some(ship) => true,
            outcome => outcome.is_hit() && shot.cell == cell,
        })
    };
    let tile = |cell: Cell| {
        let mut tile = tiles::of_sea(cell, view, findings, fleet);
        if is_flashing && flashes(cell) {
            return Tile::new("✸", Paint::Flash);
        }
        if last_shots.iter().any(|shot| shot.cell == cell) {
            tile = tile.marked("•");
        }
        match aimer {
            Some(seen) => with_aim(tile, cell, &battle.aiming[shooter], seen),
            None if looking == Some(cell) => tile.under_cursor(),
            None => tile,
        }
    };
    let focus = match viewer {
        None => battle.aiming[table.link.keyboard.holder()].cursor,
        Some(_) if as_shooter.is_some() => battle.aiming[shooter].cursor,
        Some(_) => looking.or(last_shots.last().map(|shot| shot.cell)).unwrap_or_default(),
    };
    let sea =
        Sea { size: game.config().size(), slot, focus, is_active: aimer.is_some(), tile: &tile };
    let title = if own_fleet.is_some() {
        "Your sea".to_owned()
    } else {
        format!("{}'s sea", short(game.player_in_words(owner)))
    };
    draw(SeaPanel { title, sea, view, fleet, chosen_ship: None });
}

fn with_aim(mut tile: Tile, cell: Cell, aiming: &Aiming, seen: &SeatView) -> Tile {
    let is_unfired = seen.enemy_sea().outcome_at(cell).is_none();
    if let Some(advice) = seen.advice().filter(|_| aiming.shows_heat && is_unfired) {
        tile = tiles::of_odds(cell, &advice.odds).unwrap_or(tile);
    }
    if aiming.hints(seen).contains(&cell) {
        tile = Tile::new("★", Paint::Marked);
    }
    if seen.aimed().contains(&cell) {
        tile = Tile::new("◎", Paint::Flash);
    }
    match cell == aiming.cursor && aiming.home_cursor.is_none() {
        // A cell just fired at keeps its colour, so that the result shows.
        true if !is_unfired => tile.marked("◂"),
        true => tile.under_cursor(),
        false => tile,
    }
}

fn aim_status(aiming: &Aiming, seen: &SeatView, theme: Theme, labels: Labels) -> Line<'static> {
    let mut line = match aiming.home_cursor {
        Some(_) => return Line::from("The arrows scroll your own sea. Tab goes back."),
        None if !aiming.typed.is_empty() => Line::from(format!("Fire at {}▏", aiming.typed)),
        None => Line::from(format!("Aiming at {}", labels.cell(aiming.cursor))),
    };
    match seen.advice() {
        _ if !aiming.wants_advice() => {}
        None => line.push_span(Span::styled("   working out the odds…", theme.faint())),
        Some(advice) => {
            let best =
                if aiming.hints(seen).contains(&aiming.cursor) { ", the best shot" } else { "" };
            if seen.enemy_sea().outcome_at(aiming.cursor).is_none() {
                line.push_span(format!(
                    "{best}: {}",
                    advice.chance_in_words(aiming.cursor, " chance")
                ));
            }
            if aiming.shows_heat {
                line.extend(legend(heat::highest_chance(&advice.odds), theme));
            }
        }
    }
    line
}

pub fn legend(highest: f64, theme: Theme) -> Vec<Span<'static>> {
    let swatch = |level: usize| {
        Span::styled(HEAT_SYMBOLS[level].repeat(2), theme.paint(Paint::HeatBar(level)))
    };
    let ends = ["    0% ".to_owned(), format!(" {}%", words::percent(highest))];
    let [low, high] = ends.map(|text| Span::styled(text, theme.faint()));
    [low].into_iter().chain((0..heat::LEVELS).map(swatch)).chain([high]).collect()
}
