//! The front page, the travelling daily and the almanac.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::date;
use strum::VariantArray;

use super::user::User;
use crate::app::screens::MenuItem;
use crate::app::{Action, Screen};
use crate::engine::catalogue::Section;
use crate::progress::daily::land_on;
use crate::progress::pages::almanac::history;

fn daily_news(user: &mut User) -> String {
    user.act(Action::Arrive("page=home".into()));
    let Screen::Menu(menu) = user.app.screen() else { panic!("this is no menu") };
    menu.news(MenuItem::Daily).unwrap()
}

#[test]
fn past_days_keep_their_lands() {
    let week = Vec::from_iter((0..6).map(|days| land_on(date(2026, 1, 1) + days.days())));
    assert_eq!(week, ["coast@1", "marches@1", "highlands@1", "crossroads@1", "seasons", "coast@1"]);
    assert_eq!([date(2025, 12, 31), date(2026, 12, 30)].map(land_on), ["seasons", "crossroads@1"]);
}

#[test]
fn the_menus_daily_travels_and_keeps_the_days_that_were_played_in_the_valley() {
    let mut user = User::at("page=home");
    user.memory.days_passed.set(1);
    user.act(Action::Arrive("scenario=seasons&seed=daily-2026-03-02".into())).play_a_turn_taking(0);
    assert_eq!(daily_news(&mut user), "Half played: The Valley, day 2 of 24.");
    user.act(Action::Arrive("page=daily".into())).play_out_taking(0);
    assert!(daily_news(&mut user).starts_with("Done for today"));

    user.memory.days_passed.set(2);
    assert_eq!(daily_news(&mut user), "Today everyone has the same luck in The Marches. Your streak is 1 day.");
    user.act(Action::Arrive("page=daily".into())).play_out_taking(0).act(Action::Arrive("page=calendar".into()));
    let Screen::Calendar(calendar, _) = user.app.screen() else { panic!("this is no calendar") };
    assert_eq!(Vec::from_iter(calendar.results.values().map(|score| &*score.scenario)), ["seasons", "marches@1"]);
    assert_eq!(calendar.streak, 2);
}

#[test]
fn the_almanac_has_what_the_stored_games_met_and_outlines_of_the_rest() {
    // A village that falls has no best year.
    let played = |seed| {
        let mut user = User::at(&format!("scenario=coast&seed={seed}"));
        (user.play_out_taking(0).session().score() > Some(0)).then_some(user)
    };
    let mut user = (1..20).find_map(played).unwrap();
    let game = user.session().clone();
    user.act(Action::Arrive("page=almanac".into())).settle();
    let Screen::Almanac(almanac) = user.app.screen() else { panic!("this is no almanac") };
    let counts = Section::VARIANTS.iter().map(|&section| almanac.section(section)).map(|all| {
        (all.iter().filter(|known| known.met > 0).count(), all.iter().map(|known| known.taken).sum::<usize>())
    });
    let (counts, state) = (Vec::from_iter(counts), game.state());
    assert_eq!(counts[..3], [(3, 1), (1, 1), (24, state["built"].as_array().unwrap().len())]);
    assert_eq!(counts[3].0, 15);
    assert!(almanac.section(Section::Buildings).len() >= 70);
    let charters = almanac.section(Section::Charters);
    let taken = charters.iter().find(|known| known.entry().id.1 == state["charter"]).unwrap();
    let score = game.score().unwrap();
    assert_eq!(history(taken), format!("Met once. Chosen once. Best year with it: {score}, in The Coast, level 1."));
    assert_eq!(BTreeSet::from_iter(charters.iter().map(|known| &known.entry().name)).len(), charters.len());
}
