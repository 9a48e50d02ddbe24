use battleship::Side;
use battleship::online::ClientMessage;
use battleship::room::Action;

/// The way to a room. Each action gets one answer, in order, in a delivery to the link's inbox.
pub(super) trait Uplink: Send {
    fn send(&mut self, seat: Side, action: Action);
}

/// The way to a server. Each request gets one answer, in order, in the same way.
pub(super) trait ServerUplink: Send {
    fn send(&self, request: ClientMessage);
}
