//! Past dailies, stored games and a game's turns, in plain mode.

use std::io::Result;

use super::dialogue::{Dialogue, by_word};
use crate::app::pages::games;
use crate::app::{Action, Screen};
use crate::engine::page::{Block, prose};
use crate::front::terminal::errors::warn;
use crate::play::pages::{about, verdict};
use crate::progress::pages::calendar;
use crate::store::World;

const GAMES_A_PAGE: usize = 20;

pub fn calendar(talk: &mut Dialogue, world: &World) -> Result<()> {
    if let Screen::Calendar(days, _) = talk.app.screen() {
        warn(&days.problems);
        talk.console.show(&calendar::list(days))?;
    }
    while let Screen::Calendar(..) = talk.app.screen() {
        match talk.console.ask("A day to open, such as yesterday or its date [none]: ")?.as_deref() {
            None | Some("" | "none" | "n" | "no") => talk.act(Action::Quit)?,
            Some(typed) => match world.read_day(typed) {
                Ok(day) => talk.act(Action::OpenDay(day))?,
                Err(cause) => talk.console.say(format!("Sorry, {cause}."))?,
            },
        }
    }
    Ok(())
}

pub fn games(talk: &mut Dialogue) -> Result<()> {
    let (mut first, mut listed) = (0, None);
    while let Screen::Games(list) = talk.app.screen() {
        let count = list.count();
        if count == 0 {
            talk.console.say(games::NONE_YET)?;
            return talk.act(Action::Quit);
        }
        first = if first < count { first } else { 0 };
        let more = if count > GAMES_A_PAGE { format!(" more lists others, of {count}.") } else { String::new() };
        let help =
            prose(format!("Type open, review or delete, and a game's number, as in review 1 or delete 3-40.{more}"));
        if listed.replace((first, count)) != Some((first, count)) {
            talk.console.show(&[
                Block::Table(games::table(&list.window(first, GAMES_A_PAGE), first + 1, |_| false)),
                help.clone(),
            ])?;
        }
        let Some(answer) = talk.console.ask("Which game? [none]: ")? else { return talk.act(Action::Quit) };
        let (verb, number) = answer.split_at(answer.find(|c: char| c.is_ascii_digit()).unwrap_or(answer.len()));
        let offers = number.parse::<usize>().ok().and_then(|number| Some(list.offers_for(number.checked_sub(1)?)));
        let range = number
            .split_once(['-', '–'])
            .and_then(|(from, to)| Some(from.trim().parse::<usize>().ok()?.checked_sub(1)?..to.trim().parse().ok()?));
        let range = range.filter(|rows| !rows.is_empty() && rows.start < count);
        let word = match verb.trim() {
            "" | "none" if number.is_empty() => return talk.act(Action::Quit),
            "" | "o" => "open",
            "r" => "review",
            "d" => "delete",
            word => word,
        };
        match by_word(offers.unwrap_or_default(), word) {
            _ if matches!(word, "more" | "m") => (first, listed) = (first + GAMES_A_PAGE, None),
            _ if let Some(rows) = range.filter(|_| word == "delete") => {
                for action in [Action::Mark(0..count, false), Action::Mark(rows, true), Action::AskToDelete(None)] {
                    talk.act(action)?;
                }
                talk.answer_dialog()?;
            }
            Some(action) => {
                talk.act(action)?;
                talk.answer_dialog()?;
            }
            None => talk.console.show(&[help])?,
        }
    }
    Ok(())
}

pub fn replay(talk: &mut Dialogue) -> Result<()> {
    let (Screen::Replay(replay), console) = (talk.app.screen(), &mut *talk.console) else { return Ok(()) };
    let (whole, turns) = (&replay.whole, replay.whole.turns_played());
    let (title, count) = (about::title(whole.scenario()), whole.scenario().rules.turn_name().count(turns as i64));
    console.say(format!("{title}, seed {}: {count}, checked against the rules.", whole.meta().seed))?;
    let (mut pausing, mut morning) = (console.is_live, replay.shown.view());
    for played in 1..=turns {
        let night = whole.rewound(played).view();
        let orders = format!("Orders: {}.", night.last_orders.as_deref().unwrap_or_default());
        let date = format!("{}. {}", morning.date, morning.status);
        console.show(&[Block::Gap, prose(date), prose(orders), Block::Prose(night.story.clone())])?;
        morning = night;
        if pausing && played < turns {
            let Some(choice) = console.choose("Next turn, all the rest, or quit? [next]: ", &["all", "next"])? else {
                return talk.act(Action::Quit);
            };
            pausing = choice == "next";
        }
    }
    console.show(&[Block::Gap])?;
    match whole.is_over() {
        true => console.show(&verdict::page(whole))?,
        false => console.say(format!("Unfinished, at {}. {}", morning.date, morning.status))?,
    }
    talk.act(Action::Quit)
}
