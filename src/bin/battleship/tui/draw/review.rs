use battleship::analysis::review::{Analysis, Verdict, wording};
use battleship::notation::words;
use battleship::{Cell, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::battle::legend;
use super::canvas::{Canvas, centred};
use super::names::short;
use super::sea::Sea;
use super::sea_panel::{self, SeaPanel};
use super::theme::Paint;
use super::tiles::{self, Tile};
use crate::reports::plot;
use crate::terminal::heat;
use crate::tui::state::review::{Moment, Review};

const TEXT_LINES: u16 = 7;

pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review) {
    let (game, theme) = (&review.finished.game, canvas.theme);
    let (Some(analysis), Some(moment)) = (&review.analysis, &review.moment) else {
        let waiting =
            format!("Reviewing move {} of {}…", review.moves_analysed(), game.moves().len());
        let text = if review.analysis.is_some() {
            "No shot was fired in this game.".to_owned()
        } else {
            waiting
        };
        return canvas.line(area, area.height / 2, Line::from(text).centered());
    };
    let (config, verdict) = (game.config(), &analysis.verdicts[review.index]);
    let labels = canvas.labels.on(config.size());
    let (metrics, width, height) = sea_panel::measure(
        config.size(),
        labels,
        config.ships().len(),
        area.width / 2,
        area.height - 1 - TEXT_LINES,
    );
    let page = centred(area, (2 * width).max(80), 1 + height + TEXT_LINES);
    let title = format!(
        "Review: shot {} of {}. {}.",
        review.index + 1,
        analysis.verdicts.len(),
        wording::result(&review.finished)
    );
    canvas.line(page, 0, Line::styled(title, theme.accent()).centered());

    let left = Rect::new(page.x, page.y + 1, page.width / 2, height);
    let tile = |cell: Cell| tile(cell, verdict, moment);
    let sea = Sea {
        size: config.size(),
        slot: 0,
        focus: verdict.shot.cell,
        is_active: true,
        tile: &tile,
    };
    let title = format!("What {} knew", short(review.finished.player_in_words(verdict.side)));
    SeaPanel { title, sea, view: &moment.view, fleet: None, chosen_ship: None }
        .draw(canvas, left, metrics);
    race(canvas, Rect { x: left.right(), ..left }, review, analysis);

    let (cell, outcome) =
        (labels.cell(verdict.shot.cell), words::outcome(verdict.shot.outcome, config));
    let mut fired = Line::from(format!(
        "{}'s shot {} at {cell}: {outcome}",
        short(review.finished.player_in_words(verdict.side)),
        verdict.number
    ))
    .bold();
    fired.extend(verdict.mark().map(|mark| Span::styled(format!("  {mark}!"), theme.danger())));
    fired.extend(verdict.was_helped.then(|| Span::styled("  with help", theme.faint())));
    let mut chances = Line::from(wording::chances(verdict, labels));
    chances.extend(moment.odds.iter().flat_map(|odds| legend(heat::highest_chance(odds), theme)));
    canvas.line(page, height + 1, fired.centered());
    canvas.line(page, height + 2, chances.centered());
    for (side, x) in Side::BOTH.into_iter().zip([left.x, left.right()]) {
        let (summary, column) =
            (analysis.summary(side), Rect { x: x + 1, width: left.width - 1, ..page });
        let line = |label: &'static str, text: String| {
            Line::from(vec![Span::styled(label, theme.faint()), text.into()])
        };
        canvas.line(
            column,
            height + 4,
            Line::from(format!(
                "{}, {}",
                short(review.finished.player_in_words(side)),
                words::count(summary.shots, "shot")
            ))
            .bold(),
        );
        canvas.line(column, height + 5, line("skill ", wording::skill(&summary)));
        canvas.line(column, height + 6, line("luck  ", wording::luck(&summary)));
    }
}

fn tile(cell: Cell, verdict: &Verdict, Moment { view, findings, odds, .. }: &Moment) -> Tile {
    let heat = odds
        .as_ref()
        .filter(|_| view.outcome_at(cell).is_none())
        .and_then(|odds| tiles::of_odds(cell, odds));
    match cell {
        _ if cell == verdict.shot.cell => Tile::new("◎", Paint::Cursor),
        _ if cell == verdict.best => Tile::new("★", Paint::Marked),
        _ => heat.unwrap_or_else(|| tiles::of_sea(cell, view, findings, None)),
    }
}

fn race(canvas: &mut Canvas, area: Rect, review: &Review, analysis: &Analysis) {
    let theme = canvas.theme;
    let inside =
        canvas.panel(area, "The race: hits by shots fired", false).inner(Margin::new(1, 0));
    let marks = [('●', Side::One, theme.accent()), ('○', Side::Two, theme.danger())];
    let key = marks.map(|(mark, side, style)| {
        Span::styled(format!("{mark} {}  ", short(review.finished.player_in_words(side))), style)
    });
    canvas.line(inside, 0, Line::from(key.to_vec()).centered());
    let series = marks.map(|(mark, side, _)| (mark, analysis.race(side)));
    let styled = |symbol: char| {
        let style = marks
            .iter()
            .find(|(mark, ..)| *mark == symbol)
            .map_or(theme.faint(), |&(.., style)| style);
        Span::styled(symbol.to_string(), style)
    };
    for (row, line) in (1..).zip(plot::lines(
        &series,
        '◎',
        inside.width.into(),
        inside.height.saturating_sub(1).into(),
    )) {
        canvas.line(inside, row, line.chars().map(styled).collect::<Line>());
    }
}
