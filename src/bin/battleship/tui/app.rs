//! The whole game without a terminal: input in, frames out.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;

use super::draw::{self, Layout, Target, Theme};
use super::keys::{self, Input, Mouse};
use super::state::{Command, Job, Reply, Screen, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Suspend,
}

pub struct App {
    pub state: State,
    theme: Theme,
    /// Of the last frame.
    layout: Option<Layout>,
    /// The second half of a double click must not act on a screen that the first half brought up.
    click_changed_screen: bool,
}

impl App {
    pub fn new(screen: Screen, theme: Theme) -> Self {
        Self { state: State::new(screen), theme, layout: None, click_changed_screen: false }
    }

    pub fn has_drawn(&self) -> bool {
        self.layout.is_some()
    }

    pub fn is_animating(&self) -> bool {
        self.state.is_animating()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.state.jobs)
    }

    pub fn receive(&mut self, reply: Reply) {
        self.state.receive(reply);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.layout = Some(draw::frame(&self.state, self.theme, self.layout.take(), buffer));
    }

    pub fn handle(&mut self, input: Input) -> Option<Exit> {
        let is_playable = self.layout.as_ref().is_none_or(|layout| layout.is_playable);
        match input {
            Input::Key(KeyEvent {
                code: KeyCode::Char(key @ ('c' | 'z')),
                modifiers: KeyModifiers::CONTROL,
                ..
            }) => {
                return Some(if key == 'c' { Exit::Quit } else { Exit::Suspend });
            }
            Input::Key(key) if is_playable => {
                self.state.obey(keys::command_for(key, self.state.mode())?)
            }
            Input::Mouse(action, at) => self.handle_mouse(action, at),
            Input::Tick => self.state.tick(),
            Input::Resized => self.layout = None,
            Input::Key(_) => {}
        }
        self.state.has_quit.then_some(Exit::Quit)
    }

    fn handle_mouse(&mut self, action: Mouse, at: Position) {
        let target = self.layout.as_ref().and_then(|layout| layout.target_at(at));
        let command = match (action, target) {
            (Mouse::Click { is_repeat: true }, _) if self.click_changed_screen => return,
            (Mouse::Click { .. }, Some(Target::Button(command))) => command,
            (Mouse::Click { .. }, Some(Target::Cell(cell))) => Command::Click(cell),
            (Mouse::Hover, Some(Target::Cell(cell))) => Command::Point(cell),
            (Mouse::Drop, Some(Target::Cell(cell))) => Command::Drop(cell),
            (Mouse::RightClick, Some(Target::Cell(_))) => Command::Turn,
            (Mouse::Scroll(down, right), _) => Command::Move(down, right),
            _ => return,
        };
        let before = self.state.mode();
        self.state.obey(command);
        if let Mouse::Click { .. } = action {
            let is_pick_up = matches!(command, Command::Click(_)) && before.is_placing();
            self.click_changed_screen = self.state.mode() != before && !is_pick_up;
        }
    }
}
