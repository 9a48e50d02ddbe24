use super::event::{Draft, Duty, Event, News, OutOfSync, Secret};
use super::overview::Overview;
use crate::analysis::Advice;
use crate::{Board, Cell, Move, Side, View};

/// All that one seat may see: the sum of the events that it was sent. Screens are drawn from it.
///
/// ```
/// # use battleship::room::SeatView;
/// fn draw(seen: &SeatView) {
///     let enemy = seen.seat().other();
///     let own_ships = seen.fleet().ships();
///     let answers = seen.overview().view(seen.seat()).shots();
///     let enemy_ships_at_the_end = seen.overview().revealed_fleet(enemy);
/// }
/// ```
///
/// No method leads to the enemy's fleet before that, to the game that holds it, or to a seed:
///
/// ```compile_fail,E0061
/// # use battleship::room::SeatView;
/// fn draw(seen: &SeatView) {
///     seen.fleet(seen.seat().other());
/// }
/// ```
/// ```compile_fail,E0599
/// # use battleship::room::SeatView;
/// fn draw(seen: &SeatView) {
///     seen.overview().view(seen.seat()).ships();
/// }
/// ```
/// ```compile_fail,E0599
/// # use battleship::room::SeatView;
/// fn draw(seen: &SeatView) {
///     seen.overview().game();
/// }
/// ```
/// ```compile_fail,E0599
/// # use battleship::room::SeatView;
/// fn draw(seen: &SeatView) {
///     seen.seed();
/// }
/// ```
///
/// Nor can one be read off a saved or a finished game:
///
/// ```compile_fail,E0616
/// fn draw(saved: &battleship::room::SavedGame) {
///     let _ = &saved.game;
/// }
/// ```
/// ```compile_fail,E0616
/// fn draw(finished: &battleship::analysis::Finished) {
///     let _ = &finished.seeds;
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    seat: Side,
    overview: Overview,
    fleet: Board,
    draft: Option<Draft>,
    aimed: Vec<Cell>,
    advice: Option<Advice>,
}

impl SeatView {
    pub(super) fn new(seat: Side, overview: Overview) -> Self {
        let fleet = Board::new(overview.config());
        Self { seat, overview, fleet, draft: None, aimed: Vec::new(), advice: None }
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    /// The seat's own fleet.
    pub fn fleet(&self) -> &Board {
        &self.fleet
    }

    /// Whether the seat has a fleet that this client was not told of.
    pub fn is_fleet_hidden(&self) -> bool {
        let has_placed = matches!(self.overview.duty(self.seat), Duty::Fire | Duty::Wait);
        has_placed && self.fleet.ships().is_empty() && !self.overview.is_solo()
    }

    pub fn enemy_sea(&self) -> &View {
        self.overview.view(self.seat)
    }

    /// As the enemy knows it.
    pub fn own_sea(&self) -> &View {
        self.overview.view(self.seat.other())
    }

    /// The latest random layout that was asked for, until a ship is placed.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// The shots of a volley that has not gone yet.
    pub fn aimed(&self) -> &[Cell] {
        &self.aimed
    }

    pub fn shots_due(&self) -> usize {
        self.overview.shots_due(self.seat)
    }

    pub fn is_volley_whole(&self) -> bool {
        !self.aimed.is_empty() && self.aimed.len() == self.shots_due()
    }

    /// The advice for this turn, once it has been asked for.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The best shot that is not yet aimed.
    pub fn next_hint(&self) -> Option<Cell> {
        self.advice()?.best.iter().copied().find(|cell| !self.aimed.contains(cell))
    }

    pub(super) fn apply(&mut self, event: Event) -> Result<(), OutOfSync> {
        match event {
            Event::News(news) => {
                self.overview.apply(&news)?;
                if let News::Moved(made) = news {
                    (self.aimed, self.advice) = (Vec::new(), None);
                    if let Move::Fire { side, cells, .. } = made
                        && side != self.seat
                        && !self.fleet.ships().is_empty()
                    {
                        self.fleet.receive(&cells, cells.len())?;
                    }
                }
            }
            Event::Secret(Secret::Placed(ships)) => {
                ships.into_iter().try_for_each(|placement| self.fleet.place(placement))?;
                self.draft = None;
            }
            Event::Secret(Secret::Cleared) => self.fleet = Board::new(self.overview.config()),
            Event::Secret(Secret::Drafted(draft)) => self.draft = draft,
            Event::Secret(Secret::Aimed(cells)) => {
                self.enemy_sea().check_targets(&cells)?;
                self.aimed = cells;
            }
            Event::Secret(Secret::Advised(advice)) => {
                self.enemy_sea().check_targets(&advice.best)?;
                if advice.odds.chances().size() != self.overview.config().size() {
                    return Err(OutOfSync);
                }
                self.advice = Some(*advice);
            }
        }
        Ok(())
    }
}
