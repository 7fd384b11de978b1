//! Files that are opened on the page, and the scenarios that it keeps.

use super::user::User;
use crate::app::address::{Address, Page};
use crate::app::{Action, Effect, Screen};
use crate::play::Source;

impl User {
    fn open(&mut self, name: &str, text: &str) -> &mut Self {
        self.act(Action::OpenFile(name.into(), Ok(text.into())))
    }

    fn kept(&self) -> Vec<Source> {
        self.memory.tab().archive.own_scenarios().0
    }

    fn kept_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.kept().into_iter().map(|source| source.name));
        names.sort();
        names
    }

    fn take_away(&mut self, action: Action) -> String {
        match self.act(action).app.take_effects().pop() {
            Some(Effect::Save(file)) => file.text,
            Some(Effect::Copy(text)) => text,
            other => panic!("{other:?}"),
        }
    }
}

fn reign_of(years: i64) -> String {
    format!("base = 'peasants'\nyears = {years}")
}

#[test]
fn an_edited_file_takes_its_own_place_and_is_the_base_from_then_on() {
    let mut user = User::at("page=home");
    user.open("lean-1.1.toml", &reign_of(2)).open("lean-1.1.TOML.txt", &reign_of(3));
    assert_eq!(user.kept_names(), ["lean-1.1"]);
    assert_eq!(user.open("leaner.toml", "base = 'lean-1.1.toml'").session().scenario().settings()["years"], 3);
}

#[test]
fn a_link_or_a_backup_replaces_no_file_and_adds_each_once() {
    let (mut user, mut friend) = (User::at("page=home"), User::at("page=home"));
    user.open("lean.toml", &reign_of(2));
    let source = friend.open("lean.toml", &reign_of(3)).kept().remove(0);
    let (link, backup) = (friend.take_away(Action::CopyLink(source)), friend.take_away(Action::BackUp));
    user.act(Action::Arrive(link.split_once('#').unwrap().1.into()));
    assert_eq!(user.session().scenario().settings()["years"], 3);
    user.open("backup.json.txt", &backup);
    assert_eq!(user.kept_names(), ["lean", "lean (2)"]);
    assert!(user.app.message().unwrap().words.starts_with("Restored"));
}

#[test]
fn a_file_that_changes_only_words_gets_its_own_link() {
    let mut user = User::at("page=home");
    user.memory.advisor_is_slow.set(true);
    for name in ["a", "b"] {
        user.open(&format!("{name}.toml"), &format!("base = 'seasons'\nbuildings.mill.name = '{name}'"));
    }
    let Screen::Ending(ending) = user.press("Resign").press("Resign").reload().app.screen() else {
        panic!("no ending")
    };
    assert!(ending.invitation.as_ref().unwrap().contains("&scenario=b&"));
}

#[test]
fn forgetting_a_file_asks_first() {
    let mut user = User::at("page=home");
    let source = user.open("lean.toml", &reign_of(2)).act(Address::Page(Page::Home)).kept().remove(0);
    assert_eq!(user.act(Action::AskToForget(source.clone())).press("Keep it").kept().len(), 1);
    assert!(user.act(Action::AskToForget(source)).press("Forget it").kept().is_empty());
}

#[test]
fn a_backup_says_what_it_leaves_out() {
    let mut user = User::at("page=games");
    user.memory.keys.borrow_mut().insert("granary/1/playing/x-1.json".into(), "?".into());
    assert!(user.act(Action::BackUp).app.message().unwrap().words.starts_with("Left out of the backup: 1"));
}

#[test]
fn a_scenario_with_a_slip_is_played_with_a_warning() {
    let (mut user, text) = (User::at("page=home"), "base = 'seasons'\nstory.quiet = ['No {raiders}']");
    user.act(Action::OpenFile("slip.toml".into(), Ok(text.into()))).turn();
    assert!(user.app.message().unwrap().words.starts_with("slip.toml can be played, but"));
}
