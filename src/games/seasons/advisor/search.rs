//! The best orders for each of a morning's cards, by the network's values.

use super::inputs::Encoder;
use crate::advisor::learner::Row;
use crate::advisor::learner::network::Network;
use crate::engine::limits::Cap;
use crate::games::seasons::day::Chosen;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::position::Morning;
use crate::games::settlement::lookahead::{Day, Detail, RaidSizes};
use crate::games::settlement::search::{Axis, Found, Point, Search};
use crate::games::settlement::settings::{Costs, Raids};
use crate::games::settlement::state::Settlement;

/// Enough to find the way; the orders found are then valued in full.
const SEARCH_DETAIL: Detail = Detail(2.5);

/// A day whose card is chosen.
pub struct ChosenDay<'a> {
    game: &'a Seasons,
    network: &'a Network,
    pub chosen: Chosen,
    tomorrow: Encoder,
    flag_sum: Row,
}

impl<'a> ChosenDay<'a> {
    pub fn new(game: &'a Seasons, network: &'a Network, chosen: Chosen) -> Self {
        let village = chosen.dawn.village;
        let tomorrow = Encoder::new(game, &chosen.dawn.followed_by(Settlement { day: village.day + 1, ..village }));
        Self { game, network, chosen, flag_sum: network.flag_sum(&tomorrow.flags), tomorrow }
    }

    /// `near` is where the best orders lay for another card.
    fn search(&self, near: Option<Point>) -> Found {
        let (village, most) = (self.village(), self.most_recruits());
        let people = village.people();
        let mut search = Search::from(self, SEARCH_DETAIL, near.unwrap_or([most, 0, people / 8]));
        if near.is_none() {
            search.try_with(Axis::Recruits, 0);
            search.try_with(Axis::Recruits, most / 2);
        }
        search.try_with(Axis::Workers, 0);
        if self.full_guard(people, people / 2) < self.full_guard(people, 0) {
            search.try_with(Axis::Workers, people / 3);
            search.try_with(Axis::Workers, 2 * people / 3);
        }
        // A full guard, the guard that stands and none at all are peaks with valleys between them.
        let [recruit, _, workers] = search.best.point;
        for short in [0, self.full_guard(people + recruit, workers) - village.soldiers, people + recruit] {
            search.try_with(Axis::Shortfall, short);
        }
        let found = search.climb(if near.is_some() { 30 } else { 18 });
        Search::from(self, Detail::FULL, found.point).best
    }

    /// Looks around orders again, with every loss told apart.
    pub fn polish(&self, found: &Found) -> Found {
        Search::resume(self, Detail::FULL, *found).climb(i64::MAX)
    }
}

/// Each card that can be paid for with its best orders, the best first.
pub fn each_card<'a>(game: &'a Seasons, network: &'a Network, morning: &Morning) -> Vec<(ChosenDay<'a>, Found)> {
    let mut all: Vec<(ChosenDay, Found)> = Vec::new();
    for chosen in game.options(morning.deal).into_iter().rev().filter_map(|card| game.choose(morning, card)) {
        let day = ChosenDay::new(game, network, chosen);
        let found = day.search(all.first().map(|(_, found)| found.point));
        all.push((day, found));
    }
    all.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    all
}

impl Day for ChosenDay<'_> {
    fn costs(&self) -> &Costs {
        &self.chosen.today.costs
    }

    fn sun_chance(&self) -> i64 {
        self.chosen.today.work.sun_chance
    }

    fn raids(&self) -> &Raids {
        &self.chosen.today.raids
    }

    fn raid_sizes(&self) -> &RaidSizes {
        &self.game.deck.raid_sizes
    }

    fn village(&self) -> &Settlement {
        &self.chosen.dawn.village
    }

    fn most_recruits(&self) -> i64 {
        self.chosen.most_recruits()
    }

    fn full_guard(&self, people: i64, workers: i64) -> i64 {
        self.chosen.today.full_guard(people, workers)
    }

    fn evening(&self, noon: &Settlement, sunny: bool) -> Settlement {
        self.chosen.today.labour(noon, sunny, &mut Cap::default()).evening
    }

    fn repels(&self, noon: &Settlement, raid_pct: i64) -> bool {
        self.chosen.today.repels(noon, raid_pct)
    }

    fn after_holding(&self, evening: &Settlement, raid_pct: i64, loss_pct: i64) -> Settlement {
        self.chosen.today.after_holding(evening, raid_pct, loss_pct, &mut Cap::default())
    }

    fn after_overrun(&self, evening: &Settlement, loss_pct: i64) -> Settlement {
        self.chosen.today.after_overrun(evening, loss_pct)
    }

    fn value(&self, noon: &Settlement, sunny: bool, night: &Settlement) -> f32 {
        let village = self.chosen.today.waking(noon, sunny, night, &mut Cap::default());
        match self.game.outcome(&village) {
            Some(outcome) => outcome.score as f32,
            None => self.tomorrow.value(self.network, &self.flag_sum, &village),
        }
    }
}
