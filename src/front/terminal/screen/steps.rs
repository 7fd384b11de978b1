//! The keys of a turn's steps: the cards, the plans and the numbers.

use crossterm::event::KeyCode;

use super::draft::Draft;
use super::keys::{Binding, Input, key};
use crate::app::draft::{Entry, Step};
use crate::app::screens::Turn;
use crate::app::{Action, Move};

pub const ON_CARDS: [Binding; 2] = [
    key(KeyCode::Down, "↑↓", "look", "look through the cards; so does a click"),
    key(KeyCode::Enter, "Enter", "take", "take this card, and go on to the plans; so does its number"),
];
pub const ON_PLANS: [Binding; 1] = [key(KeyCode::Down, "↑↓", "plan", "choose a plan; so do its number and a click")];

/// Where a key or a click takes a place in a list that goes round. Clicks on its rows count on from the `fields`.
fn pointed_at(input: &Input, place: usize, count: usize, fields: usize) -> Option<usize> {
    let wanted = match *input {
        Input::Key(KeyCode::Up | KeyCode::Left | KeyCode::Char('k')) => (place + count).checked_sub(1)? % count,
        Input::Key(KeyCode::Down | KeyCode::Right | KeyCode::Char('j')) => (place + 1).checked_rem(count)?,
        Input::Key(KeyCode::Char(digit @ '1'..='9')) => usize::from(digit as u8 - b'1'),
        Input::Click(row) => row.checked_sub(fields)?,
        _ => return None,
    };
    (wanted < count).then_some(wanted)
}

pub fn handle(input: &Input, turn: &Turn, draft: &mut Draft) -> Option<Action> {
    let fields = turn.orders().fields();
    let step = match (turn.step(), input) {
        (Step::Card, _) => {
            let (place, count) = (fields.first()?.stepped(0), fields.first()?.bounds.max + 1);
            match (input, pointed_at(input, place as usize, count as usize, fields.len()).map(|card| card as i64)) {
                (Input::Key(KeyCode::Enter | KeyCode::Tab), _) => Move::TakeCard(place),
                (Input::Key(KeyCode::Char('1'..='9')), card) => Move::TakeCard(card?),
                (Input::Click(_), card) if card == Some(place) => Move::TakeCard(place),
                (_, card) => Move::Enter(0, Entry::Set(card?)),
            }
        }
        (Step::Plan, &Input::Click(field)) if field < fields.len() => {
            draft.selected = field;
            Move::Show(Step::Numbers)
        }
        (Step::Plan, _) => Move::TakePlan(pointed_at(input, turn.plan_taken()?, turn.plans().len(), fields.len())?),
        (Step::Numbers, &Input::Click(row)) if row >= fields.len() => Move::TakePlan(row - fields.len()),
        (Step::Numbers, _) => return draft.handle(input, turn.orders()),
    };
    Some(step.into())
}
