use std::task::Poll;

use proptest::prelude::*;
use rayon::prelude::*;

use super::memory::Memory;
use super::{begin, builtin, live, play_defaults, played, scenarios};
use crate::advisor::grades::DecisionsGrade;
use crate::advisor::hint::Role;
use crate::advisor::judge::Mark;
use crate::advisor::review::{Detail, Review, ReviewedTurn, Reviewing};
use crate::advisor::simulator::Batch;
use crate::app::live_game::Reply;
use crate::app::{PastGame, Setup};
use crate::engine::chance::Seed;
use crate::engine::page::Block;
use crate::engine::solver::Progress;
use crate::games::testing::seeded;
use crate::play;
use crate::play::{Player, Scenario, Session, Solution};
use crate::progress::puzzles::PuzzleRun;

const GAMES: [&str; 4] = ["seasons", "village", "hammurabi", "peasants"];

fn solution(scenario: &Scenario) -> Solution {
    super::solution(scenario).unwrap()
}

fn review(session: &Session) -> Review {
    session.review(&solution(&session.scenario)).unwrap()
}

fn follow_hints(session: &mut Session, until_turn: usize) {
    while !session.is_over() && session.play.turns_played() < until_turn {
        let hint = session.play.hint(&solution(&session.scenario), &[]).unwrap();
        let best = &hint.option(Role::Best).unwrap().answers;
        assert_eq!(session.play.judge(&solution(&session.scenario), best).unwrap().mark, None);
        session.play.answer(best).unwrap();
    }
}

fn hint_text(session: &Session, own: &[i64]) -> String {
    let words = |block: &Block| match block {
        Block::Prose(sentences) => sentences.iter().map(|text| text.words.clone()).collect(),
        Block::Table(table) => table.rows.iter().flatten().map(|cell| cell.datum.to_string()).collect(),
        _ => Vec::new(),
    };
    let hint = session.play.hint(&solution(&session.scenario), own).unwrap();
    play::pages::advice::hint(&hint).iter().flat_map(words).map(|text| text + "|").collect()
}

fn assert_luck_and_loss_add_up(scenarios: &[Scenario], cases: u32) {
    proptest!(seeded(cases), |(seed: u32, turns in 0..25_usize, wildness in 0..=100_i64)| {
        for scenario in scenarios {
            let session = played(scenario, &seed.to_string(), turns, wildness * wildness / 100);
            let review = review(&session);
            prop_assert!((review.start_value + review.luck - review.loss - review.final_value).abs() < 1e-6);
            prop_assert!(review.turns.iter().all(|turn| turn.loss >= 0.0 && turn.label.is_some() == turn.reason.is_some()));
            prop_assert!(session.score().is_none_or(|score| score as f64 == review.final_value));
            prop_assert_eq!(review.advisor_score.is_some(), session.is_over());
        }
    });
}

fn assert_hints_get_no_label(scenarios: &[Scenario], seeds: &[&str]) {
    for (scenario, seed) in scenarios.iter().flat_map(|scenario| seeds.iter().map(move |seed| (scenario, seed))) {
        let mut session = Session::new(scenario, seed).unwrap();
        follow_hints(&mut session, usize::MAX);
        let review = review(&session);
        if scenario.rules.game_name() == "seasons" {
            // A hint gives a plan wherever one is nearly as good as the best numbers.
            assert!(review.accuracy > 97.0 && review.turns.iter().all(|turn| turn.label.is_none()));
        } else {
            assert_eq!(
                (review.accuracy, review.loss, review.decisions_grade, review.advisor_score),
                (100.0, 0.0, DecisionsGrade::Flawless, session.score())
            );
        }
    }
}

#[test]
fn luck_and_loss_add_up_to_the_result() {
    assert_luck_and_loss_add_up(&GAMES.map(builtin), 8);
}

#[test]
fn following_the_hints_gets_no_label_whatever_the_luck() {
    assert_hints_get_no_label(&GAMES.map(builtin), &["a", "b", "c"]);
}

#[test]
#[ignore = "slow"]
fn reviews_are_sound_in_every_scenario() {
    // The levels of a land share their advisor, so its last stands for them.
    let is_tried = |scenario: &Scenario| scenario.name() != "orchard" && scenario.next_level().is_none();
    let advised = Vec::from_iter(scenarios().into_iter().filter(is_tried));
    assert_luck_and_loss_add_up(&advised, 3);
    assert_hints_get_no_label(&advised, &["a"]);
}

#[test]
fn a_planted_blunder_is_marked_and_is_the_costliest() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (1..=5).map(move |seed| (game, seed))) {
        let mut session = begin(game, &seed.to_string());
        follow_hints(&mut session, 1);
        // No soldiers and no farmers; no soldiers; a third of the food; nothing planted.
        let blunder = session.play.completed(match game {
            "seasons" => &[1, 0, 0, 99],
            "village" => &[0, 0],
            "hammurabi" => &[0, 700],
            _ => &[1_000, 0],
        });
        let mark = session.play.judge(&solution(&session.scenario), &blunder).unwrap().mark;
        // A village of Seasons can live through one idle day, if the night is quiet.
        assert!(mark == Some(Mark::Blunder) || (game, mark) == ("seasons", Some(Mark::Mistake)), "{game} {seed}");
        session.play.answer(&blunder).unwrap();
        follow_hints(&mut session, usize::MAX);
        let review = review(&session);
        let marks = Vec::from_iter(review.turns.iter().enumerate().filter_map(|(at, turn)| Some((at, turn.label?))));
        assert_eq!(marks, [(1, mark.unwrap())], "{game} {seed}");
    }
}

#[test]
fn a_position_already_lost_or_won_gets_no_label() {
    let positions = [
        ("village", r#"{"day":30,"workers":0,"farmers":30,"soldiers":0,"food":20,"products":40}"#, [0, 0, 30]),
        ("village", r#"{"day":1,"workers":0,"farmers":90,"soldiers":0,"food":900,"products":900}"#, [0, 40, 0]),
        (
            "hammurabi",
            r#"{"year":9,"people":100,"acres":9000,"grain":9000,"price":20,"avg_starved_pct":0}"#,
            [-900, 2_000, 0],
        ),
    ];
    for (game, state, answers) in positions {
        assert_eq!(first_turn_reviewed(game, "", state, &answers).label, None, "{state}");
    }
}

#[test]
fn a_hint_weighs_the_players_orders_and_owns_up_to_starving() {
    let peasants = hint_text(&begin("peasants", ""), &[]);
    assert!(peasants.contains("Best|1,200|900|267.0|Best feeding all|2,000|500|"), "{peasants}");
    assert!(peasants.contains("starve 40 people on purpose"), "{peasants}");
    let village = hint_text(&begin("village", ""), &[0, 0]);
    assert!(village.contains("Yours|0|0|") && village.contains("overrun falls from 40%"), "{village}");
}

fn first_turn_reviewed(scenario: &str, seed: &str, state: &str, answers: &[i64]) -> ReviewedTurn {
    let (scenario, state) = (Scenario::builtin(scenario).unwrap(), serde_json::from_str(state).unwrap());
    let mut session = Session::from_state(&scenario, seed, Some(&state)).unwrap();
    session.play.answer(answers).unwrap();
    review(&session).turns.remove(0)
}

#[test]
fn reasons_credit_each_gain_to_its_own_cause() {
    let city = r#"{"year":2,"people":100,"acres":800,"grain":4536,"price":18,"avg_starved_pct":0}"#;
    let reason = first_turn_reviewed("hammurabi-just", "", city, &[-200, 2_500, 600]).reason.unwrap();
    assert!(reason.contains("Letting 20 people starve saves 400 bushels."), "{reason}");

    let village = r#"{"day":4,"workers":0,"farmers":69,"soldiers":3,"food":65,"products":38}"#;
    let reason = first_turn_reviewed("village", "", village, &[13, 3, 0]).reason.unwrap();
    assert!(reason.contains("ou can field"), "{reason}");
}

#[test]
fn an_overrun_that_is_survived_says_what_was_left() {
    let village = r#"{"day":1,"workers":0,"farmers":90,"soldiers":0,"food":100,"products":0}"#;
    let events = first_turn_reviewed("village", "42", village, &[0, 0, 0]).events.unwrap();
    assert!(events.contains("overran the village (risk 40%), but left "), "{events}");
}

#[test]
fn a_review_names_only_the_luck_that_mattered() {
    for seed in 1..=12 {
        let mut unsown = begin("hammurabi", &seed.to_string());
        unsown.play.answer(&[-1_000, 2_000, 0]).unwrap();
        let events = review(&unsown).turns.remove(0).events.unwrap();
        assert!(!events.contains("yield"), "{events}");
    }
    let plagues = (1..=40).filter_map(|seed| {
        let session = played(&builtin("hammurabi"), &seed.to_string(), 1, 0);
        (session.state()["people"].as_i64() < Some(60)).then(|| review(&session).turns.remove(0).events.unwrap())
    });
    let plagues = Vec::from_iter(plagues);
    assert!(!plagues.is_empty() && plagues.iter().all(|events| events.starts_with("a plague")), "{plagues:?}");
}

#[test]
fn a_second_try_is_graded_against_the_first_at_the_same_position() {
    let (_, world) = Memory::world();
    let mut first = live(&world, "peasants", "42");
    for answers in [[1_200, 900], [1_340, 800]] {
        assert_eq!(first.submit(&answers), Reply::Played);
    }
    play_defaults(&mut first, usize::MAX);
    let mut past = PastGame::of(&world, &first);
    let review = past.review().unwrap();
    let grade = |turn, undo, answers: [i64; 2]| {
        let mut again = past.retry(&review, turn).unwrap();
        if undo {
            again.undo();
        }
        again.take_notices();
        again.submit(&answers);
        again.take_notices().pop().map(|grade| grade.words.split(':').next().unwrap().to_owned())
    };
    assert_eq!(grade(1, false, [1_340, 1_000]).unwrap(), "Well played");
    assert_eq!(grade(1, false, [1_340, 900]).unwrap(), "Better, but still a mistake");
    assert_eq!(grade(1, false, [1_340, 800]).unwrap(), "No better than the first try");
    assert_eq!(grade(1, false, [1_340, 0]).unwrap(), "Worse than the first try");
    assert_eq!(grade(0, false, [1_200, 890]).unwrap(), "Worse than the first try");
    assert_eq!(grade(1, true, [1_200, 0]), None);
}

#[test]
fn the_tutor_says_what_better_orders_buy() {
    let blunders = [
        ("village", &[0, 0, 0][..], "the risk of being overrun falls from 40%"),
        ("hammurabi", &[0, 1_200, 0], "rank out of reach"),
        ("peasants", &[1_200, 0], "Next year's store averages"),
    ];
    for (name, answers, reason) in blunders {
        let mut game = Memory::world().1.begin(&builtin(name), Setup { tutor: true, ..Setup::default() }).unwrap();
        let reply = game.submit(answers);
        assert!(matches!(&reply, Reply::Objection(words) if words.contains(reason)), "{reply:?}");
    }
}

#[test]
fn rough_advice_says_so_wherever_it_is_given() {
    let vast = "base = 'peasants'\nyears = 4\nstart = { acres = 1000000000, grain = 900000000 }";
    let vast = Scenario::from_toml("vast", vast).unwrap();
    let (fine, rough) = (solution(&builtin("peasants")), vast.rules.solve(&Progress::default()).unwrap());
    for (scenario, solution, is_rough) in [(builtin("peasants"), fine, false), (vast, rough, true)] {
        let session = played(&scenario, "1", 1, 0);
        let judgement = session.play.judge(&solution, &[20, 0]).unwrap();
        let told = [
            format!("{:?}", play::pages::advice::hint(&session.play.hint(&solution, &[]).unwrap())),
            play::pages::advice::objection(&judgement, Mark::Blunder),
            format!("{:?}", play::pages::review::page(&session, &session.review(&solution).unwrap())),
        ];
        assert!(told.iter().all(|words| words.contains("advice is rough") == is_rough), "{told:?}");
        assert_eq!(scenario.rules.is_rough(&solution), is_rough);
    }
}

#[test]
fn every_lesson_can_be_passed_and_failed() {
    for game in GAMES {
        let mut session = begin(game, Scenario::builtin(game).unwrap().rules.lesson_seed());
        let mut prices = Vec::new();
        while session.play.guidance().task.is_some() {
            if game == "seasons" && prices.len() == 1 {
                // This lesson asks for either answer.
                assert!([0, 1].iter().all(|&card| session.play.correction(&session.play.completed(&[card])).is_none()));
                session.play.answer(&session.play.completed(&[])).unwrap();
                prices.push(None);
                continue;
            }
            let wrong: &[i64] = match (game, session.play.begins_with_choice()) {
                ("seasons", true) => &[99, 0, 0, 0],
                ("seasons", false) => &[0, 99, 0],
                _ => &[0, 0, 0],
            };
            let (model, correction) = session.play.correction(&session.play.completed(wrong)).unwrap();
            assert_eq!((session.play.correction(&model), session.play.danger(&model)), (None, None));
            prices.push(session.state()["price"].as_i64());
            session.play.answer(&model).unwrap();
            assert!(correction.contains(&session.view().last_orders.unwrap()));
        }
        assert!(prices.len() >= 3 && session.play.outcome().is_none_or(|outcome| outcome.won));
        // Hammurabi's lessons call land cheap, and then dear.
        assert!(game != "hammurabi" || (prices[1] < Some(20) && prices[2] > Some(23)), "{prices:?}");
    }
}

#[test]
#[ignore = "slow"]
fn figure_the_learners_start_value_is_what_it_scores() {
    let scenario = builtin("seasons");
    let solution = solution(&scenario);
    let batch = Batch { seed: "sim", games: 1..2_001, keep_rows: false, progress: &|_| {} };
    let score = scenario.rules.simulate(&batch, Player::Advisor(&solution), None).unwrap().unwrap().tally.mean();
    let start = |number| begin("seasons", &format!("sim/{number}")).advise(&solution).unwrap().1;
    let expected = batch.games.clone().map(start).sum::<f64>() / 2_000.0;
    println!("seasons: start value {expected:.1}, mean score {score:.1}");
    assert!((expected - score).abs() < 0.03 * score);
}

#[test]
#[ignore = "takes minutes"]
fn figure_luck_averages_zero() {
    for game in GAMES {
        let scenario = Scenario::builtin(game).unwrap();
        solution(&scenario);
        let luck = |number: i64| review(&played(&scenario, &format!("luck/{number}"), usize::MAX, number % 10)).luck;
        // A review of Seasons plays orders out, and takes a hundred times as long.
        let count = if game == "seasons" { 150 } else { 2_000 };
        let lucks: Vec<f64> = (0..count).into_par_iter().map(luck).collect();
        let mean = lucks.iter().sum::<f64>() / count as f64;
        let error = lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f64>().sqrt() / count as f64;
        println!("{game}: mean luck {mean:.2}, standard error {error:.2}");
        // A learned value is a little off, but over a whole game by less than one inaccuracy.
        let allowed = if game == "seasons" { 3.0 } else { 1.0 };
        assert!(mean.abs() < (3.0 * error).max(allowed));
    }
}

#[test]
fn a_review_in_small_steps_is_the_whole_review() {
    let session = played(&builtin("coast"), "steps", usize::MAX, 2);
    let (solution, mut work, mut steps) = (solution(&session.scenario), Reviewing::default(), 0);
    let stepwise = loop {
        steps += 1;
        if let Poll::Ready(review) = session.play.review_some(&solution, Detail::Whole, &mut work, 1).unwrap() {
            break review;
        }
    };
    assert!(steps >= session.turns_played());
    assert_eq!(format!("{stepwise:?}"), format!("{:?}", review(&session)));
}

#[test]
fn what_was_certain_is_never_luck() {
    for seed in 0..6 {
        let mut session = begin("seasons", &seed.to_string());
        follow_hints(&mut session, usize::MAX);
        let turns = review(&session).turns;
        // The warband is certain, and winter has no travellers.
        let told = turns[22].events.clone().unwrap_or_default();
        assert!(!told.contains("next day"), "{told}");
        assert!(turns[17..].iter().flat_map(|turn| &turn.events).all(|told| !told.contains("traveller")));
    }
}

#[test]
fn a_review_ends_with_the_costliest_habit_and_a_puzzle_on_it_can_be_had() {
    let (_, world) = Memory::world();
    let found = review(&played(&builtin("seasons"), "habit", usize::MAX, 0));
    let habit = found.habit.clone().unwrap();
    let cost = |theme| found.turns.iter().filter(|turn| turn.theme == theme).map(|turn| turn.loss).sum::<f64>();
    assert!(
        found.turns.iter().all(|turn| turn.theme.is_none() || cost(turn.theme) <= habit.loss) && habit.remedy.is_some()
    );
    for theme in [habit.theme, "the wrong building"] {
        let mut run = PuzzleRun::new(&world, &builtin("seasons"), None).beginning_with(theme);
        let puzzle = std::iter::repeat_with(|| world.puzzle(&mut run)).flatten().next().unwrap();
        assert!(puzzle.puzzle().unwrap().clue().contains(theme));
    }
}

#[test]
fn new_luck_is_some_that_the_advisor_passes_and_a_hard_seed_is_judged_by_par() {
    let (world, level) = (Memory::world().1, builtin("highlands-3"));
    let is_passable = |seed: &str| level.rules.advisor_wins(&solution(&level), Seed::new(seed));
    for _ in 0..8 {
        assert!(is_passable(&world.begin(&level, Setup::default()).unwrap().session().meta().seed));
    }
    for wanted in [false, true] {
        let seed = (0..).map(|number| format!("given {number}")).find(|seed| is_passable(seed) == wanted).unwrap();
        let mut game = live(&world, "highlands-3", &seed);
        assert_eq!(game.session().meta().seed, seed);
        play_defaults(&mut game, 1);
        game.resign();
        assert_eq!(format!("{:?}", PastGame::of(&world, &game).ending().daily).contains("go by par"), !wanted);
    }
}
