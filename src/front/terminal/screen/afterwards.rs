//! What both the ending and the review offer.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use crossterm::event::KeyCode;

use super::history::{HISTORY, HistoryScreen, REPLAY, Replay};
use super::keys::{Binding, Input, letter};
use super::navigation::Next;
use super::reader::Reader;
use crate::engine::page::prose;
use crate::session::{PastGame, Session, spreadsheet};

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

/// Writes to the first free name, and returns its path.
fn export(session: &Session) -> Result<String> {
    let csv = spreadsheet::to_csv(&spreadsheet::game_rows(session))?;
    let mut number = 1;
    loop {
        let path = std::path::absolute(format!("granary-{}-{number}.csv", session.scenario().rules.game_name()))?;
        match File::create_new(&path).and_then(|mut file| file.write_all(csv.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            written => {
                return written
                    .map(|()| path.display().to_string())
                    .with_context(|| format!("cannot write {}", path.display()));
            }
        }
    }
}
