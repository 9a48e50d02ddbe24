//! From a question to its answer. A game is held to a size before any work is done on it.

use super::messages::{HouseRule, NamedGame, PageAnswer, PageQuestion};
use super::{advising, placing, playing, reviewing};
use crate::analysis::daily::{Daily, DailyChoice};
use crate::analysis::stats::Stats;
use crate::analysis::{Finished, Highlights};
use crate::notation::config::presets::PRESETS;
use crate::notation::config::{self, shipped};
use crate::notation::json::GameForm;
use crate::notation::{excerpt, words};
use crate::room::{GameSummary, SavedGame, Setup};
use crate::{Config, Rule, Side, Size};

/// Its size is known only once it is read, so this bounds the work.
const LARGEST_CONFIG_FILE: usize = 64 * 1024;

/// The largest game that is taken on.
#[derive(Clone, Copy)]
pub struct Largest {
    pub side: usize,
    pub ships: usize,
}

pub fn read_question(text: &[u8]) -> Result<PageQuestion, Box<PageAnswer>> {
    serde_json::from_slice(text).map_err(|error| {
        let cause = excerpt(&error.to_string());
        refused(&format!("the question cannot be read: {cause}. Reload the page")).into()
    })
}

pub fn answer(question: PageQuestion, largest: Largest) -> PageAnswer {
    try_answering(question, largest).unwrap_or_else(|cause| refused(&cause))
}

fn refused(cause: &str) -> PageAnswer {
    PageAnswer::Refused { message: words::sentence(cause) }
}

fn try_answering(question: PageQuestion, largest: Largest) -> Result<PageAnswer, String> {
    use {PageAnswer as Told, PageQuestion as Asked};
    Ok(match question {
        Asked::Catalogue => catalogue(),
        Asked::ReadConfig { file, rules } => read_config(&file, &rules, largest)?,
        Asked::Layout { game, seed } => placing::layout(&largest.allow(game)?, seed)?,
        Asked::Berths { game, layout, ship } => {
            placing::berths(&largest.allow(game)?, &layout, ship)?
        }
        Asked::Start { game, opponent, seed, started } => {
            let saved = SavedGame::new(&Setup::new(largest.allow(game)?, opponent), seed, started);
            Told::Start(playing::look(saved.map_err(|error| error.to_string())?, None)?)
        }
        Asked::Rematch { save, seed, started } => {
            let saved = SavedGame::rematch(&largest.finished(&save)?, Some(seed), started);
            Told::Rematch(playing::look(saved.map_err(|error| error.to_string())?, None)?)
        }
        Asked::Look { save, seat } => Told::Look(playing::look(largest.open(&save)?, seat)?),
        Asked::Act { save, seat, action } => {
            Told::Act(playing::act(largest.open(&save)?, seat, action)?)
        }
        Asked::ComputersTurn { save } => {
            Told::ComputersTurn(playing::computers_turn(largest.open(&save)?)?)
        }
        Asked::Teach { save, lessons } => {
            Told::Teach(playing::teach(largest.open(&save)?, lessons)?)
        }
        Asked::GameSummary { save, seat } => {
            let saved =
                largest.open(&save)?.with_first_player(seat).map_err(|it| it.to_string())?;
            Told::GameSummary {
                id: saved.fingerprint(),
                save: playing::text_of(&saved),
                summary: GameSummary::of(&saved),
            }
        }
        Asked::Daily { day, today, tries, name, seed, started } => {
            match Daily::choose(day, today, &tries) {
                DailyChoice::Kept(at) => Told::Daily { game: None, kept: Some(at) },
                DailyChoice::New(daily) => {
                    let saved = SavedGame::daily(daily, &name, seed, started)
                        .map_err(|error| error.to_string())?;
                    Told::Daily { game: Some(playing::look(saved, None)?), kept: None }
                }
            }
        }
        Asked::Stats { games, today } => {
            Told::Stats(Stats::of(games.into_iter().map(|played| Ok(Some(played))), today))
        }
        Asked::MayDelete { daily, today } => {
            daily.check_deletion(today).map(|()| Told::MayDelete)?
        }
        Asked::Highlights { save, games } => {
            Told::Highlights(Highlights::of(&largest.finished(&save)?, Side::One, games))
        }
        Asked::Judge { save, from } => reviewing::judge(&largest.finished(&save)?, from),
        Asked::Review { save, verdicts, reader } => {
            Told::Review(reviewing::sum_up(&largest.finished(&save)?, verdicts, reader))
        }
        Asked::Hindsight { save, side, answers } => {
            reviewing::hindsight(&largest.finished(&save)?, side, answers)
        }
        Asked::Advise { game, position, instruction } => {
            Told::Advise(advising::advise(&largest.allow(game)?, position, instruction)?)
        }
    })
}

fn catalogue() -> PageAnswer {
    let presets =
        PRESETS.iter().filter_map(|it| Some(NamedGame { name: it.name, game: it.config()? }));
    let boards = shipped::CONFIGS.iter().filter_map(|&(name, text)| {
        Some(NamedGame { name, game: config::parse(text.as_bytes(), &mut Vec::new()).ok()? })
    });
    let rules = Rule::ALL.iter().map(|&rule| HouseRule {
        name: rule.name(),
        meaning: words::rule(rule),
        conflicts: Rule::ALL
            .iter()
            .filter(|it| it.conflicts_with(rule))
            .map(|it| it.name())
            .collect(),
    });
    PageAnswer::Catalogue {
        presets: presets.collect(),
        boards: boards.collect(),
        rules: rules.collect(),
    }
}

fn read_config(file: &[u8], rules: &[String], largest: Largest) -> Result<PageAnswer, String> {
    if file.len() > LARGEST_CONFIG_FILE {
        return Err("it is too large for a config file".to_owned());
    }
    let mut notes = Vec::new();
    let board = config::parse(file, &mut notes).map_err(|it| it.to_string())?;
    largest.check(board.size(), board.ships().len())?;
    let rules: Vec<Rule> = rules.iter().filter_map(|name| Rule::named(name)).collect();
    let game = board.with_rules(&rules).map_err(|error| error.to_string())?;
    let notes = notes.iter().map(|note| words::sentence(&note.to_string())).collect();
    Ok(PageAnswer::ReadConfig { game, notes })
}

impl Largest {
    pub const USUAL: Self = Self { side: 50, ships: 50 };

    pub fn check(self, size: Size, ship_count: usize) -> Result<(), String> {
        let Self { side, ships } = self;
        if size.rows.max(size.cols) > side || ship_count > ships {
            return Err(format!(
                "boards here go up to {side} x {side}, with up to {ships} ships. Choose a smaller \
                 game, or play this one with `battleship play`"
            ));
        }
        Ok(())
    }

    fn allow(self, game: GameForm) -> Result<Config, String> {
        self.check(game.size(), game.ship_count())?;
        game.checked()
    }

    fn open(self, save: &str) -> Result<SavedGame, String> {
        // What has no size is no save, and reading it says why.
        if let Ok(game) =
            serde_json::from_slice::<GameForm>(save.trim_start_matches('\u{feff}').as_bytes())
        {
            self.check(game.size(), game.ship_count())?;
        }
        SavedGame::parse(save.as_bytes()).map_err(|error| error.to_string())
    }

    fn finished(self, save: &str) -> Result<Finished, String> {
        self.open(save)?
            .finished()
            .ok_or_else(|| "the game is not over. Finish it first".to_owned())
    }
}
