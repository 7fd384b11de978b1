//! One turn's questions, and the words that work at any of them.

use std::io::Result;

use super::Console;
use crate::analysis::hint::Hint;
use crate::app::pages;
use crate::app::sitting::Sitting;
use crate::engine::page::{Block, Table, prose, row};
use crate::engine::view::Room;
use crate::engine::words::{nearest, number, span};
use crate::session::sheet::Sheet;
use crate::session::typed::Unreadable;

const COMMANDS: [(&str, &str); 9] = [
    ("help", "this list, and some advice"),
    ("rules", "the rules of this scenario"),
    ("history", "a table of every turn"),
    ("back", "the question before"),
    ("undo", "take back a turn"),
    ("redo", "play an undone turn again"),
    ("hint", "the advisor's best orders"),
    ("run", "standing orders, in games that have them"),
    ("quit", "stop; finished turns are saved"),
];

/// How the questions were left.
#[derive(PartialEq)]
pub enum Left {
    /// A turn was played or undone.
    Changed,
    Skipped,
    Quit,
}

struct Asking<'a, 'io> {
    console: &'a mut Console<'io>,
    sitting: &'a mut Sitting,
    answers: Vec<i64>,
    hint: Option<Hint>,
}

pub fn play(console: &mut Console, sitting: &mut Sitting) -> Result<Left> {
    console.tell(sitting.take_notices())?;
    console.show(&[Block::Gap, prose(format!("{}. {}", sitting.session.run.date(), sitting.session.run.status()))])?;
    let mut asking = Asking { console, sitting, answers: Vec::new(), hint: None };
    let mut noted = None;
    let left = loop {
        let (run, asked) = (&*asking.sitting.session.run, asking.answers.len());
        let left = if asked == run.questions() {
            noted = None;
            asking.submit()?
        } else {
            let note = run.question(&asking.answers).note;
            if noted.replace(asked) != Some(asked) && !note.is_empty() {
                asking.console.say(note)?;
            }
            match asking.console.ask(&prompt(run, &asking.answers))? {
                Some(line) => asking.react(&line)?,
                None => Some(Left::Quit),
            }
        };
        if let Some(left) = left {
            break left;
        }
    };
    console.tell(sitting.take_notices())?;
    Ok(left)
}

fn prompt(sheet: &dyn Sheet, before: &[i64]) -> String {
    let bounds = sheet.bounds(before);
    format!("{} ({}) [{}]: ", sheet.question(before).prompt, span(bounds.min, bounds.max), number(bounds.default))
}

/// Adds the answer if it is legal, and otherwise says why not.
fn answer(console: &mut Console, sheet: &dyn Sheet, answers: &mut Vec<i64>, line: &str) -> Result<()> {
    let reading = match sheet.read(answers, line) {
        Ok(reading) => reading,
        Err(cause) => {
            let words = COMMANDS.iter().map(|command| command.0);
            let meant = nearest(line, words).filter(|_| cause == Unreadable::NotANumber);
            return console
                .say(meant.map_or(cause.to_string(), |word| format!("That is not a number; did you mean {word}?")));
        }
    };
    reading.echo.map(|echo| console.say(echo)).transpose()?;
    if let Some(refusal) = sheet.refusal(answers, reading.value) {
        return console.say(refusal);
    }
    answers.push(reading.value);
    Ok(())
}

impl Asking<'_, '_> {
    fn react(&mut self, line: &str) -> Result<Option<Left>> {
        let session = &self.sitting.session;
        let adopted = self.hint.as_ref().and_then(|hint| match line {
            "y" | "yes" => Some(hint.best.clone()),
            "f" => hint.feeding_all.clone(),
            _ => None,
        });
        match line {
            _ if adopted.is_some() => self.answers = adopted.unwrap_or_default(),
            "help" | "?" => {
                let commands = Table { columns: "ll", rows: COMMANDS.map(|(word, does)| row![word, does]).into() };
                let words = vec![Block::Heading("At any question".into()), Block::Table(commands)];
                self.console.show(&[words, pages::help(&session.scenario)].concat())?;
            }
            "rules" => self.console.show(&session.scenario.rules.in_words())?,
            "history" => self.console.show_wide(session.run.history(usize::MAX))?,
            "back" if self.answers.pop().is_none() => {
                self.console.say("This is the turn's first question; undo takes back a turn.")?
            }
            "back" => {}
            "undo" => {
                self.sitting.undo();
                return Ok(Some(Left::Changed));
            }
            "redo" => {
                if self.sitting.redo() {
                    self.tell_story()?;
                }
                return Ok(Some(Left::Changed));
            }
            "hint" => self.show_hint()?,
            "run" => return self.run(),
            "skip" if self.sitting.is_tutorial => return Ok(Some(Left::Skipped)),
            _ => answer(self.console, &*session.run, &mut self.answers, line)?,
        }
        Ok(None)
    }

    /// Plays the answers, unless the player thinks better of them.
    fn submit(&mut self) -> Result<Option<Left>> {
        let (answers, run) = (std::mem::take(&mut self.answers), &self.sitting.session.run);
        if let Some(correction) = self.sitting.correction(&answers) {
            return self.console.say(correction).map(|()| None);
        }
        self.console.say(run.forecast(&answers, Room::Small).line)?;
        if let Some(danger) = run.danger(&answers) {
            self.console.say(danger)?;
            match self.console.choose("Give these orders anyway? (y/n) [n]: ", &["yes", "no"])? {
                Some("yes") => {}
                other => return Ok(other.is_none().then_some(Left::Quit)),
            }
        } else if self.sitting.has_tutor() {
            announce_wait(self.console, self.sitting);
            if let Some(objection) = self.sitting.objection(&answers) {
                self.console.say(format!("Tutor: {objection}"))?;
                match self
                    .console
                    .choose("Play anyway, rethink, or hint? (p/r/h) [r]: ", &["play", "hint", "rethink"])?
                {
                    Some("play") => {}
                    Some("hint") => {
                        self.answers = answers;
                        self.show_hint()?;
                        self.answers.clear();
                        return Ok(None);
                    }
                    other => return Ok(other.is_none().then_some(Left::Quit)),
                }
            }
        }
        match self.sitting.play(&answers) {
            Ok(()) => self.tell_story().map(|()| Some(Left::Changed)),
            Err(refusal) => self.console.say(refusal.to_string()).map(|()| None),
        }
    }

    fn tell_story(&mut self) -> Result<()> {
        self.console.show(&[Block::Prose(self.sitting.session.run.story())])
    }

    fn show_hint(&mut self) -> Result<()> {
        announce_wait(self.console, self.sitting);
        let hint = match self.sitting.hint(&self.answers) {
            Ok(hint) => self.hint.insert(hint),
            Err(cause) => return self.console.say(cause),
        };
        self.console.show(&hint.blocks)?;
        self.console.tell(self.sitting.take_notices())?;
        let kind = if hint.feeding_all.is_some() { ", f for the best that feed all," } else { "," };
        self.console.say(format!("Type y to play the best orders{kind} or answer for yourself."))
    }

    fn run(&mut self) -> Result<Option<Left>> {
        let (sheet, mut standing) = (self.sitting.standing_sheet(), Vec::new());
        if sheet.is_empty() {
            return self.console.say("There are no standing orders here.").map(|()| None);
        }
        self.console.say("Standing orders are followed until there is danger, or the goal is in reach.")?;
        while standing.len() < sheet.len() {
            match self.console.ask(&prompt(&sheet, &standing))?.as_deref() {
                None => return Ok(Some(Left::Quit)),
                Some("back") if standing.pop().is_none() => return Ok(None),
                Some("back") => {}
                Some(line) => answer(self.console, &sheet, &mut standing, line)?,
            }
        }
        while !self.sitting.session.is_over() {
            let date = self.sitting.session.run.date();
            if let Err(reason) = self.sitting.follow(&standing) {
                self.console.say(format!("Standing orders stop. {reason}"))?;
                break;
            }
            self.console.say(format!("{date}: {}.", self.sitting.session.run.last_orders().unwrap_or_default()))?;
            self.tell_story()?;
        }
        Ok(Some(Left::Changed))
    }
}

/// Goes to standard error, so that a transcript does not depend on timing.
pub fn announce_wait(console: &Console, sitting: &Sitting) {
    if console.is_live && sitting.advisor.ready().is_none() {
        crate::app::report("The advisor is thinking...");
    }
}
