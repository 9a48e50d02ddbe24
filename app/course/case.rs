//! One test case, and its files.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use battleship::Config;
use battleship::notation::config::parse_classic;
use serde::{Deserialize, Serialize};

use crate::store::configs;
use crate::store::file::{self, MEBIBYTE};
use crate::terminal::output;
use crate::text::classic_output;

const MAX_OUTPUT_BYTES: u64 = 16 * MEBIBYTE;
const MAX_POINTS: f64 = 1e6;
/// It begins the last line of `about.txt`.
const FOCUS_KEY: &str = "checks:";

pub struct Case {
    pub name: String,
    /// The rule that it tests, in a sentence.
    pub rule: String,
    /// Without one, it tests all that no other case does.
    pub focus: Option<Focus>,
    pub points: f64,
    pub config: Config,
    pub input: Vec<String>,
    /// What is expected at the start, and after each line of input.
    pub steps: Vec<String>,
    /// Whether the game ends before the input does.
    pub is_finished: bool,
}

/// Which of its output a case is about. The rest leads up to that, and ends the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Focus {
    /// How many lines have been typed.
    pub step: usize,
    pub part: Part,
}

/// Of what follows a typed line.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Message,
    Board,
    /// The last line: the next question, or who has won.
    Prompt,
}

serde_plain::derive_display_from_serialize!(Part);

impl Case {
    /// The game itself gives the expected output.
    pub fn new(name: String, config: Config, input: Vec<String>) -> Result<Self> {
        check_size(&config, input.len())?;
        let (steps, is_finished) = classic_output(&config, &input)?;
        Ok(Self {
            name,
            rule: String::new(),
            focus: None,
            points: 1.0,
            config,
            input,
            steps,
            is_finished,
        })
    }

    /// Only the config and the input must be there.
    pub fn read(folder: &Path) -> Result<Self> {
        let (name, place) = (folder.file_name().unwrap_or_default(), folder.display());
        let text = |name: &str| read_text(&folder.join(name));
        let input = text("input.txt")?.with_context(|| format!("{place} has no input.txt"))?;
        let config = configs::load(parse_classic, &folder.join("config.txt"))?;
        let input = input.lines().map(String::from).collect();
        let mut case =
            Self::new(name.to_string_lossy().into(), config, input).context(place.to_string())?;
        if let Some(expected) = text("output.txt")?
            && !expected.trim().is_empty()
            && expected.trim_end() != case.steps.concat().trim_end()
        {
            output::note(format_args!(
                "{place}: output.txt is not what the game prints for this input, and is used as it \
                 is. Delete it to get the game's."
            ));
            case.steps = split_after_prompts(&expected);
        }
        if let Some(text) = text("points.txt")? {
            case.points = points(&text).with_context(|| format!("{place}: points.txt"))?;
        }
        for line in text("about.txt")?.unwrap_or_default().lines().map(str::trim) {
            match line
                .to_lowercase()
                .split_once(':')
                .filter(|it| it.0.trim().trim_end_matches('s') == "check")
            {
                Some((_, focus)) => {
                    let focus = Focus::parse(focus).filter(|it| it.step < case.steps.len());
                    case.focus = Some(focus.with_context(|| format!(
                        "{place}: about.txt must name a message, board or prompt, and a line of \
                         the input, as in `{FOCUS_KEY} the message after line 3`"
                    ))?);
                }
                None => case.rule = format!("{} {line}", case.rule).trim().to_owned(),
            }
        }
        Ok(case)
    }

    pub fn files(&self) -> Vec<(&'static str, String)> {
        let mut files = vec![
            ("config.txt", self.config_text()),
            ("input.txt", self.input_text()),
            ("output.txt", self.steps.concat()),
            ("points.txt", format!("{}\n", self.points)),
        ];
        let focus =
            self.focus.map(|it| format!("{FOCUS_KEY} the {} after line {}\n", it.part, it.step));
        if !self.rule.is_empty() || focus.is_some() {
            files.push(("about.txt", format!("{}\n{}", self.rule, focus.unwrap_or_default())));
        }
        files
    }

    /// In the assignment's own form, however the teacher wrote it.
    pub fn config_text(&self) -> String {
        let (size, ships) = (self.config.size(), self.config.ships().iter());
        let ships = String::from_iter(ships.map(|it| format!("{} {}\n", it.name(), it.length())));
        format!("{} {}\n{ships}", size.rows, size.cols)
    }

    pub fn input_text(&self) -> String {
        self.input.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

impl Focus {
    fn parse(text: &str) -> Option<Self> {
        let words = || text.split(|c: char| !c.is_alphanumeric());
        let part = words().find_map(|word| serde_plain::from_str(word).ok())?;
        Some(Self { step: words().find_map(|word| word.parse().ok())?, part })
    }
}

/// Refuses a game of so many `lines` before it is played, if its output might be too large.
pub fn check_size(config: &Config, lines: usize) -> Result<()> {
    const BOARDS_PER_SHOT: usize = 4;
    let size = config.size();
    let cell_bytes = 1 + size.rows.max(size.cols).to_string().len();
    let bytes =
        (BOARDS_PER_SHOT * cell_bytes * (size.rows + 1) * (size.cols + 1)).saturating_mul(lines);
    ensure!(
        bytes as u64 <= MAX_OUTPUT_BYTES,
        "a game would print more than the limit of {} MiB. Use a smaller board or fleet",
        MAX_OUTPUT_BYTES / MEBIBYTE
    );
    Ok(())
}

/// For output that does not show when its lines were read: only a prompt ends in a colon.
pub fn split_after_prompts(output: &str) -> Vec<String> {
    let mut steps = vec![String::new()];
    for piece in output.split_inclusive(':') {
        let space = piece.len() - piece.trim_start_matches(' ').len();
        if let [.., before, _] = &mut steps[..] {
            before.push_str(&piece[..space]);
        }
        steps.last_mut().expect("there is one").push_str(&piece[space..]);
        steps.extend(piece.ends_with(':').then(String::new));
    }
    steps.pop_if(|last| last.is_empty() && !output.is_empty());
    steps
}

/// `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    let read = || {
        let bytes = file::read(path, MAX_OUTPUT_BYTES).map_err(Error::msg)?;
        let text = file::decode(&bytes, &mut Vec::new()).map_err(Error::msg)?;
        anyhow::Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    };
    path.exists().then(read).transpose().with_context(|| path.display().to_string())
}

pub fn points(text: &str) -> Result<f64> {
    let points = text.trim().replace(',', ".").parse().ok();
    let points = points.filter(|it| (0.0..=MAX_POINTS).contains(it));
    points.ok_or_else(|| anyhow!("expected only a number of points, such as 2 or 0.5"))
}
