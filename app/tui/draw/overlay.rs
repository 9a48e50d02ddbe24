//! The help page, and questions.

use battleship::analysis::review::wording::{ESTIMATES, MEASURES};
use battleship::notation::words;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred};
use super::theme::Theme;
use crate::terminal::columns::wrapped;
use crate::tui::keys;
use crate::tui::state::request::Question;
use crate::tui::state::{Overlay, Screen, State};

const RULES: &str = "Take turns to fire at the other's sea. A ship sinks when all its cells are hit, \
                     and whoever sinks the whole enemy fleet wins.";
const ADVICE: &str = "Fire at the ★ in your own game, and press the key for what you are told. To mark \
                      another cell or change its answer, first move to it, click it or type it. ~ is proved empty.";
const STARS: &str =
    "A win earns a star, and good aim up to two more. You can play any mission, at any time.";
const CELLS: &str =
    "Type a cell as B7, with a letter for the row; or as 1, 6, row first and counting from 0.";
const SYMBOLS: [&str; 2] = [
    "· unknown, ○ miss, ✕ hit, • latest, ★ best shot, ◎ aimed, ▲ island",
    "A wreck has a small letter, and ~ is too near one for a ship.",
];

pub fn draw(canvas: &mut Canvas, area: Rect, state: &State) {
    let Some(overlay) = &state.overlay else { return };
    let (title, width, lines, scrolled) = match *overlay {
        Overlay::Help(scrolled) => {
            ("Help", 74, help(state, canvas.theme, area.width.min(74) - 4), scrolled)
        }
        Overlay::Question(question) => {
            let answer = "Press y or n.".to_owned();
            let mut lines = vec![String::new()];
            lines.extend(wrapped(&in_words(question, state), usize::from(area.width.min(48) - 4)));
            lines.extend([String::new(), answer, String::new()]);
            let lines = lines.into_iter().map(|line| Line::from(line).centered());
            ("Are you sure?", 48, lines.collect(), 0)
        }
    };
    let frame = centred(area, width, lines.len() as u16 + 2);
    canvas.cover(frame);
    let inside = canvas.panel(frame, title, true).inner(Margin::new(1, 0));
    if lines.len() > inside.height.into() {
        let hint = Line::from(" the arrows scroll ").centered();
        canvas.line(inside.outer(Margin::new(0, 1)), inside.height + 1, hint);
    }
    let first = scrolled.min(lines.len() - usize::from(inside.height));
    canvas.lines(inside, 0, lines.into_iter().skip(first));
}

fn in_words(question: Question, state: &State) -> String {
    if let (Question::Delete, Screen::Games(list)) = (question, &state.screen)
        && let Some(game) = list.games().get(list.focus)
    {
        return format!("Delete {} ({})? {}", game.players_label, game.outcome, game.loss());
    }
    let daily = state.link().and_then(|link| link.overview().daily());
    let text = match question {
        Question::Resign if daily.is_some_and(|daily| daily.counts) => {
            "Give up? This is your only try that counts for the day, so your streak ends."
        }
        Question::Resign => "Resign this game?",
        Question::Delete => "",
        Question::Forget => "Make the rival forget your habits? Your games and stats stay.",
        Question::PlayStranger => {
            "Somebody wants to play. Go there now? If not, that game is called off. All here is kept."
        }
        Question::StartAnew => "Forget these shots, and start anew?",
        _ if state.save_warning().is_some() => "Leave this game? It is NOT saved.",
        _ if state.online().is_some_and(|it| it.has_own_server) => {
            "Leave? The game stops until you resume it."
        }
        _ if state.link().is_some_and(|it| it.state.terms.seconds_per_turn.is_some()) => {
            "Leave? You can resume, but your time runs."
        }
        Question::Leave => "Leave this game? You can resume it later.",
        Question::Quit => "Quit? You can resume this game later.",
    };
    text.to_owned()
}

fn help(state: &State, theme: Theme, width: u16) -> Vec<Line<'static>> {
    const KEY_WIDTH: usize = 8;
    let key = |key: &str, help: &str| {
        let keys = [key].into_iter().chain(std::iter::repeat(""));
        let rows = keys.zip(wrapped(help, usize::from(width) - KEY_WIDTH));
        Vec::from_iter(rows.map(|(key, help)| {
            Line::from(vec![
                Span::styled(format!("{key:<KEY_WIDTH$}"), theme.accent()),
                help.into(),
            ])
        }))
    };
    let has_letters = keys::moves('h', state, state.screen_mode());
    let letters = if has_letters { ", as do h j k l" } else { "" };
    let mut lines = key("Arrows", &format!("move{letters}; PgUp PgDn Home End move by ten"));
    lines.extend(
        keys::available(state, state.screen_mode())
            .iter()
            .chain(keys::ONLINE.iter().filter(|_| state.online().is_some()))
            .flat_map(|binding| key(&keys::key_names(binding), binding.help)),
    );
    lines.extend(key("Mouse", "click whatever you would choose, or the key bar"));
    lines.push(Line::default());
    let house_rules = state.rules().iter().map(|&rule| words::rule(rule).meaning);
    let paragraphs: Vec<&str> = match state.screen {
        Screen::Review(_) => ["◎ is the shot, and ★ the likeliest cell."]
            .into_iter()
            .chain(MEASURES)
            .chain([ESTIMATES])
            .collect(),
        Screen::Games(_) => Vec::new(),
        Screen::Chart(_) => vec![STARS],
        Screen::Adviser(_) => [ADVICE, CELLS].into_iter().chain(house_rules).collect(),
        _ => [RULES, CELLS].into_iter().chain(house_rules).chain(SYMBOLS).collect(),
    };
    lines.extend(paragraphs.iter().flat_map(|text| wrapped(text, width.into())).map(Line::from));
    lines
}
