//! What a session does with each kind of message.

use std::sync::Arc;

use super::denial::{Denial, Reason};
use super::effects::Credentials;
use super::game_session::Session;
use super::ids::{ClientId, Token};
use super::messages::{ChatLine, ClientMessage, ServerMessage};
use super::task::{Task, Work};
use super::terms::{CHAT_LINES_KEPT, check_chat_line, check_name};
use crate::Side;
use crate::analysis::Finished;
use crate::room::Action;

impl Session {
    pub(super) fn receive(&mut self, client: ClientId, message: ClientMessage) {
        let Some(seat) = self.clients.find(client).map(|client| client.seat) else { return };
        let seat = || {
            seat.ok_or_else(|| Reason::Watching.because("you are watching, so you have no seat"))
        };
        let result = match message {
            ClientMessage::Join { token } => self.join(client, token),
            ClientMessage::Act { after, action } => {
                seat().and_then(|it| self.act(it, after, action))
            }
            ClientMessage::Say { text, tag } => seat().and_then(|it| self.say(it, text, tag)),
            ClientMessage::Rematch { round } => match seat().and_then(|it| self.rematch(it, round))
            {
                // The answer waits for the round, which may fail to be set up.
                Ok(Some(earlier)) => {
                    let (earlier, date) = (Box::new(earlier), self.now.date);
                    let work = Work::NextRound { client, round, earlier, date };
                    return self.effects.tasks.push(Task::new(work));
                }
                asked => asked.map(drop),
            },
            ClientMessage::Review => self.review(client),
            ClientMessage::Create { .. } | ClientMessage::Open { .. } => {
                Err(Reason::NotAllowed.because("a game is open already"))
            }
            ClientMessage::Pong => return,
        };
        self.answer(client, result);
    }

    fn join(&mut self, id: ClientId, token: Token) -> Result<(), Denial> {
        let free_seat = self.free_seat();
        let Some(client) = self.clients.find(id).filter(|client| client.seat.is_none()) else {
            return Err(Reason::NotAllowed.because("you have a seat already"));
        };
        let taken = || Reason::SeatTaken.because("someone else has taken the seat. You can watch");
        let seat = free_seat.ok_or_else(taken)?;
        self.state.keys[seat] = match &client.client.credentials {
            Credentials::Watcher { offer, key } if *offer == token => Some(key.clone()),
            _ => {
                return Err(Reason::WrongToken.because("join with the token that you were offered"));
            }
        };
        client.seat = Some(seat);
        self.update_state();
        self.welcome(id);
        Ok(())
    }

    fn act(&mut self, seat: Side, after: u64, action: Action) -> Result<(), Denial> {
        // On one device nothing is sent twice, and a resignation may cross the computer's move.
        if after != self.number(Some(seat)) && (self.is_online() || action != Action::Resign) {
            return Err(Reason::Stale.because("the game had moved on. Look again, and try anew"));
        }
        let wants_advice = action == Action::Advise;
        if wants_advice && !self.state.terms.allows_hints {
            return Err(Reason::NotAllowed.because("this game is played without hints or odds"));
        }
        if let Action::Name(name) = &action
            && self.is_online()
        {
            check_name(name)?;
        }
        let (moves, is_query) = (self.saved().moves_made(), action.is_query());
        let step = self.room.act(seat, action)?;
        // On one device only moves raise the number, so that a session reopened from its save agrees.
        if self.is_online() && !is_query && self.saved().moves_made() == moves {
            self.state.changes[seat] += 1;
        }
        // Marked now, so that a full disk refuses the question and not its answer.
        if self.is_online() && wants_advice {
            self.room.mark_helped();
        }
        self.publish(step, moves);
        Ok(())
    }

    fn say(&mut self, side: Side, text: String, tag: Option<u32>) -> Result<(), Denial> {
        check_chat_line(&text)?;
        if tag.is_some() && self.chat.iter().any(|line| (line.side, line.tag) == (side, tag)) {
            return Ok(());
        }
        let number = self.chat.back().map_or(1, |line| line.number.saturating_add(1));
        let line = ChatLine { number, side, text, tag };
        // One line more than is shown stays, in case this one is rolled back.
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        self.chat.push_back(line.clone());
        self.change.new_chat = Some(line.clone());
        self.send(self.clients.ids(|client| client.seat.is_some()), ServerMessage::Said(line));
        Ok(())
    }

    /// Returns the game that is over, once both sides want another. A computer always does.
    fn rematch(&mut self, seat: Side, round: u32) -> Result<Option<Finished>, Denial> {
        self.check_round(round)?;
        let finished = self.finished()?;
        if self.state.wants_rematch[seat.other()] || !self.is_person(seat.other()) {
            return Ok(Some(finished));
        }
        self.state.wants_rematch[seat] = true;
        self.update_state();
        self.send_status();
        Ok(None)
    }

    pub(super) fn check_round(&self, round: u32) -> Result<(), Denial> {
        let stale = || Reason::Stale.because("that rematch has begun already");
        (round == self.round()).then_some(()).ok_or_else(stale)
    }

    fn review(&mut self, client: ClientId) -> Result<(), Denial> {
        let finished = self.finished();
        let Some(reader) = self.clients.find(client).filter(|it| !it.is_awaiting_review) else {
            return Err(Reason::TooFast.because("your last review is not ready. Wait for it"));
        };
        let game = Arc::new(finished?);
        reader.is_awaiting_review = true;
        let work = Work::Review { client, game, next_turn: 0, verdicts: Vec::new() };
        self.effects.tasks.push(Task::new(work));
        Ok(())
    }

    fn finished(&self) -> Result<Finished, Denial> {
        let too_early = || Reason::NotAllowed.because("the game is not over. Finish it first");
        self.saved().finished().ok_or_else(too_early)
    }
}
