//! What better orders buy, worked out with the rules for a village that stays its present size.

use super::card::Kind;
use super::day::Chosen;
use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::numbers::Number;
use super::position::Dawn;
use super::rules::Plan;
use super::state::State;
use super::today::Labour;
use super::winter::SOME_RISK;
use crate::engine::limits::Cap;
use crate::engine::words::{Noun, chance, listed, number, uncapitalised};
use crate::games::settlement::state::Settlement;
use crate::games::settlement::words::{DAYS, NOTABLE_RISK};

const USUAL_WORKERS_PCT: i64 = 14;
/// Where it is the workers who feed the village.
const FEEDING_WORKERS_PCT: i64 = 70;
/// A gain that is worth fewer people than this explains nothing.
const LEAST_TOLD: f64 = 1.5;

/// What some days come to, on average.
#[derive(Clone, Copy, Default)]
struct Yield {
    food: f64,
    winter_food: f64,
    products: f64,
    deaths: f64,
    newcomers: f64,
    travellers: f64,
}

impl Seasons {
    fn mean_raid_chance(&self, dawn: &Dawn) -> f64 {
        let moved = |chance| Number::RaidChance.clamped(chance + self.added_to(Number::RaidChance, dawn));
        self.omens.iter().map(|omen| omen.weight * moved(omen.raid_chance)).sum::<i64>() as f64
            / self.omen_weights() as f64
    }

    /// Adds one day under a full guard, with the chance of a raid that is known or else the usual one.
    fn add_day(&self, dawn: &Dawn, known_chance: Option<i64>, workers_pct: i64, sum: &mut Yield) {
        let (day, people) = (dawn.village.day, dawn.village.people());
        let known_chance = known_chance.or(self.is_warband_night(day, dawn).then_some(100));
        let raid = known_chance.map_or_else(|| self.mean_raid_chance(dawn), |chance| chance as f64) / 100.0;
        // Raids fall about equally on nights when they are certain and on others.
        let [today, alert] = [SOME_RISK, 100].map(|chance| self.today(dawn, known_chance.unwrap_or(chance)));
        let workers = people * workers_pct / 100;
        let soldiers =
            ((today.full_guard(people, workers) + alert.full_guard(people, workers)) / 2).min(people - workers);
        let village = Settlement { workers, soldiers, farmers: people - workers - soldiers, ..dawn.village };
        let (raids, costs, cap) = (&today.raids, &today.costs, &mut Cap::default());
        let usual_loss = (raids.soldier_loss_pct.low + raids.soldier_loss_pct.high) / 2;
        let night = today.after_holding(&village, raids.dice * (1 + raids.sides) / 2, usual_loss, cap);
        let deaths = raid * (soldiers - night.soldiers) as f64;
        let is_open = self.has_travellers(day, dawn);
        let travellers = if is_open { (self.travellers.low + self.travellers.high) as f64 / 2.0 } else { 0.0 };
        let food = today.mean(&village, |labour| labour.grown - labour.eaten - labour.spoiled)
            - travellers * costs.recruit as f64;
        sum.food += food;
        sum.winter_food += if day >= self.first_winter_day() { food } else { 0.0 };
        sum.products += today.mean(&village, |labour| labour.made) + raid * (night.products - village.products) as f64
            - deaths * costs.soldier as f64;
        sum.deaths += deaths;
        sum.newcomers += (today.waking(&village, true, &village, cap).people() - people) as f64
            + raid * (night.farmers - village.farmers) as f64;
        sum.travellers +=
            if is_open && known_chance.is_none() { self.added_to(Number::Travellers, dawn) as f64 } else { 0.0 };
    }

    /// The rest of the year under a card, with what it gives at once. Its cost is left out.
    fn rest_of_year(&self, state: &State, chosen: &Chosen) -> Yield {
        let gives = chosen.card.map_or_else(
            || self.gift_for_passing(&self.morning(state)),
            |card| self.deck[card].gives.among(state.people()),
        );
        let (food, products, newcomers) = (gives.food as f64, gives.products as f64, gives.people as f64);
        let mut sum = Yield { food, products, newcomers, ..Yield::default() };
        let mut dawn = Dawn { village: state.village(), ..chosen.dawn.clone() };
        let workers_pct = if chosen.work_feeds_better() { FEEDING_WORKERS_PCT } else { USUAL_WORKERS_PCT };
        for day in state.day..=self.days {
            self.add_day(&dawn, (day == state.day).then_some(chosen.today.raids.chance), workers_pct, &mut sum);
            dawn = dawn.followed_by(Settlement { day: day + 1, ..dawn.village });
        }
        sum
    }

    /// What one card gains over another, as things that it does: `adds about 140 food in winter`.
    fn gains(&self, state: &State, chosen: &Chosen, other: &Chosen) -> Vec<String> {
        let (words, own, others) = (&self.words, self.rest_of_year(state, chosen), self.rest_of_year(state, other));
        let gain = |figure: fn(&Yield) -> f64| (figure(&own) - figure(&others)).round() as i64;
        let (food, people) = (gain(|sum| sum.food), state.people());
        let in_winter = 5 * gain(|sum| sum.winter_food) > 4 * food;
        let season = if in_winter { format!(" in {}", self.season(self.days).name) } else { String::new() };
        let told = |amount: i64, people_each: f64, verb: &str, noun: &Noun, rest: &str| {
            (amount as f64 * people_each, format!("{verb} about {}{rest}", noun.count(amount)))
        };
        let [own_risk, other_risk] = [chosen, other].map(|chosen| chosen.today.raids.chance);
        let left =
            |chosen: &Chosen| chosen.today.after_overrun(&state.village(), self.raids.civilian_loss_pct.high).people();
        let spared = other.today.full_guard(people, 0) - chosen.today.full_guard(people, 0);
        // Each is roughly weighed in people, so that the two that matter most are told.
        let mut gains = vec![
            ((other_risk - own_risk) as f64, format!("cuts tonight's {} chance to {own_risk}%", words.raid.one())),
            told(gain(|sum| sum.newcomers), 1.0, "adds", &words.people, ""),
            told(gain(|sum| sum.travellers), 0.4, "brings", &words.travellers, ""),
            told(-gain(|sum| sum.deaths), 1.0, "spares the lives of", &words.soldiers, ""),
            told(left(chosen) - left(other), 0.3, "saves", &words.people, " if you are overrun"),
            told(food, 0.05, "adds", &words.food, &season),
            told(gain(|sum| sum.products), 0.15, "gains", &words.products, ""),
            (0.1 * spared as f64, format!("lets you guard with {}", words.soldiers.change(-spared))),
        ];
        gains.sort_by(|a, b| b.0.total_cmp(&a.0));
        let least = (gains[0].0 / 2.0).max(LEAST_TOLD);
        gains.into_iter().filter(|gain| gain.0 > least).take(2).map(|gain| gain.1).collect()
    }

    /// `Build the mill`
    fn card_as_advice(&self, chosen: &Chosen) -> String {
        let Some(card) = chosen.card.map(|card| &self.deck[card]) else {
            return if self.is_charter_day(chosen.dawn.village.day) { "Take no charter" } else { "Build nothing" }
                .into();
        };
        match card.kind {
            Kind::Building { .. } => format!("Build the {}", uncapitalised(&card.name)),
            Kind::Charter => format!("Take the charter \"{}\"", card.name),
            Kind::Answer { .. } => format!("Answer \"{}\"", card.name),
        }
    }

    /// The food still to be found for winter, once that is near.
    fn winter_lack(&self, plan: &Plan) -> i64 {
        let (day, today) = (plan.noon.day, &plan.chosen.today);
        let need = self.winter_need(&plan.chosen.dawn, plan.noon.people(), day + 1);
        need - today.mean(&plan.noon, |labour| labour.evening.food) as i64
    }

    fn card_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let (good, bad) = (&better.chosen, &worse.chosen);
        if good.card == bad.card {
            return None;
        }
        let (morning, name) = (self.morning(state), self.card_as_advice(good));
        // The reader no longer has the card in view.
        let terms = good.card.map(|card| self.promise(card, &morning)).filter(|_| self.does_something(good));
        let mut sentences =
            vec![terms.map_or_else(|| format!("{name}."), |terms| format!("{name}: {}", uncapitalised(&terms)))];
        let helped = good.card.filter(|_| state.event.is_none()).and_then(|card| self.helped_by(card, &morning.dawn));
        sentences.extend(helped.map(|other| {
            let does = uncapitalised(self.card_in_words(other).trim_end_matches('.'));
            format!("It also strengthens a card of yours, {} ({does}).", self.deck[other].name)
        }));
        sentences.extend(good.card.and_then(|card| self.sequel_in_words(card)));
        let gains = self.gains(state, good, bad);
        if state.event.is_none() && good.card.is_some() && !gains.is_empty() {
            let against = if bad.card.is_some() { "Compared with yours, by" } else { "By" };
            sentences.push(format!("{against} the end of the year it {}.", listed(&gains)));
        }
        let cost = |chosen: &Chosen| chosen.card.map_or(Goods::NONE, |card| self.deck[card].cost.among(state.people()));
        let saved = Vec::from_iter(
            self.named_goods(cost(bad).beyond(cost(good))).iter().map(|(amount, noun)| noun.count(*amount)),
        );
        let own_terms = bad.card.filter(|_| self.does_something(bad) && (gains.is_empty() || state.event.is_some()));
        let own_terms = own_terms.map(|card| uncapitalised(&self.promise(card, &morning)));
        sentences.extend(match (saved.is_empty(), own_terms) {
            (true, None) => None,
            (true, Some(terms)) => Some(format!("Yours: {terms}")),
            (false, None) => Some(format!("Yours costs {} more.", listed(&saved))),
            (false, Some(terms)) => Some(format!("Yours costs {} more, for this: {terms}", listed(&saved))),
        });
        let lack = self.winter_lack(worse);
        let helps_winter = self.winter_need(&good.dawn, state.people(), state.day)
            < self.winter_need(&bad.dawn, state.people(), state.day);
        if helps_winter && lack > 0 && state.day > self.days / 3 {
            sentences.push(format!("You are {} short for {}.", self.words.food.count(lack), self.winter_name()));
        }
        Some(sentences.join(" "))
    }

    fn does_something(&self, chosen: &Chosen) -> bool {
        chosen.card.map(|card| &self.deck[card]).is_some_and(|card| {
            !card.modifiers.is_empty() || card.gives != Default::default() || card.doubles().is_some()
        })
    }

    /// What an answer's sequel will offer.
    fn sequel_in_words(&self, card: CardId) -> Option<String> {
        let Kind::Answer { sequel: Some(sequel), .. } = self.deck[card].kind else { return None };
        let [yes, no] = self.deck[sequel].answers.map(|answer| {
            format!(
                "\"{}\" ({})",
                self.deck[answer].name,
                self.card_in_words(answer).trim_end_matches('.').to_lowercase()
            )
        });
        Some(format!("Part of its worth lies in a later event, where you can then choose {yes} or {no}."))
    }

    fn risk_reasons(&self, better: &Plan, worse: &Plan) -> Vec<String> {
        let (good, bad) = (better.odds(), worse.odds());
        let falls = |what: &str, from: f64, to: f64| {
            (from - to > NOTABLE_RISK)
                .then(|| format!("The risk of {what} tonight falls from {} to {}.", chance(from), chance(to)))
        };
        [falls("starving", bad.starved, good.starved), falls("being overrun", bad.overrun, good.overrun)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// What a large change in the workers does to tonight's stores.
    fn workers_reason(&self, better: &Plan, worse: &Plan) -> Option<String> {
        let (words, today, change) = (&self.words, &better.chosen.today, better.noon.workers - worse.noon.workers);
        let workers = worse.noon.workers.min(better.noon.workers + better.noon.farmers);
        let other = Settlement { workers, farmers: better.noon.workers + better.noon.farmers - workers, ..better.noon };
        let gain = |figure: fn(Labour) -> i64| (today.mean(&better.noon, figure) - today.mean(&other, figure)) as i64;
        let gains = [
            (gain(|labour| labour.grown - labour.eaten), words.food.noun()),
            (gain(|labour| labour.made), words.products.noun()),
        ];
        let gains = gains.iter().filter(|(gain, _)| *gain > 0).map(|(gain, noun)| noun.change(*gain));
        let gains = listed(&Vec::from_iter(gains));
        let (few, many) = (words.workers.count(better.noon.workers), number(worse.noon.workers));
        let is_large = 6 * change.abs() > better.noon.people() && better.noon.day < self.days && !gains.is_empty();
        is_large.then(|| format!("Having {few}, not {many}, brings in about {gains} today."))
    }

    fn work_reasons(&self, better: &Plan, worse: &Plan) -> Vec<String> {
        let (words, day, good, bad) = (&self.words, better.noon.day, better.odds(), worse.odds());
        let (recruits, soldiers) =
            (better.noon.people() - worse.noon.people(), better.noon.soldiers - worse.noon.soldiers);
        let [food, less_food] =
            [better, worse].map(|plan| plan.chosen.today.mean(&plan.noon, |labour| labour.evening.food) as i64);
        let (products, fewer_products, days_left) = (good.in_rain.products, bad.in_rain.products, self.days - day);
        let winter = self.winter_name();
        let mut reasons = Vec::new();
        if recruits > 0 {
            let work = DAYS.count(days_left + 1);
            reasons.push(format!(
                "With {}, you have {} to work for {work} and count at the end.",
                words.recruits.change(recruits),
                words.people.count(better.noon.people())
            ));
        }
        if recruits < 0 {
            let [few, many] = [better, worse].map(|plan| plan.noon.people() - plan.chosen.people());
            let saved = words.food.count(worse.chosen.today.costs.recruiting(-recruits));
            let (few, many) = (words.recruits.count(few), number(many));
            reasons.push(format!("Taking {few}, not {many}, saves {saved} now, and leaves fewer to feed and guard."));
        }
        let (today, workers) = (&better.chosen.today, better.noon.workers - worse.noon.workers);
        let is_walled = today.full_guard(better.noon.people(), better.noon.workers)
            < today.full_guard(better.noon.people(), worse.noon.workers);
        let walls = if is_walled { format!(" and {} defending", words.workers.change(workers)) } else { String::new() };
        if soldiers < 0 && good.held > 0.9 * bad.held && bad.held > 0.25 && good.soldiers_lost.1 < bad.soldiers_lost.1 {
            let (fewer, most, more) =
                (words.soldiers.change(soldiers), number(good.soldiers_lost.1), number(bad.soldiers_lost.1));
            reasons.push(format!("With {fewer}{walls}, a held {} kills at most {most}, not {more}.", words.raid.one()));
        }
        let untrained =
            today.costs.training(better.noon.soldiers.max(better.chosen.dawn.village.soldiers), worse.noon.soldiers);
        if untrained > today.costs.soldier && days_left > 0 && good.overrun > bad.overrun {
            let (fewer, saved) = (words.soldiers.change(soldiers), words.products.count(untrained));
            let (risk, own_risk) = (chance(good.overrun), chance(bad.overrun));
            reasons.push(format!(
                "Having {fewer} saves {saved}, which is worth a risk of {risk} tonight, not {own_risk}."
            ));
        }
        if days_left == 0 {
            return reasons;
        }
        let (lack, more_lack) = (self.winter_lack(better), self.winter_lack(worse));
        let is_saving = self.first_winter_day() - day <= 7 && more_lack > lack.max(0);
        if is_saving {
            let then = if lack > 0 { format!("only {} short", number(lack)) } else { "provided for".into() };
            reasons.push(format!(
                "You would be {} short for {winter}; this leaves you {then}.",
                words.food.count(more_lack)
            ));
        }
        if products > fewer_products && untrained < products - fewer_products {
            let offer = self.offers_to_come(&better.chosen.dawn).next().filter(|&offer| offer <= day + 3);
            let purpose = match offer {
                Some(offer) => format!("for the offer on day {offer}"),
                None if days_left <= 4 && self.warband(&better.chosen.dawn) > 0 => {
                    format!("to arm against the {}", self.threat(&better.chosen.dawn))
                }
                None => format!("to train {}", words.soldiers.many()),
            };
            reasons.push(format!(
                "You have {} {purpose}, not {}.",
                words.products.count(products),
                number(fewer_products)
            ));
        }
        if food > less_food && !is_saving {
            let purpose = match !self.has_travellers(day + 1, &better.chosen.dawn) {
                true => format!("for {winter}"),
                false => format!("for tomorrow's {}", words.travellers.many()),
            };
            reasons.push(format!("About {} is left {purpose}, not {}.", words.food.count(food), number(less_food)));
        }
        if soldiers > 0 && better.chosen.dawn.village.soldiers > worse.noon.soldiers {
            reasons.push(format!("Keeping {} saves training them again.", words.soldiers.change(soldiers)));
        }
        reasons
    }
}

pub fn contrast(game: &Seasons, state: &State, better: &Plan, worse: &Plan) -> String {
    let mut reasons = game.risk_reasons(better, worse);
    match game.card_reason(state, better, worse) {
        Some(card) => {
            reasons.insert(reasons.len().min(1), card);
            // These hardly follow from the card, so a large difference in them is a second mistake.
            let recruits = better.noon.people() - worse.noon.people();
            if 2 * recruits.abs() > state.travellers.max(5) {
                reasons.extend(game.work_reasons(better, worse).into_iter().take(1));
            } else {
                reasons
                    .extend(game.workers_reason(better, worse).map(|words| format!("Also, {}", uncapitalised(&words))));
            }
        }
        None => {
            reasons.extend(game.workers_reason(better, worse));
            reasons.extend(game.work_reasons(better, worse));
        }
    }
    reasons.truncate(if better.chosen.card == worse.chosen.card { 2 } else { 3 });
    if reasons.is_empty() {
        return format!(
            "The difference lies in the {} still to come, not in tonight's odds.",
            DAYS.count(game.days - state.day)
        );
    }
    reasons.join(" ")
}

/// What to do another time about a kind of mistake.
pub fn remedy(game: &Seasons, theme: &str) -> Option<String> {
    let words = &game.words;
    let (food, products, soldiers) = (words.food.many(), words.products.many(), words.soldiers.many());
    let (travellers, workers, winter) = (words.travellers.many(), words.workers.many(), game.winter_name());
    Some(match theme {
        "growing too slowly" => {
            format!("Take in all the {travellers} whom you can feed tonight, even if that empties the store.")
        }
        "growing too fast" => {
            format!("Turn {travellers} away when you could not guard them tonight, or feed them through {winter}.")
        }
        "too weak a guard" => {
            format!("Unless the omen is quiet, train enough {soldiers} for a plan that is safe tonight.")
        }
        "too large a guard" => {
            format!("When the omen is quiet, train no new {soldiers}, and keep the {products} for a building.")
        }
        "too few in the workshops" => {
            format!("When {food} is to spare, have more {workers}, above all on the day before an offer.")
        }
        "too few in the fields" => {
            format!(
                "Have fewer {workers} until the store holds enough {food} for what comes next: tomorrow's {travellers}, or the rest of {winter}."
            )
        }
        "passing up a building" => {
            format!("Build at every offer that still leaves you {products} for tonight's guard.")
        }
        "the wrong building" => {
            format!(
                "In the first week, build whatever gives most {food} or {products} every day. Later, take a card marked as fitting what you have built, or one that saves {food} in {winter}."
            )
        }
        "the wrong charter" => format!(
            "Judge a charter by what it does every day, and not by the {food} or {products} that it gives at once."
        ),
        "the wrong answer to an event" => {
            format!(
                "Before you pay for an event, check that the {food} is not needed for tomorrow's {travellers} or for {winter}, nor the {products} for a building or tonight's guard."
            )
        }
        _ => return None,
    })
}
