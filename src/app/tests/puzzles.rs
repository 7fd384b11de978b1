//! What a puzzle is, and how a run of them goes.

use std::collections::BTreeMap;

use serde_json::Value;

use super::memory::Memory;
use super::{builtin, live, play_defaults, solution};
use crate::advisor::judge::Mark;
use crate::advisor::puzzles::Puzzle;
use crate::app::live_game::Reply;
use crate::app::{LiveGame, PastGame};
use crate::play::{Scenario, Session};
use crate::progress::puzzles::{Mine, PuzzleRun};
use crate::store::World;
use crate::store::host::NoAdvice;

const GAMES: [&str; 4] = ["seasons", "village", "hammurabi", "peasants"];

fn mined(scenario: &Scenario, seed: &str, count: usize) -> Vec<Puzzle> {
    let (mut mine, solution) = (Mine::new(scenario, seed), solution(scenario).unwrap());
    std::iter::repeat_with(|| mine.dig(&solution, None).unwrap()).flatten().take(count).collect()
}

fn after(scenario: &Scenario, seed: &str, puzzle: &Puzzle, orders: &Value) -> Session {
    let mut session = Session::from_state(scenario, seed, Some(&puzzle.state)).unwrap();
    session.step(orders).unwrap();
    session
}

#[test]
fn the_defaults_are_a_mistake_and_no_theme_fills_more_than_half() {
    for scenario in GAMES.map(builtin) {
        let (puzzles, mut themes) = (mined(&scenario, "1", 9), BTreeMap::new());
        for (given, puzzle) in (1..).zip(&puzzles) {
            let reviewed = |orders| after(&scenario, "", puzzle, orders).review(&solution(&scenario).unwrap()).unwrap();
            let (usual, best) = (&reviewed(&puzzle.default_orders).turns[0], &reviewed(&puzzle.best_orders).turns[0]);
            assert!(usual.label >= Some(Mark::Mistake) && usual.loss == puzzle.default_loss && best.loss == 0.0);
            let count = themes.entry(puzzle.theme).or_insert(0);
            *count += 1;
            assert!(given == 1 || 2 * *count <= given, "{scenario:?}: {themes:?}");
        }
        let first = |seed| mined(&scenario, seed, 1).remove(0).state;
        assert!(first("1") == puzzles[0].state && (first("2") != first("1") || first("3") != first("1")));
    }
}

/// Plays each puzzle out both ways on the same luck, which needs no trust in the advisor's values.
#[test]
#[ignore = "slow"]
fn figure_answers_prove_better_when_played_out() {
    let (scenario, solution) = (builtin("seasons"), solution(&builtin("seasons")).unwrap());
    let gain = |puzzle: &Puzzle| {
        let score = |seed: i64, orders| {
            let mut session = after(&scenario, &seed.to_string(), puzzle, orders);
            while let Some((best, _)) = session.advise(&solution).filter(|_| !session.is_over()) {
                session.step(&best).unwrap();
            }
            session.score().unwrap()
        };
        let gain = |seed| score(seed as i64, &puzzle.best_orders) - score(seed as i64, &puzzle.default_orders);
        crate::engine::parallel::map(100, gain).into_iter().sum::<i64>()
    };
    let gains = Vec::from_iter(mined(&scenario, "proof", 20).iter().map(|puzzle| gain(puzzle) as f64 / 100.0));
    println!("mean gains: {gains:?}");
    assert!(gains.iter().filter(|&&gain| gain > 0.0).count() >= 19);
}

fn next(world: &World, run: &mut PuzzleRun) -> LiveGame {
    loop {
        match world.puzzle(run) {
            Err(NoAdvice::NotYet { .. }) => {}
            posed => return posed.unwrap(),
        }
    }
}

/// Says whether the puzzle was solved.
fn answer(game: &mut LiveGame, well: bool) -> bool {
    let (play, solution) = (&game.session().play, solution(game.session().scenario()).unwrap());
    let answers = if well { play.hint(&solution, &[]).unwrap().options.remove(0).answers } else { play.completed(&[]) };
    matches!(game.submit(&answers), Reply::Judged(judged) if judged.solved)
}

#[test]
fn puzzles_get_harder_with_success_and_only_a_first_try_counts() {
    let (memory, world) = Memory::world();
    let mut run = PuzzleRun::new(&world, &builtin("seasons"), Some("1"));
    let mut first = next(&world, &mut run);
    assert!(first.hint(&[]).unwrap_err().to_string().starts_with("A clue"));
    assert_eq!([answer(&mut first, false), answer(&mut first, true)], [false, true]);
    assert!((0..8).all(|_| answer(&mut next(&world, &mut run), true)) && memory.records().is_empty());
    let difficulties = Vec::from_iter(world.archive.attempts().0.iter().map(|attempt| attempt.difficulty));
    assert!(difficulties.len() == 9 && difficulties[1] <= 2 && difficulties[8] >= 4, "{difficulties:?}");
}

#[test]
fn a_blunder_comes_back_after_three_days_until_it_is_solved() {
    let (memory, world) = Memory::world();
    let mut game = live(&world, "peasants", "42");
    let start = game.session().state();
    assert_eq!(game.submit(&[1_200, 0]), Reply::Played);
    play_defaults(&mut game, 1);
    game.resign();
    PastGame::of(&world, &game).review().unwrap();
    let comes_back = |days, answers: [i64; 2]| {
        memory.days_passed.set(days);
        let mut puzzle = next(&world, &mut PuzzleRun::new(&world, &builtin("peasants"), None));
        puzzle.session().state() == start && matches!(puzzle.submit(&answers), Reply::Judged(_))
    };
    let (again, mended) = ([1_200, 0], [1_200, 900]);
    let days = [(2, again), (3, again), (5, again), (6, mended), (30, again)];
    assert_eq!(days.map(|(days, answers)| comes_back(days, answers)), [false, true, false, true, false]);
}

#[test]
fn a_puzzle_whose_answer_was_shown_does_not_count_in_another_run() {
    let (_, world) = Memory::world();
    for well in [false, true] {
        answer(&mut next(&world, &mut PuzzleRun::new(&world, &builtin("peasants"), Some("1"))), well);
    }
    assert_eq!(Vec::from_iter(world.archive.attempts().0.iter().map(|attempt| attempt.solved)), [false]);
}
