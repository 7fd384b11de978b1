//! What follows the `#` of the page's address. Links that start a game are a stored format: see `docs/browser.md`.

use std::collections::HashMap;
use std::fmt;

use crate::class::{Assignment, ClassError, Roster, link_fragment};
use crate::engine::scenario_file::LIMIT;
use crate::play::Source;
use crate::store::packing::{pack, unpack};

/// A link without a `v` has this version.
const VERSION: &str = "1";
/// Room for the largest scenario file, even if it does not shrink.
const MOST_LINK_BYTES: usize = 2 * LIMIT.0;

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum LinkError {
    #[error("this link is longer than 128 KiB, which is the most")]
    TooLong,
    #[error("this link is from a newer Granary; reload the page, or get a newer one")]
    Newer,
    #[error("this link was cut short or changed, or its scenario is over 128 KiB; ask for the file itself")]
    DamagedScenario,
    #[error("this link was cut short; ask for it again")]
    CutShort,
    #[error("this link leads nowhere; one that starts a game ends like #scenario={}&seed=tuesday", Source::foremost().name)]
    Unknown,
}

/// An assignment, as its link has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub source: Source,
    pub seed: String,
    pub hints: bool,
}

impl Task {
    pub fn of(Assignment { scenario, seed, conditions, .. }: &Assignment) -> Self {
        let toml = (!scenario.is_builtin()).then(|| scenario.standalone.to_string());
        Self { source: Source { name: scenario.name().into(), toml }, seed: seed.clone(), hints: conditions.hints }
    }

    pub fn load(&self) -> Result<Assignment, ClassError> {
        Assignment::new(self.source.load()?, self.seed.clone(), self.hints, Roster::default())
    }
}

/// A race, as its link has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// A game's code, or the word for the advisor.
    pub rival: String,
    /// A code names a built-in scenario by itself.
    pub source: Option<Source>,
    /// Only once the race has begun.
    pub seed: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Page {
    Home,
    Daily,
    Calendar,
    Ladder,
    Almanac,
    Scores,
    Games,
    Settings,
    /// A teacher's three: setting an assignment, showing its link, and collecting it.
    Teach,
    Assignment,
    Collect,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Look {
    Play,
    Review,
    Replay,
    /// One of its turns, in a copy that is not stored yet.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// No address at all.
    Front,
    Page(Page),
    Start {
        source: Source,
        seed: Option<String>,
        tutor: bool,
    },
    Race(Race),
    /// Without a name, it asks for one. A link never has the name.
    Assigned(Task, Option<String>),
    Tutorial(String),
    Puzzles(Source),
    /// By the name of its record.
    Game(String, Look),
}

impl Address {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > MOST_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        // A friend's link may end a sentence. A seed may end in anything.
        let is_from_friend = fragment.starts_with("race=") && !fragment.contains("&seed=");
        let fragment =
            if is_from_friend { fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')']) } else { fragment };
        let keys: HashMap<String, String> = form_urlencoded::parse(fragment.as_bytes()).into_owned().collect();
        let get = |key: &str| keys.get(key).cloned();
        if get("v").is_some_and(|version| version != VERSION) {
            return Err(LinkError::Newer);
        }
        let source = |name| {
            let text = |packed: String| String::from_utf8(unpack(&packed, LIMIT.0)?).ok();
            get("toml")
                .map(|packed| text(packed).ok_or(LinkError::DamagedScenario))
                .transpose()
                .map(|toml| Source { name, toml })
        };
        Ok(match () {
            () if fragment.is_empty() => Self::Front,
            () if let Some(rival) = get("race") => {
                Self::Race(Race { rival, source: get("scenario").map(source).transpose()?, seed: get("seed") })
            }
            () if let Some(name) = get("scenario") => Self::Start {
                source: source(name)?,
                seed: get("seed"),
                tutor: get("tutor").is_some_and(|on| on == "1"),
            },
            () if let Some(name) = get("assignment") => {
                // The version comes last, so a link that has it has its conditions too.
                let seed = get("v").and(get("seed")).ok_or(LinkError::CutShort)?;
                let hints = get("hints").is_none_or(|on| on != "0");
                Self::Assigned(Task { source: source(name)?, seed, hints }, None)
            }
            () if let Some(name) = get("puzzles") => Self::Puzzles(source(name)?),
            () if let Some(name) = get("tutorial") => Self::Tutorial(name),
            () if let Some(name) = get("game") => {
                Self::Game(name, get("look").and_then(|look| look.parse().ok()).unwrap_or(Look::Play))
            }
            () => Self::Page(get("page").and_then(|page| page.parse().ok()).ok_or(LinkError::Unknown)?),
        })
    }

    pub fn new_game(source: Source) -> Self {
        Self::Start { source, seed: None, tutor: false }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mut pairs, mut file) = (Vec::new(), None);
        match self {
            Self::Front => {}
            Self::Page(page) => pairs.push(("page", page.to_string())),
            Self::Start { source, seed, tutor } => {
                pairs.push(("scenario", source.name.clone()));
                pairs.extend(
                    seed.clone().map(|seed| ("seed", seed)).into_iter().chain(tutor.then(|| ("tutor", "1".into()))),
                );
                file = source.toml.as_ref();
            }
            Self::Race(Race { rival, source, seed }) => {
                pairs.push(("race", rival.clone()));
                pairs.extend(source.iter().map(|source| ("scenario", source.name.clone())));
                pairs.extend(seed.iter().map(|seed| ("seed", seed.clone())));
                file = source.as_ref().and_then(|source| source.toml.as_ref());
            }
            Self::Assigned(Task { source, seed, hints }, _) => {
                return out.write_str(&link_fragment(&source.name, source.toml.as_deref(), seed, *hints));
            }
            Self::Tutorial(name) => pairs.push(("tutorial", name.clone())),
            Self::Puzzles(source) => {
                pairs.push(("puzzles", source.name.clone()));
                file = source.toml.as_ref();
            }
            Self::Game(name, look) => {
                pairs.push(("game", name.clone()));
                pairs.extend((*look != Look::Play).then(|| ("look", look.to_string())));
            }
        }
        if let Some(toml) = file {
            pairs.extend([("v", VERSION.into()), ("toml", pack(toml.as_bytes()))]);
        }
        out.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
    }
}
