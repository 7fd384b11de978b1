//! A game as a code that can be pasted into any form. The layout is a stored format: see `docs/formats.md`.

use data_encoding::BASE32_NOPAD as BASE32;
use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::error::ClassError;
use crate::engine::chance::fingerprint;
use crate::engine::record::{Conditions, GameId, Practice};
use crate::play::{MOST_TEXT_BYTES, Session};

pub(super) const PREFIX: &str = "GRN-";
const FORMAT: u8 = 1;
/// A mark's bit is its place here, so this is only ever added to.
const MARKS: [Practice; 9] = {
    use Practice::*;
    [Undo, Hint, Tutor, Review, Replayed, Retry, Position, OtherDay, SecondTry]
};
/// No code is shorter, without its prefix.
pub(super) const FEWEST_LETTERS: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    settings: [u8; 4],
    seed: [u8; 4],
    /// The end of the game's id, by which a copy is known.
    id: [u8; 4],
    assignment: Option<Conditions>,
    marks: u16,
    resigned: bool,
    pub name: String,
    /// To every question of every turn.
    answers: Vec<i64>,
}

fn short(hash: u64) -> [u8; 4] {
    (hash as u32).to_le_bytes()
}

fn short_hash(text: &str) -> [u8; 4] {
    short(fingerprint(text.as_bytes()))
}

pub fn code_of(session: &Session) -> Result<String, ClassError> {
    let (meta, moves) = (&session.meta, session.moves());
    if moves.from_position {
        return Err(ClassError::NoCode);
    }
    let code = Code {
        settings: short_hash(&session.scenario.fingerprint()),
        seed: short_hash(&meta.seed),
        id: short(session.id().0),
        assignment: meta.assignment,
        marks: (0..).zip(MARKS).filter(|(_, mark)| meta.practice.contains(mark)).map(|(bit, _)| 1 << bit).sum(),
        resigned: moves.resigned,
        name: meta.name.clone(),
        answers: session.play.answers_given().concat(),
    };
    let mut bytes =
        postcard::to_extend(&code, vec![FORMAT]).map_err(|error| ClassError::Malformed(error.to_string()))?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(format!("{PREFIX}{}", BASE32.encode(&bytes)))
}

/// Why a code cannot be played out.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unread {
    #[error("the code has a typing error, or was cut short; ask for it to be pasted again")]
    Mistyped,
    #[error("the code is from a newer Granary, so update this one")]
    Newer,
    #[error("the code is for another assignment: it was played on another seed")]
    OtherSeed,
    #[error("the code is for another assignment: it was played with other settings")]
    OtherSettings,
    #[error("the code was edited: its orders break the rules")]
    Illegal,
}

impl Code {
    /// `None` unless the checksum of these letters is right. They are in capitals, and without the prefix.
    pub(super) fn from_letters(letters: &str) -> Option<Result<Self, Unread>> {
        checked(letters).map(|bytes| unpacked(&bytes))
    }

    /// The name stands near the beginning, so it often outlives a slip or a cut. Nothing vouches for it.
    pub(super) fn name_in_damaged(letters: &str) -> Option<String> {
        let sound = letters.split(|letter: char| !matches!(letter, 'A'..='Z' | '2'..='7')).next()?;
        let bytes = BASE32.decode(&sound.as_bytes()[..sound.len() / 8 * 8]).ok()?;
        let head = postcard::take_from_bytes::<(u8, [u8; 12], Option<Conditions>, u16, bool, String)>(&bytes);
        head.ok().map(|((.., name), _)| name).filter(|name| name.len() <= MOST_TEXT_BYTES)
    }

    pub fn game_tag(&self) -> u32 {
        u32::from_le_bytes(self.id)
    }

    /// Whether it was played on this seed, with the settings of this fingerprint.
    pub fn is_of(&self, seed: &str, settings: &str) -> bool {
        (self.seed, self.settings) == (short_hash(seed), short_hash(settings))
    }

    /// `settings` is the fingerprint of the assignment's scenario.
    pub fn play_out(&self, assignment: &Assignment, settings: &str) -> Result<Session, Unread> {
        if self.settings != short_hash(settings) {
            return Err(Unread::OtherSettings);
        }
        if self.seed != short_hash(&assignment.seed) {
            return Err(Unread::OtherSeed);
        }
        let mut session = Session::new(&assignment.scenario, &assignment.seed).map_err(|_| Unread::OtherSeed)?;
        session.play_answers(&self.answers, self.resigned).ok_or(Unread::Illegal)?;
        let meta = &mut session.meta;
        (meta.name, meta.assignment) = (self.name.clone(), self.assignment);
        meta.id = Some(GameId(self.game_tag().into()));
        meta.practice = (0..).zip(MARKS).filter(|(bit, _)| self.marks >> bit & 1 == 1).map(|(_, mark)| mark).collect();
        Ok(session)
    }
}

/// The bytes, if their checksum is right.
fn checked(letters: &str) -> Option<Vec<u8>> {
    let bytes = BASE32.decode(letters.as_bytes()).ok().filter(|_| letters.len() >= FEWEST_LETTERS)?;
    let (body, sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(body).to_le_bytes() == *sum).then(|| body.to_vec())
}

fn unpacked(bytes: &[u8]) -> Result<Code, Unread> {
    let Some((&FORMAT, body)) = bytes.split_first() else { return Err(Unread::Newer) };
    let code = postcard::from_bytes::<Code>(body).ok().filter(|code| code.name.len() <= MOST_TEXT_BYTES);
    let code = code.ok_or(Unread::Illegal)?;
    if code.marks >> MARKS.len() == 0 { Ok(code) } else { Err(Unread::Newer) }
}
