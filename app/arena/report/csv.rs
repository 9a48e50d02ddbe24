//! A tournament's ranking, for a spreadsheet.

use super::standings::Standings;
use crate::report_files::csv;

const HEADINGS: [&str; 8] =
    ["rank", "name", "label", "rating", "rating_error", "won", "forfeits", "first_fault"];

pub fn table(standings: &Standings) -> Vec<u8> {
    let rows = standings.ranking.iter().zip(standings.rows()).map(|(&bot, row)| {
        let ([rank, label, rating, error, won, forfeits], bot) = (row, &standings.bots[bot]);
        let [name, label, fault] =
            [bot.report.name, &label, bot.first_fault.unwrap_or_default()].map(csv::text);
        vec![rank, name, label, rating, error, won.replace('-', ""), forfeits, fault]
    });
    csv::table([HEADINGS.map(String::from).into()].into_iter().chain(rows))
}
