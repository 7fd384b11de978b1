//! What chance did in a turn, cause by cause. Whatever was certain is no part of it.

use super::advisor::SeasonsAdvisor;
use super::game::Seasons;
use super::position::{Dawn, Deal, Morning};
use super::rules::Plan;
use crate::engine::chance::either_way;
use crate::engine::rules::Turn;
use crate::engine::solver::Solver;
use crate::engine::words::chance;
use crate::games::settlement::state::starves;

type Cause = (String, f64);

impl Seasons {
    fn raid_in_words(&self, turn: &Turn<Self>, was_lucky: bool) -> String {
        let (words, report) = (&self.words, &turn.report);
        let is_certain = turn.plan.chosen.today.raids.chance == 100;
        let risk = chance(turn.plan.odds().overrun);
        match (report.raid, report.overrun) {
            (false, _) => format!("no {}", words.raid.one()),
            (true, true) => format!("being overrun (risk {risk})"),
            (true, false) if was_lucky && turn.plan.odds().overrun > 0.0 => format!("a gate that held (risk {risk})"),
            (true, false) if is_certain => {
                let size = if was_lucky { "only" } else { "as many as" };
                format!("losing {size} {}", words.soldiers.count(report.soldiers_lost))
            }
            (true, false) => format!("{} who killed {}", words.raiders.count(report.raiders), report.soldiers_lost),
        }
    }

    /// `waking` is the value of the dawn that followed.
    fn night_luck(&self, advisor: &SeasonsAdvisor, turn: &Turn<Self>, waking: f64) -> Vec<Cause> {
        let (today, sunny) = (&turn.plan.chosen.today, turn.report.sunny);
        let mut known: Plan = turn.plan.clone();
        known.chosen.today.work.sun_chance = if sunny { 100 } else { 0 };
        let [expected, in_this_weather] = [&turn.plan, &known].map(|plan| advisor.worth(self, &turn.before, plan));
        let weather = match starves(turn.after.food) {
            true => {
                format!("{} that emptied the store (risk {})", self.weather(sunny), chance(turn.plan.odds().starved))
            }
            false => self.weather(sunny).into(),
        };
        let weather = (either_way(today.work.sun_chance).count() > 1).then_some((weather, in_this_weather - expected));
        let raid = (today.raids.chance > 0)
            .then(|| (self.raid_in_words(turn, waking > in_this_weather), waking - in_this_weather));
        weather.into_iter().chain(raid).collect()
    }

    /// `luck` is that of all the signs together, and what the others leave of it is put down to the cards.
    fn morning_luck(
        &self,
        advisor: &SeasonsAdvisor,
        morning: &Morning,
        is_announced: bool,
        mut luck: f64,
    ) -> Vec<Cause> {
        let (words, dawn, mut causes) = (&self.words, &morning.dawn, Vec::new());
        let value = advisor.at_a_glance(self, morning);
        let omens =
            Vec::from_iter(self.omens.iter().map(|omen| (self.chance_under(omen.raid_chance, dawn), omen.weight)));
        if omens.iter().any(|&(chance, _)| chance != morning.raid_chance) {
            let under = |&(raid_chance, weight): &(i64, i64)| {
                weight as f64 * advisor.at_a_glance(self, &Morning { raid_chance, ..morning.clone() })
            };
            let usual = omens.iter().map(under).sum::<f64>() / self.omen_weights() as f64;
            causes.push((
                format!("the next day's {} chance of {}%", words.raid.one(), morning.raid_chance),
                value - usual,
            ));
        }
        let travellers = self.travellers_with((self.travellers.low + self.travellers.high) / 2, dawn);
        if travellers != morning.travellers {
            let usual = advisor.at_a_glance(self, &Morning { travellers, ..morning.clone() });
            let size = if morning.travellers > travellers { "as many as" } else { "only" };
            causes.push((format!("{size} {} the next day", words.travellers.count(morning.travellers)), value - usual));
        }
        luck -= causes.iter().map(|cause| cause.1).sum::<f64>();
        let drawn = match morning.deal {
            _ if is_announced => self.winter_of(dawn).map(|winter| format!("the news of {}", winter.name)),
            Deal::Offer(_) => {
                let names = self.options(morning.deal).into_iter().flatten().map(|card| &*self.deck[card].name);
                Some(format!("the next day's offer ({})", Vec::from_iter(names).join(", ")))
            }
            Deal::Event(event) => (self.events.get(&self.deck[event].id))
                .filter(|event| event.day.is_none() && event.follows.is_none())
                .map(|event| format!("the event \"{}\"", event.name)),
            Deal::Nothing => None,
        };
        causes.extend(drawn.map(|words| (words, luck)));
        causes
    }

    pub(super) fn causes_of_luck(&self, advisor: &SeasonsAdvisor, turn: &Turn<Self>, luck: f64) -> Vec<Cause> {
        if let Some(outcome) = turn.outcome {
            return self.night_luck(advisor, turn, outcome.score as f64);
        }
        let dawn: Dawn = turn.plan.chosen.dawn.followed_by(turn.after.village());
        let mut causes = self.night_luck(advisor, turn, advisor.at_dawn(self, &dawn));
        let signs = luck - causes.iter().map(|cause| cause.1).sum::<f64>();
        let is_announced = turn.before.winter() != turn.after.winter();
        causes.extend(self.morning_luck(advisor, &self.morning(&turn.after), is_announced, signs));
        causes
    }
}
