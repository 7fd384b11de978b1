//! A picture and a few paragraphs: how a game opens, and how a tutorial closes.

use super::parts;
use super::reader::{READING_WIDTH, Scroll};
use super::surface::Surface;
use crate::app::screens::{Turn, TutorialDone};
use crate::engine::page::{Block, Tone, paragraphs, prose};
use crate::front::terminal::layout::lay_out;
use crate::play::Session;
use crate::play::pages::about;

pub fn before(surface: &mut Surface, turn: &Turn, scroll: &mut Scroll) {
    let session = turn.game().session();
    let (place, footnote) = match turn.game().guidance() {
        Some(_) => ("Tutorial", "A few guided turns follow. Esc leaves the tutorial at any point.".into()),
        None => ("A new game", format!("Seed {}. Every turn is saved as you play it.", session.meta().seed)),
    };
    let mut blocks = vec![Block::Heading(about::title(session.scenario())), Block::Gap];
    blocks.extend(turn.notices.iter().flat_map(|notice| [prose(Tone::Warn.on(&notice.words)), Block::Gap]));
    blocks.extend(turn.rival.iter().flat_map(|rival| [prose(rival.words.clone()), Block::Gap]));
    blocks.extend(paragraphs(session.scenario().rules.introduction()));
    blocks.extend([Block::Gap, prose(Tone::Dim.on(footnote))]);
    draw(surface, session, place, &blocks, scroll);
}

pub fn after_tutorial(surface: &mut Surface, done: &TutorialDone, scroll: &mut Scroll) {
    let words = paragraphs(done.moral.clone().into_iter().chain([TutorialDone::ADVICE.into()]));
    let blocks = [vec![Block::Prose(done.session.view().story), Block::Gap], words].concat();
    draw(surface, &done.session, "Tutorial done", &blocks, scroll);
}

fn draw(surface: &mut Surface, session: &Session, place: &str, blocks: &[Block], scroll: &mut Scroll) {
    let view = session.view();
    let mut zone = parts::frame(surface, session, &view, place);
    let lines = lay_out(blocks, zone.width.min(READING_WIDTH));
    let picture = parts::picture_height(zone.width, zone.height.saturating_sub(lines.len() + 1));
    let spare = zone.height.saturating_sub(lines.len() + picture);
    zone.take(spare / 3);
    parts::picture(surface, zone.take(picture), &view.scene, None);
    zone.take(spare.min(1));
    scroll.draw(surface, zone.narrowed(READING_WIDTH), &lines);
}
