//! `advise --text` and `--json`: an answer for each line.

use std::path::Path;

use anyhow::{Result, ensure};
use battleship::analysis::adviser::{Assessment, Instruction, Position};
use battleship::notation::cell::Labels;
use battleship::notation::config::title;
use battleship::notation::{shots, words};
use serde_json::json;

use super::console::Console;
use crate::reports::odds::print_heat_map;
use crate::store::positions;
use crate::terminal::output;

const HELP: &str = "Type miss, hit or sunk for the advised cell, or a cell first, as in B7 hit. \
                    Add the ship's name only if you were told it.\n\
                    A cell's new answer replaces its old one. For a game under way, type board.\n\
                    Also: undo, clear B7, map, save FILE, new, quit and, under salvo, volley N for your shots a turn.\n\
                    Start with --labels letters to be told cells as B7 too.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

struct Adviser {
    console: Console,
    format: Format,
    labels: Labels,
    position: Position,
    assessment: Assessment,
    is_saved: bool,
}

pub fn run(mut position: Position, format: Format, labels: Labels, is_saved: bool) -> Result<()> {
    // The full screen may have been left before it had checked its last answers.
    let assessment = loop {
        let (earlier, refusal) = match position.assess() {
            Ok(assessment) => break assessment,
            Err(contradiction) => position.taken_back(contradiction, labels),
        };
        ensure!(earlier != position, refusal);
        output::note(refusal);
        position = earlier;
    };
    let mut adviser =
        Adviser { console: Console::open(), format, labels, position, assessment, is_saved };
    adviser.begin()?;
    let prompt = if format == Format::Text && adviser.console.is_interactive() { "> " } else { "" };
    while let Some(line) = adviser.console.answer_to(prompt)? {
        let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        match (word.to_lowercase().as_str(), rest.trim(), format) {
            ("quit", "", Format::Text) => break,
            ("help" | "?", "", Format::Text) => adviser.console.say(HELP)?,
            ("map", "", Format::Text) => {
                adviser.console.flush()?;
                print_heat_map(&adviser.assessment, labels)?
            }
            ("board", "", Format::Text) => {
                let rows = adviser.ask_for_rows()?;
                adviser.obey(Ok(Instruction::Board(rows)))?
            }
            ("save", path, _) => adviser.export(path)?,
            ("", ..) => adviser.advise()?,
            _ => adviser.obey(Instruction::parse(&line, adviser.position.view().config()))?,
        }
    }
    Ok(adviser.console.flush()?)
}

impl Adviser {
    fn begin(&mut self) -> Result<()> {
        if self.format == Format::Text {
            let view = self.position.view();
            let after = match view.shots().len() {
                0 => String::new(),
                shots => format!(", after {}", words::count(shots, "shot")),
            };
            self.console.say(format!("Advice on {}{after}.\n{HELP}", title::of(view.config())))?;
        }
        self.advise()
    }

    fn ask_for_rows(&mut self) -> Result<Vec<String>> {
        self.console
            .say(format!("Type or paste the rows, then an empty line. {}", shots::MARKS))?;
        let mut rows = Vec::new();
        while let Some(row) = self.console.answer_to("")?.filter(|row| !row.is_empty()) {
            rows.extend((rows.len() < shots::MAX_GRID_LINES).then_some(row));
        }
        Ok(rows)
    }

    fn obey(&mut self, instruction: Result<Instruction, String>) -> Result<()> {
        let undone = self.position.last_cell().filter(|_| instruction == Ok(Instruction::Undo));
        let undone = undone.map(|cell| match self.position.was_just_edited() {
            true => "your last change".to_owned(),
            false => format!("the answer for {}", self.labels.cell(cell)),
        });
        if let Err(refusal) = instruction.and_then(|instruction| self.apply(instruction)) {
            return self.refuse(&refusal);
        }
        if let (Some(undone), Format::Text) = (undone, self.format) {
            self.console.say(format!("Took back {undone}."))?;
        }
        self.save_and_advise()
    }

    /// A refused line changes nothing.
    fn apply(&mut self, instruction: Instruction) -> Result<(), String> {
        let next = self.position.after(instruction, self.assessment.best, self.labels)?;
        // The position before was sound, so only the last answer can be at fault.
        let last = self.position.view().shots().len();
        self.assessment = next.assess().map_err(|_| next.refusal(last, self.labels))?;
        self.position = next;
        Ok(())
    }

    fn save_and_advise(&mut self) -> Result<()> {
        if let Some(Err(error)) = self.is_saved.then(|| positions::save(&self.position)) {
            self.console.warn(&format!("{error:#}"))?;
        }
        self.advise()
    }

    fn advise(&mut self) -> Result<()> {
        if self.format == Format::Json {
            return output::print_json(&self.assessment);
        }
        let shots = words::count(self.position.view().shots().len(), "shot");
        Ok(self.console.say(match self.assessment.best_in_words(self.labels) {
            Some(best) => format!("{best} {}", self.assessment.ships_left_in_words()),
            None => format!("The fleet is sunk, in {shots}."),
        })?)
    }

    fn refuse(&mut self, refusal: &str) -> Result<()> {
        match self.format {
            Format::Json => output::print_json(&json!({ "error": refusal })),
            Format::Text => Ok(self.console.say(format!("Refused: {refusal}"))?),
        }
    }

    fn export(&mut self, path: &str) -> Result<()> {
        let path = (!path.is_empty()).then(|| Path::new(path));
        match (positions::export(&self.position, path), self.format) {
            (Err(error), _) => self.refuse(&error.to_string()),
            (Ok(_), Format::Json) => self.advise(),
            (Ok(path), Format::Text) => {
                Ok(self.console.say(format!("Wrote {}.", path.display()))?)
            }
        }
    }
}
