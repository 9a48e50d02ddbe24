//! What the page asks, and is told. A page and its answerer are always of one release.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::advising::AdviserView;
use super::playing::LocalGame;
use super::reviewing::ReviewView;
use super::tableau::SeaView;
use crate::analysis::adviser::Instruction;
use crate::analysis::daily::{Daily, DailyTry};
use crate::analysis::review::Verdict;
use crate::analysis::stats::Stats;
use crate::analysis::{GameResult, Highlights, Lesson};
use crate::bots::Occupant;
use crate::notation::day::Day;
use crate::notation::json::GameForm;
use crate::odds::Odds;
use crate::room::{Action, GameSummary};
use crate::{Config, Placement, Side};

/// A `save` is the text of a save file.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PageQuestion {
    Catalogue,
    /// The bytes of a config file, or of the editor's lines.
    ReadConfig {
        file: Vec<u8>,
        rules: Vec<String>,
    },
    Layout {
        game: GameForm,
        seed: u64,
    },
    /// Where one ship of a whole layout could be moved to.
    Berths {
        game: GameForm,
        layout: Vec<Placement>,
        ship: usize,
    },
    Start {
        game: GameForm,
        opponent: Occupant,
        seed: u64,
        started: u64,
    },
    Rematch {
        save: String,
        seed: u64,
        started: u64,
    },
    /// Without a seat, it is for whoever has something to do.
    Look {
        save: String,
        seat: Option<Side>,
    },
    Act {
        save: String,
        seat: Side,
        action: Action,
    },
    ComputersTurn {
        save: String,
    },
    /// The oldest lesson first.
    Teach {
        save: String,
        lessons: Vec<Lesson>,
    },
    /// For keeping, with `seat` as player 1.
    GameSummary {
        save: String,
        seat: Side,
    },
    Stats {
        games: Vec<GameResult>,
        today: Day,
    },
    /// `tries` are the dailies that the browser keeps.
    Daily {
        day: Option<Day>,
        today: Day,
        tries: Vec<DailyTry>,
        name: String,
        seed: u64,
        started: u64,
    },
    MayDelete {
        daily: Daily,
        today: Day,
    },
    /// Player 1's.
    Highlights {
        save: String,
        games: Vec<GameResult>,
    },
    /// Some turns of a finished game, so that no answer takes long.
    Judge {
        save: String,
        from: usize,
    },
    Review {
        save: String,
        verdicts: Vec<Verdict>,
        /// Who is called "you".
        reader: Option<Side>,
    },
    /// What a shooter could know after so many answers.
    Hindsight {
        save: String,
        side: Side,
        answers: usize,
    },
    /// Without a logbook, it is a new game.
    Advise {
        game: GameForm,
        #[cfg_attr(test, ts(type = "unknown"))]
        position: Option<Value>,
        instruction: Option<Instruction>,
    },
}

/// Each has its question's name, unless it is `Refused`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PageAnswer {
    Catalogue {
        presets: Vec<NamedGame>,
        boards: Vec<NamedGame>,
        rules: Vec<HouseRule>,
    },
    ReadConfig {
        game: Config,
        notes: Vec<String>,
    },
    Layout {
        layout: Vec<Placement>,
    },
    /// A string for each row, with `+` where the ship could start.
    Berths {
        across: Vec<String>,
        down: Vec<String>,
    },
    Start(Box<LocalGame>),
    Rematch(Box<LocalGame>),
    Look(Box<LocalGame>),
    Act(Box<LocalGame>),
    ComputersTurn(Box<LocalGame>),
    Teach(Box<LocalGame>),
    GameSummary {
        id: String,
        save: String,
        summary: GameSummary,
    },
    Stats(Stats),
    /// A new game, or else which of the tries to take up.
    Daily {
        game: Option<Box<LocalGame>>,
        kept: Option<usize>,
    },
    MayDelete,
    Highlights(Highlights),
    Judge {
        verdicts: Vec<Verdict>,
        next: usize,
        turns: usize,
    },
    Review(Box<ReviewView>),
    Hindsight {
        sea: SeaView,
        odds: Odds,
    },
    Advise(Box<AdviserView>),
    Refused {
        message: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedGame {
    pub name: &'static str,
    pub game: Config,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HouseRule {
    pub name: &'static str,
    pub meaning: &'static str,
    pub conflicts: Vec<&'static str>,
}

impl PageQuestion {
    /// Whether it needs the odds or a bot.
    pub fn is_slow(&self) -> bool {
        matches!(
            self,
            Self::Act { action: Action::Advise, .. }
                | Self::ComputersTurn { .. }
                | Self::Teach { .. }
                | Self::Highlights { .. }
                | Self::Daily { .. }
                | Self::Review { .. }
                | Self::Judge { .. }
                | Self::Hindsight { .. }
                | Self::Advise { .. }
        )
    }
}
