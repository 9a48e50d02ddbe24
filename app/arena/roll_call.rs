//! Starts each bot once before any game, to learn its name and see that it runs.

use std::collections::HashSet;

use rayon::prelude::*;

use super::contest::Contest;
use crate::process::{BotSpec, Offence, Shortage};

/// Returns a unique name for each bot, and its fault if it would not start.
pub fn take(contest: &Contest) -> (Vec<String>, Vec<Option<Offence>>) {
    let call = |bot: usize| {
        let mut contestant = contest.contestant(bot);
        let greeted = match contestant.launch() {
            Ok(()) => contestant.greet(),
            // Not the bot's fault. It is reported if it happens again in a game.
            Err(error) if error.is::<Shortage>() => Ok(String::new()),
            Err(error) => Err(format!("{error:#}")),
        };
        let name = contest.bots[bot].shown_name(greeted.as_deref().unwrap_or_default());
        (name, greeted.err().map(|cause| contestant.disqualify(cause)))
    };
    let (names, faults): (Vec<String>, _) =
        (0..contest.bots.len()).into_par_iter().with_max_len(1).map(call).unzip();
    (numbered(contest, with_files(contest, &names)), faults)
}

/// Adds the file name to programs that share a name, as when a whole class keeps the example's.
fn with_files(contest: &Contest, names: &[String]) -> Vec<String> {
    let file_of = |bot: &BotSpec| bot.is_a_program().then(|| bot.shown_name(""));
    let bots = Vec::from_iter(names.iter().zip(contest.bots.iter().map(file_of)));
    let has_namesake = |name: &str, file: &str| {
        bots.iter().any(|(other, its_file)| {
            other.to_lowercase() == name.to_lowercase()
                && its_file.as_ref().is_some_and(|it| it != file)
        })
    };
    let label = |(name, file): &(&String, Option<String>)| match file {
        Some(file) if has_namesake(name, file) => format!("{name} ({file})"),
        _ => (*name).clone(),
    };
    bots.iter().map(label).collect()
}

/// Numbers the names that are still shared. Built-in bots come first, so that they keep theirs.
fn numbered(contest: &Contest, mut names: Vec<String>) -> Vec<String> {
    let (mut order, mut taken) = (Vec::from_iter(0..names.len()), HashSet::new());
    order.sort_by_key(|&bot| contest.bots[bot].is_a_program());
    for bot in order {
        let mut choices = std::iter::once(names[bot].clone())
            .chain((2..).map(|number| format!("{} ({number})", names[bot])));
        let free = choices.find(|name| taken.insert(name.to_lowercase()));
        names[bot] = free.expect("there are numbers enough");
    }
    names
}
