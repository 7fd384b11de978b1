//! The real terminal: taking it over, and giving it back on quitting, suspension, a signal or a panic.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use crossterm::{cursor, event, execute, terminal};
use ratatui::backend::CrosstermBackend;

use crate::front::terminal::system;

pub type Terminal = ratatui::Terminal<CrosstermBackend<Frames>>;

const LOOK_AGAIN: Duration = Duration::from_millis(10);

/// Changes only while standard output is locked, so that no frame lands on the shell's screen.
static IS_HELD: AtomicBool = AtomicBool::new(false);
/// Whether something else has written to the terminal, or changed its modes.
static IS_STALE: AtomicBool = AtomicBool::new(false);

pub fn guard() -> io::Result<()> {
    system::watch_for_hangup()?;
    system::on_any_termination(|| {
        // The lock is kept until the process ends, so that the terminal cannot be taken again.
        std::mem::forget(io::stdout().lock());
        give_back();
    })?;
    let leave = || {
        give_back();
        system::wake_reader();
    };
    system::on_suspension(leave, spoil)?;
    let (usual_hook, drawing_thread) = (std::panic::take_hook(), thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        // A game outlives its advisor.
        let is_fatal = thread::current().id() == drawing_thread;
        if is_fatal {
            give_back();
        }
        usual_hook(panic);
        spoil();
    }));
    Ok(())
}

fn spoil() {
    IS_STALE.store(true, SeqCst);
    system::wake_reader();
}

pub fn take_over() -> io::Result<Terminal> {
    system::wait_for_foreground();
    let mut out = io::stdout().lock();
    IS_STALE.store(false, SeqCst);
    // crossterm does nothing if it believes that the terminal is raw already.
    terminal::disable_raw_mode()?;
    IS_HELD.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(out, terminal::EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // A terminal without these can still be played on.
    let _ = execute!(out, event::EnableMouseCapture);
    // On Windows crossterm reads key events, in which the marks around a paste would arrive as typing.
    if cfg!(unix) {
        let _ = execute!(out, event::EnableBracketedPaste);
    }
    Terminal::new(CrosstermBackend::new(Frames::default()))
}

/// Waits out a suspension, and takes the terminal again if anything else has used it.
pub fn keep(terminal: &mut Terminal) -> io::Result<()> {
    while !IS_HELD.load(SeqCst) && !IS_STALE.load(SeqCst) {
        thread::sleep(LOOK_AGAIN);
    }
    if IS_STALE.load(SeqCst) {
        *terminal = take_over()?;
    }
    Ok(())
}

/// Each step is tried whatever became of the one before.
pub fn give_back() {
    let mut out = io::stdout().lock();
    if !IS_HELD.swap(false, SeqCst) {
        return;
    }
    let _ = execute!(out, terminal::EndSynchronizedUpdate, event::DisableMouseCapture, event::DisableBracketedPaste);
    let _ = execute!(out, terminal::LeaveAlternateScreen, cursor::Show);
    if system::is_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

/// Holds each frame back, so that it reaches the terminal in one piece.
#[derive(Default)]
pub struct Frames(Vec<u8>);

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (frame, mut out) = (with_basic_colours(&String::from_utf8_lossy(&self.0)), io::stdout().lock());
        self.0.clear();
        if IS_HELD.load(SeqCst) {
            out.write_all(frame.as_bytes())?;
        }
        out.flush()
    }
}

/// crossterm writes even the first 16 colours in the codes for 256, which a terminal with 16 does not know.
fn with_basic_colours(frame: &str) -> String {
    const ONE_OF_256: &str = "\x1b[38;5;";
    let mut pieces = frame.split(ONE_OF_256);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|digit: char| digit.is_ascii_digit());
        rewritten += &match piece[..piece.len() - rest.len()].parse::<u8>() {
            Ok(colour @ 0..8) => format!("\x1b[3{colour}{rest}"),
            Ok(bright @ 8..16) => format!("\x1b[9{}{rest}", bright - 8),
            _ => format!("{ONE_OF_256}{piece}"),
        };
    }
    rewritten
}
