//! One game after another, as a learning program meets them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::erased::{AnyEpisode, BestOrders, Solution};
use super::error::{Error, ErrorKind};
use super::game::Session;
use super::pages::{choices, verdict};
use super::scenario::Scenario;
use crate::engine::chance::Seed;
use crate::engine::page::{Block, prose};
use crate::engine::view::QuestionKind;

/// Seeded with `S`, its games have the seeds `S`, `S/1`, `S/2` and so on.
pub struct Episodes {
    game: Box<dyn AnyEpisode>,
    scenario: Scenario,
    seed: String,
    /// `seed`, followed by a slash.
    seed_prefix: Seed,
    number: u64,
    score: Option<i64>,
    solution: Option<Solution>,
    best_orders: Option<BestOrders>,
    regret: Option<f64>,
}

/// Where some [`Episodes`] stand, for another process to go on from.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    seed: String,
    number: u64,
    orders: Vec<Value>,
}

impl Clone for Episodes {
    fn clone(&self) -> Self {
        let (game, scenario, seed) = (self.game.boxed(), self.scenario.clone(), self.seed.clone());
        Self { game, scenario, seed, solution: self.solution.clone(), best_orders: self.best_orders.clone(), ..*self }
    }
}

impl Episodes {
    /// With a `solution`, the advisor looks at every turn.
    pub fn new(scenario: &Scenario, solution: Option<Solution>) -> Self {
        let (scenario, seed, seed_prefix) = (scenario.clone(), String::new(), Seed::new("/"));
        let game = scenario.rules.clone().episode(Seed::new(&seed));
        Self { game, scenario, seed, seed_prefix, number: 0, score: None, solution, best_orders: None, regret: None }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { seed: self.seed.clone(), number: self.number, orders: self.game.orders_given() }
    }

    pub fn go_to(&mut self, bookmark: &Bookmark) -> Result<(), Error> {
        self.reset(Some(&bookmark.seed));
        if let Some(before) = bookmark.number.checked_sub(1) {
            self.number = before;
            self.reset(None);
        }
        bookmark.orders.iter().try_for_each(|orders| self.step(&self.action_for(orders)?).map(drop))
    }

    pub fn action_names(&self) -> &'static [&'static str] {
        self.game.action_names()
    }

    /// The name and the highest value of each number of an observation.
    pub fn figures(&self) -> Vec<(String, f64)> {
        self.game.figures()
    }

    /// Begins the first game of a seed, or else the next game.
    #[inline]
    pub fn reset(&mut self, seed: Option<&str>) {
        if let Some(text) = seed {
            (self.seed, self.seed_prefix, self.number) = (text.into(), Seed::new(text).followed_by("/"), 0);
            self.game.restart(Seed::new(text));
        } else {
            self.number += 1;
            self.game.restart(self.seed_prefix.followed_by(itoa::Buffer::new().format(self.number)));
        }
        (self.score, self.regret) = (None, None);
        self.consult();
    }

    /// Returns the reward, which is the score at the end and nothing before it.
    #[inline(always)]
    pub fn step(&mut self, action: &[f64]) -> Result<f64, Error> {
        self.require_going_on()?;
        if let Some((solution, best_orders)) = self.solution.as_ref().zip(self.best_orders.as_ref()) {
            self.regret = self.game.value_of(solution, action).map(|own| (best_orders.value - own).max(0.0));
        }
        self.score = self.game.step(action)?;
        self.consult();
        Ok(self.score.unwrap_or(0) as f64)
    }

    #[inline]
    fn consult(&mut self) {
        if let Some(solution) = &self.solution {
            self.best_orders = self.score.is_none().then(|| self.game.best_orders(solution)).flatten();
        }
    }

    #[inline]
    fn require_going_on(&self) -> Result<(), Error> {
        if self.is_over() { Err(ErrorKind::GameOver.because("the game has ended; call reset()")) } else { Ok(()) }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.score.is_some()
    }

    #[inline]
    pub fn observe(&self, into: &mut [f64]) {
        self.game.observe(into);
    }

    /// The expected final score, which at the end is the score.
    pub fn advisor_value(&self) -> Option<f64> {
        self.solution.as_ref()?;
        self.score.map(|score| score as f64).or(self.best_orders.as_ref().map(|best_orders| best_orders.value))
    }

    pub fn advisor_action(&self) -> Option<&[f64]> {
        self.best_orders.as_ref().map(|best_orders| &best_orders.action[..])
    }

    /// What the last action lost.
    pub fn regret(&self) -> Option<f64> {
        self.regret
    }

    pub fn orders_for(&self, action: &[f64]) -> Result<Value, Error> {
        self.require_going_on().map(|()| self.game.orders_for(action))
    }

    pub fn action_for(&self, orders: &Value) -> Result<Vec<f64>, Error> {
        self.require_going_on().and_then(|()| self.game.action_for(orders))
    }

    /// The game so far, played again with all that a person is shown.
    pub fn session(&self) -> Result<Session, Error> {
        let seed = if self.number == 0 { self.seed.clone() } else { format!("{}/{}", self.seed, self.number) };
        let mut session = Session::new(&self.scenario, &seed)?;
        self.game.orders_given().iter().try_for_each(|orders| session.play.step(orders, None).map(drop))?;
        Ok(session)
    }

    /// The last turn's story, and then the position or the verdict.
    pub fn page(&self) -> Result<Vec<Block>, Error> {
        let session = self.session()?;
        let view = session.view();
        let mut blocks = Vec::from_iter(view.last_orders.map(|orders| prose(format!("Orders: {orders}."))));
        blocks.extend((!view.story.is_empty()).then_some(Block::Prose(view.story)));
        if session.is_over() {
            return Ok([blocks, verdict::page(&session)].concat());
        }
        blocks.extend([Block::Heading(view.date), prose(view.status)]);
        if let Some(briefing) = session.play.briefing(None) {
            let lines = briefing.signs.into_iter().chain(briefing.in_force).chain([briefing.horizon]);
            blocks.extend(lines.map(prose).chain((!briefing.tale.is_empty()).then_some(Block::Prose(briefing.tale))));
        }
        if let QuestionKind::Choice(options) = session.play.question(&[]).kind {
            let is_open = |place| session.play.bounds(&[]).contains(place);
            let line = |(place, option)| prose(format!("{}. {}", place + 1, choices::sentence(option, is_open(place))));
            blocks.extend((0..).zip(&options).map(line));
        }
        Ok(blocks)
    }
}
