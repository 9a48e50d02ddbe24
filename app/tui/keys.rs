//! From keys to commands. One list for each screen feeds the dispatch, the key bar and the help.
//! Where a cell can be typed, a letter that names a row is no command, and a function key stands in.

use battleship::Side;
use battleship::bots::Occupant;
use battleship::notation::cell;
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Position;

use super::state::command::{Command, Mode};
use super::state::{Screen, State};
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

const fn character(
    key: char,
    command: Command,
    label: &'static str,
    help: &'static str,
) -> Binding {
    bind(KeyCode::Char(key), command, label, help)
}

const fn enter(label: &'static str, help: &'static str) -> Binding {
    bind(KeyCode::Enter, Command::Confirm, label, help)
}

const fn escape(label: &'static str, help: &'static str) -> Binding {
    bind(KeyCode::Esc, Command::Back, label, help)
}

const HELP: Binding = character('?', Command::Help, "help", "show this page");
const QUIT: Binding =
    character('q', Command::Quit, "quit", "leave the program; Ctrl-C does not ask");
const MENU: Binding = escape("menu", "go back to the menu");
const TURN: Binding =
    character('r', Command::Turn, "rotate", "turn the ship; so does a right click");
const SHUFFLE: Binding =
    character('s', Command::Shuffle, "shuffle", "lay the whole fleet out anew");
const READY: Binding = enter("ready", "accept the fleet as it lies");
const HINT: Binding =
    character('*', Command::Hint, "best shot", "mark the best shot, and aim at it");
const HEAT: Binding = character('%', Command::Heat, "odds", "lay the odds over the enemy's sea");
const UNDO: Binding =
    character('u', Command::Undo, "undo", "take back an aimed shot; so do Bksp and a click on it");
const RESIGN: Binding = character('!', Command::Resign, "resign", "give the game up");
const LABELS: Binding = character(
    '#',
    Command::SwitchLabels,
    "labels",
    "switch between B7 and 1, 6; letters go up to 26 rows",
);
const PACE: Binding = character(
    'p',
    Command::SwitchPace,
    "pace",
    "switch the pause before the computer's reply; any key hurries it",
);
const OTHER_SEA: Binding =
    bind(KeyCode::Tab, Command::Next, "other sea", "scroll the other sea, if it does not fit");

/// On every screen of an online game. The line above it shows them, since the key bar is full.
pub const ONLINE: [Binding; 3] = [
    character('@', Command::Chat, "chat", "say something to the other player"),
    character('&', Command::Invite, "link", "show the game's link, and your private one"),
    character('+', Command::More, "more", "call the game off, mute the chat, and more"),
];

/// For where a letter names a row, or a keyboard makes a symbol hard to reach.
const FUNCTION_KEYS: [(u8, Command); 13] = [
    (1, Command::Help),
    (2, Command::Hint),
    (3, Command::Heat),
    (4, Command::Undo),
    (5, Command::SwitchLabels),
    (6, Command::SwitchPace),
    (6, Command::Export),
    (7, Command::EnterBoard),
    (8, Command::Resign),
    (9, Command::More),
    (10, Command::Quit),
    (11, Command::Chat),
    (12, Command::Invite),
];

/// The most useful first, since a narrow key bar drops those before the last two.
fn bindings(mode: Mode) -> Vec<Binding> {
    let in_battle = |first: &[Binding]| {
        [first, &[HINT, HEAT, RESIGN, MENU, LABELS, OTHER_SEA, PACE, HELP, QUIT]].concat()
    };
    match mode {
        Mode::Menu | Mode::BrowsingField => {
            vec![enter("choose", "start, or do what the line says"), HELP, QUIT]
        }
        Mode::Typing => vec![
            enter("go", "start the game, or give the adviser the line"),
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
            character(
                ' ',
                Command::Grab,
                "pick up",
                "pick up the ship under the cursor, or click it",
            ),
            TURN,
            SHUFFLE,
            character(
                'w',
                Command::Keep,
                "keep",
                "keep this layout, for later games on this board",
            ),
            character('m', Command::UseKept, "mine", "use the layout that you have kept"),
            bind(KeyCode::Tab, Command::Next, "next", "go to the next ship"),
            MENU,
            LABELS,
            HELP,
            QUIT,
        ],
        Mode::Holding => vec![
            character(' ', Command::Grab, "put down", "put the ship down; so do Enter and a click"),
            TURN,
            escape("put back", "put the ship back where it was"),
            SHUFFLE,
            LABELS,
            HELP,
            QUIT,
        ],
        Mode::PlacingUnseen => vec![
            READY,
            character(' ', Command::Reveal, "show fleet", "see and arrange your fleet"),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::HandOver => vec![
            character(
                ' ',
                Command::Reveal,
                "show my sea",
                "begin, once only you can see the screen",
            ),
            character(
                '=',
                Command::HideFleets,
                "play with fleets hidden",
                "never show a fleet, so both can watch; = again undoes it",
            ),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Aiming => in_battle(&[enter(
            "fire",
            "fire at the cursor, or a typed cell; so do Space and a click",
        )]),
        Mode::Volley => in_battle(&[
            enter("aim", "aim a shot here, or at a typed cell; so do Space and a click"),
            UNDO,
        ]),
        Mode::VolleyReady => in_battle(&[enter("FIRE", "fire the whole volley"), UNDO]),
        Mode::Passing => vec![
            enter("pass the keyboard", "hide your sea and end your turn"),
            RESIGN,
            MENU,
            LABELS,
            HELP,
            QUIT,
        ],
        Mode::Waiting => vec![MENU, LABELS, HELP, QUIT],
        Mode::Naming => vec![enter("go on", "take this name"), MENU],
        Mode::Chatting => {
            vec![enter("send", "send the line"), escape("close", "keep it for later")]
        }
        Mode::Inviting => vec![
            enter("go on", "go to the game"),
            character('c', Command::Copy, "copy", "copy the link, if the terminal allows that"),
            character('p', Command::SwitchLink, "private link", "the link that moves your seat"),
            HELP,
            QUIT,
        ],
        Mode::Choosing => vec![
            bind(KeyCode::Down, Command::Move(1, 0), "next", "go to the next line"),
            enter("choose", "do what the line says"),
            escape("close", "do nothing"),
            QUIT,
        ],
        Mode::Over => vec![
            character('n', Command::Voyage, "next", "go to the chart, for the next mission"),
            character('r', Command::Rematch, "rematch", "play again, with the other side starting"),
            character(
                'v',
                Command::Review,
                "review",
                "step through the game, with the odds at each shot",
            ),
            character('c', Command::Copy, "copy", "copy the result, if the terminal allows that"),
            MENU,
            LABELS,
            HELP,
            QUIT,
        ],
        Mode::Charting => vec![enter("set sail", "play this mission"), MENU, HELP, QUIT],
        Mode::Listing => vec![
            enter("open", "resume the game, or review it if it is over"),
            character('d', Command::Delete, "delete", "delete the game; so does the Delete key"),
            MENU,
            HELP,
            QUIT,
        ],
        Mode::Serving => vec![
            character('o', Command::OpenPage, "open again", "open the page in a browser"),
            character(
                'p',
                Command::SwitchPhones,
                "phones",
                "let others on this network in, or not",
            ),
            escape("stop", "stop serving the page; its games are kept"),
            HELP,
            QUIT,
        ],
        Mode::Reviewing => vec![
            bind(KeyCode::Left, Command::Move(0, -1), "back", "the shot before"),
            bind(KeyCode::Right, Command::Move(0, 1), "on", "the next shot"),
            character('n', Command::Next, "next mistake", "the next wasted or costly shot"),
            character('*', Command::Hint, "habit", "the shot that shows the costliest habit"),
            character('N', Command::Previous, "previous", "the wasted or costly shot before"),
            escape("close", "leave the review"),
            LABELS,
            HELP,
            QUIT,
        ],
        Mode::Advising { has_shrinking_volleys } => {
            let mut keys = vec![
                character('.', Command::Miss, "miss", "the marked cell was a miss"),
                character('+', Command::Hit, "hit", "it was a hit"),
                character('!', Command::Sunk, "sunk", "it sank a ship"),
                character('u', Command::Undo, "undo", "take the last answer back"),
            ];
            let fewer = "a shot fewer in each volley, for a ship that you have lost";
            keys.extend(has_shrinking_volleys.then_some(character(
                '-',
                Command::FewerShots,
                "fewer",
                fewer,
            )));
            keys.extend([
                character(
                    't',
                    Command::EnterBoard,
                    "type a board",
                    "enter a game that is under way, as its board stands",
                ),
                bind(
                    KeyCode::Tab,
                    Command::Next,
                    "ship",
                    "name the ship first, if you were told it",
                ),
                character('=', Command::StartAnew, "new", "start this game anew"),
                bind(
                    KeyCode::Delete,
                    Command::Delete,
                    "clear",
                    "take the marked cell's answer back",
                ),
                MENU,
                character(
                    'w',
                    Command::Export,
                    "write",
                    "write the shots to a file in this folder",
                ),
                character('*', Command::Hint, "best shot", "go back to the best shot"),
                LABELS,
                HELP,
                character('q', Command::Quit, "quit", "leave the program; the position is kept"),
            ]);
            keys
        }
        Mode::Marking => vec![
            enter("done", "take this board in place of the answers so far"),
            character('o', Command::Type('o'), "miss", "mark a miss, and go to the next cell"),
            character('x', Command::Type('x'), "hit", "mark a hit on a ship that is afloat"),
            character('s', Command::Type('s'), "sunk", "mark a cell of a wreck; so does #"),
            character('.', Command::Type('.'), "unknown", "mark a cell as not fired at"),
            escape("cancel", "keep the answers as they were"),
            character(' ', Command::Next, "next mark", "go through the marks; so does a click"),
            HELP,
            QUIT,
        ],
        Mode::Asking => {
            vec![character('y', Command::Yes, "yes", ""), character('n', Command::Back, "no", "")]
        }
        Mode::Reading => vec![character('q', Command::Back, "close", "")],
    }
}

/// The bindings of `mode`, less those that have no use in this game, and by keys that work in it.
pub fn available(state: &State, mode: Mode) -> Vec<Binding> {
    let reachable = |binding: Binding| match (binding.key, function_key(binding.command)) {
        (KeyCode::Char(letter), Some(key)) if names_a_row(letter, state, mode) => {
            Binding { key, ..binding }
        }
        _ => binding,
    };
    let bindings = bindings(mode).into_iter().map(reachable);
    let Screen::Playing(screen) = &state.screen else { return bindings.collect() };
    let (link, is_daily) = (&screen.link, screen.overview().daily().is_some());
    let (is_solo, is_mission) =
        (screen.overview().is_solo(), screen.overview().mission().is_some());
    let applies = |binding: &Binding| match binding.command {
        Command::Hint | Command::Heat => link.allows_hints(),
        Command::Rematch | Command::SwitchLink => !link.state.seats.is_watching(),
        Command::Copy => mode != Mode::Over || is_daily,
        Command::SwitchPace => link.overview().occupant(Side::Two) != Occupant::Person && !is_solo,
        Command::Next => !is_solo,
        Command::Voyage => is_mission,
        _ => true,
    };
    let reworded = |binding: Binding| match binding.command {
        Command::Rematch if is_daily => {
            Binding { label: "practise", help: "play this fleet again, for practice", ..binding }
        }
        Command::Rematch if is_mission => {
            Binding { label: "again", help: "play this mission again", ..binding }
        }
        _ => binding,
    };
    bindings.filter(applies).map(reworded).collect()
}

fn names_a_row(letter: char, state: &State, mode: Mode) -> bool {
    let row = ('a'..='z').position(|row| row == letter);
    state.cell_entry(mode).zip(row).is_some_and(|((_, size), row)| row < size.rows)
}

/// Whether `letter` moves the cursor, as in vim. In the adviser it may start a word.
pub fn moves(letter: char, state: &State, mode: Mode) -> bool {
    "hjkl".contains(letter)
        && !names_a_row(letter, state, mode)
        && !matches!(mode, Mode::Advising { .. })
}

fn function_key(command: Command) -> Option<KeyCode> {
    FUNCTION_KEYS.iter().find(|(_, bound)| *bound == command).map(|&(number, _)| KeyCode::F(number))
}

pub fn command_for(key: KeyEvent, state: &State) -> Option<Command> {
    if !raw::is_unmodified(key) {
        return (raw::control_letter(key) == Some('u')).then_some(Command::EraseAll);
    }
    let mode = state.mode();
    let typed = state.cell_entry(mode).map_or("", |(typed, _)| typed);
    let code = match key.code {
        KeyCode::Char(character) if mode.takes_every_character() => {
            return Some(Command::Type(character));
        }
        KeyCode::Char(character) => match cell::narrowed(character) {
            // The Space in `B 7` is part of the cell.
            ' ' if mode.is_aiming() && (typed.is_empty() || cell::parse(typed).is_some()) => {
                return Some(Command::Fire);
            }
            next if names_a_row(next, state, mode)
                || (!typed.is_empty() && (next.is_alphabetic() || next == '-')) =>
            {
                return Some(Command::Type(next));
            }
            answer if mode == Mode::Asking => KeyCode::Char(answer.to_ascii_lowercase()),
            other => KeyCode::Char(other),
        },
        other => other,
    };
    let is_pressed = |it: &Binding| it.key == code || function_key(it.command) == Some(code);
    if let Some(binding) = bindings(mode).into_iter().chain(ONLINE).find(is_pressed) {
        return Some(binding.command);
    }
    let is_in_menu = matches!(mode, Mode::Menu | Mode::BrowsingField);
    let code = match code {
        KeyCode::Char('j') if is_in_menu => return Some(Command::Browse(1)),
        KeyCode::Char('k') if is_in_menu => return Some(Command::Browse(-1)),
        KeyCode::Char(letter) if mode != Mode::BrowsingField && moves(letter, state, mode) => {
            match letter {
                'h' => KeyCode::Left,
                'j' => KeyCode::Down,
                'k' => KeyCode::Up,
                _ => KeyCode::Right,
            }
        }
        other => other,
    };
    const PAGE: isize = 10;
    Some(match code {
        KeyCode::Up => Command::Move(-1, 0),
        KeyCode::Down => Command::Move(1, 0),
        KeyCode::Left => Command::Move(0, -1),
        KeyCode::Right => Command::Move(0, 1),
        KeyCode::PageUp => Command::Move(-PAGE, 0),
        KeyCode::PageDown => Command::Move(PAGE, 0),
        KeyCode::Home => Command::Move(0, -PAGE),
        KeyCode::End => Command::Move(0, PAGE),
        KeyCode::Enter => Command::Confirm,
        KeyCode::Esc => Command::Back,
        KeyCode::Tab => Command::Next,
        KeyCode::Backspace => Command::Erase,
        KeyCode::Delete if mode == Mode::Listing => Command::Delete,
        KeyCode::Char('=') => Command::HideFleets,
        KeyCode::Char('?') | KeyCode::F(1) if mode == Mode::Reading => Command::Back,
        KeyCode::Char('q') if mode == Mode::Asking => Command::Back,
        // Even what no cell has is typed, or the Enter after it would fire at the cursor.
        KeyCode::Char(typed) if mode.takes_text() || (typed == ' ' && is_in_menu) => {
            Command::Type(typed)
        }
        _ => return None,
    })
}

/// With the function key that does the same, if one does.
pub fn key_names(binding: &Binding) -> String {
    let other = function_key(binding.command).filter(|&key| key != binding.key);
    key_name(binding.key) + &other.map_or(String::new(), |key| format!("  {key}"))
}

pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Enter => "Enter".to_owned(),
        KeyCode::Backspace => "Bksp".to_owned(),
        KeyCode::Delete => "Del".to_owned(),
        other => other.to_string(),
    }
}
