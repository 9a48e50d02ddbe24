//! A game on the screen: whose eyes are on it, and what happens next.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use battleship::odds::Findings;
use battleship::{BySide, Cell, Game, Phase, Side};

use super::aiming::Aiming;
use super::placing::Placing;
use super::review::Review;
use super::{Command, Job, Mode, Question, Reply, Request, Screen, Ticket};
use crate::review::analysis::Finished;
use crate::session::Session;
use crate::words;

pub const EFFECT_FRAMES: u8 = 6;

pub enum Stage {
    Placing(Box<Placing>),
    /// Nothing secret is shown until this side says so.
    HandOver(Side),
    /// As this side sees it.
    Battle(Side),
    Over(Side),
}

pub struct Table {
    pub session: Session,
    /// The game as far as it is saved. No result is shown that a crash could still lose.
    shown: Game,
    pub stage: Stage,
    pub hides_fleets: bool,
    pub aiming: BySide<Aiming>,
    /// What each side has proved about the other's sea.
    pub findings: BySide<Findings>,
    /// Why the last command did nothing.
    pub notice: Option<String>,
    /// Stays for as long as saving fails.
    pub save_warning: Option<String>,
    pub effect_frames: u8,
    pub jobs: Vec<Job>,
    awaited: Option<Ticket>,
    /// Shots that a quick player fired while the disk or the computer was busy.
    early_shots: VecDeque<Cell>,
}

impl Table {
    /// For a session in which a player may not have been asked for a name.
    pub fn with_remembered_names(mut session: Session) -> Result<Self> {
        session.name_the_nameless(&crate::storage::names::recall());
        Self::new(session, false)
    }

    pub fn new(session: Session, hides_fleets: bool) -> Result<Self> {
        let game = session.game();
        let mut table = Self {
            shown: game.clone(),
            stage: Stage::HandOver(Side::One),
            hides_fleets,
            aiming: BySide::from_fn(|_| Aiming::new(game.config().size())),
            findings: BySide::from_fn(|side| Findings::new(game.player(side).view())),
            notice: None,
            save_warning: None,
            effect_frames: 0,
            jobs: Vec::new(),
            awaited: None,
            early_shots: VecDeque::new(),
            session,
        };
        if table.session.is_resumed() {
            table.pass()?
        } else {
            table.show_to(Side::One)?
        }
        if let Stage::Placing(placing) = &mut table.stage {
            // Two people have just set the game up together.
            placing.is_veiled = table.session.is_between_people();
        }
        Ok(table)
    }

    pub fn game(&self) -> &Game {
        &self.shown
    }

    pub fn mode(&self) -> Mode {
        match self.stage {
            Stage::Placing(ref placing) => placing.mode(),
            Stage::HandOver(_) => Mode::HandOver,
            Stage::Battle(side)
                if self.session.is_between_people() && self.side_to_move() != side =>
            {
                Mode::Passing
            }
            Stage::Battle(side) => match self.game().player(side).shots_due() {
                0 | 1 if self.aiming[side].aimed.is_empty() => Mode::Aiming,
                due if self.aiming[side].aimed.len() < due => Mode::Volley,
                _ => Mode::VolleyReady,
            },
            Stage::Over(_) => Mode::Over,
        }
    }

    pub fn obey(&mut self, command: Command) -> Option<Request> {
        if !matches!(command, Command::Point(_) | Command::Drop(_)) {
            self.notice = None;
        }
        let request = self.carry_out(command).unwrap_or_else(|error| {
            self.notice = Some(words::sentence(&error.to_string()));
            None
        });
        self.seek_advice();
        request
    }

    fn carry_out(&mut self, command: Command) -> Result<Option<Request>> {
        let mode = self.mode();
        let is_typing =
            matches!(self.stage, Stage::Battle(side) if !self.aiming[side].typed.is_empty());
        match (&mut self.stage, command) {
            (Stage::Over(_), Command::Quit) => return Ok(Some(Request::Quit)),
            (Stage::Over(_), Command::Back) => return Ok(Some(Request::Menu)),
            (Stage::Over(_), Command::Rematch) => {
                let mut table = Self::new(self.session.rematch()?, self.hides_fleets)?;
                // Both players are still looking.
                table.pass()?;
                return Ok(Some(Request::Open(Screen::Table(Box::new(table)))));
            }
            (Stage::Over(_), Command::Review) => {
                let review = Finished::of(&self.session)
                    .map(|finished| Screen::Review(Box::new(Review::new(finished))));
                return Ok(review.map(Request::Visit));
            }
            (Stage::Over(_), Command::Move(..)) => drop(self.aiming[Side::One].obey(command)),
            (_, Command::Quit) => return Ok(Some(Request::Ask(Question::Quit))),
            (_, Command::Back) if mode != Mode::Holding && !is_typing => {
                return Ok(Some(Request::Ask(Question::Leave)));
            }
            (Stage::Placing(placing), Command::Confirm) if placing.held.is_none() => {
                self.session.place_anew(
                    placing.side,
                    &placing.draft.layout(),
                    placing.is_by_hand,
                )?;
                self.shown = self.session.game().clone();
                self.check_save();
                self.pass()?;
            }
            (Stage::Placing(placing), _) => placing.obey(command),
            (&mut Stage::HandOver(side), Command::Reveal | Command::Veil) => {
                self.hides_fleets = command == Command::Veil;
                self.show_to(side)?;
            }
            (&mut Stage::Battle(side), Command::Veil)
                if self.hides_fleets && self.awaited.is_none() =>
            {
                self.stage = Stage::HandOver(side)
            }
            (&mut Stage::Battle(side), Command::Resign) => {
                return Ok(Some(Request::Ask(Question::Resign(side))));
            }
            (Stage::Battle(_), Command::ResignFor(side)) => {
                self.session.resign(side)?;
                self.await_save();
            }
            (Stage::Battle(_), Command::Confirm) if mode == Mode::Passing => self.pass()?,
            (&mut Stage::Battle(side), Command::Confirm)
                if mode == Mode::VolleyReady && !is_typing && self.awaited.is_none() =>
            {
                self.fire(side)?
            }
            (&mut Stage::Battle(side), _) if mode.is_aiming() => {
                if let Some(target) = self.aiming[side].obey(command) {
                    self.choose(side, target.map_err(anyhow::Error::msg)?)?;
                }
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn receive(&mut self, reply: Reply) {
        let received = match reply {
            Reply::ComputerAim(ticket, cells) if self.awaited == Some(ticket) => self.play(&cells),
            Reply::Saved(ticket, warning) => {
                self.save_warning = warning.map(|warning| words::sentence(&warning));
                if self.awaited == Some(ticket) { self.show_move() } else { Ok(()) }
            }
            Reply::Advice(ticket, advice) => {
                if let Some(aiming) = self.aiming.0.iter_mut().find(|aiming| aiming.awaits(ticket))
                {
                    aiming.take_advice(advice);
                    self.session.note_help();
                }
                Ok(())
            }
            _ => Ok(()),
        };
        if let Err(error) = received {
            self.early_shots.clear();
            self.notice = Some(words::sentence(&error.to_string()));
        }
        self.seek_advice();
    }

    fn side_to_move(&self) -> Side {
        let (Phase::Naming(side) | Phase::Placing(side) | Phase::Firing(side) | Phase::Won(side)) =
            self.game().phase();
        side
    }

    /// Goes on to whoever is next, by way of a hand-over if they have secrets from each other.
    fn pass(&mut self) -> Result<()> {
        if !self.session.is_between_people() {
            return self.show_to(Side::One);
        }
        let next = self.side_to_move();
        self.stage = Stage::HandOver(next);
        if self.hides_fleets { self.show_to(next) } else { Ok(()) }
    }

    fn show_to(&mut self, side: Side) -> Result<()> {
        self.stage = match self.game().phase() {
            Phase::Naming(_) | Phase::Placing(_) => {
                let (board, seed) =
                    (self.game().player(side).board(), self.session.seat(side).seed);
                Stage::Placing(Box::new(Placing::new(side, board, seed.into(), self.hides_fleets)?))
            }
            Phase::Firing(_) => Stage::Battle(side),
            Phase::Won(winner) => Stage::Over(winner),
        };
        self.let_computer_think();
        Ok(())
    }

    /// A lone shot goes at once; one of a volley waits for the rest.
    fn choose(&mut self, side: Side, cell: Cell) -> Result<()> {
        // With no hand-over, an Enter that is held down would fire the other player's shot.
        ensure!(!self.hides_fleets || self.aiming[side].has_aimed, "aim first");
        self.session.game().player(side).view().check_targets(&[cell])?;
        let mode = self.mode();
        if self.awaited.is_some() && mode == Mode::Aiming {
            if !self.early_shots.contains(&cell) {
                self.early_shots.push_back(cell);
            }
            return Ok(());
        }
        ensure!(
            mode != Mode::VolleyReady,
            "the volley is full. Enter fires it, and u takes a shot back"
        );
        ensure!(!self.aiming[side].aimed.contains(&cell), "a shot is already aimed there");
        self.aiming[side].add_shot(cell);
        if mode == Mode::Aiming { self.fire(side) } else { Ok(()) }
    }

    fn fire(&mut self, side: Side) -> Result<()> {
        let volley = self.aiming[side].finish_turn();
        self.play(&volley)
    }

    fn play(&mut self, cells: &[Cell]) -> Result<()> {
        self.session.fire(cells)?;
        self.await_save();
        Ok(())
    }

    fn await_save(&mut self) {
        self.awaited = Some(self.check_save());
    }

    fn check_save(&mut self) -> Ticket {
        let (ticket, receipt) = (Ticket::new(), self.session.receipt());
        self.jobs.push(Box::new(move || Reply::Saved(ticket, receipt.wait())));
        ticket
    }

    fn show_move(&mut self) -> Result<()> {
        let shooter = self.side_to_move();
        self.shown = self.session.game().clone();
        self.findings[shooter] = Findings::new(self.shown.player(shooter).view());
        for side in Side::BOTH {
            self.aiming[side].aimed.truncate(self.shown.player(side).shots_due());
        }
        (self.awaited, self.effect_frames) = (None, EFFECT_FRAMES);
        if self.session.is_between_people() && self.side_to_move() != shooter {
            self.early_shots.clear();
        }
        if let Phase::Won(winner) = self.game().phase() {
            self.stage = Stage::Over(winner);
            return Ok(());
        }
        if self.hides_fleets {
            self.pass()?;
        }
        self.let_computer_think();
        while self.awaited.is_none()
            && self.mode().is_aiming()
            && let Some(cell) = self.early_shots.pop_front()
        {
            self.choose(self.side_to_move(), cell)?;
        }
        Ok(())
    }

    fn let_computer_think(&mut self) {
        let Phase::Firing(side) = self.game().phase() else { return };
        let Some(bot) = self.session.bot(side) else { return };
        let (player, ticket) = (self.game().player(side), Ticket::new());
        let (view, shots) = (player.view().clone(), player.shots_due());
        self.awaited = Some(ticket);
        self.jobs.push(Box::new(move || Reply::ComputerAim(ticket, bot.aim(&view, shots))));
    }

    fn seek_advice(&mut self) {
        if let Stage::Battle(side) = self.stage
            && self.game().phase() == Phase::Firing(side)
            && self.awaited.is_none()
        {
            let (player, seed) = (self.shown.player(side), self.session.seat(side).seed);
            self.jobs.extend(self.aiming[side].advice_job(player, seed));
        }
    }
}
