//! The start menu.

use anyhow::{Result, ensure};
use battleship::bots::Strategy;
use battleship::{BySide, Config, Rule, Side};
use unicode_segmentation::UnicodeSegmentation;

use super::board_form::{BoardChoice, BoardForm, shipped_board};
use super::page::Page;
use super::table::Table;
use super::unfinished::Unfinished;
use super::{Command, Job, Mode, Reply, Request, Screen, Start};
use crate::input::config::shipped;
use crate::session::{Session, Setup};
use crate::{seeds, storage};

const LONGEST_TEXT: usize = 4096;

pub struct Opponent {
    pub label: &'static str,
    pub blurb: &'static str,
    computer: Option<Strategy>,
    hides_fleets: bool,
}

const fn computer(label: &'static str, level: Strategy, blurb: &'static str) -> Opponent {
    Opponent { label, blurb, computer: Some(level), hides_fleets: false }
}

const OPPONENTS: [Opponent; 5] = [
    computer("Computer, easy", Strategy::Easy, "Plays like a child."),
    computer("Computer, medium", Strategy::Medium, "Plays like a careful adult."),
    computer(
        "Computer, hard",
        Strategy::Hard,
        "Knows the exact odds, and still cannot see your ships.",
    ),
    Opponent {
        label: "A friend, taking turns",
        blurb: "The screen is covered while you swap seats.",
        computer: None,
        hides_fleets: false,
    },
    Opponent {
        label: "A friend, fleets hidden",
        blurb: "No fleet is shown, so you can both watch.",
        computer: None,
        hides_fleets: true,
    },
];

/// A name that people know, its shipped config, and its rules in their usual order.
const PRESETS: [(&str, &str, &[Rule]); 3] = [
    ("Classic", "classic", &[]),
    ("Salvo", "classic", &[Rule::Salvo]),
    ("Sea Battle", "sea-battle", &[Rule::HitAgain, Rule::NoTouch, Rule::QuietHits]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Resume,
    Play,
    Opponent,
    Name(Side),
    Preset,
    Rule(Rule),
    Board,
    Size,
    Fleet,
    File,
    Stats,
    Quit,
}

pub struct Menu {
    pub unfinished: Option<Unfinished>,
    pub jobs: Vec<Job>,
    pub focus: Row,
    opponent: usize,
    pub board: BoardForm,
    pub rules: Vec<Rule>,
    names: BySide<String>,

    /// Why the last choice did not work.
    pub problem: Option<String>,
}

impl Menu {
    /// With the choices of an `earlier` menu, and the latest unfinished game on offer.
    pub fn open(earlier: Option<Box<Self>>) -> Box<Self> {
        /// Older games are searched in the background, so that the menu opens at once.
        const RECENT: usize = 20;
        let mut menu = earlier.unwrap_or_else(|| Box::new(Self::new(storage::names::recall())));
        let mut recent = storage::games::list().unwrap_or_default();
        let older = recent.split_off(RECENT.min(recent.len()));
        menu.unfinished = Unfinished::first_of(&recent);
        if menu.unfinished.is_none() {
            menu.jobs.push(Box::new(move || {
                Unfinished::first_of(&older).map_or(Reply::Nothing, Reply::Unfinished)
            }));
        }
        menu.focus = menu.rows()[0];
        menu
    }

    pub fn new(names: BySide<String>) -> Self {
        Self {
            unfinished: None,
            jobs: Vec::new(),
            focus: Row::Play,
            opponent: 1,
            board: BoardForm::default(),
            rules: Vec::new(),
            names,
            problem: None,
        }
    }

    pub fn opponent(&self) -> &'static Opponent {
        &OPPONENTS[self.opponent]
    }

    pub fn preset_name(&self) -> &'static str {
        self.preset().map_or("my own", |preset| PRESETS[preset].0)
    }

    fn preset(&self) -> Option<usize> {
        PRESETS.iter().position(|&(_, board, rules)| {
            self.board.choice == shipped_board(board) && self.rules == rules
        })
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = self.unfinished.iter().map(|_| Row::Resume).collect();
        rows.extend([Row::Play, Row::Opponent, Row::Name(Side::One)]);
        rows.extend(self.opponent().computer.is_none().then_some(Row::Name(Side::Two)));
        rows.push(Row::Preset);
        rows.extend(Rule::ALL.iter().copied().map(Row::Rule));
        rows.push(Row::Board);
        match self.board.choice {
            BoardChoice::Shipped(_) => {}
            BoardChoice::Custom => rows.extend([Row::Size, Row::Fleet]),
            BoardChoice::File => rows.push(Row::File),
        }
        rows.extend([Row::Stats, Row::Quit]);
        rows
    }

    /// What has been typed on a line, if it is one for typing on.
    pub fn text(&self, row: Row) -> Option<&str> {
        match row {
            Row::Name(side) => Some(&self.names[side]),
            Row::Size => Some(&self.board.size),
            Row::Fleet => Some(&self.board.fleet),
            Row::File => Some(&self.board.file),
            _ => None,
        }
    }

    pub fn mode(&self) -> Mode {
        if self.text(self.focus).is_some() { Mode::Typing } else { Mode::Menu }
    }

    pub fn obey(&mut self, command: Command) -> Option<Request> {
        self.problem = None;
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        match command {
            Command::Move(0, right) => self.step(right.signum()),
            Command::Move(down, _) => self.focus = rows[cycled(index, down.signum(), rows.len())],
            Command::Next => self.focus = rows[cycled(index, 1, rows.len())],
            Command::Choose(row, step) => {
                self.focus = *rows.get(row)?;
                if step == 0 && self.mode() == Mode::Menu {
                    return self.activate();
                }
                self.step(step);
            }
            Command::Type(' ') if self.mode() == Mode::Menu => self.step(1),
            Command::Type(_) | Command::Erase | Command::EraseAll => self.edit(command),
            Command::Confirm => return self.activate(),
            Command::Back => self.focus = rows[0],
            Command::Quit => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    fn step(&mut self, by: isize) {
        match self.focus {
            Row::Opponent => self.opponent = cycled(self.opponent, by, OPPONENTS.len()),
            Row::Preset => {
                let (_, board, rules) =
                    PRESETS[self.preset().map_or(0, |preset| cycled(preset, by, PRESETS.len()))];
                (self.board.choice, self.rules) = (shipped_board(board), rules.to_vec());
            }
            Row::Rule(rule) if self.rules.contains(&rule) => {
                self.rules.retain(|&other| other != rule)
            }
            Row::Rule(rule) => {
                self.rules.retain(|other| !other.conflicts_with(rule));
                self.rules.push(rule);
                self.rules.sort();
            }
            Row::Board => {
                let shipped = (0..shipped::CONFIGS.len()).map(BoardChoice::Shipped);
                let boards: Vec<_> =
                    shipped.chain([BoardChoice::Custom, BoardChoice::File]).collect();
                let index =
                    boards.iter().position(|&board| board == self.board.choice).unwrap_or(0);
                self.board.choice = boards[cycled(index, by, boards.len())];
            }
            _ => {}
        }
    }

    fn edit(&mut self, command: Command) {
        if let (Row::Name(side), Command::Type(_)) = (self.focus, command)
            && self.names[side] == format!("Player {}", side.number())
        {
            self.names[side].clear();
        }
        let text = match self.focus {
            Row::Name(side) => &mut self.names[side],
            Row::Size => &mut self.board.size,
            Row::Fleet => &mut self.board.fleet,
            Row::File => &mut self.board.file,
            _ => return,
        };
        match command {
            Command::Type(typed) => text.extend((text.len() < LONGEST_TEXT).then_some(typed)),
            Command::Erase => {
                text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at))
            }
            _ => text.clear(),
        }
    }

    fn activate(&mut self) -> Option<Request> {
        let opened = match self.focus {
            Row::Quit => return Some(Request::Quit),
            Row::Stats => {
                return Some(Request::Visit(Screen::Stats(Page::of_stats(&mut self.jobs))));
            }
            Row::Resume => Session::resume(&self.unfinished.as_ref()?.path)
                .and_then(|session| Screen::new(Start::Game(Box::new(session)))),
            _ => self.start_game(),
        };
        opened.map(Request::Open).map_err(|error| self.problem = Some(format!("{error:#}"))).ok()
    }

    fn start_game(&mut self) -> Result<Screen> {
        let Opponent { computer, hides_fleets, .. } = *self.opponent();
        let name = |side: Side| match self.names[side].trim() {
            "" => format!("Player {}", side.number()),
            name => name.to_owned(),
        };
        let names = BySide([Some(name(Side::One)), computer.is_none().then(|| name(Side::Two))]);
        ensure!(names[Side::One] != names[Side::Two], "Give the two players different names.");
        let setup = Setup {
            config: self.config()?,
            computer,
            names,
            seed: seeds::or_fresh(None),
            first: Side::One,
        };
        let table = Table::new(Session::start(&setup)?.saved_to(None)?, hides_fleets)?;
        let names = self.names.clone();
        self.jobs.push(Box::new(move || {
            storage::names::remember(&names);
            Reply::Nothing
        }));
        Ok(Screen::Table(Box::new(table)))
    }

    pub fn config(&self) -> Result<Config> {
        Ok(self.board.config()?.with_rules(&self.rules)?)
    }
}

fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(by) % count
}
