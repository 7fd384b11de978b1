//! The report's charts, as SVG.

use maud::{Markup, html};

use crate::class::discussion::Discussion;
use crate::engine::page::Datum;
use crate::engine::words::{capitalised, escape_controls, number};

/// The plot's edges within a picture, in its own units.
const LEFT: f64 = 80.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 500.0;
const HEIGHT: f64 = 575.0;
const SCATTER_WIDTH: f64 = 760.0;
const DOT: f64 = 17.0;
/// In a larger class names would crowd the dots, so only the list beside the chart has them.
const MOST_NAMED: usize = 10;
/// More dots than this find no room apart.
const MOST_SPREAD: usize = 100;
/// About the width of a letter in a label.
const LETTER: f64 = 12.5;

/// An upright axis from 0 to a round figure.
struct Scale {
    step: f64,
    top: f64,
}

impl Scale {
    fn up_to(highest: f64, least_step: f64) -> Self {
        let steps = (0..14).flat_map(|power| [1.0, 2.0, 5.0].map(|figure| least_step * figure * 10_f64.powi(power)));
        let step = steps.into_iter().find(|step| highest <= 6.0 * step).unwrap_or(highest);
        Self { step, top: (highest / step).ceil().max(1.0) * step }
    }

    fn y(&self, value: f64) -> f64 {
        (BOTTOM - (BOTTOM - TOP) * value / self.top).round()
    }

    fn draw(&self, right: f64, title: &str) -> Markup {
        let label = |value: f64| if self.step < 1.0 { Datum::Decimal(value).to_string() } else { number(value as i64) };
        html! {
            @for value in (0..=(self.top / self.step).round() as u32).map(|steps| f64::from(steps) * self.step) {
                line.grid x1=(LEFT) x2=(right) y1=(self.y(value)) y2=(self.y(value)) {}
                text.tick x=(LEFT - 20.0) y=(self.y(value) + 7.0) text-anchor="end" { (label(value)) }
            }
            text.axis x="0" y="22" { (title) }
        }
    }
}

/// The middle of something drawn, and half its width.
#[derive(Clone, Copy)]
struct Spot {
    x: f64,
    y: f64,
    reach: f64,
}

impl Spot {
    fn touches(self, other: &Self) -> bool {
        (self.x - other.x).abs() < self.reach + other.reach && (self.y - other.y).abs() < 1.9 * DOT
    }
}

/// The first free place for a label, beside its dot or else as far as `rises` say; it is then taken.
fn place_label(dot: Spot, words: &str, rises: &[f64], taken: &mut Vec<Spot>) -> Option<Spot> {
    let reach = LETTER * words.chars().count() as f64 / 2.0;
    let aside = reach + dot.reach + 4.0;
    let offsets = [(-aside, 0.0), (aside, 0.0)].into_iter().chain(rises.iter().map(|&rise| (-reach, -rise)));
    let mut places = offsets.map(|(x, y)| Spot { x: dot.x + x, y: dot.y + y, reach });
    let is_inside = |spot: &Spot| spot.x - reach > LEFT && spot.x + reach < SCATTER_WIDTH;
    let free = places.find(|spot| is_inside(spot) && !taken.iter().any(|other| spot.touches(other)))?;
    taken.push(free);
    Some(free)
}

/// A dot moves to the nearest free place, since a game may have only a few scores.
fn place_dot(own: Spot, taken: &mut Vec<Spot>) -> Spot {
    let steps = || (-12..=12).map(|step| f64::from(step) * DOT / 3.0);
    let places =
        steps().flat_map(|x| steps().map(move |y| Spot { x: (own.x + x).round(), y: (own.y + y).round(), ..own }));
    let apart = |a: &Spot, b: &Spot| (a.x - b.x).powi(2) + (a.y - b.y).powi(2);
    let is_inside = |spot: &Spot| (TOP..=BOTTOM).contains(&spot.y) && (LEFT..=SCATTER_WIDTH - DOT).contains(&spot.x);
    let is_free = |spot: &Spot| is_inside(spot) && taken.iter().all(|other| apart(spot, other) >= 4.0 * DOT * DOT);
    let nearest = places.filter(is_free).min_by(|a, b| apart(a, &own).total_cmp(&apart(b, &own)));
    *taken.push_mut(nearest.unwrap_or(own))
}

pub fn scatter(class: &Discussion) -> Markup {
    let right = SCATTER_WIDTH - 30.0;
    let results =
        Vec::from_iter(class.students.iter().filter_map(|own| Some((own, own.review?.accuracy, own.game.score()?))));
    let scores = results.iter().map(|own| own.2).chain(class.yardsticks.iter().map(|own| own.score));
    let scale = Scale::up_to(1.05 * scores.max().unwrap_or(0) as f64, 1.0);
    let accuracies = results.iter().map(|own| own.1).chain(class.yardsticks.iter().map(|own| own.accuracy));
    let least = (((accuracies.fold(100.0, f64::min) - 3.0) / 10.0).floor() * 10.0).clamp(0.0, 60.0);
    let x = |accuracy: f64| (LEFT + (right - LEFT) * (accuracy - least) / (100.0 - least)).round();
    let spot = |accuracy: f64, score: i64| Spot { x: x(accuracy), y: scale.y(score as f64), reach: DOT };
    let yardsticks = Vec::from_iter(class.yardsticks.iter().map(|own| (spot(own.accuracy, own.score), own)));
    let mut taken = Vec::from_iter(yardsticks.iter().map(|own| own.0));
    let dots = Vec::from_iter(results.iter().map(|&(student, accuracy, score)| {
        let own = spot(accuracy, score);
        (if results.len() <= MOST_SPREAD { place_dot(own, &mut taken) } else { own }, own, student)
    }));
    let mut labels = Vec::new();
    for (at, own) in &yardsticks {
        let words = format!("{}: {}", own.name, number(own.score));
        let place =
            place_label(*at, &words, &[34.0, -34.0, 68.0, -68.0, 102.0, -102.0, -136.0, -170.0, -204.0], &mut taken);
        let above = Spot { x: at.x.clamp(LEFT + 120.0, SCATTER_WIDTH - 120.0), y: at.y - 2.0 * DOT, reach: 0.0 };
        labels.push((place.unwrap_or(above), words, "yardstick"));
    }
    for (at, _, student) in dots.iter().filter(|_| dots.len() <= MOST_NAMED) {
        let words = format!("{:.18}", escape_controls(&student.name));
        labels.extend(place_label(*at, &words, &[], &mut taken).map(|place| (place, words, "name")));
    }
    html! {
        svg viewBox={ "0 0 " (SCATTER_WIDTH) " " (HEIGHT) } role="img" aria-label="Each student's score against their accuracy" {
            (scale.draw(right, "Score"))
            @for accuracy in (least as u32..=100).step_by(10).map(f64::from) {
                text.tick x=(x(accuracy)) y=(BOTTOM + 40.0) text-anchor="middle" { (accuracy) }
            }
            text.axis x=(x(50.0)) y=(HEIGHT - 6.0) text-anchor="middle" { "Accuracy" }
            @for (at, own, _) in &dots { line.stem x1=(at.x) x2=(own.x) y1=(at.y) y2=(own.y) {} }
            @for (at, _, student) in dots.iter().rev() {
                g.dot.practice[student.game.is_practice()] {
                    title { (escape_controls(&student.name)) }
                    circle cx=(at.x) cy=(at.y) r=(DOT) {}
                    @if student.place < 100 { text x=(at.x) y=(at.y + 7.0) text-anchor="middle" { (student.place) } }
                }
            }
            @for (at, _) in &yardsticks { path.diamond d={ "M" (at.x) " " (at.y - 18.0) "l18 18-18 18-18-18z" } {} }
            @for (at, words, class) in labels { text class=(class) x=(at.x) y=(at.y + 7.0) text-anchor="middle" { (words) } }
        }
    }
}

pub fn cost_by_turn(class: &Discussion) -> Markup {
    let (width, count) = (1100.0, class.turns.len().max(1));
    let scale = Scale::up_to(1.08 * class.turns.iter().map(|turn| turn.mean_loss).fold(0.0, f64::max), 0.1);
    let (room, unit) = ((width - LEFT) / count as f64, class.specimen.scenario.rules.turn_name());
    // Figures are left out where they would run into each other.
    let every = count.div_ceil(24);
    let costs =
        class.turns.iter().map(|turn| format!("{} {}: {}", unit.one(), turn.number, Datum::Decimal(turn.mean_loss)));
    html! {
        svg viewBox={ "0 0 " (width) " " (HEIGHT) } role="img" aria-label={ "Mean loss in " (Vec::from_iter(costs).join(", ")) } {
            (scale.draw(width, "Mean loss"))
            @for (index, turn) in class.turns.iter().enumerate() {
                @let (middle, y) = (LEFT + room * (index as f64 + 0.5), scale.y(turn.mean_loss));
                @let is_costly = class.lessons.iter().any(|lesson| lesson.turn == index);
                rect.bar.costly[is_costly] x=(format!("{:.1}", middle - 0.4 * room)) y=(y) width=(format!("{:.1}", 0.8 * room)) height=(BOTTOM - y) {}
                @if count <= 16 || is_costly {
                    text.name x=(middle.round()) y=(y - 7.0) text-anchor="middle" { (Datum::Decimal(turn.mean_loss)) }
                }
                @if index % every == 0 { text.tick x=(middle.round()) y=(BOTTOM + 30.0) text-anchor="middle" { (turn.number) } }
            }
            text.axis x=((LEFT + width) / 2.0) y=(HEIGHT - 6.0) text-anchor="middle" { (capitalised(unit.one())) }
        }
    }
}
