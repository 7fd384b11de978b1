//! A finished game as a code to race against. The layout is a stored format: see `docs/formats.md`.

use data_encoding::BASE32_NOPAD as BASE32;
use serde::{Deserialize, Serialize};

use crate::engine::chance::fingerprint;
use crate::engine::record::Practice;
use crate::play::{Scenario, Session};

const FORMAT: u8 = 1;
/// It keeps the link of a built-in land under 500 characters.
const MOST_NAME_BYTES: usize = 40;
/// Room for the longest game that a scenario can have.
const MOST_LETTERS: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RaceError {
    #[error("this race was cut short or edited; ask for the whole of its link again")]
    Damaged,
    #[error("this race is from a newer Granary; reload the page, or get a newer one")]
    Newer,
    #[error("this race was played with other settings than this scenario's; ask for its link, which has them")]
    OtherSettings,
    #[error("only a finished game that began from its seed can be raced, and never an assignment")]
    NoCode,
}

#[derive(Serialize, Deserialize)]
pub struct RaceCode {
    pub scenario: String,
    settings: [u8; 4],
    pub seed: String,
    pub name: String,
    is_practice: bool,
    resigned: bool,
    /// To every question of every turn.
    answers: Vec<i64>,
}

fn settings_of(scenario: &Scenario) -> [u8; 4] {
    (fingerprint(scenario.fingerprint().as_bytes()) as u32).to_le_bytes()
}

/// Whoever races it sees the game under this `name`.
pub fn race_code(session: &Session, name: &str) -> Result<String, RaceError> {
    let moves = session.moves();
    if !session.is_over() || moves.from_position || session.is_assigned() {
        return Err(RaceError::NoCode);
    }
    let name = name.trim();
    let code = RaceCode {
        scenario: session.scenario.name().into(),
        settings: settings_of(&session.scenario),
        seed: session.meta.seed.clone(),
        name: name[..name.floor_char_boundary(MOST_NAME_BYTES)].into(),
        is_practice: session.is_practice(),
        resigned: moves.resigned,
        answers: session.play.answers_given().concat(),
    };
    let mut bytes = postcard::to_extend(&code, vec![FORMAT]).map_err(|_| RaceError::NoCode)?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(BASE32.encode(&bytes))
}

impl RaceCode {
    /// Whatever is no letter or digit is passed over, such as a line's end or a sentence's.
    pub fn read(text: &str) -> Result<Self, RaceError> {
        let letters = text.bytes().filter(u8::is_ascii_alphanumeric).take(MOST_LETTERS);
        let bytes = BASE32.decode(&Vec::from_iter(letters).to_ascii_uppercase()).map_err(|_| RaceError::Damaged)?;
        let is_sound = |(body, sum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_le_bytes() == **sum;
        match bytes.split_last_chunk().filter(is_sound).and_then(|(body, _)| body.split_first()) {
            Some((&FORMAT, body)) => {
                let code = postcard::from_bytes::<Self>(body).ok();
                code.filter(|code| code.name.len() <= MOST_NAME_BYTES).ok_or(RaceError::Damaged)
            }
            Some(_) => Err(RaceError::Newer),
            None => Err(RaceError::Damaged),
        }
    }

    /// The game, checked by playing it.
    pub fn play_out(&self, scenario: &Scenario) -> Result<Session, RaceError> {
        if self.settings != settings_of(scenario) {
            return Err(RaceError::OtherSettings);
        }
        let mut game = Session::new(scenario, &self.seed).map_err(|_| RaceError::Damaged)?;
        game.play_answers(&self.answers, self.resigned).filter(|()| game.is_over()).ok_or(RaceError::Damaged)?;
        // The code does not say why.
        game.meta.practice.extend(self.is_practice.then_some(Practice::Replayed));
        Ok(game)
    }
}
