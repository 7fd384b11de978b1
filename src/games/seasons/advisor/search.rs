//! The best orders for each of a morning's cards, by the network's values.

use super::inputs::{Encoder, Setting};
use crate::advisor::learner::Row;
use crate::advisor::learner::network::Network;
use crate::engine::chance::either_way;
use crate::engine::limits::{Cap, last_passing};
use crate::games::seasons::day::Chosen;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::numbers::Number;
use crate::games::seasons::position::Morning;
use crate::games::settlement::lookahead::{Day, Detail, RaidSizes};
use crate::games::settlement::search::{Axis, Found, Point, Search};
use crate::games::settlement::settings::{Costs, Raids};
use crate::games::settlement::state::{Settlement, starves};

/// Enough to find the way; the orders found are then valued in full.
const SEARCH_DETAIL: Detail = Detail(2.5);
/// Cards whose orders come this near to the best, after a quick search, are searched in full.
const CLOSE: f32 = 0.98;
/// The most places at which one axis is scanned, and at which the last day's recruits and soldiers are tried.
const SCANNED: i64 = 40;
const TRIED_ON_LAST_DAY: i64 = 100;

/// A day whose card is chosen.
pub struct ChosenDay<'a> {
    game: &'a Seasons,
    network: &'a Network,
    pub chosen: Chosen,
    tomorrow: Encoder,
    flag_sum: Row,
}

impl<'a> ChosenDay<'a> {
    pub fn new(setting: &'a Setting, network: &'a Network, chosen: Chosen) -> Self {
        let village = chosen.dawn.village;
        let tomorrow = Encoder::new(setting, &chosen.dawn.followed_by(Settlement { day: village.day + 1, ..village }));
        Self { game: &setting.game, network, chosen, flag_sum: network.flag_sum(&tomorrow.flags), tomorrow }
    }

    fn is_last(&self) -> bool {
        self.village().day == self.game.days
    }

    /// The detail in which orders are judged.
    pub fn detail(&self) -> Detail {
        if self.is_last() { Detail::EXACT } else { Detail::FULL }
    }

    /// A full guard, the guard that stands and none at all are peaks with valleys between them.
    fn peaks(&self, [recruit, _, workers]: Point) -> [i64; 3] {
        let (village, people) = (self.village(), self.village().people() + recruit);
        [0, self.full_guard(people, workers) - village.soldiers, people]
    }

    /// `near` is where the best orders lay for another card.
    pub fn search(&self, near: Option<Point>) -> Found {
        let (people, most) = (self.village().people(), self.most_recruits());
        let mut search = Search::from(self, SEARCH_DETAIL, near.unwrap_or([most, 0, people / 8]));
        if near.is_none() {
            search.try_with(Axis::Recruits, 0);
            search.try_with(Axis::Recruits, most / 2);
        }
        for workers in [0, people / 3, 2 * people / 3, people + most] {
            search.try_with(Axis::Workers, workers);
        }
        self.peaks(search.best.point).into_iter().for_each(|short| search.try_with(Axis::Shortfall, short));
        if self.is_last() {
            search.try_with(Axis::Workers, people + most);
        }
        let found = search.climb(if near.is_some() { 30 } else { 18 });
        Search::from(self, Detail::FULL, found.point).best
    }

    /// Looks around orders again, with every loss told apart.
    pub fn polish(&self, found: &Found) -> Found {
        Search::from(self, self.detail(), found.point).climb(i64::MAX)
    }

    /// The better of what was `found`, the defaults, and every aim that a plan could have.
    fn against_plans(&self, found: &Found) -> Found {
        let (game, chosen, mut search) = (self.game, &self.chosen, Search::from(self, self.detail(), found.point));
        let aims = game.aims(chosen).into_iter().flatten().map(|(_, aim)| chosen.numbers_for(&aim));
        aims.chain(chosen.guard_in_famine())
            .chain([game.usual_numbers(chosen)])
            .for_each(|own| search.try_numbers(own));
        search.best
    }

    /// Climbs each peak from the best place on its whole lines, and so passes the steps of a wall.
    pub fn search_in_full(&self, found: &Found) -> Found {
        let mut best = Search::resume(self, self.detail(), *found);
        if self.is_last() {
            self.try_all_of_last_day(&mut best);
        }
        for short in self.peaks(found.point) {
            let mut search = Search::from(self, SEARCH_DETAIL, [found.point[0], short, found.point[2]]);
            search.scan(Axis::Workers, SCANNED);
            search.scan(Axis::Recruits, SCANNED / 5);
            best.try_at(search.climb(40).point);
        }
        // A full guard may want fewer recruits than any peak above has come to.
        let mut edge = Search::from(self, SEARCH_DETAIL, [self.most_recruits(), 0, 0]);
        edge.scan_edge(found.point[0], SCANNED / 4);
        best.try_at(edge.climb(40).point);
        best.scan(Axis::Shortfall, SCANNED / 2);
        best.climb(20)
    }

    /// With no tomorrow, workers matter only as a wall and as mouths. So they are best at an end of their range, or
    /// where one more would starve the village in some weather.
    fn try_all_of_last_day(&self, search: &mut Search<Self>) {
        let chosen = &self.chosen;
        let spread =
            |most: i64| (0..=most.min(TRIED_ON_LAST_DAY)).map(move |at| most * at / most.clamp(1, TRIED_ON_LAST_DAY));
        let mut rough = Vec::new();
        for recruit in spread(self.most_recruits()) {
            let (people, limit) = (chosen.people() + recruit, chosen.soldier_limit(recruit));
            for soldiers in spread(self.full_guard(people, 0).min(limit)).chain([limit]) {
                let all = people - soldiers;
                let mut ends = vec![0, all];
                for (sunny, _) in either_way(self.sun_chance()) {
                    let lives = |workers| {
                        let noon = chosen.noon(&chosen.roles([recruit, soldiers, workers]));
                        noon.is_ok_and(|noon| !starves(self.evening(&noon, sunny).food))
                    };
                    let with_none = lives(0);
                    if with_none != lives(all) {
                        ends.push(last_passing(0, all, |workers| lives(workers) == with_none) + i64::from(!with_none));
                    }
                }
                rough.extend(ends.into_iter().filter_map(|workers| {
                    let noon = chosen.noon(&chosen.roles([recruit, soldiers, workers])).ok()?;
                    Some((self.worth(&noon, Detail(6.0)), [recruit, soldiers, workers]))
                }));
            }
        }
        rough.sort_by(|a, b| b.0.total_cmp(&a.0));
        rough.into_iter().take(TRIED_ON_LAST_DAY as usize / 2).for_each(|(_, numbers)| search.try_numbers(numbers));
    }
}

pub type Cards<'a> = Vec<(ChosenDay<'a>, Found)>;

fn best_first(mut cards: Cards) -> Cards {
    cards.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    cards
}

/// Each card that can be taken, with the orders that a quick search finds for it. The best is first.
pub fn each_card<'a>(setting: &'a Setting, network: &'a Network, morning: &Morning) -> Cards<'a> {
    let (game, mut all) = (&setting.game, Cards::new());
    for chosen in game.options(morning.deal).into_iter().rev().filter_map(|card| game.choose(morning, card)) {
        let day = ChosenDay::new(setting, network, chosen);
        let found = day.search(all.first().map(|(_, found)| found.point));
        all.push((day, found));
    }
    best_first(all)
}

/// As [`each_card`], with no plan better than its card's orders, and with a full search of those that could be best.
pub fn each_card_in_full<'a>(setting: &'a Setting, network: &'a Network, morning: &Morning) -> Cards<'a> {
    let mut cards = each_card(setting, network, morning);
    cards.iter_mut().for_each(|(day, found)| *found = day.against_plans(found));
    let least = CLOSE * cards.iter().map(|(_, found)| found.value).fold(0.0, f32::max);
    for (day, found) in cards.iter_mut().filter(|(day, found)| found.value >= least || day.is_last()) {
        *found = day.search_in_full(found);
    }
    best_first(cards)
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

    fn tells_sizes_apart(&self) -> bool {
        let today = &self.chosen.today;
        today.spare_soldiers_live || today.base(Number::Captives, false) > 0
    }

    fn value(&self, noon: &Settlement, sunny: bool, night: &Settlement) -> f32 {
        let village = self.chosen.today.waking(noon, sunny, night, &mut Cap::default());
        match self.game.outcome(&village) {
            Some(outcome) => outcome.score as f32,
            None => self.tomorrow.value(self.network, &self.flag_sum, &village),
        }
    }
}
