//! What plain mode offers once a game has ended: the review, a retry, another game.

use anyhow::Result;

use super::Console;
use super::turn::announce_wait;
use crate::app::pages;
use crate::app::sitting::Sitting;
use crate::engine::page::Block;

/// What came of a review.
pub enum Reviewed {
    Read,
    Retry(Box<Sitting>),
    Quit,
}

impl Reviewed {
    pub fn retried(self) -> Option<Sitting> {
        if let Self::Retry(sitting) = self { Some(*sitting) } else { None }
    }
}

/// Shows the ending, and returns the game to play next.
pub fn offer(console: &mut Console, sitting: &mut Sitting) -> Result<Option<Sitting>> {
    console.show(&[vec![Block::Gap], pages::ending::page(&sitting.session), vec![Block::Gap]].concat())?;
    pages::ending::share(&sitting.session).iter().try_for_each(|line| console.say_whole(line))?;
    if sitting.advisor.ready().is_some() {
        // This enters the game's loss in the lifetime figures.
        let _ = sitting.review();
    }
    console.show(&[Block::Gap])?;
    console.say("Was it the dice, or was it you? Type review to find out, or same to meet this luck again.")?;
    loop {
        match console.choose("Play again? (y/n/review/same) [n]: ", &["yes", "review", "same", "no"])? {
            Some("review") => match review(console, sitting)? {
                Ok(Reviewed::Read) => {}
                Ok(other) => return Ok(other.retried()),
                Err(cause) => console.say(cause)?,
            },
            Some(again @ ("yes" | "same")) => return sitting.again(again == "same").map(Some),
            _ => return Ok(None),
        }
    }
}

/// The inner error says why there can be no review.
pub fn review(console: &mut Console, sitting: &mut Sitting) -> Result<Result<Reviewed, String>> {
    announce_wait(console, sitting);
    let review = match sitting.review() {
        Ok(review) => review,
        Err(cause) => return Ok(Err(cause)),
    };
    console.show(&pages::review::page(&sitting.session, &review))?;
    console.tell(sitting.take_notices())?;
    let Some(costliest) = pages::review::costliest(&review) else { return Ok(Ok(Reviewed::Read)) };
    let unit = sitting.session.scenario.rules.turn_name().0;
    console.show(&[Block::Gap])?;
    while let Some(answer) =
        console.ask(&format!("Try a {unit} again? The costliest was {}. (number/n) [n]: ", costliest + 1))?
    {
        let index = match answer.as_str() {
            "" | "n" | "no" => return Ok(Ok(Reviewed::Read)),
            "y" | "yes" => Some(costliest),
            number => {
                number.trim_start_matches(unit).trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1))
            }
        };
        match index.and_then(|index| Some((index, review.turns.get(index)?))) {
            Some((index, turn)) => return Ok(Ok(Reviewed::Retry(Box::new(sitting.retry(index, turn.loss)?)))),
            None => console.say(format!("Type a {unit} from 1 to {}, or n.", review.turns.len()))?,
        }
    }
    Ok(Ok(Reviewed::Quit))
}
