//! Bunting and fireworks, in whatever sky a won game's picture has left.

use super::canvas::Canvas;
use crate::engine::page::Tone;

const TONES: [Tone; 4] = [Tone::Grain, Tone::Roof, Tone::Water, Tone::Leaf];
const BURST: [&str; 3] = ["\\ ' /", "- * -", "/ . \\"];
const PITCH: usize = 13;

pub fn draw(progress: Option<f64>, canvas: &mut Canvas) {
    let (whole, top) = (canvas.zone(0, 100), canvas.top());
    let beat = progress.map_or(0, |progress| (progress * 6.0) as usize);
    for (place, x) in whole.clone().step_by(PITCH).enumerate().filter(|_| canvas.is_tall()).collect::<Vec<_>>() {
        for (height, row) in (top - 3..top).rev().zip(BURST) {
            canvas.band(x + 4..x + 9, height, row, TONES[(place + beat) % TONES.len()]);
        }
    }
    for (place, x) in whole.step_by(2).enumerate() {
        canvas.band(x..x + 1, top, "▼", TONES[(place + beat) % TONES.len()]);
        canvas.band(x + 1..x + 2, top, "'", Tone::Dim);
    }
}
