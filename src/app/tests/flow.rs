//! What every front end does, since they all do it through the flow.

use std::rc::Rc;

use super::memory::Memory;
use super::user::{User, page};
use crate::app::address::{Address, Page};
use crate::app::screens::MenuItem;
use crate::app::{Action, Medium, Move, Screen, Setting};
use crate::engine::view::Room;
use crate::store::Theme;

const PEASANTS: &str = "scenario=peasants&seed=42";

fn for_each_person(link: &str, test: impl Fn(User)) {
    for medium in [page(), Medium::FullScreen, Medium::Lines] {
        let (memory, world) = Memory::world();
        test(User::on(medium, &memory, world, link));
    }
}

#[test]
fn stop_plays_no_further_day_even_if_it_is_tapped_twice() {
    let mut user = User::at("scenario=village&seed=stop1");
    user.press("Standing orders").press("Run").act(Action::Tick).act(Action::Tick).press("Stop");
    user.app.act(Move::Submit.into());
    user.act(Action::Tick);
    assert_eq!((user.session().turns_played(), user.reload().session().turns_played()), (2, 2));

    user.press("Standing orders").press("Run").act(Move::Submit);
    assert!(user.session().turns_played() == 2 && !user.turn().is_running());
}

#[test]
fn standing_orders_are_forecast_before_they_are_played() {
    let mut user = User::at("scenario=village&seed=g5");
    user.press("Standing orders").enter(0, 50).press("Run");
    let mut risk = String::new();
    while matches!(user.app.screen(), Screen::Turn(turn) if turn.is_running()) {
        let shown = user.turn().orders().answers();
        risk = user.turn().forecast(Room::Large).brief[1].words.clone();
        assert_eq!(user.act(Action::Tick).session().play.answers_given().pop(), Some(shown));
    }
    assert!(user.session().is_over() && risk.contains("17.8%"), "{risk}");
}

#[test]
fn standing_orders_stop_for_anything_else_and_are_refused_where_they_were_given() {
    for other in [Action::ShowRules, Action::ShowRecord, Move::Hint.into(), Move::Resign.into()] {
        let mut user = User::at("scenario=village&seed=stop1");
        user.press("Standing orders").press("Run").act(other).act(Action::Tick).act(Action::Back).act(Action::Tick);
        assert_eq!(user.session().turns_played(), 0);
    }
    let mut user = User::at("scenario=village&seed=stop1");
    user.press("Standing orders").press("Run");
    while user.turn().is_running() {
        user.act(Action::Tick);
    }
    assert!(user.turn().remark().unwrap().words.starts_with("Standing orders stop."));
    assert!(user.press("Standing orders").press("Run").dialog_words().starts_with("These orders cannot run."));
}

#[test]
fn back_closes_a_dialog_and_nothing_that_fails_wipes_the_orders() {
    for_each_person(PEASANTS, |mut user| {
        user.enter(1, 333).press("Rules").act(Action::Back).press("Resign").act(Action::Back);
        user.press("Undo").act(Move::Redo).act(Move::EditStandingOrders);
        assert!(user.app.dialog().is_none() && user.turn().orders().answers()[1] == 333);
    });
}

#[test]
fn a_person_is_asked_before_help_spoils_the_daily_and_a_program_is_not() {
    for_each_person("page=daily", |mut user| {
        assert!(user.press("Undo").app.dialog().is_none());
        for help in ["Hint", "Undo"] {
            assert!(user.press("End the").press(help).dialog_words().contains("practice game"));
            assert!(!user.press("Play on").session().is_practice());
        }
        assert!(user.press("Hint").press("Go ahead").is_offered("Take the best") && user.session().is_practice());
    });
    let (memory, world) = Memory::world();
    assert!(User::on(Medium::Pipe, &memory, world, "page=daily").press("Hint").is_offered("Take the best"));
}

#[test]
fn a_seed_goes_on_with_the_players_unfinished_game_unless_the_tutor_is_wanted() {
    for_each_person(PEASANTS, |mut user| {
        user.press("End the").act(Address::Page(Page::Home)).act(Action::Arrive(PEASANTS.into()));
        assert_eq!(user.session().turns_played(), 1);
        user.act(Action::Arrive(format!("{PEASANTS}&tutor=1")));
        assert!(user.session().turns_played() == 0 && user.session().has_tutor());
    });
    let (memory, world) = Memory::world();
    let mut user = User::on(Medium::Pipe, &memory, world, PEASANTS);
    assert_eq!(user.press("End the").act(Action::Arrive(PEASANTS.into())).session().turns_played(), 0);
}

#[test]
fn a_seed_does_not_go_on_with_somebody_elses_game() {
    let mut user = User::at("page=settings");
    user.act(Action::Prefer(Setting::Name("Ada".into()))).act(Action::Arrive(PEASANTS.into())).press("End the");
    user.act(Action::Prefer(Setting::Name("Bo".into()))).act(Action::Arrive(PEASANTS.into()));
    assert_eq!((user.session().turns_played(), &*user.session().meta().name), (0, "Bo"));
}

#[test]
fn a_retry_leads_back_to_its_review_and_is_not_the_game_to_continue() {
    for_each_person(PEASANTS, |mut user| {
        user.play_out().press("Review").act(Action::Select(2)).press("Try it again").press("End the");
        assert!(user.turn().notices[0].words.contains("the first ones lost"));
        assert!(
            matches!(user.press("Back to the review").app.screen(), Screen::Review(review) if review.selected == 2)
        );
        user.act(Action::Select(4)).press("Try it again").press("End the").press("Back to the review");
        assert!(
            matches!(user.act(Address::Page(Page::Home)).app.screen(), Screen::Menu(menu) if menu.unfinished.is_none())
        );
    });
}

#[test]
fn a_finished_tutorial_is_remembered() {
    let mut user = User::at("");
    while let Screen::Turn(turn) = user.app.screen() {
        let model = turn.game().session().play.correction(&turn.orders().answers());
        user.act(Move::Adopt(model.map_or(turn.orders().answers(), |(answers, _)| answers))).press("End the");
        if user.is_offered("End the") {
            let played = user.session().turns_played();
            assert_eq!(user.reload().session().turns_played(), played);
        }
    }
    assert!(user.is_offered("Play Seasons"));
    let next_visit = User::in_tab(&user.memory, "");
    for app in [&next_visit.app, &user.reload().app] {
        let Screen::Menu(menu) = app.screen() else { panic!("the tutorial began again") };
        assert_eq!(
            (menu.suggested(), &*menu.choices(MenuItem::Tutorial)[0].1.label),
            (MenuItem::Lands, "Seasons (done)")
        );
    }
}

#[test]
fn a_medal_is_named_only_once_it_is_certain() {
    let mut user = User::at(PEASANTS);
    user.memory.advisor_is_slow.set(true);
    let medals = |user: &User| {
        let Screen::Ending(ending) = user.app.screen() else { panic!("this is no ending") };
        Vec::from_iter(
            ending
                .page
                .achievements
                .iter()
                .map(|text| text.words.clone())
                .filter(|words| words.starts_with("A ") && words.ends_with(" medal.")),
        )
    };
    assert!(medals(user.play_out()).is_empty());
    user.memory.advisor_is_slow.set(false);
    assert_eq!(medals(user.act(Action::Tick)).len(), 1);
}

#[test]
fn a_hint_and_the_tutor_wait_for_the_advisor() {
    let mut user = User::at(&format!("{PEASANTS}&tutor=1"));
    user.memory.advisor_is_slow.set(true);
    assert!(user.press("Hint").act(Action::Tick).is_offered("Never mind"));
    user.press("Never mind").enter(1, 0).press("End the").act(Action::Tick);
    user.memory.advisor_is_slow.set(false);
    assert!(user.act(Action::Tick).dialog_words().contains("blunder"));
    assert_eq!(user.press("Play anyway").session().turns_played(), 1);
}

#[test]
fn a_tab_follows_the_one_that_plays_on_and_keeps_its_settings() {
    let mut first = User::at(PEASANTS);
    let link = first.press("End the").app.address().unwrap().to_string();
    let mut second = User::in_tab(&first.memory, &link);
    second.press("End the").act(Action::Prefer(Setting::Name("Ada".into())));
    assert_eq!(first.press("End the").session().turns_played(), 2);
    assert!(first.app.message().unwrap().words.contains("another tab"));
    second.play_out();
    assert!(matches!(first.act(Action::StorageChanged).app.screen(), Screen::Ending(_)));
    assert_eq!(first.act(Action::Prefer(Setting::Theme(Theme::Dark))).app.preferences().name, "Ada");
}

#[test]
fn a_game_that_cannot_be_stored_is_kept_while_other_screens_are_shown() {
    let mut user = User::at(PEASANTS);
    user.memory.is_full.set(true);
    assert!(user.press("End the").app.storage_warning().is_some());
    user.act(Action::Arrive("scenario=village".into())).act(Address::Page(Page::Home));
    let Screen::Menu(menu) = user.app.screen() else { panic!("this is no menu") };
    user.act(menu.headline().action);
    user.memory.is_full.set(false);
    assert_eq!(user.press("End the").reload().session().turns_played(), 2);
}

#[test]
fn a_link_that_leads_nowhere_says_why() {
    let links = [
        ("scenario=seasens", "did you mean"),
        ("game=x", "not stored"),
        ("v=2", "newer"),
        ("assignment=village", "cut short"),
    ];
    for (link, words) in links {
        assert!(matches!(User::at(link).app.screen(), Screen::Problem(cause) if cause.contains(words)), "{link}");
    }
}

#[test]
fn a_dropped_scenario_is_kept_and_travels_in_its_invitation() {
    let mut user = User::at("page=home");
    user.act(Action::OpenFile("lean.toml".into(), Ok("base = 'peasants'\nyears = 2".into())));
    let Screen::Ending(ending) = user.play_out().app.screen() else { panic!("this is no ending") };
    let link = ending.invitation.as_ref().unwrap().split_once('#').unwrap().1;
    let friend = Rc::new(Memory::default());
    assert_eq!(User::in_tab(&friend, link).play_out().session().score(), ending.past.session().score());
    assert_eq!(friend.tab().archive.own_scenarios().0[0].name, "lean");
}

#[test]
fn a_retry_keeps_its_orders_and_its_way_back_over_a_reload() {
    let mut user = User::at(PEASANTS);
    let original = user.play_out().session().id();
    user.press("Review").act(Action::Select(0)).press("Try it again").enter(1, 333).reload();
    assert_eq!(user.act(Action::Select(0)).press("Try it again").turn().orders().answers()[1], 333);
    user.press("End the").reload().press("Back to the review");
    assert!(matches!(user.app.screen(), Screen::Review(review) if review.past.session().id() == original));
}

#[test]
fn a_review_asks_before_it_spoils_the_daily() {
    let mut user = User::at("page=daily");
    let Screen::Games(list) = user.press("End the").act(Address::Page(Page::Games)).app.screen() else {
        panic!("no list")
    };
    let review = list.offers_for(0).remove(1).action;
    assert!(user.act(review).dialog_words().contains("practice game"));
    assert!(user.press("Go ahead").session().is_practice());
}

#[test]
fn a_daily_that_is_opened_in_two_tabs_before_its_first_turn_is_one_game() {
    let mut first = User::at("page=daily");
    let mut second = User::in_tab(&first.memory, "page=daily");
    first.press("End the");
    second.press("End the").press("End the");
    assert_eq!(
        (first.act(Action::StorageChanged).session().turns_played(), first.session().id()),
        (2, second.session().id())
    );
    assert!(!first.session().is_practice() && first.memory.tab().archive.places().len() == 1);
}

#[test]
fn a_finished_game_that_could_not_be_stored_is_stored_once_there_is_room() {
    let mut user = User::at(PEASANTS);
    user.memory.is_full.set(true);
    user.play_out().press("New game").act(Address::Page(Page::Games));
    user.memory.is_full.set(false);
    assert!(matches!(user.act(Action::StorageChanged).app.screen(), Screen::Games(list) if list.count() == 1));
    assert_eq!(user.memory.tab().archive.scores().0.len(), 1);
}
