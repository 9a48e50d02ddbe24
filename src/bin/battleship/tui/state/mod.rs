//! What is on the screen, and what each command does to it.

pub mod aiming;
pub mod board_form;
mod command;
pub mod menu;
pub mod page;
pub mod placing;
pub mod review;
pub mod table;
mod unfinished;

use anyhow::Result;
use battleship::odds::Odds;
use battleship::{Cell, Rule, Side};

use crate::advice::Advice;
use crate::review::analysis::{Analysis, Finished};
use crate::session::Session;
pub use command::{Command, Mode};
use menu::Menu;
use page::Page;
use review::Review;
use table::Table;
use unfinished::Unfinished;

/// Slow work, which runs on a thread of its own.
pub type Job = Box<dyn FnOnce() -> Reply + Send>;

/// Tells a job's reply from those of jobs that no longer matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

pub enum Reply {
    ComputerAim(Ticket, Vec<Cell>),
    Advice(Ticket, Advice),
    /// With a warning, if the latest write failed.
    Saved(Ticket, Option<String>),
    Analysis(Ticket, Analysis),
    Odds(Ticket, Odds),
    Stats(Vec<String>),
    Unfinished(Unfinished),
    Nothing,
}

pub enum Start {
    Menu,
    Game(Box<Session>),
    Review(Box<Finished>),
}

pub enum Screen {
    Menu(Box<Menu>),
    Table(Box<Table>),
    Review(Box<Review>),
    Stats(Page),
}

/// What a screen asks of its surroundings.
pub enum Request {
    Open(Screen),
    /// Opens a screen that `Back` returns from.
    Visit(Screen),
    Back,
    Ask(Question),
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    Leave,
    Quit,
}

pub enum Overlay {
    /// With how far it is scrolled.
    Help(usize),
    Question(Question),
}

pub struct State {
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub jobs: Vec<Job>,
    pub has_quit: bool,
    /// Kept during a game, so that the menu comes back as it was left.
    last_menu: Option<Box<Menu>>,
    visited_from: Option<Screen>,
}

impl Ticket {
    fn new() -> Self {
        Self(rand::random())
    }
}

impl Screen {
    pub fn new(start: Start) -> Result<Self> {
        Ok(match start {
            Start::Menu => Self::Menu(Menu::open(None)),
            Start::Review(finished) => Self::Review(Box::new(Review::new(*finished))),
            Start::Game(session) => Self::Table(Box::new(Table::with_remembered_names(*session)?)),
        })
    }
}

impl State {
    pub fn new(screen: Screen) -> Self {
        let mut state = Self {
            screen,
            overlay: None,
            jobs: Vec::new(),
            has_quit: false,
            last_menu: None,
            visited_from: None,
        };
        state.collect_jobs();
        state
    }

    pub fn mode(&self) -> Mode {
        match self.overlay {
            Some(Overlay::Help(_)) => Mode::Reading,
            Some(Overlay::Question(_)) => Mode::Asking,
            None => self.screen_mode(),
        }
    }

    /// The mode under any overlay.
    pub fn screen_mode(&self) -> Mode {
        match &self.screen {
            Screen::Menu(menu) => menu.mode(),
            Screen::Table(table) => table.mode(),
            Screen::Review(_) => Mode::Reviewing,
            Screen::Stats(_) => Mode::Reading,
        }
    }

    /// The house rules in force, or chosen in the menu.
    pub fn rules(&self) -> &[Rule] {
        match &self.screen {
            Screen::Menu(menu) => &menu.rules,
            Screen::Table(table) => table.game().config().rules(),
            Screen::Review(_) | Screen::Stats(_) => &[],
        }
    }

    pub fn save_warning(&self) -> Option<&str> {
        if let Screen::Table(table) = &self.screen { table.save_warning.as_deref() } else { None }
    }

    pub fn is_animating(&self) -> bool {
        match &self.screen {
            Screen::Table(table) => table.effect_frames > 0,
            Screen::Review(review) => review.analysis.is_none(),
            _ => false,
        }
    }

    pub fn tick(&mut self) {
        if let Screen::Table(table) = &mut self.screen {
            table.effect_frames = table.effect_frames.saturating_sub(1);
        }
    }

    pub fn obey(&mut self, command: Command) {
        let request = match (self.overlay.take(), command) {
            (Some(_), Command::Back) | (Some(Overlay::Help(_)), Command::Confirm) => None,
            (Some(Overlay::Help(scrolled)), Command::Move(down, _)) => {
                self.overlay = Some(Overlay::Help(
                    scrolled.saturating_add_signed(down).min(Self::LONGEST_HELP),
                ));
                None
            }
            (Some(Overlay::Question(Question::Quit)), Command::Yes) => Some(Request::Quit),
            (Some(Overlay::Question(Question::Leave)), Command::Yes) => Some(Request::Menu),
            (Some(Overlay::Question(Question::Resign(side))), Command::Yes) => {
                self.pass_on(Command::ResignFor(side))
            }
            (Some(overlay), _) => return self.overlay = Some(overlay),
            (None, Command::Help) => return self.overlay = Some(Overlay::Help(0)),

            (None, _) => self.pass_on(command),
        };
        self.collect_jobs();
        self.grant(request);
        self.collect_jobs();
    }

    const LONGEST_HELP: usize = 16;

    pub fn receive(&mut self, reply: Reply) {
        let screen = match (&reply, &mut self.visited_from) {
            (Reply::Unfinished(_), Some(menu)) => menu,
            _ => &mut self.screen,
        };
        match (screen, reply) {
            (Screen::Table(table), reply) => table.receive(reply),
            (Screen::Review(review), reply) => review.receive(reply),
            (Screen::Stats(page), Reply::Stats(lines)) => page.lines = lines,
            (Screen::Menu(menu), Reply::Unfinished(game)) => {
                menu.unfinished.get_or_insert(game);
            }
            _ => {}
        }
        self.collect_jobs();
    }

    fn pass_on(&mut self, command: Command) -> Option<Request> {
        match &mut self.screen {
            Screen::Menu(menu) => menu.obey(command),
            Screen::Table(table) => table.obey(command),
            Screen::Review(review) => review.obey(command),
            Screen::Stats(page) => page.obey(command),
        }
    }

    fn grant(&mut self, request: Option<Request>) {
        match request {
            Some(Request::Open(screen)) => {
                if let Screen::Menu(menu) = std::mem::replace(&mut self.screen, screen) {
                    self.last_menu = Some(menu);
                }
            }
            Some(Request::Visit(screen)) => {
                self.visited_from = Some(std::mem::replace(&mut self.screen, screen))
            }
            Some(Request::Back) => match self.visited_from.take() {
                Some(screen) => self.screen = screen,
                None => self.has_quit = true,
            },
            Some(Request::Menu) => {
                // The game must let go of its file before the menu looks for one to resume.
                self.screen = Screen::Menu(Box::new(Menu::new(Default::default())));
                self.screen = Screen::Menu(Menu::open(self.last_menu.take()));
            }
            Some(Request::Ask(question)) => self.overlay = Some(Overlay::Question(question)),
            Some(Request::Quit) => self.has_quit = true,
            None => {}
        }
    }

    fn collect_jobs(&mut self) {
        match &mut self.screen {
            Screen::Menu(menu) => self.jobs.append(&mut menu.jobs),
            Screen::Table(table) => self.jobs.append(&mut table.jobs),
            Screen::Review(review) => self.jobs.append(&mut review.jobs),
            Screen::Stats(_) => {}
        }
    }
}
