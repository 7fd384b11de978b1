//! Hammurabi's advice in words, and its tutorial.

use super::ladder::average;
use super::rules::{Orders, Plan, State};
use super::settings::{Hammurabi, LandPer};
use super::solver::HammurabiSolver;
use crate::engine::advice::{Advice, Drawback, LegalOrders, Lesson};
use crate::engine::limits::divide_up;
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::engine::view::View;
use crate::engine::words::{PEOPLE, chance, listed, number};
use crate::games::farming::{ACRES, BUSHELS, NEWCOMERS, starvation};

impl Hammurabi {
    /// Feeds everyone, plants all that it can, and holds the rest as land.
    fn all_into_land(&self, state: &State) -> Orders {
        self.completed(state, &[-self.balancing_sale(state, self.need(state.people))])
    }

    /// The best rank that these orders leave open, if nobody starves afterwards.
    fn rank_left_open(&self, state: &State, plan: &Plan) -> usize {
        let final_average = self.final_average(state, plan.rations);
        self.ranking.ranks.iter().position(|rank| rank.forgives(final_average)).unwrap_or(0)
    }

    fn hunger_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let (open, closed) = (self.rank_left_open(state, better), self.rank_left_open(state, worse));
        if better.starved < worse.starved {
            let (dead, ruler) = (PEOPLE.count(worse.starved), &self.ranking.ranks[open].ruler);
            let [kept, raised] = [better, worse].map(|plan| average(self.average_after(state, plan.rations)));
            return Some(match open < closed && !self.is_original() {
                true => format!("Starving {dead} puts {ruler}'s rank out of reach for good."),
                false => format!("Starving {dead} takes the average starved to {raised} instead of {kept}."),
            });
        }
        (better.starved > worse.starved).then(|| {
            let more = better.starved - worse.starved;
            let saved = BUSHELS.count(self.need(more));
            let more = if worse.starved > 0 { PEOPLE.change(more) } else { PEOPLE.count(more) };
            let shares =
                if self.ranking.land_per == LandPer::Living { " and leaves fewer to share the land" } else { "" };
            format!("Letting {more} starve saves {saved}{shares}.")
        })
    }

    /// What holding `more` acres gains by next year's average price.
    fn land_stake(&self, state: &State, more: i64) -> i64 {
        more * (self.land.price.low + self.land.price.high - 2 * state.price) / 2
    }

    fn land_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let (more, price) = (better.acres - worse.acres, state.price);
        let usual = (self.land.price.low + self.land.price.high) as f64 / 2.0;
        let (acres, bushels) = (ACRES.change(more), BUSHELS.count(more.abs() * price));
        // A few acres either way only balance the other orders.
        if 50 * more.abs() < state.acres {
            None
        } else if more > 0 && (price as f64) < usual {
            Some(format!("Land is cheap at {price}, against {usual} on average, so it pays to hold {acres}."))
        } else if more < 0 && price as f64 > usual {
            Some(format!(
                "Land is dear at {price}, against {usual} on average, so it pays to hold {acres} and buy later."
            ))
        } else if more > 0 && better.left < worse.left {
            Some(format!("Holding {acres} keeps {bushels} safe from rats."))
        } else {
            (more < 0 && better.left > worse.left).then(|| {
                format!("Holding {acres} keeps {} in store, not {}.", BUSHELS.count(better.left), number(worse.left))
            })
        }
    }

    fn last_year_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let [good, bad] = [better, worse].map(|plan| self.odds(state, plan).ranks);
        let at_least = |odds: &[f64], place: usize| odds[..=place].iter().sum::<f64>();
        let gain = |place: &usize| at_least(&good, *place) - at_least(&bad, *place);
        let place =
            (0..good.len()).rev().max_by(|a, b| gain(a).total_cmp(&gain(b))).filter(|place| gain(place) > 1e-9)?;
        Some(format!(
            "Ending with {} and {} starved, not {} and {}, raises the chance of {}'s rank or better from {} to {}.",
            ACRES.count(better.acres),
            number(better.starved),
            number(worse.acres),
            number(worse.starved),
            self.ranking.ranks[place].ruler,
            chance(at_least(&bad, place)),
            chance(at_least(&good, place))
        ))
    }
}

impl Advice for Hammurabi {
    type Solver = HammurabiSolver;

    /// A good first harvest, then cheap land, then dear.
    const LESSON_SEED: &'static str = "tutorial-232";
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "Grain is bread, seed and money. Feed everyone and plant all you can; the defaults sell a little land to pay for it.",
            model: |game, state| game.completed(state, &[]),
            accepts: |_, orders, model| orders.feed == model.feed && 10 * orders.plant >= 9 * model.plant,
            moral: "An acre returns 3.5 bushels on average for 1 of seed, and every starved person counts against your rank.",
        },
        Lesson {
            task: "Land is cheap this year, and rats cannot eat it. Buy at least 50 acres, and still feed everyone.",
            model: Self::all_into_land,
            accepts: |_, orders, model| orders.buy >= 50 && orders.buy <= model.buy && orders.feed == model.feed,
            moral: "Land runs from 17 to 26, drawn afresh each year. What you bought cheaply can be sold dearly.",
        },
        Lesson {
            task: "Now land is dear. Sell at least 100 acres, and feed everyone.",
            model: |game, state| game.completed(state, &[(-100).min(game.completed(state, &[]).buy)]),
            accepts: |_, orders, model| orders.buy <= -100 && orders.feed == model.feed,
            moral: "Buy low, sell high, and end the last year with everything in land: you are ranked on acres a person.",
        },
    ];

    fn inaccuracy(&self, _: f64) -> f64 {
        0.02 * self.ranking.ranks.iter().map(|rank| rank.score).max().unwrap_or(0).max(1) as f64
    }

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(String, Orders)> {
        let idle = (state.acres - self.tillable(state.people)).max(0);
        [
            ("Steady", self.completed(state, &[])),
            ("All into land", self.all_into_land(state)),
            (
                "Sell idle land",
                self.completed(state, &[-idle.max(self.balancing_sale(state, self.need(state.people)))]),
            ),
            ("Hold more grain", self.completed(state, &[best.buy - divide_up(state.acres, 10)])),
            ("Plant half", self.completed(state, &[best.buy, best.feed, best.plant / 2])),
        ]
        .map(|(name, orders)| (name.to_owned(), orders))
        .into()
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        let (better, worse) = (&better.plan, &worse.plan);
        if self.overthrows(state.people, worse.starved) && !self.overthrows(state.people, better.starved) {
            return format!(
                "Starving {} of {} brings an overthrow at once.",
                number(worse.starved),
                PEOPLE.count(state.people)
            );
        }
        let waste = |plan: &Plan| (plan.feed - self.need(state.people)).max(0);
        let wasted = (waste(worse) > waste(better) + self.food.ration).then(|| {
            format!("Food beyond {} a person is wasted: {} here.", self.food.ration, BUSHELS.count(waste(worse)))
        });
        let reasons = if self.is_last_turn(state) {
            vec![self.last_year_reason(state, better, worse), wasted]
        } else {
            let sown = better.plant - worse.plant;
            let crop = self.mean_harvest(sown);
            let planting = (20 * sown > better.plant).then(|| {
                format!(
                    "Planting {} brings {} on average, for {} of seed.",
                    ACRES.change(sown),
                    BUSHELS.count(crop),
                    number(self.seed_cost(sown))
                )
            });
            let mut others = [
                (waste(worse) - waste(better), wasted),
                (crop - self.seed_cost(sown), planting),
                (self.land_stake(state, better.acres - worse.acres), self.land_reason(state, better, worse)),
            ];
            // Deaths come first, and then whatever is worth most bushels.
            others.sort_by_key(|&(bushels, _)| -bushels);
            [self.hunger_reason(state, better, worse)].into_iter().chain(others.map(|(_, reason)| reason)).collect()
        };
        let reasons: Vec<String> = reasons.into_iter().flatten().take(2).collect();
        if !reasons.is_empty() {
            return reasons.join(" ");
        }
        let [grain, less] = [better, worse].map(|plan| number(self.odds(state, plan).mean_grain as i64));
        format!(
            "The year ends with {} and about {grain} bushels, against {} and {less}.",
            ACRES.count(better.acres),
            number(worse.acres)
        )
    }

    fn luck(&self, turn: &Turn<Self>) -> String {
        let (report, last_year) = (&turn.report, self.is_last_turn(&turn.before));
        let plague =
            (report.plague_deaths > 0).then(|| format!("a plague that killed {}", number(report.plague_deaths)));
        let newcomers = (report.arrived > 0).then(|| format!("the coming of {}", NEWCOMERS.count(report.arrived)));
        let events = match last_year {
            true => vec![plague.or(Some("no plague".into())), newcomers.or(Some("no newcomers".into()))],
            false => vec![
                plague,
                Some(format!("a yield of {}", turn.fortune.crop)),
                (report.rats_ate > 0).then(|| format!("rats eating {}", number(report.rats_ate))),
                newcomers,
                Some(format!("a new land price of {}", turn.after.price)),
            ],
        };
        listed(&events.into_iter().flatten().collect::<Vec<_>>())
    }

    fn drawback(&self, solver: &Self::Solver, state: &State, best: &Plan) -> Option<Drawback<Self>> {
        starvation(best.starved, || solver.best_feeding_all(self, state))
    }

    fn caveat(&self) -> Option<String> {
        (self.ranking.land_per == LandPer::Living).then(|| {
            "Rank goes by land a person, so a plague counts as good luck and starving people can pay. \
             In hammurabi-just, a death adds nothing to it."
                .into()
        })
    }
}
