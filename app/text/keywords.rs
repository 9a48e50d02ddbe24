//! The words that `play --text` takes in the place of an answer.

use super::answers;

pub enum Keyword {
    Random,
    Hint,
    Resign,
    Undo,
    Rematch,
    Query(Query),
}

/// What the firing prompt answers without taking the turn.
pub enum Query {
    Help,
    Status,
    Board,
    Fleet,
    /// What was typed for it.
    Row(String),
}

/// What an online game takes at any time.
pub enum OnlineCommand {
    Say(String),
    Invite,
}

/// Leaves the game at the player's wish, from however deep in a prompt.
#[derive(Debug, thiserror::Error)]
#[error("the player quit")]
pub struct Quit;

pub fn read(line: &str) -> Result<Option<Keyword>, Quit> {
    Ok(match answers::trim(line).to_lowercase().as_str() {
        "random" => Some(Keyword::Random),
        "hint" => Some(Keyword::Hint),
        "resign" => Some(Keyword::Resign),
        "undo" => Some(Keyword::Undo),
        "rematch" => Some(Keyword::Rematch),
        "quit" => return Err(Quit),
        "help" | "?" => Some(Keyword::Query(Query::Help)),
        "status" => Some(Keyword::Query(Query::Status)),
        "board" => Some(Keyword::Query(Query::Board)),
        "fleet" => Some(Keyword::Query(Query::Fleet)),
        other => other
            .strip_prefix("row")
            .filter(|row| !row.contains(','))
            .map(|row| Keyword::Query(Query::Row(row.trim().to_uppercase()))),
    })
}

pub fn online_command(line: &str) -> Option<OnlineCommand> {
    let line = answers::trim(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (word.to_lowercase().as_str(), rest.trim()) {
        ("say", text) => Some(OnlineCommand::Say(text.to_owned())),
        ("invite", "") => Some(OnlineCommand::Invite),
        _ => None,
    }
}

/// Whether a line is these words, in any case and with any spaces.
pub fn is(line: &str, words: &str) -> bool {
    line.to_lowercase().split_whitespace().eq(words.split(' '))
}
