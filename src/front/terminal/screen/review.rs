//! The review: the outlook turn by turn, with the selected turn explained.

use crossterm::event::KeyCode;

use super::keys::{Binding, Input, first_shown, key, moved};
use super::parts;
use super::surface::Surface;
use crate::app::Action;
use crate::app::screens::ReviewScreen;
use crate::engine::page::{Block, Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::front::terminal::trend;
use crate::play::pages;

const SHORTEST_CHART: usize = 6;
/// With the rules above and below it.
const SHORTEST_TABLE: usize = 6;
const OFFER: &str = "Press t to try it again, or a to see the better orders.";
pub const KEYS: [Binding; 1] = [key(KeyCode::Down, "↑↓", "turn", "choose a turn")];

pub fn draw(surface: &mut Surface, screen: &ReviewScreen) {
    let session = screen.past.session();
    let mut zone = parts::frame(surface, session, &session.view(), "Review");
    let review = match &screen.review {
        Ok(review) => review,
        Err(cause) => return surface.lines(zone, &lay_out(&[prose(cause.to_string())], zone.width)),
    };
    let mut blocks = vec![pages::review::summary(session, review)];
    blocks.extend((!screen.notices.is_empty()).then(|| Block::Prose(screen.notices.clone())));
    // A small screen has room for it only beside a turn that has little to tell.
    let is_sound = review.turns.get(screen.selected).is_none_or(|turn| turn.label.is_none());
    blocks.extend(pages::review::lesson(review).filter(|_| zone.height >= 20 || is_sound));
    let summary = lay_out(&blocks, zone.width);

    let offer = screen.is_keeping_back().then_some(OFFER);
    let mut blocks = pages::review::detail(session, review, screen.selected, offer);
    let fixed_height = if zone.height > 22 + summary.len() { 6 } else { 4 };
    let height = lay_out(&blocks, zone.width).len().max(fixed_height);
    // On a small screen the summary gives way to an answer that was asked for.
    if offer.is_some()
        || review.turns.get(screen.selected).is_none_or(|turn| turn.label.is_none())
        || summary.len() + height + 5 <= zone.height
    {
        surface.lines(zone.take(summary.len()), &summary);
    }
    // So does the chart, while the table has only a few rows.
    if let Some(spare) = zone.height.checked_sub(height + SHORTEST_CHART + SHORTEST_TABLE) {
        let trend = pages::review::trend(session, review, Some(screen.selected));
        let chart = trend::lines(&trend, zone.width, (2 + spare / 4).min(5));
        surface.lines(zone.take(chart.len()), &chart);
    }
    blocks.extend(review.caveat.iter().map(|caveat| prose(Tone::Dim.on(caveat))));
    let mut detail = lay_out(&blocks, zone.width);
    let height = height.max(zone.height.saturating_sub(review.turns.len() + 3)).min(zone.height.saturating_sub(5));
    if detail.len() > height && review.caveat.is_some() {
        detail = lay_out(&blocks[..blocks.len() - 1], zone.width);
    }
    let mut bottom = zone.take_last(height + 1);
    surface.divider(&mut bottom, "");
    surface.lines(bottom, &detail);

    surface.divider(&mut zone, "");
    let mut lines = tabulate(&pages::review::table(session, review), zone.width - 2);
    let first = first_shown(screen.selected, lines.len().saturating_sub(1), zone.height.saturating_sub(1));
    lines.drain(lines.len().min(1)..lines.len().min(1 + first));
    surface.rows(zone, &lines, first, screen.selected);
}

pub fn handle(input: &Input, screen: &ReviewScreen) -> Option<Action> {
    let turn = if let Input::Click(turn) = *input { turn } else { moved(screen.selected, usize::MAX, 10, input)? };
    Some(Action::Select(turn))
}
