//! What a finished game means beside the player's others.

use jiff::civil::Date;

use super::daily::date_of;
use super::ladder::{Ladder, Medal};
use crate::engine::advice::Feat;
use crate::play::Session;
use crate::store::{Score, World};

#[derive(Default)]
pub struct Achievements {
    /// The best game before it with these settings, if it has passed that.
    pub beaten: Option<Score>,
    pub is_first_win: bool,
    /// If it is better than any before.
    pub medal: Option<Medal>,
    /// Whether a medal waits for the review, whose accuracy decides it.
    pub is_medal_pending: bool,
    /// Those done for the first time.
    pub feats: Vec<Feat>,
    pub daily: Option<Daily>,
}

pub struct Daily {
    pub day: Date,
    pub is_today: bool,
    pub streak: usize,
    pub minutes_to_next: i64,
}

impl Achievements {
    pub fn of(world: &World, session: &Session, is_review_pending: bool) -> Self {
        let (scores, _) = world.archive.scores();
        let daily = date_of(&session.meta.seed).map(|day| Daily {
            day,
            is_today: day == world.today(),
            streak: world.streak(&scores),
            minutes_to_next: world.minutes_to_next_daily(),
        });
        let own = world.archive.score_of(session).filter(|own| !own.practice);
        let Some(place) = own.and_then(|own| scores.iter().position(|score| score.is_same_result(&own))) else {
            return Self { daily, ..Self::default() };
        };
        let own = &scores[place];
        let earlier = scores[..place].iter().filter(|score| score.settings == own.settings && !score.practice);
        // An assignment may be played on a shared login, where the other games are other people's.
        let best = earlier.clone().filter(|score| !own.assigned && !score.assigned).min_by(|a, b| a.rank_against(b));
        let is_beaten = |best: &&Score| {
            own.score > best.score || (own.won && best.findings.is_some() && own.rank_against(best).is_lt())
        };
        let [before, after] = [place, place + 1].map(|count| Ladder::new(world, &scores[..count]).feats);
        let is_medal_pending = is_review_pending && own.won && own.findings.is_none() && session.scenario.is_builtin();
        Self {
            is_medal_pending,
            beaten: best.filter(is_beaten).cloned(),
            is_first_win: own.won && !own.assigned && !earlier.clone().any(|score| score.won),
            medal: Medal::of(own).filter(|&medal| {
                !is_medal_pending && session.scenario.is_builtin() && Some(medal) > earlier.filter_map(Medal::of).max()
            }),
            feats: after.into_iter().zip(before).filter(|(now, then)| now.1 && !then.1).map(|(now, _)| now.0).collect(),
            daily,
        }
    }
}
