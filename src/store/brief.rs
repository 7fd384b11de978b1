//! A record in a few hundred characters: what the player did, without the states and settings that follow from it.
//!
//! The text is `2:`, the key of its settings, `:` and the rest in Base64. A built-in scenario needs no key, and any
//! other's settings are kept once for all of its games.

use data_encoding::BASE64URL_NOPAD as BASE64;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use crate::engine::chance::fingerprint;
use crate::engine::limits::MOST_TURNS;
use crate::engine::record::{Conditions, GameId, Practice, RecordMeta};
use crate::play::{MOST_TEXT_BYTES, Scenario, Session};

const MARK: &str = "2:";

#[derive(Serialize, Deserialize)]
struct Body {
    id: [u8; 8],
    scenario: String,
    seed: String,
    name: String,
    started: String,
    practice: Vec<Practice>,
    assignment: Option<Conditions>,
    rival: Option<String>,
    /// Those of each turn, and then of the turns that were undone.
    answers: Vec<Vec<i64>>,
    undone: usize,
    resigned: bool,
}

pub struct Brief {
    pub text: String,
    /// The key and the text of settings that are not built in.
    pub settings: Option<(String, String)>,
}

impl Brief {
    /// `None` for a game that its answers do not give back, such as one from a set position.
    pub fn of(session: &Session) -> Option<Self> {
        let (scenario, moves, mut redone) = (&session.scenario, session.moves(), session.clone());
        while redone.play.redo() {}
        let RecordMeta { seed, name, started, practice, assignment, rival, .. } = session.meta.clone();
        let body = Body {
            id: session.id().0.to_le_bytes(),
            scenario: scenario.name().into(),
            seed,
            name,
            started,
            practice,
            assignment,
            rival,
            answers: redone.play.answers_given(),
            undone: redone.turns_played() - session.turns_played(),
            resigned: moves.resigned,
        };
        let mut bytes = postcard::to_stdvec(&body).ok()?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        body.play_out(scenario).filter(|again| again.moves() == moves)?;
        let settings = (!scenario.is_builtin()).then(|| {
            let text = serde_json::json!([scenario.rules.game_name(), scenario.settings()]).to_string();
            (format!("{:016x}", fingerprint(text.as_bytes())), text)
        });
        let key = settings.as_ref().map_or("", |(key, _)| key);
        Some(Self { text: format!("{MARK}{key}:{}", BASE64.encode(&bytes)), settings })
    }

    /// The key of a brief record's settings, which may be empty; `None` for any other text.
    pub fn key_in(text: &str) -> Option<&str> {
        Some(text.strip_prefix(MARK)?.split_once(':')?.0)
    }

    /// `settings` gives the text that is kept under a key.
    pub fn open(text: &str, settings: impl FnOnce(&str) -> Option<String>) -> Result<Session, Failure> {
        let (key, body) = Self::parts(text).ok_or(Failure::Damaged)?;
        let scenario = match key {
            "" => Scenario::builtin(&body.scenario)?,
            key => {
                let read = settings(key).and_then(|text| serde_json::from_str::<(String, _)>(&text).ok());
                let scenario = read.map(|(game, settings)| Scenario::from_settings(&game, &body.scenario, &settings));
                scenario.and_then(Result::ok).ok_or(Failure::Damaged)?
            }
        };
        body.play_out(&scenario).ok_or(Failure::Damaged)
    }

    fn parts(text: &str) -> Option<(&str, Body)> {
        let (key, rest) = text.strip_prefix(MARK)?.split_once(':')?;
        let bytes = BASE64.decode(rest.as_bytes()).ok()?;
        let (bytes, _) =
            bytes.split_last_chunk().filter(|(bytes, sum)| crc32fast::hash(bytes).to_le_bytes() == **sum)?;
        Some((key, postcard::from_bytes(bytes).ok()?))
    }
}

impl Body {
    fn play_out(self, scenario: &Scenario) -> Option<Session> {
        let is_long = [&self.name, &self.started, &self.scenario].iter().any(|text| text.len() > MOST_TEXT_BYTES);
        if is_long || self.answers.len() as i64 > MOST_TURNS {
            return None;
        }
        let mut session = Session::new(scenario, &self.seed).ok()?;
        let play = &mut session.play;
        for answers in &self.answers {
            let is_legal = |asked| play.refusal(&answers[..asked], answers[asked]).is_none();
            if play.outcome().is_some() || answers.len() != play.question_count() || !(0..answers.len()).all(is_legal) {
                return None;
            }
            play.answer(answers).ok()?;
        }
        (0..self.undone).try_for_each(|_| play.undo().then_some(()))?;
        if self.resigned {
            play.resign().ok()?;
        }
        let Self { id, seed, name, started, practice, assignment, rival, .. } = self;
        let id = Some(GameId(u64::from_le_bytes(id)));
        session.meta = RecordMeta { id, seed, name, started, practice: Vec::new(), assignment, rival };
        practice.into_iter().for_each(|cause| session.mark(cause));
        Some(session)
    }
}
