//! The feats of Seasons. Each is judged only in a game that was won.

use super::game::Seasons;
use super::kinds::BuildingKind;
use crate::engine::advice::{Feat, GameFeat};
use crate::engine::rules::Turn;

fn has_engine(game: &Seasons, turns: &[Turn<Seasons>], kind: BuildingKind) -> bool {
    turns.last().is_some_and(|turn| game.standing_of_kind(kind, &turn.plan.chosen.dawn) >= 4)
}

fn had_winter(turns: &[Turn<Seasons>], id: &str) -> bool {
    turns.last().and_then(|turn| turn.before.winter()).is_some_and(|winter| winter == id)
}

pub const FEATS: &[GameFeat<Seasons>] = &[
    (
        Feat { id: "builder", name: "Master builder", task: "Pass a level of Seasons, building at every offer." },
        |game, turns| {
            turns.iter().filter(|turn| game.is_offer_day(turn.before.day)).all(|turn| turn.orders.choice.is_some())
        },
    ),
    (Feat { id: "capital", name: "A capital", task: "Earn the highest title in Seasons." }, |game, turns| {
        turns.last().map(|turn| turn.after.people()) >= game.titles.last().map(|title| title.score)
    }),
    (
        Feat { id: "engine-farm", name: "Land of plenty", task: "Pass a level with four farm buildings." },
        |game, turns| has_engine(game, turns, BuildingKind::Farm),
    ),
    (
        Feat { id: "engine-craft", name: "The workshop of the north", task: "Pass a level with four craft buildings." },
        |game, turns| has_engine(game, turns, BuildingKind::Craft),
    ),
    (
        Feat { id: "engine-war", name: "A warlike people", task: "Pass a level with four war buildings." },
        |game, turns| has_engine(game, turns, BuildingKind::War),
    ),
    (
        Feat { id: "engine-faith", name: "A holy place", task: "Pass a level with four faith buildings." },
        |game, turns| has_engine(game, turns, BuildingKind::Faith),
    ),
    (
        Feat { id: "engine-trade", name: "A market for the world", task: "Pass a level with four trade buildings." },
        |game, turns| has_engine(game, turns, BuildingKind::Trade),
    ),
    (Feat { id: "winter-siege", name: "The walls held", task: "Pass a level in a year of the siege." }, |_, turns| {
        had_winter(turns, "siege")
    }),
    (
        Feat {
            id: "winter-grey-fever",
            name: "A clean bill of health",
            task: "Pass a level in a year of the grey fever.",
        },
        |_, turns| had_winter(turns, "grey_fever"),
    ),
    (
        Feat { id: "winter-frost", name: "Warm to the end", task: "Pass a level in a year of the long frost." },
        |_, turns| had_winter(turns, "frost"),
    ),
    (
        Feat { id: "winter-column", name: "Room for everyone", task: "Pass a level in a year of the long column." },
        |_, turns| had_winter(turns, "column"),
    ),
    (Feat { id: "winter-tax", name: "Paid in full", task: "Pass a level in a year of the king's tax." }, |_, turns| {
        had_winter(turns, "tax")
    }),
    (Feat { id: "winter-thaw", name: "Dry feet", task: "Pass a level in a year of the great thaw." }, |_, turns| {
        had_winter(turns, "thaw")
    }),
];
