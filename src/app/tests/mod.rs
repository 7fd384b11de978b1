mod advice;
mod class;
mod coming_back;
mod files;
mod flow;
mod full_browser;
mod home;
pub mod memory;
mod merging;
mod playing;
mod protocol;
mod puzzles;
mod races;
mod random_actions;
mod records;
mod scenario_files;
mod teaching;
mod typed;
mod user;

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::{LiveGame, Setup};
use crate::app::live_game::Reply;
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::solver::{Progress, Unsolved};
use crate::play::{Scenario, Session, Solution};
use crate::store::World;

fn scenarios() -> Vec<Scenario> {
    // Most levels differ little from these, and their long settings are slow to read again and again.
    let is_left_out = |name: &str| {
        builtin(name).rules.game_name() == "seasons" && !["seasons", "seasons-5", "coast", "marches-3"].contains(&name)
    };
    Scenario::builtin_names().filter(|name| !is_left_out(name)).map(builtin).collect()
}

fn builtin(name: &str) -> Scenario {
    Scenario::builtin(name).unwrap()
}

/// Each built-in scenario is solved once for all the tests.
fn solution(scenario: &Scenario) -> Result<Solution, Unsolved> {
    type Solved = OnceLock<Result<Solution, Unsolved>>;
    static SOLVED: LazyLock<HashMap<&str, Solved>> =
        LazyLock::new(|| Scenario::builtin_names().map(|name| (name, OnceLock::new())).collect());
    let solve = || scenario.rules.solve(&Progress::default());
    SOLVED.get(scenario.name()).map_or_else(solve, |solved| solved.get_or_init(solve).clone())
}

pub fn live(world: &World, scenario: &str, seed: &str) -> LiveGame {
    world.begin(&builtin(scenario), Setup { seed: Some(seed.into()), ..Setup::default() }).unwrap()
}

fn play_defaults(game: &mut LiveGame, most_turns: usize) {
    for _ in (0..most_turns).take(1_000) {
        if !game.session().is_over() {
            assert_eq!(game.submit(&game.session().play.completed(&[])), Reply::Played);
        }
    }
}

fn begin(scenario: &str, seed: &str) -> Session {
    Session::new(&Scenario::builtin(scenario).unwrap(), seed).unwrap()
}

/// The natural first answer and then the defaults, but for a random answer in `wildness` percent of questions.
fn wayward_answers(session: &Session, dice: &mut Dice, wildness: i64) -> Vec<i64> {
    let (play, mut answers) = (&session.play, Vec::new());
    while answers.len() < play.question_count() {
        let bounds = play.bounds(&answers);
        let usual = if answers.is_empty() { bounds.clamp(play.question(&[]).fit) } else { bounds.default };
        answers.push(if dice.happens(wildness) { bounds.clamp(dice.roll(bounds.min, bounds.max)) } else { usual });
    }
    answers
}

/// A game after at most so many `turns` of [`wayward_answers`].
fn played(scenario: &Scenario, seed: &str, turns: usize, wildness: i64) -> Session {
    let (mut session, mut dice) = (Session::new(scenario, seed).unwrap(), Seed::new(seed).dice(Stream::Player, 0));
    while !session.is_over() && session.play.turns_played() < turns {
        session.play.answer(&wayward_answers(&session, &mut dice, wildness)).unwrap();
    }
    session
}

/// The text cut short, or with a few of its characters changed, dropped or doubled.
fn damaged(text: &str, seed: u32) -> String {
    let (mut letters, mut dice) = (Vec::from_iter(text.chars()), Seed::new(&seed.to_string()).dice(Stream::Player, 0));
    let noise = Vec::from_iter("0123456789-.e,\"'[]{}=#\n\0 xé麦".chars());
    for _ in 0..dice.roll(1, 3) {
        let place = dice.roll(0, letters.len() as i64 - 1) as usize;
        match dice.roll(0, 5) {
            0 => letters.truncate(place + 3),
            1 => drop(letters.remove(place)),
            2 => letters.insert(place, letters[place]),
            _ => letters[place] = noise[dice.roll(0, noise.len() as i64 - 1) as usize],
        }
    }
    letters.into_iter().collect()
}
