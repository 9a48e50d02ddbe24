//! Keys, signals and finished work all arrive on one channel, so the loop sleeps until one does.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::app::Exit;
use super::keys::{Input, Mouse};
use super::state::job::Reply;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub enum Message {
    Input(Input),
    Done(Reply),
    Exit(Exit),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal asks for it"))]
    Redraw,
}

pub fn listen_for_signals() -> io::Result<(Sender<Message>, Receiver<Message>)> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
        let mut signals = signal_hook::iterator::Signals::new([
            SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT,
        ])?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                sender
                    .send(match signal {
                        SIGTSTP => Message::Exit(Exit::Suspend),
                        SIGCONT => Message::Redraw,
                        _ => Message::Exit(Exit::Quit),
                    })
                    .ok()
            })
        });
    }
    Ok((sender, messages))
}

/// The thread is never joined: after a hang-up it may not return from its read.
pub fn listen_to_terminal(sender: Sender<Message>) {
    thread::spawn(move || {
        let mut last_click = None;
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    Message::Input(Input::Key(key))
                }
                Event::Resize(..) => Message::Input(Input::Resized),
                Event::Mouse(mouse) => {
                    let at = Position::new(mouse.column, mouse.row);
                    let Some(action) = mouse_action(mouse.kind, at, &mut last_click) else {
                        continue;
                    };
                    Message::Input(Input::Mouse(action, at))
                }
                _ => continue,
            };
            let _ = sender.send(message);
        }
        let _ = sender.send(Message::Exit(Exit::Quit));
    });
}

fn mouse_action(
    kind: MouseEventKind,
    at: Position,
    last_click: &mut Option<(Position, Instant)>,
) -> Option<Mouse> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => {
            let earlier = last_click.replace((at, Instant::now()));
            Mouse::Click {
                is_repeat: earlier
                    .is_some_and(|(was, when)| was == at && when.elapsed() < DOUBLE_CLICK),
            }
        }
        MouseEventKind::Up(MouseButton::Left) if last_click.is_some_and(|(was, _)| was != at) => {
            Mouse::Drop
        }
        MouseEventKind::Down(MouseButton::Right) => Mouse::RightClick,
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Mouse::Hover,
        MouseEventKind::ScrollUp => Mouse::Scroll(-1, 0),
        MouseEventKind::ScrollDown => Mouse::Scroll(1, 0),
        MouseEventKind::ScrollLeft => Mouse::Scroll(0, -1),
        MouseEventKind::ScrollRight => Mouse::Scroll(0, 1),
        _ => return None,
    })
}
