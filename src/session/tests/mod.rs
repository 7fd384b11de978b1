mod advice;
mod records;
mod scenario_files;
mod typed;

use super::{Scenario, Session};
use crate::engine::chance::{Dice, Seed, Stream};

fn scenarios() -> Vec<Scenario> {
    Scenario::builtin_names().map(|name| Scenario::builtin(name).unwrap()).collect()
}

fn begin(scenario: &str, seed: &str) -> Session {
    Session::new(&Scenario::builtin(scenario).unwrap(), seed).unwrap()
}

/// The natural first answer and then the defaults, but for a random answer in `wildness` percent of questions.
fn wayward_answers(session: &Session, dice: &mut Dice, wildness: i64) -> Vec<i64> {
    let (run, mut answers) = (&session.run, Vec::new());
    while answers.len() < run.questions() {
        let bounds = run.bounds(&answers);
        let usual = if answers.is_empty() { bounds.clamp(run.question(&[]).fit) } else { bounds.default };
        answers.push(if dice.happens(wildness) { dice.roll(bounds.min, bounds.max) } else { usual });
    }
    answers
}

/// A game after at most so many `turns` of [`wayward_answers`].
fn played(scenario: &Scenario, seed: &str, turns: usize, wildness: i64) -> Session {
    let (mut session, mut dice) = (Session::new(scenario, seed).unwrap(), Seed::new(seed).dice(Stream::Player, 0));
    while !session.is_over() && session.run.turns_played() < turns {
        session.run.answer(&wayward_answers(&session, &mut dice, wildness)).unwrap();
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
