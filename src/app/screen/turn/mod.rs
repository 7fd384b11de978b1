//! The turn: what each key does to the orders, and the questions that can come before they are played.

mod draw;

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::draft::{Draft, FIELD, FIT, RESET, STEP, TYPING};
use super::ending::Ending;
use super::keys::{BACK, Binding, HELP, Input, QUIT, key, letter};
use super::opening::{self, RULES};
use super::record::{RECORD, RecordScreen};
use super::scene::Animation;
use super::surface::Surface;
use super::{Context, Next, Screen};
use crate::analysis::hint::Hint;
use crate::app::pages;
use crate::app::sitting::Sitting;
use crate::engine::page::{Block, Text, Tone};
use crate::engine::view::Standing;

pub const SKIP: Binding = key(KeyCode::Null, "any key", "skip", "skip the animation");
pub const LOOK_AGAIN: Duration = Duration::from_millis(100);
const STANDING_PACE: Duration = Duration::from_millis(350);

enum Mode {
    Orders,
    /// For the advisor: to judge these answers, or else for a hint.
    Waiting(Option<Vec<i64>>),
    Hint(Hint),
    /// The rules' warning about these answers.
    Danger(Vec<i64>, String),
    /// The tutor's.
    Objection(Vec<i64>, String),
    Standing(Vec<Standing>, Draft),
    /// Following standing orders, a turn at each tick.
    Running(Vec<i64>, Duration),
}

pub struct TurnScreen {
    sitting: Sitting,
    draft: Draft,
    mode: Mode,
    animation: Animation,
    notices: Vec<Text>,
}

impl TurnScreen {
    pub fn new(mut sitting: Sitting) -> Self {
        let (draft, notices) = (Draft::new(&*sitting.session.run), sitting.take_notices());
        Self { sitting, draft, mode: Mode::Orders, animation: Animation::default(), notices }
    }

    fn has_standing_orders(&self) -> bool {
        !self.sitting.standing_sheet().is_empty()
    }

    fn give_order(&mut self, input: &Input, context: &Context) -> Next {
        let run = &*self.sitting.session.run;
        match input {
            _ if self.draft.is_typing() => self.draft.handle(input, run),
            Input::Key(KeyCode::Enter) => return self.submit(context),
            Input::Key(KeyCode::Esc) => return Next::Menu,
            Input::Key(KeyCode::Char('g')) => return opening::rules(&self.sitting.session),
            Input::Key(KeyCode::Char('l')) => return Next::Push(RecordScreen::open(&self.sitting.session)),
            Input::Key(KeyCode::Char('i')) => return self.consult(None, context),
            Input::Key(KeyCode::Char('r')) if self.has_standing_orders() => {
                let sheet = self.sitting.standing_sheet();
                let draft = Draft::new(&sheet);
                self.mode = Mode::Standing(sheet, draft);
            }
            Input::Key(KeyCode::Char('u')) => {
                self.sitting.undo();
                return self.turn_changed(false);
            }
            Input::Key(KeyCode::Char('U')) => {
                self.sitting.redo();
                return self.turn_changed(false);
            }
            _ => self.draft.handle(input, run),
        }
        Next::Stay
    }

    fn submit(&mut self, context: &Context) -> Next {
        let run = &*self.sitting.session.run;
        let Some(answers) = self.draft.finish(run) else { return Next::Stay };
        if let Some(correction) = self.sitting.correction(&answers) {
            self.notices = vec![Tone::Warn.on(correction)];
        } else if let Some(danger) = run.danger(&answers) {
            self.mode = Mode::Danger(answers, danger);
        } else if self.sitting.has_tutor() {
            return self.consult(Some(answers), context);
        } else {
            return self.play(&answers, context);
        }
        Next::Stay
    }

    /// Has the tutor judge some answers, or else shows a hint. It never waits for the advisor.
    fn consult(&mut self, answers: Option<Vec<i64>>, context: &Context) -> Next {
        self.mode = match answers {
            _ if self.sitting.advisor.ready().is_none() => Mode::Waiting(answers),
            Some(answers) => match self.sitting.objection(&answers) {
                Some(objection) => Mode::Objection(answers, objection),
                None => return self.play(&answers, context),
            },
            None => {
                let own: Vec<i64> =
                    self.draft.fields(&*self.sitting.session.run).iter().map(|field| field.value).collect();
                let hint = self.sitting.hint(&own);
                self.notices = self.sitting.take_notices();
                hint.map_err(|cause| self.notices.push(Tone::Warn.on(cause))).map_or(Mode::Orders, Mode::Hint)
            }
        };
        Next::Stay
    }

    fn play(&mut self, answers: &[i64], context: &Context) -> Next {
        if let Err(refusal) = self.sitting.play(answers) {
            self.sitting.notify(Tone::Bad, refusal.to_string());
        }
        self.turn_changed(context.animated)
    }

    fn turn_changed(&mut self, animated: bool) -> Next {
        let session = &self.sitting.session;
        if self.sitting.is_tutorial && session.run.guidance().task.is_none() {
            return Next::Switch(opening::after_tutorial(&self.sitting));
        }
        if session.is_over() {
            let mut finished = self.sitting.finished_copy();
            self.sitting.take_notices().into_iter().for_each(|notice| finished.notify(notice.tone, notice.words));
            return Next::Switch(Box::new(Ending::new(finished, animated)));
        }
        (self.draft, self.mode) = (Draft::new(&*session.run), Mode::Orders);
        (self.notices, self.animation) = (self.sitting.take_notices(), Animation::start(animated));
        Next::Stay
    }

    fn follow(&mut self, standing: Vec<i64>, pace: Duration) -> Next {
        if self.sitting.has_tutor() && self.sitting.advisor.ready().is_none() {
            self.mode = Mode::Running(standing, pace);
            return Next::Stay;
        }
        let followed = self.sitting.follow(&standing);
        let next = self.turn_changed(false);
        match followed {
            Ok(()) => self.mode = Mode::Running(standing, pace),
            Err(reason) => self.notices.push(Tone::Strong.on(format!("Standing orders stop. {reason}"))),
        }
        next
    }
}

impl Screen for TurnScreen {
    fn keys(&self) -> Vec<Binding> {
        let enter = |brief| key(KeyCode::Enter, "Enter", brief, brief);
        match &self.mode {
            _ if self.animation.progress().is_some() => vec![SKIP],
            Mode::Orders if self.draft.is_typing() => TYPING.into(),
            Mode::Standing(_, draft) if draft.is_typing() => TYPING.into(),
            Mode::Orders => {
                let run = letter("r", "run", "give standing orders, which pass the quiet days");
                let rest = [
                    letter("i", "hint", "the advisor's best orders, beside yours"),
                    letter("u", "undo", "take back a turn"),
                    RECORD,
                    RULES,
                    key(KeyCode::Esc, "Esc", "menu", "the menu; the game stays saved"),
                    letter("U", "", "redo an undone turn"),
                    RESET,
                    key(KeyCode::Null, "0-9", "", "type a number; Enter then accepts it, and Esc drops it"),
                    HELP,
                    QUIT,
                ];
                let end = key(KeyCode::Enter, "Enter", "end turn", "give these orders, and end the turn");
                [FIELD, STEP, FIT, end]
                    .into_iter()
                    .chain(self.has_standing_orders().then_some(run))
                    .chain(rest)
                    .collect()
            }
            Mode::Waiting(_) => vec![BACK, QUIT],
            Mode::Hint(hint) => {
                let kind = hint.feeding_all.as_ref().map(|_| letter("f", "take the best feeding all", ""));
                [enter("take the best")].into_iter().chain(kind).chain([BACK, QUIT]).collect()
            }
            Mode::Danger(..) => vec![letter("y", "give them anyway", ""), letter("n", "think again", ""), QUIT],
            Mode::Objection(..) => {
                vec![letter("p", "play anyway", ""), letter("r", "rethink", ""), letter("i", "hint", ""), QUIT]
            }
            Mode::Standing(..) => vec![FIELD, STEP, enter("run"), BACK, QUIT],
            Mode::Running(..) => vec![key(KeyCode::Null, "any key", "stop", "")],
        }
    }

    fn help(&self) -> Vec<Block> {
        pages::help(&self.sitting.session.scenario)
    }

    fn draw(&mut self, surface: &mut Surface) {
        draw::turn(self, surface);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        if self.animation.skip() {
            return Ok(Next::Stay);
        }
        let code = if let Input::Key(code) = input { code } else { KeyCode::Null };
        match (std::mem::replace(&mut self.mode, Mode::Orders), code) {
            (Mode::Orders, _) => return Ok(self.give_order(&input, context)),
            (Mode::Running(..), _) => self.notices.push(Tone::Strong.on("Standing orders stop, as you asked.")),
            (Mode::Standing(sheet, mut draft), _)
                if draft.is_typing() || !matches!(code, KeyCode::Enter | KeyCode::Esc) =>
            {
                draft.handle(&input, &sheet);
                self.mode = Mode::Standing(sheet, draft);
            }
            (_, KeyCode::Esc) => {}
            (Mode::Standing(sheet, mut draft), _) => match draft.finish(&sheet) {
                Some(standing) => {
                    return Ok(self.follow(standing, if context.animated { STANDING_PACE } else { Duration::ZERO }));
                }
                None => self.mode = Mode::Standing(sheet, draft),
            },
            (Mode::Hint(hint), KeyCode::Enter | KeyCode::Char('y')) => self.draft.adopt(&hint.best),
            (Mode::Hint(Hint { feeding_all: Some(answers), .. }), KeyCode::Char('f')) => self.draft.adopt(&answers),
            (Mode::Danger(answers, _), KeyCode::Char('y')) | (Mode::Objection(answers, _), KeyCode::Char('p')) => {
                return Ok(self.play(&answers, context));
            }
            (Mode::Objection(..), KeyCode::Char('i' | 'h')) => return Ok(self.consult(None, context)),
            (Mode::Danger(..), KeyCode::Enter | KeyCode::Char('n'))
            | (Mode::Objection(..), KeyCode::Enter | KeyCode::Char('r')) => {}
            (unchanged, _) => self.mode = unchanged,
        }
        Ok(Next::Stay)
    }

    fn pace(&self) -> Option<Duration> {
        match self.mode {
            Mode::Waiting(_) => Some(LOOK_AGAIN),
            Mode::Running(..) if self.sitting.has_tutor() && self.sitting.advisor.ready().is_none() => Some(LOOK_AGAIN),
            Mode::Running(_, pace) => Some(pace),
            _ => self.animation.pace(),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Result<Next> {
        self.animation.advance();
        Ok(match &self.mode {
            Mode::Waiting(answers) => self.consult(answers.clone(), context),
            Mode::Running(standing, pace) => self.follow(standing.clone(), *pace),
            _ => Next::Stay,
        })
    }

    fn farewell(&self) -> Vec<String> {
        self.sitting.farewell().map(String::from).into_iter().collect()
    }
}
