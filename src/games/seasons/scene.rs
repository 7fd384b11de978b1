//! The village as a scene: a roof for 25 people, a crop for 40 farmers, a figure for 4 who fight, and each building.

use super::game::Seasons;
use super::ids::CardId;
use super::state::State;
use crate::engine::limits::divide_up;
use crate::engine::rules::Turn;
use crate::engine::scene::{Backdrop, Happening, Landmark, Scene, fraction};

pub fn scene(game: &Seasons, state: &State, last: Option<&Turn<Seasons>>) -> Scene {
    let roofs = |people| divide_up(people, 25);
    let weather = last.map(|turn| if turn.report.sunny { Happening::Sun } else { Happening::Rain });
    let raid = (last.filter(|turn| turn.report.raid))
        .map(|turn| Happening::Raid { raiders: divide_up(turn.report.raiders, 4), held: !turn.report.overrun });
    let landmark = |card: CardId| Some(Landmark { name: game.deck[card].name.clone(), shape: game.deck[card].look()? });
    let overrun = last.filter(|turn| turn.report.overrun);
    Scene {
        backdrop: Backdrop::Valley(game.season(state.day).look),
        country: game.look,
        homes: roofs(state.people()),
        ruins: overrun.map_or(0, |turn| (roofs(turn.plan.noon.people()) - roofs(state.people())).max(1)),
        crops: divide_up(state.farmers, 40),
        soldiers: divide_up(state.soldiers, 4),
        store: fraction(state.food, 4 * state.people()),
        buildings: game.standing(state).filter_map(landmark).collect(),
        happenings: weather.into_iter().chain(raid).collect(),
        ..Scene::default()
    }
}
