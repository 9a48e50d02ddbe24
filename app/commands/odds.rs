//! `battleship odds`.

use std::io::{self, Write};
use std::path::Path;

use anstream::AutoStream;
use anyhow::Result;
use battleship::Config;
use battleship::notation::cell::Labels;

use super::position;
use crate::reports::odds::heat_map;
use crate::terminal::output;

pub fn run(config: &Config, shots: Option<&Path>, json: bool, labels: Labels) -> Result<()> {
    let (_, assessment) = position::read(config, shots)?;
    if json {
        return output::print_json(&assessment);
    }
    Ok(AutoStream::auto(io::stdout().lock()).write_all(heat_map(&assessment, labels).as_bytes())?)
}
