//! The city as a scene: a house for each fifth of the founders, a granary that fills, and fields along the river.

use super::rules::State;
use super::settings::Hammurabi;
use crate::engine::limits::divide_up;
use crate::engine::rules::Turn;
use crate::engine::scene::{Backdrop, Fields, Happening, Scene, fraction};
use crate::games::farming::view::fields;

pub fn scene(game: &Hammurabi, state: &State, last: Option<&Turn<Hammurabi>>) -> Scene {
    let (household, report) = (divide_up(game.start.people, 5), last.map(|turn| turn.report).unwrap_or_default());
    // The land that the reign began with takes two thirds of the room.
    let extent = fraction(2 * state.acres, 3 * game.start.acres.max(1));
    let harvest = last.map(|turn| (turn.orders.plant, turn.fortune.crop));
    let harms = [(report.rats_ate, Happening::Rats), (report.plague_deaths, Happening::Plague)];
    Scene {
        backdrop: Backdrop::River,
        homes: divide_up(state.people, household),
        ruins: divide_up(report.plague_deaths + report.starved, household),
        store: fraction(state.grain, 2 * game.upkeep(state)),
        fields: Some(Fields { extent, ..fields(state.acres, game.farming.crop, harvest) }),
        happenings: harms.into_iter().filter_map(|(toll, harm)| (toll > 0).then_some(harm)).collect(),
        ..Scene::default()
    }
}
