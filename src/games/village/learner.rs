//! The village under the advisor that learns, for scenarios beyond the grids and as a measure of its strength.

use serde::{Deserialize, Serialize};

use super::rules::{Orders, Plan, State};
use super::settings::{Aim, Village};
use crate::advisor::learner::Row;
use crate::advisor::learner::calibration::is_miscalibrated;
use crate::advisor::learner::game::{Policy, SelfPlay};
use crate::advisor::learner::inputs::{Features, InputNames, Inputs};
use crate::advisor::learner::network::Network;
use crate::advisor::learner::training::train;
use crate::engine::chance::Dice;
use crate::engine::limits::Cap;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Unsolved};
use crate::games::settlement::exploration::{any_orders, perturb};
use crate::games::settlement::lookahead::{Day, Detail, RaidSizes};
use crate::games::settlement::raid::{after_holding, after_overrun, repels};
use crate::games::settlement::search::{Axis, Found, Search};
use crate::games::settlement::settings::{Costs, Raids};
use crate::games::settlement::state::next_dawn;

/// The last so many days have a flag each, and earlier ones share as many again.
const FLAGGED_DAYS: i64 = 32;
/// Enough to tell every loss apart in a classic raid.
const DETAIL: Detail = Detail(60.0);
/// Among more people every percentage is a different loss, and the rounding that makes detail pay has gone.
const MOST_PEOPLE_IN_DETAIL: i64 = 300;
const BROAD: Detail = Detail(3.0);

#[derive(Serialize, Deserialize)]
pub struct Learner {
    network: Network,
    pub is_rough: bool,
}

impl Learner {
    /// Raised whenever the training gives other weights, or they are stored otherwise.
    pub const VERSION: u32 = 3;

    pub fn train(game: &Village, days: usize, progress: &Progress) -> Result<Self, Unsolved> {
        let env = Environment::new(game);
        let network = train(&env, None, days, progress)?;
        Ok(Self { is_rough: is_miscalibrated(&env, &network), network })
    }

    pub fn best(&self, game: &Village, state: &State) -> Orders {
        Environment::new(game).day(&self.network, state).best().orders
    }

    pub fn chance_of_winning(&self, game: &Village, plan: &Plan) -> f64 {
        Environment::new(game).day(&self.network, plan.noon()).worth(plan.noon(), DETAIL).clamp(0.0, 1.0).into()
    }
}

/// A scenario, with what is worked out from it once.
struct Environment<'a> {
    game: &'a Village,
    sizes: RaidSizes,
    /// The people of a village that is about to win.
    size: f32,
}

impl<'a> Environment<'a> {
    fn new(game: &'a Village) -> Self {
        let size = if game.goal.of == Aim::People { game.goal.amount } else { game.size_wanted() };
        Self {
            game,
            sizes: RaidSizes::new(game.raids.dice, game.raids.sides),
            size: size.max(game.start.people) as f32,
        }
    }

    fn day(&'a self, network: &'a Network, village: &'a State) -> VillageDay<'a> {
        VillageDay {
            env: self,
            network,
            village,
            flag_sum: network.flag_sum(&[(self.flag(village.day + 1) as u32, 1.0)]),
        }
    }

    fn flag(&self, day: i64) -> usize {
        let left = (self.game.days - day).max(0);
        (left.min(FLAGGED_DAYS) + (left - FLAGGED_DAYS).max(0) * FLAGGED_DAYS / self.game.days) as usize
    }
}

/// A dawn as the network sees it.
struct DawnFeatures<'a>(&'a Environment<'a>, &'a State);

impl Features for DawnFeatures<'_> {
    #[inline(always)]
    fn each(&self, mut give: impl FnMut(&str, f32)) {
        let &Self(env, dawn) = self;
        let game = env.game;
        let (people, food) = (dawn.people().max(1) as f32, dawn.food as f32);
        let (recruits, soldier_cost) = (food / game.costs.recruit as f32, (game.costs.soldier as f32).max(0.01));
        let arms = dawn.soldiers as f32 + dawn.products as f32 / soldier_cost;
        let threat_a_head = ((game.raids.dice * game.raids.sides) as f32 / 100.0).min(1.0);
        let guard = people * threat_a_head;
        let goal = game.goal.amount.max(1) as f32;
        let reach = match game.goal.of {
            Aim::People => people + recruits,
            Aim::Food => food + people,
            Aim::Soldiers => arms.min(people),
        } / goal;
        let most_soldiers = game.costs.soldier_limit(dawn, 0);
        let best_guarded =
            State { soldiers: most_soldiers, workers: 0, farmers: dawn.people() - most_soldiers, ..*dawn };
        let risk = 1.0 - env.sizes.repelled(|pct| repels(&best_guarded, pct)).share();
        let time = (game.days - dawn.day) as f32 / game.days as f32;
        let size = (people / env.size).min(3.0);
        give("size", 4.0 * size - 2.4);
        give("root_size", 4.0 * size.sqrt() - 3.0);
        give("soldiers", (dawn.soldiers as f32 / guard).min(3.0) * 2.0 - 1.4);
        give("food", (food / people).min(4.0) * 1.5 - 1.2);
        give("food_when_scarce", (food / people).min(0.4) * 5.0 - 1.6);
        give("root_food", (food / people).min(100.0).sqrt() - 1.0);
        give("arms", (arms / guard).min(4.0) * 2.0 - 2.8);
        give("arms_when_short", (arms / guard).min(1.0) * 6.0 - 5.4);
        give("arms_to_spare", (arms / guard).clamp(1.0, 1.5) * 4.0 - 5.0);
        give("arms_for_final_size", (arms / (env.size * threat_a_head)).min(3.0) * 3.0 - 2.5);
        give("arms_for_recruits", (arms / (guard + recruits * threat_a_head)).min(1.2) * 4.0 - 4.0);
        give("overrun_risk", risk.sqrt() * 4.0);
        give("reach", reach.min(2.0) * 4.0 - 2.8);
        give("reach_just_short", (reach - 1.0).clamp(-0.2, 0.0) * 10.0 + 1.5);
        give("reach_just_over", (reach - 1.0).clamp(0.0, 0.12) * 20.0);
        give("in_reach", if reach >= 1.0 { 1.0 } else { 0.0 });
        give("progress", (game.progress(dawn) as f32 / goal).min(1.0) * 2.0 - 1.0);
        give("time_left", 4.0 * time - 2.0);
        give("root_time_left", 4.0 * time.sqrt() - 2.8);
        give("pace_needed", ((1.0 - reach.min(1.0).sqrt()) / (time + 0.05)).min(2.0) * 3.0 - 1.2);
    }
}

struct VillageDay<'a> {
    env: &'a Environment<'a>,
    network: &'a Network,
    village: &'a State,
    flag_sum: Row,
}

impl VillageDay<'_> {
    fn best(&self) -> Found {
        let (game, people, most) = (self.env.game, self.village.people(), self.most_recruits());
        let detail = if people > MOST_PEOPLE_IN_DETAIL { BROAD } else { DETAIL };
        let mut search = Search::from(self, detail, [0, 0, people / 8]);
        search.try_with(Axis::Recruits, most);
        search.try_with(Axis::Recruits, most / 2);
        search.try_with(Axis::Workers, 0);
        // A win tonight is a narrow peak, which no climb from afar would find.
        let wanted = game.goal.amount - people;
        if game.goal.of == Aim::People && wanted <= most {
            for spare in 0..=8 {
                search.try_at([wanted + spare * game.largest_raid(game.goal.amount) / 16, 0, 0]);
            }
        } else if game.goal.of == Aim::Soldiers && game.costs.soldier_limit(self.village, most) >= game.goal.amount {
            for recruit in [0, most] {
                search.try_at([recruit, game.largest_raid(people + recruit) - game.goal.amount, 0]);
                search.try_at([recruit, -people - recruit, 0]);
            }
        }
        search.climb(16);
        // Raiders are rounded up, so some sizes of village are much cheaper to guard than their neighbours.
        let [recruit, short, workers] = search.best.point;
        for more in [-4, -3, -2, 2, 3, 4] {
            search.try_at([recruit + more, short, workers]);
        }
        for (more, shorter) in [(1, 1), (-1, -1), (2, 1), (-2, -1)] {
            search.try_at([recruit + more, short + shorter, workers]);
        }
        search.climb(i64::MAX)
    }
}

impl Day for VillageDay<'_> {
    fn costs(&self) -> &Costs {
        &self.env.game.costs
    }

    fn sun_chance(&self) -> i64 {
        self.env.game.work.sun_chance
    }

    fn raids(&self) -> &Raids {
        &self.env.game.raids
    }

    fn raid_sizes(&self) -> &RaidSizes {
        &self.env.sizes
    }

    fn village(&self) -> &State {
        self.village
    }

    fn most_recruits(&self) -> i64 {
        self.env.game.costs.most_recruits(self.village)
    }

    fn full_guard(&self, people: i64, _: i64) -> i64 {
        self.env.game.largest_raid(people).min(people)
    }

    fn evening(&self, noon: &State, sunny: bool) -> State {
        self.env.game.after_work(noon, sunny, &mut Cap::default())
    }

    fn repels(&self, noon: &State, raid_pct: i64) -> bool {
        repels(noon, raid_pct)
    }

    fn after_holding(&self, evening: &State, _: i64, loss_pct: i64) -> State {
        after_holding(evening, loss_pct)
    }

    fn after_overrun(&self, evening: &State, loss_pct: i64) -> State {
        after_overrun(evening, loss_pct)
    }

    fn value(&self, _: &State, _: bool, night: &State) -> f32 {
        let dawn = next_dawn(night, &mut Cap::default());
        match self.env.game.outcome(&dawn) {
            Some(outcome) => f32::from(outcome.won),
            None => self.network.value(&self.flag_sum, &DawnFeatures(self.env, &dawn)),
        }
    }
}

impl SelfPlay for Environment<'_> {
    type Position = State;
    const IS_CHANCE: bool = true;

    fn input_names(&self) -> InputNames {
        let flags = (0..2 * FLAGGED_DAYS).map(|period| format!("period {period} from the end"));
        InputNames::new(&DawnFeatures(self, &self.game.start.settlement()), flags)
    }

    fn most_turns(&self) -> i64 {
        self.game.days
    }

    fn opening_policy(&self, dice: &mut Dice) -> (Policy, i64) {
        match dice.roll(1, 100) {
            ..=14 => (Policy::Habit, dice.roll(1, self.most_turns() * 3 / 2)),
            15..=28 => (Policy::Random, self.most_turns()),
            _ => (Policy::Best, 0),
        }
    }

    fn first_position(&self, _: &mut Dice) -> State {
        self.game.start.settlement()
    }

    fn perturb(dawn: &mut State, dice: &mut Dice) {
        perturb(dawn, dice);
    }

    fn has_ended(&self, dawn: &State) -> bool {
        self.game.outcome(dawn).is_some()
    }

    fn inputs(&self, dawn: &State) -> (Inputs, f32) {
        (Inputs::new(&DawnFeatures(self, dawn), vec![(self.flag(dawn.day) as u32, 1.0)]), 1.0)
    }

    fn play_turn(&self, network: &Network, dawn: &State, policy: Policy, dice: &mut Dice) -> (f32, State) {
        let (game, day) = (self.game, self.day(network, dawn));
        let best = day.best();
        let orders = match policy {
            Policy::Best | Policy::AnyOption => best.orders,
            Policy::Habit => game.simple_play(dawn),
            Policy::Random => any_orders(&day, dice),
        };
        let next = game.check(dawn, &orders).map(|plan| game.resolve(dawn, &plan, &game.draw(dice)).state);
        (best.value, next.unwrap_or(State { food: 0, ..*dawn }))
    }
}
