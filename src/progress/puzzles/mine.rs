//! An endless series of puzzles from one seed, in which no theme fills more than half, and none comes twice while
//! there are others.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::advisor::puzzles::Puzzle;
use crate::engine::chance::Seed;
use crate::play::{Scenario, Solution};
use crate::store::host::NoAdvice;

// The search for each puzzle is counted in games, never in time, so that a seed gives the same puzzles anywhere.
/// After so many games, the nearest difficulty will do.
const GAMES_FOR_DIFFICULTY: usize = 12;
const GAMES_FOR_THEME: usize = 30;
/// After so many, a scenario is taken to have no other theme, or no puzzles.
const MOST_GAMES: usize = 300;
const MOST_IN_RESERVE: usize = 200;

pub struct Mine {
    scenario: Scenario,
    seed: String,
    games: usize,
    games_for_this_one: usize,
    /// Each with the number of its game.
    reserve: Vec<(usize, Puzzle)>,
    /// The positions that were given, as JSON. Different games can reach the same one.
    positions: BTreeSet<String>,
    themes: BTreeMap<&'static str, usize>,
    /// How many themes may be waited for; lowered once a search for another has failed.
    themes_to_be_had: usize,
    /// For the first puzzle, if one can be found soon.
    pub(super) first_theme: Option<&'static str>,
}

impl Mine {
    pub fn new(scenario: &Scenario, seed: &str) -> Self {
        let (scenario, seed, reserve, themes) = (scenario.clone(), seed.into(), Vec::new(), BTreeMap::new());
        let positions = BTreeSet::new();
        Self {
            scenario,
            seed,
            games: 0,
            games_for_this_one: 0,
            reserve,
            positions,
            themes,
            themes_to_be_had: usize::MAX,
            first_theme: None,
        }
    }

    pub(super) fn given(&self) -> usize {
        self.themes.values().sum()
    }

    fn times_given(&self, theme: &str) -> usize {
        self.themes.get(theme).copied().unwrap_or(0)
    }

    /// Whether one more of this theme leaves it at half the run or less. A third of two themes cannot, so then it may
    /// be one ahead.
    pub(super) fn has_room_for(&self, theme: &str) -> bool {
        let room = match self.themes_to_be_had {
            ..=1 => usize::MAX,
            2 => (self.given() + 1).div_ceil(2),
            _ => self.given().div_ceil(2).max(1),
        };
        self.times_given(theme) < room
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle) {
        *self.themes.entry(puzzle.theme).or_default() += 1;
        self.leave_out(&puzzle.state);
    }

    pub(super) fn leave_out(&mut self, state: &Value) {
        self.positions.insert(state.to_string());
        self.reserve.retain(|(_, puzzle)| puzzle.state != *state);
    }

    pub(super) fn is_new(&self, puzzle: &Puzzle) -> bool {
        !self.positions.contains(&puzzle.state.to_string())
    }

    /// Plays one more game at most, and gives a puzzle if there is now a fitting one.
    pub fn dig(&mut self, solution: &Solution, difficulty: Option<u8>) -> Result<Option<Puzzle>, NoAdvice> {
        if self.scenario.rules.is_rough(solution) {
            return Err(NoAdvice::Unavailable("The advice for this scenario is too rough for puzzles.".into()));
        }
        let gap = |puzzle: &Puzzle| difficulty.map_or(0, |wanted| wanted.abs_diff(puzzle.difficulty));
        // Nobody should wait for the first.
        let patience = if self.given() == 0 { GAMES_FOR_DIFFICULTY / 4 } else { GAMES_FOR_DIFFICULTY };
        let theme = self.first_theme.filter(|_| self.given() == 0 && self.games < GAMES_FOR_THEME);
        let fits = |puzzle: &Puzzle| self.has_room_for(puzzle.theme) && theme.is_none_or(|theme| theme == puzzle.theme);
        let fitting = self.reserve.iter().filter(|(_, puzzle)| fits(puzzle));
        let best = fitting.min_by_key(|(_, puzzle)| (gap(puzzle), self.times_given(puzzle.theme)));
        match best.filter(|(_, puzzle)| gap(puzzle) == 0 || self.games_for_this_one >= patience).cloned() {
            Some((game, puzzle)) => {
                // Neighbouring turns of one game make the same puzzle twice.
                self.reserve.retain(|(other, _)| *other != game);
                self.count(&puzzle);
                self.games_for_this_one = 0;
                return Ok(Some(puzzle));
            }
            None if self.games_for_this_one < MOST_GAMES => self.play_a_game(solution),
            // A small scenario has given all that it has, and a run must still reach its length.
            None if self.reserve.is_empty() && !self.positions.is_empty() => {
                self.positions.clear();
                self.games_for_this_one = 0;
            }
            None if self.reserve.is_empty() => {
                let reason = "The advisor finds no puzzle in this scenario: its defaults are seldom a mistake.";
                return Err(NoAdvice::Unavailable(reason.into()));
            }
            None => self.themes_to_be_had = self.themes_to_be_had.min(3) - 1,
        }
        Ok(None)
    }

    fn play_a_game(&mut self, solution: &Solution) {
        (self.games, self.games_for_this_one) = (self.games + 1, self.games_for_this_one + 1);
        let seed = Seed::new(&format!("puzzles/{}/{}", self.seed, self.games));
        let mut found = self.scenario.rules.mine(solution, seed, self.first_theme.filter(|_| self.given() == 0));
        found.retain(|puzzle| self.is_new(puzzle));
        self.reserve.extend(found.into_iter().map(|puzzle| (self.games, puzzle)));
        self.reserve.drain(..self.reserve.len().saturating_sub(MOST_IN_RESERVE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solver::Progress;

    #[test]
    fn no_position_comes_twice_in_a_run() {
        let scenario = Scenario::builtin("peasants").unwrap();
        let solution = scenario.rules.solve(&Progress::default()).ok().unwrap();
        for (seed, difficulty) in [("bar", None), ("1", None), ("2", Some(1)), ("3", Some(5))] {
            let mut mine = Mine::new(&scenario, seed);
            let puzzles = std::iter::repeat_with(|| mine.dig(&solution, difficulty).unwrap()).flatten().take(60);
            assert_eq!(BTreeSet::from_iter(puzzles.map(|puzzle| puzzle.state.to_string())).len(), 60);
        }
    }
}
