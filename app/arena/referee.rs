//! One game in the arena.

use std::time::{Duration, Instant};

use battleship::layouts::EvenDraw;
use battleship::{Board, BySide, Config, Game, Phase, Seeds, Side};

use super::interruption;
use crate::process::{Forfeit, Offence, RunningBot, illegal_layout, illegal_shot};

pub struct Playthrough {
    /// One for each bot.
    pub performances: Vec<Performance>,
    /// The game and the bots' seeds, if it was a duel that reached the battle.
    pub save: Option<Box<(Game, BySide<u32>)>>,
}

/// How one bot did in one game.
#[derive(Default)]
pub struct Performance {
    /// The shots that it took, if it sank the fleet.
    pub shots: Option<usize>,
    pub has_won: bool,
    pub fault: Option<Offence>,
    pub slowest_move: Duration,
}

impl Performance {
    fn timed<T>(&mut self, make_move: impl FnOnce() -> Result<T, Forfeit>) -> Result<T, Forfeit> {
        // Checked on every move, since a game on a large board can take minutes. An interrupted
        // game is not counted.
        if interruption::is_asked() {
            return Err("the arena was interrupted".to_owned());
        }
        let began = Instant::now();
        let made = make_move();
        self.slowest_move = self.slowest_move.max(began.elapsed());
        made
    }
}

pub fn solo(
    config: &Config,
    targets: &EvenDraw,
    bot: &mut dyn RunningBot,
    mut seeds: Seeds,
) -> Playthrough {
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
        Err(cause) => performance.fault = Some(bot.disqualify(cause)),
    }
    Playthrough { performances: vec![performance], save: None }
}

/// The bots take turns to start, by the game's `number`. One that forfeits in the battle resigns.
pub fn duel(
    config: &Config,
    bots: [&mut dyn RunningBot; 2],
    names: [&str; 2],
    mut seeds: Seeds,
    number: u64,
) -> Playthrough {
    let mut duel = Duel {
        game: Game::new(config, Side::BOTH[(number % 2) as usize]),
        bots: BySide(bots),
        performances: BySide::default(),
    };
    let mut own_seeds = BySide::default();
    let winner = loop {
        let (side, made) = match duel.game.phase() {
            Phase::Naming(side) => {
                own_seeds[side] = seeds.for_player();
                (side, duel.seat(side, names[side as usize], own_seeds[side]))
            }
            Phase::Placing(side) => (side, duel.place(side)),
            Phase::Firing(side) => (side, duel.fire(side)),
            Phase::Won(side) => {
                duel.performances[side].shots = Some(duel.game.player(side).view().shots().len());
                break side;
            }
        };
        if let Err(cause) = made {
            duel.performances[side].fault = Some(duel.bots[side].disqualify(cause));
            let _before_the_battle = duel.game.resign(side);
            break side.other();
        }
    };
    duel.performances[winner].has_won = true;
    for side in Side::BOTH.into_iter().filter(|&side| duel.game.player(side).is_named()) {
        duel.bots[side].hear_end(side == winner);
    }
    let is_over = matches!(duel.game.phase(), Phase::Won(_));
    Playthrough {
        performances: duel.performances.0.into(),
        save: is_over.then(|| Box::new((duel.game, own_seeds))),
    }
}

struct Duel<'a> {
    game: Game,
    bots: BySide<&'a mut dyn RunningBot>,
    performances: BySide<Performance>,
}

impl Duel<'_> {
    fn seat(&mut self, side: Side, name: &str, seed: u32) -> Result<(), Forfeit> {
        self.bots[side].begin(seed, self.game.config())?;
        self.game.name(side, name).map_err(|error| error.to_string())
    }

    fn place(&mut self, side: Side) -> Result<(), Forfeit> {
        let layout = self.performances[side].timed(|| self.bots[side].place(self.game.config()))?;
        self.game.place_all(side, &layout).map_err(illegal_layout)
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
