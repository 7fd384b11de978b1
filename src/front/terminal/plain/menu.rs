//! Plain mode's menu: a number for most scenarios, and a word for everything else.

use std::io::Result;

use super::dialogue::Dialogue;
use super::settings;
use crate::app::address::Address;
use crate::app::screens::{Menu, MenuItem};
use crate::app::{Action, Key, Offer, Screen};
use crate::engine::page::{Block, Column, Table, prose, row};
use crate::engine::rules::without_edition;
use crate::engine::words::{capitalised, nearest};
use crate::front::terminal::almanac;
use crate::front::terminal::errors::warn;
use crate::play::Source;
use crate::play::erased::lands;
use crate::play::pages::about;

pub fn choose(talk: &mut Dialogue) -> Result<()> {
    let mut is_shown = false;
    while let Screen::Menu(menu) = talk.app.screen() {
        let items = menu.items().into_iter().map(|item| menu.offer(item));
        let offers =
            Vec::from_iter(items.chain(menu.offers_with(MenuItem::Lands)).filter(|offer| offer.word.is_some()));
        if !std::mem::replace(&mut is_shown, true) {
            warn(&[&menu.own_scenarios().1[..], &menu.problems].concat());
            talk.console.show(&page(menu, &offers))?;
        }
        let default = if menu.unfinished.is_some() { "continue" } else { "1" };
        let Some(answer) = talk.console.ask(&format!("Choose a number or a word [{default}]: "))? else {
            return talk.act(Action::Quit);
        };
        let answer = if answer.is_empty() { default } else { &answer };
        let is_named = |offer: &&Offer| {
            offer.word == Some(answer) || answer.parse().is_ok_and(|letter| offer.keys.contains(&Key::Letter(letter)))
        };
        let action = scenario(menu, answer)
            .map(Address::new_game)
            .map(Action::Go)
            .or_else(|| offers.iter().find(is_named).map(|offer| offer.action.clone()))
            .or_else(|| Some(Address::Puzzles(scenario(menu, answer.strip_prefix("puzzles ")?)?).into()));
        match (action, answer) {
            (Some(action), _) => take(talk, action)?,
            (None, "help" | "?") => talk.console.show(&page(menu, &offers))?,
            (None, "continue" | "c") => talk.console.say("There is no unfinished game.")?,
            (None, _) => {
                let (scenarios, last) = (Vec::from_iter(menu.scenarios()), choices(menu).0.len());
                let words =
                    offers.iter().filter_map(|offer| offer.word).chain(["help", "quit"]).map(|word| -> &str { word });
                talk.console.say(
                    match nearest(answer, scenarios.iter().map(|own| without_edition(&own.name)).chain(words)) {
                        Some(name) => format!("That is not on the menu; did you mean {name}?"),
                        None => format!("That is not on the menu. Type a number from 1 to {last}, or help."),
                    },
                )?;
            }
        }
    }
    Ok(())
}

/// Those with a number, and those that go by name. Programs type the numbers, so a scenario with editions takes none.
fn choices(menu: &Menu) -> (Vec<Source>, Vec<Source>) {
    menu.scenarios().partition(|source| source.toml.is_some() || without_edition(&source.name) == source.name)
}

/// By its number or its name.
fn scenario(menu: &Menu, typed: &str) -> Option<Source> {
    let (numbered, named) = choices(menu);
    (typed.parse::<usize>().ok().and_then(|number| numbered.get(number.checked_sub(1)?)))
        .or_else(|| numbered.iter().chain(&named).find(|source| source.name.to_lowercase() == typed))
        .or_else(|| named.iter().find(|source| without_edition(&source.name) == typed))
        .cloned()
}

/// Comes back to the menu from a screen that leads nowhere else.
fn take(talk: &mut Dialogue, action: Action) -> Result<()> {
    let had_tutor = talk.app.has_tutor();
    talk.act(action)?;
    if matches!(talk.app.screen(), Screen::Standings(_) | Screen::Almanac(_)) {
        talk.settle()?;
    }
    match talk.app.screen() {
        Screen::Standings(standings) => {
            warn(&standings.backlog.problems);
            talk.console.show(&standings.page)?;
        }
        Screen::Almanac(own) => talk.console.show(&almanac::page(own))?,
        Screen::Settings => settings::change(talk)?,
        _ if talk.app.has_tutor() == had_tutor => return Ok(()),
        _ => {
            return talk
                .console
                .say(format!("The tutor is {}. Now choose a game.", if had_tutor { "off" } else { "on" }));
        }
    }
    talk.act(Action::Back)
}

fn page(menu: &Menu, offers: &[Offer]) -> Vec<Block> {
    let ((numbered, named), levels) = (choices(menu), lands().concat());
    let named = named.iter().map(|source| row![without_edition(&source.name), source.description()]);
    let numbered = |wants_levels: bool| {
        let own = (1_i64..).zip(&numbered).filter(|(_, source)| levels.contains(&&*source.name) == wants_levels);
        let columns = [Column::right("Number"), Column::left("Scenario"), Column::left("About")];
        Block::Table(
            Table::new(columns, own.map(|(number, source)| row![number, &*source.name, source.description()]))
                .without_headings(),
        )
    };
    let does = |offer: &Offer| {
        if offer.about.is_empty() { menu.news(MenuItem::Continue) } else { Some(capitalised(offer.about)) }
    };
    let words = offers.iter().map(|offer| row![offer.word.unwrap_or_default(), does(offer).unwrap_or_default()]);
    let mut blocks = vec![
        prose(format!("Granary: {}", about::TAGLINE.to_lowercase())),
        Block::Gap,
        numbered(true),
        Block::Table(Table::new(["Scenario", "About"].map(Column::left), named).without_headings()),
        Block::Gap,
        numbered(false),
        Block::Gap,
        Block::Table(
            Table::new(["Word", "Does"].map(Column::left), words.chain([row!["quit", ""]])).without_headings(),
        ),
        prose("A number or a name after puzzles picks their scenario."),
        Block::Gap,
    ];
    blocks.extend(menu.is_newcomer.then(|| prose("New here? Type tutorial: it takes about three minutes a game.")));
    blocks
}
