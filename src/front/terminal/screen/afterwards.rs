//! What both the ending and the review offer.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::history::{HISTORY, HistoryScreen, REPLAY, Replay};
use super::keys::{Binding, Input, letter};
use super::navigation::Next;
use super::reader::Reader;
use crate::app::PastGame;
use crate::engine::page::prose;
use crate::front::terminal::files::write_new;
use crate::play::{Session, spreadsheet};

/// The keys of [`afterwards`].
pub const AFTERWARDS: [Binding; 5] = [
    letter("n", "new game", "play this scenario again, on new luck"),
    letter("s", "same seed", "meet the same luck again, as a practice game"),
    HISTORY,
    REPLAY,
    letter("e", "export", "write the game as a CSV file in the current folder"),
];

pub fn afterwards(game: &PastGame, input: &Input) -> Result<Next> {
    let (Input::Key(KeyCode::Char(letter)), session) = (input, game.session()) else { return Ok(Next::Stay) };
    Ok(match letter {
        'n' | 's' => Next::Open(Box::new(game.again(*letter == 's')?)),
        'l' => Next::Push(HistoryScreen::open(session)),
        'p' => Next::Push(Box::new(Replay::new(session))),
        'e' => Next::Push(Reader::open("Exported", vec![prose(format!("The game is in {}.", export(session)?))])),
        _ => Next::Stay,
    })
}

fn export(session: &Session) -> Result<String> {
    let csv = spreadsheet::to_csv(&spreadsheet::game_rows(session))?;
    write_new(&format!("granary-{}", session.scenario().rules.game_name()), "csv", &csv)
}
