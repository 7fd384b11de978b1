//! How a village's story ended, and the odds of it.

use super::nouns::{RAIDERS, SOLDIERS};
use super::rules::Ending;
use super::settings::Village;
use crate::engine::page::paragraphs;
use crate::engine::rules::Turn;
use crate::engine::view::Verdict;
use crate::engine::words::{Noun, PEOPLE, chance, number};
use crate::games::settlement::raid::holds;
use crate::games::settlement::words::DAYS;

pub fn verdict(game: &Village, last: &Turn<Village>, turns: &[Turn<Village>]) -> Verdict {
    let (day, odds, report) = (number(last.before.day), game.odds(&last.plan), &last.report);
    let (reached, goal) = (game.goal_unit().count(game.progress(&last.after)), number(game.goal.amount));
    let (headline, cause) = match last.outcome.map(|outcome| outcome.ending) {
        Some(Ending::Won) => ("Won", format!("You have {reached}, against a goal of {goal}. The village will stand.")),
        Some(Ending::Starved) => (
            "Starved",
            format!(
                "The village needed {} food and had {}, with {} grown in the {}: none was left. The risk was {}.",
                number(report.eaten),
                number(last.plan.noon().food + report.grown),
                number(report.grown),
                if last.fortune.sunny { "sun" } else { "rain" },
                chance(odds.starved)
            ),
        ),
        Some(Ending::WipedOut) => {
            let left = format!(
                "{} left, and a village needs {}.",
                PEOPLE.doing(last.after.people(), "is", "are"),
                number(game.fewest_people)
            );
            ("Wiped out", if last.was_overrun() { format!("{} {left}", fatal_raid(game, last)) } else { left })
        }
        Some(Ending::OutOfTime) | None => {
            let setback = turns.iter().rfind(|turn| turn.was_overrun()).map(|turn| {
                format!(" The village was overrun on day {}: {}", number(turn.before.day), fatal_raid(game, turn))
            });
            ("Out of time", format!("You have {reached}, and the goal was {goal}.{}", setback.unwrap_or_default()))
        }
    };
    let count = |test: fn(&Turn<Village>) -> bool| turns.iter().filter(|turn| test(turn)).count() as i64;
    let tally = format!(
        "In all: {} of rain, {}, {} recruited and {} killed.",
        DAYS.count(count(|turn| !turn.fortune.sunny)),
        Noun::new("raid", "raids").count(count(|turn| turn.fortune.raid)),
        number(turns.iter().map(|turn| turn.orders.recruit).sum::<i64>()),
        number(turns.iter().map(|turn| turn.report.soldiers_lost + turn.report.civilians_lost).sum::<i64>())
    );
    Verdict { headline: format!("{headline} on day {day}"), blocks: paragraphs([cause, tally]) }
}

fn fatal_raid(game: &Village, turn: &Turn<Village>) -> String {
    let (raiders, soldiers) = (turn.report.raiders, turn.orders.soldiers);
    let beyond_reach = if holds(game.costs.soldier_limit(&turn.before, turn.orders.recruit), raiders) {
        ""
    } else if holds(game.costs.most_soldiers(&turn.before), raiders) {
        ", but you lacked the people"
    } else {
        ", but you lacked the products"
    };
    format!(
        "{} against {}; the risk of being overrun was {}. {} more would have held{beyond_reach}.",
        RAIDERS.count(raiders),
        SOLDIERS.count(soldiers),
        chance(game.odds(&turn.plan).overrun),
        number(raiders - soldiers)
    )
}
