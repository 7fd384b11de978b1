//! The manor as a picture: a hut for 20 people, a barn that fills, and the strips of field.

use super::rules::State;
use super::settings::Peasants;
use crate::engine::limits::one_per;
use crate::engine::page::Tone::{Clay, Dim, Grain, Leaf, Roof, Stone};
use crate::engine::picture::{Canvas, Sprite};
use crate::engine::rules::Turn;
use crate::games::farming::view::{draw_fields, richness};

struct Sprites {
    /// The sails in two positions, to turn while a year passes.
    mill: [Sprite<'static>; 2],
    hut: Sprite<'static>,
    grave: Sprite<'static>,
}

const SMALL: Sprites = Sprites {
    mill: [&[("\\ /", Stone), (" ● ", Roof), ("/█\\", Stone)], &[(" │ ", Stone), ("─●─", Roof), (" █ ", Stone)]],
    hut: &[("▟▙ ", Grain), ("▛▜ ", Stone)],
    grave: &[("† ", Dim)],
};
const LARGE: Sprites = Sprites {
    mill: [
        &[("\\   /", Stone), (" \\ / ", Stone), (" ▟●▙ ", Roof), (" /█\\ ", Stone), ("/▟█▙\\", Stone)],
        &[("  │  ", Stone), ("  │  ", Stone), ("──●──", Roof), (" ▐█▌ ", Stone), (" ▟█▙ ", Stone)],
    ],
    hut: &[("▗▟▙▖", Grain), ("▐▛▜▌", Stone)],
    grave: &[("† ", Dim)],
};
const OAK: Sprite = &[(" ▄██▄ ", Leaf), ("▐████▌", Leaf), (" ▀██▀ ", Leaf), ("  ▐▌  ", Clay)];

pub fn draw(game: &Peasants, state: &State, last: Option<&Turn<Peasants>>, progress: Option<f64>, canvas: &mut Canvas) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes) = (canvas.floor(), canvas.zone(7, 58));
    let each = one_per(game.start.people, 5);

    canvas.stamp(1, floor, sprites.mill[(progress.unwrap_or(0.0) * 6.0) as usize % 2]);
    let huts = canvas.line_up(homes.clone(), one_per(state.people, each), sprites.hut);
    let churchyard = huts.last().map_or(homes.start, |hut| hut + 5)..homes.end;
    canvas.line_up(churchyard, last.map_or(0, |turn| one_per(turn.report.starved, each)), sprites.grave);
    canvas.granary(homes.end, state.grain, state.acres * game.farming.crop.high);
    if canvas.is_tall() {
        canvas.stamp(canvas.zone(94, 100).start, floor, OAK);
    }
    let (sown, crop) = last.map_or((0.0, 0.0), |turn| {
        (turn.orders.plant as f64 / state.acres.max(1) as f64, richness(game.farming.crop, turn.fortune.crop))
    });
    draw_fields(
        canvas,
        canvas.zone(67, if canvas.is_tall() { 93 } else { 99 }),
        floor..floor + 3,
        sown,
        crop,
        progress,
    );
    canvas.ground(Leaf);
}
