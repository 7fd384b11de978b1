//! A trend as rows of bars: the level, then a strip for each thing that moved it, then the axis.

use super::picture::EIGHTHS;
use crate::engine::page::{Series, Text, Tone, Trend};
use crate::engine::words::number;

const LABEL_WIDTH: usize = 12;
const LONGEST_LABEL: usize = LABEL_WIDTH - 1;
const SCALE_WIDTH: usize = 10;

pub fn lines(trend: &Trend, width: usize, level_rows: usize) -> Vec<Vec<Text>> {
    let Some((first, last)) = trend.span() else { return Vec::new() };
    let (steps, room) = ((last - first + 1).max(1) as usize, width.saturating_sub(LABEL_WIDTH + SCALE_WIDTH).max(1));
    // Each step gets a few columns while there is room, and later shares a bar with its neighbours.
    let (bars, pitch) = (steps.min(room), (room / steps).clamp(1, 4));
    let bar_of = |x: i64| (x - first).max(0) as usize * bars / steps;
    let strip = |series: &Series, highest: f64, rows: usize| {
        let mut heights = vec![0.0_f64; bars];
        for point in &series.points {
            if let Some(height) = heights.get_mut(bar_of(point.x)) {
                *height = height.max(point.y);
            }
        }
        let layer = |row: usize| {
            let bar = |height: &f64| {
                let eighths = (height / highest * (8 * rows) as f64 + 0.8) as usize;
                format!("{:pitch$}", EIGHTHS[eighths.saturating_sub(8 * row).min(8)].repeat((pitch - 1).max(1)))
            };
            let (label, scale) = if row + 1 == rows {
                (&*series.name, format!("max {}", number(highest.round() as i64)))
            } else {
                ("", "".into())
            };
            let bars = series.tone.on(heights.iter().map(bar).collect::<String>());
            vec![Tone::Dim.on(format!("{label:LABEL_WIDTH$.LONGEST_LABEL$}")), bars, Tone::Dim.on(format!(" {scale}"))]
        };
        Vec::from_iter((0..rows).rev().map(layer))
    };
    let changes = || trend.gains.iter().chain(&trend.losses);
    let largest = changes().flat_map(|series| &series.points).map(|point| point.y).fold(1.0, f64::max);
    let mut lines = strip(&trend.level, trend.highest, level_rows);
    lines.extend(trend.beside.iter().flat_map(|beside| strip(beside, trend.highest, level_rows)));
    lines.extend(changes().flat_map(|series| strip(series, largest, 1)));

    let label = Tone::Dim.on(format!("{:LABEL_WIDTH$}", trend.x_axis));
    lines.push(match trend.marked {
        Some(x) => vec![label, Tone::Strong.on(format!("{}▲ {x}", " ".repeat(bar_of(x) * pitch)))],
        None => vec![label, Tone::Dim.on(format!("{:<2$}{}", first.to_string() + " ", last, (bars - 1) * pitch))],
    });
    lines
}
