//! A turn's questions and the worth of orders, as JSON for programs.

use serde_json::{Value, json};

use super::playthrough::Playthrough;
use crate::advisor::plans::card_of;
use crate::engine::Game;
use crate::engine::limits::{from_json, order, quote, to_json};
use crate::engine::view::{NamedPlan, QuestionKind};
use crate::play::error::{Error, ErrorKind};

impl<G: Game> Playthrough<G> {
    /// Every question, under the `given` answers and then the defaults, and the orders that all those make.
    pub fn questions_json(&self, given: &[Value]) -> Result<Value, Error> {
        self.require_going_on()?;
        let (game, state) = (&self.game, self.state());
        let names = &G::QUESTIONS[G::QUESTIONS.len() - game.question_count(state)..];
        if given.len() > names.len() {
            let asked = format!("{} questions ({})", names.len(), names.join(", "));
            return Err(ErrorKind::IllegalOrders.because(format!("answers: this turn has only {asked}")));
        }
        let (mut answers, mut questions) = (Vec::new(), Vec::new());
        for &name in names {
            let (bounds, own) = (game.bounds(state, &answers), given.get(answers.len()));
            let mut question = json!({"name": name});
            let (answer, allowed) = if matches!(game.question(state, &answers).kind, QuestionKind::Choice(_)) {
                let id = |place| to_json(&self.orders(&[&answers[..], &[place]].concat()))[name].take();
                let mut open = (bounds.min..=bounds.max).filter(|&place| bounds.contains(place));
                question["default"] = id(bounds.default);
                question["choices"] = open.clone().map(id).collect();
                (open.find(|&place| Some(&id(place)) == own), format!("one of {}", question["choices"]))
            } else {
                question["default"] = bounds.default.into();
                (question["min"], question["max"]) = (bounds.min.into(), bounds.max.into());
                let whole = own.and_then(|own| order(own).ok()).filter(|&whole| bounds.contains(whole));
                (whole, format!("a whole number from {} to {}", bounds.min, bounds.max))
            };
            if let (Some(own), None) = (own, answer) {
                let problem = format!("answers: `{name}` must be {allowed}, not {}", quote(own));
                return Err(ErrorKind::IllegalOrders.because(problem));
            }
            answers.push(answer.unwrap_or(bounds.default));
            questions.push(question);
        }
        let plan = |plan: NamedPlan| json!({"id": plan.id, "name": plan.name, "orders": self.orders(&plan.answers)});
        let plans = Vec::from_iter(game.plans(state, card_of(game, state, &answers)).into_iter().map(plan));
        Ok(json!({"questions": questions, "orders": self.orders(&answers), "plans": plans}))
    }
}

pub fn legal_orders<G: Game>(game: &G, state: &G::State, orders: &Value) -> Result<G::Orders, Error> {
    let orders = read_orders::<G>(orders)?;
    game.check(state, &orders).map(|_| orders).map_err(|refusal| ErrorKind::IllegalOrders.because(refusal))
}

pub fn read_orders<G: Game>(orders: &Value) -> Result<G::Orders, Error> {
    from_json(orders).map_err(|fault| ErrorKind::IllegalOrders.because(format!("orders: {fault}")))
}
