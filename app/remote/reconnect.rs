//! The thread that keeps a link to a server alive. When the connection breaks, it makes another,
//! and sends again what had no answer: the server does nothing twice.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use battleship::Side;
use battleship::analysis::Finished;
use battleship::room::{Action, Event, News, Secret};
use battleship::session::{ClientMessage, Denial, Events, Reason, ServerMessage, Welcome};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::connection::{Connection, Fault};
use super::seat_store::SeatStore;
use crate::address::Invitation;
use crate::client::{Delivery, Outage, Transport};
use crate::server::Server;

/// The pause between tries doubles, and is spread by chance so that not all clients come back at once.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

pub struct ConnectionThread {
    running: Option<(UnboundedSender<ClientMessage>, JoinHandle<()>)>,
    /// Stops after the thread, which may be its client.
    _own_server: Option<Server>,
}

pub struct Reconnector {
    /// With the token, if there is a seat.
    invitation: Invitation,
    seat_store: SeatStore,
    deliveries: Sender<Delivery>,
    unanswered: VecDeque<Unanswered>,
    /// The latest request for a draft or advice, for as long as its result would hold.
    question: Option<ClientMessage>,
    is_working: bool,
}

struct Unanswered {
    message: ClientMessage,
    origin: Sending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sending {
    First,
    /// It may have arrived before the connection broke.
    Again,
    /// A question that the front end has had its answer to, and whose result went missing.
    Unprompted,
}

impl Transport for ConnectionThread {
    fn send(&mut self, _: Side, message: ClientMessage) {
        if let Some((requests, _)) = &self.running {
            let _ = requests.send(message);
        }
    }
}

impl Drop for ConnectionThread {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.running.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

impl Reconnector {
    pub fn new(
        invitation: Invitation,
        seat_store: SeatStore,
        deliveries: Sender<Delivery>,
    ) -> Self {
        let unanswered = VecDeque::new();
        Self { invitation, seat_store, deliveries, unanswered, question: None, is_working: false }
    }

    pub fn start(
        mut self,
        runtime: Runtime,
        opened: (Connection, Welcome),
        own_server: Option<Server>,
    ) -> ConnectionThread {
        let (requests, mut queue) = mpsc::unbounded_channel();
        let thread = thread::spawn(move || {
            if let Err(fault) = runtime.block_on(self.run(opened, &mut queue)) {
                if is_seat_gone(&fault) {
                    self.seat_store.give_up();
                }
                self.report(Outage::Final(fault.to_string()));
            }
            // A lookup of the server's name may still be waiting.
            runtime.shutdown_background();
        });
        ConnectionThread { running: Some((requests, thread)), _own_server: own_server }
    }

    /// Until the link is dropped, or a fault is final.
    async fn run(
        &mut self,
        mut opened: (Connection, Welcome),
        queue: &mut UnboundedReceiver<ClientMessage>,
    ) -> Result<(), Fault> {
        loop {
            match self.exchange(opened, queue).await {
                Err(fault) if fault.is_temporary() => {
                    self.report(Outage::Reconnecting(fault.to_string()))
                }
                ended => return ended,
            }
            self.unanswered.retain(|it| it.origin != Sending::Unprompted);
            self.unanswered.iter_mut().for_each(|it| it.origin = Sending::Again);
            let mut reopening = Box::pin(reopen(self.invitation.clone()));
            opened = loop {
                tokio::select! {
                    reopened = &mut reopening => break reopened?,
                    request = queue.recv() => {
                        let Some(message) = request else { return Ok(()) };
                        self.unanswered.push_back(Unanswered { message, origin: Sending::First });
                    }
                }
            };
            if let Some(message) = self.question.clone() {
                self.unanswered.push_front(Unanswered { message, origin: Sending::Unprompted });
            }
        }
    }

    async fn exchange(
        &mut self,
        (mut connection, welcome): (Connection, Welcome),
        queue: &mut UnboundedReceiver<ClientMessage>,
    ) -> Result<(), Fault> {
        self.receive(ServerMessage::Welcome(welcome.into()));
        for Unanswered { message, .. } in &self.unanswered {
            connection.send(message).await?;
        }
        loop {
            tokio::select! {
                received = connection.receive() => self.receive(received?),
                request = queue.recv() => {
                    let Some(message) = request else { return Ok(()) };
                    self.unanswered.push_back(Unanswered { message: message.clone(), origin: Sending::First });
                    connection.send(&message).await?;
                }
            }
        }
    }

    /// A finished game is on the disk before its end is shown.
    fn receive(&mut self, message: ServerMessage) {
        let finished = match &message {
            ServerMessage::Done => return self.answer(Ok(())),
            ServerMessage::Refused(denial) => return self.answer(Err(denial.clone())),
            ServerMessage::Welcome(welcome) => self.seat_store.note_welcome(welcome),
            ServerMessage::Status(status) => {
                self.seat_store.note_status(status);
                None
            }
            ServerMessage::Events(events) => {
                self.settle_question(events);
                self.seat_store.note(events)
            }
            _ => None,
        };
        self.deliver(Some(message), finished, None);
    }

    fn answer(&mut self, answer: Result<(), Denial>) {
        let Some(Unanswered { message, origin }) = self.unanswered.pop_front() else { return };
        if matches!(&message, ClientMessage::Act { action, .. } if action.is_a_question()) {
            self.is_working = answer.is_ok();
            self.question = answer.is_ok().then_some(message);
        }
        let answer = match (origin, answer) {
            (Sending::Unprompted, _) => None,
            (Sending::Again, Err(denial)) if denial.reason == Reason::Stale => {
                Some(ServerMessage::Done)
            }
            (_, answer) => {
                Some(answer.map_or_else(ServerMessage::Refused, |()| ServerMessage::Done))
            }
        };
        self.deliver(answer, None, None);
    }

    fn settle_question(&mut self, Events { events, .. }: &Events) {
        let is_for_advice =
            matches!(self.question, Some(ClientMessage::Act { action: Action::Advise, .. }));
        for event in events {
            match event {
                // No welcome has the advice, so it would be asked for again.
                Event::Secret(Secret::Advised(_)) if is_for_advice => self.is_working = false,
                Event::Secret(Secret::Drafted(_) | Secret::Placed(_) | Secret::Cleared)
                | Event::News(News::Moved(_)) => (self.question, self.is_working) = (None, false),
                _ => {}
            }
        }
    }

    fn report(&self, outage: Outage) {
        self.deliver(None, None, Some(outage));
    }

    fn deliver(
        &self,
        message: Option<ServerMessage>,
        finished: Option<Finished>,
        outage: Option<Outage>,
    ) {
        let _ = self.deliveries.send(Delivery {
            messages: Vec::from_iter(message.map(|message| (Side::One, message))),
            is_working: self.is_working,
            save_warning: self.seat_store.warning.clone(),
            finished: finished.map(Box::new),
            outage,
        });
    }
}

pub fn is_seat_gone(fault: &Fault) -> bool {
    matches!(fault, Fault::Denied(Denial { reason: Reason::NoSuchGame | Reason::WrongToken, .. }))
}

pub async fn open(invitation: &Invitation) -> Result<(Connection, Welcome), Fault> {
    let mut connection = Connection::connect(&invitation.server).await?;
    let welcome = connection.open(invitation.id, invitation.token).await?;
    Ok((connection, welcome))
}

/// Tries until it works, or a fault is final.
pub async fn reopen(invitation: Invitation) -> Result<(Connection, Welcome), Fault> {
    let mut pause = FIRST_PAUSE;
    loop {
        tokio::time::sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
        match open(&invitation).await {
            Err(fault) if fault.is_temporary() => pause = (pause * 2).min(LONGEST_PAUSE),
            opened => return opened,
        }
    }
}
