//! Who plays in the arena: a built-in bot, or another program.

use std::str::FromStr;
use std::time::Duration;

use battleship::bots::{Bot, Strategy};

use super::contestant::Contestant;
use super::program::Program;

/// A bot as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    BuiltIn(Strategy),
    Program(Vec<String>),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let origin = if let Some(command) = name.strip_prefix("cmd:") {
            let words = split(command, cfg!(windows)).filter(|words| !words.is_empty());
            Origin::Program(words.ok_or("`cmd:` needs a command line, with its quotes closed")?)
        } else {
            Origin::BuiltIn(Strategy::named(name).ok_or_else(|| {
                let names: Vec<&str> =
                    Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
                format!("use {}, or `cmd:` and a command line", names.join(", "))
            })?)
        };
        Ok(Self { name: name.to_owned(), origin })
    }
}

/// Splits as a Unix shell would, except that a backslash may be plain, as in a Windows path.
fn split(command: &str, is_backslash_plain: bool) -> Option<Vec<String>> {
    /// No argument can hold it.
    const STAND_IN: &str = "\0";
    if !is_backslash_plain {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', STAND_IN))?;
    Some(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

impl Entrant {
    pub fn is_a_program(&self) -> bool {
        matches!(self.origin, Origin::Program(_))
    }

    pub fn contestant(&self, move_time: Duration) -> Box<dyn Contestant> {
        match &self.origin {
            &Origin::BuiltIn(strategy) => Box::new(Bot::new(strategy, 0)),
            Origin::Program(words) => Box::new(Program::new(words.clone(), move_time)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_backslash_is_part_of_a_path_on_windows_and_an_escape_elsewhere() {
        let words = split(r#"C:\bots\bot.exe "C:\My Bots\" '\\host\share'"#, true).unwrap();
        assert_eq!(words, [r"C:\bots\bot.exe", r"C:\My Bots\", r"\\host\share"]);
        assert_eq!(split(r"./my\ bot -v", false).unwrap(), ["./my bot", "-v"]);
    }
}
