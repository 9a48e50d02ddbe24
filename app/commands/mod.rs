//! From the command line to one call.

mod advise;
mod arena;
mod completions;
mod flags;
mod games;
mod odds;
mod online;
mod play;
mod position;
mod review;
mod saves;
mod serve;
mod stats;
mod values;

use anyhow::Result;

use crate::arena::protocol_bot;
use crate::store::lessons;
use crate::terminal::output;
use flags::{Cli, Verb};

pub fn run() -> Result<()> {
    let Cli { command, config } = flags::parse()?;
    let Some(verb) = command else {
        return config.map_or_else(play::menu, |config| play::classic(&config));
    };
    match verb {
        Verb::Play(args) => play::run(&args),
        Verb::Host(args) => online::host(args),
        Verb::Join(args) => online::join(args),
        Verb::Daily { date, screen } => play::daily(date, screen),
        Verb::Resume { file, vs: None, screen, .. } => play::resume(file.as_deref(), screen),
        Verb::Resume { file, vs: Some(bot), move_time, screen } => {
            play::resume_against(&bot, move_time, file.as_deref(), screen)
        }
        Verb::Games(args) => games::run(args),
        Verb::Review { file, text, json, labels } => {
            review::run(file.as_deref(), text, json, labels)
        }
        Verb::Stats { json } => stats::run(json),
        Verb::Forget { name } => output::print_lines(&[lessons::forget(name.as_deref())?]),
        Verb::Odds { game, shots, json, labels } => {
            odds::run(&game.load()?, shots.as_deref(), json, labels.in_text())
        }
        Verb::Advise(args) => advise::run(&args),
        Verb::Serve(args) => serve::run(args),
        Verb::Arena(args) => arena::run(args),
        Verb::Bot { name } => protocol_bot::run(name),
        Verb::Completions { shell } => completions::run(shell),
    }
}
