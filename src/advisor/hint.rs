//! The best orders beside other ways to play.

use super::judge::{Advisor, Measure, VISIBLE, Valued};
use super::plans::every_plan;
use crate::engine::Game;
use crate::engine::advice::Drawback;
use crate::engine::page::Datum;
use crate::engine::solver::Solver;
use crate::engine::view::{NumberQuestion, QuestionKind};
use crate::engine::words::{capitalised, number};

const RIVALS: usize = 3;
/// Names a plan that is not the best.
const OTHER_OPTION: &str = "Or";

#[derive(Clone, Debug)]
pub struct Hint {
    /// The label of each question.
    pub questions: Vec<String>,
    /// Whether orders are best told in words, since they have names.
    pub has_plans: bool,
    /// The best first, and the player's own last.
    pub options: Vec<HintOption>,
    pub measure: Measure,
    /// Owns up to a harm that the best orders do.
    pub admission: Option<String>,
    /// What the best orders buy.
    pub reason: String,
    pub is_rough: bool,
}

/// One way to play the turn.
#[derive(Clone, Debug)]
pub struct HintOption {
    pub role: Role,
    pub name: String,
    pub answers: Vec<i64>,
    /// Each answer as a number, or as the name of the option chosen.
    pub shown: Vec<Datum>,
    pub in_words: String,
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

/// Names a change to one number: `4 fewer recruits`, `Plant 200 more`, `Sell 40`.
fn name_of_change(label: &str, question: &NumberQuestion, from: i64, to: i64) -> String {
    match question.opposite {
        Some(opposite) if to < 0 => format!("{} {}", capitalised(opposite), number(-to)),
        Some(_) => format!("{label} {}", number(to)),
        None if label.eq_ignore_ascii_case(question.unit.many()) => question.unit.change(to - from),
        None => format!("{label} {} {}", number((to - from).abs()), if to > from { "more" } else { "less" }),
    }
}

impl<G: Game> Advisor<'_, G> {
    pub fn hint(&self, state: &G::State, own: G::Orders) -> Option<Hint> {
        let (game, inaccuracy) = (self.game, self.inaccuracy());
        let (weighed, plans) = (self.weigh(state, own, inaccuracy)?, self.ranked(state, every_plan(game, state)));
        let own = weighed.own.clone();
        let has_plans = !plans.is_empty();
        let usual = self.value(state, game.completed(state, &[])).map_or(own.value, |usual| usual.value.max(own.value));
        let best = match has_plans {
            true if weighed.advised.value >= usual => weighed.advised.clone(),
            true => weighed.best.clone(),
            // Of equal orders the advisor's own, so that following the hints plays its game.
            false => self.best(state).filter(|best| best.value >= own.value).unwrap_or_else(|| own.clone()),
        };
        let drawback = game.drawback(self.solver, state, &best.legal.plan);
        let (admission, gentler) = drawback.map(|Drawback { admission, avoided_by }| (admission, avoided_by)).unzip();
        let gentler = gentler.flatten().and_then(|(name, orders)| Some((name, self.value(state, orders)?)));

        let mut options = vec![self.option(state, Role::Best, "Best", &best)];
        options.extend(gentler.map(|(name, valued)| self.option(state, Role::WithoutDrawback, name, &valued)));
        let rivals = match plans.is_empty() {
            true => self.rivals(state, &best, &options, &own.legal.orders),
            false => self.rival_plans(state, plans, [&best, &own]),
        };
        options.extend(rivals.iter().map(|(name, rival)| self.option(state, Role::Rival, name, rival)));
        // Where there are plans, these stand only until the player has chosen.
        let is_untouched = has_plans && own.legal.orders == game.completed(state, &[]);
        let (yours, are) = if is_untouched { ("Default", "The default orders") } else { ("Yours", "Yours") };
        options.push(self.option(state, Role::Own, yours, &own));

        let beats = |better: &Valued<G>, worse: &Valued<G>| better.value - worse.value > VISIBLE;
        let gain = |better: &Valued<G>, worse: &Valued<G>| game.contrast(state, &better.legal, &worse.legal);
        let measure = self.measure();
        let reason = match rivals.iter().find(|(_, rival)| beats(&own, rival)) {
            _ if beats(&best, &own) => {
                format!("The best orders beat {}. {}", are.to_lowercase(), weighed.reason(game, state))
            }
            Some((name, rival)) => {
                let name = if name == OTHER_OPTION { game.describe(state, &rival.legal.orders) } else { name.clone() };
                format!("{are} are as good as the best, and beat \"{name}\". {}", gain(&own, rival))
            }
            None => format!("There is little to choose here: all of these come to {}.", measure.datum(best.value)),
        };
        let answers = &options[0].answers;
        let questions = (0..answers.len()).map(|asked| game.question(state, &answers[..asked]).label).collect();
        Some(Hint { questions, has_plans, options, measure, admission, reason, is_rough: self.solver.is_rough() })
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
        let in_words = self.game.describe(state, &valued.legal.orders);
        HintOption { role, name: name.into(), answers, shown, in_words, value: valued.value }
    }

    /// The best plan of each other card, and then the best card's other plans.
    fn rival_plans(
        &self,
        state: &G::State,
        mut plans: Vec<Valued<G>>,
        shown: [&Valued<G>; 2],
    ) -> Vec<(String, Valued<G>)> {
        let is_choice = self.game.begins_with_choice(state);
        let card =
            |plan: &Valued<G>| self.game.answers(state, &plan.legal.orders).first().copied().filter(|_| is_choice);
        let mut cards = vec![card(shown[0])];
        let is_new_card =
            |plan: &mut Valued<G>| (!cards.contains(&card(plan))).then(|| cards.push(card(plan))).is_some();
        let mut rivals = Vec::from_iter(plans.extract_if(.., is_new_card));
        rivals.extend(plans.into_iter().filter(|plan| card(plan) == card(shown[0])));
        rivals.retain(|plan| {
            plan.value <= shown[0].value && shown.iter().all(|own| own.legal.orders != plan.legal.orders)
        });
        rivals.truncate(RIVALS);
        rivals.sort_by(|a, b| b.value.total_cmp(&a.value));
        rivals.into_iter().map(|plan| (OTHER_OPTION.into(), plan)).collect()
    }

    /// Orders that give another answer in place of this one: each other option, or halfway to each limit.
    fn changes(&self, state: &G::State, before: &[i64], answer: i64) -> Vec<(String, G::Orders)> {
        let (question, bounds) = (self.game.question(state, before), self.game.bounds(state, before));
        let named: Vec<(i64, String)> = match question.kind {
            QuestionKind::Choice(options) => (0..).zip(options.into_iter().map(|option| option.name)).collect(),
            QuestionKind::Number(kind) => [bounds.min, bounds.max]
                .map(|limit| limit + (answer - limit) / 2)
                .map(|halfway| (halfway, name_of_change(&question.label, &kind, answer, halfway)))
                .into(),
        };
        let others = named.into_iter().filter(|&(other, _)| other != answer && bounds.contains(other));
        others.map(|(other, name)| (name, self.game.completed(state, &[before, &[other]].concat()))).collect()
    }

    /// The game's own alternatives, then changes to one answer that matter, as far as they are sane and differ.
    fn rivals(
        &self,
        state: &G::State,
        best: &Valued<G>,
        listed: &[HintOption],
        own: &G::Orders,
    ) -> Vec<(String, Valued<G>)> {
        let (game, answers) = (self.game, &listed[0].answers);
        let changed = (0..answers.len()).flat_map(|asked| self.changes(state, &answers[..asked], answers[asked]));
        let matters = |orders: &G::Orders| {
            self.value(state, orders.clone()).is_some_and(|other| best.value - other.value > VISIBLE)
        };
        let changed = changed.filter(|(_, orders)| matters(orders));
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
