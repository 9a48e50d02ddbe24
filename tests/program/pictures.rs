//! Remakes the pictures in `docs/` from the real program:
//! `cargo test --test program pictures -- --ignored`

use std::time::Duration;

use vt100::Color;

use crate::run::Home;
use crate::terminal::Terminal;

const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const FOREGROUND: &str = "#d8dee9";
const BACKGROUND: &str = "#10151c";

#[test]
#[ignore = "writes into docs/"]
fn remake() {
    let home = Home::new();
    let mut terminal = Terminal::of_size(
        &home,
        &["play", "--vs", "hard", "--name", "Ada", "--seed", "11"],
        122,
        33,
    );
    terminal.wait_for("place your fleet");
    terminal.press("\r");
    // Up to the first sinking, after which the odds show a hunt.
    while !terminal.screen().lines().any(|line| line.contains("Ada fired") && line.contains("sank"))
    {
        for (keys, then) in [("*", "the best shot:"), ("\r", "Aiming at")] {
            terminal.press(keys);
            terminal.wait_for(then);
            settle(&mut terminal);
        }
    }
    terminal.press("%*");
    save(&mut terminal, "battle");
    for keys in ["a1\r", "j10\r", "!", "y", "v", "N"] {
        terminal.press(keys);
        settle(&mut terminal);
        while terminal.screen().contains("Reviewing") {
            settle(&mut terminal);
        }
    }
    terminal.wait_until("the odds", |it| !it.screen().contains("·   ·   ·   ·   ·"));
    save(&mut terminal, "review");
}

fn settle(terminal: &mut Terminal) {
    while terminal.receive(Duration::from_millis(250)) {}
}

fn save(terminal: &mut Terminal, name: &str) {
    settle(terminal);
    std::fs::write(
        format!("{}/docs/{name}.svg", env!("CARGO_MANIFEST_DIR")),
        svg(terminal.parser.screen()),
    )
    .unwrap();
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((cols + 2) * CELL_WIDTH, (rows + 1) * CELL_HEIGHT);
    let (mut papers, mut inks) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<(u16, &vt100::Cell)> =
            (0..cols).map(|col| (col, screen.cell(row, col).unwrap())).collect();
        let (x_of, y) = (|col: u16| (col + 1) * CELL_WIDTH, row * CELL_HEIGHT + CELL_HEIGHT / 2);
        for run in cells.chunk_by(|(_, a), (_, b)| style_of(a) == style_of(b)) {
            let (ink, paper, weight) = style_of(run[0].1);
            let (x, run_width) = (x_of(run[0].0), run.len() as u16 * CELL_WIDTH);
            if paper != BACKGROUND {
                papers += &format!(
                    "<rect x='{x}' y='{y}' width='{run_width}' height='{CELL_HEIGHT}' fill='{paper}'/>\n"
                );
            }
            let glyphs = run.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
            let glyph = |&(col, cell): &(u16, &vt100::Cell)| {
                format!(
                    "<tspan x='{}'>{}</tspan>",
                    x_of(col),
                    cell.contents().replace('&', "&amp;").replace('<', "&lt;")
                )
            };
            let glyphs: String = glyphs.map(glyph).collect();
            if !glyphs.is_empty() {
                inks += &format!(
                    "<text y='{}' fill='{ink}' font-weight='{weight}'>{glyphs}</text>\n",
                    y + 14
                );
            }
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{BACKGROUND}'/>\n\
         <g shape-rendering='crispEdges'>\n{papers}</g>\n{inks}</svg>\n"
    )
}

fn style_of(cell: &vt100::Cell) -> (String, String, u16) {
    let (ink, paper) = (hex(cell.fgcolor(), FOREGROUND), hex(cell.bgcolor(), BACKGROUND));
    let weight = if cell.bold() { 700 } else { 400 };
    if cell.inverse() { (paper, ink, weight) } else { (ink, paper, weight) }
}

/// Xterm's cube of colours, and its greys.
fn hex(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(index @ 16..232) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
