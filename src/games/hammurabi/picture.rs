//! The city as a picture: a house for 20 people, a granary that fills, and fields along the river.

use super::rules::State;
use super::settings::Hammurabi;
use crate::engine::limits::one_per;
use crate::engine::page::Tone::{Bad, Clay, Dim, Grain, Leaf, Roof, Stone, Water};
use crate::engine::picture::{Canvas, Sprite, between};
use crate::engine::rules::Turn;
use crate::games::farming::view::{draw_fields, richness};

struct Sprites {
    ziggurat: Sprite<'static>,
    house: Sprite<'static>,
    shut_house: Sprite<'static>,
}

const SMALL: Sprites = Sprites {
    ziggurat: &[("    ▄█▄    ", Water), ("  ▄█████▄  ", Roof), ("▄████ ████▄", Clay)],
    house: &[("▄▄▄ ", Clay), ("█▀█ ", Clay)],
    shut_house: &[("▄▄▄ ", Dim), ("█x█ ", Dim)],
};
const LARGE: Sprites = Sprites {
    ziggurat: &[
        ("       ▄█▄       ", Water),
        ("     ▐█████▌     ", Water),
        ("   ▐████≡████▌   ", Roof),
        (" ▐██████≡██████▌ ", Clay),
        ("████████≡████████", Clay),
    ],
    house: &[("▄▄    ", Clay), ("██▄▄▄ ", Clay), ("██▛▜█ ", Clay)],
    shut_house: &[("▄▄    ", Dim), ("██▄▄▄ ", Dim), ("██xx█ ", Dim)],
};
const PALM: Sprite = &[("▄▀█▀▄", Leaf), ("  ▌  ", Clay), ("  ▌  ", Clay), ("  ▌  ", Clay)];
const RAT: Sprite = &[("<:3)~", Stone)];

pub fn draw(
    game: &Hammurabi,
    state: &State,
    last: Option<&Turn<Hammurabi>>,
    progress: Option<f64>,
    canvas: &mut Canvas,
) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes, store) = (canvas.floor(), canvas.zone(18, 57), canvas.zone(57, 100).start);
    let report = last.map(|turn| turn.report).unwrap_or_default();

    canvas.stamp(1, floor, sprites.ziggurat);
    let each = one_per(game.start.people, 5);
    let houses = canvas.line_up(homes.clone(), one_per(state.people, each), sprites.house);
    let pitch = sprites.house[0].0.chars().count() as i64;
    let emptied = homes.start + pitch * houses.len() as i64..homes.end;
    canvas.line_up(emptied, one_per(report.plague_deaths + report.starved, each), sprites.shut_house);
    canvas.granary(store, state.grain, 2 * game.upkeep(state));
    if canvas.is_tall() {
        canvas.stamp(canvas.zone(65, 100).start, floor, PALM);
    }

    // The land that the reign began with reaches most of the way to the edge.
    let shore = canvas.zone(71, 100);
    let owned = state.acres as f64 / (1.5 * game.start.acres.max(1) as f64);
    let fields = shore.start..between(shore.start, shore.end, owned);
    let (sown, crop) = last.map_or((0.0, 0.0), |turn| {
        (turn.orders.plant as f64 / state.acres.max(1) as f64, richness(game.farming.crop, turn.fortune.crop))
    });
    draw_fields(canvas, fields, 1..if canvas.is_tall() { 4 } else { 3 }, sown, crop, progress);
    canvas.band(shore.clone(), 0, "≈", Water);
    canvas.ground(Grain);

    if report.rats_ate > 0 {
        let door = store + if canvas.is_tall() { 8 } else { 5 };
        let x = between(shore.end, door, progress.unwrap_or(1.0));
        for pack in 0..if progress.is_some() { 3 } else { 1 } {
            canvas.stamp(x + 7 * pack, floor, RAT);
        }
    }
    if let Some(progress) = progress.filter(|_| report.plague_deaths > 0) {
        canvas.shower(homes, '+', Bad, progress);
    }
}
