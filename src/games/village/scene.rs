//! The village as a scene: a roof for 10 people, a crop for 20 farmers, a figure for 2 who fight, and a granary.

use super::rules::State;
use super::settings::{Aim, Village};
use crate::engine::limits::divide_up;
use crate::engine::rules::Turn;
use crate::engine::scene::{Backdrop, Happening, Scene, fraction};

pub fn scene(game: &Village, state: &State, last: Option<&Turn<Village>>) -> Scene {
    let roofs = |village: &State| divide_up(village.people(), 10);
    let full = if game.goal.of == Aim::Food { game.goal.amount } else { 2 * state.people() };
    let weather = last.map(|turn| if turn.fortune.sunny { Happening::Sun } else { Happening::Rain });
    let raid = last
        .filter(|turn| turn.fortune.raid)
        .map(|turn| Happening::Raid { raiders: divide_up(turn.report.raiders, 2), held: !turn.was_overrun() });
    Scene {
        backdrop: Backdrop::Woodland,
        homes: roofs(state),
        ruins: last.filter(|turn| turn.was_overrun()).map_or(0, |turn| roofs(turn.plan.noon()) - roofs(state)),
        crops: divide_up(state.farmers, 20),
        soldiers: divide_up(state.soldiers, 2),
        store: fraction(state.food, full),
        happenings: weather.into_iter().chain(raid).collect(),
        ..Scene::default()
    }
}
