//! The thread that keeps a link to a server alive. When the connection breaks, it makes another,
//! and sends again what had no answer: the server does nothing twice.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Duration;

use battleship::Side;
use battleship::analysis::Finished;
use battleship::room::{Action, Event, News, Secret};
use battleship::session::{ClientMessage, Denial, Events, Reason, ServerMessage, Welcome};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::connection::{Connection, ConnectionError};
use super::seat_store::SeatStore;
use crate::address::Invitation;
use crate::client::{Delivery, Outage, Transport};
use crate::server::Server;

/// The pause between tries doubles, and is spread by chance so that not all clients come back at once.
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const MAX_BACKOFF: Duration = Duration::from_secs(3);

/// Dropped in this order: the thread is told to end, is waited for, and only then loses its server.
pub struct ConnectionThread {
    requests: UnboundedSender<ClientMessage>,
    _thread: jod_thread::JoinHandle,
    _own_server: Option<Server>,
}

pub struct Reconnector {
    /// With the token, if there is a seat.
    invitation: Invitation,
    seat_store: SeatStore,
    deliveries: Sender<Delivery>,
    unanswered: VecDeque<Unanswered>,
    /// The latest request for a draft or advice, for as long as its result would hold.
    query: Option<ClientMessage>,
    is_working: bool,
}

struct Unanswered {
    message: ClientMessage,
    attempt: Attempt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    First,
    /// It may have arrived before the connection broke.
    Again,
    /// A question that the front end has had its answer to, and whose result went missing.
    Automatic,
}

impl Transport for ConnectionThread {
    fn send(&mut self, _: Side, message: ClientMessage) {
        let _ = self.requests.send(message);
    }
}

impl Reconnector {
    pub fn new(
        invitation: Invitation,
        seat_store: SeatStore,
        deliveries: Sender<Delivery>,
    ) -> Self {
        let unanswered = VecDeque::new();
        Self { invitation, seat_store, deliveries, unanswered, query: None, is_working: false }
    }

    pub fn start(
        mut self,
        runtime: Runtime,
        opened: (Connection, Welcome),
        own_server: Option<Server>,
    ) -> ConnectionThread {
        let (requests, mut queue) = mpsc::unbounded_channel();
        let thread = jod_thread::spawn(move || {
            if let Err(error) = runtime.block_on(self.run(opened, &mut queue)) {
                if is_seat_gone(&error) {
                    self.seat_store.mark_over();
                }
                self.report(Outage::Final(error.to_string()));
            }
            // A lookup of the server's name may still be waiting.
            runtime.shutdown_background();
        });
        ConnectionThread { requests, _thread: thread, _own_server: own_server }
    }

    /// Until the link is dropped, or a fault is final.
    async fn run(
        &mut self,
        mut opened: (Connection, Welcome),
        queue: &mut UnboundedReceiver<ClientMessage>,
    ) -> Result<(), ConnectionError> {
        loop {
            match self.exchange(opened, queue).await {
                Err(error) if error.is_temporary() => {
                    self.report(Outage::Reconnecting(error.to_string()))
                }
                ended => return ended,
            }
            self.unanswered.retain(|it| it.attempt != Attempt::Automatic);
            self.unanswered.iter_mut().for_each(|it| it.attempt = Attempt::Again);
            let mut reopening = Box::pin(reopen(self.invitation.clone()));
            opened = loop {
                tokio::select! {
                    reopened = &mut reopening => break reopened?,
                    request = queue.recv() => {
                        let Some(message) = request else { return Ok(()) };
                        self.unanswered.push_back(Unanswered { message, attempt: Attempt::First });
                    }
                }
            };
            if let Some(message) = self.query.clone() {
                self.unanswered.push_front(Unanswered { message, attempt: Attempt::Automatic });
            }
        }
    }

    async fn exchange(
        &mut self,
        (mut connection, welcome): (Connection, Welcome),
        queue: &mut UnboundedReceiver<ClientMessage>,
    ) -> Result<(), ConnectionError> {
        self.receive(ServerMessage::Welcome(welcome.into()));
        for Unanswered { message, .. } in &self.unanswered {
            connection.send(message).await?;
        }
        loop {
            tokio::select! {
                received = connection.receive() => self.receive(received?),
                request = queue.recv() => {
                    let Some(message) = request else { return Ok(()) };
                    self.unanswered.push_back(Unanswered { message: message.clone(), attempt: Attempt::First });
                    connection.send(&message).await?;
                    connection.expect_answer();
                }
            }
        }
    }

    /// A finished game is on the disk before its end is shown.
    fn receive(&mut self, message: ServerMessage) {
        let finished = match &message {
            ServerMessage::Done => return self.answer(Ok(())),
            ServerMessage::Refused(denial) => return self.answer(Err(denial.clone())),
            ServerMessage::Welcome(welcome) => self.seat_store.on_welcome(welcome),
            ServerMessage::Status(status) => {
                self.seat_store.on_status(status);
                None
            }
            ServerMessage::Events(events) => {
                self.update_query(events);
                self.seat_store.on_events(events)
            }
            _ => None,
        };
        self.deliver(Some(message), finished, None);
    }

    fn answer(&mut self, answer: Result<(), Denial>) {
        let Some(Unanswered { message, attempt }) = self.unanswered.pop_front() else { return };
        if matches!(&message, ClientMessage::Act { action, .. } if action.is_query()) {
            self.is_working = answer.is_ok();
            self.query = answer.is_ok().then_some(message);
        }
        let answer = match (attempt, answer) {
            (Attempt::Automatic, _) => None,
            (Attempt::Again, Err(denial)) if denial.reason == Reason::Stale => {
                Some(ServerMessage::Done)
            }
            (_, answer) => {
                Some(answer.map_or_else(ServerMessage::Refused, |()| ServerMessage::Done))
            }
        };
        self.deliver(answer, None, None);
    }

    fn update_query(&mut self, Events { events, .. }: &Events) {
        let is_for_advice =
            matches!(self.query, Some(ClientMessage::Act { action: Action::Advise, .. }));
        for event in events {
            match event {
                // No welcome has the advice, so it would be asked for again.
                Event::Secret(Secret::Advised(_)) if is_for_advice => self.is_working = false,
                Event::Secret(Secret::Drafted(_) | Secret::Placed(_) | Secret::Cleared)
                | Event::News(News::Moved(_)) => (self.query, self.is_working) = (None, false),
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

pub fn is_seat_gone(error: &ConnectionError) -> bool {
    matches!(
        error,
        ConnectionError::Denied(Denial { reason: Reason::NoSuchGame | Reason::WrongToken, .. })
    )
}

pub async fn open(invitation: &Invitation) -> Result<(Connection, Welcome), ConnectionError> {
    let mut connection = Connection::connect(&invitation.server).await?;
    let request = ClientMessage::Open { id: invitation.id, token: invitation.token };
    let welcome = connection.ask_for_welcome(&request).await?;
    Ok((connection, welcome))
}

pub async fn reopen(invitation: Invitation) -> Result<(Connection, Welcome), ConnectionError> {
    retry(async || open(&invitation).await).await
}

/// Tries until it works, or a fault is final.
pub async fn retry<T>(
    mut attempt: impl AsyncFnMut() -> Result<T, ConnectionError>,
) -> Result<T, ConnectionError> {
    let mut backoff = FIRST_BACKOFF;
    loop {
        tokio::time::sleep(backoff.mul_f64(rand::random_range(0.5..1.0))).await;
        match attempt().await {
            Err(error) if error.is_temporary() => backoff = (backoff * 2).min(MAX_BACKOFF),
            done => return done,
        }
    }
}
