//! The real terminal: taking it over, reading its events, and always giving it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::Instant;

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;

use super::app::App;
use super::keys::Input;
use super::navigation::Next;
use super::theme::Theme;
use crate::engine::words::escape_controls;
use crate::front::terminal::environment::{Environment, Start};
use crate::front::terminal::system;

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Holds a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 16;

pub fn run(env: &Environment, start: Start) -> Result<()> {
    let theme = Theme::choose(&env.options, |name| std::env::var(name).unwrap_or_default());
    let mut app = App::new(env, theme, start);
    system::watch_for_hangup()?;
    system::on_termination(|| {
        // The lock is kept until the process ends, so that no frame can follow.
        let out = io::stdout().lock();
        give_back();
        out
    })?;
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        give_back();
        usual_hook(panic);
    }));

    let result = show(&mut app);
    give_back();
    result?;
    Ok(app.farewell.iter().flatten().try_for_each(|line| writeln!(io::stdout(), "{}", escape_controls(line)))?)
}

fn take_over() -> io::Result<Terminal> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // A terminal without these can still be played on.
    let _ = execute!(io::stdout(), event::EnableMouseCapture, event::EnableBracketedPaste);
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout())))
}

/// Each step is tried whatever became of the one before.
fn give_back() {
    let _ = execute!(
        io::stdout(),
        terminal::EndSynchronizedUpdate,
        event::DisableMouseCapture,
        event::DisableBracketedPaste
    );
    let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn show(app: &mut App) -> io::Result<()> {
    let mut terminal = take_over()?;
    while app.farewell.is_none() {
        queue!(terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        execute!(terminal.backend_mut(), terminal::EndSynchronizedUpdate)?;

        let due = app.pace().map(|pace| Instant::now() + pace);
        loop {
            if let Some(due) = due
                && !event::poll(due.saturating_duration_since(Instant::now()))?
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
            KeyCode::Char('z') => {
                give_back();
                system::suspend()?;
                *terminal = take_over()?;
            }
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
