//! The best orders beside other ways to play, and the tutor's objection to bad ones.

use super::advisor::{Advisor, Mark, Valued, value_name};
use crate::engine::Game;
use crate::engine::advice::Solver;
use crate::engine::page::{Block, Table, Tone, prose};
use crate::engine::words::{PEOPLE, number};

const RIVALS: usize = 3;
/// Values closer than this are shown alike.
const SAME_VALUE: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Hint {
    /// The answers that give the best orders.
    pub best: Vec<i64>,
    /// The best that feed everyone, when the best of all do not.
    pub feeding_all: Option<Vec<i64>>,
    pub blocks: Vec<Block>,
}

/// Whether some answer differs by a tenth or more.
fn really_differ(a: &[i64], b: &[i64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a != b && (a - b).abs() >= a.abs().max(b.abs()) / 10)
}

impl<G: Game> Advisor<'_, G> {
    pub fn hint(&self, state: &G::State, own: G::Orders) -> Option<Hint> {
        let (game, best, own) = (self.game, self.best(state)?, self.value(state, own)?);
        let starved = Some(game.starved_by(state, &best.choice.plan)).filter(|&people| people > 0);
        let kind = starved.and_then(|_| self.value(state, self.solver.best_feeding_all(game, state)?));
        let rivals = self.rivals(state, &best, kind.as_ref(), &own.choice.orders);

        let answers = |valued: &Valued<G>| G::answers(&valued.choice.orders);
        let line = |name: &str, tone: Tone, valued: &Valued<G>| {
            let figures = answers(valued).into_iter().map(number).chain([self.show(valued.value)]);
            std::iter::once(name.to_owned()).chain(figures).map(|cell| tone.on(cell)).collect()
        };
        let rows = std::iter::once(line("Best", Tone::Good, &best))
            .chain(kind.iter().map(|kind| line("Best feeding all", Tone::Plain, kind)))
            .chain(rivals.iter().map(|(name, rival)| line(name, Tone::Plain, rival)))
            .chain([line("Yours", Tone::Strong, &own)]);
        let labels = (0..G::QUESTIONS).map(|question| game.question(state, &answers(&best)[..question]).label);
        let measure = if game.value_is_chance() { "Win chance" } else { "Expected score" };
        let table = Table::headed("l", &Vec::from_iter([""].into_iter().chain(labels).chain([measure])), rows);

        let beaten = |other: &&Valued<G>| best.value - other.value > SAME_VALUE;
        let against = |name: &str, other: &Valued<G>| {
            format!("Why not {}? {}", name.to_lowercase(), game.contrast(state, &best.choice, &other.choice))
        };
        let why = match rivals.iter().find(|(_, rival)| beaten(&rival)) {
            _ if beaten(&&own) => against("yours", &own),
            Some((name, rival)) => format!("Yours are as good as the best. {}", against(&format!("\"{name}\""), rival)),
            None => format!("There is little to choose here: all of these come to {}.", self.show(best.value)),
        };
        let admission = starved.map(|people| match kind {
            Some(_) => format!("The best orders starve {} on purpose.", PEOPLE.count(people)),
            None => "No orders can feed everyone this time.".into(),
        });
        let mut blocks = vec![Block::Table(table), Block::Gap];
        blocks.extend(admission.map(|words| prose(Tone::Warn.on(words))));
        blocks.push(prose(why));
        Some(Hint { best: answers(&best), feeding_all: kind.as_ref().map(answers), blocks })
    }

    /// The game's own alternatives, then plain changes to one answer, as far as they are sane and differ from the rest.
    fn rivals(
        &self,
        state: &G::State,
        best: &Valued<G>,
        kind: Option<&Valued<G>>,
        own: &G::Orders,
    ) -> Vec<(String, Valued<G>)> {
        let (game, answers) = (self.game, G::answers(&best.choice.orders));
        let named = game.rivals(state, &best.choice.orders).into_iter().map(|(name, orders)| (name.to_owned(), orders));
        let changed = (0..G::QUESTIONS).flat_map(|question| {
            let before = &answers[..question];
            let (label, bounds) = (game.question(state, before).label, game.bounds(state, before));
            [("lower", bounds.min), ("higher", bounds.max)].map(|(way, limit)| {
                let halfway = limit + (answers[question] - limit) / 2;
                (format!("{label} {way}"), game.completed(state, &[before, &[halfway]].concat()))
            })
        });
        let mut shown: Vec<Vec<i64>> =
            kind.into_iter().chain([best]).map(|one| G::answers(&one.choice.orders)).collect();
        let room = RIVALS + 1 - shown.len();
        let mut rivals = Vec::new();
        for (name, orders) in named.chain(changed) {
            let answers = G::answers(&orders);
            if rivals.len() < room
                && orders != *own
                && shown.iter().all(|other| really_differ(other, &answers))
                && let Some(rival) = self.value(state, orders)
                && game.danger(state, &rival.choice.plan).is_none()
            {
                rivals.push((name, rival));
                shown.push(answers);
            }
        }
        rivals.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        rivals
    }

    /// What the tutor says before a mistake or a blunder. It gives the cost, and keeps the answer back.
    pub fn objection(&self, state: &G::State, orders: G::Orders) -> Option<String> {
        let (best, own) = (self.best(state)?.value, self.value(state, orders)?.value);
        let mark = Mark::of(best - own, self.inaccuracy()).filter(|&mark| mark >= Mark::Mistake)?;
        let measure = value_name(self.game.value_is_chance());
        Some(format!(
            "That would be {}: it takes your {measure} from {} to {}.",
            mark.with_article(),
            self.show(best),
            self.show(own)
        ))
    }
}
