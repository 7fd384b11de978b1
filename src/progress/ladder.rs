//! The best result and a medal for each built-in scenario, the feats, and what to try next. Nothing here is stored:
//! it all follows from the scores and the puzzles tried.

use std::collections::BTreeSet;

use super::daily::{days_kept, run_up_to};
use crate::advisor::grades::LuckGrade;
use crate::engine::advice::Feat;
use crate::engine::rules::{family_of, without_edition};
use crate::games::roles;
use crate::play::Scenario;
use crate::play::erased::{KINDS, lands, newest_names};
use crate::store::{Attempt, Score, World};

/// The accuracy that a win needs for silver, and for gold.
pub const MEDAL_ACCURACY: [f64; 2] = [70.0, 85.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn of(score: &Score) -> Option<Self> {
        let reached = MEDAL_ACCURACY.iter().filter(|&&least| score.accuracy().map(f64::round) >= Some(least)).count();
        (score.won && !score.practice).then_some([Self::Bronze, Self::Silver, Self::Gold][reached])
    }
}

pub struct Rung {
    pub scenario: &'static str,
    pub played: usize,
    pub best: Option<Score>,
    pub medal: Option<Medal>,
}

pub struct Ladder {
    pub rungs: Vec<Rung>,
    /// Each with whether it has been done.
    pub feats: Vec<(Feat, bool)>,
}

/// What the feats are judged by.
struct Past<'a> {
    all: &'a [Score],
    /// The wins that are not practice, in built-in scenarios.
    wins: Vec<&'a Score>,
    attempts: &'a [Attempt],
}

type Deed = (Feat, fn(&Past) -> bool);

/// Those that belong to no one game.
const FEATS: [Deed; 7] = [
    (Feat { id: "every-game", name: "Four crowns", task: "Win each of the four games." }, |past| {
        let won = BTreeSet::from_iter(past.wins.iter().map(|win| win.game()));
        KINDS.iter().filter(|kind| kind.has_lessons).all(|kind| won.contains(kind.name))
    }),
    (roles::LAST_LEVEL, |past| {
        let levels = KINDS.iter().filter(|kind| kind.has_levels).map(|kind| kind.scenarios);
        let ladders = levels.flat_map(|levels| levels.chunk_by(|a, b| family_of(a.0) == family_of(b.0)));
        let mut last_levels = ladders.filter_map(<[_]>::last);
        last_levels.any(|(name, _)| past.wins.iter().any(|win| win.scenario == *name))
    }),
    (Feat { id: "steady", name: "A steady hand", task: "Win a game of ten turns or more with accuracy 95." }, |past| {
        past.wins.iter().any(|win| win.turns >= 10 && win.accuracy().map(f64::round) >= Some(95.0))
    }),
    (
        Feat { id: "par", name: "Better than the book", task: "Win with more than the advisor on the same luck." },
        |past| {
            past.wins
                .iter()
                .any(|win| win.findings.as_ref().and_then(|found| found.par).is_some_and(|par| win.score > par))
        },
    ),
    (Feat { id: "dice", name: "Against the dice", task: "Win although the review calls your luck cruel." }, |past| {
        past.wins.iter().any(|win| win.findings.as_ref().is_some_and(|found| found.luck_grade == LuckGrade::Cruel))
    }),
    (Feat { id: "week", name: "A week of mornings", task: "Finish the daily on seven days running." }, |past| {
        let days = days_kept(past.all);
        days.iter().any(|&day| run_up_to(&days, day) >= 7)
    }),
    (Feat { id: "puzzles", name: "Ten in a row", task: "Solve ten puzzles running." }, |past| {
        past.attempts.split(|attempt| !attempt.solved).any(|run| run.len() >= 10)
    }),
];

impl Ladder {
    pub fn new(world: &World, scores: &[Score]) -> Self {
        let mut wins = Vec::new();
        let rung = |scenario: &'static str| {
            // Reading a scenario takes a moment, and a name with an edition never means anything else.
            let settings =
                scores.iter().find(|score| score.scenario == scenario).and_then(|first| {
                    match without_edition(scenario) {
                        short if short == scenario => Some(Scenario::builtin(scenario).ok()?.fingerprint()),
                        _ => Some(first.settings.clone()),
                    }
                });
            let games = scores.iter().filter(|score| !score.practice && Some(&score.settings) == settings.as_ref());
            wins.extend(games.clone().filter(|score| score.won));
            Rung {
                scenario,
                played: games.clone().count(),
                best: games.clone().min_by(|a, b| a.rank_against(b)).cloned(),
                medal: games.filter_map(Medal::of).max(),
            }
        };
        let rungs = newest_names().map(rung).collect();
        let past = Past { all: scores, wins, attempts: &world.archive.attempts().0 };
        let is_done = |feat: &Feat| past.wins.iter().any(|win| win.feats.iter().flatten().any(|id| id == feat.id));
        let own = KINDS.iter().flat_map(|kind| &kind.feats).map(|feat| (*feat, is_done(feat)));
        Self { rungs, feats: own.chain(FEATS.map(|(feat, is_done)| (feat, is_done(&past)))).collect() }
    }

    pub fn medal_of(&self, scenario: &str) -> Option<Medal> {
        self.rungs.iter().find(|rung| rung.scenario == scenario)?.medal
    }

    /// Of those with the lowest medal or none, the lowest level of any land, or else a classic; `None` once all are gold.
    pub fn next(&self) -> Option<&Rung> {
        let lands = lands();
        let level = |rung: &Rung| lands.iter().find_map(|levels| levels.iter().position(|&name| name == rung.scenario));
        self.rungs
            .iter()
            .min_by_key(|rung| (rung.medal, level(rung).unwrap_or(usize::MAX)))
            .filter(|rung| rung.medal < Some(Medal::Gold))
    }
}
