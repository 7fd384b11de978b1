//! Racing a friend, the advisor and oneself.

use proptest::prelude::*;

use super::user::User;
use crate::app::screens::EndingScreen;
use crate::app::{Action, Screen, Setting};
use crate::engine::page::Block;
use crate::games::testing::seeded;
use crate::progress::race::RaceCode;

/// Ada's five years of Peasants on the seed 42, in format 1.
const FORMAT_1: &str = "AEEHAZLBONQW45DT4YEDBIACGQZAGQLEMEAAACXACKEA5YASRAHOAEUIB3QBFCAO2CGACAEKED7IG";

#[track_caller]
fn ending(user: &User) -> &EndingScreen {
    let Screen::Ending(ending) = user.app.screen() else { panic!("this is no ending") };
    ending
}

fn link_of(user: &User) -> String {
    ending(user).invitation.as_ref().unwrap().split_once('#').unwrap().1.into()
}

fn sent_by(name: &str, link: &str) -> User {
    let mut sender = User::at(link);
    sender.play_out_taking(0).act(Action::Prefer(Setting::Name(name.into())));
    sender
}

fn standing(user: &User) -> String {
    user.turn().rival.as_ref().unwrap().words.words.clone()
}

fn race_words(user: &User) -> String {
    let words = |block: &Block| match block {
        Block::Prose(texts) => Vec::from_iter(texts.iter().map(|text| text.words.clone())),
        Block::Table(table) => table.rows.iter().flatten().map(|cell| cell.datum.to_string()).collect(),
        _ => Vec::new(),
    };
    Vec::from_iter(ending(user).page.race.iter().flat_map(words)).join(" ")
}

#[test]
fn a_friend_sees_only_finished_turns_and_their_game_counts_in_all_four_games() {
    for game in ["coast", "village", "hammurabi", "peasants"] {
        let mut sender = sent_by(&"Ådä".repeat(20), &format!("scenario={game}&seed=123456789"));
        let (link, theirs) = (link_of(&sender), sender.session().clone());
        assert!(link.len() < 400, "{link}");
        let mut friend = User::at(&format!("{link}."));
        assert!(standing(&friend).contains("plays the same luck") && standing(friend.reload()).starts_with("Ådä"));
        for turn in 1..3 {
            let people = theirs.rewound(turn).view().gauges[0].value;
            assert!(standing(friend.play_a_turn_taking(1).reload()).contains(&format!(" had {people} people")));
        }
        friend.play_out_taking(1);
        assert!(!friend.session().is_practice() && friend.session().meta().seed == "123456789");
        let chart =
            ending(&friend).page.race.iter().any(|block| matches!(block, Block::Trend(own) if own.beside.is_some()));
        assert!(
            chart && race_words(&friend).contains(&format!("{:.0}", ending(&sender).page.accuracy.unwrap().round()))
        );
        assert!(race_words(&friend).contains(if game == "coast" { "You parted on day 1." } else { "the same orders" }));

        // The link back shows the sender both games, and stays so after a reload.
        assert!(friend.is_offered("Copy a link back"));
        sender.act(Action::Arrive(link_of(&friend))).reload().settle();
        assert!(race_words(&sender).contains("Your friend") && sender.session().id() == theirs.id());
        friend.press("Rematch on new luck");
        assert!(friend.session().meta().seed != "123456789" && friend.turn().rival.is_none());
    }
}

#[test]
fn the_advisor_and_an_earlier_game_can_be_raced() {
    let mut user = sent_by("", "scenario=marches&seed=1");
    let score = user.session().score();
    user.press("Race this game").reload().play_out_taking(0);
    assert!(race_words(&user).starts_with("The race is a tie.") && user.session().is_practice());
    assert!(race_words(&user).contains("Your earlier game") && user.session().score() == score);

    user.press("Race the advisor").reload().play_a_turn_taking(0);
    assert!(standing(&user).starts_with("The advisor had ") && standing(&user).contains("Chose: "));
    user.play_out_taking(0);
    let par = ending(&user).page.par.unwrap();
    assert!(race_words(&user).contains(&format!("The advisor {par} 100")) && !user.session().is_practice());
}

#[test]
fn todays_link_opened_after_playing_shows_both_results_and_joins_a_half_played_daily() {
    let link = link_of(&sent_by("Ada", "page=daily"));
    let mut late = User::at("page=daily");
    late.play_a_turn_taking(1).act(Action::Arrive(link.clone()));
    assert!(late.session().turns_played() == 1 && standing(&late).starts_with("Ada had"));
    let mut early = User::at("page=daily");
    early.play_out_taking(1).act(Action::Arrive(link)).settle();
    assert!(race_words(&early).contains("Ada"), "{}", race_words(&early));
    assert_eq!(early.memory.tab().archive.places().len(), 1);
}

#[test]
fn a_code_of_format_1_opens() {
    assert_eq!(link_of(&sent_by("Ada", "scenario=peasants&seed=42")), format!("race={FORMAT_1}"));
    assert!(standing(&User::at(&format!("race={}", FORMAT_1.to_lowercase()))).starts_with("Ada plays"));
}

#[test]
fn a_link_that_was_cut_short_or_edited_says_so() {
    proptest!(seeded(200), |(place in 0..FORMAT_1.len() - 1, letter in "[A-Z2-7]", is_cut: bool)| {
        let rest = if is_cut { String::new() } else { letter + &FORMAT_1[place + 1..] };
        let code = format!("{}{rest}", &FORMAT_1[..place]);
        prop_assume!(code != FORMAT_1);
        prop_assert!(RaceCode::read(&code).is_err());
        let user = User::at(&format!("race={code}"));
        prop_assert!(matches!(user.app.screen(), Screen::Problem(words) if words.contains("cut short or edited")));
    });
}

#[test]
fn a_name_stays_text() {
    let friend = User::at(&link_of(&sent_by("\u{1b}[2J<b>", "scenario=peasants&seed=1")));
    assert!(!standing(&friend).contains('\u{1b}') && standing(&friend).contains("<b>"));
}
