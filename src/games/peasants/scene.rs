//! The manor as a scene: a hut or a grave for each fifth of the first people, a barn that fills, and the fields.

use super::rules::State;
use super::settings::Peasants;
use crate::engine::limits::divide_up;
use crate::engine::rules::Turn;
use crate::engine::scene::{Backdrop, Scene, fraction};
use crate::games::farming::view::fields;

pub fn scene(game: &Peasants, state: &State, last: Option<&Turn<Peasants>>) -> Scene {
    let (household, yields) = (divide_up(game.start.people, 5), game.farming.crop);
    Scene {
        backdrop: Backdrop::Manor,
        homes: divide_up(state.people, household),
        graves: last.map_or(0, |turn| divide_up(turn.report.starved, household)),
        store: fraction(state.grain, state.acres * yields.high),
        fields: Some(fields(state.acres, yields, last.map(|turn| (turn.orders.plant, turn.fortune.crop)))),
        ..Scene::default()
    }
}
