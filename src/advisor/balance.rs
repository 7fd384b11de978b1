//! Whether a scenario is worth playing: how each player fares on the same seeds, and which cards the best one takes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::judge::Advisor;
use super::plans::{card_of, every_plan};
use super::simulator::{Batch, play_game};
use crate::engine::Game;
use crate::engine::chance::{Seed, Stream};
use crate::engine::parallel;
use crate::engine::solver::Solver;
use crate::engine::view::{Facet, NamedOption, PASS, QuestionKind};

/// Games are played so many at a time, so that memory does not grow with the run.
const AT_ONCE: u64 = 256;
/// A card is moved by the winter if its shares of offers lie this far apart, each of at least so many offers.
const MOVED: (f64, u64) = (0.15, 10);

#[derive(Clone, Copy, Default, Serialize)]
pub struct Figures {
    pub mean_score: f64,
    pub sd: f64,
    /// Shares of the games, from 0 to 1.
    pub won: f64,
    pub scored_nothing: f64,
}

#[derive(Serialize)]
pub struct CardCount {
    pub id: String,
    pub kind: &'static str,
    pub offered: u64,
    pub chosen: u64,
}

impl CardCount {
    pub fn rate(&self) -> f64 {
        self.chosen as f64 / self.offered.max(1) as f64
    }
}

/// The advisor's games that had one charter, one winter or one engine.
#[derive(Serialize)]
pub struct FacetCount {
    pub id: String,
    /// Of all games.
    pub share: f64,
    pub mean_score: f64,
    pub won: f64,
}

pub struct Balance {
    pub games: u64,
    /// The advisor, if there is one, is last.
    pub players: Vec<(&'static str, Figures)>,
    /// As the advisor meets them, or else the defaults.
    pub cards: Vec<CardCount>,
    /// The advisor's orders, when it takes optional cards by one ranking whatever the position.
    pub fixed_ranking: Option<Figures>,
    /// The share of games that end with the commonest set of optional cards.
    pub commonest_set: Option<f64>,
    /// The best card with the best plan, and any card with its best plan.
    pub best_plans: Option<Figures>,
    pub random_cards: Option<Figures>,
    /// The share of the advisor's offers of which nothing could be paid for.
    pub dead_offers: Option<f64>,
    pub facets: BTreeMap<Facet, Vec<FacetCount>>,
    /// The share of optional cards that are taken much more in one winter than in another, once that is announced.
    pub moved_by_winter: Option<f64>,
}

impl Balance {
    pub fn player(&self, name: &str) -> Option<Figures> {
        self.players.iter().find(|player| player.0 == name).map(|player| player.1)
    }

    /// The lowest mean score among the games of each charter or winter, over the highest.
    pub fn evenness(&self, facet: Facet) -> Option<f64> {
        let means = || self.facets.get(&facet).into_iter().flatten().map(|count| count.mean_score);
        Some(means().reduce(f64::min)? / means().fold(f64::MIN_POSITIVE, f64::max))
    }

    /// The advisor's lead over the defaults, in deviations of its own score.
    pub fn skill_in_sd(&self) -> Option<f64> {
        let (best, usual) = (self.player("advisor")?, self.player("default")?);
        (best.sd > 0.0).then(|| (best.mean_score - usual.mean_score) / best.sd)
    }

    /// Among games played half by the advisor and half by the defaults, the share of the variance that is who played.
    pub fn skill_share(&self) -> Option<f64> {
        let (best, usual) = (self.player("advisor")?, self.player("default")?);
        let skill = ((best.mean_score - usual.mean_score) / 2.0).powi(2);
        Some(skill / (skill + (best.sd.powi(2) + usual.sd.powi(2)) / 2.0).max(f64::MIN_POSITIVE))
    }
}

#[derive(Default)]
struct Run {
    figures: Figures,
    /// Times offered and chosen, by id.
    cards: BTreeMap<String, (u64, u64)>,
    /// Games, by the optional cards that they took.
    sets: BTreeMap<Vec<String>, u64>,
    /// Offers, and those of which nothing could be taken.
    offers: (u64, u64),
    /// Games, their scores and their wins, by the facets that they ended with.
    facets: BTreeMap<(Facet, String), [f64; 3]>,
    /// Times offered and chosen, by id and then by the winter that was known.
    by_winter: BTreeMap<String, BTreeMap<String, (u64, u64)>>,
}

/// The options of a turn that begins with a choice.
fn options<G: Game>(game: &G, state: &G::State) -> Vec<NamedOption> {
    if let QuestionKind::Choice(options) = game.question(state, &[]).kind { options } else { Vec::new() }
}

fn taken<'a, G: Game>(game: &G, state: &G::State, orders: &G::Orders, options: &'a [NamedOption]) -> Option<&'a str> {
    Some(&options.get(usize::try_from(*game.answers(state, orders).first()?).ok()?)?.id)
}

fn is_optional(options: &[NamedOption]) -> bool {
    options.iter().any(|option| option.id == PASS)
}

fn run<G: Game>(game: &G, batch: &Batch, player: &(dyn Fn(Seed, &G::State) -> G::Orders + Sync)) -> Run {
    let play = |number: u64| {
        let (seed, mut met) = (Seed::new(&format!("{}/{number}", batch.seed)), Vec::new());
        let (mut facets, mut offers) = (Vec::new(), (0, 0));
        let played = play_game(game, seed, |state| {
            let (orders, options) = (player(seed, state), options(game, state));
            let (chosen, optional) = (taken(game, state, &orders, &options), is_optional(&options));
            let cards = options.iter().filter(|option| option.id != PASS);
            facets = game.facets(state);
            let winter = facets.iter().find(|(facet, _)| *facet == Facet::Winter).map(|(_, id)| id);
            met.extend(cards.map(|card| (card.id.clone(), Some(&*card.id) == chosen, optional, winter.cloned())));
            if optional {
                let bounds = game.bounds(state, &[]);
                let open = (bounds.min..=bounds.max).filter(|&card| bounds.contains(card)).count();
                offers = (offers.0 + 1, offers.1 + u64::from(open == 1));
            }
            Ok(orders)
        });
        Some((played.ok()?.outcome, met, facets, offers))
    };
    let (mut run, mut sums) = (Run::default(), [0.0; 4]);
    for first in batch.games.clone().step_by(AT_ONCE as usize) {
        let count = AT_ONCE.min(batch.games.end - first) as usize;
        let games = Vec::from_iter(parallel::map(count, |place| play(first + place as u64)).into_iter().flatten());
        (batch.progress)(games.len() as u64);
        for (outcome, met, facets, offers) in games {
            let score = outcome.score as f64;
            let parts = [score, score * score, outcome.won.into(), (outcome.score == 0).into()];
            sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
            run.offers = (run.offers.0 + offers.0, run.offers.1 + offers.1);
            for facet in facets {
                let sums = run.facets.entry(facet).or_default();
                sums.iter_mut().zip([1.0, score, outcome.won.into()]).for_each(|(sum, part)| *sum += part);
            }
            let mut set = Vec::from_iter(met.iter().filter(|card| card.1 && card.2).map(|card| card.0.clone()));
            set.sort();
            if met.iter().any(|card| card.2) {
                *run.sets.entry(set).or_default() += 1;
            }
            for (id, chosen, optional, winter) in met {
                let count = |counts: &mut (u64, u64)| *counts = (counts.0 + 1, counts.1 + u64::from(chosen));
                if let Some(winter) = winter.filter(|_| optional) {
                    count(run.by_winter.entry(id.clone()).or_default().entry(winter).or_default());
                }
                count(run.cards.entry(id).or_default());
            }
        }
    }
    let [mean_score, squares, won, scored_nothing] = sums.map(|sum| sum / (batch.games.end - batch.games.start) as f64);
    run.figures = Figures { mean_score, sd: (squares - mean_score * mean_score).max(0.0).sqrt(), won, scored_nothing };
    run
}

/// Ranks the cards by how often the advisor takes them. It passes over an offer whose cards are all in the lowest third.
fn by_fixed_ranking<G: Game>(game: &G, batch: &Batch, solver: &G::Solver, advised: &Run) -> Figures {
    let rate = |id: &str| advised.cards.get(id).map(|&(offered, chosen)| chosen as f64 / offered as f64);
    let optional = BTreeSet::from_iter(advised.sets.keys().flatten());
    let mut rates = Vec::from_iter(optional.into_iter().filter_map(|id| rate(id)));
    rates.sort_by(f64::total_cmp);
    let passing = rates.get(rates.len() / 3).copied().unwrap_or(0.0);
    let player = |_, state: &G::State| {
        let options = options(game, state);
        let rank = |orders: &G::Orders| taken(game, state, orders, &options).and_then(rate).unwrap_or(passing);
        let ways = if is_optional(&options) { solver.best_of_each_option(game, state) } else { Vec::new() };
        ways.into_iter().max_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap_or_else(|| solver.best(game, state))
    };
    run(game, batch, &player).figures
}

/// The best card with the best plan, and then a card at random with its best plan; `None` in a game without plans.
fn by_plans<G: Game>(advisor: &Advisor<G>, batch: &Batch) -> Option<[Figures; 2]> {
    let game = advisor.game;
    advisor.best_plan(&game.start_of(Seed::new("")))?;
    let orders = |state: &G::State, plans| {
        advisor
            .ranked(state, plans)
            .into_iter()
            .next()
            .map_or_else(|| game.completed(state, &[]), |plan| plan.legal.orders)
    };
    let at_random = |seed: Seed, state: &G::State| {
        let any = game.answers(state, &game.random_orders(state, &mut seed.dice(Stream::Player, G::turn(state))));
        orders(state, game.plans(state, card_of(game, state, &any)))
    };
    Some([
        run(game, batch, &|_, state| orders(state, every_plan(game, state))).figures,
        run(game, batch, &at_random).figures,
    ])
}

impl Run {
    fn facet_counts(&self, games: u64) -> BTreeMap<Facet, Vec<FacetCount>> {
        let mut counts = BTreeMap::<_, Vec<_>>::new();
        for ((facet, id), &[count, scores, wins]) in &self.facets {
            let own = FacetCount {
                id: id.clone(),
                share: count / games as f64,
                mean_score: scores / count,
                won: wins / count,
            };
            counts.entry(*facet).or_default().push(own);
        }
        counts
    }

    fn moved_by_winter(&self) -> Option<f64> {
        let is_moved = |winters: &&BTreeMap<String, (u64, u64)>| {
            let rates = || winters.values().filter(|own| own.0 >= MOVED.1).map(|own| own.1 as f64 / own.0 as f64);
            rates().fold(0.0, f64::max) - rates().fold(1.0, f64::min) >= MOVED.0
        };
        let moved = self.by_winter.values().filter(is_moved).count();
        (!self.by_winter.is_empty()).then(|| moved as f64 / self.by_winter.len() as f64)
    }
}

pub fn measure<G: Game>(game: &G, batch: &Batch, solver: Option<&G::Solver>) -> Balance {
    let random =
        run(game, batch, &|seed, state| game.random_orders(state, &mut seed.dice(Stream::Player, G::turn(state))));
    let usual = run(game, batch, &|_, state| game.completed(state, &[]));
    let advised = solver.map(|solver| run(game, batch, &|_, state| solver.best(game, state)));
    let mut players = vec![("random", random.figures), ("default", usual.figures)];
    players.extend(G::SIMPLE_PLAYER.map(|name| (name, run(game, batch, &|_, state| game.simple_play(state)).figures)));
    players.extend(advised.as_ref().map(|run| ("advisor", run.figures)));

    let games = batch.games.end - batch.games.start;
    let with_offers = advised.as_ref().filter(|run| !run.sets.is_empty());
    let (mut cards, kinds) = (advised.as_ref().unwrap_or(&usual).cards.clone(), BTreeMap::from_iter(game.card_ids()));
    kinds.keys().for_each(|id| _ = cards.entry(id.clone()).or_default());
    let count = |(id, (offered, chosen))| CardCount { kind: kinds.get(&id).unwrap_or(&"card"), id, offered, chosen };
    let planned = solver.and_then(|solver| by_plans(&Advisor { game, solver }, batch));
    Balance {
        games,
        players,
        cards: cards.into_iter().map(count).collect(),
        best_plans: planned.map(|[best, _]| best),
        random_cards: planned.map(|[_, random]| random),
        dead_offers: with_offers.map(|run| run.offers.1 as f64 / run.offers.0 as f64),
        facets: advised.as_ref().map(|run| run.facet_counts(games)).unwrap_or_default(),
        moved_by_winter: advised.as_ref().and_then(Run::moved_by_winter),
        fixed_ranking: solver.zip(with_offers).map(|(solver, advised)| by_fixed_ranking(game, batch, solver, advised)),
        commonest_set: with_offers.and_then(|run| run.sets.values().max()).map(|&most| most as f64 / games as f64),
    }
}
