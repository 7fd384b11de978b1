//! How much a browser holds, and what happens beyond that.

use std::rc::Rc;

use super::memory::Memory;
use super::merging::Device;
use super::user::User;
use super::{builtin, played, solution};
use crate::app::{Action, Effect, Screen};
use crate::engine::record::GameId;
use crate::play::{Scenario, Session};
use crate::store::backup::LIMIT;
use crate::store::brief::Brief;
use crate::store::key_value::KeyValues;
use crate::store::packing::pack;
use crate::store::{Score, record_name};

/// The characters that the common browsers allow a site.
const QUOTA: usize = 5 * 1024 * 1024;
const GAME: &str = "scenario=peasants&seed=42";

/// Whole years of Seasons, a day apart, each with an id and a seed of the usual length.
fn years(count: usize) -> impl Iterator<Item = Session> {
    let games = (0_u64..).map(|number| (number, number.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    let games = games.map(|(number, hash)| {
        let mut game = played(&builtin("seasons"), &(hash % 1_000_000_000).to_string(), usize::MAX, 0);
        let began = jiff::Timestamp::new(1_200_000_000 + 86_400 * number as i64, (hash % 999_999_937) as i32).unwrap();
        (game.meta.id, game.meta.started, game.meta.name) =
            (Some(GameId(hash)), began.to_string(), "Wilhelmina".into());
        game
    });
    games.filter(|game| game.turns_played() > 20).take(count)
}

fn backup_of(count: usize) -> String {
    let device = Device::new(1);
    years(count).for_each(|game| drop(device.world.archive.adopt(game).unwrap()));
    device.backup()
}

fn listed(user: &User) -> Vec<bool> {
    let Screen::Games(list) = user.app.screen() else { panic!("this is no list") };
    list.window(0, usize::MAX).iter().map(|game| game.is_stored).collect()
}

fn fill(memory: &Memory) {
    memory.quota.set(Some(memory.used()));
}

#[test]
fn games_are_small_enough_for_5_000_in_a_browser_and_50_000_in_a_backup() {
    const GAMES: usize = 250;
    let (device, advisor) = (Device::new(1), solution(&builtin("seasons")).unwrap());
    let reviews = Vec::from_iter(years(20).map(|game| game.review(&advisor).unwrap()));
    for (game, review) in years(GAMES).zip(reviews.iter().cycle()) {
        let name = device.world.archive.adopt(game.clone()).unwrap();
        device.world.archive.add_score(&Score::of(&game, &name).unwrap().reviewed(&game, review)).unwrap();
    }
    let (backup, other) = (device.backup(), Device::new(2));
    assert_eq!(other.restore(&backup), "Restored 250 games.");
    assert_eq!(other.world.archive.scores(), device.world.archive.scores());
    for used in [&device, &other].map(|device| device.memory.used()) {
        assert!(used * 5_000 / GAMES < QUOTA, "{used} characters");
    }
    assert!(backup.len() * 50_000 / GAMES < LIMIT.0 / 2, "{} bytes", backup.len());
}

#[test]
fn a_browser_that_an_earlier_release_filled_makes_room_by_itself() {
    let memory = Rc::<Memory>::default();
    let key = |game: &Session| format!("granary/1/finished/{}", record_name(game));
    years(3).for_each(|game| memory.set(&key(&game), &pack(game.to_record().as_bytes())).unwrap());
    fill(&memory);
    assert!(User::in_tab(&memory, GAME).play_out().app.storage_warning().is_none());
    for game in years(3) {
        assert_eq!(Brief::open(&memory.get(&key(&game)).unwrap(), |_| None).unwrap().to_record(), game.to_record());
    }
}

#[test]
fn a_finished_game_that_cannot_be_stored_is_listed_until_there_is_room() {
    let mut user = User::at("page=games");
    user.act(Action::OpenFile("all.json".into(), Ok(backup_of(8))));
    fill(&user.memory);
    user.act(Action::Arrive(GAME.into())).play_out();
    assert!(matches!(user.reload().app.screen(), Screen::Ending(_)));
    user.act(Action::Again { same_seed: false }).reload().act(Action::Arrive("page=games".into()));
    assert_eq!(listed(&user), [[false].as_slice(), &[true; 8]].concat());
    assert!(user.app.storage_warning().is_some());
    let Screen::Games(list) = user.app.screen() else { panic!("this is no list") };
    let download = list.offers_for(0).into_iter().find(|offer| offer.label == "Download").unwrap();
    assert!(user.act(download.action).app.take_effects().iter().any(|effect| matches!(effect, Effect::Save(_))));

    user.act(Action::Mark(2..9, true)).press("Delete the 7 selected");
    assert!(user.dialog_words().starts_with("Delete these 7 games?"));
    assert_eq!(listed(user.press("Delete them")), [true, true]);
    assert!(user.app.storage_warning().is_none());
    assert_eq!(user.memory.tab().archive.scores().0.len(), 9);
}

#[test]
fn an_unsaved_game_that_another_tab_plays_on_is_kept_beside_it() {
    let mut user = User::at(GAME);
    let link = user.press("End the").app.address().unwrap().to_string();
    user.memory.is_full.set(true);
    user.enter(1, 7).press("End the");
    user.memory.is_full.set(false);
    User::in_tab(&user.memory, &link).play_out();
    assert_eq!(listed(user.act(Action::Arrive("page=games".into()))), [true, true]);
}

#[test]
fn a_long_restore_shows_its_progress_can_be_stopped_and_keeps_the_newest() {
    let (mut user, backup) = (User::at("page=games"), backup_of(80));
    let open = Action::OpenFile("all.json".into(), Ok(backup));
    assert_eq!(user.act(open.clone()).app.dialog().unwrap().title, "Restoring");
    let said = |user: &User| user.app.message().unwrap().words.clone();
    assert!(said(user.press("Stop")).starts_with("Restored 25 games. It was stopped"));

    user.memory.quota.set(Some(user.memory.used() * 2));
    user.act(open);
    while user.app.pace().is_some() {
        user.act(Action::Tick);
    }
    assert!(said(&user).contains("25 were here already") && said(&user).contains("no room"), "{}", said(&user));
    let archive = user.memory.tab().archive;
    let kept = Vec::from_iter(archive.places().iter().map(|place| archive.load(place).unwrap().id()));
    let all = Vec::from_iter(years(80).map(|game| game.id()));
    assert!(kept.len() > 40 && kept.iter().zip(all.iter().rev()).all(|(kept, newest)| kept == newest));
}

#[test]
fn a_scenarios_settings_are_stored_once_and_go_with_its_last_game() {
    let (device, own) = (Device::new(1), Scenario::from_toml("mine", "base = 'seasons'\nstart.food = 70").unwrap());
    let (archive, settings) =
        (&device.world.archive, || device.memory.keys().into_iter().filter(|key| key.contains("settings")));
    ["a", "b"].iter().for_each(|seed| drop(archive.adopt(played(&own, seed, 2, 0))));
    assert_eq!(Device::new(2).restore(&device.backup()), "Restored 2 games.");
    for left in [1, 0] {
        assert_eq!(settings().count(), 1);
        archive.delete(&archive.places()[..1]);
        assert_eq!(
            (settings().count(), archive.places().iter().flat_map(|place| archive.load(place)).count()),
            (left, left)
        );
    }
}

#[test]
fn a_link_to_its_seed_finds_the_turns_that_could_not_be_stored() {
    let link = "scenario=peasants&seed=1";
    let mut user = User::at(link);
    user.play_a_turn_taking(0).memory.is_full.set(true);
    user.play_a_turn_taking(0).act(Action::Arrive(link.into()));
    assert_eq!((user.session().turns_played(), user.app.unsaved_games().len()), (2, 1));
}
