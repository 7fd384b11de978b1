//! The daily challenge: one seed a day, by the UTC date.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::{Date, Time};
use jiff::tz::Offset;

use crate::games::roles;
use crate::play::{Error, Scenario, Session};
use crate::store::storage::Place;
use crate::store::{DAILY_PREFIX as PREFIX, Score, World};

pub fn seed_of(date: Date) -> String {
    format!("{PREFIX}{date}")
}

/// The day whose daily a seed is.
pub fn date_of(seed: &str) -> Option<Date> {
    seed.strip_prefix(PREFIX)?.parse().ok().filter(|&date| seed_of(date) == seed)
}

/// The days whose daily was begun on that day and finished, in any scenario.
pub fn days_kept(scores: &[Score]) -> BTreeSet<Date> {
    scores.iter().filter(|score| is_on_its_day(score)).filter_map(|score| date_of(&score.seed)).collect()
}

fn is_on_its_day(score: &Score) -> bool {
    score.seed.strip_prefix(PREFIX) == Some(score.date())
}

/// How many days running end with this one.
pub fn run_up_to(days: &BTreeSet<Date>, last: Date) -> usize {
    std::iter::successors(Some(last), |day| day.yesterday().ok()).take_while(|day| days.contains(day)).count()
}

#[derive(Debug, thiserror::Error)]
pub enum DayError {
    #[error("{day} has not come yet; today is {today}, by UTC")]
    NotYet { day: Date, today: Date },
    #[error("that is not a day; give the year first, as in {today}, or yesterday")]
    NotADay { today: Date },
}

/// The scenario that the travelling daily takes on a day.
pub fn land_on(day: Date) -> &'static str {
    let date = day.to_string();
    let (_, lands) = roles::DAILY_LANDS.iter().rfind(|(first, _)| **first <= *date).unwrap_or(&roles::DAILY_LANDS[0]);
    lands[(day.duration_since(Date::constant(2026, 1, 1)).as_hours() / 24).rem_euclid(lands.len() as i64) as usize]
}

/// A daily for every day.
#[derive(Clone)]
pub enum Dailies {
    /// The menu's.
    Travelling,
    Of(Scenario),
}

impl Dailies {
    pub fn scenario_on(&self, day: Date) -> Result<Scenario, Error> {
        match self {
            Self::Travelling => Scenario::builtin(land_on(day)),
            Self::Of(scenario) => Ok(scenario.clone()),
        }
    }

    /// Whether a game on a day's seed is one of these. The menu's daily once stayed in the first land, and keeps those days.
    fn has(&self, day: Date, scenario: &str, settings: &str) -> bool {
        match self {
            Self::Travelling => [land_on(day), roles::MAIN_GAME].contains(&scenario),
            Self::Of(own) => own.fingerprint() == settings,
        }
    }
}

pub struct Calendar {
    pub dailies: Dailies,
    pub today: Date,
    /// When the next day begins, by the player's clock.
    pub turns_at: Time,
    /// The game that counts on each day, or else the first to be finished.
    pub results: BTreeMap<Date, Score>,
    /// Today's daily need not be played yet.
    pub streak: usize,
    pub problems: Vec<String>,
}

impl World {
    pub fn today(&self) -> Date {
        Offset::UTC.to_datetime(self.host.now()).date()
    }

    pub fn minutes_to_next_daily(&self) -> i64 {
        24 * 60 - self.host.now().as_second().rem_euclid(24 * 60 * 60) / 60
    }

    pub fn streak(&self, scores: &[Score]) -> usize {
        let (days, today) = (days_kept(scores), self.today());
        run_up_to(&days, today).max(today.yesterday().map_or(0, |yesterday| run_up_to(&days, yesterday)))
    }

    pub fn calendar(&self, dailies: &Dailies) -> Calendar {
        let (scores, problems) = self.archive.scores();
        let turns_at = Time::midnight().wrapping_add(self.host.utc_offset());
        let (results, streak) = (self.results_of(dailies, &scores), self.streak(&scores));
        Calendar { dailies: dailies.clone(), today: self.today(), turns_at, results, streak, problems }
    }

    /// Of these scores, the one that counts on each day, or else the first to be finished.
    pub fn results_of(&self, dailies: &Dailies, scores: &[Score]) -> BTreeMap<Date, Score> {
        let dated = scores.iter().filter_map(|score| Some((date_of(&score.seed)?, score)));
        let mut own = Vec::from_iter(dated.filter(|(day, score)| dailies.has(*day, &score.scenario, &score.settings)));
        own.sort_by_key(|(_, score)| score.practice);
        own.into_iter().rev().map(|(day, score)| (day, score.clone())).collect()
    }

    /// A day's daily, if it is begun and not finished.
    pub fn half_played(&self, dailies: &Dailies, day: Date) -> Option<(Place, Session)> {
        let suits = |game: &Session| {
            !game.is_assigned() && dailies.has(day, game.scenario.name(), &game.scenario.fingerprint())
        };
        self.archive.unfinished_with_seed(&seed_of(day), suits)
    }

    /// Reads a day that has come: `2026-03-01`, `today` or `yesterday`.
    pub fn read_day(&self, typed: &str) -> Result<Date, DayError> {
        let today = self.today();
        let day = match &*typed.trim().to_lowercase() {
            "today" => Ok(today),
            "yesterday" => today.yesterday(),
            date => Date::strptime("%Y-%m-%d", date),
        };
        match day.ok().filter(|day| day.year() >= 1_000) {
            Some(day) if day <= today => Ok(day),
            Some(day) => Err(DayError::NotYet { day, today }),
            None => Err(DayError::NotADay { today }),
        }
    }
}
