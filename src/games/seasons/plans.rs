//! The plans of a morning: a few aims that suit the time of year and the omen, each with its numbers.
//!
//! The shares of workers are rules of thumb, chosen so that the best plan loses least against free numbers.

use super::aims::{Aim, Guard, SLIGHT_RISK};
use super::day::Chosen;
use super::game::Seasons;
use super::odds::Odds;
use super::rules::Plan;
use super::state::State;
use crate::engine::page::{Text, Tone};
use crate::engine::view::NamedPlan;
use crate::engine::words::{chance, number, span};

const MOST_PLANS: usize = 4;
const FULL: Guard = Guard::AllBut(0);
const THIN: Guard = Guard::AllBut(7);
/// For so many days before winter, food in store comes before newcomers.
const SAVING_DAYS: i64 = 5;
/// About what a product is worth in food, since a worker could have farmed.
pub const FOOD_A_PRODUCT: i64 = 3;
/// A plan that only makes up the number is left out if it risks more than this.
const MOST_SPARE_RISK: f64 = 0.25;

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    Fields,
    Workbench,
    Arm,
    AllHands,
    Walls,
    TrainGuard,
    ThinWatch,
    TrainNobody,
    ShutGate,
    StandDown,
    Gamble,
}

pub struct Worked {
    pub purpose: Purpose,
    pub numbers: [i64; 3],
    pub plan: Plan,
    odds: Odds,
}

impl Worked {
    fn is_like(&self, other: &Self) -> bool {
        let ([recruit, soldiers, workers], [others, guard, hands]) = (self.numbers, other.numbers);
        let is_as_safe = (self.odds.overrun > 0.0) == (other.odds.overrun > 0.0);
        let slack = 1 + self.plan.noon.people() / 40;
        is_as_safe && (recruit, soldiers) == (others, guard) && (workers - hands).abs() <= slack
    }

    /// Whether it is no worse in anything that matters. After the last night only lives do.
    fn outdoes(&self, other: &Self, is_last_night: bool) -> bool {
        let figures = |Self { plan, odds, .. }: &Self| match is_last_night {
            true => [plan.noon.people(), odds.people.0, -odds.soldiers_lost.0, -odds.soldiers_lost.1, 0],
            false => {
                let kept = plan.noon.soldiers.min(plan.chosen.dawn.village.soldiers);
                [plan.noon.people(), odds.in_sun.food, odds.in_rain.food, odds.in_rain.products, kept]
            }
        };
        let is_as_safe = self.odds.overrun <= other.odds.overrun && self.odds.starved <= other.odds.starved;
        is_as_safe && figures(self).iter().zip(figures(other)).all(|(own, others)| *own >= others)
    }
}

impl Seasons {
    /// The aims that suit the day, and then those that can make up the number.
    pub(super) fn aims(&self, chosen: &Chosen) -> [Vec<(Purpose, Aim)>; 2] {
        use Purpose::*;
        let (day, people, today) = (chosen.dawn.village.day, chosen.people(), &chosen.today);
        let (to_winter, days_left) = (self.first_winter_day() - day, self.days - day);
        let (keep, is_quiet) = (self.food_to_keep(chosen, people), today.raids.chance < SLIGHT_RISK);
        let aim = |guard, workers_pct, food_to_keep| Aim {
            gate: Some(0),
            workers_first: false,
            guard,
            workers_pct,
            food_to_keep,
        };
        let gated = |food, aim| Aim { gate: Some(food), ..aim };
        let usual = if is_quiet { Guard::Standing } else { FULL };
        let has_walls = !is_quiet && today.full_guard(people, people / 2) < today.full_guard(people, 0);
        let all_hands = if has_walls { Walls } else { AllHands };
        let guard = if is_quiet { (TrainGuard, aim(FULL, 15, keep)) } else { (ThinWatch, aim(THIN, 22, keep / 2)) };
        let suited = match to_winter {
            _ if days_left == 0 => {
                let thin = [3, 7, 21].map(|pct| (ThinWatch, aim(Guard::AllBut(pct), 100, 0)));
                [vec![(if has_walls { Walls } else { TrainGuard }, aim(FULL, 100, 0))], thin.into()].concat()
            }
            // The choice is then between a sure harvest, more people, and more hands at the better work.
            1.. if chosen.work_feeds_better() => vec![
                (Fields, aim(usual, 0, 0)),
                (Workbench, aim(usual, 100, 0)),
                (all_hands, Aim { workers_first: true, ..gated(keep / 2, aim(usual, 100, 0)) }),
                (guard.0, Aim { workers_pct: 100, food_to_keep: 0, ..guard.1 }),
            ],
            ..=0 => {
                let (workbench, arm) = ((Workbench, aim(FULL, 22, 0)), (Arm, aim(usual, 35, 0)));
                vec![(Fields, aim(usual, 0, 0)), workbench, arm, (all_hands, aim(usual, 100, keep)), guard]
            }
            1..=SAVING_DAYS => vec![
                (Fields, gated(if is_quiet { 0 } else { keep }, aim(usual, 0, 0))),
                (Workbench, aim(usual, 22, if is_quiet { keep / 2 } else { keep })),
                (all_hands, gated(keep / 2, aim(usual, 100, keep / 2))),
                guard,
            ],
            _ => vec![
                (Fields, aim(usual, 0, 0)),
                (Workbench, gated(keep, aim(usual, if is_quiet { 22 } else { 25 }, keep))),
                (all_hands, aim(usual, 100, keep / 2)),
                guard,
            ],
        };
        let spare = vec![
            (TrainNobody, aim(Guard::Standing, 20, keep / 2)),
            (ShutGate, Aim { gate: None, ..aim(usual, 25, 0) }),
            (Fields, aim(usual, 0, 0)),
            (TrainGuard, aim(FULL, 0, 0)),
            (StandDown, aim(Guard::Nobody, 20, 0)),
        ];
        [suited, spare]
    }

    pub(super) fn worked_plans(&self, chosen: &Chosen) -> Vec<Worked> {
        let is_last_night = chosen.dawn.village.day == self.days;
        let work = |(purpose, numbers): (Purpose, [i64; 3])| {
            let plan = Plan { noon: chosen.noon(&chosen.roles(numbers)).ok()?, chosen: chosen.clone() };
            Some(Worked { purpose, numbers, odds: plan.odds(), plan })
        };
        let mut plans: Vec<Worked> = Vec::new();
        let mut offer = |new: Worked, is_spare: bool| {
            let is_covered =
                |old: &Worked| old.purpose == new.purpose || old.is_like(&new) || old.outdoes(&new, is_last_night);
            let least_risk = plans.iter().map(|old| old.odds.overrun).fold(1.0, f64::min);
            let is_rash = is_spare && plans.len() >= 2 && new.odds.overrun > least_risk.max(MOST_SPARE_RISK);
            if !is_rash && !plans.iter().any(is_covered) {
                plans.retain(|old| !new.outdoes(old, is_last_night));
                if plans.len() < MOST_PLANS {
                    plans.push(new);
                }
            }
        };
        for (aims, is_spare) in self.aims(chosen).into_iter().zip([false, true]) {
            let numbered = aims.into_iter().map(|(purpose, aim)| (purpose, chosen.numbers_for(&aim)));
            numbered.filter_map(work).for_each(|plan| offer(plan, is_spare));
        }
        if let Some(plan) = chosen.guard_in_famine().and_then(|numbers| work((Purpose::Gamble, numbers))) {
            offer(plan, false);
        }
        plans.sort_by_key(|plan| plan.purpose);
        plans
    }

    pub(super) fn plan_name(
        &self,
        Worked { purpose, numbers: [recruit, soldiers, workers], plan, .. }: &Worked,
    ) -> String {
        let (words, day, dawn) = (&self.words, plan.noon.day, &plan.chosen.dawn);
        let full_guard = plan.chosen.today.full_guard(plan.noon.people(), plan.noon.workers);
        match purpose {
            Purpose::Fields if day < self.first_winter_day() && plan.chosen.work_feeds_better() => {
                format!("The surest {}", words.food.many())
            }
            Purpose::Fields if plan.chosen.feeding_workers(*recruit, *soldiers) > 0 => {
                format!("All hands for {}", words.food.many())
            }
            Purpose::Fields if (1..=SAVING_DAYS).contains(&(self.first_winter_day() - day)) => "Fill the barns".into(),
            Purpose::Fields => "To the fields".into(),
            Purpose::Workbench if *workers == 0 => "A careful day".into(),
            Purpose::Arm if *workers == 0 => "Mind the stores".into(),
            Purpose::AllHands if *workers == 0 => "No hands to spare".into(),
            // A land that has its own word for them has no workbench.
            Purpose::Workbench if words.workers.one() != "worker" => format!("More {}", words.workers.many()),
            Purpose::Workbench => "To the workbench".into(),
            Purpose::Arm if self.warband(dawn) > 0 => format!("Arm for the {}", self.threat(dawn)),
            Purpose::Arm => "A long day's work".into(),
            Purpose::AllHands => "Every hand at work".into(),
            Purpose::Walls => "Man the walls".into(),
            Purpose::TrainGuard if day == self.days => "Hold the gate".into(),
            Purpose::TrainGuard if *soldiers < full_guard => "Arm all we can".into(),
            Purpose::ThinWatch if *soldiers >= full_guard.min(plan.chosen.soldier_limit(*recruit)) => {
                "A little of each".into()
            }
            Purpose::TrainGuard => "A full guard".into(),
            Purpose::ThinWatch => "A thin watch".into(),
            Purpose::TrainNobody => "Train nobody".into(),
            Purpose::ShutGate => "Shut the gate".into(),
            Purpose::StandDown => "No guard at all".into(),
            Purpose::Gamble => "Guard, and hope".into(),
        }
    }

    /// `+9 people · 104 food in sun, 40 in rain · 26 products`
    fn plan_outlook(&self, Worked { numbers: [recruit, ..], plan, odds, .. }: &Worked) -> String {
        let (words, sun, rain) = (&self.words, &odds.in_sun, &odds.in_rain);
        let food = match plan.chosen.today.work.sun_chance {
            0 => words.food.count(rain.food),
            chance if chance == 100 || sun.food == rain.food => words.food.count(sun.food),
            _ => {
                let (in_sun, in_rain) = (words.food.count(sun.food), number(rain.food));
                format!("{in_sun} in {}, {in_rain} in {}", self.weather(true), self.weather(false))
            }
        };
        let (low, high) = (sun.products.min(rain.products), sun.products.max(rain.products));
        let last = match odds.soldiers_lost {
            (fewest, most) if plan.noon.day == self.days && odds.held > 0.0 => {
                format!("{} {} if the gate holds", span(fewest, most), if most == 1 { "dies" } else { "die" })
            }
            _ => format!("{} {}", span(low, high), words.products.of(high)),
        };
        let joining = (plan.chosen.travellers > 0).then(|| format!("+{}", words.people.count(*recruit)));
        Vec::from_iter(joining.into_iter().chain([food, last])).join(" · ")
    }

    fn plan_figures(&self, Worked { numbers: [recruit, ..], plan, odds, .. }: &Worked) -> Vec<(String, String)> {
        let (words, sun, rain) = (&self.words, &odds.in_sun, &odds.in_rain);
        let last = match plan.noon.day == self.days {
            true => ("Deaths".into(), span(odds.soldiers_lost.0, odds.soldiers_lost.1)),
            false => (words.products.label(), span(sun.products.min(rain.products), sun.products.max(rain.products))),
        };
        let joining = (plan.chosen.travellers > 0).then(|| ("Join".into(), number(*recruit)));
        let food = [
            (format!("{} in {}", words.food.label(), self.weather(true)), number(sun.food)),
            (format!("in {}", self.weather(false)), number(rain.food)),
        ];
        joining.into_iter().chain(food).chain([last]).collect()
    }

    pub(super) fn numbers_in_words(&self, [recruit, soldiers, workers]: [i64; 3]) -> String {
        let words = &self.words;
        let counts = [(&words.recruits, recruit), (&words.soldiers, soldiers), (&words.workers, workers)];
        counts.map(|(word, count)| word.count(count)).join(", ")
    }

    /// The plan that falls least short of the defaults in what keeps a village alive, and then the most like them.
    fn most_careful(&self, chosen: &Chosen, plans: &[Worked]) -> Option<Purpose> {
        let usual = self.usual_numbers(chosen);
        let lean = Plan { noon: chosen.noon(&chosen.roles(usual)).ok()?, chosen: chosen.clone() }.odds().in_rain;
        let shortfall = |Worked { numbers, odds, .. }: &&Worked| {
            let wanted = lean.food.min(self.food_to_keep(chosen, chosen.people() + numbers[0]));
            let [food, products, mouths] =
                [wanted - odds.in_rain.food, lean.products - odds.in_rain.products, numbers[0] - usual[0]]
                    .map(|gap| gap.max(0));
            let apart: i64 = numbers.iter().zip(usual).map(|(own, usual)| (own - usual).abs()).sum();
            (((odds.overrun - 0.05).max(0.0) * 10.0).ceil() as i64, food + FOOD_A_PRODUCT * (products + mouths), apart)
        };
        plans.iter().min_by_key(shortfall).map(|plan| plan.purpose)
    }

    pub(super) fn named_plans(&self, state: &State, card: &[i64]) -> Vec<NamedPlan> {
        let Some((chosen, [])) = self.chosen(state, card) else { return Vec::new() };
        let plans = self.worked_plans(&chosen);
        let suggested = self.most_careful(&chosen, &plans).or(plans.first().map(|plan| plan.purpose));
        let named = |plan: &Worked| NamedPlan {
            id: plan.purpose.into(),
            name: self.plan_name(plan),
            answers: [card, &plan.numbers].concat(),
            numbers: self.numbers_in_words(plan.numbers),
            outlook: self.plan_outlook(plan),
            figures: self.plan_figures(plan),
            risk: risk(&plan.odds),
            is_usual: Some(plan.purpose) == suggested,
        };
        plans.iter().map(named).collect()
    }
}

fn risk(odds: &Odds) -> Text {
    match (odds.starved, odds.overrun) {
        (starved, _) if starved > 0.0 => Tone::Bad.on(format!("{} starving risk", chance(starved))),
        (_, overrun) if overrun > 0.0 => Tone::Bad.on(format!("{} overrun risk", chance(overrun))),
        _ => Tone::Good.on("safe tonight"),
    }
}
