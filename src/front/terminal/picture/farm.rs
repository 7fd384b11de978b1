//! The store house and the fields, which several backdrops have.

use std::ops::Range;

use super::canvas::{Canvas, EIGHTHS, between};
use crate::engine::page::Tone;
use crate::engine::scene::Fields;

/// A store house with a window that shows how `full` it is.
pub fn draw_store(canvas: &mut Canvas, x: i64, full: f64) {
    let (floors, roof, wall, fill) = match canvas.is_tall() {
        true => (3, "▄▟████▙▄", " ▌    ▐ ", 4),
        false => (2, "▟██▙", "▌  ▐", 2),
    };
    let inset = (wall.chars().count() - fill) as i64 / 2;
    // In eighths of a row; any grain at all shows.
    let eighths = (full.clamp(0.0, 1.0) * (8 * floors) as f64).ceil() as i64;
    for floor in 0..floors {
        let level = EIGHTHS[(eighths - 8 * floor).clamp(0, 8) as usize];
        canvas.stamp(x, canvas.floor() + floor, &[(wall, Tone::Stone)]);
        canvas.stamp(x + inset, canvas.floor() + floor, &[(&level.repeat(fill), Tone::Grain)]);
    }
    canvas.stamp(x, canvas.floor() + floors, &[(roof, Tone::Clay)]);
}

/// The sown share stands as high as it yielded, and grows while the turn is animated.
pub fn draw_fields(canvas: &mut Canvas, room: Range<i64>, rows: Range<i64>, fields: Fields, progress: Option<f64>) {
    let zone = room.start..between(room.start, room.end, fields.extent);
    let edge = zone.start + ((zone.end - zone.start) as f64 * fields.sown.clamp(0.0, 1.0)).round() as i64;
    let (pattern, tone) = match progress.unwrap_or(1.0) {
        ..0.25 => (".", Tone::Leaf),
        ..0.5 => (",", Tone::Leaf),
        _ if fields.richness < 0.34 => (", ", Tone::Clay),
        _ if fields.richness < 0.67 => ("¡,", Tone::Grain),
        _ => ("¡", Tone::Grain),
    };
    for height in rows {
        let indent = (height - canvas.floor()).max(0);
        canvas.band(zone.start + indent..edge, height, pattern, tone);
        canvas.band(edge.max(zone.start + indent)..zone.end, height, ". ", Tone::Dim);
    }
}
