//! The best orders beside other ways to play.

use super::advisor::{Advisor, Measure, Valued};
use crate::engine::Game;
use crate::engine::advice::Drawback;
use crate::engine::page::Datum;
use crate::engine::view::QuestionKind;

const RIVALS: usize = 3;
/// Values closer than this are shown alike.
const SAME_VALUE: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Hint {
    /// The label of each question.
    pub questions: Vec<String>,
    /// The best first, and the player's own last.
    pub options: Vec<HintOption>,
    pub measure: Measure,
    /// Owns up to a harm that the best orders do.
    pub admission: Option<String>,
    pub reason: String,
}

/// One way to play the turn.
#[derive(Clone, Debug)]
pub struct HintOption {
    pub role: Role,
    pub name: String,
    pub answers: Vec<i64>,
    /// Each answer as a number, or as the name of the option chosen.
    pub shown: Vec<Datum>,
    pub value: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Best,
    /// The best that do not do the harm that the hint admits to.
    WithoutDrawback,
    Rival,
    Own,
}

impl Hint {
    pub fn option(&self, role: Role) -> Option<&HintOption> {
        self.options.iter().find(|option| option.role == role)
    }
}

/// Whether some answer differs by a tenth or more.
fn really_differ(a: &[i64], b: &[i64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a != b && (a - b).abs() >= a.abs().max(b.abs()) / 10)
}

impl<G: Game> Advisor<'_, G> {
    pub fn hint(&self, state: &G::State, own: G::Orders) -> Option<Hint> {
        let (game, best, own) = (self.game, self.best(state)?, self.value(state, own)?);
        let drawback = game.drawback(self.solver, state, &best.legal.plan);
        let (admission, gentler) = drawback.map(|Drawback { admission, avoided_by }| (admission, avoided_by)).unzip();
        let gentler = gentler.flatten().and_then(|(name, orders)| Some((name, self.value(state, orders)?)));

        let mut options = vec![self.option(state, Role::Best, "Best", &best)];
        options.extend(gentler.map(|(name, valued)| self.option(state, Role::WithoutDrawback, name, &valued)));
        let rivals = self.rivals(state, &best, &options, &own.legal.orders);
        options.extend(rivals.iter().map(|(name, rival)| self.option(state, Role::Rival, name, rival)));
        options.push(self.option(state, Role::Own, "Yours", &own));

        let beaten = |other: &Valued<G>| best.value - other.value > SAME_VALUE;
        let against = |name: &str, other: &Valued<G>| {
            format!("Why not {}? {}", name.to_lowercase(), game.contrast(state, &best.legal, &other.legal))
        };
        let measure = self.measure();
        let reason = match rivals.iter().find(|(_, rival)| beaten(rival)) {
            _ if beaten(&own) => against("yours", &own),
            Some((name, rival)) => format!("Yours are as good as the best. {}", against(&format!("\"{name}\""), rival)),
            None => format!("There is little to choose here: all of these come to {}.", measure.datum(best.value)),
        };
        let answers = &options[0].answers;
        let questions = (0..answers.len()).map(|asked| game.question(state, &answers[..asked]).label).collect();
        Some(Hint { questions, options, measure, admission, reason })
    }

    fn option(&self, state: &G::State, role: Role, name: &str, valued: &Valued<G>) -> HintOption {
        let answers = self.game.answers(state, &valued.legal.orders);
        let shown = |(asked, &answer): (usize, &i64)| match self.game.question(state, &answers[..asked]).kind {
            QuestionKind::Number(_) => Datum::Number(answer),
            QuestionKind::Choice(options) => {
                options.into_iter().nth(answer as usize).map_or(Datum::Nil, |option| Datum::Text(option.name))
            }
        };
        let shown = answers.iter().enumerate().map(shown).collect();
        HintOption { role, name: name.into(), answers, shown, value: valued.value }
    }

    /// The game's own alternatives, then plain changes to one answer, as far as they are sane and differ from the rest.
    fn rivals(
        &self,
        state: &G::State,
        best: &Valued<G>,
        listed: &[HintOption],
        own: &G::Orders,
    ) -> Vec<(String, Valued<G>)> {
        let (game, answers) = (self.game, &listed[0].answers);
        let changed = (0..answers.len()).flat_map(|question| {
            let before = &answers[..question];
            let (label, bounds) = (game.question(state, before).label, game.bounds(state, before));
            [("lower", bounds.min), ("higher", bounds.max)].map(|(way, limit)| {
                let halfway = limit + (answers[question] - limit) / 2;
                (format!("{label} {way}"), game.completed(state, &[before, &[halfway]].concat()))
            })
        });
        let mut shown: Vec<Vec<i64>> = listed.iter().map(|option| option.answers.clone()).collect();
        let room = RIVALS + 1 - shown.len();
        let mut rivals = Vec::new();
        for (name, orders) in game.rivals(state, &best.legal.orders).into_iter().chain(changed) {
            let answers = game.answers(state, &orders);
            if rivals.len() < room
                && orders != *own
                && shown.iter().all(|other| really_differ(other, &answers))
                && let Some(rival) = self.value(state, orders)
                && game.danger(state, &rival.legal.plan).is_none()
            {
                rivals.push((name, rival));
                shown.push(answers);
            }
        }
        rivals.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        rivals
    }
}
