//! The end of a game, and what can follow it.

use super::menu::way_home;
use super::turn_offers::record;
use crate::app::action::Action;
use crate::app::live_game::LiveGame;
use crate::app::medium::Medium;
use crate::app::offer::{Group, Offer};
use crate::app::pages::ending::Ending;
use crate::app::past_game::PastGame;
use crate::app::sharing::{invitation, race_command, signature};
use crate::engine::page::Text;
use crate::progress::race::ADVISOR;
use crate::store::World;

pub struct EndingScreen {
    /// Kept so that a last turn that could not be saved is tried again.
    pub(in crate::app) game: LiveGame,
    pub past: PastGame,
    pub page: Ending,
    pub notices: Vec<Text>,
    /// The link or the command by which a friend meets the same luck.
    pub invitation: Option<String>,
    /// The name that a friend sees on it.
    pub signature: String,
    /// In a terminal, the command by which a friend races this game. It is too long to show.
    race_command: Option<String>,
}

/// Another game, on new luck and on the same.
pub(super) fn again() -> [Offer; 2] {
    let new = Offer::new("New game", Action::Again { same_seed: false }).letter('n');
    let same = Offer::new("Same luck again", Action::Again { same_seed: true }).letter('s').brief("same seed");
    [new.about("play this scenario again, on new luck"), same.about("meet the same luck again, as a practice game")]
}

pub(in crate::app) fn replay() -> Offer {
    Offer::new("Replay", Action::Replay).letter('p').about("step through the game")
}

/// The ways to look at a game's figures.
pub(super) fn figures() -> [Offer; 3] {
    let table = Offer::new("Download as CSV", Action::SaveTable).letter('e').brief("export");
    [record(), replay(), table.about("write the game as a CSV file in the current folder")]
        .map(|offer| offer.group(Group::Extra))
}

impl EndingScreen {
    pub(in crate::app) fn new(world: &World, medium: &Medium, game: LiveGame, notices: Vec<Text>) -> Self {
        let (mut past, name) = (PastGame::of(world, &game), signature(world, game.session()));
        let (invitation, race_command) = (None, None);
        let mut screen =
            Self { page: past.ending(), game, past, notices, invitation, race_command, signature: String::new() };
        screen.sign(world, medium, &name);
        screen
    }

    pub(in crate::app) fn sign(&mut self, world: &World, medium: &Medium, name: &str) {
        let session = self.game.session();
        (self.invitation, self.signature) = (invitation(world, medium, session, name), name.into());
        self.race_command = race_command(session, name).filter(|_| !medium.is_page());
    }

    pub(in crate::app) fn tick(&mut self) {
        if self.page.is_provisional && !self.past.work_on_ending() {
            self.page = self.past.ending();
        }
    }

    /// What there is to copy: an assignment's code, or else the result and the invitation.
    pub fn shared(&self) -> Vec<String> {
        match &self.page.code {
            Some(code) => vec![code.clone()],
            None => self.page.share.iter().chain(&self.invitation).cloned().collect(),
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let review = Offer::new("Review", Action::Review).letter('v').word("review");
        let review = review.about("what luck gave, and what each decision cost");
        let copy = |label| {
            let lines = Vec::from_iter(self.shared().into_iter().chain(self.race_command.clone()));
            Offer::new(label, Action::Copy(lines.join("\n"))).letter('c').word("copy").group(Group::Sharing)
        };
        let ([new, same], menu) = (again(), way_home("Menu"));
        if self.page.code.is_some() {
            let copy = copy("Copy the code").brief("copy code").about("copy the code, where the terminal allows");
            // The code is the one thing to hand in. Programs may still type the word for a file.
            let file = Offer::new("Save the record", Action::SaveRecord(None)).word("file").group(Group::Shortcut);
            let [record, replay, _] = figures();
            return vec![copy.primary(), review, menu, record, replay, file, new, same];
        }
        let onward = self.past.next_level().map(|_| {
            let level = Offer::new("Next level", Action::NextLevel).letter('+').letter('=').word("level");
            level.about("go on to the next level")
        });
        let is_race = self.game.session().meta().rival.is_some();
        let is_with_friend = self.game.session().meta().rival.as_ref().is_some_and(|rival| rival != ADVISOR);
        let copy = copy(if is_with_friend { "Copy a link back" } else { "Copy result and link" }).brief("copy");
        let copy = copy.about("copy the lines to share and a race for a friend, where the terminal allows");
        let new = if is_race { Offer { label: "Rematch on new luck".into(), ..new } } else { new };
        let advisor = Offer::new("Race the advisor", Action::RaceAdvisor).letter('a').brief("race").word("race");
        let own = Offer::new("Race this game", Action::RaceOwn(None)).letter('o').brief("rerun").word("rerun");
        let races = [
            advisor.about("race the advisor, on new luck").group(Group::Sharing),
            own.about("meet the same luck again beside this game, as practice").group(Group::Sharing),
        ];
        let file = Offer::new("Download the record", Action::SaveRecord(None)).group(Group::Extra);
        let usual = [review, new.word("yes"), same.word("same"), copy, menu];
        let mut offers = [onward.as_slice(), &usual, &figures(), &races, &[file]].concat();
        offers[0].is_primary = true;
        offers
    }
}
