//! A sprite for each shape of building, four columns wide and up to three rows high.

use super::canvas::Sprite;
use crate::engine::page::Tone::{Bad, Clay, Dim, Grain, Guard, Leaf, Roof, Stone, Water};
use crate::engine::scene::Shape;

pub fn sprite(shape: Shape) -> Sprite<'static> {
    match shape {
        Shape::Hall => &[(" ▲  ", Grain), ("▟██▙", Guard), ("█▀▀█", Clay)],
        Shape::Mill => &[("\\ / ", Stone), ("/█\\ ", Stone), ("▟█▙ ", Clay)],
        Shape::Barn => &[("▟██▙", Grain), ("▐██▌", Clay), ("│  │", Stone)],
        Shape::Cellar => &[(" ▄▄ ", Leaf), ("▟▛▜▙", Stone)],
        Shape::Forge => &[("  ) ", Dim), ("▄▄█ ", Stone), ("█▲█▌", Roof)],
        Shape::Shed => &[("▄▄▄▖", Clay), ("▌≡ ▌", Clay)],
        Shape::Fence => &[("▲▲▲▲", Clay), ("││││", Clay)],
        Shape::Wall => &[("▌▌▌▌", Stone), ("████", Stone)],
        Shape::Tower => &[("▟██▙", Clay), ("▐▀▀▌", Clay), ("/  \\", Clay)],
        Shape::Keep => &[("▌▌▐▐", Stone), ("████", Stone), ("█▛▜█", Stone)],
        Shape::Beacon => &[(" ▲▲ ", Bad), (" ▜▛ ", Stone), (" ▐▌ ", Stone)],
        Shape::Chapel => &[(" †  ", Grain), ("▟█▙ ", Stone), ("█▀█ ", Stone)],
        Shape::Hospital => &[("▟██▙", Stone), ("█++█", Bad)],
        Shape::Inn => &[("▟█▙ ", Roof), ("███┬", Clay), ("█▀█●", Grain)],
        Shape::Stall => &[("▄▄▄▄", Bad), ("│oo│", Grain)],
        Shape::Tent => &[(" ↑  ", Guard), ("▟▛▜▙", Guard)],
        Shape::Target => &[("→(●)", Bad), ("  Λ ", Clay)],
        Shape::Mine => &[(" ▟▙ ", Stone), ("▟▛▜▙", Dim)],
        Shape::Boat => &[(" ▟│ ", Stone), ("▜██▛", Clay), ("≈≈≈≈", Water)],
        Shape::Channel => &[("¡  ¡", Leaf), ("▙≈≈▟", Water)],
        Shape::Trees => &[("▄▖▗▄", Leaf), ("●██●", Leaf), (" ▐▌ ", Clay)],
        Shape::Garden => &[("* * ", Roof), ("¡│¡│", Leaf)],
        Shape::Signpost => &[(" ├→ ", Clay), ("≡┴≡≡", Stone)],
        Shape::Dome => &[("▗▄▄▖", Water), ("█░░█", Water)],
    }
}
