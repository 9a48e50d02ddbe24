//! One socket's messages: each is held to the server's limits, and then passed to its game.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use battleship::Side;
use battleship::bots::Occupant;
use battleship::notation::json::GameForm;
use battleship::room::{SavedGame, Setup};
use battleship::session::{
    Client, ClientId, ClientMessage, Cost, Credentials, Denial, GameId, Reason, ServerMessage,
    Session, Terms, Token, check_name,
};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::open_games::GameHandle;
use super::outbox::Outbox;
use super::rate_limit::Permit;
use super::service::Service;
use super::{game_task, secrets, sql};
use crate::address::ServerUrl;

const CHAT_RATE: Quota =
    Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());

pub struct Caller {
    pub address: IpAddr,
    /// The server's address, as this caller should pass it on.
    pub url_to_share: Option<ServerUrl>,
    pub version: Option<u32>,
    /// If it is our own page.
    pub page_version: Option<String>,
}

pub struct Handler {
    service: Arc<Service>,
    caller: Caller,
    game: Option<GameHandle>,
    /// Goes to the game that is opened, so that the socket learns when that drops it.
    outbox: Option<Outbox>,
    chat_rate: DefaultDirectRateLimiter,
}

impl Handler {
    pub fn new(service: Arc<Service>, caller: Caller, outbox: Outbox) -> Self {
        let chat_rate = RateLimiter::direct(CHAT_RATE);
        Self { service, caller, game: None, outbox: Some(outbox), chat_rate }
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    /// `None` if the answer will come through the outbox.
    pub async fn handle(
        &mut self,
        message: ClientMessage,
    ) -> Result<Option<ServerMessage>, Denial> {
        match message {
            ClientMessage::Create { game, opponent, terms } => {
                return Box::pin(self.create(game, opponent, terms)).await.map(Some);
            }
            ClientMessage::Open { id, token } => self.open(id, token)?,
            message => {
                let permit = self.charge(message.cost())?;
                let no_game = || Reason::NotAllowed.because("open a game first");
                self.game.as_ref().ok_or_else(no_game)?.send(message, permit);
            }
        }
        Ok(None)
    }

    fn charge(&self, cost: Cost) -> Result<Option<Permit>, Denial> {
        let (limits, address) = (&self.service.rate_limits, self.caller.address);
        let too_fast = |_| Reason::TooFast.because("too much chat at once. Wait a moment");
        match cost {
            Cost::Slight => {}
            Cost::Chat => self.chat_rate.check().map_err(too_fast)?,
            Cost::NewGame => limits.new_games.check(address)?,
            Cost::Task(kind) => {
                limits.analyses.check(address)?;
                return self.service.workers.for_task(kind).reserve(address).map(Some);
            }
        }
        Ok(None)
    }

    async fn create(
        &self,
        game: GameForm,
        opponent: Occupant,
        terms: Terms,
    ) -> Result<ServerMessage, Denial> {
        let service = &self.service;
        let fits = service.limits.size().check(game.size(), game.ship_count());
        fits.map_err(|cause| Reason::TooLarge.because(cause))?;
        game.ships().try_for_each(|(name, _)| check_name(name))?;
        terms.check()?;
        self.charge(Cost::NewGame)?;
        let limits = service.limits.for_session();
        let (id, token, now) = (secrets::new_id(), secrets::new_token(), service.now());
        let set_up = move || {
            let first = Side::BOTH[(secrets::new_seed() % 2) as usize];
            let setup = Setup { first, ..Setup::new(game.checked()?, opponent) };
            let saved = SavedGame::new(&setup, secrets::new_seed(), now.date);
            let saved = saved.map_err(|error| error.to_string())?;
            Ok(Session::online(saved, terms, secrets::hash_token(token), limits, now).head())
        };
        let pool = &service.workers.setup;
        let head = pool.run(Some(pool.reserve(self.caller.address)?), set_up).await?;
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
        tracing::info!(game = id.short(), against = opponent.name(), "created");
        Ok(ServerMessage::Created { id, token })
    }

    fn open(&mut self, id: GameId, token: Option<Token>) -> Result<(), Denial> {
        static CLIENTS: AtomicU64 = AtomicU64::new(0);
        self.service.rate_limits.openings.check(self.caller.address)?;
        let once = || Reason::NotAllowed.because("a socket opens one game. Use another socket");
        let outbox = self.outbox.take().ok_or_else(once)?;
        let client = Client {
            id: ClientId(CLIENTS.fetch_add(1, Ordering::Relaxed)),
            credentials: match token {
                Some(token) => Credentials::Key(secrets::hash_token(token)),
                None => {
                    let offer = secrets::new_token();
                    Credentials::Watcher { offer, key: secrets::hash_token(offer) }
                }
            },
            link: self.caller.url_to_share.as_ref().map(|url| url.invitation(id).to_string()),
            wants_views: self.caller.page_version.is_some(),
        };
        let start = |queue| drop(tokio::spawn(game_task::run(self.service.clone(), id, queue)));
        self.game = Some(self.service.open_games.connect(id, client, outbox, start));
        Ok(())
    }
}
