//! An arena bot in a seat of an online game.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use battleship::analysis::review::wording;
use battleship::notation::protocol;
use battleship::room::{Action, Duty, Refusal};
use battleship::session::Denial;
use battleship::{Config, Side};

use crate::client::{Link, StatusLines};
use crate::process::{BotSpec, ErrorOutput, Forfeit, RunningBot, illegal_layout, illegal_shot};
use crate::terminal::output;

/// Only to end a bot that hangs. The game's own time limit is the server's to keep.
const MOVE_TIME: Duration = Duration::from_secs(60);
/// After a refusal that may not recur, such as for a full disk.
const RETRY_DELAY: Duration = Duration::from_secs(1);

pub struct OnlineBot {
    bot: Box<dyn RunningBot>,
    name: String,
    status_lines: StatusLines,
    /// The latest that was printed.
    warning: Option<String>,
    moves_sent: usize,
}

impl OnlineBot {
    /// Fails if the game is known, and is one that the bot may misplay.
    pub fn launch(spec: &BotSpec, game: Option<Config>) -> Result<Self> {
        let mut bot = spec.instantiate(MOVE_TIME, ErrorOutput::Inherit);
        bot.launch()?;
        if let Some(config) = game.filter(|config| !protocol::needs(config).is_empty()) {
            bot.greet(&config).map_err(|cause| anyhow!("the bot cannot play: {cause}"))?;
        }
        // A command line is nobody else's business.
        let name = if spec.is_a_program() { "Bot" } else { &spec.name }.to_owned();
        Ok(Self { bot, name, status_lines: StatusLines::default(), warning: None, moves_sent: 0 })
    }

    /// One game, from wherever it stands. A bot that forfeits in the battle loses.
    pub fn play(mut self, mut link: Link) -> Result<()> {
        ensure!(
            !link.state.seats.is_watching(),
            "the game has no free seat for the bot. Ask for a new link, or drop --bot to watch"
        );
        if let Err(cause) = self.play_to_end(&mut link)? {
            let cause = self.bot.disqualify(cause).cause;
            // An older server knows no forfeit, and before the battle there is nothing to give up.
            if self.act(&mut link, Action::Forfeit)?.is_err() {
                let _not_in_battle = self.act(&mut link, Action::Resign)?;
            }
            bail!("the bot forfeits: {cause}");
        }
        let result =
            link.finished().map(|finished| format!("{}.", wording::result(finished, None)));
        output::print_lines(result.as_slice())
    }

    fn play_to_end(&mut self, link: &mut Link) -> Result<Result<(), Forfeit>> {
        let (seat, config) = (link.holder(), link.overview().config().clone());
        // A bot that comes back to a game is asked too, since it may count on that.
        let layout = self.bot.begin(rand::random(), &config).and_then(|()| self.bot.place(&config));
        let Ok(layout) = layout else { return Ok(layout.map(drop)) };
        loop {
            self.send_moves(link, seat);
            if let Some(winner) = link.overview().winner() {
                self.bot.on_game_over(winner == seat);
                return Ok(Ok(()));
            }
            let game = link.overview();
            let action = match link.duty() {
                Duty::Name => Action::Name(self.name.clone()),
                Duty::Place => Action::PlaceFleet { layout: layout.clone(), is_by_hand: false },
                Duty::Fire => match self.bot.aim(game.view(seat), game.shots_due(seat)) {
                    Ok(cells) => Action::Fire(cells),
                    Err(cause) => return Ok(Err(cause)),
                },
                Duty::Wait => {
                    self.receive(link)??;
                    continue;
                }
            };
            match self.act(link, action)? {
                Err(Denial { refusal: Some(Refusal::Name(_)), .. }) => {
                    self.name = format!("{} {}", self.name, seat.number())
                }
                Err(Denial { refusal: Some(Refusal::Place(error)), .. }) => {
                    return Ok(Err(illegal_layout(error)));
                }
                Err(Denial { refusal: Some(Refusal::Fire(error)), .. }) => {
                    return Ok(Err(illegal_shot(error)));
                }
                // The game has moved on meanwhile, as when the time ran out.
                Err(_) if link.duty() == Duty::Wait => {}
                answer => answer?,
            }
        }
    }

    fn act(&mut self, link: &mut Link, action: Action) -> Result<Result<(), Denial>> {
        for attempt in 0.. {
            link.send(action.clone());
            let mut answer = Ok(());
            while !link.is_answered() {
                answer = answer.and(self.receive(link)?);
            }
            let Some(denial) = answer.as_ref().err().filter(|it| it.reason.is_temporary()) else {
                return Ok(answer);
            };
            if attempt == 0 {
                output::print_stderr(format_args!("warning: {denial}"));
            }
            std::thread::sleep(RETRY_DELAY);
        }
        bail!("the server refuses every move")
    }

    fn receive(&mut self, link: &mut Link) -> Result<Result<(), Denial>> {
        let received = link.wait()?;
        if let Some(warning) = link.save_warning()
            && self.warning.replace(warning.to_owned()).as_deref() != Some(warning)
        {
            output::print_stderr(format_args!("warning: {warning}"));
        }
        self.status_lines.new_lines(link).into_iter().for_each(output::print_stderr);
        Ok(received.map(drop))
    }

    fn send_moves(&mut self, link: &Link, seat: Side) {
        let game = link.overview();
        self.bot.on_moves(
            game.moves().get(self.moves_sent..).unwrap_or_default(),
            seat,
            game.config(),
        );
        self.moves_sent = game.moves().len();
    }
}
