use super::{Board, Cell, Config, FireError, Shot, View};

/// All that one player may see: their name, their own board, and their view of the other's.
///
/// Nothing here leads to the other fleet, so a screen that is drawn from a `Player` keeps secrets.
///
/// ```
/// # use battleship::{Config, Game, Side};
/// let mut game = Game::new(&Config::classic(), Side::One);
/// game.name(Side::One, "Ada")?;
/// let player = game.player(Side::One);
/// assert_eq!(player.name(), "Ada");
/// assert_eq!(player.view().ships_afloat(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: Option<String>,
    board: Board,
    view: View,
}

impl Player {
    pub(super) fn new(config: &Config) -> Self {
        Self { name: None, board: Board::new(config), view: View::new(config) }
    }

    /// The name as it was given, which may be empty; also empty until one is given.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// Whether a name has been given.
    pub fn is_named(&self) -> bool {
        self.name.is_some()
    }

    /// Their own sea.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What they know of the other's sea.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How many shots their next turn takes.
    pub fn shots_due(&self) -> usize {
        self.view.shots_due(self.board.incoming().ships_afloat())
    }

    pub(super) fn set_name(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// Takes a turn's shots at `opponent`, and notes the answers.
    pub(super) fn fire_at(
        &mut self,
        opponent: &mut Self,
        cells: &[Cell],
    ) -> Result<Vec<Shot>, FireError> {
        let shots = opponent.board.receive(cells, self.shots_due())?;
        shots.iter().try_for_each(|&shot| self.view.record(shot))?;
        Ok(shots)
    }
}
