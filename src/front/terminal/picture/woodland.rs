//! A clearing: crops, roofs where the woods stood, a store house, and spears behind a gate.

use super::canvas::{Canvas, Sprite, between};
use super::farm::draw_store;
use crate::engine::page::Tone::{Bad, Clay, Dim, Grain, Guard, Leaf, Roof, Stone, Water};
use crate::engine::scene::{Happening, Scene};

struct Sprites {
    crop: Sprite<'static>,
    house: Sprite<'static>,
    ruin: Sprite<'static>,
    woods: Sprite<'static>,
    soldier: Sprite<'static>,
    raider: Sprite<'static>,
    gate: Sprite<'static>,
}

const SMALL: Sprites = Sprites {
    crop: &[("¡¡", Grain), ("││", Leaf)],
    house: &[("▟█▙ ", Roof), ("█▀█ ", Clay)],
    ruin: &[("▙ ▗ ", Dim)],
    woods: &[(" ▲     ", Leaf), ("▲│  ▲  ", Leaf)],
    soldier: &[("o↑", Guard), ("Λ│", Guard)],
    raider: &[("\\o", Bad), (" Λ", Bad)],
    gate: &[("▲", Clay), ("█", Clay), ("█", Clay)],
};
const LARGE: Sprites = Sprites {
    crop: &[("¡ ¡", Grain), ("│¡│", Grain), ("\\│/", Leaf)],
    house: &[(" ▟█▙  ", Roof), ("▟███▙ ", Roof), ("▐█▀█▌ ", Clay)],
    ruin: &[("▗     ", Dim), ("▐▙  ▖ ", Dim)],
    woods: &[("  ▟▙       ", Leaf), (" ▟██▙   ▲  ", Leaf), ("  ▐▌    │  ", Clay)],
    soldier: &[(" ↑", Stone), ("o│", Guard), ("Λ│", Guard)],
    raider: &[("\\  ", Stone), (" o ", Bad), (" Λ ", Bad)],
    gate: &[("▲▲", Clay), ("██", Clay), ("██", Clay), ("██", Clay)],
};
const TREE: Sprite = &[(" ▟▙ ", Leaf), ("▟██▙", Leaf), ("▟██▙", Leaf), (" ▐▌ ", Clay)];
const SMOKE: Sprite = &[(" (", Stone), (") ", Stone)];
const SUN: Sprite = &[("─ ● ─", Grain)];

pub fn draw(scene: &Scene, progress: Option<f64>, canvas: &mut Canvas) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes, gate) = (canvas.floor(), canvas.zone(12, 65), canvas.zone(92, 100).start);

    canvas.line_up(canvas.zone(0, 11), scene.crops, sprites.crop);
    let houses = canvas.line_up(homes.clone(), scene.homes, sprites.house);
    let pitch = sprites.house[0].0.chars().count() as i64;
    let ruins = canvas.line_up(homes.start + pitch * houses.len() as i64..homes.end, scene.ruins, sprites.ruin);
    canvas.line_up(homes.start + pitch * (houses.len() + ruins.len()) as i64..homes.end, i64::MAX, sprites.woods);
    draw_store(canvas, homes.end, scene.store);
    canvas.line_up(canvas.zone(72, 92), scene.soldiers, sprites.soldier);
    canvas.stamp(gate, floor, sprites.gate);
    if canvas.is_tall() {
        canvas.line_up(canvas.zone(96, 100), 2, TREE);
    }
    canvas.ground(Leaf);

    if scene.happenings.iter().any(|happening| matches!(happening, Happening::Raid { .. })) {
        for x in ruins.into_iter().chain([gate + 2]) {
            canvas.stamp(x, floor + 1, SMOKE);
        }
    }
    let Some(progress) = progress else { return };
    for &happening in &scene.happenings {
        match happening {
            Happening::Sun => {
                let sky = canvas.zone(2, 55);
                canvas.stamp(between(sky.start, sky.end, progress), canvas.top(), SUN);
            }
            Happening::Rain => canvas.shower(canvas.zone(0, 100), '/', Water, progress),
            Happening::Raid { raiders, held } => {
                let edge = canvas.zone(0, 100).end;
                // Beaten raiders reach the gate and run back; the others pour through it.
                let front = match held {
                    true => between(edge, gate + 1, 2.5 * progress.min(1.0 - progress)),
                    false => between(edge, homes.start, progress),
                };
                canvas.line_up(front..edge + 4, raiders, sprites.raider);
            }
            Happening::Plague => canvas.shower(homes.clone(), '+', Bad, progress),
            Happening::Rats => {}
        }
    }
}
