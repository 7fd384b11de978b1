//! What a scenario may say, but can hardly mean. Such files have always loaded, so these are not faults.

use serde_json::Value;

use super::game::Seasons;
use super::ids::{EventId, Id};
use super::settings::Date;
use super::story::RAID_FACTS;
use crate::engine::limits::{to_json, unknown};
use crate::engine::words::{a_few, number};
use crate::games::settlement::words::DAYS;

pub fn warnings(game: &Seasons) -> Vec<String> {
    let mut warnings = Vec::new();
    placeholders(&to_json(game), "", &mut warnings);
    let calendar = &game.calendar;
    for (key, dates) in [("offer_days", &calendar.offer_days), ("event_days", &calendar.event_days)] {
        warnings.extend(idle_dates(game, key, dates));
    }
    let unused = game.seasons.keys().filter(|&id| (1..=game.days).all(|day| game.season_id(day) != id));
    warnings.extend(unused.map(|id| {
        format!("`seasons.{id}` gets no day of the year, so it never comes; check `calendar.seasons` and `days`")
    }));
    warnings.extend(idle_events(game));
    warnings
}

/// Words in braces that nothing fills in, which the player would see as they stand.
fn placeholders(value: &Value, key: &str, warnings: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            placeholders(field, format!("{key}.{name}").trim_start_matches('.'), warnings);
        }),
        Value::Array(items) => (items.iter().enumerate())
            .for_each(|(place, item)| placeholders(item, &format!("{key}[{place}]"), warnings)),
        Value::String(text) => {
            let is_raid = key.starts_with("story.held[") || key.starts_with("story.overrun[");
            let known = if is_raid { &RAID_FACTS[..] } else { &[] };
            let rest = known.iter().fold(text.clone(), |text, name| text.replace(&format!("{{{name}}}"), ""));
            let name = rest.split('{').skip(1).find_map(|part| Some(part.split_once('}')?.0));
            warnings.extend(match name {
                Some(name) if is_raid => {
                    Some(format!("`{key}` has {{{name:.40}}}, which is not filled in; {}", unknown(RAID_FACTS, name)))
                }
                Some(name) => Some(format!(
                    "`{key}` has {{{name:.40}}}, but only `story.held` and `story.overrun` have such words filled in"
                )),
                None => rest.contains(['{', '}']).then(|| format!("`{key}` has a stray brace, which players will see")),
            });
        }
        _ => {}
    }
}

fn idle_dates(game: &Seasons, key: &str, dates: &[Date]) -> Option<String> {
    let late = Vec::from_iter(dates.iter().filter(|date| date.0 > game.days).map(|date| number(date.0)));
    (!late.is_empty()).then(|| {
        let (days, last) = (DAYS.of(late.len() as i64).to_owned(), number(game.days));
        format!("`calendar.{key}` has {days} {}, but the game ends on day {last}", a_few(&late, late.len()))
    })
}

/// A file that has no event day at all means to do without events.
fn idle_events(game: &Seasons) -> Option<String> {
    let days = Vec::from_iter((1..=game.days).filter(|&day| game.is_event_day(day)));
    let can_come = |event| days.iter().any(|&day| game.deck.seasons[game.season_index(day)].events.contains(event));
    let drawn = game.events.iter().enumerate().filter(|(_, (_, event))| event.day.is_none() && event.follows.is_none());
    let idle = drawn.filter(|&(place, _)| !can_come(EventId::at(place)));
    let idle = Vec::from_iter(idle.map(|(_, (id, _))| format!("`events.{id}`")));
    (!idle.is_empty() && !days.is_empty())
        .then(|| format!("{} can never come, since no event day falls in the right season", a_few(&idle, idle.len())))
}
