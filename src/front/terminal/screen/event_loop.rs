//! Drawing frames, and reading the terminal's events.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::{execute, queue, terminal};
use ratatui::layout::Position;

use super::app::App;
use super::keys::Input;
use super::navigation::Next;
use super::raw_mode::{self, Terminal, give_back, take_over};
use super::theme::Theme;
use crate::engine::words::escape_controls;
use crate::front::terminal::environment::{Environment, Start};
use crate::front::terminal::{sharing, system};

/// Given no time at all, crossterm does not look for keys.
const SHORTEST_WAIT: Duration = Duration::from_micros(500);

pub fn run(env: &Environment, start: Start) -> Result<()> {
    let remembered = env.world.archive.preferences().0.theme;
    let theme = Theme::choose(&env.options, remembered, |name| std::env::var(name).unwrap_or_default());
    let mut app = App::new(env, theme, start);
    raw_mode::guard()?;
    let result = show(&mut app);
    give_back();
    result?;
    let farewell = app.farewell.unwrap_or_default();
    farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{}", escape_controls(line)))?;
    if !farewell.is_empty() {
        system::hold_own_window();
    }
    Ok(())
}

fn show(app: &mut App) -> io::Result<()> {
    let mut terminal = take_over()?;
    while app.farewell.is_none() {
        raw_mode::keep(&mut terminal)?;
        queue!(terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        app.context.to_copy.take().map(|lines| sharing::copy(terminal.backend_mut(), &lines)).transpose()?;
        execute!(terminal.backend_mut(), terminal::EndSynchronizedUpdate)?;

        let due = app.pace().map(|pace| Instant::now() + pace);
        loop {
            if let Some(due) = due
                && !event::poll(due.saturating_duration_since(Instant::now()).max(SHORTEST_WAIT))?
            {
                break app.tick();
            }
            if react(app, &mut terminal, event::read()?)? {
                break;
            }
        }
    }
    Ok(())
}

/// Says whether the event calls for a new frame.
fn react(app: &mut App, terminal: &mut Terminal, event: Event) -> io::Result<bool> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => return Ok(false),
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c') => app.go(Ok(Next::Quit)),
            KeyCode::Char('z') => system::suspend(give_back),
            KeyCode::Char('l') => *terminal = take_over()?,
            KeyCode::Char('h') => app.handle(Input::Key(KeyCode::Backspace)),
            _ => app.handle(Input::Key(KeyCode::Null)),
        },
        Event::Key(key) => app.handle(Input::Key(key.code)),
        Event::Paste(text) => app.handle(Input::Paste(text)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => app.click(Position::new(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => app.handle(Input::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => app.handle(Input::Key(KeyCode::Down)),
            _ => return Ok(false),
        },
        Event::Resize(..) => {}
        Event::FocusGained | Event::FocusLost => return Ok(false),
    }
    Ok(true)
}
