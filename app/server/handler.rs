//! What one socket's messages ask for: done here, or passed to its game.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use battleship::Side;
use battleship::analysis::Finished;
use battleship::analysis::review::{self, Analysis, Turn};
use battleship::bots::Occupant;
use battleship::notation::excerpt;
use battleship::notation::json::GameForm;
use battleship::online::{
    ClientMessage, Denial, GameId, Reason, Series, ServerMessage, Terms, Token, check_name,
};
use battleship::room::{SavedGame, Setup};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use super::address::ServerUrl;
use super::open_games::Doorway;
use super::order::{Arrival, GuestId, Order, Outgoing, Wish};
use super::rate_limit::Permit;
use super::service::Service;
use super::{game_task, secrets, sql};

/// Messages that may wait for a socket before it counts as one that does not read.
const OUTBOX_SIZE: usize = 256;
const CHAT_RATE: Quota =
    Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());

pub struct Handler {
    service: Arc<Service>,
    address: IpAddr,
    /// The server's, as this visitor should pass it on.
    url_to_share: Option<ServerUrl>,
    is_page: bool,
    game: Option<Doorway>,
    /// Goes to the game that is opened, so that the socket learns when that drops it.
    outbox: Option<mpsc::Sender<Outgoing>>,
    chat_rate: DefaultDirectRateLimiter,
    pub reviews: JoinSet<Result<ServerMessage, Denial>>,
}

impl Handler {
    pub fn new(
        service: Arc<Service>,
        address: IpAddr,
        url_to_share: Option<ServerUrl>,
        is_page: bool,
    ) -> (Self, mpsc::Receiver<Outgoing>) {
        let (outbox, outgoing) = mpsc::channel(OUTBOX_SIZE);
        let (game, outbox, reviews) = (None, Some(outbox), JoinSet::new());
        let chat_rate = RateLimiter::direct(CHAT_RATE);
        (
            Self { service, address, url_to_share, is_page, game, outbox, chat_rate, reviews },
            outgoing,
        )
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    /// `None` if the answer will come through the outbox.
    pub async fn attend(
        &mut self,
        message: ClientMessage,
    ) -> Result<Option<ServerMessage>, Denial> {
        let rate_limits = &self.service.rate_limits;
        let wish = match message {
            ClientMessage::Create { game, opponent, terms } => {
                return Box::pin(self.create(game, opponent, terms)).await.map(Some);
            }
            ClientMessage::Open { id, token } => return self.open(id, token).map(|()| None),
            ClientMessage::Review => return self.review().await.map(Some),
            ClientMessage::Pong => return Ok(None),
            ClientMessage::Join { token } => Wish::Join(token),
            ClientMessage::Act { after, action } => {
                let queue = || {
                    rate_limits.analyses.check(self.address)?;
                    self.service.workers.for_question(&action).reserve(self.address)
                };
                let place = action.is_a_question().then(queue).transpose()?;
                Wish::Act { after, action, place }
            }
            ClientMessage::Say { text, tag } => {
                let too_fast = |_| Reason::TooFast.because("too much chat at once. Wait a moment");
                self.chat_rate.check().map_err(too_fast)?;
                Wish::Say { text, tag }
            }
            ClientMessage::Rematch { round } => {
                rate_limits.new_games.check(self.address)?;
                Wish::Rematch { round }
            }
        };
        let game = self.game()?;
        game.send(Order::Ask(game.guest, wish));
        Ok(None)
    }

    fn game(&self) -> Result<&Doorway, Denial> {
        self.game.as_ref().ok_or_else(|| Reason::NotAllowed.because("open a game first"))
    }

    async fn create(
        &self,
        game: GameForm,
        opponent: Occupant,
        terms: Terms,
    ) -> Result<ServerMessage, Denial> {
        let service = &self.service;
        let fits = service.limits.largest().check(game.size(), game.ship_count());
        fits.map_err(|cause| Reason::TooLarge.because(cause))?;
        game.ship_names().try_for_each(check_name)?;
        terms.check()?;
        service.rate_limits.new_games.check(self.address)?;
        let (id, token, now) = (secrets::new_id(), secrets::new_token(), service.now());
        let set_up = move || {
            let first = Side::BOTH[(secrets::new_seed() % 2) as usize];
            let setup = Setup { first, ..Setup::new(game.checked()?, opponent) };
            let saved = SavedGame::new(&setup, secrets::new_seed(), now.date);
            let saved = saved.map_err(|error| error.to_string())?;
            Ok(Series::new(saved, terms, secrets::key_of(token), now).head())
        };
        let pool = &service.workers.setup;
        let head = pool.run(Some(pool.reserve(self.address)?), set_up).await?;
        let head = head.map_err(|cause: String| Reason::Rules.because(cause))?;

        let stored = match service.stored_games.fetch_add(1, Ordering::Relaxed) {
            games if games >= service.limits.max_games => Err(Reason::Full
                .because("the server holds all the games that it takes. Use another server")),
            _ => service.database.write(move |db| sql::add(db, id, &head)).await,
        };
        if stored.is_err() {
            service.stored_games.fetch_sub(1, Ordering::Relaxed);
        }
        stored?;
        tracing::info!(game = id.for_a_log(), against = opponent.name(), "created");
        Ok(ServerMessage::Created { id, token })
    }

    fn open(&mut self, id: GameId, token: Option<Token>) -> Result<(), Denial> {
        static GUESTS: AtomicU64 = AtomicU64::new(0);
        self.service.rate_limits.openings.check(self.address)?;
        let once = || Reason::NotAllowed.because("a socket opens one game. Use another socket");
        let arrival = Arrival {
            id: GuestId(GUESTS.fetch_add(1, Ordering::Relaxed)),
            token,
            is_page: self.is_page,
            link: self.url_to_share.as_ref().map(|url| url.invitation(id).to_string()),
            outbox: self.outbox.take().ok_or_else(once)?,
        };
        let start = |queue| drop(tokio::spawn(game_task::run(self.service.clone(), id, queue)));
        self.game = Some(self.service.open_games.enter(id, arrival, start));
        Ok(())
    }

    async fn review(&mut self) -> Result<ServerMessage, Denial> {
        self.service.rate_limits.analyses.check(self.address)?;
        if !self.reviews.is_empty() {
            return Err(Reason::TooFast.because("your last review is not ready. Wait for it"));
        }
        let (borrower, lent) = oneshot::channel();
        self.game()?.send(Order::Lend(borrower));
        let too_early = || Reason::NotAllowed.because("the game is not over. Finish it first");
        let finished = lent.await.ok().flatten().ok_or_else(too_early)?;
        let place = self.service.workers.reviews.reserve(self.address)?;
        self.reviews.spawn(review(self.service.clone(), finished, place));
        Ok(ServerMessage::Done)
    }
}

pub fn parse(text: &str) -> Result<ClientMessage, Denial> {
    serde_json::from_str(text).map_err(|error| {
        let cause = excerpt(&error.to_string());
        Reason::Malformed.because(format!("that is no message of the protocol: {cause}"))
    })
}

/// A turn at a time, so that a long game holds nobody up, and stops when its reader leaves.
async fn review(
    service: Arc<Service>,
    finished: Arc<Finished>,
    _place: Permit,
) -> Result<ServerMessage, Denial> {
    let (pool, mut verdicts) = (&service.workers.reviews, Vec::new());
    for index in 0..finished.game.moves().len() {
        let finished = finished.clone();
        let judge = move || Turn::all_of(&finished).get(index).map(Turn::judge);
        verdicts.extend(pool.run(None, judge).await?.into_iter().flatten());
    }
    let write = move || review::json(&finished, &Analysis::new(&finished, verdicts));
    Ok(ServerMessage::Review { review: pool.run(None, write).await? })
}
