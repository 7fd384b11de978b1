//! What a turn offers, and its dialogs.

use super::turn::{Pause, Turn};
use crate::advisor::hint::Role;
use crate::app::action::{Action, Move};
use crate::app::address::{Address, Page};
use crate::app::dialog::{Body, Dialog};
use crate::app::draft::{Form, Step};
use crate::app::offer::{Group, Key, Offer};
use crate::engine::briefing::Briefing;
use crate::engine::page::{Block, Panel, Tone, paragraphs, prose};
use crate::engine::view::Room;
use crate::play::pages::{about, advice};
use crate::store::host::{ADVISOR_AT_WORK, NoAdvice};

pub(super) fn rules() -> Offer {
    Offer::new("Rules", Action::ShowRules).letter('g').word("rules").about("the rules of this scenario")
}

pub(super) fn record() -> Offer {
    Offer::new("Record", Action::ShowRecord).letter('l').about("the figures of every turn")
}

impl Turn {
    pub(super) fn offers(&self) -> Vec<Offer> {
        let (game, session) = (&self.game, self.game.session());
        let (is_puzzle, has_help) = (game.puzzle().is_some(), game.puzzle().is_none() && session.allows_help());
        let hint = match is_puzzle {
            true => Offer::new("Clue", Move::Hint).about("name the trap"),
            false => Offer::new("Hint", Move::Hint).about("the advisor's best orders, beside yours").only_if(has_help),
        };
        let run = Offer::new("Standing orders", Move::EditStandingOrders).letter('r').brief("run").word("run");
        let redo = Offer::new("Redo", Move::Redo).letter('U').word("redo").about("play an undone turn again");
        let resign = Offer::new("Resign", Move::Resign).word("resign").about("give the game up, as a loss");
        let skip = Offer::new("Skip", Action::Skip).word("skip");
        let mut offers = vec![
            self.commit().group(Group::Commit).primary(),
            run.about("give standing orders, which pass the quiet days").only_if(!game.standing_orders().is_empty()),
            hint.letter('i').word("hint"),
            Offer::new("Undo", Move::Undo).letter('u').word("undo").about("take back a turn").only_if(has_help),
            redo.only_if(game.can_redo()),
            record().word("history").only_if(!is_puzzle),
        ];
        offers.extend(match game.is_real_game() {
            true => vec![resign.letter('x').group(self.resignation_offer.map_or(Group::Main, |_| Group::Reply))],
            false if is_puzzle => vec![skip.letter('x').about("another puzzle"), resign.only_if(false)],
            false => vec![skip.about("the next game's tutorial").group(Group::Shortcut), resign.only_if(false)],
        });
        offers.push(rules());
        offers.splice(1..1, self.steps().into_iter().map(|offer| offer.group(Group::Step)));
        offers
    }

    fn steps(&self) -> Vec<Offer> {
        let show = |label: &str, step| Offer::new(label, Move::Show(step));
        match self.step() {
            Step::Plan => {
                let card =
                    self.orders().fields().first().and_then(|field| field.option().map(|card| card.name.clone()));
                let back = card
                    .map(|name| show(&name, Step::Card).key(Key::Escape).brief("card").about("choose another card"));
                let own = show("My own numbers", Step::Numbers).key(Key::Tab).brief("own numbers");
                back.into_iter().chain([own.about("change the plan's numbers")]).collect()
            }
            Step::Numbers if !self.plans().is_empty() => {
                vec![show("Plans", Step::Plan).key(Key::Escape).about("go back to the plans")]
            }
            Step::Card | Step::Numbers => Vec::new(),
        }
    }

    /// What a small screen keeps behind one button.
    pub(in crate::app) fn more(&self) -> Dialog<'_> {
        let session = self.game.session();
        let mut blocks = match session.turns_played() {
            0 => paragraphs(session.scenario().rules.introduction()),
            _ => vec![Block::Prose(about::night(&session.view()))],
        };
        if let Some(Briefing { ahead, in_force, .. }) = self.briefing() {
            blocks.extend([Block::Heading("The year".into()), prose(ahead), Block::Prose(in_force)]);
        }
        let forecast = self.forecast(Room::Large);
        for Panel { title, blocks: own } in [forecast.beside].into_iter().chain(forecast.below) {
            blocks.extend([Block::Heading(title)].into_iter().chain(own));
        }
        blocks.splice(0..0, self.price_of_help().map(|words| prose(Tone::Dim.on(words))));
        let mut dialog = Dialog::new(&about::title(session.scenario()), Tone::Plain, Body::Words(blocks), "Close");
        dialog.offers.extend(self.offers().into_iter().filter(|offer| offer.group == Group::Main));
        let leave = if self.game.guidance().is_some() { "Skip the tutorial" } else { "Front page" };
        dialog.offers.push(Offer::new(leave, Address::Page(Page::Home)));
        dialog
    }

    /// What to know before asking for help, while the game still counts.
    pub fn price_of_help(&self) -> Option<&'static str> {
        let session = self.game.session();
        let counts = self.game.is_real_game() && session.allows_help() && !session.is_practice();
        counts.then_some("A hint or an undo makes this a practice game.")
    }

    fn commit(&self) -> Offer {
        let submit = |label: String| Offer::new(label, Move::Submit).key(Key::Enter);
        match self.game.puzzle() {
            _ if self.is_running() => Offer::new("Stop", Move::Stop),
            Some(_) => submit("Answer".into()).about("give these orders as your answer"),
            None => submit(format!("End the {}", self.game.session().scenario().rules.turn_name().one()))
                .brief("end turn")
                .about("give these orders, and end the turn"),
        }
    }

    pub(in crate::app) fn dialog(&self) -> Option<Dialog<'_>> {
        let confirm = |label: &str| Offer::new(label, Move::Confirm);
        Some(match self.pause.as_ref()? {
            Pause::Waiting(_) => {
                let solution = self.game.advisor().solution();
                let percent = if let Err(NoAdvice::NotYet { percent }) = solution { percent } else { 100 };
                Dialog::new("One moment", Tone::Dim, Body::Waiting(ADVISOR_AT_WORK, percent), "Never mind")
            }
            Pause::Hint(hint) => {
                let take = |role, label| Some(Offer::new(label, Move::Adopt(hint.option(role)?.answers.clone())));
                let mut dialog = Dialog::new("Hint", Tone::Water, Body::Words(advice::hint(hint)), "Keep mine");
                if let Some(kinder) = take(Role::WithoutDrawback, "Take the kinder ones") {
                    dialog.offers.insert(0, kinder.letter('f').word("f"));
                }
                dialog = dialog.leading_with(take(Role::Best, "Take the best")?.word("yes"));
                dialog.offers[0].keys.push(Key::Letter('y'));
                dialog
            }
            Pause::Danger(danger) => {
                let question = "Give these orders anyway?";
                Dialog::warning("Are you sure?", danger, question, confirm("Give them anyway"), "Think again")
            }
            Pause::Objection(objection) => Dialog {
                title: "The tutor".into(),
                tone: Tone::Warn,
                body: Body::Words(vec![prose(&**objection)]),
                speaker: Some("Tutor"),
                question: Some("Play anyway, rethink, or hint?"),
                offers: vec![
                    confirm("Play anyway").letter('p').word("play"),
                    Offer::new("Rethink", Action::Back).letter('r').word("rethink").primary(),
                    Offer::new("Hint", Move::Hint).letter('h').letter('i').word("hint"),
                ],
            },
            Pause::Resigning(warning) => Dialog::warning("Resign?", warning, "Resign?", confirm("Resign"), "Play on"),
            Pause::Spoiling(_) => Dialog::before_spoiling_the_daily(Move::Confirm.into()),
            Pause::Judged(judged) => {
                let (title, tone) = if judged.solved { ("Solved", Tone::Good) } else { ("Not solved", Tone::Warn) };
                let mut dialog = Dialog::new(title, tone, Body::Words(judged.blocks.clone()), "Try other orders");
                dialog.offers[0].brief = None;
                dialog.leading_with(Offer::new("Next puzzle", Action::Skip))
            }
            Pause::StandingOrders(questions, entries, refusal) => {
                let usual =
                    || "They are followed until there is danger, the goal is in reach, or you stop them.".into();
                let words = refusal.as_ref().map_or_else(usual, |refusal| Tone::Bad.on(refusal));
                let body = Body::Form(Form { questions, entries }, words);
                Dialog::new("Standing orders", Tone::Water, body, "Cancel").leading_with(confirm("Run"))
            }
        })
    }
}
