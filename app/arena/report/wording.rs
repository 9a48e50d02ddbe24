//! The cells and sentences that the text and HTML reports share.

use battleship::notation::words;

use super::standings::{Standing, Standings, record};
use crate::arena::results::Dropout;

pub type RankedRow = [String; HEADINGS.len()];

pub const HEADINGS: [&str; 6] = ["", "bot", "rating", "±", "won", "forfeits"];
pub const LEGEND: &str = "A bot that is rated 100 points above another wins 64% of their games, and ± is one standard error. The ratings and the share won leave walkovers out.";
pub const CROSS_TABLE: &str = "Each row gives the per cent of games that its bot won, against the bot whose rank heads the column. W and L are walkovers, and - means no result.";

impl Standings<'_> {
    /// The ranking, with a cell for each of the [`HEADINGS`].
    pub fn rows(&self) -> Vec<RankedRow> {
        let finishers = || (0..self.bots.len()).filter(|&bot| !self.bots[bot].walkover);
        let row = |&bot: &usize| {
            let Standing { report, label, rank, rating, rating_error, walkover, .. } =
                &self.bots[bot];
            let [rating, error, won] = match (walkover, record(self.results, bot, finishers())) {
                (true, _) => ["walkover", "", "-"].map(String::from),
                (false, record) => {
                    [format!("{rating:.0}"), format!("{rating_error:.0}"), per_cent(record, "%")]
                }
            };
            [rank.to_string(), (*label).to_owned(), rating, error, won, report.forfeits.to_string()]
        };
        self.ranking.iter().map(row).collect()
    }

    /// For each rank, its result against each rank. A sampled field's would be huge, and mostly empty.
    pub fn cross_table(&self) -> Option<Vec<Vec<String>>> {
        let cell = |bot: usize, other: usize| match [bot, other].map(|bot| self.bots[bot].walkover)
        {
            _ if bot == other => String::new(),
            [false, false] => per_cent(record(self.results, bot, [other]), ""),
            [false, true] => "W".to_owned(),
            [true, false] => "L".to_owned(),
            [true, true] => "-".to_owned(),
        };
        let row = |&bot: &usize| self.ranking.iter().map(|&other| cell(bot, other)).collect();
        (!self.is_sampled).then(|| self.ranking.iter().map(row).collect())
    }

    /// Sentences on which neighbours cannot be told apart.
    pub fn closeness(&self) -> Vec<String> {
        let runs = self
            .ranking
            .chunk_by(|&one, &two| self.too_close.contains(&[one, two]))
            .filter(|run| run.len() > 1);
        let sentence = |run: &[usize]| {
            let names = words::listed(run.iter().map(|&bot| self.bots[bot].label));
            match run.len() {
                2 => format!("{names} cannot be told apart."),
                length if self.is_sampled => {
                    let first = self.bots[run[0]].rank;
                    let last = first + length - 1;
                    format!("From rank {first} to {last}, neighbours cannot be told apart.")
                }
                _ => format!("Among {names}, neighbours cannot be told apart."),
            }
        };
        let mut sentences: Vec<String> = runs.map(sentence).collect();
        match sentences.is_empty() {
            true if self.bots.iter().filter(|bot| !bot.walkover).count() < 2 => {}
            true => sentences.push("Every bot can be told apart from its neighbours.".to_owned()),
            false => sentences.push("Four times the games would halve the errors.".to_owned()),
        }
        sentences
    }

    /// For each bot that had a fault: a sentence on the first, and the lines that led to it.
    pub fn faults(&self) -> Vec<(String, Vec<String>)> {
        let fault = |&bot: &usize| {
            let (stats, name) = (&self.results.stats[bot], self.bots[bot].label);
            let walkover = |reason| format!("loses by walkover, since it {reason}");
            let what = match self.results.dropouts[bot] {
                Some(Dropout::WouldNotStart) => walkover("would not start"),
                Some(Dropout::KeptForfeiting) => walkover("kept forfeiting"),
                None => format!("forfeited {}", words::count(stats.forfeits, "game")),
            };
            let fault = stats.first_fault.as_ref()?;
            Some((
                format!("{name} {what}. Its first fault: {}", fault.cause),
                fault.brief_context().collect(),
            ))
        };
        self.ranking.iter().filter_map(fault).collect()
    }
}

fn per_cent((wins, games): (u64, u64), sign: &str) -> String {
    if games == 0 { "-".to_owned() } else { words::percent(wins as f64 / games as f64) + sign }
}
