//! Positions in which the obvious orders are a mistake, found by playing seeded games.

use serde::Serialize;
use serde_json::Value;

use super::judge::{Advisor, Mark};
use super::plans::{card_of, every_plan};
use super::simulator::play_game;
use crate::engine::Game;
use crate::engine::chance::{Seed, Stream};
use crate::engine::limits::to_json;

pub const HARDEST: u8 = 5;
/// In inaccuracies. A mistake is two, and the rest is room for the advisor's own error.
const LEAST_LOSS: f64 = 2.5;
/// Of a long game, only so many positions are looked at.
const MOST_POSITIONS: usize = 40;
/// How many answers, across its range, the question at the heart of a puzzle is tried with.
const TRIES: i64 = 16;

#[derive(Clone, Debug, Serialize)]
pub struct Puzzle {
    pub state: Value,
    pub best_orders: Value,
    pub default_orders: Value,
    pub default_loss: f64,
    pub theme: &'static str,
    /// From 1 to [`HARDEST`].
    pub difficulty: u8,
}

impl<G: Game> Advisor<'_, G> {
    /// The puzzles of one game. It is played well, with lapses that lead to the positions that people get into.
    /// Where some plan makes the mistake of the `theme`, that is the trap; otherwise the defaults are.
    pub fn mine(&self, seed: Seed, theme: Option<&str>) -> Vec<Puzzle> {
        let (game, inaccuracy, mut dice) = (self.game, self.inaccuracy(), seed.dice(Stream::Player, 0));
        let (mut puzzles, mut positions) = (Vec::new(), 0);
        let lapse_pct = dice.roll(0, 80);
        let _ = play_game(game, seed, |state| {
            positions += 1;
            let best = self.best(state).filter(|_| positions <= MOST_POSITIONS).ok_or("enough")?;
            let usual = game.completed(state, &[]);
            let loss = |orders| self.value(state, orders).map_or(0.0, |valued| best.value - valued.value);
            let is_clear = |orders| loss(orders) >= LEAST_LOSS * inaccuracy;
            // Where there are plans, the one that is suggested must fail, and another must do.
            let suits_plans = || {
                let plans = game.plans(state, card_of(game, state, &game.answers(state, &usual)));
                plans.iter().all(|plan| !plan.is_usual || is_clear(game.orders(state, &plan.answers)))
                    && self.best_plan(state).is_none_or(|plan| best.value - plan.value < inaccuracy / 2.0)
            };
            // Some games always begin alike.
            if positions > 1 && is_clear(usual.clone()) && is_clear(game.simple_play(state)) && suits_plans() {
                let plans = theme.iter().flat_map(|_| self.ranked(state, every_plan(game, state)));
                let is_themed = |orders: &G::Orders| Some(self.theme(state, &best.legal.orders, orders)) == theme;
                let trap =
                    plans.map(|plan| plan.legal.orders).find(|orders| is_clear(orders.clone()) && is_themed(orders));
                let puzzle = self.puzzle(state, trap.unwrap_or_else(|| usual.clone()));
                puzzles
                    .extend(puzzle.filter(|puzzle| Mark::of(puzzle.default_loss, inaccuracy) >= Some(Mark::Mistake)));
            }
            Ok(match dice.happens(lapse_pct) {
                true if dice.happens(20) => game.random_orders(state, &mut dice),
                true => usual,
                false => best.legal.orders,
            })
        });
        puzzles
    }

    /// A position as a puzzle, whose theme is the mistake that the `trap` makes.
    pub fn puzzle(&self, state: &G::State, trap: G::Orders) -> Option<Puzzle> {
        let (best, inaccuracy) = (self.best(state)?, self.inaccuracy());
        let usual = self.weigh(state, self.game.completed(state, &[]), inaccuracy)?;
        let slip = self.slip(state, &best.legal.orders, &trap);
        let trapped = self.value(state, trap.clone())?.value;
        let (difficulty, subtlety) = (
            self.difficulty(state, &best.legal.orders, best.value - inaccuracy, slip.question),
            // A small loss is harder to see than a glaring one.
            [4.0, 10.0].into_iter().filter(|size| best.value - trapped < size * inaccuracy).count(),
        );
        Some(Puzzle {
            state: to_json(state),
            best_orders: to_json(&best.legal.orders),
            default_orders: to_json(&usual.own.legal.orders),
            default_loss: usual.loss(),
            theme: self.game.theme(state, &trap, slip),
            difficulty: (difficulty + subtlety - 1).clamp(1, HARDEST.into()) as u8,
        })
    }

    /// It grows with the number of answers that must leave their defaults, and as fewer answers to the main one do.
    fn difficulty(&self, state: &G::State, best: &G::Orders, pass: f64, main: usize) -> usize {
        let departures = self.departures(state, best);
        let passes = |question, departure| self.value_with(state, &departures, question, departure) > pass;
        let needed = (0..departures.len()).filter(|&asked| departures[asked] != 0 && !passes(asked, 0)).count();
        let bounds = self.game.bounds(state, &self.game.answers(state, best)[..main]);
        let tries = TRIES.min(bounds.max - bounds.min).max(1);
        let answers = (0..=tries).map(|step| bounds.min + (bounds.max - bounds.min) * step / tries);
        let passing = answers.filter(|answer| passes(main, answer - bounds.default)).count() as i64;
        let narrowness = [3, 8].into_iter().filter(|part| passing * part <= tries + 1).count();
        needed.max(1) + narrowness
    }
}
