//! A tournament's results as one page of HTML, which loads nothing and runs nothing.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::standings::Standings;
use super::wording::{CROSS_TABLE, HEADINGS, LEGEND, RankedRow};
use crate::terminal::output::printable;

const HEAD: &str = concat!(
    r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">"#,
    r#"<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">"#,
    "<title>Battleship tournament</title><style>",
    include_str!("style.css"),
    "</style><main><h1>Battleship tournament</h1>"
);

/// Checks the path before any game is played, and refuses to overwrite a file that is not a page.
pub fn check(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{} is a folder. Give --html the name of a file", path.display());
    let is_a_page = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html"));
    ensure!(
        is_a_page || !path.metadata().is_ok_and(|file| file.len() > 0),
        "{} exists, and would be overwritten. Give --html a name that ends in .html",
        path.display()
    );
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    tempfile::tempfile_in(folder.unwrap_or(Path::new(".")))
        .map(drop)
        .with_context(|| cannot_write(path))
}

pub fn write(path: &Path, standings: &Standings) -> Result<()> {
    std::fs::write(path, html(standings)).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}. Name another file", path.display())
}

fn html(standings: &Standings) -> String {
    let rows = standings.rows();
    let ranking =
        rows.iter().map(|row| (row, row[2..].iter().map(|cell| element("td", cell)).collect()));
    let result = |cell: &String| match cell.parse::<u8>() {
        Ok(51..) => format!(r#"<td class="ahead">{cell}</td>"#),
        Ok(..=49) => format!(r#"<td class="behind">{cell}</td>"#),
        _ => element("td", cell),
    };
    let cross_table = rows
        .iter()
        .zip(standings.cross_table())
        .map(|(row, cells)| (row, cells.iter().map(result).collect()));

    let mut parts = vec![HEAD.to_owned(), element("p", &standings.title), element("h2", "Ranking")];
    parts.extend([table(HEADINGS[2..].iter().copied(), ranking), element("p", LEGEND)]);
    parts.extend(standings.closeness().iter().map(|sentence| element("p", sentence)));
    parts.extend([
        element("h2", "Cross table"),
        element("p", CROSS_TABLE),
        table(rows.iter().map(|row| row[0].as_str()), cross_table),
    ]);
    for (index, (sentence, quoted)) in standings.faults().into_iter().enumerate() {
        parts.extend((index == 0).then(|| element("h2", "Faults")));
        parts.push(paragraph_with_code(&sentence));
        parts.extend((!quoted.is_empty()).then(|| element("pre", &quoted.join("\n"))));
    }
    parts.join("\n") + "\n</main></html>\n"
}

/// Each row is a bot's rank and name, followed by cells that are already HTML.
fn table<'a>(
    headings: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = (&'a RankedRow, String)>,
) -> String {
    let head: String =
        ["rank", "bot"].into_iter().chain(headings).map(|heading| element("th", heading)).collect();
    let body: String = rows
        .map(|(row, cells)| {
            format!("<tr>{}{}{cells}</tr>\n", element("td", &row[0]), element("th", &row[1]))
        })
        .collect();
    format!(
        r#"<div class="wide" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"#
    )
}

/// Text between backticks becomes `<code>`.
fn paragraph_with_code(text: &str) -> String {
    let parts = text.split('`').zip(["span", "code"].into_iter().cycle());
    format!("<p>{}</p>", String::from_iter(parts.map(|(part, tag)| element(tag, part))))
}

fn element(tag: &str, text: &str) -> String {
    format!(
        "<{tag}>{}</{tag}>",
        printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
    )
}
