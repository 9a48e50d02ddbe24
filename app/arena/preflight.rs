//! Starts each bot once before any game, to learn its name and see that it runs.

use std::collections::HashSet;

use rayon::prelude::*;

use super::contest::Contest;
use crate::process::{BotSpec, Fault, OutOfResources};

/// Returns a unique name for each bot, and the bots that would not start, with their faults.
pub fn run(contest: &Contest) -> (Vec<String>, Vec<(usize, Fault)>) {
    let check = |bot: usize| {
        let mut instance = contest.instantiate(bot);
        let greeted = match instance.launch() {
            Ok(()) => instance.greet(&contest.config),
            // Not the bot's fault. It is reported if it happens again in a game.
            Err(error) if error.is::<OutOfResources>() => Ok(String::new()),
            Err(error) => Err(format!("{error:#}")),
        };
        let name = contest.bots[bot].display_name(greeted.as_deref().unwrap_or_default());
        (name, greeted.err().map(|cause| (bot, instance.disqualify(cause))))
    };
    let (names, faults): (Vec<String>, Vec<_>) =
        (0..contest.bots.len()).into_par_iter().with_max_len(1).map(check).unzip();
    (
        number_duplicates(contest, add_file_names(contest, &names)),
        faults.into_iter().flatten().collect(),
    )
}

/// Adds the file name to programs that share a name, as when a whole class keeps the example's.
fn add_file_names(contest: &Contest, names: &[String]) -> Vec<String> {
    let file_of = |bot: &BotSpec| bot.is_a_program().then(|| bot.display_name(""));
    let bots = Vec::from_iter(names.iter().zip(contest.bots.iter().map(file_of)));
    let is_shared = |name: &str, file: &str| {
        bots.iter().any(|(other, its_file)| {
            other.to_lowercase() == name.to_lowercase()
                && its_file.as_ref().is_some_and(|it| it != file)
        })
    };
    let label = |(name, file): &(&String, Option<String>)| match file {
        Some(file) if is_shared(name, file) => format!("{name} ({file})"),
        _ => (*name).clone(),
    };
    bots.iter().map(label).collect()
}

/// Numbers the names that are still shared. Built-in bots come first, so that they keep theirs.
fn number_duplicates(contest: &Contest, mut names: Vec<String>) -> Vec<String> {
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
