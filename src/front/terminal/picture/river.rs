//! A city: a ziggurat, houses, a store house, and fields along the river.

use super::canvas::{Canvas, Sprite, between};
use super::farm::{draw_fields, draw_store};
use crate::engine::page::Tone::{Bad, Clay, Dim, Grain, Leaf, Roof, Stone, Water};
use crate::engine::scene::{Happening, Scene};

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

pub fn draw(scene: &Scene, progress: Option<f64>, canvas: &mut Canvas) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes, store) = (canvas.floor(), canvas.zone(18, 57), canvas.zone(57, 100).start);

    canvas.stamp(1, floor, sprites.ziggurat);
    let houses = canvas.line_up(homes.clone(), scene.homes, sprites.house);
    let pitch = sprites.house[0].0.chars().count() as i64;
    let emptied = homes.start + pitch * houses.len() as i64..homes.end;
    canvas.line_up(emptied, scene.ruins, sprites.shut_house);
    draw_store(canvas, store, scene.store);
    if canvas.is_tall() {
        canvas.stamp(canvas.zone(65, 100).start, floor, PALM);
    }

    let shore = canvas.zone(71, 100);
    if let Some(fields) = scene.fields {
        draw_fields(canvas, shore.clone(), 1..if canvas.is_tall() { 4 } else { 3 }, fields, progress);
    }
    canvas.band(shore.clone(), 0, "≈", Water);
    canvas.ground(Grain);

    if scene.happenings.contains(&Happening::Rats) {
        let door = store + if canvas.is_tall() { 8 } else { 5 };
        let x = between(shore.end, door, progress.unwrap_or(1.0));
        for pack in 0..if progress.is_some() { 3 } else { 1 } {
            canvas.stamp(x + 7 * pack, floor, RAT);
        }
    }
    if let Some(progress) = progress.filter(|_| scene.happenings.contains(&Happening::Plague)) {
        canvas.shower(homes, '+', Bad, progress);
    }
}
