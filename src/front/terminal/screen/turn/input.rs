//! What each key does to the orders, and to the questions that can come before they are played.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::draw;
use super::state::{Mode, TurnScreen};
use crate::advisor::hint::Role;
use crate::app::{LiveGame, Reply};
use crate::engine::page::{Block, Tone};
use crate::front::terminal::screen::draft::{Draft, FIELD, FIT, RESET, STEP, TYPING};
use crate::front::terminal::screen::history::{HISTORY, HistoryScreen};
use crate::front::terminal::screen::keys::{BACK, Binding, HELP, Input, QUIT, RULES, SKIP, key, letter};
use crate::front::terminal::screen::navigation::{Context, LOOK_AGAIN, Next, Screen};
use crate::front::terminal::screen::parts::Animation;
use crate::front::terminal::screen::reader::Reader;
use crate::front::terminal::screen::surface::Surface;
use crate::play::pages::about;
use crate::store::host::NoAdvice;

const STANDING_PACE: Duration = Duration::from_millis(350);

impl TurnScreen {
    fn has_standing_orders(&self) -> bool {
        !self.game.standing_orders().is_empty()
    }

    fn give_order(&mut self, input: &Input, context: &Context) -> Next {
        let (questions, session) = (self.game.questions(), self.game.session());
        match input {
            _ if self.draft.is_typing() => self.draft.handle(input, questions),
            Input::Key(KeyCode::Enter) if !self.draft.is_on_cards(questions) => {
                return self.draft.finish(questions).map_or(Next::Stay, |answers| self.submit(answers, context));
            }
            Input::Key(KeyCode::Esc) => return Next::Menu,
            Input::Key(KeyCode::Char('g')) => return Next::Push(Reader::of_rules(session.scenario())),
            Input::Key(KeyCode::Char('l')) => return Next::Push(HistoryScreen::open(session)),
            Input::Key(KeyCode::Char('i')) => self.show_hint(),
            Input::Key(KeyCode::Char('r')) if self.has_standing_orders() => {
                let questions = self.game.standing_orders();
                let draft = Draft::new(&questions);
                self.mode = Mode::StandingOrders(questions, draft);
            }
            Input::Key(KeyCode::Char('x')) if self.game.puzzle().is_some() => return Next::Puzzle,
            Input::Key(KeyCode::Char('x')) => {
                self.mode = self.game.resignation_warning().map_or(Mode::Orders, Mode::Resigning)
            }
            Input::Key(KeyCode::Char('u')) => {
                self.game.undo();
                return self.turn_changed(false);
            }
            Input::Key(KeyCode::Char('U')) => {
                let redone = self.game.redo();
                let next = self.turn_changed(false);
                self.notices.extend((!redone).then(|| Tone::Dim.on("Undo is a small u; is Caps Lock on?")));
                return next;
            }
            _ => self.draft.handle(input, questions),
        }
        Next::Stay
    }

    fn submit(&mut self, answers: Vec<i64>, context: &Context) -> Next {
        let reply = self.game.submit(&answers);
        self.show(reply, Some(answers), context)
    }

    fn show(&mut self, reply: Reply, answers: Option<Vec<i64>>, context: &Context) -> Next {
        self.mode = match reply {
            Reply::Played => return self.turn_changed(context.animated),
            Reply::Confirm(danger) => Mode::Danger(danger),
            Reply::Objection(objection) => Mode::Objection(objection),
            Reply::Judged(judged) => Mode::Judged(judged),
            Reply::Waiting => Mode::Waiting(answers),
            Reply::Correction(words) | Reply::Refused(words) => {
                self.notices = vec![Tone::Warn.on(words)];
                Mode::Orders
            }
        };
        Next::Stay
    }

    fn show_hint(&mut self) {
        let own: Vec<i64> = self.draft.fields(self.game.questions()).iter().map(|field| field.value).collect();
        let hint = self.game.hint(&own);
        self.notices = self.game.take_notices();
        self.mode = match hint {
            Ok(hint) => Mode::Hint(hint),
            Err(NoAdvice::NotYet { .. }) => Mode::Waiting(None),
            Err(cause) => {
                self.notices.push(Tone::Warn.on(cause.to_string()));
                Mode::Orders
            }
        };
    }

    fn turn_changed(&mut self, animated: bool) -> Next {
        if self.game.session().is_over() || self.game.guidance().is_some_and(|guidance| guidance.task.is_none()) {
            return Next::Onward;
        }
        (self.draft, self.mode) = (Draft::new(self.game.questions()), Mode::Orders);
        (self.notices, self.animation) = (self.game.take_notices(), Animation::start(animated));
        let offer = self.game.offer_resignation();
        self.notices.extend(offer.map(|offer| Tone::Warn.on(format!("{offer} Press x to resign, or play on."))));
        Next::Stay
    }

    fn follow(&mut self, standing: Vec<i64>, context: &Context) -> Next {
        let reply = self.game.follow(&standing);
        let next = self.turn_changed(false);
        match reply {
            Reply::Refused(reason) => self.notices.push(Tone::Strong.on(reason)),
            Reply::Waiting => self.mode = Mode::Running(standing, LOOK_AGAIN),
            _ => self.mode = Mode::Running(standing, if context.animated { STANDING_PACE } else { Duration::ZERO }),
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
            Mode::StandingOrders(_, draft) if draft.is_typing() => TYPING.into(),
            Mode::Orders => {
                let run = letter("r", "run", "give standing orders, which pass the quiet days");
                let own = match self.game.puzzle() {
                    Some(_) => vec![letter("i", "clue", "name the trap"), letter("x", "skip", "another puzzle")],
                    None if !self.game.session().allows_help() => vec![HISTORY],
                    None => vec![
                        letter("i", "hint", "the advisor's best orders, beside yours"),
                        letter("u", "undo", "take back a turn"),
                        letter("U", "", "redo an undone turn"),
                        HISTORY,
                    ],
                };
                let resign = self.game.is_real_game().then_some(letter("x", "resign", "give the game up, as a loss"));
                let rest = [
                    RULES,
                    key(KeyCode::Esc, "Esc", "menu", "the menu; the game stays saved"),
                    RESET,
                    key(KeyCode::Null, "0-9", "", "type a number; Enter then accepts it, and Esc drops it"),
                    HELP,
                    QUIT,
                ];
                let first = match self.draft.is_on_cards(self.game.questions()) {
                    true => vec![
                        key(KeyCode::Right, "↑↓", "look", "look through the choices; so do their numbers, and a click"),
                        key(KeyCode::Enter, "Enter", "choose", "take this one, and go on to the numbers"),
                    ],
                    false => vec![
                        FIELD,
                        STEP,
                        FIT,
                        match self.game.puzzle() {
                            Some(_) => key(KeyCode::Enter, "Enter", "answer", "give these orders as your answer"),
                            None => key(KeyCode::Enter, "Enter", "end turn", "give these orders, and end the turn"),
                        },
                    ],
                };
                first
                    .into_iter()
                    .chain(self.has_standing_orders().then_some(run))
                    .chain(own)
                    .chain(resign)
                    .chain(rest)
                    .collect()
            }
            Mode::Waiting(_) => vec![BACK, QUIT],
            Mode::Hint(hint) => {
                let gentler = hint.option(Role::WithoutDrawback).map(|_| letter("f", "take the kinder ones", ""));
                [enter("take the best")].into_iter().chain(gentler).chain([BACK, QUIT]).collect()
            }
            Mode::Danger(_) => vec![letter("y", "give them anyway", ""), letter("n", "think again", ""), QUIT],
            Mode::Resigning(_) => vec![letter("y", "resign", ""), letter("n", "play on", ""), QUIT],
            Mode::Judged(_) => vec![enter("next puzzle"), key(KeyCode::Esc, "Esc", "try other orders", ""), QUIT],
            Mode::Objection(_) => {
                vec![letter("p", "play anyway", ""), letter("r", "rethink", ""), letter("i", "hint", ""), QUIT]
            }
            Mode::StandingOrders(..) => vec![FIELD, STEP, enter("run"), BACK, QUIT],
            Mode::Running(..) => vec![key(KeyCode::Null, "any key", "stop", "")],
        }
    }

    fn help(&self) -> Vec<Block> {
        about::help(self.game.session().scenario())
    }

    fn draw(&mut self, surface: &mut Surface) {
        draw::turn(self, surface);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        if self.animation.skip() {
            return Ok(Next::Stay);
        }
        let code = if let Input::Key(code) = input { code } else { KeyCode::Null };
        let taken = if code == KeyCode::Char('f') { Role::WithoutDrawback } else { Role::Best };
        match (std::mem::replace(&mut self.mode, Mode::Orders), code) {
            (Mode::Orders, _) => return Ok(self.give_order(&input, context)),
            (Mode::Running(..), _) => self.notices.push(Tone::Strong.on("Standing orders stop, as you asked.")),
            (Mode::StandingOrders(questions, mut draft), _)
                if draft.is_typing() || !matches!(code, KeyCode::Enter | KeyCode::Esc) =>
            {
                draft.handle(&input, &questions);
                self.mode = Mode::StandingOrders(questions, draft);
            }
            (_, KeyCode::Esc) => {}
            (Mode::StandingOrders(questions, mut draft), _) => match draft.finish(&questions) {
                Some(standing) => return Ok(self.follow(standing, context)),
                None => self.mode = Mode::StandingOrders(questions, draft),
            },
            (Mode::Hint(hint), KeyCode::Enter | KeyCode::Char('y' | 'f')) if hint.option(taken).is_some() => {
                hint.option(taken).into_iter().for_each(|option| self.draft.adopt(&option.answers));
                if self.draft.is_on_cards(self.game.questions()) {
                    self.draft.handle(&Input::Key(KeyCode::Enter), self.game.questions());
                }
            }
            (Mode::Danger(_), KeyCode::Char('y')) | (Mode::Objection(_), KeyCode::Char('p')) => {
                let reply = self.game.insist();
                return Ok(self.show(reply, None, context));
            }
            (Mode::Resigning(_), KeyCode::Char('y')) => {
                self.game.resign();
                return Ok(self.turn_changed(false));
            }
            (Mode::Judged(_), KeyCode::Enter) => return Ok(Next::Puzzle),
            (Mode::Objection(_), KeyCode::Char('i' | 'h')) => self.show_hint(),
            (Mode::Danger(_) | Mode::Resigning(_), KeyCode::Enter | KeyCode::Char('n'))
            | (Mode::Objection(_), KeyCode::Enter | KeyCode::Char('r')) => {}
            (unchanged, _) => self.mode = unchanged,
        }
        Ok(Next::Stay)
    }

    fn pace(&self) -> Option<Duration> {
        match self.mode {
            Mode::Waiting(_) => Some(LOOK_AGAIN),
            Mode::Running(_, pace) => Some(pace),
            _ => self.animation.pace(),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Result<Next> {
        self.animation.advance();
        match &self.mode {
            Mode::Waiting(Some(answers)) => return Ok(self.submit(answers.clone(), context)),
            Mode::Waiting(None) => self.show_hint(),
            Mode::Running(standing, _) => return Ok(self.follow(standing.clone(), context)),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn into_game(self: Box<Self>) -> Option<LiveGame> {
        Some(self.game)
    }
}
