//! The text game and the adviser: prompts and answers, a line at a time.

pub mod adviser;
mod answers;
mod cells;
mod console;
mod dialogue;
mod ending;
mod firing;
mod grid;
mod hand_over;
mod inputs;
mod intro;
mod keywords;
mod narration;
mod online;
mod placing;
mod private_screen;
mod queries;

use std::path::Path;

use anyhow::Result;
use battleship::Config;
use battleship::bots::Occupant;
use battleship::notation::config::parse_classic;
use battleship::room::{Duty, Setup};

use crate::client::Link;
use crate::client::local::{self, SaveTo};
use crate::store::configs;
use console::{Console, EndOfInput};
use dialogue::Dialogue;
pub use dialogue::Style;
use keywords::Quit;

pub fn is_quit(line: &str) -> bool {
    keywords::read(line).is_err()
}

pub fn run_classic(config: &Path) -> Result<()> {
    run(classic_game(configs::load(parse_classic, config)?)?, Style::Classic)
}

/// What the classic dialogue prints at its start, and after each line of `input` that it reads.
/// Also returns whether the game was played to its end.
pub fn classic_output(config: &Config, input: &[String]) -> Result<(Vec<String>, bool)> {
    let mut dialogue = Dialogue::new(classic_game(config.clone())?, Style::Classic);
    dialogue.console = Console::scripted(input.to_vec());
    let is_finished = match play(&mut dialogue) {
        Err(error) if error.is::<EndOfInput>() => false,
        played => played.map(|()| true)?,
    };
    Ok((dialogue.console.script.map(|it| it.output).unwrap_or_default(), is_finished))
}

fn classic_game(config: Config) -> Result<Link> {
    local::start(&Setup::new(config, Occupant::Person), Some(0), SaveTo::Nowhere)
}

pub fn run(link: Link, style: Style) -> Result<()> {
    let mut dialogue = Dialogue::new(link, style);
    if dialogue.is_private() {
        dialogue.console.make_private()?;
    }
    let played = play(&mut dialogue);
    if played.is_err() {
        dialogue.hide_fleet()?;
    }
    dialogue.console.flush()?;
    played.or_else(|error| if error.is::<Quit>() { Ok(()) } else { Err(error) })
}

fn play(dialogue: &mut Dialogue) -> Result<()> {
    dialogue.skip_finished_daily()?;
    dialogue.introduce()?;
    loop {
        if let Some(winner) = dialogue.link.overview().winner() {
            dialogue.show_result(winner)?;
            if !dialogue.offer_rematch()? {
                return Ok(());
            }
            continue;
        }
        dialogue.hand_over()?;
        let attempt = match dialogue.link.duty() {
            Duty::Name => dialogue.ask_name(),
            Duty::Place => dialogue.place_fleet(),
            Duty::Fire => dialogue.take_turn(),
            Duty::Wait => dialogue.wait_for_other(),
        };
        dialogue.recover(attempt)?;
    }
}
