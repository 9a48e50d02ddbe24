use battleship::{Cell, Config, PlaceError};
use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, short_name};
use super::sea::Sea;
use super::sea_panel::{self, SeaPanel};
use super::theme::Paint;
use super::tiles::{self, Tile};
use crate::tui::state::game_screen::GameScreen;
use crate::tui::state::placing::Placing;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GameScreen, placing: &Placing) {
    let name = short_name(screen.overview(), screen.link.holder());
    let (draft, theme) = (&placing.draft, canvas.theme);
    let (config, hovering) = (draft.config(), placing.hovering());
    let (metrics, width, height) =
        sea_panel::measure(config, canvas.labels, area.width, area.height - 5);
    let page = centred(area, area.width, height + 5);
    canvas.heading(page, 0, &format!("{name}, place your fleet"));

    let held = hovering.as_ref().map(|&(ship, ..)| ship);
    let in_hand: Vec<Cell> = hovering
        .iter()
        .flat_map(|(ship, at, _)| at.cells(config.ships()[*ship].length()))
        .collect();
    let tile =
        |cell: Cell| match (&hovering, draft.ship_at(cell).filter(|&ship| Some(ship) != held)) {
            _ if placing.is_hidden => tiles::water(cell),
            (Some((ship, _, Ok(()))), _) if in_hand.contains(&cell) => {
                Tile::new(config.ships()[*ship].initial(), Paint::Legal).marked("•")
            }
            (Some(_), _) if in_hand.contains(&cell) => Tile::new("!", Paint::Illegal).marked("!"),
            (_, ship) => {
                let tile =
                    ship.map_or_else(|| tiles::water(cell), |ship| tiles::hull(draft, ship, cell));
                if cell == placing.cursor { tile.under_cursor() } else { tile }
            }
        };
    // The cursor starts on a ship, so it is as secret as the fleet.
    let is_shown = !placing.is_hidden;
    let focus = if is_shown { placing.cursor } else { Cell::default() };
    let panel = SeaPanel {
        title: "Your sea".to_owned(),
        sea: Sea { view: draft.incoming(), slot: 0, focus, is_active: is_shown, tile: &tile },
        fleet: None,
        chosen_ship: held.or(draft.ship_at(placing.cursor)).filter(|_| is_shown),
    };
    panel.draw(canvas, Rect { y: page.y + 2, ..centred(page, width, height) }, metrics);

    let (advice, style) = match &hovering {
        _ if placing.is_hidden => ("Your fleet is laid out at random, unseen. To arrange it, have the other player look away and press Space.".to_owned(), theme.faint()),
        Some((ship, _, Err(error))) => (refusal(config, *ship, error), theme.danger()),
        Some((ship, ..)) => (format!("{} fits here.", config.ships()[*ship].name()), theme.faint()),
        None => ("Accept this layout, or move a ship with the arrows and Space, or the mouse.".to_owned(), theme.faint()),
    };
    let (advice, style) = match (&screen.notice, screen.info) {
        (Some(notice), _) => (notice.clone(), theme.danger()),
        (_, Some(info)) => (info.to_owned(), theme.accent()),
        _ => (advice, style),
    };
    canvas.paragraph(page, height + 3, &advice, style);
}

fn refusal(config: &Config, ship: usize, error: &PlaceError) -> String {
    let name = |ship: &usize| config.ships()[*ship].name();
    let names = |ships: &[usize]| ships.iter().map(name).collect::<Vec<_>>().join(" and ");
    match error {
        PlaceError::Overlaps(others) => format!("{} would overlap {}.", name(&ship), names(others)),
        PlaceError::Touches(others) => {
            format!("{} would touch {}, and ships may not touch.", name(&ship), names(others))
        }
        PlaceError::OnIsland => format!("{} would lie on an island.", name(&ship)),
        _ => format!("{} would stick out of the sea. Turn it.", name(&ship)),
    }
}
