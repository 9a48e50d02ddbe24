//! One game in the arena.

use std::time::{Duration, Instant};

use battleship::layouts::EvenDraw;
use battleship::{Board, BySide, Config, FireError, Game, Phase, Seeds, Side};

use super::contestant::{Contestant, Forfeit};

/// How one bot did in one game.
#[derive(Default)]
pub struct Performance {
    /// The shots that it took, if it sank the fleet.
    pub shots: Option<usize>,
    pub has_won: bool,
    pub forfeit: Option<Forfeit>,
    pub slowest_move: Duration,
}

impl Performance {
    fn timed<T>(&mut self, make_move: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let made = make_move();
        self.slowest_move = self.slowest_move.max(began.elapsed());
        made
    }
}

pub fn solo(
    config: &Config,
    targets: &EvenDraw,
    bot: &mut dyn Contestant,
    mut seeds: Seeds,
) -> Vec<Performance> {
    let mut board = Board::new(config);
    board.place_all(&targets.layout(seeds.for_layout())).expect("drawn layouts are legal");
    let mut performance = Performance::default();
    let mut play = || -> Result<usize, Forfeit> {
        bot.begin(seeds.for_player(), config)?;
        while !board.incoming().is_fleet_sunk() {
            let due = board.incoming().shots_due(config.ships().len());
            let cells = performance.timed(|| bot.aim(board.incoming(), due))?;
            let shots = board.receive(&cells, due).map_err(illegal_shot)?;
            shots.into_iter().for_each(|shot| bot.hear_result(shot, config));
        }
        bot.hear_end(true);
        Ok(board.incoming().shots().len())
    };
    match play() {
        Ok(shots) => performance.shots = Some(shots),
        Err(cause) => performance.forfeit = Some(bot.disqualify(cause)),
    }
    vec![performance]
}

/// The bots take turns to start, by the game's `number`.
pub fn duel(
    config: &Config,
    bots: &mut [Box<dyn Contestant>],
    mut seeds: Seeds,
    number: u64,
) -> Vec<Performance> {
    let [one, two] = bots else { unreachable!("a duel has two bots") };
    let mut duel = Duel {
        game: Game::new(config, Side::BOTH[(number % 2) as usize]),
        bots: BySide([&mut **one, &mut **two]),
        performances: BySide::default(),
    };
    let winner = loop {
        let (side, made) = match duel.game.phase() {
            Phase::Naming(side) => (side, duel.seat(side, seeds.for_player())),
            Phase::Placing(side) => (side, duel.place(side)),
            Phase::Firing(side) => (side, duel.fire(side)),
            Phase::Won(side) => {
                duel.performances[side].shots = Some(duel.game.player(side).view().shots().len());
                break side;
            }
        };
        if let Err(cause) = made {
            duel.performances[side].forfeit = Some(duel.bots[side].disqualify(cause));
            break side.other();
        }
    };
    duel.performances[winner].has_won = true;
    for side in Side::BOTH.into_iter().filter(|&side| duel.game.player(side).is_named()) {
        duel.bots[side].hear_end(side == winner);
    }
    duel.performances.0.into()
}

struct Duel<'a> {
    game: Game,
    bots: BySide<&'a mut dyn Contestant>,
    performances: BySide<Performance>,
}

impl Duel<'_> {
    fn seat(&mut self, side: Side, seed: u32) -> Result<(), Forfeit> {
        self.bots[side].begin(seed, self.game.config())?;
        self.game.name(side, &side.number().to_string()).map_err(|error| error.to_string())
    }

    fn place(&mut self, side: Side) -> Result<(), Forfeit> {
        let layout = self.performances[side].timed(|| self.bots[side].place(self.game.config()))?;
        self.game.place_all(side, &layout).map_err(|error| format!("illegal layout: {error}"))
    }

    fn fire(&mut self, side: Side) -> Result<(), Forfeit> {
        let player = self.game.player(side);
        let cells = self.performances[side]
            .timed(|| self.bots[side].aim(player.view(), player.shots_due()))?;
        for shot in self.game.fire(&cells).map_err(illegal_shot)? {
            self.bots[side].hear_result(shot, self.game.config());
            self.bots[side.other()].hear_incoming(shot.cell);
        }
        Ok(())
    }
}

fn illegal_shot(error: FireError) -> Forfeit {
    format!("illegal shot: {error}")
}
