//! The daily challenge: one seed a day, by the UTC date.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::tz::Offset;

use crate::play::Scenario;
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

/// One scenario's dailies.
pub struct Calendar {
    pub scenario: Scenario,
    pub today: Date,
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

    pub fn calendar(&self, scenario: &Scenario) -> Calendar {
        let ((scores, problems), settings) = (self.archive.scores(), scenario.fingerprint());
        let streak = self.streak(&scores);
        let mut own = Vec::from_iter(scores.into_iter().filter(|score| score.settings == settings));
        own.sort_by_key(|score| score.practice);
        let results = own.into_iter().rev().filter_map(|score| Some((date_of(&score.seed)?, score))).collect();
        Calendar { scenario: scenario.clone(), today: self.today(), results, streak, problems }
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
