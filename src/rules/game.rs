use super::{BySide, Cell, Config, FireError, PlaceError, Placement, Player, Shot, Side};

/// The referee: it alone holds both fleets. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    players: BySide<Player>,
    shooter: Side,
    winner: Option<Side>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This side's name.
    Naming(Side),
    /// This side's next ship.
    Placing(Side),
    /// This side's shots.
    Firing(Side),
    /// Nothing: this side has won.
    Won(Side),
}

/// Why a name was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The opponent has that very name.
    #[error("both players have the same name")]
    Taken,
}

impl Game {
    /// A game with no names or ships yet, in which `first` will fire first.
    pub fn new(config: &Config, first: Side) -> Self {
        Self { players: BySide::from_fn(|_| Player::new(config)), shooter: first, winner: None }
    }

    /// The size and fleet of both seas.
    pub fn config(&self) -> &Config {
        self.players[Side::One].view().config()
    }

    /// All that `side` may see.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[side]
    }

    /// What is needed next. Player 1 is named and placed before player 2 is asked for.
    pub fn phase(&self) -> Phase {
        for side in Side::BOTH {
            if !self.players[side].is_named() {
                return Phase::Naming(side);
            }
            if self.players[side].board().next_ship().is_some() {
                return Phase::Placing(side);
            }
        }
        self.winner.map_or(Phase::Firing(self.shooter), Phase::Won)
    }

    /// Names a player. Names are compared exactly, and may be empty.
    pub fn name(&mut self, side: Side, name: &str) -> Result<(), NameError> {
        let opponent = &self.players[side.other()];
        if opponent.is_named() && opponent.name() == name {
            return Err(NameError::Taken);
        }
        self.players[side].set_name(name);
        Ok(())
    }

    /// Places the next ship of `side`.
    pub fn place(&mut self, side: Side, placement: Placement) -> Result<(), PlaceError> {
        self.players[side].place(placement)
    }

    /// Empties the board of `side`, unless its whole fleet is placed.
    pub fn restart_placing(&mut self, side: Side) -> Result<(), PlaceError> {
        self.players[side].board().next_ship().ok_or(PlaceError::FleetComplete)?;
        self.players[side].take_ships_back();
        Ok(())
    }

    /// Fires a whole turn, of [`Player::shots_due`] cells, for the side whose turn it is.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        let Phase::Firing(side) = self.phase() else { return Err(FireError::NoBattle) };
        let [one, two] = &mut self.players.0;
        let (shooter, target) = if side == Side::One { (one, two) } else { (two, one) };
        let shots = shooter.fire_at(target, cells)?;
        if shooter.view().is_fleet_sunk() {
            self.winner = Some(side);
        } else {
            self.shooter = side.other();
        }
        Ok(shots)
    }
}
