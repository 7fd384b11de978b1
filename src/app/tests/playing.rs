//! A turn's replies, and what makes a practice game.

use serde_json::json;

use super::memory::Memory;
use super::{builtin, live, play_defaults, solution};
use crate::app::live_game::Reply;
use crate::app::{PastGame, Setup};
use crate::engine::record::Practice;
use crate::play::Session;
use crate::store::storage::Place;

#[test]
fn a_turn_is_refused_questioned_or_played() {
    let (memory, world) = Memory::world();
    let mut game = world.begin(&builtin("peasants"), Setup { tutor: true, ..Setup::default() }).unwrap();
    for illegal in [&[9_000, 0][..], &[20], &[20, 0, 0]] {
        assert!(matches!(game.submit(illegal), Reply::Refused(_)));
    }
    assert!(matches!(game.submit(&[0, 0]), Reply::Confirm(_)));
    memory.advisor_is_slow.set(true);
    assert_eq!(game.submit(&[1_200, 0]), Reply::Waiting);
    assert!(matches!(game.insist(), Reply::Refused(_)) && memory.records().is_empty());

    memory.advisor_is_slow.set(false);
    assert!(matches!(game.submit(&[1_200, 0]), Reply::Objection(_)));
    assert_eq!((game.insist(), game.session().turns_played()), (Reply::Played, 1));
    assert_eq!(memory.records(), [game.session().to_record()]);
}

#[test]
fn a_daily_never_has_the_tutor() {
    let (_, world) = Memory::world();
    let game = world.daily(&builtin("peasants"), world.today(), Setup { tutor: true, ..Setup::default() }).unwrap();
    assert_eq!((game.session().is_practice(), &*game.session().meta().seed), (false, "daily-2026-03-01"));
}

#[test]
fn a_game_from_a_position_is_practice_whatever_its_record_says() {
    let position = json!({"year": 4, "people": 10, "acres": 1_000, "grain": 9_000});
    let mut session = Session::from_state(&builtin("peasants"), "1", Some(&position)).unwrap();
    session.play.answer(&[2_000, 1_000]).unwrap();
    let reopened = Session::from_record(&session.to_record().replace("[\"position\"]", "[]")).unwrap();
    assert_eq!((reopened.state(), &reopened.meta.practice[..]), (session.state(), &[Practice::Position][..]));
    assert_eq!(reopened.review(&solution(&builtin("peasants")).unwrap()).unwrap().turns[0].number, 4);

    let impossible = session.to_record().replace("\"year\":4", "\"year\":6");
    assert!(Session::from_record(&impossible).unwrap_err().to_string().contains("`year` must be"));
}

#[test]
fn a_resigned_game_is_a_loss_that_opens_and_can_be_reviewed() {
    let mut session = Session::new(&builtin("peasants"), "1").unwrap();
    session.play.answer(&[1_200, 900]).unwrap();
    session.play.resign().unwrap();
    let mut reopened = Session::from_record(&session.to_record()).unwrap();
    assert_eq!(reopened.outcome().map(|end| (end.ending, end.score, end.won)), Some(("resigned", 0, false)));
    assert!(reopened.step(&json!({"feed": 20, "plant": 0})).is_err());
    assert_eq!(reopened.view().verdict.unwrap().headline, "Resigned, year 2");
    let review = reopened.review(&solution(&builtin("peasants")).unwrap()).unwrap();
    assert!((review.start_value + review.luck - review.loss).abs() < 1e-6 && review.given_up > 100.0);
}

#[test]
fn games_of_the_library_are_told_apart_without_a_time() {
    let (memory, world) = Memory::world();
    let files = [1_000, 2_000].map(|feed| {
        let mut session = Session::new(&builtin("peasants"), "x").unwrap();
        session.play.answer(&[feed, 100]).unwrap();
        let place = Place::Outside(format!("{feed}.json").into());
        memory.texts.borrow_mut().push((place.clone(), session.to_record()));
        (place, session.state())
    });
    for (place, state) in files.iter().chain(&files) {
        assert_eq!(world.resume(place).unwrap().session().state(), *state);
    }
    assert_eq!(memory.records().len(), 2);
}

#[test]
fn a_game_without_a_solver_says_so_and_is_not_marked() {
    let (_, world) = Memory::world();
    let mut game = live(&world, "orchard", "1");
    assert_eq!(game.hint(&[]).unwrap_err().to_string(), "This game has no advisor.");
    play_defaults(&mut game, usize::MAX);
    assert!(PastGame::of(&world, &game).review().is_err() && !game.session().is_practice());
}
