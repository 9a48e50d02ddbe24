//! A game on the screen: commands go to the stage that it is in, and actions up the link.

use anyhow::{Context, Result, bail, ensure};
use battleship::Side;
use battleship::notation::cell::Labels;
use battleship::notation::words;
use battleship::room::{Action, Duty, Overview, Refusal, SeatView};

use super::battle::Battle;
use super::command::{Command, Mode};
use super::job::{Job, Reply, Ticket};
use super::opening;
use super::placing::Placing;
use super::request::{Question, Request};
use crate::link::{Delivery, Link};

/// What is to be drawn.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Placing(&'a Placing),
    /// Nothing secret can be had until the next player says so.
    HandOver,
    Battle(&'a SeatView),
    Over(Side),
}

pub struct Table {
    pub link: Link,
    pub hides_fleets: bool,
    pub battle: Battle,
    placing: Option<Placing>,
    /// Why the last command did nothing.
    pub notice: Option<String>,
    pub jobs: Vec<Job>,
    /// Of the job that waits for the link's next delivery.
    listener: Option<Ticket>,
    is_link_broken: bool,
}

impl Table {
    /// For a link that `opening` has prepared.
    pub fn new(link: Link, hides_fleets: bool) -> Self {
        let mut table = Self {
            battle: Battle::new(link.overview()),
            link,
            hides_fleets,
            placing: None,
            notice: None,
            jobs: Vec::new(),
            listener: None,
            is_link_broken: false,
        };
        let keyboard = &table.link.keyboard;
        // Two people who have just set a game up are both looking.
        let shown = match keyboard.seen() {
            None if !hides_fleets => Ok(()),
            _ => table.uncover(keyboard.is_shared()),
        };
        table.conclude(shown);
        table
    }

    pub fn overview(&self) -> &Overview {
        self.link.overview()
    }

    pub fn stage(&self) -> Stage<'_> {
        match (self.overview().winner(), self.link.keyboard.seen(), &self.placing) {
            (Some(winner), ..) => Stage::Over(winner),
            (None, None, _) => Stage::HandOver,
            (None, Some(_), Some(placing)) => Stage::Placing(placing),
            (None, Some(seen), None) => Stage::Battle(seen),
        }
    }

    pub fn mode(&self) -> Mode {
        match self.stage() {
            Stage::Placing(placing) => placing.mode(),
            Stage::HandOver => Mode::HandOver,
            Stage::Battle(_) if self.link.keyboard.must_pass() => Mode::Passing,
            Stage::Battle(seen) if seen.is_volley_whole() => Mode::VolleyReady,
            Stage::Battle(seen) if seen.shots_due() > 1 => Mode::Volley,
            Stage::Battle(_) => Mode::Aiming,
            Stage::Over(_) => Mode::Over,
        }
    }

    /// In a battle the cursor stays free, however long the disk or the computer takes.
    pub fn must_wait(&self, command: Option<Command>) -> bool {
        use Command::*;
        match (self.stage(), command) {
            _ if self.is_link_broken => false,
            (Stage::HandOver | Stage::Over(_), _) | (_, Some(Help | Quit | SwitchLabels)) => false,
            (Stage::Placing(_), _) => !self.link.is_settled(),
            (Stage::Battle(_), None | Some(Move(..) | Point(_) | Type(_) | Heat | Next | Back)) => {
                false
            }
            (Stage::Battle(_), Some(Resign)) => !self.link.is_answered(),
            (Stage::Battle(_), _) => !self.link.is_answered() || self.is_thinking(),
        }
    }

    /// About the computer's shot, or a hint to aim at.
    pub fn is_thinking(&self) -> bool {
        let awaits_hint = |seen: &SeatView| self.battle.aiming[seen.seat()].awaits_hint(seen);
        self.overview().is_computers_turn() || self.link.keyboard.seen().is_some_and(awaits_hint)
    }

    pub fn obey(&mut self, command: Command) -> Option<Request> {
        if !matches!(command, Command::Point(_) | Command::Drop(_)) {
            self.notice = None;
        }
        let request = self.request_for(command);
        if request.is_none() {
            let obeyed = self.carry_out(command);
            self.conclude(obeyed);
        }
        request
    }

    pub fn receive(&mut self, reply: Reply, labels: Labels) {
        if let Reply::Delivered(ticket, delivery) = reply
            && self.listener.take_if(|listener| *listener == ticket).is_some()
        {
            let taken = self.take(delivery, labels);
            self.conclude(taken);
        }
    }

    pub fn complain(&mut self, error: &anyhow::Error) {
        self.notice = Some(words::sentence(&error.to_string()));
    }

    /// The commands that lead away from the game.
    fn request_for(&self, command: Command) -> Option<Request> {
        let is_typing = !self.battle.aiming[self.link.keyboard.holder()].typed.is_empty();
        Some(match (self.stage(), command) {
            (Stage::Over(_), Command::Quit) => Request::Quit,
            (Stage::Over(_), Command::Back) => Request::Menu,
            (Stage::Over(_), Command::Review) => Request::Review(self.link.finished()?.clone()),
            (Stage::Over(_), Command::Rematch) => {
                opening::request(self.link.rematch()?, self.hides_fleets)
            }
            (Stage::Battle(_), Command::Resign) => Request::Ask(Question::Resign),
            (_, Command::Quit) => Request::Ask(Question::Quit),
            (Stage::Battle(_), Command::Back) if is_typing && self.mode().is_aiming() => {
                return None;
            }
            (_, Command::Back) if self.mode() != Mode::Holding => Request::Ask(Question::Leave),
            _ => return None,
        })
    }

    fn carry_out(&mut self, command: Command) -> Result<()> {
        match (self.mode(), command) {
            (Mode::HandOver, Command::Reveal | Command::Veil) => {
                self.hides_fleets = command == Command::Veil;
                self.uncover(self.hides_fleets)?;
            }
            (Mode::Placing | Mode::PlacingUnseen | Mode::Holding, _) => {
                let action = self.placing.as_mut().and_then(|placing| placing.obey(command));
                action.into_iter().for_each(|action| self.link.send(action));
            }
            (Mode::Over, Command::Move(..)) => self.aim(command)?,
            (Mode::HandOver | Mode::Over, _) => {}
            (_, Command::Veil) if self.hides_fleets => self.link.keyboard.pass(),
            (_, Command::Yes) => self.link.send(Action::Resign),
            (Mode::Passing, Command::Confirm) => self.pass()?,
            (Mode::Passing, _) => {}
            _ => self.aim(command)?,
        }
        Ok(())
    }

    fn aim(&mut self, command: Command) -> Result<()> {
        let Some(seen) = self.link.keyboard.seen() else { return Ok(()) };
        let aiming = &mut self.battle.aiming[seen.seat()];
        let Some(action) = aiming.obey(command, seen)? else { return Ok(()) };
        let is_aim = matches!(action, Action::Aim(_));
        // With no hand-over, an Enter that is held down would fire the other player's shot.
        ensure!(!is_aim || aiming.has_aimed || !self.hides_fleets, "aim first");
        if matches!(action, Action::Fire(_)) || (is_aim && seen.shots_due() == 1) {
            aiming.has_aimed = false;
        }
        self.link.send(action);
        Ok(())
    }

    fn take(&mut self, delivery: Option<Delivery>, labels: Labels) -> Result<()> {
        let aimed = self.link.keyboard.seen().map_or(0, |seen| seen.aimed().len());
        let news = match self.link.take(delivery).inspect_err(|_| self.is_link_broken = true)? {
            Err(full @ Refusal::VolleyFull) => {
                bail!("{full}. Enter fires it, and Backspace takes a shot back")
            }
            Err(Refusal::Fire(error)) => {
                bail!(words::refused_shot(&error, labels, self.overview().config().size()))
            }
            heard => heard?,
        };
        news.iter().for_each(|news| self.battle.hear(news, self.link.overview()));
        let Some(seen) = self.link.keyboard.seen() else { return Ok(()) };
        // A hint that was taken back is not followed again.
        if seen.aimed().len() >= aimed {
            self.battle.aiming[seen.seat()].follow_hint(seen);
        }
        match &mut self.placing {
            Some(_) if self.link.keyboard.duty() != Duty::Place => self.pass()?,
            Some(placing) if placing.is_shuffling && self.link.is_settled() => {
                placing.finish_shuffle(seen.draft())
            }
            None if self.hides_fleets && self.link.keyboard.must_pass() => self.pass()?,
            _ => {}
        }
        Ok(())
    }

    /// Goes on to whoever is next, by way of the cover unless the fleets are hidden anyway.
    fn pass(&mut self) -> Result<()> {
        self.placing = None;
        self.battle.aiming[self.link.keyboard.holder()].typed.clear();
        self.link.keyboard.pass();
        if self.hides_fleets { self.uncover(true) } else { Ok(()) }
    }

    /// A fleet that is still to be placed may stay `veiled`.
    fn uncover(&mut self, is_veiled: bool) -> Result<()> {
        let keyboard = &mut self.link.keyboard;
        keyboard.uncover();
        if let (Duty::Place, Some(seen)) = (keyboard.duty(), keyboard.seen()) {
            let config = seen.overview().config();
            let draft = seen.draft().context(opening::NO_DRAFT);
            let placing = draft.and_then(|draft| Ok(Placing::new(config, draft, is_veiled)?));
            self.placing = Some(placing.inspect_err(|_| keyboard.pass())?);
        }
        Ok(())
    }

    /// Follows every command and delivery.
    fn conclude(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.complain(&error);
        }
        if let Stage::Battle(seen) = self.stage()
            && self.link.keyboard.duty() == Duty::Fire
            && self.link.is_answered()
            && let seat = seen.seat()
            && let Some(action) = self.battle.aiming[seat].ask_for_advice()
        {
            self.link.send(action);
        }
        if self.link.expects_news() && self.listener.is_none() && !self.is_link_broken {
            let (ticket, listen) = (*self.listener.insert(Ticket::new()), self.link.listener());
            self.jobs.push(Box::new(move || Reply::Delivered(ticket, listen())));
        }
    }
}
