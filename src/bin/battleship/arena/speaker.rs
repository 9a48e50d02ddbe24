//! `battleship bot`: a built-in bot at the far end of the protocol.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use battleship::bots::{Bot, Strategy};
use battleship::notation::{excerpt, protocol, shots};
use battleship::room::SetupError;
use battleship::{Config, Rule, Size, View};

use crate::terminal::stream::{Received, read_line};

pub fn run(strategy: Strategy) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut game = None;
    loop {
        let line = match read_line(&mut input, "\u{feff}")? {
            Received::Line(line) if line.trim() != "quit" => line,
            Received::TooLong => bail!("the referee sent a line of over 64 KiB"),
            _ => return Ok(()),
        };
        let answer = respond(strategy, &mut game, line.trim());
        if let Some(answer) =
            answer.with_context(|| format!("cannot follow `{}`", excerpt(&line)))?
        {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
}

/// What the referee has told of the current game.
struct Briefing {
    bot: Bot,
    size: Size,
    ships: Vec<(String, usize)>,
    rules: Vec<Rule>,
    /// Made when it is first needed, by which time the fleet is complete.
    view: Option<View>,
}

impl Briefing {
    fn view(&mut self) -> Result<&mut View> {
        let view = match self.view.take() {
            Some(view) => view,
            None => {
                View::new(&Config::new(self.size, self.ships.clone())?.with_rules(&self.rules)?)
            }
        };
        Ok(self.view.insert(view))
    }
}

fn respond(strategy: Strategy, game: &mut Option<Briefing>, line: &str) -> Result<Option<String>> {
    let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
    match (keyword, game) {
        ("battleship", _) => return Ok(Some(format!("ready {}", strategy.name()))),
        ("game", game) => {
            let [seed, rows, cols, ..] = rest.split_whitespace().collect::<Vec<_>>()[..] else {
                bail!("expected `game SEED ROWS COLS`");
            };
            let (bot, size) =
                (Bot::new(strategy, seed.parse()?), Size::new(rows.parse()?, cols.parse()?));
            *game = Some(Briefing { bot, size, ships: Vec::new(), rules: Vec::new(), view: None });
        }
        ("ship" | "place" | "fire" | "result", None) => bail!("a `game` line must come first"),
        ("ship", Some(game)) => {
            let (length, name) = rest.split_once(' ').context("expected `ship LENGTH NAME`")?;
            ensure!(game.view.is_none(), "ships must be listed before play starts");
            ensure!(game.ships.len() < Config::MAX_SHIPS, battleship::ConfigError::TooManyShips);
            game.ships.push((name.trim().to_owned(), length.parse()?));
        }
        ("rule", Some(game)) => {
            ensure!(game.view.is_none(), "rules must be listed before play starts");
            game.rules.extend(Rule::named(rest.trim()));
        }
        ("place", Some(game)) => {
            let layout = game.bot.layout(game.view()?.config()).ok_or(SetupError::NoLayoutFound)?;
            return Ok(Some(protocol::spell_layout(&layout)));
        }
        ("fire", Some(game)) => {
            let shots: usize = rest.trim().parse().context("expected `fire N`")?;
            ensure!(shots <= game.ships.len(), "no turn has more shots than the fleet has ships");
            return Ok(Some(protocol::spell_volley(&game.bot.aim(game.view()?, shots))));
        }
        ("result", Some(game)) => {
            let view = game.view()?;
            view.record(shots::parse(rest, view.config()).map_err(|cause| anyhow!(cause))?)?;
        }
        _ => {}
    }
    Ok(None)
}
