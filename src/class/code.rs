//! A game as a code that can be pasted into any form. The layout is a stored format: see `docs/formats.md`.

use data_encoding::BASE32_NOPAD as BASE32;
use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::error::ClassError;
use crate::engine::chance::fingerprint;
use crate::engine::record::{Conditions, GameId, Practice};
use crate::play::{MOST_TEXT_BYTES, Session};

const PREFIX: &str = "GRN-";
const FORMAT: u8 = 1;
/// A mark's bit is its place here, so this is only ever added to.
const MARKS: [Practice; 9] = {
    use Practice::*;
    [Undo, Hint, Tutor, Review, Replayed, Retry, Position, OtherDay, SecondTry]
};
/// No code is shorter, without its prefix.
const FEWEST_LETTERS: usize = 32;
/// A code that was wrapped onto lines is joined again, from up to so many pieces.
const MOST_PIECES: usize = 200;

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
    /// Every code in a text, each with the place where it begins.
    pub fn all_in(text: &str) -> impl Iterator<Item = (usize, Result<Self, Unread>)> {
        let capitals = text.to_ascii_uppercase();
        let mut from = 0;
        std::iter::from_fn(move || {
            loop {
                let start = from + capitals[from..].find(is_of_a_code)?;
                let rest = &capitals[start..];
                let word = rest.split(|letter| !is_of_a_code(letter)).next()?;
                let (skipped, read) = match word.find(PREFIX) {
                    Some(place) => (place, read_from(&rest[place + PREFIX.len()..])),
                    None => (0, has_mistyped_prefix(word).then_some((word.len(), Err(Unread::Mistyped)))),
                };
                let prefix = if word.contains(PREFIX) { PREFIX.len() } else { 0 };
                from = read.as_ref().map_or(start + word.len(), |(length, _)| start + skipped + prefix + length);
                if let Some((_, code)) = read {
                    return Some((start + skipped, code));
                }
            }
        })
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
        meta.id = Some(GameId(u32::from_le_bytes(self.id).into()));
        meta.practice = (0..).zip(MARKS).filter(|(bit, _)| self.marks >> bit & 1 == 1).map(|(_, mark)| mark).collect();
        Ok(session)
    }
}

fn is_of_a_code(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-'
}

/// What follows a prefix, with its length; `None` if it is too short to be meant as a code, as in "it starts GRN-".
fn read_from(text: &str) -> Option<(usize, Result<Code, Unread>)> {
    let (mut letters, mut rest, mut ends) = (String::new(), text, Vec::new());
    while ends.len() < MOST_PIECES {
        let mut piece = rest.split(|letter| !is_of_a_code(letter)).next()?;
        piece = piece.find(PREFIX).map_or(piece, |next| &piece[..next]);
        if piece.is_empty() && !ends.is_empty() {
            break;
        }
        letters += piece;
        rest = &rest[piece.len()..];
        ends.push(text.len() - rest.len());
        if let Some(bytes) = checked(&letters) {
            return Some((text.len() - rest.len(), unpacked(&bytes)));
        }
        // A wrapped code may be copied with the screen's frame, or quoted in a reply.
        rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || "│|>".contains(mark));
    }
    // Sentences have short words, and a code that was cut short has one long one.
    let longest = std::iter::once(&0).chain(&ends).zip(&ends).take(3).map(|(start, end)| end - start).max()?;
    (ends[0] > 0 || longest >= FEWEST_LETTERS).then_some((ends[0], Err(Unread::Mistyped)))
}

fn has_mistyped_prefix(word: &str) -> bool {
    let is_near = |start: &str| start.ends_with('-') && strsim::damerau_levenshtein(start, PREFIX) == 1;
    word.len() >= FEWEST_LETTERS
        && (0..=PREFIX.len() + 1).any(|length| is_near(&word[..length]) || checked(&word[length..]).is_some())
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
