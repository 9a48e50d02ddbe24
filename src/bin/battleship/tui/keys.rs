//! From keys to commands. One list for each screen feeds the dispatch, the key bar and the help.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Position;

use super::state::command::{Command, Mode};
use crate::terminal::raw;

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Mouse(Mouse, Position),
    Resized,
    /// Time for an effect's next frame.
    Tick,
}

#[derive(Clone, Copy, Debug)]
pub enum Mouse {
    Click {
        is_repeat: bool,
    },
    RightClick,
    /// The button was let go somewhere else than it was pressed.
    Drop,
    Hover,
    /// Down and to the right.
    Scroll(isize, isize),
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub key: KeyCode,
    pub command: Command,
    /// For the key bar.
    pub label: &'static str,
    pub help: &'static str,
}

const fn bind(key: KeyCode, command: Command, label: &'static str, help: &'static str) -> Binding {
    Binding { key, command, label, help }
}

const fn letter(key: char, command: Command, label: &'static str, help: &'static str) -> Binding {
    bind(KeyCode::Char(key), command, label, help)
}

const fn enter(label: &'static str, help: &'static str) -> Binding {
    bind(KeyCode::Enter, Command::Confirm, label, help)
}

const fn escape(label: &'static str, help: &'static str) -> Binding {
    bind(KeyCode::Esc, Command::Back, label, help)
}

const HELP: Binding = letter('?', Command::Help, "help", "show this page");
const QUIT: Binding = letter('q', Command::Quit, "quit", "leave the program; Ctrl-C does not ask");
const MENU: Binding = escape("menu", "go back to the menu");
const TURN: Binding = letter('r', Command::Turn, "turn", "turn the ship; so does a right click");
const SHUFFLE: Binding = letter('s', Command::Shuffle, "shuffle", "lay the whole fleet out anew");
const READY: Binding = enter("ready", "accept the fleet as it lies");
const HINT: Binding = letter('b', Command::Hint, "best shot", "mark the best shot, and aim at it");
const HEAT: Binding = letter('o', Command::Heat, "odds", "lay the odds over the enemy's sea");
const UNDO: Binding =
    letter('u', Command::Undo, "undo", "take back an aimed shot; so does a click on it");
const RESIGN: Binding = letter('x', Command::Resign, "resign", "give the game up");
const LOOK: Binding =
    bind(KeyCode::Tab, Command::Next, "other sea", "scroll the other sea, if it does not fit");

/// The most useful first, since a narrow key bar drops those before the last two.
pub fn bindings(mode: Mode) -> Vec<Binding> {
    let in_battle =
        |first: &[Binding]| [first, &[HINT, HEAT, RESIGN, MENU, LOOK, HELP, QUIT]].concat();
    match mode {
        Mode::Menu => vec![enter("choose", "start, or do what the line says"), HELP, QUIT],
        Mode::Typing => vec![
            enter("play", "start the game"),
            bind(
                KeyCode::Backspace,
                Command::Erase,
                "erase",
                "erase a character; Ctrl-U erases all",
            ),
            escape("done", "go back to the top of the menu"),
        ],
        Mode::Placing => vec![
            READY,
            letter(' ', Command::Grab, "pick up", "pick up the ship under the cursor, or click it"),
            TURN,
            SHUFFLE,
            bind(KeyCode::Tab, Command::Next, "next", "go to the next ship"),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Holding => vec![
            letter(' ', Command::Grab, "put down", "put the ship down; so do Enter and a click"),
            TURN,
            escape("put back", "put the ship back where it was"),
            SHUFFLE,
            HELP,
            QUIT,
        ],
        Mode::PlacingUnseen => vec![
            READY,
            letter(' ', Command::Reveal, "show fleet", "see and arrange your fleet"),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::HandOver => vec![
            letter(' ', Command::Reveal, "show my sea", "begin, once only you can see the screen"),
            letter(
                'v',
                Command::Veil,
                "play with fleets hidden",
                "never show a fleet, so both can watch; v again undoes it",
            ),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Aiming => {
            in_battle(&[enter("fire", "fire at the cursor; or click a cell, or type row, col")])
        }
        Mode::Volley => {
            in_battle(&[enter("aim", "aim a shot here; or click a cell, or type row, col"), UNDO])
        }
        Mode::VolleyReady => in_battle(&[enter("FIRE", "fire the whole volley"), UNDO]),
        Mode::Passing => vec![
            enter("pass the keyboard", "hide your sea and end your turn"),
            RESIGN,
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Over => vec![
            letter('r', Command::Rematch, "rematch", "play again, with the other side starting"),
            letter(
                'v',
                Command::Review,
                "review",
                "step through the game, with the odds at each shot",
            ),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Reviewing => vec![
            bind(KeyCode::Left, Command::Move(0, -1), "back", "the shot before"),
            bind(KeyCode::Right, Command::Move(0, 1), "on", "the next shot"),
            letter('n', Command::Next, "next mistake", "the next wasted or costly shot"),
            letter('p', Command::Previous, "previous", "the wasted or costly shot before"),
            escape("close", "leave the review"),
            HELP,
            QUIT,
        ],
        Mode::Asking => {
            vec![letter('y', Command::Yes, "yes", ""), letter('n', Command::Back, "no", "")]
        }
        Mode::Reading => vec![escape("close", "")],
    }
}

pub fn command_for(key: KeyEvent, mode: Mode) -> Option<Command> {
    if !raw::is_unmodified(key) {
        return (raw::control_letter(key) == Some('u')).then_some(Command::EraseAll);
    }
    let code = match key.code {
        KeyCode::Char(typed) if mode == Mode::Typing => return Some(Command::Type(typed)),
        KeyCode::Char(typed) => KeyCode::Char(typed.to_ascii_lowercase()),
        other => other,
    };
    if let Some(binding) = bindings(mode).iter().find(|binding| binding.key == code) {
        return Some(binding.command);
    }
    const PAGE: isize = 10;
    Some(match code {
        KeyCode::Up | KeyCode::Char('k') => Command::Move(-1, 0),
        KeyCode::Down | KeyCode::Char('j') => Command::Move(1, 0),
        KeyCode::Left | KeyCode::Char('h') => Command::Move(0, -1),
        KeyCode::Right | KeyCode::Char('l') => Command::Move(0, 1),
        KeyCode::PageUp => Command::Move(-PAGE, 0),
        KeyCode::PageDown => Command::Move(PAGE, 0),
        KeyCode::Home => Command::Move(0, -PAGE),
        KeyCode::End => Command::Move(0, PAGE),
        KeyCode::Enter => Command::Confirm,
        KeyCode::Esc => Command::Back,
        KeyCode::Tab => Command::Next,
        KeyCode::Backspace => Command::Erase,
        KeyCode::Char(typed) if is_part_of_a_cell(typed) => Command::Type(typed),
        KeyCode::Char('v') => Command::Veil,
        KeyCode::Char('?' | 'q') if mode == Mode::Reading => Command::Back,
        _ => return None,
    })
}

pub fn is_part_of_a_cell(typed: char) -> bool {
    matches!(typed, '0'..='9' | ',' | ' ' | '-')
}

pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Enter => "Enter".to_owned(),
        KeyCode::Backspace => "Bksp".to_owned(),
        other => other.to_string(),
    }
}
