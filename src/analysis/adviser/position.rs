//! The answers that a player has given the adviser: adding, checking, undoing and saving them.

use serde::{Deserialize, Serialize};

use super::assessment::Assessment;
use super::instruction::Instruction;
use crate::bots::{Bot, Strategy};
use crate::notation::cell::Labels;
use crate::notation::shots::{self, Answer};
use crate::notation::words;
use crate::odds::{self, Odds, OddsError};
use crate::{Cell, Config, Outcome, Rule, View};

/// The seed is fixed, so that a position always gets the same advice.
const ADVISER: Bot = Bot::new(Strategy::Hard, 0);
const VERSION: u64 = 1;

/// The answers that a player has passed on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "PositionForm", try_from = "PositionForm")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub struct Position {
    view: View,
    /// The shots in a turn. Under salvo the player's own losses lower it.
    volley: usize,
    /// How many answers there were at the start of each turn.
    turn_starts: Vec<usize>,
}

/// No layout agrees with the answers from this shot on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub shot: usize,
}

#[derive(Serialize, Deserialize)]
struct PositionForm {
    version: u64,
    #[serde(flatten)]
    game: Config,
    /// In the format of a shots file.
    shots: String,
    volley: usize,
    turn_starts: Vec<usize>,
}

impl Position {
    /// A new turn begins after the shots of `view`.
    pub fn new(view: View) -> Self {
        let config = view.config();
        let volley = View::new(config).shots_due(config.ships().len());
        Self { volley, turn_starts: vec![view.shots().len()], view }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn volley(&self) -> usize {
        self.volley
    }

    /// Applies an instruction. To be quick, it refuses only what is plainly impossible; `assess`
    /// finds the rest.
    pub fn after(
        &self,
        instruction: Instruction,
        advised: Option<Cell>,
        labels: Labels,
    ) -> Result<Self, String> {
        let (mut next, config) = (self.clone(), self.view.config());
        match instruction {
            Instruction::Answer(..) if self.view.is_fleet_sunk() => {
                return Err("the whole fleet is sunk. Undo a shot, or start anew.".to_owned());
            }
            Instruction::Answer(cell, answer) => {
                let cell = cell.or(advised).ok_or("no shot is advised, so name the cell.")?;
                self.check_target(cell, labels)?;
                shots::record(&mut next.view, cell, answer)?;
                if odds::checked_candidates(&next.view).is_err() {
                    return Err(next.refusal(self.view.shots().len(), labels));
                }
            }
            Instruction::Undo => {
                let shots = self.view.shots().len().checked_sub(1);
                return Ok(self.before(shots.ok_or("there is no shot to undo.")?));
            }
            Instruction::Volley(_) if !config.has(Rule::Salvo) => {
                return Err("a turn has one shot, unless the rule is salvo.".to_owned());
            }
            Instruction::Volley(shots) if (1..=config.ships().len()).contains(&shots) => {
                next.volley = shots
            }
            Instruction::Volley(_) => {
                return Err(format!("a volley has from 1 to {} shots.", config.ships().len()));
            }
            Instruction::New => return Ok(Self::new(View::new(config))),
        }
        if next.answers_this_turn() >= next.volley {
            next.turn_starts.push(next.view.shots().len());
        }
        Ok(next)
    }

    /// The position before the shot of this index.
    fn before(&self, shot: usize) -> Self {
        let mut turn_starts = self.turn_starts.clone();
        turn_starts.retain(|&start| start <= shot);
        turn_starts.extend(turn_starts.is_empty().then_some(shot));
        Self { view: self.view.after(shot), volley: self.volley, turn_starts }
    }

    /// The view to show until `assess` is done. It keeps the wrecks that were `known` before.
    pub fn view_continuing(&self, known: &View) -> View {
        let mut view = known.clone();
        let Some(later) = self.view.shots().get(known.shots().len()..) else {
            return self.view.clone();
        };
        for &shot in later {
            let _ = if self.view.is_nameless_sinking(shot.cell) {
                view.record_nameless_sinking(shot.cell)
            } else {
                view.record(shot)
            };
        }
        view
    }

    /// Counts the layouts, which may take a second on a large board.
    pub fn assess(&self) -> Result<Assessment, Contradiction> {
        let view = &self.view;
        // Sampling can miss a rare layout, so finding none does not prove the player wrong.
        let (odds, is_guess) = match Odds::new(view) {
            Ok(odds) => (odds, false),
            Err(OddsError::NoneFound) => (Odds::in_game(view), true),
            Err(OddsError::Impossible) => {
                return Err(Contradiction { shot: Odds::first_bad_shot(view) });
            }
        };
        let known = odds::wrecks::with_ships_named(view);
        // A volley is aimed all at once, so its first answers must not change its remaining shots.
        let answered = self.answers_this_turn();
        let due =
            if view.is_fleet_sunk() { 0 } else { self.volley.saturating_sub(answered).max(1) };
        let mut volley = ADVISER.aim(&view.after(view.shots().len() - answered), answered + due);
        volley.retain(|&cell| view.outcome_at(cell).is_none());
        volley.truncate(due);
        let best = volley.first().copied();
        volley.retain(|_| view.config().has(Rule::Salvo));
        Ok(Assessment { odds, best, volley, known, is_guess })
    }

    /// The position before the impossible answer, and the reason. Later answers are dropped too.
    pub fn taken_back(
        &self,
        Contradiction { shot }: Contradiction,
        labels: Labels,
    ) -> (Self, String) {
        let mut refusal = self.refusal(shot, labels);
        if let later @ 1.. = self.view.shots().len().saturating_sub(shot + 1) {
            refusal += &format!(" {} after it went too.", words::count(later, "answer"));
        }
        (self.before(shot), refusal)
    }

    /// Why the answer to the shot of this index is impossible, given the earlier ones.
    pub fn refusal(&self, shot: usize, labels: Labels) -> String {
        let Some(&crate::Shot { cell, outcome }) = self.view.shots().get(shot) else {
            return "the fleet has no layout. Enlarge the board.".to_owned();
        };
        let is_possible = |answer| {
            let mut view = self.view.after(shot);
            shots::record(&mut view, cell, answer).is_ok()
                && odds::checked_candidates(&view).is_ok()
        };
        let (at, name) = (labels.cell(cell), |ship: usize| self.view.config().ships()[ship].name());
        let [may_hit, may_sink] =
            [Answer::Outcome(Outcome::Hit(None)), Answer::NamelessSinking].map(is_possible);
        let reason = match outcome {
            Outcome::Miss => {
                format!("{at} cannot be a miss, since the fleet has no layout without it")
            }
            Outcome::Hit(Some(ship)) if self.view.is_sunk(ship) => {
                format!("{} is sunk", name(ship))
            }
            _ if !may_hit && !may_sink => format!("no ship that is left can lie at {at}"),
            Outcome::Sunk(ship) => {
                format!("{} cannot have sunk at {at} with these hits", name(ship))
            }
            Outcome::Hit(Some(ship)) => {
                format!("{} cannot be hit at {at} and stay afloat", name(ship))
            }
            _ if self.view.is_nameless_sinking(cell) => {
                format!("no ship that is left can have sunk at {at} with these hits")
            }
            _ if !may_hit => format!("a hit at {at} would have sunk a ship"),
            _ => format!("the fleet has no layout with a ship afloat at {at}"),
        };
        let is_out_of_order = self.volley > 1 && outcome.is_hit();
        let order = if is_out_of_order {
            " In a volley, give a ship's hits before its sinking."
        } else {
            ""
        };
        format!("{reason}. Check it, or undo an earlier answer.{order}")
    }

    fn answers_this_turn(&self) -> usize {
        self.view.shots().len() - self.turn_starts.last().copied().unwrap_or(0)
    }

    fn check_target(&self, cell: Cell, labels: Labels) -> Result<(), String> {
        let size = self.view.config().size();
        match self.view.outcome_at(cell) {
            _ if !size.contains(cell) => {
                Err(format!("that cell is off the board. Cells run from {}.", labels.span(size)))
            }
            Some(_) => Err(format!("{} has its answer already. Undo it first.", labels.cell(cell))),
            None => Ok(()),
        }
    }
}

impl From<Position> for PositionForm {
    fn from(Position { view, volley, turn_starts }: Position) -> Self {
        let (game, shots) = (view.config().clone(), shots::spell_all(&view));
        Self { version: VERSION, game, shots, volley, turn_starts }
    }
}

impl TryFrom<PositionForm> for Position {
    type Error = String;

    fn try_from(form: PositionForm) -> Result<Self, String> {
        let PositionForm { version, game, shots, volley, turn_starts } = form;
        if version != VERSION {
            return Err(format!("it is in the format {version}, of another release"));
        }
        let read = shots::read(&shots, &game, &mut Vec::new());
        let (view, _) = read.map_err(|error| error.to_string())?;
        let is_valid = (1..=game.ships().len()).contains(&volley)
            && view.shots().len().saturating_sub(turn_starts.last().copied().unwrap_or(0))
                <= game.ships().len()
            && turn_starts.iter().all(|&start| start <= view.shots().len());
        is_valid.then_some(Self { view, volley, turn_starts }).ok_or("its turns are damaged".into())
    }
}
