//! What the limits on single settings cannot check: ids, names that refer to others, and effects that cannot work.

use serde_json::Value;
use strum::VariantArray;

use super::game::Seasons;
use super::ids::MOST_CARDS;
use super::kinds::BuildingKind;
use super::modifier::{BUILDING_DAY, CONDITIONS, When};
use super::numbers::{Hour, Per};
use super::settings::{Amounts, Effect, Event, Settings, WORDING};
use crate::engine::limits::{Fault, quote, require, to_json, unknown};
use crate::engine::view::PASS;
use crate::engine::words::nearest;

const IF_REMOVED: &str = "If you removed it, this card needs other effects, or removing too";
const MOST_EFFECTS: usize = 8;
const MOST_IN_A_LIST: usize = 20;
const MOST_NAME_LETTERS: usize = 24;
const MOST_TEXT_LETTERS: usize = 400;
/// Of the settings as JSON, which every record holds.
const MOST_BYTES: usize = 256 * 1024;

pub fn vet(game: &Seasons) -> Result<(), Fault> {
    let settings: &Settings = game;
    let Settings { seasons, hardships, buildings, events, charters, winters, .. } = settings;
    let count = buildings.len() + events.len() + charters.len();
    let sizes = [(buildings.len(), "buildings"), (charters.len(), "charters"), (events.len(), "events")];
    let larger = sizes.into_iter().max().map_or("", |(_, table)| table);
    require(
        count <= MOST_CARDS,
        larger,
        format!("make {count} cards in all, and {MOST_CARDS} is the most; remove some"),
    )?;
    for (key, count, least) in [
        ("seasons", seasons.len(), 1),
        ("hardships", hardships.len(), 0),
        ("winters", winters.len(), 0),
        ("omens", settings.omens.len(), 1),
        ("titles", settings.titles.len(), 1),
        ("calendar.seasons", settings.calendar.seasons.len(), 1),
    ] {
        let problem = || match count {
            0 => "is missing or empty; give it at least one entry".into(),
            _ => format!("may have {MOST_IN_A_LIST} entries at most, not {count}"),
        };
        if !(least..=MOST_IN_A_LIST).contains(&count) {
            return Err(fault(key, problem()));
        }
    }
    ids(settings)?;
    calendar(settings)?;
    titles(settings)?;
    for (id, season) in seasons {
        effects(game, &season.effects, &format!("seasons.{id}"))?;
    }
    for (id, hardship) in hardships {
        effects(game, &hardship.effects, &format!("hardships.{id}"))?;
    }
    for (id, building) in buildings {
        card(game, &building.cost, &building.effects, &format!("buildings.{id}"))?;
    }
    for (id, charter) in charters {
        effects(game, &charter.effects, &format!("charters.{id}"))?;
    }
    for (id, winter) in winters {
        effects(game, &winter.effects, &format!("winters.{id}"))?;
        effects(game, &winter.last_night.effects, &format!("winters.{id}.last_night"))?;
    }
    let (known, last) = (settings.calendar.winter_known, game.first_winter_day());
    let problem =
        format!("must be the day on which the winter is announced, from 1 to {last}, since there are [winters]");
    require(winters.is_empty() || (1..=last).contains(&known), "calendar.winter_known", problem)?;
    for (id, event) in events {
        timing(game, id, event)
            .and_then(|()| needs(game, event))
            .map_err(|(key, problem)| fault(&format!("events.{id}.{key}"), problem))?;
        season_names(settings, &event.seasons, &format!("events.{id}.seasons"))?;
        card(game, &event.yes.cost, &event.yes.effects, &format!("events.{id}.yes"))?;
        effects(game, &event.no.effects, &format!("events.{id}.no"))?;
        if event.no.cost != Amounts::default() {
            let problem = "must be left out, so that one answer is always open; `gives` can take what there is";
            return Err(fault(&format!("events.{id}.no.cost"), problem));
        }
    }
    let json = to_json(settings);
    texts(&json).map_err(|fault| Fault { key: fault.key.trim_start_matches('.').into(), ..fault })?;
    require(json.to_string().len() <= MOST_BYTES, "", "the settings come to over 256 KiB; shorten the cards' texts")
}

fn fault(key: &str, problem: impl Into<String>) -> Fault {
    Fault { key: key.into(), problem: problem.into() }
}

fn ids(settings: &Settings) -> Result<(), Fault> {
    let all = (settings.seasons.keys().map(|id| ("seasons", id)))
        .chain(settings.buildings.keys().map(|id| ("buildings", id)))
        .chain(settings.events.keys().map(|id| ("events", id)))
        .chain(settings.hardships.keys().map(|id| ("hardships", id)))
        .chain(settings.charters.keys().map(|id| ("charters", id)))
        .chain(settings.winters.keys().map(|id| ("winters", id)));
    let mut taken = Vec::from_iter(CONDITIONS.iter().map(|&(name, _)| name).chain(WORDING).chain([PASS]));
    for (table, id) in all {
        let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
        let problem = if !(id.chars().all(is_plain) && (1..=MOST_NAME_LETTERS).contains(&id.chars().count())) {
            "must have an id of 1 to 24 letters, digits, _ or -, such as root_cellar"
        } else if taken.contains(&id.as_str()) {
            "has an id that already means something else; choose another"
        } else {
            taken.push(id);
            continue;
        };
        return Err(fault(&format!("{table}.{id:.60}"), problem));
    }
    Ok(())
}

fn season_names(settings: &Settings, names: &[String], key: &str) -> Result<(), Fault> {
    let Some(name) = names.iter().find(|name| !settings.seasons.contains_key(*name)) else { return Ok(()) };
    let (named, instead) = (quote(&name.as_str().into()), unknown(settings.seasons.keys().map(String::as_str), name));
    Err(fault(key, format!("has {named}, but there is no such table under [seasons]; {instead}")))
}

fn calendar(settings: &Settings) -> Result<(), Fault> {
    let calendar = &settings.calendar;
    season_names(settings, &calendar.seasons, "calendar.seasons")?;
    let Some(day) = calendar.offer_days.iter().find(|day| calendar.event_days.contains(day)) else { return Ok(()) };
    Err(fault("calendar", format!("has day {} in both `offer_days` and `event_days`; keep it in one", day.0)))
}

fn titles(settings: &Settings) -> Result<(), Fault> {
    let titles = &settings.titles;
    require(titles[0].score == 0, "titles[0].score", "must be 0, so that every score has a title")?;
    if let Some(place) = (1..titles.len()).find(|&place| titles[place].score <= titles[place - 1].score) {
        return Err(fault(&format!("titles[{place}].score"), "must be higher than the score before it"));
    }
    let passing = titles.iter().filter(|title| title.passes).count();
    require(passing <= 1, "titles", "may have `passes = true` only once: on the lowest title that passes")
}

/// An event's winter, its day, and the answer that it follows.
fn timing(game: &Seasons, id: &str, event: &Event) -> Result<(), (&'static str, String)> {
    let refuse = |key, problem: &str| Err((key, problem.to_owned()));
    let others = || game.events.iter().filter(|(other, _)| *other != id).map(|(_, other)| other);
    if let Some(name) = event.winter.as_ref().filter(|name| !game.winters.contains_key(*name)) {
        let (named, instead) = (quote(&name.as_str().into()), unknown(game.winters.keys().map(String::as_str), name));
        return refuse("winter", &format!("is {named}, but there is no such table under [winters]; {instead}"));
    }
    if let Some(day) = event.day {
        let shares_years =
            |other: &Event| event.winter.is_none() || other.winter.is_none() || event.winter == other.winter;
        if !game.is_event_day(day.0) {
            return refuse("day", "must be one of `calendar.event_days`");
        } else if event.winter.is_some() && !game.is_winter_known(day.0) {
            return refuse("day", "must not be before `calendar.winter_known`, since the event belongs to one winter");
        } else if others().any(|other| other.day == event.day && shares_years(other)) {
            return refuse("day", "is another event's too; choose a day that is free");
        }
    }
    let Some(name) = &event.follows else { return Ok(()) };
    let answers = || game.deck.cards().iter().filter(|card| card.is_answer()).map(|card| &*card.id);
    let Some((first, reply)) = name.rsplit_once('.').filter(|_| answers().any(|answer| answer == name)) else {
        let (named, instead) = (quote(&first_part(name).into()), unknown(answers(), name));
        return refuse(
            "follows",
            &format!("must be an answer such as \"pedlar.yes\", but no event {named} has it; {instead}"),
        );
    };
    let twin = format!("{first}.{}", if reply == "yes" { "no" } else { "yes" });
    if first == id || others().any(|other| other.follows == event.follows) {
        refuse("follows", "must be an answer of another event, and one that has no other sequel")
    } else if event.day.is_some() || event.winter.is_some() || !event.seasons.is_empty() {
        refuse("follows", "settles when the event comes, so it cannot have `day`, `winter` or `seasons` too")
    } else if !others().any(|other| other.follows.as_ref() == Some(&twin)) {
        refuse("follows", &format!("needs a second event that follows \"{twin}\", so that either answer has a sequel"))
    } else {
        Ok(())
    }
}

fn first_part(answer: &str) -> &str {
    answer.split('.').next().unwrap_or(answer)
}

fn needs(game: &Seasons, event: &Event) -> Result<(), (&'static str, String)> {
    if !event.no.needs.is_empty() {
        return Err(("no.needs", "must be left out, so that one answer is always open".into()));
    }
    if event.yes.needs.len() > MOST_EFFECTS {
        return Err(("yes.needs", format!("may have {MOST_EFFECTS} entries at most")));
    }
    let Some(name) = event.yes.needs.iter().find(|name| game.deck.needed(name).is_none()) else { return Ok(()) };
    let kinds = BuildingKind::VARIANTS.iter().map(|kind| -> &str { kind.word() });
    let (named, instead) =
        (quote(&name.as_str().into()), unknown(kinds.chain(game.buildings.keys().map(String::as_str)), name));
    Err(("yes.needs", format!("has {named}, which is no building or kind of building; {instead}")))
}

fn card(game: &Seasons, cost: &Amounts, own: &[Effect], key: &str) -> Result<(), Fault> {
    if cost.food < 0 || cost.products < 0 || cost.people != 0 {
        let problem = "may have only food and products, from 0 up; other changes belong in an answer's `gives`";
        return Err(fault(&format!("{key}.cost"), problem));
    }
    effects(game, own, key)
}

fn effects(game: &Seasons, effects: &[Effect], key: &str) -> Result<(), Fault> {
    if effects.len() > MOST_EFFECTS {
        return Err(fault(&format!("{key}.effects"), format!("may have {MOST_EFFECTS} effects at most")));
    }
    effects.iter().enumerate().try_for_each(|(place, own)| {
        effect(game, own).map_err(|(part, problem)| fault(&format!("{key}.effects[{place}].{part}"), problem))
    })
}

fn effect(game: &Seasons, effect: &Effect) -> Result<(), (&'static str, String)> {
    let (number, hour) = (effect.to, effect.to.hour());
    if let Some(name) = &effect.when {
        let ids = game.seasons.keys().chain(game.buildings.keys()).map(String::as_str);
        let known = CONDITIONS.iter().map(|&(name, _)| name).chain([BUILDING_DAY]).chain(ids);
        let named = quote(&name.as_str().into());
        let problem = match game.deck.condition(name, game) {
            None => Some(match nearest(name, known) {
                Some(near) => {
                    format!("is {named}, which is no weather, season or building; did you mean `{near}`? {IF_REMOVED}")
                }
                None => format!(
                    "is {named}, but must be sun, rain, certain_raid, building_day, a season's or building's id, or a count such as \"3 farm\". {IF_REMOVED}"
                ),
            }),
            Some(When::Weather { .. }) if hour != Hour::Day => Some(format!(
                "cannot be a weather, as {number} must be known in the morning; name a season or a building"
            )),
            Some(When::Certain) if hour == Hour::Dawn => {
                Some(format!("cannot be the omen, as {number} comes with it; name a season or a building"))
            }
            Some(When::BuildingDay) if hour == Hour::Dawn => Some(format!(
                "cannot be a building day, as {number} comes before the offer; name a season or a building"
            )),
            Some(_) => None,
        };
        if let Some(problem) = problem {
            return Err(("when", problem));
        }
    }
    let countable = match (effect.per, hour) {
        (None, _) if effect.each > 0 => {
            return Err(("each", "needs a `per` beside it, such as per = \"soldiers\"".into()));
        }
        (None, _) if effect.most > 0 => {
            return Err(("most", "needs a `per` beside it, such as per = \"soldiers\"".into()));
        }
        (Some(per), _) if !per.waits_for_orders() => return Ok(()),
        (None, _) | (_, Hour::Day) | (Some(Per::People | Per::Workers), Hour::Night) => {
            return Ok(());
        }
        (_, Hour::Night) => "\"buildings\", a kind of them, \"days\", \"people\" or \"workers\"",
        (_, Hour::Dawn | Hour::Morning) => "\"buildings\", a kind of them or \"days\"",
    };
    Err(("per", format!("must be {countable} for {number}, which is needed before the roles are all given")))
}

/// Keeps names and sentences to what a screen can show.
fn texts(value: &Value) -> Result<(), Fault> {
    let within = |place: String, inner: Fault| Fault { key: place + &inner.key, ..inner };
    match value {
        Value::String(text) if text.chars().count() > MOST_TEXT_LETTERS => {
            Err(fault("", format!("may be {MOST_TEXT_LETTERS} characters at most")))
        }
        Value::Array(items) => (items.iter().enumerate())
            .try_for_each(|(place, item)| texts(item).map_err(|inner| within(format!("[{place}]"), inner))),
        Value::Object(fields) => fields.iter().try_for_each(|(key, field)| match field.as_str() {
            Some(name) if key == "name" && !(1..=MOST_NAME_LETTERS).contains(&name.trim().chars().count()) => {
                Err(fault(".name", format!("must be 1 to {MOST_NAME_LETTERS} characters")))
            }
            _ => texts(field).map_err(|inner| within(format!(".{key}"), inner)),
        }),
        _ => Ok(()),
    }
}
