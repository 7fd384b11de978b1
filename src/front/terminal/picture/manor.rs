//! A manor: a mill, huts, a churchyard, a barn, and strips of field.

use super::canvas::{Canvas, Sprite};
use super::farm::{draw_fields, draw_store};
use crate::engine::page::Tone::{Clay, Dim, Grain, Leaf, Roof, Stone};
use crate::engine::scene::Scene;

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

pub fn draw(scene: &Scene, progress: Option<f64>, canvas: &mut Canvas) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes) = (canvas.floor(), canvas.zone(7, 58));

    canvas.stamp(1, floor, sprites.mill[(progress.unwrap_or(0.0) * 6.0) as usize % 2]);
    let huts = canvas.line_up(homes.clone(), scene.homes, sprites.hut);
    let churchyard = huts.last().map_or(homes.start, |hut| hut + 5)..homes.end;
    canvas.line_up(churchyard, scene.graves, sprites.grave);
    draw_store(canvas, homes.end, scene.store);
    if canvas.is_tall() {
        canvas.stamp(canvas.zone(94, 100).start, floor, OAK);
    }
    if let Some(fields) = scene.fields {
        let room = canvas.zone(67, if canvas.is_tall() { 93 } else { 99 });
        draw_fields(canvas, room, floor..floor + 3, fields, progress);
    }
    canvas.ground(Leaf);
}
