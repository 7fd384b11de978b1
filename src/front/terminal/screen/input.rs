//! From keys and clicks to actions.

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::draft::{self, Draft};
use super::full_screen::FullScreen;
use super::keys::{self, BACK, Binding, HELP, Input, QUIT, SCROLL, SKIP, key};
use super::parts::Animation;
use super::reader::Scroll;
use super::{calendar, games, history, menu, review, settings, steps};
use crate::app::draft::{Form, Step};
use crate::app::{Action, App, Body, Group, Move, Offer, Screen};

/// The questions that the keys now edit.
fn form(app: &App) -> Option<Form<'_>> {
    match (app.dialog().map(|dialog| dialog.body), app.screen()) {
        (Some(Body::Form(form, _)), _) => Some(form),
        (None, Screen::Turn(turn)) => Some(turn.orders()),
        _ => None,
    }
}

impl FullScreen {
    fn draft(&mut self) -> &mut Draft {
        if self.app.dialog().is_some() { &mut self.cursor().dialog_draft } else { &mut self.cursor().draft }
    }

    fn is_running(&self) -> bool {
        matches!(self.app.screen(), Screen::Turn(turn) if turn.is_running())
    }

    /// `None` unless a turn's orders are being given.
    fn step(&self) -> Option<Step> {
        let Screen::Turn(turn) = self.app.screen() else { return None };
        self.app.dialog().is_none().then(|| turn.step())
    }

    /// The dialog's, or else the screen's. On the cards, Enter takes one and does not end the turn.
    fn offers(&mut self) -> Vec<Offer> {
        let (row, is_on_cards) = (self.cursor().row, self.step() == Some(Step::Card));
        let chosen = self.cursor().menu_item.filter(|_| self.cursor().is_choosing);
        let mut offers = match (self.app.dialog(), self.app.screen()) {
            (Some(dialog), _) => dialog.offers,
            (None, Screen::Games(list)) => [list.offers_for(row), self.app.offers()].concat(),
            (None, Screen::Menu(own)) if let Some(item) = chosen => own.offers_with(item),
            (None, _) => self.app.offers(),
        };
        offers.retain(|offer| !is_on_cards || offer.group != Group::Commit);
        offers
    }

    /// The keys that work now, the most useful first. The foot and the help are both made from them.
    pub fn keys(&mut self) -> Vec<Binding> {
        match () {
            () if self.animation.takes_a_key() => return vec![SKIP],
            () if self.help.is_some() => return vec![SCROLL, BACK, QUIT],
            () if self.app.message().is_some() => return vec![key(KeyCode::Null, "any key", "go on", "")],
            () if self.is_running() => return vec![key(KeyCode::Null, "any key", "stop", "")],
            () if self.draft().is_typing() || self.cursor().typing.is_some() => return draft::TYPING.into(),
            () => {}
        }
        let offered = self.offers();
        let is_choosing = self.cursor().is_choosing;
        let (before, after): (&[Binding], &[Binding]) = match (self.app.dialog().map(|own| own.body), self.app.screen())
        {
            (Some(Body::Form(..)), _) => (&[draft::FIELD, draft::STEP], &[]),
            (Some(Body::Reading(_) | Body::Record(_)), _) | (None, Screen::Standings(_) | Screen::Almanac(_)) => {
                (&[SCROLL], &[])
            }
            (Some(_), _) => (&[], &[]),
            (None, Screen::Turn(turn)) if turn.step() == Step::Card => (&steps::ON_CARDS, &[]),
            (None, Screen::Turn(turn)) if turn.step() == Step::Plan => (&steps::ON_PLANS, &[]),
            (None, Screen::Turn(_)) => (&[draft::FIELD, draft::STEP, draft::FIT], &draft::EDITING),
            (None, Screen::Menu(_)) => (&menu::KEYS, if is_choosing { &[BACK] } else { &[] }),
            (None, Screen::Ending(_)) => (&[], &[SCROLL]),
            (None, Screen::Review(_)) => (&review::KEYS, &[]),
            (None, Screen::Replay(_)) => (&history::KEYS, &[]),
            (None, Screen::Calendar(..)) => (&calendar::KEYS, &[]),
            (None, Screen::Games(list)) if list.count() > 0 => (&games::KEYS, &[]),
            (None, Screen::Settings) => (&settings::KEYS, &[]),
            (None, _) => (&[], &[]),
        };
        let help = self.app.dialog().is_none().then_some(HELP);
        [before, &Vec::from_iter(offered.iter().filter_map(keys::binding)), after, help.as_slice(), &[QUIT]].concat()
    }

    pub fn click(&mut self, position: Position) {
        // The last drawn lies on top.
        let target = self.targets.iter().rfind(|(area, _)| area.contains(position));
        self.handle(target.map_or(Input::Key(KeyCode::Null), |(_, input)| input.clone()));
    }

    pub fn handle(&mut self, input: Input) {
        let (bindings, offers) = (self.keys(), self.offers());
        let is_typing = self.draft().is_typing() || self.cursor().typing.is_some();
        let offered = |input: &Input| {
            offers.iter().find(|offer| offer.keys.iter().any(|&key| Input::Key(keys::code(key)) == *input))
        };
        let input =
            if self.cursor().typing.is_some() || offered(&input).is_some() { input } else { input.in_lower_case() };
        let pressed = |binding: Binding| input == Input::Key(binding.code) && bindings.contains(&binding);
        let action = match self.help.is_some() {
            // Orders are never given blind.
            _ if self.too_small => (input == Input::Key(QUIT.code)).then_some(Action::Quit),
            _ if self.animation.skip() => None,
            _ if pressed(QUIT) => Some(Action::Quit),
            true if [BACK.code, HELP.code, KeyCode::Enter].map(Input::Key).contains(&input) => return self.help = None,
            true => {
                if let Some((_, scroll)) = &mut self.help {
                    scroll.handle(&input);
                }
                None
            }
            false if pressed(HELP) => {
                return self.help = Some(([keys::page(&bindings), self.app.help()].concat(), Scroll::default()));
            }
            false if self.app.message().is_some() => Some(Action::DismissMessage),
            false if self.is_running() => Some(Move::Stop.into()),
            false if !is_typing && let Some(offer) = offered(&input).or_else(|| self.usual(&offers, &input)) => {
                self.take(offer)
            }
            false => self.move_about(&input),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// In any dialog, Esc takes the way out and Enter the obvious answer.
    fn usual<'a>(&self, offers: &'a [Offer], input: &Input) -> Option<&'a Offer> {
        offers.iter().filter(|_| self.app.dialog().is_some()).find(|offer| match input {
            Input::Key(KeyCode::Esc) => matches!(offer.action, Action::Back),
            Input::Key(KeyCode::Enter) => offer.is_primary,
            _ => false,
        })
    }

    fn take(&mut self, offer: &Offer) -> Option<Action> {
        let unfit = form(&self.app).and_then(|form| form.fields().iter().position(|field| field.problem.is_some()));
        self.draft().remark = None;
        match offer.action {
            Action::Turn(Move::Submit | Move::Confirm) if let Some(place) = unfit => self.draft().selected = place,
            Action::Turn(Move::Redo) if offer.group == Group::Unavailable => {
                self.draft().remark = Some("Undo is a small u; is Caps Lock on?".into());
            }
            _ => {}
        }
        Some(offer.action.clone())
    }

    /// Input that takes no offer moves the cursor, or edits.
    fn move_about(&mut self, input: &Input) -> Option<Action> {
        let (app, cursor) = (&self.app, self.cursors.entry(self.app.visit()).or_default());
        match (app.dialog().map(|dialog| dialog.body), app.screen()) {
            (Some(Body::Form(form, _)), _) => return cursor.dialog_draft.handle(input, form),
            (Some(_), _) => cursor.dialog_scroll.as_mut()?.handle(input),
            (None, Screen::Turn(turn)) => return steps::handle(input, turn, &mut cursor.draft),
            (None, Screen::Opening(_)) if *input == Input::Key(KeyCode::Char(' ')) => return Some(Action::Begin),
            (None, Screen::Menu(own)) => return menu::handle(input, own, cursor),
            (None, Screen::Review(own)) => return review::handle(input, own),
            (None, Screen::Replay(replay)) => {
                let (now, wanted) = (replay.shown.turns_played(), history::turn_wanted(input, replay)?);
                self.animation = Animation::start(app.is_animated() && wanted == now + 1).in_passing();
                return Some(Action::Select(wanted));
            }
            (None, Screen::Calendar(_, selected)) => return calendar::handle(input, *selected),
            (None, Screen::Games(list)) => return games::handle(input, list, &mut cursor.row),
            (None, Screen::Settings) => return settings::handle(input, app, cursor),
            (None, _) => cursor.scroll.handle(input),
        }
        None
    }
}
