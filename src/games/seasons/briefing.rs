//! The morning's omen and event, what is in force, and the winter and the calendar ahead.

use super::game::Seasons;
use super::ids::CardId;
use super::numbers::Number;
use super::position::Dawn;
use super::rules::Plan;
use super::state::State;
use crate::engine::briefing::{Briefing, Date, Period};
use crate::engine::page::{Text, Tone};
use crate::engine::scene::Season as Look;
use crate::engine::words::{capitalised, listed, number};
use crate::games::settlement::words::DAYS;

/// Of the offers to come, so many are named.
const MOST_DATES: usize = 6;

pub fn briefing(game: &Seasons, state: &State, plan: Option<&Plan>) -> Briefing {
    let dawn = game.morning(state).dawn;
    let (ahead, people) = plan.map_or((&dawn, state.people()), |plan| (&plan.chosen.dawn, plan.noon.people()));
    let event = state.event.as_ref().and_then(|id| game.events.get(id));
    let tale = event.map(|event| vec![Tone::Strong.on(format!("{}.", event.name)), event.text.as_str().into()]);
    let mut tale = tale.unwrap_or_default();
    if state.day == game.calendar.winter_known {
        tale.extend(forewarning(game, &dawn));
    }
    let travellers = match state.travellers {
        0 => Tone::Dim.on(format!("no {}", game.words.travellers.many())),
        some => Tone::Water.on(game.words.travellers.count(some)),
    };
    Briefing {
        signs: vec![omen(game, state, &dawn, plan), travellers],
        tale,
        in_force: in_force(game, state, &dawn),
        horizon: coming_offer(game, &dawn).unwrap_or_else(|| winter(game, ahead, people, state.food)),
        calendar: calendar(game, &dawn),
        ahead: dates(game, ahead, people),
        threat: game.threat(&dawn).into(),
    }
}

/// The announced winter, with its rule.
fn forewarning(game: &Seasons, dawn: &Dawn) -> Option<Text> {
    let name = &game.winter_of(dawn)?.name;
    Some(Tone::Water.on(format!("This winter brings {name}. {}", game.winter_in_words(dawn.winter?))))
}

fn omen(game: &Seasons, state: &State, dawn: &Dawn, plan: Option<&Plan>) -> Text {
    let (words, chance) = (&game.words, plan.map_or(state.raid_chance, |plan| plan.chosen.today.raids.chance));
    if game.is_warband_night(state.day, dawn) {
        return Tone::Bad.on(format!("The {} comes tonight", game.threat(dawn)));
    }
    let moves_chance =
        |card: CardId| game.deck[card].modifiers.iter().any(|effect| effect.number == Number::RaidChance);
    let proviso = match plan.and_then(|plan| plan.chosen.card) {
        Some(card) if chance != state.raid_chance => format!(" with \"{}\"", game.deck[card].name),
        None if state.event.is_some() && game.answer_in_force(dawn).is_some_and(moves_chance) => {
            " until you answer".into()
        }
        _ => String::new(),
    };
    let (tone, odds) = match chance {
        100.. => (Tone::Bad, "certain".into()),
        20.. => (Tone::Warn, format!("chance {chance}%")),
        _ => (Tone::Good, format!("chance {chance}%")),
    };
    let odds = format!("{} {odds}{proviso}", words.raid.one());
    tone.on(omen_seen(game, state, dawn).map_or_else(|| capitalised(&odds), |omen| format!("{omen}: {odds}")))
}

/// A state has only the chance, so at 0% or 100% the effects in force can hide which omen it came from.
fn omen_seen<'a>(game: &'a Seasons, state: &State, dawn: &Dawn) -> Option<&'a str> {
    let moved_by = game.added_to(Number::RaidChance, dawn);
    let mut fitting =
        (game.omens.iter()).filter(|omen| Number::RaidChance.clamped(omen.raid_chance + moved_by) == state.raid_chance);
    let first = fitting.next()?;
    fitting.all(|omen| omen.raid_chance == first.raid_chance).then_some(&first.text)
}

fn in_force(game: &Seasons, state: &State, dawn: &Dawn) -> Vec<Text> {
    let season = |day| {
        let all = game.season_in_words(day);
        (capitalised(&game.season(day).name), if all.is_empty() { ".".into() } else { format!(": {all}.") })
    };
    let mut texts = Vec::new();
    if state.day < game.days && game.season_index(state.day + 1) != game.season_index(state.day) {
        let (name, effects) = season(state.day + 1);
        texts.push(Tone::Strong.on(format!("{name} begins tomorrow{effects}")));
    } else {
        let (name, effects) = season(state.day);
        texts.extend([Tone::Dim.on(name + &effects), game.season(state.day).text.as_str().into()]);
    }
    if let Some(price) = game.usual_price_tomorrow(dawn).filter(|_| coming_offer(game, dawn).is_none()) {
        texts.insert(
            0,
            Tone::Clay.on(format!("An offer comes tomorrow, at about {}.", game.words.products.count(price))),
        );
    }
    texts.extend(forewarning(game, dawn));
    for effect in dawn.timed.iter().filter(|effect| !game.deck[effect.card].modifiers.is_empty()) {
        let (card, days) = (&game.deck[effect.card], effect.days_left.min(game.days + 1 - state.day));
        let until = match game.next_event_day(dawn).filter(|&day| day < state.day + days) {
            _ if state.event.is_some() && !game.calendar.answers_overlap => "until you answer".into(),
            Some(day) => format!("until the event on day {}", number(day)),
            None if days == 1 => "today".into(),
            None => format!("for {}", DAYS.count(days)),
        };
        let cause = game.answer(effect.card).map_or(&card.name, |(event, _)| &event.name);
        texts.push(format!("{cause}: {}, {until}.", game.modifiers_in_words(&card.modifiers)).into());
    }
    let built = game.built_names(state);
    if !built.is_empty() {
        texts.push(Tone::Dim.on(format!("Built: {}.", listed(&built))));
    }
    texts.retain(|text: &Text| !text.words.is_empty());
    texts
}

/// While winter is far off, tomorrow's offer is what there is to prepare for.
fn coming_offer(game: &Seasons, dawn: &Dawn) -> Option<Text> {
    let price = game.usual_price_tomorrow(dawn).filter(|_| game.first_winter_day() - dawn.village.day > 6)?;
    let (price, stock) = (game.words.products.count(price), number(dawn.village.products));
    Some(Tone::Clay.on(format!("Buildings tomorrow cost about {price}; you have {stock}")))
}

/// How far off winter is, what it will eat and what is in store.
fn winter(game: &Seasons, dawn: &Dawn, people: i64, food: i64) -> Text {
    let (day, name) = (dawn.village.day, game.winter_of(dawn).map_or(&game.season(game.days).name, |own| &own.name));
    let (need, days_off) = (game.winter_need(dawn, people, day), game.first_winter_day() - day);
    let period = match days_off {
        2.. => format!("{} in {}", capitalised(name), DAYS.count(days_off)),
        1 => format!("{} tomorrow", capitalised(name)),
        _ => format!("{} of {name}", DAYS.count(game.winter_days_from(day))),
    };
    let tone = match days_off {
        // The need is an average, and one bad night eats a meal a head more.
        _ if food > need + people * game.meals.farmer => Tone::Good,
        _ if food > need => Tone::Warn.when(days_off <= 6),
        ..=1 => Tone::Bad,
        2..=6 => Tone::Warn,
        _ => Tone::Plain,
    };
    let verb = if days_off <= 0 && game.winter_days_from(day) != 1 { "need" } else { "needs" };
    match need {
        0 => tone.on(format!("{period}: no need to store {}", game.words.food.many())),
        _ => tone.on(format!("{period} {verb} about {}; you have {}", game.words.food.count(need), number(food))),
    }
}

fn calendar(game: &Seasons, dawn: &Dawn) -> Vec<Period> {
    let (today, offers) = (dawn.village.day, Vec::from_iter(game.offers_to_come(dawn)));
    let date = |&day: &i64| match day {
        _ if day < today => Date::Past,
        _ if day == today => Date::Today,
        _ if day == game.days && (game.warband(dawn) > 0 || dawn.winter.is_some()) => Date::Threat,
        _ if offers.contains(&day) => Date::Offer,
        _ => Date::Ordinary,
    };
    let period = |days: &[i64]| {
        let season = game.season(days[0]);
        let tone = match season.look {
            Look::Spring => Tone::Leaf,
            Look::Summer => Tone::Grain,
            Look::Autumn => Tone::Roof,
            Look::Winter => Tone::Water,
            Look::Barren => Tone::Clay,
        };
        Period { name: capitalised(&season.name), tone, dates: days.iter().map(date).collect() }
    };
    Vec::from_iter(1..=game.days).chunk_by(|&a, &b| game.season_index(a) == game.season_index(b)).map(period).collect()
}

fn dates(game: &Seasons, dawn: &Dawn, people: i64) -> String {
    let offers = match Vec::from_iter(game.offers_to_come(dawn).take(MOST_DATES).map(number)) {
        days if days.is_empty() => "No more offers.".into(),
        days => format!("Offers come on {} {}.", DAYS.of(days.len() as i64), listed(&days)),
    };
    if !game.winters.is_empty() && dawn.winter.is_none() {
        return format!("{offers} On day {} you learn what kind of winter is coming.", game.calendar.winter_known);
    }
    if game.warband(dawn) == 0 {
        return offers;
    }
    let (words, guard) = (&game.words, game.warband_guard(dawn, people));
    let stop = words.soldiers.count(guard);
    format!("{offers} The {} comes on day {}; at your size it takes {stop}.", game.threat(dawn), number(game.days))
}
