//! The menu's choice of a board and fleet.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use battleship::notation::config::{self, shipped};
use battleship::{Config, Rule};

use crate::store::configs;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardChoice {
    Shipped(usize),
    Custom,
    File,
}

#[derive(Clone)]
pub struct BoardForm {
    pub choice: BoardChoice,
    pub size: String,
    pub fleet: String,
    pub file: String,
}

impl BoardChoice {
    pub fn all() -> Vec<Self> {
        (0..shipped::CONFIGS.len()).map(Self::Shipped).chain([Self::Custom, Self::File]).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Shipped(index) => shipped::CONFIGS[index].0,
            Self::Custom => "my own size and fleet",
            Self::File => "from a file",
        }
    }
}

impl Default for BoardForm {
    fn default() -> Self {
        let (size, fleet) = ("10 x 10".to_owned(), "2 3 3 4 5".to_owned());
        Self { choice: BoardChoice::Shipped(0), size, fleet, file: String::new() }
    }
}

impl BoardForm {
    /// Slow, since it may read a file and must pack the fleet.
    pub fn config(&self, rules: &[Rule]) -> Result<Config> {
        Ok(self.without_rules()?.with_rules(rules)?)
    }

    fn without_rules(&self) -> Result<Config> {
        let notes = &mut Vec::new();
        match self.choice {
            BoardChoice::Shipped(index) => {
                config::parse(shipped::CONFIGS[index].1, notes).map_err(|refusal| anyhow!(refusal))
            }
            BoardChoice::Custom => config::parse_form(&self.size, &self.fleet)
                .map_err(|refusal| anyhow!(refusal.message)),
            BoardChoice::File => {
                let path = self.file.trim();
                ensure!(!path.is_empty(), "Type the path of a config file.");
                // A pipe or the terminal itself would never finish being read.
                ensure!(
                    Path::new(path).metadata().map_or(true, |file| file.is_file()),
                    "{path} is not a file."
                );
                configs::read(Path::new(path), notes)
                    .map_err(|refusal| anyhow!(refusal.about(path)))
            }
        }
    }
}

pub fn shipped_board(name: &str) -> BoardChoice {
    BoardChoice::Shipped(
        shipped::CONFIGS.iter().position(|&(shipped, _)| shipped == name).unwrap_or(0),
    )
}
