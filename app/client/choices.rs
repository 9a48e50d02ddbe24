//! What a player of an online game can do besides moving, and what they should know to choose.

use std::time::Duration;

use battleship::Side;
use battleship::bots::Occupant;
use battleship::notation::words;
use battleship::session::{ChatLevel, ClientMessage, ClientState, Presence};

pub struct Choice {
    /// What is typed for it in the text game.
    pub words: &'static str,
    pub meaning: &'static str,
    pub message: ClientMessage,
}

/// Those that the session would take now.
pub fn choices(state: &ClientState) -> Vec<Choice> {
    use ClientMessage::*;
    let Some(own) = state.seat() else { return Vec::new() };
    let (status, other, round) = (&state.status, own.other(), state.round);
    let may_claim = status.claim.is_some_and(|claim| claim.side == own && claim.ms_left == 0);
    let may_let_in = status.may_let_in[own];
    let asked = Side::BOTH.into_iter().find(|&seat| status.asked_for[seat]);
    let has_chat = state.seats.overview().occupant(other) == Occupant::Person;
    let chat = has_chat.then_some(status.chat[own]);
    let is_muted = chat == Some(ChatLevel::Muted);
    let set_chat = |level| SetChat { level };
    let all = [
        (may_claim, "claim", "take the win", Claim { round }),
        (status.may_call_off[own], "call off", "end the game, with no winner", CallOff { round }),
        (
            may_let_in,
            "let in",
            "let them play on, with that fleet hidden",
            LetIn { seat: other, allow: true },
        ),
        (
            asked.is_some(),
            "keep out",
            "refuse whoever asks for the seat",
            LetIn { seat: asked.unwrap_or(other), allow: false },
        ),
        (status.wants_rematch[other], "decline", "refuse the rematch", CancelRematch { round }),
        (
            status.wants_rematch[own],
            "withdraw",
            "take your offer of a rematch back",
            CancelRematch { round },
        ),
        (
            chat == Some(ChatLevel::Phrases),
            "allow chat",
            "any words, once you both allow it",
            set_chat(ChatLevel::Open),
        ),
        (has_chat && !is_muted, "mute", "stop the chat", set_chat(ChatLevel::Muted)),
        (is_muted, "unmute", "let the chat go on", set_chat(status.unmuted())),
    ];
    let offered = all.into_iter().filter(|it| it.0);
    offered.map(|(_, words, meaning, message)| Choice { words, meaning, message }).collect()
}

/// The most pressing thing to know, if anything is out of the ordinary.
pub fn situation(state: &ClientState) -> Option<String> {
    let (status, game) = (&state.status, state.seats.overview());
    let Some(own) = state.seat() else {
        let other = game.player_in_words(state.asks_for?.other());
        return Some(format!("Waiting for {other} to let you in."));
    };
    let (other, name) = (own.other(), game.player_in_words(own.other()));
    let is_away = status.presence[other] == Presence::Away;
    let has_stopped_clock = state.terms.seconds_per_turn.is_some() && status.ms_left.is_none();
    Some(match status.claim.filter(|claim| claim.side == own) {
        _ if status.may_let_in[own] => {
            format!("Somebody asks for {name}'s seat. Check with {name} that it is them.")
        }
        _ if status.asked_for[own] => {
            "Somebody asks for your seat. If it is you, open your private link there.".to_owned()
        }
        Some(claim) if claim.ms_left == 0 => format!("{name} has not moved for too long."),
        _ if is_away && has_stopped_clock && game.is_in_battle() => {
            format!("The clock starts once {name} is back.")
        }
        Some(claim) => {
            let left = words::time_left(Duration::from_millis(claim.ms_left));
            format!("If {name} does not move, you can claim the game or call it off in {left}.")
        }
        None => return None,
    })
}
