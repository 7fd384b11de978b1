//! The parts of a game that several screens show: its heading, picture, history and charts.

use std::time::Duration;

use ratatui::widgets::Sparkline;

use super::surface::{Surface, Zone};
use crate::engine::page::Tone;
use crate::engine::scene::Scene;
use crate::engine::words::{number, span};
use crate::front::terminal::layout::{Line, tabulate, width_of};
use crate::front::terminal::picture::paint;
use crate::play::{GameView, Session};

pub const SHORT_PICTURE: usize = 3;
pub const TALL_PICTURE: usize = 7;
/// The tall sprites need this many columns.
const TALL_PICTURE_WIDTH: usize = 96;
const FRAMES: u32 = 12;
const FRAME_TIME: Duration = Duration::from_millis(55);
const METER_WIDTH: i64 = 16;

/// The animation of a turn.
#[derive(Default)]
pub struct Animation {
    frame: Option<u32>,
    is_in_passing: bool,
}

impl Animation {
    pub fn start(wanted: bool) -> Self {
        Self { frame: wanted.then_some(0), is_in_passing: false }
    }

    /// A key that ends it does its usual work too.
    pub fn in_passing(self) -> Self {
        Self { is_in_passing: true, ..self }
    }

    pub fn progress(&self) -> Option<f64> {
        self.frame.map(|frame| f64::from(frame) / f64::from(FRAMES - 1))
    }

    pub fn pace(&self) -> Option<Duration> {
        self.frame.map(|_| FRAME_TIME)
    }

    pub fn advance(&mut self) {
        self.frame = self.frame.map(|frame| frame + 1).filter(|&frame| frame < FRAMES);
    }

    /// Whether the next key will do nothing but end it.
    pub fn takes_a_key(&self) -> bool {
        self.frame.is_some() && !self.is_in_passing
    }

    /// Ends it, and says whether that took the key.
    pub fn skip(&mut self) -> bool {
        std::mem::take(self).takes_a_key()
    }
}

/// The frame, headed by the game, a `place` in it and its figures.
pub fn frame(surface: &mut Surface, session: &Session, view: &GameView, place: &str) -> Zone {
    let mut left = vec![Tone::Strong.on(session.scenario().rules.title()), Tone::Dim.on(" · "), place.into()];
    let gauges = &view.gauges;
    let mut right: Line = match gauges.iter().find_map(|gauge| Some((gauge, gauge.goal?))) {
        Some((gauge, goal)) => {
            let cells = (gauge.value * METER_WIDTH / goal.max(1)).min(METER_WIDTH) as usize;
            let count = format!(" {} of {}", number(gauge.value), gauge.unit.count(goal));
            vec![
                gauge.tone.on("█".repeat(cells)),
                Tone::Dim.on("░".repeat(METER_WIDTH as usize - cells)),
                gauge.tone.on(count),
            ]
        }
        None => gauges
            .iter()
            .flat_map(|gauge| [Tone::Dim.on(" · "), gauge.tone.on(gauge.unit.count(gauge.value))])
            .skip(1)
            .collect(),
    };
    let room = surface.whole().width - 4;
    if width_of(&left) + width_of(&right) > room {
        right.retain(|text| !text.words.starts_with(['█', '░']));
    }
    if width_of(&left) + width_of(&right) > room {
        left.drain(..2);
    }
    let practice = Tone::Dim.on(" · practice");
    if session.is_practice() && width_of(&left) + width_of(&right) + practice.words.len() <= room {
        left.push(practice);
    }
    surface.frame(&left, &right)
}

/// The tallest picture that fits in a zone's width and in `rows`.
pub fn picture_height(width: usize, rows: usize) -> usize {
    match rows {
        TALL_PICTURE.. if width >= TALL_PICTURE_WIDTH => TALL_PICTURE,
        SHORT_PICTURE.. => SHORT_PICTURE,
        _ => 0,
    }
}

pub fn picture(surface: &mut Surface, zone: Zone, scene: &Scene, progress: Option<f64>) {
    let canvas = paint(scene, zone.width, zone.height, progress);
    for (y, row) in (zone.y..).zip(canvas.rows()) {
        for (x, &(glyph, tone)) in (zone.x..).zip(row).filter(|(_, cell)| cell.0 != ' ') {
            surface.glyph(x, y, glyph, tone);
        }
    }
}

/// The heading of the history and as many of its latest rows as fit.
pub fn latest_turns(session: &Session, zone: Zone) -> Vec<Line> {
    let room = zone.height.saturating_sub(1);
    let mut table = session.history(room);
    if table.rows.len() > room {
        table.rows.remove(0);
    }
    tabulate(&table, zone.width)
}

/// A chart of each gauge, side by side or one above the other.
pub fn charts(surface: &mut Surface, zone: Zone, session: &Session, side_by_side: bool) {
    let charts = session.charts();
    let count = if side_by_side { charts.len() } else { charts.len().min(zone.height / 3) }.max(1);
    let mut rest = zone;
    for chart in charts.iter().take(count) {
        let mut own;
        match side_by_side {
            true => (own, rest) = rest.split((zone.width + 3) / count - 3),
            false => own = rest.take(zone.height / count),
        }
        let values: Vec<i64> = chart.points.iter().map(|point| point.y as i64).collect();
        let (low, high) = values.iter().fold((i64::MAX, 0), |ends, &value| (ends.0.min(value), ends.1.max(value)));
        surface.line(own.take(1), &[chart.tone.on(&chart.name), Tone::Dim.on(format!(" {}", span(low, high)))]);
        // Each turn gets a few columns and a gap while there is room, and later shares a column with others.
        let pitch = (own.width / values.len().max(10)).clamp(1, 4);
        let columns = (pitch * values.len()).min(own.width);
        let height = |column: usize| match pitch > 1 && column % pitch == pitch - 1 {
            true => 0.0,
            false => values[((column + 1) * values.len() - 1) / columns] as f64 / high.max(1) as f64,
        };
        let eighths = 8 * own.height as u64;
        let data: Vec<u64> = (0..columns).map(|column| (height(column) * eighths as f64).ceil() as u64).collect();
        surface.render(own, Sparkline::default().data(data).max(eighths).style(surface.theme.style(chart.tone)));
    }
}
