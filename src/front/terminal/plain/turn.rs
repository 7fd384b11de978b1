//! One turn's questions, and the words that work at any of them.

use std::io::Result;

use super::console::Console;
use super::waiting::wait_for;
use crate::advisor::hint::{Hint, Role};
use crate::app::{LiveGame, Reply};
use crate::engine::briefing::Briefing;
use crate::engine::page::{Block, Column, Table, Text, prose, row};
use crate::engine::view::{QuestionKind, Room};
use crate::engine::words::{capitalised, nearest, number, span};
use crate::front::terminal::errors::report;
use crate::play::pages::{about, advice, choices};
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::Unreadable;

const COMMANDS: [(&str, &str); 10] = [
    ("help", "this list, and some advice"),
    ("rules", "the rules of this scenario"),
    ("history", "the figures of every turn"),
    ("back", "the question before"),
    ("undo", "take back a turn"),
    ("redo", "play an undone turn again"),
    ("hint", "the advisor's best orders"),
    ("run", "standing orders, in games that have them"),
    ("resign", "give the game up, as a loss"),
    ("quit", "stop; finished turns are saved"),
];

/// How the questions were left.
#[derive(PartialEq)]
pub enum Left {
    /// A turn was played or undone, or a puzzle tried.
    Changed,
    Skipped,
    Quit,
}

struct Asking<'a, 'io> {
    console: &'a mut Console<'io>,
    game: &'a mut LiveGame,
    answers: Vec<i64>,
    hint: Option<Hint>,
}

pub fn play(console: &mut Console, game: &mut LiveGame) -> Result<Left> {
    console.tell(game.take_notices())?;
    if let Some(offer) = game.offer_resignation().map(|offer| format!("{offer} Type resign to give up, or play on.")) {
        // It comes only once the advisor is ready, and a transcript must not depend on timing.
        if console.is_live { console.say(offer)? } else { report(&offer) }
    }
    let view = game.session().view();
    console.show(&[Block::Gap, prose(format!("{}. {}", view.date, view.status))])?;
    game.briefing(None).map(|briefing| console.show(&morning(briefing))).transpose()?;
    let mut asking = Asking { console, game, answers: Vec::new(), hint: None };
    let mut introduced = None;
    let left = loop {
        let (questions, asked) = (asking.game.questions(), asking.answers.len());
        let left = if asked == questions.question_count() {
            introduced = None;
            asking.submit()?
        } else {
            if introduced.replace(asked) != Some(asked) {
                asking.console.show(&introduction(questions, &asking.answers))?;
            }
            match asking.console.ask(&prompt(questions, &asking.answers))? {
                Some(line) => asking.react(&line)?,
                None => Some(Left::Quit),
            }
        };
        if let Some(left) = left {
            break left;
        }
    };
    console.tell(game.take_notices())?;
    Ok(left)
}

fn morning(Briefing { signs, tale, in_force, horizon, ahead, .. }: Briefing) -> Vec<Block> {
    let sentence = |text: Text| text.tone.on(capitalised(&text.words) + ".");
    // An event is enough to read; on other days there is room for what is in force.
    let rest = if tale.is_empty() { in_force } else { tale };
    [signs.into_iter().map(sentence).collect(), vec![sentence(horizon), ahead.into()], rest].map(Block::Prose).into()
}

/// What to know before a question, and the options of a choice.
fn introduction(questions: &dyn Questionnaire, before: &[i64]) -> Vec<Block> {
    let (question, bounds) = (questions.question(before), questions.bounds(before));
    let mut blocks = Vec::from_iter((!question.note.is_empty()).then(|| prose(question.note)));
    if let QuestionKind::Choice(options) = &question.kind {
        let listed =
            |(place, option)| prose(format!("{}. {}", place + 1, choices::sentence(option, bounds.contains(place))));
        blocks.extend((0..).zip(options).map(listed));
    }
    blocks
}

fn prompt(questions: &dyn Questionnaire, before: &[i64]) -> String {
    let (question, bounds) = (questions.question(before), questions.bounds(before));
    let first = i64::from(matches!(question.kind, QuestionKind::Choice(_)));
    format!(
        "{} ({}) [{}]: ",
        question.prompt,
        span(first + bounds.min, first + bounds.max),
        number(first + bounds.default)
    )
}

/// Adds the answer if it is legal, and otherwise says why not.
fn answer(console: &mut Console, questions: &dyn Questionnaire, answers: &mut Vec<i64>, line: &str) -> Result<()> {
    let reading = match questions.read(answers, line) {
        Ok(reading) => reading,
        Err(cause) => {
            let words = COMMANDS.iter().map(|command| command.0);
            let meant = nearest(line, words).filter(|&word| cause == Unreadable::NotANumber && word != line);
            return console
                .say(meant.map_or(cause.to_string(), |word| format!("That is not a number; did you mean {word}?")));
        }
    };
    reading.echo.map(|echo| console.say(echo)).transpose()?;
    if let Some(refusal) = questions.refusal(answers, reading.value) {
        return console.say(refusal);
    }
    answers.push(reading.value);
    Ok(())
}

impl Asking<'_, '_> {
    fn react(&mut self, line: &str) -> Result<Option<Left>> {
        let session = self.game.session();
        let adopted = self.hint.as_ref().and_then(|hint| match line {
            "y" | "yes" => hint.option(Role::Best),
            "f" => hint.option(Role::WithoutDrawback),
            _ => None,
        });
        match line {
            _ if let Some(option) = adopted => self.answers = option.answers.clone(),
            "help" | "?" => {
                let commands =
                    Table::new(["Word", "Does"].map(Column::left), COMMANDS.map(|(word, does)| row![word, does]));
                let words = vec![Block::Heading("At any question".into()), Block::Table(commands.without_headings())];
                self.console.show(&[words, about::help(session.scenario())].concat())?;
            }
            "rules" => self.console.show(&session.scenario().rules.in_words())?,
            "history" => self.console.show(&[Block::Table(session.history(usize::MAX))])?,
            "back" if self.answers.pop().is_none() => {
                self.console.say("This is the turn's first question; undo takes back a turn.")?
            }
            "back" => {}
            "undo" => {
                self.game.undo();
                return Ok(Some(Left::Changed));
            }
            "redo" => {
                if self.game.redo() {
                    self.tell_story()?;
                }
                return Ok(Some(Left::Changed));
            }
            "hint" => self.show_hint(&self.answers.clone())?,
            "run" => return self.run(),
            "resign" => return self.resign(),
            "skip" if !self.game.is_real_game() => return Ok(Some(Left::Skipped)),
            _ => answer(self.console, self.game.questions(), &mut self.answers, line)?,
        }
        Ok(None)
    }

    /// Submits the answers, and takes the player through whatever the reply asks.
    fn submit(&mut self) -> Result<Option<Left>> {
        let answers = std::mem::take(&mut self.answers);
        let forecast = self.game.forecast(&answers, Room::Small).line;
        let mut reply = self.game.submit(&answers);
        if !matches!(reply, Reply::Correction(_)) {
            self.console.say(forecast)?;
        }
        loop {
            let decision = match reply {
                Reply::Played => return self.tell_story().map(|()| Some(Left::Changed)),
                Reply::Judged(judged) => return self.console.show(&judged.blocks).map(|()| Some(Left::Changed)),
                Reply::Correction(words) | Reply::Refused(words) => return self.console.say(words).map(|()| None),
                Reply::Waiting => {
                    wait_for(self.game.advisor(), self.console.is_live);
                    reply = self.game.submit(&answers);
                    continue;
                }
                Reply::Confirm(danger) => {
                    self.console.say(danger)?;
                    self.console.choose("Give these orders anyway? (y/n) [n]: ", &["yes", "no"])?
                }
                Reply::Objection(objection) => {
                    self.console.say(format!("Tutor: {objection}"))?;
                    self.console.choose("Play anyway, rethink, or hint? (p/r/h) [r]: ", &["play", "hint", "rethink"])?
                }
            };
            match decision {
                Some("yes" | "play") => reply = self.game.insist(),
                Some("hint") => return self.show_hint(&answers).map(|()| None),
                other => return Ok(other.is_none().then_some(Left::Quit)),
            }
        }
    }

    fn resign(&mut self) -> Result<Option<Left>> {
        let Some(warning) = self.game.resignation_warning() else {
            return self.console.say("There is no game to resign here; skip goes on to the next.").map(|()| None);
        };
        self.console.say(warning)?;
        Ok(match self.console.choose("Resign? (y/n) [n]: ", &["yes", "no"])? {
            Some("yes") => {
                self.game.resign();
                Some(Left::Changed)
            }
            other => other.is_none().then_some(Left::Quit),
        })
    }

    fn tell_story(&mut self) -> Result<()> {
        self.console.show(&[Block::Prose(self.game.session().view().story)])
    }

    fn show_hint(&mut self, own: &[i64]) -> Result<()> {
        if self.game.session().allows_help() {
            wait_for(self.game.advisor(), self.console.is_live);
        }
        let hint = match self.game.hint(own) {
            Ok(hint) => self.hint.insert(hint),
            Err(cause) => return self.console.say(cause.to_string()),
        };
        self.console.show(&advice::hint(hint))?;
        self.console.tell(self.game.take_notices())?;
        let gentler =
            hint.option(Role::WithoutDrawback).map(|option| format!(" f for the {},", option.name.to_lowercase()));
        self.console
            .say(format!("Type y to play the best orders,{} or answer for yourself.", gentler.unwrap_or_default()))
    }

    fn run(&mut self) -> Result<Option<Left>> {
        let (questions, mut standing) = (self.game.standing_orders(), Vec::new());
        if questions.is_empty() {
            return self.console.say("There are no standing orders here.").map(|()| None);
        }
        self.console.say("Standing orders are followed until there is danger, or the goal is in reach.")?;
        while standing.len() < questions.len() {
            match self.console.ask(&prompt(&questions, &standing))?.as_deref() {
                None => return Ok(Some(Left::Quit)),
                Some("back") if standing.pop().is_none() => return Ok(None),
                Some("back") => {}
                Some(line) => answer(self.console, &questions, &mut standing, line)?,
            }
        }
        while !self.game.session().is_over() {
            let date = self.game.session().view().date;
            match self.game.follow(&standing) {
                Reply::Waiting => wait_for(self.game.advisor(), self.console.is_live),
                Reply::Refused(reason) => return self.console.say(reason).map(|()| Some(Left::Changed)),
                _ => {
                    let view = self.game.session().view();
                    self.console.say(format!("{date}: {}.", view.last_orders.unwrap_or_default()))?;
                    self.console.show(&[Block::Prose(view.story)])?;
                }
            }
        }
        Ok(Some(Left::Changed))
    }
}
