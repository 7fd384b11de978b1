//! The advisor of Seasons: a network that values a dawn, under a search of today's orders that follows the rules.

mod inputs;
mod search;
mod self_play;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::inputs::{Encoder, input_names};
use self::search::{ChosenDay, each_card};
use super::game::Seasons;
use super::rules::{Orders, Plan};
use super::state::State;
use crate::advisor::learner::calibration::is_miscalibrated;
use crate::advisor::learner::network::Network;
use crate::advisor::learner::training::train;
use crate::engine::chance::fingerprint;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Solver, Unsolved};
use crate::games::settlement::lookahead::{Day, Detail};

/// The days of self-play in one usual training.
const USUAL_DAYS: usize = 300_000;
/// Each day has weights of its own, and a longer year would leave too few games to learn them from.
const MOST_DAYS: i64 = 120;
/// Cards whose orders come this near to the best are looked at again in full.
const CLOSE: f32 = 0.998;

/// Trained ahead for the built-in levels, by `granary train`.
const SHIPPED: [&[u8]; 5] = [
    include_bytes!("weights/seasons.bin"),
    include_bytes!("weights/seasons-2.bin"),
    include_bytes!("weights/seasons-3.bin"),
    include_bytes!("weights/seasons-4.bin"),
    include_bytes!("weights/seasons-5.bin"),
];

#[derive(Serialize, Deserialize)]
pub struct SeasonsAdvisor {
    /// The [`play_fingerprint`] of the scenario.
    trained_on: u64,
    network: Network,
    is_rough: bool,
}

/// The same for scenarios that one network serves: those that differ only in words and titles.
fn play_fingerprint(game: &Seasons) -> u64 {
    let mut settings = game.settings_without_wording();
    settings["titles"].take();
    fingerprint(settings.to_string().as_bytes())
}

impl SeasonsAdvisor {
    fn shipped(game: &Seasons) -> Option<Self> {
        let (settings, inputs) = (play_fingerprint(game), input_names(game));
        let fits = |advisor: &Self| advisor.trained_on == settings && *advisor.network.input_names() == inputs;
        SHIPPED.iter().flat_map(|bytes| postcard::from_bytes::<Self>(bytes)).find(fits)
    }

    fn trained(game: &Seasons, days: usize, progress: &Progress) -> Result<Self, Unsolved> {
        let network = train(game, days, progress)?;
        Ok(Self { trained_on: play_fingerprint(game), is_rough: is_miscalibrated(game, &network), network })
    }

    /// The value of a position before its signs were drawn.
    pub fn before_signs(&self, game: &Seasons, state: &State) -> f64 {
        let dawn = game.morning(state).dawn;
        let encoder = Encoder::new(game, &dawn);
        encoder.value(&self.network, &self.network.flag_sum(&encoder.flags), &dawn.village).into()
    }
}

impl Solver<Seasons> for SeasonsAdvisor {
    const VERSION: u32 = 3;
    const LEARNS: bool = true;

    fn solve(game: &Seasons, progress: &Progress) -> Result<Self, Unsolved> {
        Self::shipped(game).map_or_else(|| Self::learn(game, 1, progress), Ok)
    }

    fn learn(game: &Seasons, times: usize, progress: &Progress) -> Result<Self, Unsolved> {
        if game.days > MOST_DAYS {
            return Err(Unsolved::TooLarge(format!("it learns years of up to {MOST_DAYS} days; lower `days`")));
        }
        Self::trained(game, times * USUAL_DAYS, progress)
    }

    fn is_rough(&self) -> bool {
        self.is_rough
    }

    fn best_of_each_option(&self, game: &Seasons, state: &State) -> Vec<Orders> {
        let cards =
            if state.choices.is_empty() { Vec::new() } else { each_card(game, &self.network, &game.morning(state)) };
        cards.iter().map(|(day, found)| game.orders_for(day.chosen.card, day.polish(found).orders)).collect()
    }

    fn best(&self, game: &Seasons, state: &State) -> Orders {
        let cards = each_card(game, &self.network, &game.morning(state));
        let contenders = cards.iter().take_while(|(_, found)| found.value >= CLOSE * cards[0].1.value);
        let polished = contenders.map(|(day, found)| (day.chosen.card, day.polish(found)));
        match polished.min_by(|a, b| b.1.value.total_cmp(&a.1.value)) {
            Some((card, found)) => game.orders_for(card, found.orders),
            None => game.completed(state, &[]),
        }
    }

    fn worth(&self, game: &Seasons, _: &State, plan: &Plan) -> f64 {
        ChosenDay::new(game, &self.network, plan.chosen.clone()).worth(&plan.noon, Detail::FULL).into()
    }
}
