//! What the advisor and the tutorial have to say about a game in progress.
//!
//! A [`Solution`] of another game gives `None`.

use serde_json::Value;

use super::rulebook::Solution;
use super::run::Run;
use crate::analysis::advisor::Advisor;
use crate::analysis::hint::Hint;
use crate::analysis::review::Review;
use crate::engine::Game;
use crate::engine::limits::to_json;

/// Where a tutorial stands.
pub struct Guidance {
    /// The point of the turn just played.
    pub moral: Option<&'static str>,
    /// What to do now, with its number and the number of tasks; `None` once all are done.
    pub task: Option<(&'static str, usize, usize)>,
}

pub trait Advised {
    /// The best orders and their value.
    fn advise(&self, solution: &Solution) -> Option<(Value, f64)>;
    fn hint(&self, solution: &Solution, own: &[i64]) -> Option<Hint>;
    fn objection(&self, solution: &Solution, answers: &[i64]) -> Option<String>;
    fn review(&self, solution: &Solution) -> Option<Review>;

    fn guidance(&self) -> Guidance;
    /// Answers that do the lesson's task.
    fn lesson_answers(&self) -> Option<Vec<i64>>;
    /// Orders that would do the lesson's task, if these do not.
    fn correction(&self, answers: &[i64]) -> Option<String>;
}

impl<G: Game> Run<G> {
    fn advisor<'a>(&'a self, solution: &'a Solution) -> Option<Advisor<'a, G>> {
        Some(Advisor { game: &self.game, solver: solution.downcast_ref()? })
    }
}

impl<G: Game> Advised for Run<G> {
    fn advise(&self, solution: &Solution) -> Option<(Value, f64)> {
        self.advisor(solution)?.best(self.state()).map(|best| (to_json(&best.choice.orders), best.value))
    }

    fn hint(&self, solution: &Solution, own: &[i64]) -> Option<Hint> {
        self.advisor(solution)?.hint(self.state(), self.game.completed(self.state(), own))
    }

    fn objection(&self, solution: &Solution, answers: &[i64]) -> Option<String> {
        self.advisor(solution)?.objection(self.state(), G::orders(self.state(), answers))
    }

    fn review(&self, solution: &Solution) -> Option<Review> {
        self.advisor(solution)?.review(self.seed, &self.start, &self.turns)
    }

    fn guidance(&self) -> Guidance {
        let done = self.turns.len();
        let going_on = self.turns.last().is_none_or(|turn| turn.outcome.is_none());
        Guidance {
            moral: done.checked_sub(1).and_then(|last| G::LESSONS.get(last)).map(|lesson| lesson.moral),
            task: G::LESSONS.get(done).filter(|_| going_on).map(|lesson| (lesson.task, done + 1, G::LESSONS.len())),
        }
    }

    fn lesson_answers(&self) -> Option<Vec<i64>> {
        G::LESSONS.get(self.turns.len()).map(|lesson| G::answers(&(lesson.model)(&self.game, self.state())))
    }

    fn correction(&self, answers: &[i64]) -> Option<String> {
        let lesson = G::LESSONS.get(self.turns.len())?;
        let [orders, model] = [answers, &self.lesson_answers()?].map(|answers| G::orders(self.state(), answers));
        let done = orders == model || (lesson.accepts)(&self.game, &orders, &model);
        (!done).then(|| format!("Not quite what the lesson asks. This would do: {}.", G::describe(&model)))
    }
}
