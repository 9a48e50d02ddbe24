use battleship::Side;
use battleship::notation::config::title;
use battleship::notation::words;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, row_of};
use crate::terminal::charset::Charset;
use crate::tui::state::board_form::BoardChoice;
use crate::tui::state::command::{Command, Row};
use crate::tui::state::menu::Menu;

const LOGO: [&str; 3] = [
    "█▀▄ ▄▀▄ ▀█▀ ▀█▀ █   █▀▀ ▄▀▀ █ █ ▀█▀ █▀▄",
    "█▀▄ █▀█  █   █  █   █▀   ▀▄ █▀█  █  █▀ ",
    "▀▀  ▀ ▀  ▀   ▀  ▀▀▀ ▀▀▀ ▀▀  ▀ ▀ ▀▀▀ ▀  ",
];
const WIDTH: u16 = 48;
const LABEL_WIDTH: u16 = 17;
const DESCRIPTION_LINES: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu, is_paced: bool) {
    let (rows, theme) = (menu.rows(), canvas.theme);
    let height = (rows.len() as u16).min(area.height - DESCRIPTION_LINES - 3);
    let has_logo =
        theme.charset == Charset::Unicode && area.height >= height + DESCRIPTION_LINES + 5;
    let logo: &[&str] = if has_logo { &LOGO } else { &["B A T T L E S H I P"] };
    // Sized for the longest menu, so that lines stay put as others come and go.
    let page = centred(area, area.width.min(76), (height + DESCRIPTION_LINES + 5).max(22));
    (0..).zip(logo).for_each(|(row, line)| canvas.heading(page, row, line));

    let frame = Rect { y: page.y + logo.len() as u16, ..centred(page, WIDTH, height + 2) };
    let title = if menu.is_for_advice { "Which game are you playing?" } else { "Menu" };
    let inside = canvas.panel(frame, title, false);
    let focus = rows.iter().position(|&row| row == menu.focus).unwrap_or(0);
    let first = (focus + 1).saturating_sub(height.into());
    for (line, &row) in (0..height).zip(rows.iter().skip(first)) {
        draw_row(canvas, row_of(inside, line), menu, row, is_paced);
    }
    let (text, style) = match (&menu.problem, &menu.notice) {
        (Some(problem), _) => (words::sentence(problem), theme.danger()),
        (_, Some(notice)) => (notice.clone(), theme.accent()),
        _ => (description(menu), theme.faint()),
    };
    canvas.paragraph(page, frame.bottom() - page.y, &text, style);
}

fn draw_row(canvas: &mut Canvas, area: Rect, menu: &Menu, row: Row, is_paced: bool) {
    let (theme, is_focus) = (canvas.theme, row == menu.focus);
    let (time_limit, game) = (menu.online.time_limit_in_words(), menu.game());
    let rules = match &menu.rules[..] {
        [] => "none".to_owned(),
        [rule] => rule.name().to_owned(),
        rules => format!("{} on", rules.len()),
    };
    let (label, choice) = match row {
        Row::Browser => ("Play in a browser", None),
        Row::Voyage => ("Voyage", None),
        Row::Daily => ("Daily", None),
        Row::Forget => ("Make it forget", None),
        Row::Games => ("Your games", None),
        Row::Rules => ("House rules", Some(rules.as_str())),
        Row::Pace => ("Replies", Some(if is_paced { "a turn of their own" } else { "at once" })),
        Row::Resume => ("Resume", None),
        Row::Play => ("New game", None),
        Row::Adviser => ("Adviser", None),
        Row::Advise => ("Advise me", None),
        Row::Stats => ("Stats", None),
        Row::Opponent => ("Opponent", Some(menu.matchup().label)),
        Row::Name(Side::One) => ("Your name", None),
        Row::Name(Side::Two) => ("Friend's name", None),
        Row::Server => ("Server", None),
        Row::Password => ("Password", None),
        Row::TimeLimit => ("Time limit", Some(time_limit.as_str())),
        Row::Hints => ("Hints", Some(if menu.online.forbids_hints { "off" } else { "on" })),
        Row::Join => ("Join a link", None),
        Row::GameChoice => ("Game", Some(game.name.as_str())),
        Row::Rule(rule) => {
            (rule.name(), Some(if menu.rules.contains(&rule) { "on" } else { "off" }))
        }
        Row::Size => ("Size", None),
        Row::Fleet => ("Ships", None),
        Row::Islands => ("Islands", None),
        Row::File => ("Path", None),
        Row::Quit => ("Quit", None),
    };
    let style = if is_focus { theme.accent() } else { Style::new() };
    let indent = if matches!(row, Row::Rule(_) | Row::Size | Row::Fleet | Row::Islands | Row::File)
    {
        "  "
    } else {
        ""
    };
    let pointer = if is_focus { "▸" } else { " " };
    canvas.line(area, 0, Span::styled(format!(" {pointer} {indent}{label}"), style));
    canvas.button(area, Command::Choose(row, choice.is_some().into()));
    let value = Rect { x: area.x + LABEL_WIDTH, width: area.width - LABEL_WIDTH - 1, ..area };
    if let Some(choice) = choice {
        let arrow = |arrow| Span::styled(arrow, if is_focus { style } else { theme.faint() });
        let choice =
            Span::styled(format!("{choice:<width$}", width = usize::from(value.width) - 3), style);
        canvas.line(value, 0, vec![arrow("◂ "), choice, arrow("▸")]);
        canvas.button(Rect { width: 2, ..value }, Command::Choose(row, -1));
    } else if let Some(text) = menu.text(row) {
        let dots = "*".repeat(text.chars().count());
        let text = if row == Row::Password { &dots } else { text };
        let field = Rect { x: value.x + 2, width: value.width - 2, ..value };
        let caret = Span::styled(if is_focus { "▏" } else { "" }, style);
        let line = Line::from(vec![text.underlined(), caret]);
        // A long text shows its end, which is where the typing goes.
        let line = if text.width() >= field.width.into() { line.right_aligned() } else { line };
        canvas.line(field, 0, line);
    }
}

fn description(menu: &Menu) -> String {
    let text = match menu.focus {
        Row::Resume if menu.is_for_advice => {
            let Some(position) = &menu.last_position else { return String::new() };
            let shots = words::count(position.view().shots().len(), "shot");
            return format!("After {shots}: {}", title::of(position.view().config()));
        }
        Row::Adviser => "Be told where to fire in a game that you play elsewhere.",
        Row::Resume => menu.unfinished.as_ref().map_or("", |game| &game.summary),
        Row::Voyage => "Thirty missions, from a pond to a last battle with the rival.",
        Row::Daily => {
            "Sink today's hidden fleet, the same for everybody, in fewer shots than the computer."
        }
        Row::Browser => "The same game with pictures and sound, here or on your phone.",
        Row::Games => "All your games, to resume, review or delete.",
        Row::Rules => "Enter shows the house rules, or hides them.",
        Row::Pace => "Whether the computer pauses before it fires. Any key hurries it.",
        Row::Forget => "The rival meets you as a stranger again.",
        Row::Stats => "Your wins, losses and trend.",
        Row::Opponent => menu.matchup().description,
        Row::Rule(rule) => words::rule(rule).meaning,
        Row::GameChoice if matches!(menu.board.choice, BoardChoice::Shipped(_)) => {
            &menu.game_in_words
        }
        Row::Size => "Rows, then columns, such as 8 x 12.",
        Row::Fleet => "Lengths, such as 2 3 3, or names and lengths, such as Tug 2 Ferry 4.",
        Row::Islands => "Any cells of land, such as B2 B3 C3.",
        Row::File => "The path of a config file.",
        Row::Server => "A server's address. A friend on your own network needs none.",
        Row::Password => "The server's password. It is remembered for next time.",
        Row::TimeLimit => "Whoever takes longer for a move loses.",
        Row::Hints => "Whether both sides may see the best shot and the odds.",
        Row::Join => "Paste the link that a friend sent you, and press Enter.",
        Row::Name(_) => "Type a name. It is remembered for next time.",
        _ => "The arrows choose and change, and Enter starts.",
    };
    text.to_owned()
}
