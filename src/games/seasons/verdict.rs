//! The year in a few lines, and the title that it earned.

use super::day::Ending;
use super::game::Seasons;
use super::phrases::is_usual_season;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::rules::Turn;
use crate::engine::view::Verdict;
use crate::engine::words::{capitalised, chance, listed, number};
use crate::games::settlement::words::DAYS;

pub fn verdict(game: &Seasons, last: &Turn<Seasons>, turns: &[Turn<Seasons>]) -> Verdict {
    let (words, day, people) = (&game.words, number(last.before.day), last.after.people());
    let (headline, mut cause) = match last.outcome.map(|outcome| outcome.ending) {
        Some(Ending::Starved) => (format!("Starved on day {day}"), vec![famine(game, last).into()]),
        Some(Ending::WipedOut) => {
            let fewest = number(game.fewest_people.max(1));
            let left = format!("{} left, and it takes {fewest} to go on.", words.people.doing(people, "is", "are"));
            (format!("Fallen on day {day}"), vec![left.into()])
        }
        Some(Ending::Survived) | None => {
            let title = game.titles.iter().rfind(|title| title.score <= people).map_or("", |title| &title.name);
            let feat = match &game.season(1).name {
                spring if is_usual_season(spring) => format!("sees {spring}"),
                _ => format!("stands after {}", DAYS.count(game.days)),
            };
            (format!("{} {feat}", capitalised(title)), Vec::from_iter(next_title(game, people)))
        }
    };
    if let Some(title) = game.passing_title() {
        cause.push(match last.outcome.is_some_and(|outcome| outcome.won) {
            true => Tone::Good.on("The level is passed."),
            false => Tone::Warn.on(format!("The level asks for {}.", words.people.count(title.score))),
        });
    }
    Verdict { headline, blocks: vec![Block::Prose(cause), Block::Gap, prose(year(game, last, turns).join(" "))] }
}

fn next_title(game: &Seasons, people: i64) -> Option<Text> {
    let next = game.titles.iter().find(|title| title.score > people)?;
    Some(format!("{} would have made {}.", game.words.people.change(next.score - people), next.name).into())
}

fn famine(game: &Seasons, last: &Turn<Seasons>) -> String {
    let (report, risk) = (&last.report, chance(last.plan.odds().starved));
    let (needed, had) = (game.words.food.count(report.eaten), number(last.plan.noon.food + report.grown));
    format!("A day of {} left {had} against a need of {needed}. The risk was {risk}.", game.weather(report.sunny))
}

fn year(game: &Seasons, last: &Turn<Seasons>, turns: &[Turn<Seasons>]) -> Vec<String> {
    let (words, first) = (&game.words, &turns.first().unwrap_or(last).before);
    let sum = |figure: fn(&Turn<Seasons>) -> i64| turns.iter().map(figure).sum::<i64>();
    let built = match game.built_names(&last.after) {
        names if names.is_empty() => "built nothing".into(),
        names => format!("built {}", listed(&names)),
    };
    let charter = last.after.charter().and_then(|id| game.charters.get(id));
    let under = charter.map(|charter| format!(" under the charter \"{}\"", charter.name)).unwrap_or_default();
    let joined = sum(|turn| turn.orders.recruit + turn.report.newcomers.max(0));
    let mut lines = vec![format!(
        "You began with {}{under}, took in {} more, and {built}.",
        words.people.count(first.people()),
        number(joined)
    )];
    let (held, dead) =
        (sum(|turn| (turn.report.raiders > 0 && !turn.report.overrun).into()), sum(|turn| turn.report.soldiers_lost));
    if held > 0 {
        lines.push(format!("You held {}, and {} fell in all.", words.raid.count(held), words.soldiers.count(dead)));
    }
    let worst = turns.iter().filter(|turn| turn.report.overrun).max_by_key(|turn| turn.report.civilians_lost);
    if let Some(turn) = worst {
        lines.push(format!(
            "On day {}, {} met a defence of {} and killed {}; the risk was {}.",
            number(turn.before.day),
            words.raiders.count(turn.report.raiders),
            number(turn.plan.chosen.today.defence(&turn.plan.noon)),
            number(turn.report.soldiers_lost + turn.report.civilians_lost),
            chance(turn.plan.odds().overrun)
        ));
    }
    let winter = turns.iter().find(|turn| turn.before.day == game.first_winter_day());
    if let Some(turn) = winter {
        let name = game.winter_of(&turn.plan.chosen.dawn).map_or_else(|| game.winter_name(), |own| own.name.clone());
        let (name, stored) = (capitalised(&name), words.food.count(turn.before.food));
        lines.push(format!("{name} found {stored} in store, and left {}.", number(last.after.food)));
    }
    let bargain = turns.iter().rev().find_map(|turn| {
        let (event, answer) = game.answer(turn.plan.chosen.card?)?;
        (*answer == event.yes && !answer.recall.is_empty()).then(|| answer.recall.clone())
    });
    if let Some(recall) = bargain
        && last.outcome.is_some_and(|outcome| outcome.ending == Ending::Survived)
    {
        lines.push(recall);
    }
    lines
}
