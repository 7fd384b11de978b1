//! The wording of a morning's questions, and what the orders will bring tonight.

use super::day::Chosen;
use super::game::Seasons;
use super::ids::CardId;
use super::kinds::BuildingKind;
use super::numbers::Per;
use super::odds::Odds;
use super::rules::Plan;
use super::state::State;
use crate::engine::page::{Block, Column, Datum, Panel, Table, Tone, prose, row};
use crate::engine::view::{Derived, Forecast, NamedOption, NumberQuestion, PASS, Question, Room};
use crate::engine::words::{Noun, capitalised, chance, number, span};
use crate::games::settlement::state::{Settlement, starves};
use crate::games::settlement::words::main_risk;

/// Orders with this risk of being overrun must be confirmed, if a larger guard could stand.
const GRAVE_RISK: f64 = 0.6;

pub fn question(game: &Seasons, state: &State, before: &[i64]) -> Question {
    match game.chosen(state, before) {
        Some((chosen, [])) => recruits(game, &chosen),
        Some((chosen, &[recruit])) => soldiers(game, &chosen, recruit),
        Some((chosen, &[recruit, soldiers, ..])) => workers(game, &chosen, recruit, soldiers),
        None => choice(game, state),
    }
}

fn choice(game: &Seasons, state: &State) -> Question {
    let morning = game.morning(state);
    let option = |card: Option<CardId>| {
        let Some(id) = card else {
            let description = game.passing_in_words(&morning);
            return NamedOption { description, ..NamedOption::new(PASS, game.name_of_passing(state.day)) };
        };
        let card = &game.deck[id];
        let mut description = game.promise(id, &morning);
        if !game.is_open(id, &morning.dawn) {
            description = format!("You need {}. {description}", game.needs_in_words(id));
        }
        if card.is_building() && card.modifiers.iter().any(|modifier| matches!(modifier.per, Some((Per::Buildings, _))))
        {
            description += &format!(" You have {}.", state.built.len());
        }
        NamedOption {
            description,
            worth_today: game.worth_today(id, &morning),
            flavour: card.flavour.clone(),
            look: card.look(),
            kind: card.building_kind().map_or("", BuildingKind::word),
            is_barred: !game.is_open(id, &morning.dawn),
            fits: game.fit(id, &morning.dawn),
            cost: game.named_goods(card.cost.among(state.people())),
            ..NamedOption::new(&card.id, &card.name)
        }
    };
    let options = Vec::from_iter(game.options(morning.deal).into_iter().map(option));
    let (label, prompt) = match state.event {
        Some(_) => ("Answer", "Your answer"),
        None if game.is_charter_day(state.day) => ("Charter", "Choose a charter, for the whole year"),
        None => ("Build", "What to build"),
    };
    Question::choice(label, prompt, options.len() as i64 - 1, options)
}

fn recruits(game: &Seasons, chosen: &Chosen) -> Question {
    let (words, usual) = (&game.words, game.usual_recruits(chosen));
    let cost = words.food.count(chosen.today.costs.recruit);
    let note = match (chosen.travellers, chosen.most_recruits()) {
        (0, _) => format!("No {} today.", words.travellers.many()),
        (all, most) if most == all => format!("{} would join, for {cost} each.", words.travellers.count(all)),
        (all, most) => {
            format!("{} would join, for {cost} each; you can pay for {}.", words.travellers.count(all), number(most))
        }
    };
    let prompt = format!("{}, {cost} each", words.recruits.label());
    Question::number(words.recruits.label(), prompt, usual, NumberQuestion::new("recruit", words.recruits.noun()))
        .with_note(note)
}

fn soldiers(game: &Seasons, chosen: &Chosen, recruit: i64) -> Question {
    let (words, today, village) = (&game.words, &chosen.today, chosen.dawn.village);
    let guard = today.full_guard(village.people() + recruit, 0);
    let grown = Settlement { workers: 0, soldiers: guard, farmers: village.people() + recruit - guard, ..village };
    let (fewest, most) = today.raid_range(&grown);
    let threat = format!("{} {}", span(fewest, most), words.raiders.of(most));
    let (raiders, soldier) = (words.raiders.many(), words.soldiers.one());
    let threat = match today.raids.chance {
        0 => format!("No {raiders} will come tonight."),
        _ if most == 0 && today.spare_soldiers_live => format!("No {raiders} will come tonight."),
        _ if most == 0 => {
            format!("No {raiders} will come, but a false alarm can still kill {}.", words.soldiers.many())
        }
        _ if today.defence(&grown) < most => format!("{threat}: no guard can stop them all."),
        _ => format!("{threat}: {} all.", words.soldiers.doing(guard, "stops", "stop")),
    };
    let one = if today.raids.chance == 0 || today.defence(&grown) < most { soldier } else { "one" };
    let note = format!("{threat} A new {one} costs {}.", words.products.count(today.costs.soldier));
    let count = NumberQuestion { now: Some(village.soldiers), ..NumberQuestion::new("train", words.soldiers.noun()) };
    Question::number(words.soldiers.label(), words.soldiers.label(), guard, count).with_note(note)
}

fn workers(game: &Seasons, chosen: &Chosen, recruit: i64, soldiers: i64) -> Question {
    let (words, safe) = (&game.words, chosen.most_safe_workers(recruit, soldiers));
    let food = match chosen.leaves_food([recruit, soldiers, safe]) {
        true if safe == chosen.people() + recruit - soldiers => String::new(),
        true if safe == 0 => format!("With any at all, the {} could starve.", words.village.one()),
        true => format!("With more than {}, the {} could starve.", number(safe), words.village.one()),
        false => format!("Even with none, the {} could starve.", words.village.one()),
    };
    let (people, civilians) = (chosen.people() + recruit, chosen.people() + recruit - soldiers);
    let is_threatened = chosen.today.raids.chance > 0;
    let enough = chosen.workers_to_defend(recruit, soldiers).filter(|_| is_threatened);
    let purpose = match enough {
        Some(workers) => {
            format!("With {} on the walls, no {} gets through.", words.workers.count(workers), words.raid.one())
        }
        None if is_threatened && chosen.today.full_guard(people, civilians) < chosen.today.full_guard(people, 0) => {
            format!("Today they stop {} too.", words.raiders.many())
        }
        None => format!("{} make {}.", words.workers.label(), words.products.many()),
    };
    let (note, fit) = (
        format!("{purpose} {food}").trim_end().to_owned(),
        enough.unwrap_or_else(|| game.usual_workers(chosen, recruit, soldiers)),
    );
    let count =
        NumberQuestion { now: Some(chosen.dawn.village.workers), ..NumberQuestion::new("work", words.workers.noun()) };
    let unhelped = chosen.noon(&chosen.roles([recruit, soldiers, 0]));
    let risk = unhelped.map_or(0.0, |noon| Plan { chosen: chosen.clone(), noon }.odds().overrun);
    let warning =
        if risk > 0.0 { format!("With none, the risk of being overrun is {}. ", chance(risk)) } else { String::new() };
    let prompt = format!("{warning}{}, the rest are {}", words.workers.label(), words.farmers.many());
    Question::number(words.workers.label(), prompt, fit, count).with_note(note)
}

pub fn forecast(game: &Seasons, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (words, odds) = (&game.words, plan.odds());
    let by_weather = |in_sun: i64, in_rain: i64| match in_sun == in_rain {
        true => number(in_sun),
        false => {
            format!("{} in {}, {} in {}", number(in_sun), game.weather(true), number(in_rain), game.weather(false))
        }
    };
    let stores = format!(
        "{} {}; {} {}.",
        words.food.many(),
        by_weather(odds.in_sun.food, odds.in_rain.food),
        words.products.many(),
        by_weather(odds.in_sun.products, odds.in_rain.products)
    );
    let overrun = format!("Risk of being overrun {}.", chance(odds.overrun));
    let blocks = if room == Room::Small {
        let risks = [
            Some(risk_tone(odds.overrun).on(&overrun)),
            (odds.starved > 0.0).then(|| Tone::Bad.on(format!("Of starving {}.", chance(odds.starved)))),
        ];
        vec![prose(capitalised(&stores)), Block::Prose(risks.into_iter().flatten().collect())]
    } else {
        vec![Block::Table(store_table(game, state, plan, &odds)), Block::Table(night_table(game, &odds))]
    };
    let farmers =
        Derived { label: words.farmers.label(), now: state.farmers, new: plan.noon.farmers, remark: "the rest".into() };
    Forecast {
        line: format!("Tonight: {stores} {overrun}"),
        brief: [format!("Tonight: {stores}").into(), main_risk(odds.overrun, odds.starved)],
        derived: vec![farmers],
        beside: Panel::new("Tonight, with these orders", blocks),
        below: Vec::new(),
    }
}

fn risk_tone(risk: f64) -> Tone {
    if risk > 0.0 { Tone::Bad } else { Tone::Good }
}

fn store_table(game: &Seasons, state: &State, plan: &Plan, odds: &Odds) -> Table {
    let (words, sun, rain, noon) = (&game.words, &odds.in_sun, &odds.in_rain, &plan.noon);
    let sun_chance = plan.chosen.today.work.sun_chance;
    let columns = [
        Column::left("Store").untitled(),
        Column::right("now"),
        Column::right("paid").minor(),
        Column::right(format!("{} {sun_chance}%", game.weather(true))),
        Column::right(format!("{} {}%", game.weather(false), 100 - sun_chance)),
    ];
    let food = |village: &Settlement| Datum::Number(village.food).toned(Tone::Bad.when(starves(village.food)));
    let products = Datum::Change(noon.products - state.products);
    let rows = [
        row![words.food.label(), state.food, Datum::Change(noon.food - state.food), food(sun), food(rain)],
        row![words.products.label(), state.products, products, sun.products, rain.products],
    ];
    Table::new(columns, rows)
}

fn night_table(game: &Seasons, odds: &Odds) -> Table {
    let words = &game.words;
    let night = |tone: Tone, label: String, p: f64, (low, high), noun| {
        let sequel = if p > 0.0 { Datum::CountRange(low, high, noun) } else { Datum::Blank };
        row![tone.on(label), Datum::Chance(p).toned(tone), sequel.toned(tone)]
    };
    let phrase =
        |noun: &Noun, one, many| Noun::owned(format!("{} {one}", noun.one()), format!("{} {many}", noun.many()));
    let raid = words.raid.one();
    let mut rows = vec![
        night(Tone::Plain, format!("No {raid}"), odds.quiet, odds.people, words.people.noun()),
        night(
            Tone::Plain,
            capitalised(&format!("{raid} held")),
            odds.held,
            odds.soldiers_lost,
            phrase(&words.soldiers, "dies", "die"),
        ),
        night(
            risk_tone(odds.overrun),
            "Overrun".into(),
            odds.overrun,
            odds.left_if_overrun,
            phrase(&words.people, "left", "left"),
        ),
    ];
    if odds.starved > 0.0 {
        rows.push(row![Tone::Bad.on("Starved"), Datum::Chance(odds.starved).toned(Tone::Bad), Tone::Bad.on("tonight")]);
    }
    Table::new([Column::left("Night"), Column::right("Chance"), Column::left("Result")], rows).without_headings()
}

pub fn danger(game: &Seasons, state: &State, plan: &Plan) -> Option<String> {
    let (words, odds, chosen, morning) = (&game.words, plan.odds(), &plan.chosen, game.morning(state));
    let could_eat = |card| game.choose(&morning, card).is_some_and(|other| other.leaves_food(other.most_food()));
    if odds.starved > 0.0 && game.options(morning.deal).into_iter().any(could_eat) {
        let weather = match (starves(odds.in_sun.food), starves(odds.in_rain.food)) {
            (true, true) => "In any weather".into(),
            (in_sun, _) => format!("In {}", game.weather(in_sun)),
        };
        return Some(format!(
            "{weather}, the {} runs out and the game ends (risk {}).",
            words.food.many(),
            chance(odds.starved)
        ));
    }
    let guard = chosen.safe_guard(plan.noon.people() - chosen.people());
    (odds.overrun >= GRAVE_RISK && guard > plan.noon.soldiers).then(|| {
        format!(
            "The risk of being overrun is {}, and you could have {}.",
            chance(odds.overrun),
            words.soldiers.count(guard)
        )
    })
}
