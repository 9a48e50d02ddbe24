//! Both seas side by side: during the battle, and at its end.

use battleship::{Cell, Move, Outcome, Phase, Side, View};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred};
use super::chart::{self, Chart};
use super::sea::Sea;
use super::theme::{HEAT_SYMBOLS, Paint};
use super::tiles::{self, Tile};
use super::{Theme, fleet, log, name};

use crate::tui::state::aiming::Aiming;
use crate::tui::state::table::Table;
use crate::{heat, words};

const LOG_LINES: u16 = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, viewer: Side) {
    let (game, theme) = (table.game(), canvas.theme);
    let title = match game.phase() {
        Phase::Firing(side) if side == viewer || !table.session.is_between_people() => {
            match (game.player(viewer).shots_due(), table.aiming[viewer].aimed.len()) {
                (0 | 1, _) => format!("{}, take your shot", name(game, viewer)),
                (due, aimed) if aimed < due => {
                    format!("{}, aim your volley: {aimed} of {due}", name(game, viewer))
                }
                _ => format!("{}, your volley is ready", name(game, viewer)),
            }
        }
        _ => format!("Press Enter, then pass the keyboard to {}", name(game, viewer.other())),
    };
    let status = match &table.notice {
        Some(notice) => Line::styled(notice.clone(), theme.danger()),
        None if table.mode().is_aiming() => {
            aim_status(&table.aiming[viewer], game.player(viewer).view(), theme)
        }
        None => Line::default(),
    };
    page(canvas, area, table, Some(viewer), title, vec![status]);
}

pub fn draw_end(canvas: &mut Canvas, area: Rect, table: &Table, winner: Side) {
    let game = table.game();
    let score = |side: Side| {
        let shots = game.player(side).view().shots();
        let hits = shots.iter().filter(|shot| shot.outcome.is_hit()).count();
        let accuracy = words::percent(hits as f64 / shots.len().max(1) as f64);
        let line = format!(
            "{}: {}, {}, {accuracy}% accuracy",
            name(game, side),
            words::count(shots.len(), "shot"),
            words::count(hits, "hit")
        );
        if side == winner { Line::from(line).bold() } else { Line::from(line) }
    };
    let notice =
        table.notice.iter().map(|notice| Line::styled(notice.clone(), canvas.theme.danger()));
    let lines = notice.chain([score(winner), score(winner.other())]).collect();
    page(canvas, area, table, None, format!("{} won the game!", name(game, winner)), lines);
}

/// `viewer` is `None` once the game is over and there are no more secrets.
fn page(
    canvas: &mut Canvas,
    area: Rect,
    table: &Table,
    viewer: Option<Side>,
    title: String,
    status: Vec<Line>,
) {
    let (config, status_lines) = (table.game().config(), status.len() as u16);
    let measure = |width| {
        chart::measure(config.size(), config.ships().len(), width, area.height - 3 - status_lines)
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
    let left_owner = viewer.filter(|_| !table.hides_fleets).unwrap_or(Side::One);
    let panels = [
        Rect { width: left_width, ..seas },
        Rect { x: seas.x + left_width, width: right_width, ..seas },
    ];
    for (slot, owner) in [left_owner, left_owner.other()].into_iter().enumerate() {
        sea_of(owner, table, viewer, slot, |chart| chart.draw(canvas, panels[slot], metrics));
    }
    let below = seas.bottom() - page.y;
    (below..).zip(status).for_each(|(row, line)| canvas.line(page, row, line.centered()));
    let log = Rect { x: seas.x + 2, width: seas.width - 2, ..page };
    let entries = log::latest(table.game(), canvas.theme, log_lines.into());
    (below + status_lines + spacing..)
        .zip(entries)
        .for_each(|(row, line)| canvas.line(log, row, line));
}

/// A fleet is handed on to be drawn only if the viewer may see it.
fn sea_of(owner: Side, table: &Table, viewer: Option<Side>, slot: usize, draw: impl FnOnce(Chart)) {
    let (game, shooter) = (table.game(), owner.other());
    let may_see = viewer.is_none_or(|viewer| viewer == owner && !table.hides_fleets);
    let fleet = may_see.then(|| game.player(owner).board());
    let (view, findings) = (game.player(shooter).view(), &table.findings[shooter]);
    let last_shots = game.last_turn(shooter);
    let aiming =
        (viewer == Some(shooter) && table.mode().is_aiming()).then(|| &table.aiming[shooter]);
    let looking = viewer
        .filter(|&viewer| viewer == owner)
        .and_then(|viewer| table.aiming[viewer].home_cursor);

    // Against the computer, both sides' shots land at once.
    let is_news = !table.session.is_between_people()
        || matches!(game.moves().last(), Some(Move::Fire { side, .. }) if *side == shooter);
    let is_flashing = is_news && table.effect_frames > 0 && table.effect_frames.is_multiple_of(2);
    let has_just_fired = table.game().phase() == Phase::Firing(shooter)
        && matches!(game.moves().last(), Some(Move::Fire { side, .. }) if *side == shooter);
    // Within a run of hits, only the newest is news.
    let news = &last_shots[if has_just_fired { last_shots.len() - 1 } else { 0 }..];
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
        match aiming {
            Some(aiming) => with_aim(tile, cell, aiming, view.outcome_at(cell).is_none()),
            None if looking == Some(cell) => tile.under_cursor(),
            None => tile,
        }
    };
    let focus = match viewer {
        None => table.aiming[Side::One].cursor,
        Some(viewer) if viewer == shooter => table.aiming[shooter].cursor,
        Some(_) => looking.or(last_shots.last().map(|shot| shot.cell)).unwrap_or_default(),
    };
    let sea =
        Sea { size: game.config().size(), slot, focus, is_active: aiming.is_some(), tile: &tile };
    let title = if viewer == Some(owner) && may_see {
        "Your sea".to_owned()
    } else {
        format!("{}'s sea", name(game, owner))
    };
    draw(Chart { title, sea, view, fleet, chosen_ship: None });
}

fn with_aim(mut tile: Tile, cell: Cell, aiming: &Aiming, is_unfired: bool) -> Tile {
    if let Some(advice) = aiming.advice.as_ref().filter(|_| aiming.shows_heat && is_unfired) {
        tile = tiles::of_odds(cell, &advice.odds).unwrap_or(tile);
    }
    if aiming.hints().contains(&cell) {
        tile = Tile::new("★", Paint::Marked);
    }
    if aiming.aimed.contains(&cell) {
        tile = Tile::new("◎", Paint::Flash);
    }
    match cell == aiming.cursor && aiming.home_cursor.is_none() {
        // A cell just fired at keeps its colour, so that the result shows.
        true if !is_unfired => tile.marked("◂"),
        true => tile.under_cursor(),
        false => tile,
    }
}

fn aim_status(aiming: &Aiming, view: &View, theme: Theme) -> Line<'static> {
    let mut line = match aiming.home_cursor {
        Some(_) => return Line::from("The arrows scroll your own sea. Tab goes back."),
        None if !aiming.typed.is_empty() => Line::from(format!("Fire at {}▏", aiming.typed)),
        None => Line::from(format!("Aiming at {}", words::cell(aiming.cursor))),
    };
    match &aiming.advice {
        _ if !aiming.wants_advice() => {}
        None => line.push_span(Span::styled("   working out the odds…", theme.faint())),
        Some(advice) => {
            let best = if aiming.hints().contains(&aiming.cursor) { ", the best shot" } else { "" };
            if view.outcome_at(aiming.cursor).is_none() {
                line.push_span(format!("{best}: {} chance", advice.chance_in_words(aiming.cursor)));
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
