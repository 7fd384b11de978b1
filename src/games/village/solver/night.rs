//! The ways a night can go, with their odds.

use serde::{Deserialize, Serialize};

use crate::engine::chance::dice_sums;
use crate::engine::limits::Cap;
use crate::games::settlement::raid::{after_holding, after_overrun, raiders, repels};
use crate::games::settlement::state::next_dawn;
use crate::games::village::rules::State;
use crate::games::village::settings::Village;

/// Raids rarer than this, each night, are hardly worth guarding against.
const FAR_FETCHED: f64 = 0.001;

#[derive(Serialize, Deserialize)]
pub struct RaidOdds {
    /// Each percentage of raiders, rising, with the chance on any one night of a raid at least that large.
    sizes: Vec<(i64, f64)>,
    /// The largest of them that is not far-fetched.
    feared_pct: i64,
}

impl RaidOdds {
    pub fn new(game: &Village) -> Self {
        let mut sizes = dice_sums(game.raids.dice, game.raids.sides);
        let mut tail = 0.0;
        for (_, chance) in sizes.iter_mut().rev() {
            tail += *chance * game.raids.chance as f64 / 100.0;
            *chance = tail;
        }
        let feared_pct = sizes.iter().rfind(|&&(_, chance)| chance >= FAR_FETCHED).map_or(0, |&(pct, _)| pct);
        Self { sizes, feared_pct }
    }

    /// Soldiers for any raid that is not far-fetched, or else everyone.
    #[inline]
    pub fn full_guard(&self, people: i64) -> i64 {
        raiders(people, self.feared_pct).min(people)
    }

    /// The chance of a raid at least as large as the one at `index`.
    #[inline]
    fn tail(&self, index: usize) -> f64 {
        self.sizes.get(index).map_or(0.0, |&(_, chance)| chance)
    }

    /// Visits each next morning that can follow `evening`, with its probability.
    ///
    /// Resolving every fortune would be far slower, so this takes the rules' steps once for each that differs.
    #[inline]
    pub fn each_dawn(&self, game: &Village, evening: &State, mut visit: impl FnMut(&State, f64)) {
        let dawn = |night: State| next_dawn(&night, &mut Cap::default());
        let held_sizes = self.sizes.partition_point(|&(pct, _)| repels(evening, pct));
        let (raided, overrun) = (self.tail(0), self.tail(held_sizes));
        if game.raids.chance < 100 {
            visit(&dawn(*evening), 1.0 - raided);
        }
        if raided > overrun {
            let losses = game.raids.soldier_loss_pct.odds();
            merged(
                losses.map(|(pct, odds)| (dawn(after_holding(evening, pct)), odds * (raided - overrun))),
                &mut visit,
            );
        }
        if overrun > 0.0 {
            let losses = game.raids.civilian_loss_pct.odds();
            merged(losses.map(|(pct, odds)| (dawn(after_overrun(evening, pct)), odds * overrun)), &mut visit);
        }
    }
}

/// Many percentages round to the same deaths, and who was a worker no longer matters in the morning.
#[inline]
fn merged(mut dawns: impl Iterator<Item = (State, f64)>, visit: &mut impl FnMut(&State, f64)) {
    let Some((mut dawn, mut chance)) = dawns.next() else { return };
    for (next, odds) in dawns {
        if next.people() != dawn.people() {
            visit(&dawn, chance);
            (dawn, chance) = (next, 0.0);
        }
        chance += odds;
    }
    visit(&dawn, chance);
}
