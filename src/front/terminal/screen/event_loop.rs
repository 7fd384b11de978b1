//! Drawing frames, and reading the terminal's events.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::{execute, queue, terminal};
use ratatui::layout::Position;

use super::full_screen::FullScreen;
use super::keys::Input;
use super::raw_mode::{self, Terminal, give_back, take_over};
use super::theme::Theme;
use crate::app::{Action, Start};
use crate::engine::words::escape_controls;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::{clipboard, system};

/// Given no time at all, crossterm does not look for keys.
const SHORTEST_WAIT: Duration = Duration::from_micros(500);

pub fn run(env: &Environment, start: Start) -> Result<()> {
    let remembered = env.world.archive.preferences().0.theme;
    let theme = Theme::choose(&env.options, remembered, |name| std::env::var(name).unwrap_or_default());
    let mut screen = FullScreen::new(env, theme, start);
    raw_mode::guard()?;
    let result = show(&mut screen);
    give_back();
    result?;
    let farewell = screen.farewell.unwrap_or_default();
    farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{}", escape_controls(line)))?;
    if !farewell.is_empty() {
        system::hold_own_window();
    }
    Ok(())
}

fn show(screen: &mut FullScreen) -> io::Result<()> {
    let mut terminal = take_over()?;
    while screen.farewell.is_none() {
        raw_mode::keep(&mut terminal)?;
        queue!(terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        terminal.draw(|frame| screen.draw(frame.buffer_mut()))?;
        if let Some(text) = screen.to_copy.take() {
            clipboard::copy(terminal.backend_mut(), &text)?;
        }
        execute!(terminal.backend_mut(), terminal::EndSynchronizedUpdate)?;

        let due = screen.pace().map(|pace| Instant::now() + pace);
        loop {
            if let Some(due) = due
                && !event::poll(due.saturating_duration_since(Instant::now()).max(SHORTEST_WAIT))?
            {
                break screen.tick();
            }
            if react(screen, &mut terminal, event::read()?)? {
                break;
            }
        }
    }
    Ok(())
}

/// Says whether the event calls for a new frame.
fn react(screen: &mut FullScreen, terminal: &mut Terminal, event: Event) -> io::Result<bool> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => return Ok(false),
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c') => screen.act(Action::Quit),
            KeyCode::Char('z') => system::suspend(give_back),
            KeyCode::Char('l') => *terminal = take_over()?,
            KeyCode::Char('h') => screen.handle(Input::Key(KeyCode::Backspace)),
            _ => screen.handle(Input::Key(KeyCode::Null)),
        },
        Event::Key(key) => screen.handle(Input::Key(key.code)),
        Event::Paste(text) => screen.handle(Input::Paste(text)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => screen.click(Position::new(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => screen.handle(Input::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => screen.handle(Input::Key(KeyCode::Down)),
            _ => return Ok(false),
        },
        Event::Resize(..) => {}
        Event::FocusGained | Event::FocusLost => return Ok(false),
    }
    Ok(true)
}
