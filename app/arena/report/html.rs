//! A tournament's results as a page.

use super::standings::Standings;
use super::wording::{CROSS_TABLE, HEADINGS, LEGEND, RankedRow};
use crate::report_files::html::{self, element, paragraph_with_code};

pub fn page(standings: &Standings) -> Vec<u8> {
    let rows = standings.rows();
    let ranking =
        rows.iter().map(|row| (row, row[2..].iter().map(|cell| element("td", cell)).collect()));
    let mut parts = vec![element("p", &standings.title), element("h2", "Ranking")];
    parts.extend([table(HEADINGS[2..].iter().copied(), ranking), element("p", LEGEND)]);
    parts.extend(standings.closeness().iter().map(|sentence| element("p", sentence)));
    if let Some(cross_table) = standings.cross_table() {
        let cells = cross_table.iter().map(|cells| cells.iter().map(|it| result(it)).collect());
        parts.extend([
            element("h2", "Cross table"),
            element("p", CROSS_TABLE),
            table(rows.iter().map(|row| row[0].as_str()), rows.iter().zip(cells)),
        ]);
    }
    for (index, (sentence, quoted)) in standings.faults().into_iter().enumerate() {
        parts.extend((index == 0).then(|| element("h2", "Faults")));
        parts.push(paragraph_with_code(&sentence));
        parts.extend((!quoted.is_empty()).then(|| element("pre", &quoted.join("\n"))));
    }
    html::page("Battleship tournament", &parts)
}

fn result(cell: &str) -> String {
    match cell.parse::<u8>() {
        Ok(51..) => format!(r#"<td class="ahead">{cell}</td>"#),
        Ok(..=49) => format!(r#"<td class="behind">{cell}</td>"#),
        _ => element("td", cell),
    }
}

/// Each row is a bot's rank and name, followed by cells that are already HTML.
fn table<'a>(
    headings: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = (&'a RankedRow, String)>,
) -> String {
    let rows = rows.map(|(row, cells)| element("td", &row[0]) + &element("th", &row[1]) + &cells);
    html::table(["rank", "bot"].into_iter().chain(headings), rows)
}
