//! The end of a game.

use crate::advisor::judge::Measure;
use crate::advisor::review::{Review, ReviewedTurn};
use crate::class::code_of;
use crate::engine::page::{Block, Text, Tone};
use crate::engine::words::{Noun, number, signed};
use crate::play::Session;
use crate::play::pages::review::{accuracy, split};
use crate::play::pages::verdict::{footnotes, headline};
use crate::progress::achievements::{Achievements, Daily};
use crate::progress::pages::share;
use crate::store::host::NoAdvice;

pub struct Ending {
    /// The verdict, the score and the accuracy.
    pub headline: Vec<Text>,
    pub accuracy: Option<f64>,
    /// The advisor's score on the same luck.
    pub par: Option<i64>,
    /// A personal best, a medal, new feats.
    pub achievements: Vec<Text>,
    /// Par, the streak and the time until the next; outside a daily, only par, on luck that the advisor fails too.
    pub daily: Vec<Text>,
    /// Why it ended so, how it went, and what comes next.
    pub story: Vec<Block>,
    /// Luck against decisions, or why the advisor cannot say.
    pub split: Vec<Text>,
    /// This game beside the one that it raced, if any.
    pub race: Vec<Block>,
    /// Lines to paste into a chat. A front end adds the way to meet the same luck.
    pub share: Vec<String>,
    /// For an assignment, which is handed in and not shared.
    pub code: Option<String>,
    /// Whether it was written before the advisor had judged the game.
    pub is_provisional: bool,
}

impl Ending {
    pub fn new(session: &Session, review: &Result<Review, NoAdvice>, achievements: &Achievements) -> Self {
        let reviewed = review.as_ref().ok();
        let moments = reviewed.map(|review| moments(session, review)).filter(|moments| !moments.is_empty());
        let mut story = session.view().verdict.map(|verdict| verdict.blocks).unwrap_or_default();
        story.extend(moments.map(Block::Prose).into_iter().chain(footnotes(session)));
        Self {
            headline: headline(session).into_iter().chain(reviewed.map(accuracy)).collect(),
            accuracy: reviewed.map(|review| review.accuracy),
            par: reviewed.and_then(|review| review.advisor_score),
            achievements: honours(achievements),
            daily: match &achievements.daily {
                Some(own) => daily(session, reviewed, own),
                None => Vec::from_iter(reviewed.and_then(|review| by_par(session, review))),
            },
            story,
            race: Vec::new(),
            split: match review {
                Ok(review) => split(review),
                Err(NoAdvice::NotYet { .. }) => {
                    vec![Tone::Dim.on("Was it the dice, or was it you? The advisor is working on it.")]
                }
                Err(cause) => vec![Tone::Dim.on(cause.to_string())],
            },
            share: share::lines(session, reviewed),
            is_provisional: matches!(review, Err(NoAdvice::NotYet { .. })),
            code: session.is_assigned().then(|| code_of(session).ok()).flatten(),
        }
    }

    pub fn head(&self) -> Vec<Block> {
        let head = [&self.headline, &self.achievements, &self.daily].into_iter().filter(|texts| !texts.is_empty());
        head.cloned().map(Block::Prose).collect()
    }

    /// All but the lines to share, from top to bottom.
    pub fn page(&self) -> Vec<Block> {
        let race = self.race.iter().cloned().chain(self.race.first().map(|_| Block::Gap)).collect();
        [self.head(), vec![Block::Prose(self.split.clone()), Block::Gap], race, self.story.clone()].concat()
    }
}

fn honours(achievements: &Achievements) -> Vec<Text> {
    let best = match &achievements.beaten {
        _ if achievements.is_first_win => Some("Your first win here!".into()),
        Some(best) => Some(match best.accuracy() {
            Some(accuracy) => format!("A personal best! It was {}, at accuracy {accuracy:.0}.", number(best.score)),
            None => format!("A personal best! It was {}.", number(best.score)),
        }),
        None => None,
    };
    let medal = achievements.medal.map(|medal| format!("A {medal} medal."));
    let medal = medal
        .or(achievements.is_medal_pending.then(|| "Any medal follows once the advisor has judged the game.".into()));
    let feats = achievements.feats.iter().map(|feat| format!("A feat: {}.", feat.name));
    best.into_iter().chain(medal).chain(feats).map(|words| Tone::Grain.on(words)).collect()
}

/// On luck that is too hard for the level, the advisor's score is the mark.
fn by_par(session: &Session, review: &Review) -> Option<Text> {
    let (outcome, par) = (session.outcome()?, review.advisor_score?);
    let is_too_hard = session.scenario.is_level() && !review.advisor_wins && !outcome.won;
    let (tone, standing) = match outcome.score - par {
        0 if par == 0 => (Tone::Plain, "nobody could be blamed for that".into()),
        0 => (Tone::Good, "you matched it".into()),
        lead @ 1.. => (Tone::Good, format!("you beat it by {}", number(lead))),
        lack => (Tone::Strong, format!("you are {} short of that", number(-lack))),
    };
    let words =
        format!("The advisor fails on this luck too, so go by par, its own score of {}: {standing}.", number(par));
    is_too_hard.then(|| tone.on(words))
}

fn daily(session: &Session, review: Option<&Review>, daily: &Daily) -> Vec<Text> {
    let mut texts = Vec::new();
    if let Some((review, par)) = review.and_then(|review| Some((review, review.advisor_score?))) {
        let lead = match session.score().unwrap_or(0) - par {
            0 => "you matched it".into(),
            lead => format!("you are at {}", signed(lead)),
        };
        texts.push(Tone::Strong.on(format!("Par, the advisor's score on this luck, is {}; {lead}.", number(par))));
        let too = if session.outcome().is_some_and(|outcome| outcome.won) { "" } else { " too" };
        texts.extend((!review.advisor_wins).then(|| format!("The advisor loses on this luck{too}.").into()));
    }
    texts.push(format!("Streak: {}.", Noun::new("day", "days").count(daily.streak as i64)).into());
    let (hours, minutes) = (daily.minutes_to_next / 60, daily.minutes_to_next % 60);
    texts.push(match daily.is_today {
        true => format!("The next daily comes in {hours} h {minutes} min.").into(),
        false => format!("This was the daily of {}; the next comes in {hours} h {minutes} min.", daily.day).into(),
    });
    texts
}

/// The turns on which the game hung: the best call, and the greatest stroke of luck.
fn moments(session: &Session, review: &Review) -> Vec<Text> {
    let date = |turn: &ReviewedTurn| format!("{} {}", session.scenario.rules.turn_name().one(), turn.number);
    let gain = |turn: &ReviewedTurn| turn.stake - turn.loss;
    let sound = review.turns.iter().filter(|turn| turn.label.is_none() && gain(turn) >= review.inaccuracy);
    let call = sound.max_by(|a, b| gain(a).total_cmp(&gain(b))).map(|turn| {
        let worth = review.measure.amount(gain(turn));
        format!("Your best call was {} ({}), worth {worth} over the defaults.", date(turn), turn.played)
    });
    // The last turn's luck is the verdict itself, where the game is only won or lost.
    let told = review.turns.len().saturating_sub(usize::from(review.measure == Measure::WinChance));
    let strokes = review.turns[..told].iter().filter(|turn| turn.is_stroke);
    let stroke = strokes.max_by(|a, b| a.luck.abs().total_cmp(&b.luck.abs())).map(|turn| {
        let kind = if turn.luck > 0.0 { "best" } else { "worst" };
        format!("Your {kind} luck was {}: {}.", date(turn), turn.events.as_deref().unwrap_or_default())
    });
    call.into_iter().chain(stroke).map(Text::from).collect()
}
