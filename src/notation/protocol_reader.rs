//! The bot's end of the protocol: turns the referee's lines into requests.

use std::error::Error;

use super::{protocol, shots};
use crate::{Cell, Config, ConfigError, Rule, Size, View};

/// What the referee has told so far.
#[derive(Default)]
pub struct ProtocolReader(Option<AnnouncedGame>);

/// Something for the bot to act on, with the state that it needs.
pub enum Request<'a> {
    Ready,
    /// Whether it knows all that the referee has named.
    Knows(bool),
    Layout {
        seed: u64,
        config: &'a Config,
    },
    Volley {
        seed: u64,
        view: &'a View,
        shots: usize,
    },
    /// The previous game is over. No answer is needed. `incoming` are the other side's shots.
    Over {
        view: Box<View>,
        incoming: Vec<Cell>,
    },
}

struct AnnouncedGame {
    seed: u64,
    size: Size,
    ships: Vec<(String, usize)>,
    rules: Vec<Rule>,
    islands: Vec<Cell>,
    /// Made when it is first needed, by which time the fleet is complete.
    view: Option<View>,
    incoming: Vec<Cell>,
}

type ProtocolError = Box<dyn Error + Send + Sync>;

impl ProtocolReader {
    /// Unknown lines are ignored, so that the protocol can grow.
    pub fn read_line(&mut self, line: &str) -> Result<Option<Request<'_>>, ProtocolError> {
        let line = line.trim();
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (keyword, &mut self.0) {
            ("battleship", _) => return Ok(Some(Request::Ready)),
            ("knows", _) => {
                let is_known = |name| name == Config::ISLANDS || Rule::named(name).is_some();
                return Ok(Some(Request::Knows(rest.split_whitespace().all(is_known))));
            }
            ("game", game) => {
                let next = AnnouncedGame::parse(rest).ok_or("expected `game SEED ROWS COLS`")?;
                // A game ends at the next `game` line, since a referee may leave `over` out.
                if let Some(AnnouncedGame { view: Some(view), incoming, .. }) = game.replace(next) {
                    return Ok(Some(Request::Over { view: view.into(), incoming }));
                }
            }
            ("ship" | "place" | "fire" | "result", None) => Err("a `game` line must come first")?,
            ("ship", Some(game)) => game.add_ship(rest)?,
            ("rule", Some(game)) => game.add_rule(rest)?,
            ("island", Some(game)) => game.add_island(rest)?,
            ("place", Some(game)) => {
                let seed = game.seed;
                return Ok(Some(Request::Layout { seed, config: game.view()?.config() }));
            }
            ("fire", Some(game)) => {
                let shots = rest.trim().parse().map_err(|_| "expected `fire N`")?;
                let (seed, view) = (game.seed, game.view()?);
                if shots > view.config().max_volley() {
                    Err("no turn has more shots than the fleet has ships, or than the rules give")?;
                }
                return Ok(Some(Request::Volley { seed, view, shots }));
            }
            ("result", Some(game)) => {
                let view = game.view()?;
                let (cell, answer) = shots::parse(rest, view.config())?;
                shots::record(view, cell, answer)?;
            }
            ("incoming", Some(game))
                if game
                    .view
                    .as_ref()
                    .is_some_and(|view| game.incoming.len() < view.config().size().area()) =>
            {
                game.incoming.extend(protocol::parse_cell(rest.trim()));
            }
            _ => {}
        }
        Ok(None)
    }
}

impl AnnouncedGame {
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let seed = words.next()?.parse().ok()?;
        let size = Size::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self {
            seed,
            size,
            ships: Vec::new(),
            rules: Vec::new(),
            islands: Vec::new(),
            view: None,
            incoming: Vec::new(),
        })
    }

    fn add_ship(&mut self, text: &str) -> Result<(), ProtocolError> {
        let ship = text
            .split_once(' ')
            .and_then(|(length, name)| Some((name.trim().to_owned(), length.parse().ok()?)))
            .ok_or("expected `ship LENGTH NAME`")?;
        if self.view.is_some() {
            Err("ships must be listed before play starts")?;
        }
        if self.ships.len() == Config::MAX_SHIPS {
            Err(ConfigError::TooManyShips)?;
        }
        self.ships.push(ship);
        Ok(())
    }

    fn add_rule(&mut self, name: &str) -> Result<(), ProtocolError> {
        if self.view.is_some() {
            Err("rules must be listed before play starts")?;
        }
        let new_rule = Rule::named(name.trim()).filter(|rule| !self.rules.contains(rule));
        self.rules.extend(new_rule);
        Ok(())
    }

    fn add_island(&mut self, text: &str) -> Result<(), ProtocolError> {
        if self.view.is_some() {
            Err("islands must be listed before play starts")?;
        }
        if self.islands.len() == Config::MAX_ISLANDS {
            Err(ConfigError::TooManyIslands)?;
        }
        self.islands.push(protocol::parse_cell(text.trim()).ok_or("expected `island ROW,COL`")?);
        Ok(())
    }

    fn view(&mut self) -> Result<&mut View, ConfigError> {
        let view = match self.view.take() {
            Some(view) => view,
            None => View::new(
                &Config::with_any_names(self.size, self.ships.clone())?
                    .with_islands(&self.islands)?
                    .with_rules(&self.rules)?,
            ),
        };
        Ok(self.view.insert(view))
    }
}
