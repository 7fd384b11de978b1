//! What plain mode offers once a game has ended: the review, a retry, another game.

use anyhow::Result;

use super::console::Console;
use super::waiting::wait_for;
use crate::advisor::review::Review;
use crate::app::{LiveGame, PastGame};
use crate::engine::page::Block;
use crate::front::terminal::sharing;
use crate::play;
use crate::progress;
use crate::store::host::NoAdvice;

/// What came of a review.
pub enum Reviewed {
    Read,
    Retry(Box<LiveGame>),
    Quit,
}

impl Reviewed {
    pub fn retried(self) -> Option<LiveGame> {
        if let Self::Retry(game) = self { Some(*game) } else { None }
    }
}

/// Shows the ending, and returns the game to play next.
pub fn offer(console: &mut Console, mut game: PastGame) -> Result<Option<LiveGame>> {
    wait_for(game.advisor(), console.is_live);
    let ending = game.ending();
    console.show(&[vec![Block::Gap], ending.page(), vec![Block::Gap]].concat())?;
    let (share, is_assigned) = (sharing::offered(game.session(), &ending), ending.code.is_some());
    is_assigned.then(|| console.say(sharing::hand_in(game.session()))).transpose()?;
    share.iter().try_for_each(|line| console.say_shared(line))?;
    console.show(&[Block::Gap])?;
    if is_assigned {
        let copy = if console.is_live { " copy for the code," } else { "" };
        console.say(format!("Type file to save the record for handing in,{copy} or review to go through the game."))?;
    } else {
        game.advisor().solution().ok().map(|_| console.say_shared(progress::pages::share::KEY)).transpose()?;
        let copy = if console.is_live { ", copy for those lines" } else { "" };
        console.say(format!("Type review to go through it turn by turn{copy}, or same to meet this luck again."))?;
    }
    let (prompt, mut words) = match game.next_level() {
        _ if is_assigned => ("Anything more? (file/review/n) [n]: ", vec!["file", "review", "no"]),
        Some(_) => (
            "Play again, or go on a level? (y/n/level/review/same) [n]: ",
            vec!["level", "yes", "review", "same", "no"],
        ),
        None => ("Play again? (y/n/review/same) [n]: ", vec!["yes", "review", "same", "no"]),
    };
    words.splice(..0, console.is_live.then_some("copy"));
    loop {
        match console.choose(prompt, &words)? {
            Some("copy") => console.copy(&share)?,
            Some("file") => match sharing::save_record(game.session()) {
                Ok(whereabouts) => console.say(whereabouts)?,
                Err(error) => console.say(format!("That did not work: {error:#}. The code will do as well."))?,
            },
            Some("level") => return Ok(game.go_on().transpose()?),
            Some("review") => match review(console, &mut game)? {
                Ok(Reviewed::Read) => {}
                Ok(other) => return Ok(other.retried()),
                Err(cause) => console.say(cause.to_string())?,
            },
            Some(again @ ("yes" | "same")) => return Ok(Some(game.again(again == "same")?)),
            _ => return Ok(None),
        }
    }
}

/// The inner error says why there can be no review.
pub fn review(console: &mut Console, game: &mut PastGame) -> Result<Result<Reviewed, NoAdvice>> {
    wait_for(game.advisor(), console.is_live);
    let review = match game.review() {
        Ok(review) => review,
        Err(cause) => return Ok(Err(cause)),
    };
    console.show(&play::pages::review::page(game.session(), &review))?;
    console.tell(game.take_notices())?;
    let reviewed = offer_retry(console, game, &review)?;
    if !matches!(reviewed, Reviewed::Retry(_)) {
        console.show(&play::pages::review::answers(game.session(), &review))?;
    }
    Ok(Ok(reviewed))
}

fn offer_retry(console: &mut Console, game: &PastGame, review: &Review) -> Result<Reviewed> {
    let Some(costliest) = play::pages::review::costliest(review) else { return Ok(Reviewed::Read) };
    let (unit, turns) = (game.session().scenario().rules.turn_name(), &review.turns);
    let unit = unit.one();
    let prompt = format!("Try a {unit} again? The costliest was {}. (number/n) [n]: ", turns[costliest].number);
    console.show(&[Block::Gap])?;
    console.say(format!("The better orders follow, unless you first try a {unit} again."))?;
    while let Some(answer) = console.ask(&prompt)? {
        let index = match answer.as_str() {
            "" | "n" | "no" => return Ok(Reviewed::Read),
            "y" | "yes" => Some(costliest),
            typed => turns.iter().position(|turn| Ok(turn.number) == typed.trim_start_matches(unit).trim().parse()),
        };
        match index {
            Some(index) => return Ok(Reviewed::Retry(Box::new(game.retry(review, index)?))),
            None => console.say(format!(
                "Type a {unit} from {} to {}, or n.",
                turns[0].number,
                turns[turns.len() - 1].number
            ))?,
        }
    }
    Ok(Reviewed::Quit)
}
