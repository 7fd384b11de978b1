//! A game's turns, a question at a time, and the words that work at any of them.

use std::io::Result;

use super::dialogue::{Dialogue, by_word};
use super::questions::{answer, introduction, plan_list, plan_meant, plan_prompt, prompt};
use crate::app::draft::Entry;
use crate::app::screens::Turn;
use crate::app::{Action, App, Body, Group, Move, Offer, Screen};
use crate::engine::briefing::Briefing;
use crate::engine::page::{Block, Column, Table, Text, paragraphs, prose, row};
use crate::engine::view::Room;
use crate::engine::words::capitalised;
use crate::front::terminal::errors::report;
use crate::play::pages::about;
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::read_plan;

const FIRST_QUESTION: &str = "This is the turn's first question; undo takes back a turn.";

/// Beside the screen's offers.
const OWN_WORDS: [(&str, &str); 3] = [
    ("help", "this list, and some advice"),
    ("back", "the question before"),
    ("quit", "stop; finished turns are saved"),
];

fn turn_of(app: &App) -> Option<&Turn> {
    if let Screen::Turn(turn) = app.screen() { Some(turn) } else { None }
}

/// Plays until the screen changes.
pub fn play(talk: &mut Dialogue) -> Result<()> {
    let visit = talk.app.visit();
    talk.console.show(&turn_of(&talk.app).map(opening).unwrap_or_default())?;
    talk.tell()?;
    while talk.app.visit() == visit
        && let Some(turn) = turn_of(&talk.app)
    {
        if let Some(offer) = turn.resignation_offer.map(|offer| format!("{offer} Type resign to give up, or play on."))
        {
            // It comes only once the advisor is ready, and a transcript must not depend on timing.
            if talk.console.is_live { talk.console.say(offer)? } else { report(&offer) }
        }
        talk.console.show(&morning(turn))?;
        Asking { talk, answers: Vec::new(), hinted: Vec::new(), wants_numbers: false }.ask()?;
    }
    Ok(())
}

fn opening(turn: &Turn) -> Vec<Block> {
    let (session, scenario) = (turn.game().session(), turn.game().session().scenario());
    let (title, how) = match (turn.game().puzzle(), turn.game().guidance()) {
        (Some(puzzle), _) => {
            let how = (puzzle.number == 1).then(|| prose("Type hint for a clue, skip for the next, or quit."));
            return how.into_iter().chain([Block::Gap, Block::Prose(puzzle.task())]).collect();
        }
        (_, Some(_)) => (format!("Tutorial: {}", scenario.rules.title()), "Type skip for the next game, or quit."),
        _ => (format!("{}, seed {}", about::title(scenario), session.meta().seed), "Type help at any question."),
    };
    let how = vec![Block::Gap, prose(format!("Enter takes the default in [brackets]. {how}"))];
    let rest = match session.turns_played() {
        0 => [paragraphs(scenario.rules.introduction()), how].concat(),
        _ => vec![Block::Prose(session.view().story)],
    };
    [vec![Block::Gap, prose(title)], rest].concat()
}

fn morning(turn: &Turn) -> Vec<Block> {
    let (view, mut blocks) = (turn.game().session().view(), Vec::new());
    if let Some(guidance) = turn.game().guidance() {
        blocks.extend(guidance.moral.map(prose));
        if let Some((task, number, of)) = guidance.task {
            blocks.extend([
                Block::Gap,
                prose(format!("Lesson {number} of {of}. {task} {}", guidance.then.unwrap_or_default()).trim_end()),
            ]);
        }
    }
    blocks.extend(turn.rival.iter().map(|rival| prose(rival.words.clone())));
    blocks.extend([Block::Gap, prose(format!("{}. {}", view.date, view.status))]);
    if let Some(Briefing { signs, tale, in_force, horizon, ahead, .. }) = turn.first_briefing() {
        let sentence = |text: Text| text.tone.on(capitalised(&text.words) + ".");
        // An event is enough to read; on other days there is room for what is in force.
        let rest = if tale.is_empty() { in_force } else { tale };
        blocks.extend(
            [signs.into_iter().map(sentence).collect(), vec![sentence(horizon), ahead.into()], rest].map(Block::Prose),
        );
    }
    blocks
}

/// One round of a turn's questions.
struct Asking<'a, 'b, 'io> {
    talk: &'a mut Dialogue<'b, 'io>,
    answers: Vec<i64>,
    /// What the last hint offered, which can be taken at any later question.
    hinted: Vec<Offer>,
    /// In place of a plan.
    wants_numbers: bool,
}

impl Asking<'_, '_, '_> {
    fn position(&self) -> (usize, Option<usize>) {
        (self.talk.app.visit(), self.talk.app.screen().session().map(|session| session.turns_played()))
    }

    /// Until the game moves, or a word is typed after which the questions start again.
    fn ask(mut self) -> Result<()> {
        let (position, mut introduced) = (self.position(), None);
        while self.position() == position
            && let Some(turn) = turn_of(&self.talk.app)
        {
            let (questions, asked) = (turn.game().questions(), self.answers.len());
            if asked == questions.question_count() {
                introduced = None;
                let answers = std::mem::take(&mut self.answers);
                self.submit(Move::Adopt(answers).into())?;
                continue;
            }
            let (is_live, bounds) = (self.talk.console.is_live, questions.bounds(&self.answers));
            let plans = turn.game().session().play.plans(&self.answers);
            // A pipe's answers come in a fixed order, so there every question is asked, and a plan only by its name.
            let asks_for_plan = is_live && !plans.is_empty() && !self.wants_numbers;
            if is_live && !asks_for_plan && bounds.min == bounds.max && self.has_more_to_ask(questions) {
                self.answers.push(bounds.min);
                continue;
            }
            if introduced.replace((asked, asks_for_plan)) != Some((asked, asks_for_plan)) {
                let listed = if self.wants_numbers { Vec::new() } else { plan_list(&plans, asks_for_plan) };
                let own = if asks_for_plan { Vec::new() } else { introduction(questions, &self.answers) };
                self.talk.console.show(&[listed, own].concat())?;
            }
            let question = if asks_for_plan { plan_prompt(&plans) } else { prompt(questions, &self.answers) };
            let Some(line) = self.talk.console.ask(&question)? else {
                return self.talk.act(Action::Quit);
            };
            let plan = match asks_for_plan {
                true => plan_meant(&line, &plans),
                false => read_plan(&line, &plans).filter(|_| questions.read(&self.answers, &line).is_err()),
            };
            let offers = self.talk.app.offers();
            if let Some(adopt) = by_word(self.hinted.clone(), if line == "y" { "yes" } else { &line }) {
                (self.answers, introduced) = (Vec::new(), None);
                self.submit(adopt)?;
            } else if let Some(action) = by_word(offers.clone(), &line) {
                if self.take(action)? {
                    break;
                }
            } else if matches!(&*line, "help" | "?") {
                self.talk.console.show(&[words(&offers), self.talk.app.help()].concat())?;
            } else if let Some(place) = plan.filter(|_| line != "back") {
                match plans.get(place) {
                    Some(plan) => self.answers.clone_from(&plan.answers),
                    None => self.wants_numbers = true,
                }
            } else if line == "back" && is_live {
                self.go_back()?;
            } else if asks_for_plan {
                self.talk.console.say(format!(
                    "That is not a plan. Type a number from 1 to {}, or a plan's name.",
                    plans.len() + 1
                ))?;
            } else if line != "back" {
                let words = offers.iter().filter_map(|offer| offer.word).chain(OWN_WORDS.map(|(word, _)| word));
                answer(self.talk.console, questions, &mut self.answers, &line, &Vec::from_iter(words))?;
            } else if self.answers.pop().is_none() {
                self.talk.console.say(FIRST_QUESTION)?;
            }
        }
        Ok(())
    }

    /// Whether skipping a question leaves one to ask, or one that was asked.
    fn has_more_to_ask(&self, questions: &dyn Questionnaire) -> bool {
        self.wants_numbers
            || self.answers.len() + 1 < questions.question_count()
            || self.last_asked(questions).is_some()
    }

    /// The last of the answers given that had more than one to choose from.
    fn last_asked(&self, questions: &dyn Questionnaire) -> Option<usize> {
        (0..self.answers.len()).rfind(|&place| {
            let bounds = questions.bounds(&self.answers[..place]);
            bounds.min < bounds.max
        })
    }

    /// Over any questions that were skipped, and from the first number to the plans.
    fn go_back(&mut self) -> Result<()> {
        let Some(turn) = turn_of(&self.talk.app) else { return Ok(()) };
        let (last, first_number) = (self.last_asked(turn.game().questions()), turn.card().len());
        match last {
            _ if self.wants_numbers && last < Some(first_number) => {
                self.answers.truncate(first_number);
                self.wants_numbers = false;
            }
            Some(last) => self.answers.truncate(last),
            None => self.talk.console.say(FIRST_QUESTION)?,
        }
        Ok(())
    }

    fn submit(&mut self, adopt: Action) -> Result<()> {
        self.wants_numbers = false;
        self.talk.act(adopt)?;
        let (position, forecast) =
            (self.position(), turn_of(&self.talk.app).map(|turn| turn.forecast(Room::Small).line));
        self.talk.app.act(Move::Submit.into());
        if let Some(forecast) = forecast.filter(|_| self.position() != position || self.talk.app.dialog().is_some()) {
            self.talk.console.say(forecast)?;
        }
        self.talk.tell()?;
        self.go_through_dialogs().map(drop)
    }

    /// Says whether the questions start again.
    fn take(&mut self, action: Action) -> Result<bool> {
        let starts_again = matches!(action, Action::Turn(Move::Undo | Move::Redo));
        for place in 0..turn_of(&self.talk.app).map_or(0, |turn| turn.orders().entries.len()) {
            let entry = self.answers.get(place).map_or(Entry::Default, |&answer| Entry::Set(answer));
            self.talk.act(Move::Enter(place, entry).into())?;
        }
        self.talk.act(action)?;
        Ok(self.go_through_dialogs()? || starts_again)
    }

    /// Says whether standing orders were given.
    fn go_through_dialogs(&mut self) -> Result<bool> {
        while let Some(dialog) = self.talk.app.dialog() {
            let console = &mut *self.talk.console;
            match dialog.body {
                _ if dialog.question.is_some() => {
                    self.talk.answer_dialog()?;
                    continue;
                }
                Body::Waiting(..) => {
                    self.talk.settle()?;
                    continue;
                }
                Body::Form(..) => return self.give_standing_orders(),
                Body::Record(session) => console.show(&[Block::Table(session.history(usize::MAX))])?,
                Body::Words(blocks) | Body::Reading(blocks) => console.show(&blocks)?,
            }
            // Orders that a hint offers wait to be asked for; any other dialog has said all that it has to.
            let (hinted, others): (Vec<_>, Vec<_>) = dialog.offers.into_iter().partition(|offer| offer.word.is_some());
            if !hinted.is_empty() {
                let kinder = if hinted.len() > 1 { " f for the kinder ones," } else { "" };
                console.say(format!("Type y to play the best orders,{kinder} or answer for yourself."))?;
                self.hinted = hinted;
            }
            self.talk
                .act(others.into_iter().find(|offer| offer.is_primary).map_or(Action::Back, |offer| offer.action))?;
        }
        Ok(false)
    }

    fn give_standing_orders(&mut self) -> Result<bool> {
        let (talk, mut given) = (&mut *self.talk, Vec::new());
        let Some(Body::Form(form, _)) = talk.app.dialog().map(|dialog| dialog.body) else { return Ok(false) };
        talk.console.say("Standing orders are followed until there is danger, or the goal is in reach.")?;
        while given.len() < form.entries.len() {
            match talk.console.ask(&prompt(form.questions, &given))?.as_deref() {
                None => return talk.act(Action::Quit).map(|()| false),
                Some("back") if given.pop().is_none() => return talk.act(Action::Back).map(|()| false),
                Some("back") => {}
                Some(line) => answer(talk.console, form.questions, &mut given, line, &["back", "quit"])?,
            }
        }
        for (place, answer) in given.into_iter().enumerate() {
            talk.act(Move::Enter(place, Entry::Set(answer)).into())?;
        }
        talk.act(Move::Confirm.into())?;
        match talk.app.dialog().map(|dialog| dialog.body) {
            Some(Body::Form(_, refusal)) => talk.console.say(refusal).and_then(|()| talk.act(Action::Back))?,
            _ => talk.settle()?,
        }
        Ok(true)
    }
}

fn words(offers: &[Offer]) -> Vec<Block> {
    let offered = offers.iter().filter(|offer| offer.group != Group::Unavailable);
    let words = offered.filter_map(|offer| Some((offer.word?, offer.about))).chain(OWN_WORDS);
    let table = Table::new(["Word", "Does"].map(Column::left), words.map(|(word, does)| row![word, does]));
    vec![Block::Heading("At any question".into()), Block::Table(table.without_headings())]
}
