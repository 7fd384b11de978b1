//! The end of a game and its review, in plain mode.

use std::io::Result;

use super::dialogue::Dialogue;
use crate::app::sharing::hand_in;
use crate::app::{Action, Screen};
use crate::engine::page::Block;
use crate::play::pages::review;
use crate::progress::pages::share;
use crate::store::host::NoAdvice;

pub fn offer(talk: &mut Dialogue) -> Result<()> {
    talk.tell()?;
    // A program that reads the output is not kept waiting for a verdict that it may not want.
    if talk.console.is_watched || talk.app.screen().game().is_some_and(|game| game.advisor().is_quick()) {
        talk.settle()?;
    }
    let (Screen::Ending(ending), console) = (talk.app.screen(), &mut *talk.console) else { return Ok(()) };
    console.show(&[vec![Block::Gap], ending.page.page(), vec![Block::Gap]].concat())?;
    let is_assigned = ending.page.code.is_some();
    if is_assigned {
        console.say(hand_in(ending.past.session()))?;
    }
    ending.shared().iter().try_for_each(|line| console.say_shared(line))?;
    console.show(&[Block::Gap])?;
    if is_assigned {
        let copy = if console.is_live { ", or copy for the code" } else { "" };
        console.say(format!("Type review to go through the game{copy}."))?;
    } else {
        if ending.page.accuracy.is_some() {
            console.say_shared(share::KEY)?;
        }
        let copy = if console.is_live { ", copy for those lines" } else { "" };
        console.say(format!("Type review to go through it turn by turn{copy}, or same to meet this luck again."))?;
    }
    // A pipe has no clipboard.
    let offers =
        talk.app.offers().into_iter().filter(|offer| console.is_live || !matches!(offer.action, Action::Copy(_)));
    let words = Vec::from_iter(offers.filter_map(|offer| offer.word).chain(["no"]));
    let prompt = match () {
        () if is_assigned => "Anything more? (review/n) [n]: ",
        () if words.contains(&"level") => "Play again, or go on a level? (y/n/level/review/same) [n]: ",
        () => "Play again? (y/n/review/same) [n]: ",
    };
    let visit = talk.app.visit();
    while talk.app.visit() == visit {
        let word = talk.console.choose(prompt, &words)?;
        if !talk.take(word.unwrap_or_default())? {
            return talk.act(Action::Quit);
        }
        if let Some(cause) = review(talk)? {
            talk.console.say(cause.to_string())?;
        }
    }
    Ok(())
}

/// Goes through the review if that is the screen, and leaves it. Says why, if there can be none.
pub fn review(talk: &mut Dialogue) -> Result<Option<NoAdvice>> {
    if matches!(talk.app.screen(), Screen::Review(_)) {
        talk.settle()?;
    }
    let Screen::Review(screen) = talk.app.screen() else { return Ok(None) };
    let (session, found) = match &screen.review {
        Ok(found) => (screen.past.session(), found),
        Err(cause) => {
            let cause = cause.clone();
            return talk.act(Action::Back).map(|()| Some(cause));
        }
    };
    talk.console.show(&review::page(session, found))?;
    talk.console.tell(screen.notices.clone())?;
    let mut leave = Action::Back;
    if let Some(costliest) = review::costliest(found) {
        let (unit, turns) = (session.scenario().rules.turn_name(), &found.turns);
        let (unit, first, last) = (unit.one(), turns[0].number, turns[turns.len() - 1].number);
        let prompt = format!("Try a {unit} again? The costliest was {}. (number/n) [n]: ", turns[costliest].number);
        talk.console.show(&[Block::Gap])?;
        talk.console.say(format!("The better orders follow, unless you first try a {unit} again."))?;
        leave = loop {
            let wanted = match talk.console.ask(&prompt)?.as_deref() {
                None => break Action::Quit,
                Some("" | "n" | "no") => break Action::Back,
                Some("y" | "yes") => Some(costliest),
                Some(typed) => {
                    turns.iter().position(|turn| Ok(turn.number) == typed.trim_start_matches(unit).trim().parse())
                }
            };
            if let Some(turn) = wanted {
                talk.act(Action::Select(turn))?;
                return talk.act(Action::Retry).map(|()| None);
            }
            talk.console.say(format!("Type a {unit} from {first} to {last}, or n."))?;
        };
    }
    talk.console.show(&review::answers(session, found))?;
    talk.act(leave).map(|()| None)
}
