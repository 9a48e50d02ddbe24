//! The words that `play --text` takes in the place of an answer.

use super::answers;

pub enum Keyword {
    Random,
    Hint,
    Resign,
    Undo,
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
        "quit" => return Err(Quit),
        _ => None,
    })
}
