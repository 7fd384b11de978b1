//! Many games, summed in whole numbers so that the totals do not depend on the threads.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use crate::engine::chance::Seed;
use crate::engine::rules::{Outcome, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub turns: i64,
    pub outcome: Outcome,
}

/// Why a player could not finish a game.
#[derive(Debug, thiserror::Error)]
#[error("turn {turn}: {cause}")]
pub struct Stopped {
    pub turn: i64,
    pub cause: String,
}

/// A stretch of a run. Game `i` has the seed `seed/i`.
pub struct Batch<'a> {
    pub seed: &'a str,
    pub games: Range<u64>,
    /// Whether to keep each game's result beside the totals.
    pub keep_rows: bool,
    /// Told how many more games are done.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u64,
    pub turns: u64,
    sum: u128,
    squares: u128,
    pub endings: BTreeMap<&'static str, u64>,
    /// Games by score, rounded down to three figures so that there can only be a few thousand.
    pub scores: BTreeMap<i64, u64>,
}

/// The place value of a score's third figure, to which [`Tally::scores`] rounds it.
#[inline]
pub fn third_figure(score: i64) -> i64 {
    10_i64.pow(score.max(1).ilog10().saturating_sub(2))
}

impl Tally {
    #[inline]
    fn add(&mut self, Played { turns, outcome }: Played) {
        self.games += 1;
        self.turns += turns as u64;
        self.sum += outcome.score as u128;
        self.squares += (outcome.score as u128).pow(2);
        *self.endings.entry(outcome.ending).or_default() += 1;
        let unit = third_figure(outcome.score);
        *self.scores.entry(outcome.score / unit * unit).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.turns += other.turns;
        self.sum += other.sum;
        self.squares += other.squares;
        other.endings.into_iter().for_each(|(ending, count)| *self.endings.entry(ending).or_default() += count);
        other.scores.into_iter().for_each(|(score, count)| *self.scores.entry(score).or_default() += count);
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.games.max(1) as f64
    }

    pub fn std_error(&self) -> f64 {
        let spread = self.squares as f64 / self.games.max(1) as f64 - self.mean().powi(2);
        (spread.max(0.0) / (self.games.max(2) - 1) as f64).sqrt()
    }
}

#[derive(Debug, Default)]
pub struct Results {
    pub tally: Tally,
    pub rows: Vec<Played>,
}

/// A failure names its game.
pub type Simulated = Result<Results, (u64, Stopped)>;

#[inline]
pub fn play_game<G: Rules>(
    game: &G,
    seed: Seed,
    player: impl FnMut(&G::State) -> Result<G::Orders, String>,
) -> Result<Played, Stopped> {
    play_from(game, seed, game.start_of(seed), player)
}

#[inline]
pub fn play_from<G: Rules>(
    game: &G,
    seed: Seed,
    mut state: G::State,
    mut player: impl FnMut(&G::State) -> Result<G::Orders, String>,
) -> Result<Played, Stopped> {
    loop {
        let turn = G::turn(&state);
        let orders = player(&state).map_err(|cause| Stopped { turn, cause })?;
        let plan =
            game.check(&state, &orders).map_err(|why| Stopped { turn, cause: format!("illegal orders. {why}") })?;
        let step = game.resolve(&state, &plan, &game.fortune_of(seed, &state));
        if let Some(outcome) = step.outcome {
            return Ok(Played { turns: turn, outcome: outcome.named() });
        }
        state = step.state;
    }
}

/// Plays one game after another. The player is given the game's number and seed, and the state.
pub fn in_order<G: Rules>(
    game: &G,
    batch: &Batch,
    mut player: impl FnMut(u64, Seed, &G::State) -> Result<G::Orders, String>,
) -> Simulated {
    let (mut results, seed_prefix) = (Results::default(), Seed::new(batch.seed).followed_by("/"));
    for number in batch.games.clone() {
        let seed = seed_prefix.followed_by(itoa::Buffer::new().format(number));
        let played = play_game(game, seed, |state| player(number, seed, state)).map_err(|stopped| (number, stopped))?;
        results.tally.add(played);
        results.rows.extend(batch.keep_rows.then_some(played));
    }
    (batch.progress)(results.tally.games);
    Ok(results)
}

pub fn in_parallel<G: Rules>(
    game: &G,
    batch: &Batch,
    player: impl Fn(Seed, &G::State) -> G::Orders + Sync,
) -> Simulated {
    in_shares(batch, &|share| in_order(game, share, |_, seed, state| Ok(player(seed, state))))
}

/// Not generic, so that it is compiled once for all games and players.
fn in_shares(batch: &Batch, play: &(dyn Fn(&Batch) -> Simulated + Sync)) -> Simulated {
    let Range { start, end } = batch.games;
    let size = ((end - start) / 512).max(1);
    let play_share =
        |share| play(&Batch { games: start + share * size..end.min(start + (share + 1) * size), ..*batch });
    (0..(end - start).div_ceil(size)).into_par_iter().map(play_share).try_reduce(Results::default, |mut all, more| {
        all.tally.merge(more.tally);
        all.rows.extend(more.rows);
        Ok(all)
    })
}
