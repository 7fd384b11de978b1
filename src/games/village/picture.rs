//! The village as a picture: a roof for 10 people where the woods stood, a spear for 2 soldiers, and a granary.

use super::rules::State;
use super::settings::{Aim, Village};
use crate::engine::limits::one_per;
use crate::engine::page::Tone::{Bad, Clay, Dim, Grain, Guard, Leaf, Roof, Stone, Water};
use crate::engine::picture::{Canvas, Sprite, between};
use crate::engine::rules::Turn;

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

pub fn draw(game: &Village, state: &State, last: Option<&Turn<Village>>, progress: Option<f64>, canvas: &mut Canvas) {
    let sprites = if canvas.is_tall() { &LARGE } else { &SMALL };
    let (floor, homes, gate) = (canvas.floor(), canvas.zone(12, 65), canvas.zone(92, 100).start);
    let raid = last.filter(|turn| turn.fortune.raid);
    let sacked = raid.filter(|turn| turn.was_overrun());

    canvas.line_up(canvas.zone(0, 11), one_per(state.farmers, 20), sprites.crop);
    let roofs = one_per(state.people(), 10);
    let houses = canvas.line_up(homes.clone(), roofs, sprites.house);
    let pitch = sprites.house[0].0.chars().count() as i64;
    let burned = sacked.map_or(0, |turn| one_per(turn.plan.morning().people(), 10) - roofs);
    let ruins = canvas.line_up(homes.start + pitch * houses.len() as i64..homes.end, burned, sprites.ruin);
    canvas.line_up(homes.start + pitch * (houses.len() + ruins.len()) as i64..homes.end, i64::MAX, sprites.woods);
    let full = if game.goal.of == Aim::Food { game.goal.amount } else { 2 * state.people() };
    canvas.granary(homes.end, state.food, full);
    canvas.line_up(canvas.zone(72, 92), one_per(state.soldiers, 2), sprites.soldier);
    canvas.stamp(gate, floor, sprites.gate);
    if canvas.is_tall() {
        canvas.line_up(canvas.zone(96, 100), 2, TREE);
    }
    canvas.ground(Leaf);

    if raid.is_some() {
        for x in ruins.into_iter().chain([gate + 2]) {
            canvas.stamp(x, floor + 1, &[(" (", Stone), (") ", Stone)]);
        }
    }
    let (Some(turn), Some(progress)) = (last, progress) else { return };
    if turn.fortune.sunny {
        let sky = canvas.zone(2, 55);
        canvas.stamp(between(sky.start, sky.end, progress), canvas.top(), &[("─ ● ─", Grain)]);
    } else {
        canvas.shower(canvas.zone(0, 100), '/', Water, progress);
    }
    if raid.is_some() {
        let edge = canvas.zone(0, 100).end;
        // Beaten raiders reach the gate and run back; the others pour through it.
        let front = match sacked {
            Some(_) => between(edge, homes.start, progress),
            None => between(edge, gate + 1, 2.5 * progress.min(1.0 - progress)),
        };
        canvas.line_up(front..edge + 4, one_per(turn.report.raiders, 2), sprites.raider);
    }
}
