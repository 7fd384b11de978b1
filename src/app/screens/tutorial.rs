//! The end of a tutorial.

use crate::app::address::Address;
use crate::app::offer::{Group, Key, Offer};
use crate::engine::page::{Text, Tone};
use crate::play::{Scenario, Session, Source};

pub struct TutorialDone {
    pub session: Session,
    /// The point of the last lesson; `None` if the rest was skipped.
    pub moral: Option<Text>,
}

impl TutorialDone {
    pub const ADVICE: &str =
        "In a game, a hint shows the advisor's orders. Afterwards, the review shows where it was won or lost.";

    pub(in crate::app) fn new(session: Session, moral: Option<&str>) -> Self {
        Self { session, moral: moral.map(|moral| Tone::Good.on(moral)) }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let scenario = self.session.scenario();
        let play = Address::new_game(Source::builtin(scenario.name()));
        let play = Offer::new(format!("Play {}", scenario.rules.title()), play).key(Key::Enter).primary();
        let next = Scenario::tutorial_after(scenario).map(|next| {
            let learn = Offer::new(format!("Learn {}", next.rules.title()), Address::Tutorial(next.name().into()));
            learn.letter('n').word("next").about("the next game's tutorial")
        });
        let menu = super::menu::way_home("All the games").group(Group::Main);
        [play.about("a whole game")].into_iter().chain(next).chain([menu]).collect()
    }
}
