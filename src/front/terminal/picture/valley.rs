//! A valley through the year: fields, homes, a store house, each building, and spears behind a gate.

use super::canvas::{Canvas, Sprite, between};
use super::farm::draw_store;
use super::landmarks;
use crate::engine::page::Tone::{self, Bad, Clay, Dim, Grain, Guard, Leaf, Plain, Roof, Stone, Water};
use crate::engine::scene::{Country, Happening, Landmark, Scene, Season};

/// What the season does to the look of things.
struct Dress {
    crop: Sprite<'static>,
    house: Sprite<'static>,
    tree: Sprite<'static>,
    /// What lies between things, on the ground.
    litter: &'static str,
    ground: Tone,
    /// What falls in bad weather.
    fall: char,
}

const HOUSE: Sprite = &[("▟█▙ ", Roof), ("█▀█ ", Clay)];
const RUIN: Sprite = &[(" (  ", Stone), ("▙ ▗ ", Dim)];
const SOLDIER: Sprite = &[("o↑", Guard), ("Λ│", Guard)];
const RAIDER: Sprite = &[("\\o", Bad), (" Λ", Bad)];
const GATE: Sprite = &[("▲", Clay), ("█", Clay), ("█", Clay)];
const SUN: Sprite = &[("─ ● ─", Grain)];
const LANDMARK_WIDTH: i64 = 4;

fn dress(season: Season) -> Dress {
    let (crop, house, tree, litter, ground, fall): (Sprite, Sprite, Sprite, _, _, _) = match season {
        Season::Spring => {
            (&[(",,", Leaf)], HOUSE, &[(" .*.  ", Roof), ("*:*:* ", Leaf), ("  │   ", Clay)], ", '  ", Leaf, '/')
        }
        Season::Summer => (
            &[("¡¡", Leaf), ("││", Leaf)],
            HOUSE,
            &[(" ▟█▙  ", Leaf), ("▜███▛ ", Leaf), ("  │   ", Clay)],
            "\" ",
            Leaf,
            '/',
        ),
        Season::Autumn => (
            &[("▲ ", Grain), ("█▖", Grain)],
            HOUSE,
            &[(" ░█░  ", Grain), ("░█░█░ ", Roof), ("  │   ", Clay)],
            ".  ,",
            Grain,
            '/',
        ),
        Season::Winter => (
            &[("▂▃", Plain)],
            &[(" )  ", Dim), ("▟█▙ ", Plain), ("█▀█ ", Clay)],
            &[(" \\ /  ", Stone), (" \\│/  ", Stone), ("  │   ", Clay)],
            "▁▂▁▁",
            Plain,
            '*',
        ),
        Season::Barren => (
            &[("▗▖", Water), ("¡¡", Leaf)],
            &[("▗▄▖ ", Stone), ("█░█ ", Stone)],
            &[("   .  ", Dim), ("      ", Dim), (" ▄▟▙  ", Roof)],
            ".   ",
            Roof,
            '.',
        ),
    };
    Dress { crop, house, tree, litter, ground, fall }
}

/// What stands about in a country in place of the season's trees, and what lies on its horizon.
fn country_dress(country: Country) -> Option<(Sprite<'static>, &'static str, Tone)> {
    Some(match country {
        Country::Valley => return None,
        Country::Coast => (&[("  ▟│  ", Stone), (" ▜██▛ ", Clay), ("≈≈≈≈≈≈", Water)], "≈≈≈ ≈≈≈≈≈ ≈≈", Water),
        Country::Marches => (&[("  ▲   ", Bad), (" ▌▌▐  ", Stone), (" ███  ", Stone)], "↑↑↑↑↑↑ ", Clay),
        Country::Highlands => (&[("  ▲   ", Plain), (" ▟█▙  ", Stone), ("▟███▙ ", Stone)], " /\\  /\\/\\   ", Stone),
        Country::Crossroads => (&[("←┬→   ", Clay), (" │▗▄▄ ", Grain), (" │o─o ", Clay)], "== == ", Clay),
    })
}

pub fn draw(scene: &Scene, season: Season, progress: Option<f64>, canvas: &mut Canvas) {
    let country = country_dress(scene.country);
    let dress = Dress { tree: country.map_or(dress(season).tree, |(sprite, ..)| sprite), ..dress(season) };
    let (floor, whole) = (canvas.floor(), canvas.zone(0, 100));
    let (homes, plots, gate) = (canvas.zone(9, 40), canvas.zone(47, 87), whole.end - 2);

    canvas.line_up(canvas.zone(0, 8), scene.crops, dress.crop);
    let mut free = homes.start + 4 * canvas.line_up(homes.clone(), scene.homes, dress.house).len() as i64;
    free += 4 * canvas.line_up(free..homes.end, scene.ruins, RUIN).len() as i64;
    canvas.line_up(free..homes.end + 1, 1, dress.tree);
    draw_store(canvas, homes.end, scene.store);
    let free = draw_buildings(canvas, plots.start, plots.end, &scene.buildings);
    canvas.line_up(free.max(plots.end - 13)..plots.end + 1, 2, dress.tree);
    canvas.line_up(plots.end..gate, scene.soldiers, SOLDIER);
    canvas.stamp(gate, floor, GATE);
    canvas.band(whole.start..plots.end, floor, dress.litter, dress.ground);
    canvas.ground(dress.ground);
    if let Some((_, horizon, tone)) = country {
        canvas.band(whole.start..homes.end, floor + 2, horizon, tone);
    }

    let Some(progress) = progress else { return };
    for &happening in &scene.happenings {
        match happening {
            Happening::Sun => canvas.stamp(between(0, homes.end, progress), canvas.top(), SUN),
            Happening::Rain => canvas.shower(whole.clone(), dress.fall, Water, progress),
            Happening::Raid { raiders, held } => {
                // Beaten raiders reach the soldiers and run back; the others pour through.
                let front = match held {
                    true => between(whole.end, gate - 4, 2.5 * progress.min(1.0 - progress)),
                    false => between(whole.end, homes.start, progress),
                };
                canvas.line_up(front..whole.end + 4, raiders, RAIDER);
            }
            Happening::Rats | Happening::Plague => {}
        }
    }
}

/// Stands the newest that fit side by side, named where the picture is tall, and returns the first free column.
fn draw_buildings(canvas: &mut Canvas, from: i64, to: i64, buildings: &[Landmark]) -> i64 {
    let widest = if canvas.is_tall() { 2 * LANDMARK_WIDTH } else { LANDMARK_WIDTH + 1 };
    let pitch = ((to - from) / buildings.len().max(1) as i64).clamp(LANDMARK_WIDTH, widest);
    let shown = &buildings[buildings.len().saturating_sub(((to - from) / pitch).max(0) as usize)..];
    for (place, building) in (0..).zip(shown) {
        let (x, floor) = (from + place * pitch, canvas.floor());
        canvas.stamp(x, floor, landmarks::sprite(building.shape));
        // A cell holds one narrow character. Names take turns on two rows, so that each has room.
        if canvas.is_tall() && building.name.chars().all(|letter| letter.is_ascii() && !letter.is_control()) {
            canvas.stamp(x, floor + 3 + place % 2, &[(&format!("{:.1$}", building.name, 2 * pitch as usize - 1), Dim)]);
        }
    }
    from + pitch * shown.len() as i64
}
