use battleship::Side;
use battleship::room::Action;

/// The way to a room. Each action gets one answer, in order, in a delivery to the link's inbox.
pub(super) trait Uplink: Send {
    fn send(&mut self, seat: Side, action: Action);
}
