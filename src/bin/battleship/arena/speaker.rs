//! `battleship bot`: a built-in bot at the far end of the protocol.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail};
use battleship::bots::{Bot, Strategy};
use battleship::notation::briefing::{Briefing, Inquiry};
use battleship::notation::{excerpt, protocol};
use battleship::room::SetupError;

use crate::terminal::stream::{Received, read_line};

pub fn run(strategy: Strategy) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut briefing = Briefing::default();
    loop {
        let line = match read_line(&mut input, "\u{feff}")? {
            Received::Line(line) if line.trim() != "quit" => line,
            Received::TooLong => bail!("the referee sent a line of over 64 KiB"),
            _ => return Ok(()),
        };
        let answer = respond(strategy, &mut briefing, &line);
        if let Some(answer) =
            answer.with_context(|| format!("cannot follow `{}`", excerpt(&line)))?
        {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
}

fn respond(strategy: Strategy, briefing: &mut Briefing, line: &str) -> Result<Option<String>> {
    let Some(inquiry) = briefing.hear(line).map_err(|cause| anyhow!(cause))? else {
        return Ok(None);
    };
    Ok(Some(match inquiry {
        Inquiry::Ready => format!("ready {}", strategy.name()),
        Inquiry::Layout { seed, config } => {
            let layout = Bot::new(strategy, seed).layout(config);
            protocol::spell_layout(&layout.ok_or(SetupError::NoLayoutFound)?)
        }
        Inquiry::Volley { seed, view, shots } => {
            protocol::spell_volley(&Bot::new(strategy, seed).aim(view, shots))
        }
    }))
}
