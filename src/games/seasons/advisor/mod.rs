//! The advisor of Seasons: a network that values a dawn, under a search of today's orders that follows the rules.

mod demands;
mod flags;
mod inputs;
pub mod playouts;
mod search;
mod self_play;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use self::inputs::Setting;
use self::playouts::Account;
use self::search::{ChosenDay, each_card, each_card_in_full};
use self::self_play::Levels;
use super::day::Chosen;
use super::game::Seasons;
use super::position::{Dawn, Morning};
use super::rules::{Orders, Plan};
use super::state::State;
use crate::advisor::learner::calibration::is_miscalibrated;
use crate::advisor::learner::network::Network;
use crate::advisor::learner::training::train;
use crate::engine::chance::fingerprint;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, family_of};
use crate::engine::scenario_file::ScenarioFile;
use crate::engine::solver::{Progress, Solver, Unsolved};
use crate::games::settlement::lookahead::Day;

/// The days of self-play in one usual training.
const USUAL_DAYS: usize = 200_000;
/// Each day has weights of its own, and a longer year would leave too few games to learn them from.
const MOST_DAYS: i64 = 120;

/// Trained ahead by `granary train`, one for all the levels of each land.
const SHIPPED: [&[u8]; 5] = [
    include_bytes!("weights/seasons.bin"),
    include_bytes!("weights/coast@1.bin"),
    include_bytes!("weights/marches@1.bin"),
    include_bytes!("weights/highlands@1.bin"),
    include_bytes!("weights/crossroads@1.bin"),
];

#[derive(Serialize, Deserialize)]
pub struct SeasonsAdvisor {
    /// The [`play_fingerprint`] of each scenario that it serves. It comes first, so that it can be read alone.
    trained_on: Vec<u64>,
    network: Network,
    is_rough: bool,
    /// Of the one scenario that it is then asked about.
    #[serde(skip)]
    setting: OnceLock<Setting>,
}

/// The same for scenarios that play alike: those that differ only in words and titles.
fn play_fingerprint(game: &Seasons) -> u64 {
    let mut settings = game.settings_without_wording();
    settings["titles"].take();
    fingerprint(settings.to_string().as_bytes())
}

/// All the levels of a built-in land, if the game is one of them, and otherwise the game alone.
fn levels_with(game: &Seasons) -> Vec<Seasons> {
    let load = |(_, text): &(_, &str)| Some(ScenarioFile::parse(text).ok()?.load().ok()?.game);
    let lands = Seasons::SCENARIOS.chunk_by(|a, b| family_of(a.0) == family_of(b.0));
    let mut lands = lands.map(|levels| Vec::from_iter(levels.iter().filter_map(load)));
    lands.find(|levels| levels.contains(game)).unwrap_or_else(|| vec![game.clone()])
}

impl SeasonsAdvisor {
    fn shipped(game: &Seasons) -> Option<Self> {
        let settings = play_fingerprint(game);
        let serves = |bytes: &&&[u8]| postcard::from_bytes::<Vec<u64>>(bytes).is_ok_and(|own| own.contains(&settings));
        let advisor: Self = postcard::from_bytes(SHIPPED.iter().find(serves)?).ok()?;
        (*advisor.network.input_names() == Setting::new(game).input_names()).then_some(advisor)
    }

    /// The shipped network that knows most of a scenario's cards, and fewest others.
    fn nearest(game: &Seasons) -> Option<Network> {
        let wanted = Setting::new(game).input_names();
        let shipped = SHIPPED.iter().flat_map(|bytes| postcard::from_bytes::<Self>(bytes)).map(|own| own.network);
        shipped.rev().max_by_key(|network| network.input_names().flags_shared_with(&wanted))
    }

    fn trained(
        levels: &[Seasons],
        parent: Option<&Network>,
        days: usize,
        progress: &Progress,
    ) -> Result<Self, Unsolved> {
        let played = Levels(levels.iter().map(Setting::new).collect());
        let (network, trained_on) =
            (train(&played, parent, days, progress)?, levels.iter().map(play_fingerprint).collect());
        Ok(Self { trained_on, is_rough: is_miscalibrated(&played, &network), network, setting: OnceLock::new() })
    }

    fn setting(&self, game: &Seasons) -> &Setting {
        self.setting.get_or_init(|| Setting::new(game))
    }

    pub fn day(&self, game: &Seasons, chosen: &Chosen) -> ChosenDay<'_> {
        ChosenDay::new(self.setting(game), &self.network, chosen.clone())
    }

    /// The value of a position before its signs are drawn.
    pub fn at_dawn(&self, game: &Seasons, dawn: &Dawn) -> f64 {
        self.setting(game).value(&self.network, dawn).into()
    }

    /// The value of a morning, by a quick search.
    pub fn at_a_glance(&self, game: &Seasons, morning: &Morning) -> f64 {
        each_card(self.setting(game), &self.network, morning).first().map_or(0.0, |(_, found)| found.value.into())
    }

    /// The best numbers under a card that is chosen, with their value.
    pub fn best_under(&self, game: &Seasons, chosen: &Chosen) -> Option<(Plan, f64)> {
        let day = self.day(game, chosen);
        let found = day.search_in_full(&day.search(None));
        Some((Plan { noon: chosen.noon(&found.orders).ok()?, chosen: chosen.clone() }, found.value.into()))
    }

    /// See [`playouts::compare`].
    pub fn play_out(&self, game: &Seasons, plans: [&Plan; 2], gap: f64, inaccuracy: f64) -> (f64, Account) {
        playouts::compare(self.setting(game), &self.network, plans, gap, inaccuracy)
    }
}

impl Solver<Seasons> for SeasonsAdvisor {
    const VERSION: u32 = 4;
    const LEARNS: bool = true;

    fn solve(game: &Seasons, progress: &Progress) -> Result<Self, Unsolved> {
        Self::shipped(game).map_or_else(|| Self::learn(game, 1, progress), Ok)
    }

    fn learn(game: &Seasons, times: usize, progress: &Progress) -> Result<Self, Unsolved> {
        if game.days > MOST_DAYS {
            return Err(Unsolved::TooLarge(format!("it learns years of up to {MOST_DAYS} days; lower `days`")));
        }
        Self::trained(&levels_with(game), Self::nearest(game).as_ref(), times * USUAL_DAYS, progress)
    }

    fn is_rough(&self) -> bool {
        self.is_rough
    }

    fn best_of_each_option(&self, game: &Seasons, state: &State) -> Vec<Orders> {
        if state.choices.is_empty() {
            return Vec::new();
        }
        let cards = each_card(self.setting(game), &self.network, &game.morning(state));
        cards.iter().map(|(day, found)| game.orders_for(day.chosen.card, day.search_in_full(found).orders)).collect()
    }

    fn best(&self, game: &Seasons, state: &State) -> Orders {
        match each_card_in_full(self.setting(game), &self.network, &game.morning(state)).first() {
            Some((day, found)) => game.orders_for(day.chosen.card, found.orders),
            None => game.completed(state, &[]),
        }
    }

    fn worth(&self, game: &Seasons, _: &State, plan: &Plan) -> f64 {
        let day = self.day(game, &plan.chosen);
        day.worth(&plan.noon, day.detail()).into()
    }
}
