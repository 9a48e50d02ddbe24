//! A game with someone far away: the messages, and what a server keeps around a room.
//!
//! `docs/protocol.md` describes the messages. Like the room, nothing here has a clock or a socket.

mod denial;
mod ids;
mod ledger;
mod messages;
mod series;
mod terms;

pub use denial::{Denial, Reason};
pub use ids::{GameId, Token};
pub use ledger::{Head, StoredMove, Writes};
pub use messages::{
    ChatLine, ClientMessage, Events, Presence, ServerMessage, Status, VERSION, Welcome,
};
pub use series::{Bookmark, Series, Timestamp};
pub use terms::{
    CHAT_LINES_KEPT, DAYS_KEPT, DAYS_KEPT_UNJOINED, LONGEST_CHAT_LINE, LONGEST_NAME, Terms,
    check_chat_line, check_name,
};
