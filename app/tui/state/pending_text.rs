//! What is typed where no cell is wanted. It is held here, so that neither the Space in `B 7` nor
//! the Enter after it acts as a key.

use super::command::{Command, Mode};

const MAX_TYPED: usize = 12;

#[derive(Default)]
pub struct PendingText {
    pub text: String,
}

impl PendingText {
    pub fn is_active(&self) -> bool {
        !self.text.is_empty()
    }

    /// What is left of `command` for the screen to obey.
    pub fn filter(&mut self, command: Command, mode: Mode) -> Option<Command> {
        match command {
            Command::Type(typed) if self.is_active() || (typed != ' ' && !mode.takes_text()) => {
                self.text.extend((self.text.len() < MAX_TYPED).then_some(typed));
            }
            _ if !self.is_active() => return Some(command),
            Command::Point(_) => return Some(command),
            Command::Erase => drop(self.text.pop()),
            _ => return finish(&std::mem::take(&mut self.text), command, mode),
        }
        None
    }
}

/// An answer to a question waits for its Enter, since `y` also begins `Y7`.
fn finish(text: &str, command: Command, mode: Mode) -> Option<Command> {
    match (command, mode, text.trim().to_lowercase().as_str()) {
        (Command::Confirm, Mode::Asking, "y" | "yes") => Some(Command::Yes),
        (Command::Confirm, Mode::Asking, "n" | "no") | (Command::Back, Mode::Asking, _) => {
            Some(Command::Back)
        }
        (Command::Confirm | Command::Back | Command::EraseAll, ..) => None,
        _ => Some(command),
    }
}
