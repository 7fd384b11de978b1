//! The village's advisor: the grids where they fit, and otherwise the learner.

use serde::{Deserialize, Serialize};

use super::learner::Learner;
use super::rules::{Orders, Plan, State};
use super::settings::Village;
use super::solver::{VillageSolver, score};
use crate::engine::solver::{Progress, Solver, Unsolved};

/// The days of self-play in one usual training.
const USUAL_DAYS: usize = 200_000;

/// A longer game would leave the learner too few games, and a larger one too long a search.
const MOST_DAYS_LEARNED: i64 = 400;
const MOST_AMOUNT_LEARNED: i64 = 10_000_000;

#[derive(Serialize, Deserialize)]
pub enum VillageAdvisor {
    Grids(Box<VillageSolver>),
    Learned(Learner),
}

impl Solver<Village> for VillageAdvisor {
    const VERSION: u32 = VillageSolver::VERSION + Learner::VERSION;
    const LEARNS: bool = true;

    fn solve(game: &Village, progress: &Progress) -> Result<Self, Unsolved> {
        let is_learnable =
            game.days <= MOST_DAYS_LEARNED && game.goal.amount.max(game.start.people) <= MOST_AMOUNT_LEARNED;
        match VillageSolver::solve(game, progress) {
            Err(Unsolved::TooLarge(_)) if is_learnable => Self::learn(game, 1, progress),
            Ok(grids) if is_learnable && grids.is_last_resort() => Self::learn(game, 1, progress),
            solved => solved.map(|grids| Self::Grids(Box::new(grids))),
        }
    }

    fn learn(game: &Village, times: usize, progress: &Progress) -> Result<Self, Unsolved> {
        Learner::train(game, times * USUAL_DAYS, progress).map(Self::Learned)
    }

    fn best(&self, game: &Village, state: &State) -> Orders {
        match self {
            Self::Grids(grids) => grids.best(game, state),
            Self::Learned(learner) => learner.best(game, state),
        }
    }

    fn worth(&self, game: &Village, state: &State, plan: &Plan) -> f64 {
        match self {
            Self::Grids(grids) => grids.worth(game, state, plan),
            Self::Learned(learner) => score(game, learner.chance_of_winning(game, plan)),
        }
    }

    fn is_rough(&self) -> bool {
        match self {
            Self::Grids(grids) => grids.is_rough(),
            Self::Learned(learner) => learner.is_rough,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::questions::Questions;
    use crate::games::testing::{assert_pinned, mean_score, variation};

    #[test]
    fn the_learner_wins_a_short_village_and_its_weights_are_pinned() {
        let game: Village = variation("village", "days = 8\ngoal.amount = 55");
        let advisor = VillageAdvisor::Learned(Learner::train(&game, 5_000, &Progress::default()).unwrap());
        let simple = mean_score(&game, 200, |state| game.simple_play(state));
        assert!(mean_score(&game, 200, |state| advisor.best(&game, state)) > simple);
        assert_pinned::<Village, VillageAdvisor>(include_str!("learner-pins.txt"), [("short", advisor)]);
    }

    #[test]
    #[ignore = "slow"]
    fn a_village_beyond_the_grids_is_learned() {
        let game: Village = variation(
            "village",
            "days = 40\nstart = { people = 30000, food = 50000, products = 50000 }\ngoal.amount = 100000",
        );
        let advisor = VillageAdvisor::solve(&game, &Progress::default()).unwrap();
        assert!(matches!(advisor, VillageAdvisor::Learned(_)));
        let simple = mean_score(&game, 300, |state| game.simple_play(state));
        assert!(mean_score(&game, 300, |state| advisor.best(&game, state)) >= simple);
    }
}
