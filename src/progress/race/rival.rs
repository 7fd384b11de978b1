//! The other game of a race, and as much of it as the player may see.

use std::task::Poll;

use super::code::RaceCode;
use crate::advisor::review::{Detail, Review, Reviewing};
use crate::engine::page::{Text, Tone};
use crate::engine::scene::Scene;
use crate::engine::view::QuestionKind;
use crate::engine::words::{escape_controls, number, uncapitalised};
use crate::play::{Session, Solution};

/// Stands in place of a code.
pub const ADVISOR: &str = "advisor";

#[derive(Clone)]
pub struct Rival {
    pub name: String,
    /// The advisor's is played only as far as it has been needed.
    pub game: Session,
    pub review: Option<Review>,
    reviewing: Reviewing,
}

/// Where the rival stood after the turn that the player has just finished.
pub struct Standing {
    pub words: Text,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub scene: Scene,
}

impl Rival {
    /// `None` if the game is no race.
    pub fn of(own: &Session) -> Option<Self> {
        let (name, game) = match own.meta.rival.as_deref()? {
            ADVISOR => ("The advisor".into(), Session::new(&own.scenario, &own.meta.seed).ok()?),
            code => {
                let code = RaceCode::read(code).ok().filter(|code| code.seed == own.meta.seed)?;
                let name = Some(escape_controls(code.name.trim()).to_string()).filter(|name| !name.is_empty());
                (name.unwrap_or_else(|| "Your friend".into()), code.play_out(&own.scenario).ok()?)
            }
        };
        Some(Self { name, game, review: None, reviewing: Reviewing::default() })
    }

    /// Has the advisor play on until it has played so many turns.
    pub fn catch_up(&mut self, turns: usize, solution: &Solution) {
        while self.game.turns_played() < turns
            && !self.game.is_over()
            && let Some((orders, _)) = self.game.advise(solution)
            && self.game.step(&orders).is_ok()
        {}
    }

    /// Does about so many turns of the work on its review, and says whether there is more to do.
    pub fn work_on_review(&mut self, solution: &Solution, turns: usize) -> bool {
        let played = self.game.turns_played();
        self.catch_up(played.saturating_add(turns), solution);
        if !self.game.is_over() || self.review.is_some() {
            return self.game.turns_played() > played;
        }
        match self.game.play.review_some(solution, Detail::Figures, &mut self.reviewing, turns) {
            Some(Poll::Ready(review)) => self.review = Some(review),
            other => return other.is_some(),
        }
        false
    }

    /// It tells nothing of a turn that the player has not finished.
    pub fn standing(&self, own: &Session) -> Standing {
        let (name, turns, last) = (&self.name, own.turns_played(), self.game.turns_played());
        let (view, turn) = (self.game.rewound(turns).view(), own.scenario.rules.turn_name());
        let words = match self.game.outcome() {
            _ if turns == 0 => {
                format!("{name} plays the same luck. You see how each {} went once you end it.", turn.one())
            }
            Some(outcome) if turns > last || (turns == last && !self.game.moves().resigned) => {
                let headline = self.game.view().verdict.map(|verdict| verdict.headline).unwrap_or_default();
                format!("{name}: {}, with a score of {}.", uncapitalised(&headline), number(outcome.score))
            }
            _ if turns > last => format!("{name} is still getting ready, and will catch up."),
            _ => {
                let sizes = view.gauges.first().zip(own.view().gauges.into_iter().next()).map(|(theirs, own)| {
                    let lead = match theirs.value - own.value {
                        0 => "as many as you".into(),
                        lead => format!("{} {} than you", number(lead.abs()), if lead > 0 { "more" } else { "fewer" }),
                    };
                    format!("{}, {lead}", theirs.unit.count(theirs.value))
                });
                let took = self.card(turns - 1).map(|card| format!(" Chose: {card}.")).unwrap_or_default();
                format!("{name} had {}.{took}", sizes.unwrap_or_default())
            }
        };
        Standing { words: Tone::Water.on(words), scene: view.scene }
    }

    /// What it chose on a turn, counted from 0: its card, or in a game without plans its orders.
    fn card(&self, turn: usize) -> Option<String> {
        let before = self.game.rewound(turn).play;
        match before.question(&[]).kind {
            QuestionKind::Choice(options) => {
                Some(options.into_iter().nth(*self.game.play.answers_given().get(turn)?.first()? as usize)?.name)
            }
            QuestionKind::Number(_) if before.plans(&[]).is_empty() => self.game.rewound(turn + 1).view().last_orders,
            QuestionKind::Number(_) => None,
        }
    }
}
