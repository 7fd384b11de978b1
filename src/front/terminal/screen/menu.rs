//! The title screen, and the lists of scenarios that it leads to.

use crossterm::event::KeyCode;

use super::cursor::Cursor;
use super::keys::{Binding, Input, first_shown, key, moved};
use super::parts;
use super::surface::{Surface, Zone};
use crate::app::Action;
use crate::app::screens::{Menu, MenuItem};
use crate::engine::page::{Block, Tone, paragraphs, prose};
use crate::engine::scene::Scene;
use crate::front::terminal::layout::lay_out;
use crate::play::Source;
use crate::play::pages::about;

const LOGO: [&str; 3] = [
    "▄▀▀▀▀  █▀▀▀▄  ▄▀▀▀▄  █▄  █  ▄▀▀▀▄  █▀▀▀▄  █   █",
    "█  ▀█  █▄▄▄▀  █▄▄▄█  █ ▀▄█  █▄▄▄█  █▄▄▄▀   ▀▄▀ ",
    "▀▄▄▄▀  █  ▀▄  █   █  █   █  █   █  █  ▀▄    █  ",
];
pub const KEYS: [Binding; 2] = [
    key(KeyCode::Down, "↑↓", "choose", "choose; so do j, k and a click"),
    key(KeyCode::Enter, "Enter", "open", "open"),
];

fn selected_item(menu: &Menu, cursor: &Cursor) -> (usize, MenuItem) {
    let (items, wanted) = (menu.items(), cursor.menu_item.unwrap_or(menu.suggested()));
    let place = items.iter().position(|&item| item == wanted).unwrap_or(0);
    (place, items[place])
}

fn about_item(menu: &Menu, item: MenuItem) -> Vec<Block> {
    let Some((_, session)) = menu.unfinished.as_ref().filter(|_| item == MenuItem::Continue) else {
        return paragraphs(menu.news(item).into_iter().chain([menu.offer(item).about.into()]));
    };
    let (meta, practice) = (session.meta(), if session.is_practice() { ", in practice" } else { "" });
    let details = format!("Seed {}, begun {:.10}{practice}.", meta.seed, meta.started);
    vec![Block::Heading(about::summary(session)), prose(session.view().status), prose(Tone::Dim.on(details))]
}

fn about_scenario(source: &Source) -> Option<(Vec<Block>, Option<Scene>)> {
    let scenario = source.load().ok()?;
    let head = vec![Block::Heading(about::title(&scenario)), prose(Tone::Grain.on(&*scenario.description)), Block::Gap];
    Some(([head, paragraphs(scenario.rules.introduction().pop())].concat(), about::showpiece(&scenario)))
}

fn draw_logo(surface: &mut Surface, zone: &mut Zone) {
    let logo: &[&str] = if surface.theme.ascii { &["G R A N A R Y"] } else { &LOGO };
    let margin = if zone.height > 30 { 3 } else { usize::from(zone.height > 18) };
    zone.take(margin);
    for row in logo {
        surface.line(zone.take(1).narrowed(row.chars().count()), &[Tone::Grain.on(*row)]);
    }
    zone.take(margin / 2);
    surface.line(zone.take(1).narrowed(about::TAGLINE.len()), &[Tone::Dim.on(about::TAGLINE)]);
    zone.take(margin);
}

pub fn draw(surface: &mut Surface, menu: &Menu, has_tutor: bool, cursor: &Cursor) {
    let (place, item) = selected_item(menu, cursor);
    let right = match has_tutor {
        true => Tone::Good.on("Tutor on: a practice game"),
        false if cursor.is_choosing && !menu.offers_with(item).is_empty() => Tone::Dim.on("Tutor off"),
        false => Tone::Dim.on(concat!("version ", env!("CARGO_PKG_VERSION"))),
    };
    let title = if cursor.is_choosing { format!(" · {}", menu.offer(item).label) } else { String::new() };
    let mut zone = surface.frame(&[Tone::Strong.on("Granary"), title.into()], &[right]);
    let (labels, selected, (mut about, scene), problems): (Vec<String>, _, _, _) = if cursor.is_choosing {
        let choices = menu.choices(item);
        let about = choices.get(cursor.row).and_then(|(source, _)| about_scenario(source)).unwrap_or_default();
        (choices.into_iter().map(|(_, offer)| offer.label).collect(), cursor.row, about, &menu.own_scenarios().1[..])
    } else {
        draw_logo(surface, &mut zone);
        let labels = menu.items().into_iter().map(|item| menu.offer(item).label).collect();
        (labels, place, (about_item(menu, item), Some(menu.scene())), &menu.problems[..])
    };
    about.extend(problems.iter().take(2).map(|problem| prose(Tone::Bad.on(problem))));
    let picture = zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(labels.len().min(10) + 1)));
    if let Some(scene) = &scene {
        parts::picture(surface, picture, scene, None);
    }
    if zone.y > 2 {
        surface.divider(&mut zone, "");
    }
    let widest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let (mut list, mut beside) = zone.split((widest + 4).clamp(20, zone.width / 2));
    surface.partition(beside, "");
    let margin = usize::from(zone.height > labels.len() + 1);
    list.take(margin);
    beside.take(margin);
    surface.lines(beside, &lay_out(&about, beside.width.min(70)));
    let first = first_shown(selected, labels.len(), list.height);
    for (place, label) in labels.into_iter().enumerate().skip(first).take(list.height) {
        let line = if place == selected {
            [Tone::Grain.on("> "), Tone::Strong.on(label)]
        } else {
            ["  ".into(), label.into()]
        };
        surface.line(list.row(place - first), &line);
        surface.on_click(list.row(place - first), Input::Click(place));
    }
}

pub fn handle(input: &Input, menu: &Menu, cursor: &mut Cursor) -> Option<Action> {
    let ((place, item), items) = (selected_item(menu, cursor), menu.items());
    let opens = matches!(input, Input::Key(KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ')));
    if cursor.is_choosing {
        let mut choices = menu.choices(item);
        match *input {
            // A first click shows what a scenario is, and a second opens it.
            _ if opens || *input == Input::Click(cursor.row) => {
                return choices.drain(..).nth(cursor.row).map(|own| own.1.action);
            }
            Input::Click(row) => cursor.row = row,
            Input::Key(KeyCode::Esc | KeyCode::Left) => cursor.is_choosing = false,
            _ => cursor.row = moved(cursor.row, choices.len().saturating_sub(1), 10, input)?,
        }
        return None;
    }
    let clicked = if let Input::Click(place) = *input { Some(place) } else { None };
    let item = *items.get(clicked.or(moved(place, items.len() - 1, 10, input)).unwrap_or(place))?;
    cursor.menu_item = Some(item);
    (cursor.is_choosing, cursor.row) = ((opens || clicked.is_some()) && !menu.choices(item).is_empty(), 0);
    ((opens || clicked.is_some()) && !cursor.is_choosing).then(|| menu.offer(item).action)
}
