//! The whole game without a terminal: input in, frames out.

use std::collections::VecDeque;
use std::time::Duration;

use battleship::notation::cell::Labels;
use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::draw::{self, Hotspots, Target, Theme};
use super::keys::{self, Input, Mouse};
use super::paste;
use super::state::command::{Command, Mode};
use super::state::job::{Job, Reply};
use super::state::{Scene, Screen, State};
use crate::client::Link;
use crate::terminal::raw;

const EFFECT_FRAME: Duration = Duration::from_millis(90);
const CLOCK_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Suspend,
}

/// Queued input. A click becomes a command at once, while the frame that was clicked is known. A key
/// is looked up only when it leaves the queue, since the mode may change before then.
#[derive(Clone, Copy)]
enum Press {
    Key(KeyEvent),
    Paste(Command),
    Click(Command),
    Motion(Command),
}

pub struct App {
    pub state: State,
    theme: Theme,
    /// Of the last frame.
    hotspots: Option<Hotspots>,
    /// What a quick player pressed while the disk or the computer was busy.
    typed_ahead: VecDeque<(Press, Scene)>,
    /// The second half of a double click must not act on a screen that the first half brought up.
    click_changed_screen: bool,
}

impl App {
    pub fn new(screen: Screen, theme: Theme, labels: Labels) -> Self {
        Self {
            state: State::new(screen, labels),
            theme,
            hotspots: None,
            typed_ahead: VecDeque::new(),
            click_changed_screen: false,
        }
    }

    pub fn has_drawn(&self) -> bool {
        self.hotspots.is_some()
    }

    pub fn is_animating(&self) -> bool {
        self.state.is_animating()
    }

    /// How soon the screen changes by itself, if it does.
    pub fn frame_time(&self) -> Option<Duration> {
        let is_sending = |link: &Link| link.online().is_some() && !link.is_answered();
        let has_clock =
            self.state.link().is_some_and(|it| it.time_left().is_some() || is_sending(it));
        self.is_animating().then_some(EFFECT_FRAME).or(has_clock.then_some(CLOCK_FRAME))
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.state.jobs)
    }

    pub fn receive(&mut self, reply: Reply) -> Option<Exit> {
        let before = self.state.scene();
        self.state.receive(reply);
        let after = self.state.scene();
        // Queued keys are dropped when the turn passes, so that they cannot act for the other player,
        // and when the adviser refuses an answer, since the later answers depended on it.
        let has_turn_passed = after.mode == Mode::Passing || after.holder != before.holder;
        if (before.mode == Mode::Aiming && has_turn_passed) || self.state.has_refused_advice() {
            self.typed_ahead.clear();
        }
        self.process_queue()
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.hotspots = Some(draw::frame(&self.state, self.theme, self.hotspots.take(), buffer));
    }

    pub fn handle(&mut self, input: Input) -> Option<Exit> {
        let is_playable = self.hotspots.as_ref().is_none_or(|hotspots| hotspots.is_playable);
        let scene = self.state.scene();
        match input {
            Input::Key(key) if raw::control_letter(key) == Some('c') => return Some(Exit::Quit),
            Input::Key(key) if raw::control_letter(key) == Some('z') => return Some(Exit::Suspend),
            Input::Key(key) if is_playable => {
                let command = keys::command_for(key, &self.state);
                let fires = matches!(command, Some(Command::Confirm | Command::Fire));
                // The key that skips a pause must not also fire again, or act on the ending.
                if self.state.skip_pause()
                    && (self.state.mode() == Mode::Over || (fires && self.typed_ahead.is_empty()))
                {
                    return None;
                }
                let is_urgent =
                    matches!(command, Some(Command::Help | Command::Quit | Command::Resign));
                if is_urgent && self.state.is_thinking() {
                    self.typed_ahead.clear();
                }
                self.typed_ahead.push_back((Press::Key(key), scene));
            }
            Input::Paste(text) if is_playable && scene.mode == Mode::Marking => {
                self.state.paste_board(&text)
            }
            Input::Paste(text) if is_playable => {
                self.typed_ahead.extend(paste::commands(&text).map(|it| (Press::Paste(it), scene)))
            }
            Input::Mouse(action, at) => {
                self.typed_ahead.extend(self.press_of(action, at).map(|press| (press, scene)))
            }
            Input::Tick => self.state.tick(),
            Input::Resized => self.hotspots = None,
            Input::Key(_) | Input::Paste(_) => {}
        }
        self.process_queue()
    }

    fn press_of(&self, action: Mouse, at: Position) -> Option<Press> {
        let target = self.hotspots.as_ref().and_then(|hotspots| hotspots.target_at(at));
        let is_busy = !self.typed_ahead.is_empty();
        Some(match (action, target) {
            (Mouse::Click { is_repeat: true }, _) if self.click_changed_screen || is_busy => {
                return None;
            }
            (Mouse::Click { .. }, Some(Target::Button(command))) => Press::Click(command),
            (Mouse::Click { .. }, Some(Target::Cell(cell))) => Press::Click(Command::Click(cell)),
            (Mouse::Hover, Some(Target::Cell(cell))) => Press::Motion(Command::Point(cell)),
            (Mouse::Drop, Some(Target::Cell(cell))) => Press::Motion(Command::Drop(cell)),
            (Mouse::RightClick, Some(Target::Cell(_))) => Press::Motion(Command::Turn),
            (Mouse::Scroll(down, right), _) => Press::Motion(Command::Move(down, right)),
            _ => return None,
        })
    }

    /// Handles the queued input, in order, as far as the state is ready.
    fn process_queue(&mut self) -> Option<Exit> {
        while let Some(&(press, scene)) = self.typed_ahead.front()
            && !self.state.has_quit
        {
            let before = self.state.mode();
            let command = match press {
                Press::Key(key) => keys::command_for(key, &self.state),
                Press::Paste(command) => Some(command).filter(|&it| paste::applies(it, before)),
                Press::Click(command) | Press::Motion(command) => {
                    Some(command).filter(|_| scene == self.state.scene())
                }
            };
            if matches!(press, Press::Click(_))
                || (self.state.must_wait(command) && !matches!(press, Press::Motion(_)))
            {
                self.state.skip_pause();
            }
            if self.state.must_wait(command) {
                break;
            }
            self.typed_ahead.pop_front();
            command.into_iter().for_each(|command| self.state.handle(command));
            if let Press::Click(command) = press {
                let is_pick_up = matches!(command, Command::Click(_)) && before.is_placing();
                let is_changing =
                    self.state.mode() != before || self.state.must_wait(Some(Command::Confirm));
                self.click_changed_screen = is_changing && !is_pick_up;
            }
        }
        (self.state.has_quit || self.state.bot_error().is_some()).then_some(Exit::Quit)
    }
}
