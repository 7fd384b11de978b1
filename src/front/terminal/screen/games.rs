//! Saved and finished games.

use crossterm::event::KeyCode;

use super::keys::{Binding, Input, first_shown, key, moved};
use super::parts;
use super::surface::Surface;
use crate::app::Action;
use crate::app::pages::games;
use crate::app::screens::GameList;
use crate::engine::page::{Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};

const DETAIL_ROWS: usize = 2;
pub const KEYS: [Binding; 1] = [key(KeyCode::Down, "↑↓", "choose", "choose a game; so do j, k and a click")];

pub fn draw(surface: &mut Surface, list: &GameList, selected: &mut usize) {
    *selected = (*selected).min(list.count().saturating_sub(1));
    let count = Tone::Dim.on(format!("{} of {}", (*selected + 1).min(list.count()), list.count()));
    let mut zone = surface.frame(&[Tone::Strong.on("Granary"), " · Saved games".into()], &[count]);
    if list.count() == 0 {
        return surface.lines(zone, &lay_out(&[prose(games::NONE_YET)], zone.width));
    }
    let picture = zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(14)));
    let mut foot = zone.take_last(1 + DETAIL_ROWS);
    if picture.height > 0 {
        surface.divider(&mut zone, "");
    }
    let first = first_shown(*selected, list.count(), zone.height - 1);
    let shown = list.window(first, zone.height - 1);
    surface.rows(
        zone,
        &tabulate(&games::table(&shown, first + 1, |game| list.is_marked(&game.place)), zone.width - 2),
        first,
        *selected,
    );
    surface.divider(&mut foot, "");
    if let Some(game) = shown.get(*selected - first) {
        if let Ok(session) = &game.session {
            parts::picture(surface, picture, &session.view().scene, None);
        }
        surface.lines(foot, &lay_out(&[prose(games::detail(game))], foot.width));
    }
}

pub fn handle(input: &Input, list: &GameList, selected: &mut usize) -> Option<Action> {
    match *input {
        Input::Key(KeyCode::Left) => return Some(Action::Back),
        Input::Click(row) if row == *selected => {
            return list.offers_for(row).into_iter().next().map(|open| open.action);
        }
        Input::Click(row) => *selected = row,
        _ => *selected = moved(*selected, list.count().saturating_sub(1), 10, input)?,
    }
    None
}
