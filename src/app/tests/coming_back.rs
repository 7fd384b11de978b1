//! Accuracy, the daily, the ladder, resigning, deleting and preferences.

use super::memory::Memory;
use super::{builtin, live, play_defaults, played, solution};
use crate::app::live_game::Reply;
use crate::app::pages::ending::Ending;
use crate::app::{LiveGame, PastGame, Setup};
use crate::engine::page::Text;
use crate::engine::record::Practice;
use crate::progress::Backlog;
use crate::progress::daily::Dailies;
use crate::progress::ladder::{Ladder, Medal};
use crate::progress::pages::scores::lifetimes;
use crate::store::World;
use crate::store::storage::{Log, Place, Storage};

/// Plays the advisor's orders, which it looks at behind the game's back.
fn play_well(game: &mut LiveGame) {
    let solution = solution(game.session().scenario()).unwrap();
    while !game.session().is_over() {
        let best = game.session().play.hint(&solution, &[]).unwrap().options.remove(0).answers;
        assert!(game.submit(&best) == Reply::Played || game.insist() == Reply::Played);
    }
}

fn ending(world: &World, game: &LiveGame) -> Ending {
    PastGame::of(world, game).ending()
}

fn words(texts: &[Text]) -> String {
    Vec::from_iter(texts.iter().map(|text| &*text.words)).join(" ")
}

#[test]
fn accuracy_tells_the_defaults_and_random_orders_from_good_play() {
    let mean = |name: &str, wildness| {
        let (scenario, solution) = (builtin(name), solution(&builtin(name)).unwrap());
        let accuracy =
            |seed: i64| played(&scenario, &seed.to_string(), 99, wildness).review(&solution).unwrap().accuracy;
        (0..20).map(accuracy).sum::<f64>() / 20.0
    };
    let usual = mean("seasons", 0);
    println!("seasons, defaults: {usual:.0}");
    assert!((40.0..70.0).contains(&usual));
    for game in ["seasons", "village", "hammurabi", "peasants"] {
        let random = mean(game, 100);
        println!("{game}, random: {random:.0}");
        assert!(random < 40.0);
    }
}

#[test]
fn a_first_win_has_its_laurels_and_stands_on_the_ladder() {
    let (_, world) = Memory::world();
    let mut game = live(&world, "peasants", "42");
    play_well(&mut game);
    let end = ending(&world, &game);
    assert!(words(&end.headline).ends_with("Accuracy 100.") && game.session().view().scene.is_festive);
    assert!(words(&end.achievements).starts_with("Your first win here! A gold medal."), "{:?}", end.achievements);
    let ladder = Ladder::new(&world, &world.archive.scores().0);
    let medals = Vec::from_iter(ladder.rungs.iter().filter_map(|rung| Some((rung.scenario, rung.medal?))));
    assert_eq!((medals, ladder.next().unwrap().scenario), (vec![("peasants", Medal::Gold)], "seasons"));
    assert!(ladder.feats.len() >= 12);

    let mut again = live(&world, "peasants", "42");
    play_well(&mut again);
    assert_eq!(words(&ending(&world, &again).achievements), "");
}

#[test]
fn the_better_played_of_equal_scores_comes_first_even_if_it_ended_before_the_advisor_was_ready() {
    let (_, world) = Memory::world();
    for (seed, first_orders) in [("careless", [20, 0]), ("careful", [1_200, 900])] {
        let mut game = live(&world, "peasants", seed);
        assert_eq!(game.submit(&first_orders), Reply::Played);
        game.resign();
    }
    let mut backlog = Backlog::new(&world, None);
    (0..2).for_each(|_| backlog.advance());
    let scores = world.archive.scores().0;
    let hall = &lifetimes(&scores)[0].hall;
    assert!(backlog.left() == 0 && hall[0].score == hall[1].score && hall[0].accuracy() > hall[1].accuracy());
}

fn finish_daily(world: &World, day: &str) -> (LiveGame, Ending) {
    let mut game = world.daily(&builtin("peasants"), world.read_day(day).unwrap(), Setup::default()).unwrap();
    play_defaults(&mut game, usize::MAX);
    let ending = ending(world, &game);
    (game, ending)
}

#[test]
fn a_streak_counts_only_dailies_played_on_their_day() {
    let (memory, world) = Memory::world();
    let streak_after = |days_passed, day| {
        memory.days_passed.set(days_passed);
        let (game, _) = finish_daily(&world, day);
        (world.calendar(&Dailies::Of(builtin("peasants"))).streak, game.session().meta().practice.clone())
    };
    assert_eq!([streak_after(0, "today"), streak_after(1, "today")], [(1, vec![]), (2, vec![])]);
    assert_eq!(streak_after(2, "2026-02-28"), (2, vec![Practice::OtherDay]));
    assert_eq!(streak_after(3, "yesterday"), (0, vec![Practice::OtherDay]));
    assert!(world.read_day("2027-01-01").is_err() && world.read_day("01/02/2026").is_err());
    assert!(live(&world, "peasants", "daily-2030-01-01").session().is_practice());
}

#[test]
fn a_daily_ends_with_par_and_lines_to_share() {
    let (_, world) = Memory::world();
    let (_, ending) = finish_daily(&world, "today");
    insta::assert_snapshot!([vec![words(&ending.daily)], ending.share].concat().join("\n"));
    let reopened =
        world.daily_or_its_ending(&Dailies::Of(builtin("peasants")), world.today(), Setup::default()).unwrap();
    assert!(reopened.session().is_over());
}

#[test]
fn a_daily_says_when_the_advisor_loses_too() {
    let (memory, world) = Memory::world();
    let is_told = |days| {
        memory.days_passed.set(days);
        let (game, ending) = finish_daily(&world, "today");
        let par = PastGame::of(&world, &game).review().unwrap().advisor_score.unwrap();
        let is_told = words(&ending.daily).contains("The advisor loses on this luck");
        assert_eq!(is_told, par < 100);
        is_told
    };
    assert!((0..60).any(is_told));
}

#[test]
fn resigning_is_offered_once_and_only_when_the_game_is_as_good_as_lost() {
    for (name, ruinous) in [("peasants", vec![700, 0]), ("seasons", vec![])] {
        let (_, world) = Memory::world();
        let (mut game, mut offers) = (live(&world, name, "1"), 0);
        while !game.session().is_over() {
            let answers = game.session().play.completed(&ruinous);
            assert!(game.submit(&answers) == Reply::Played || game.insist() == Reply::Played);
            offers += usize::from(game.offer_resignation().is_some());
        }
        assert_eq!((offers, game.session().outcome().unwrap().won), (1, false), "{name}");
    }
    for (name, seed) in ["seasons", "village", "hammurabi", "peasants"]
        .into_iter()
        .flat_map(|name| (0..8).map(move |seed| (name, seed)))
    {
        let mut game = live(&Memory::world().1, name, &seed.to_string());
        play_well(&mut game);
        let (session, solution) = (game.session(), solution(&builtin(name)).unwrap());
        let was_hopeless = (0..session.turns_played()).any(|turn| session.rewound(turn).play.is_hopeless(&solution));
        assert!(!was_hopeless || !session.outcome().unwrap().won, "{name} {seed}");
    }
}

#[test]
fn a_resigned_game_is_scored_as_a_loss_even_before_its_first_turn() {
    let (_, world) = Memory::world();
    let mut game = live(&world, "peasants", "1");
    game.resign();
    assert!(words(&ending(&world, &game).headline).starts_with("Resigned, year 1. Score 0. Accuracy"));
    let score = world.archive.scores().0.remove(0);
    assert!(!score.won && score.accuracy() < Some(40.0) && live(&world, "peasants", "1").session().is_practice());
}

#[test]
fn deleting_a_game_keeps_its_luck_seen_and_spares_an_open_one() {
    let (memory, world) = Memory::world();
    let mut game = live(&world, "peasants", "1");
    play_defaults(&mut game, 1);
    let place = world.archive.places().remove(0);
    assert!(!world.archive.delete(std::slice::from_ref(&place)).is_empty());
    drop(game);
    assert!(world.archive.delete(&[place]).is_empty());
    assert!(memory.records().is_empty() && live(&world, "peasants", "1").session().is_practice());
}

#[test]
fn damaged_preferences_and_puzzle_logs_are_named_and_newer_ones_kept() {
    let (memory, world) = Memory::world();
    memory.write(&Place::Preferences, "{\"format\": 1, \"na").unwrap();
    assert!(world.archive.preferences().1.unwrap().contains("is damaged"));
    assert_eq!(
        world.archive.prefer(|preferences| preferences.name = "Ada".into()).unwrap(),
        world.archive.preferences().0
    );
    memory.write(&Place::Preferences, "{\"format\": 2}").unwrap();
    assert!(world.archive.prefer(|_| {}).unwrap_err().to_string().contains("newer"));
    assert_eq!(memory.read(&Place::Preferences).unwrap(), "{\"format\": 2}");
    memory.append(Log::Puzzles, "?").unwrap();
    assert!(world.archive.attempts().1[0].contains("line 1 is damaged"));
}
