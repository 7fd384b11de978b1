//! The last turn's story, and the verdict.

use super::cursor::Cursor;
use super::parts;
use super::surface::Surface;
use crate::app::screens::EndingScreen;
use crate::engine::page::{Block, Tone, prose};
use crate::front::terminal::clipboard::COPIED;
use crate::front::terminal::layout::lay_out;
use crate::progress::pages::share;

/// So many of the page's first blocks give the result and its cause.
const VERDICT_BLOCKS: usize = 5;

pub fn draw(surface: &mut Surface, ending: &EndingScreen, cursor: &mut Cursor, night: Option<f64>) {
    let (session, view, has_code) = (ending.past.session(), ending.past.session().view(), ending.page.code.is_some());
    let mut zone = parts::frame(surface, session, &view, "The end");
    let story = lay_out(&[Block::Prose([view.story, ending.notices.clone()].concat())], zone.width);
    let mut page = ending.page.page();
    let verdict = lay_out(&page[..page.len().min(VERDICT_BLOCKS)], zone.width).len();
    let shared = ending.shared().into_iter().map(|line| prose(Tone::Water.on(line)));
    let share = if has_code {
        let lead = format!("{}, hand in this code. The key c copies it, and q prints it.", session.meta().name);
        Vec::from_iter([prose(Tone::Strong.on(lead))].into_iter().chain(shared))
    } else {
        shared.chain(ending.page.accuracy.map(|_| prose(Tone::Dim.on(share::KEY)))).collect()
    };
    // A daily is there to be shared and an assignment to be handed in, so those come straight after the result.
    let place = if has_code || !ending.page.daily.is_empty() { ending.page.head().len() + 1 } else { page.len() };
    page.splice(place..place, [Block::Gap].into_iter().chain(share));
    let verdict = if has_code { verdict.max(lay_out(&page[..place + 3], zone.width).len()) } else { verdict };

    // The picture may push the closing lines out of view, but never the verdict.
    let picture = parts::picture_height(zone.width, zone.height.saturating_sub(story.len() + 1 + verdict + 3));
    parts::picture(surface, zone.take(picture), &view.scene, night);
    surface.lines(zone.take(story.len().min(zone.height / 2)), &story);
    surface.divider(&mut zone, if cursor.has_copied { COPIED } else { "The verdict" });
    cursor.scroll.draw(surface, zone, &lay_out(&page, zone.width));
}
