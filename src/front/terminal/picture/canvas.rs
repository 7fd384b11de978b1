//! A grid of toned characters to draw on.

use std::ops::Range;

use crate::engine::page::Tone;

/// A cell filled from below, by eighths.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Rows from top to bottom, each with its tone. Spaces are see-through.
pub type Sprite<'a> = &'a [(&'a str, Tone)];

/// Heights are counted from the ground up.
pub struct Canvas {
    width: i64,
    rows: Vec<Vec<(char, Tone)>>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width: width as i64, rows: vec![vec![(' ', Tone::Plain); width]; height] }
    }

    /// Top row first.
    pub fn rows(&self) -> impl Iterator<Item = &[(char, Tone)]> {
        self.rows.iter().rev().map(Vec::as_slice)
    }

    pub fn top(&self) -> i64 {
        self.rows.len() as i64 - 1
    }

    /// Whether there is room for large sprites above a line of ground.
    pub fn is_tall(&self) -> bool {
        self.rows.len() >= 6
    }

    /// The height at which things stand.
    pub fn floor(&self) -> i64 {
        i64::from(self.is_tall())
    }

    /// The columns between two percentages of the width.
    pub fn zone(&self, from: i64, to: i64) -> Range<i64> {
        self.width * from / 100..self.width * to / 100
    }

    fn cell(&mut self, x: i64, height: i64) -> Option<&mut (char, Tone)> {
        self.rows.get_mut(usize::try_from(height).ok()?)?.get_mut(usize::try_from(x).ok()?)
    }

    pub fn stamp(&mut self, x: i64, height: i64, sprite: Sprite) {
        for (height, (row, tone)) in (height..).zip(sprite.iter().rev()) {
            for (x, glyph) in (x..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ') {
                if let Some(cell) = self.cell(x, height) {
                    *cell = (glyph, *tone);
                }
            }
        }
    }

    /// Stands up to `count` copies side by side on the floor, as many as fit, and returns where each begins.
    pub fn line_up(&mut self, zone: Range<i64>, count: i64, sprite: Sprite) -> Vec<i64> {
        let pitch = sprite.iter().map(|(row, _)| row.chars().count()).max().unwrap_or(1).max(1);
        let places: Vec<i64> =
            (zone.start..=zone.end - pitch as i64).step_by(pitch).take(count.max(0) as usize).collect();
        for &x in &places {
            self.stamp(x, self.floor(), sprite);
        }
        places
    }

    /// Repeats a pattern along one row, behind whatever is there.
    pub fn band(&mut self, zone: Range<i64>, height: i64, pattern: &str, tone: Tone) {
        for (x, glyph) in zone.zip(pattern.chars().cycle()) {
            if let Some(cell) = self.cell(x, height).filter(|cell| cell.0 == ' ') {
                *cell = (glyph, tone);
            }
        }
    }

    /// The line of ground, where there is room for one.
    pub fn ground(&mut self, tone: Tone) {
        if self.is_tall() {
            self.band(0..self.width, 0, "▀", tone);
        }
    }

    /// Scatters a glyph over the empty cells, slanting and falling as `progress` goes from 0 to 1.
    pub fn shower(&mut self, zone: Range<i64>, glyph: char, tone: Tone, progress: f64) {
        let fallen = (progress * 12.0) as i64;
        for height in self.floor()..=self.top() {
            for x in zone.clone().filter(|x| (x + 4 * (height + fallen)) % 9 == 0) {
                self.band(x..x + 1, height, glyph.encode_utf8(&mut [0; 4]), tone);
            }
        }
    }
}

/// The column that something moving from `from` to `to` has reached.
pub fn between(from: i64, to: i64, progress: f64) -> i64 {
    from + ((to - from) as f64 * progress.clamp(0.0, 1.0)) as i64
}
