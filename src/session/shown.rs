//! What a front end can ask about a game in progress. Orders are `answers`: a number for each question.

use super::run::Run;
use super::sheet::Sheet;
use crate::engine::Game;
use crate::engine::page::{Table, Text};
use crate::engine::picture::Canvas;
use crate::engine::teller::Teller;
use crate::engine::view::{Forecast, Gauge, Room, Standing, Verdict};
use crate::engine::words::{capitalised, number};

pub trait Shown: Sheet {
    /// `Day 8 of 30`: the turn to play, or the last one of an ended game.
    fn date(&self) -> String;
    fn status(&self) -> String;
    fn gauges(&self) -> Vec<Gauge>;
    /// The gauges at the start and after each turn.
    fn gauge_history(&self) -> Vec<Vec<Gauge>>;
    /// The story of the last turn; empty before the first.
    fn story(&self) -> Vec<Text>;
    /// The table of the `latest` turns, after a row for the state before them.
    fn history(&self, latest: usize) -> Table;
    fn verdict(&self) -> Option<Verdict>;
    fn picture(&self, canvas: &mut Canvas, progress: Option<f64>);
    /// The orders of the last turn in words.
    fn last_orders(&self) -> Option<String>;

    /// These answers, made legal, and the defaults that follow them.
    fn completed(&self, first: &[i64]) -> Vec<i64>;
    fn forecast(&self, answers: &[i64], room: Room) -> Forecast;
    /// What the player must confirm before these answers are played.
    fn danger(&self, answers: &[i64]) -> Option<String>;
    fn standing(&self) -> Vec<Standing>;
    fn follow(&self, standing: &[i64]) -> Result<Vec<i64>, String>;
}

impl<G: Game> Run<G> {
    fn plan(&self, answers: &[i64]) -> Option<G::Plan> {
        self.game.check(self.state(), &G::orders(self.state(), answers)).ok()
    }
}

impl<G: Game> Shown for Run<G> {
    fn date(&self) -> String {
        let last = self.turns.last().filter(|turn| turn.outcome.is_some());
        let turn = G::turn(last.map_or(self.state(), |turn| &turn.before));
        format!("{} {} of {}", capitalised(G::TURN.0), number(turn), number(self.game.length()))
    }

    fn status(&self) -> String {
        self.game.status(self.state())
    }

    fn gauges(&self) -> Vec<Gauge> {
        self.game.gauges(self.state())
    }

    fn gauge_history(&self) -> Vec<Vec<Gauge>> {
        let states = std::iter::once(&self.start).chain(self.turns.iter().map(|turn| &turn.after));
        states.map(|state| self.game.gauges(state)).collect()
    }

    fn story(&self) -> Vec<Text> {
        let Some((last, earlier)) = self.turns.split_last() else { return Vec::new() };
        self.game.story(last, earlier, &Teller::new(self.seed, earlier.len()))
    }

    fn history(&self, latest: usize) -> Table {
        let skipped = self.turns.len().saturating_sub(latest);
        self.game.history(self.turns.get(skipped).map_or(self.state(), |turn| &turn.before), &self.turns[skipped..])
    }

    fn verdict(&self) -> Option<Verdict> {
        self.turns.last().filter(|turn| turn.outcome.is_some()).map(|last| self.game.verdict(last, &self.turns))
    }

    fn picture(&self, canvas: &mut Canvas, progress: Option<f64>) {
        self.game.picture(self.state(), self.turns.last(), progress, canvas);
    }

    fn last_orders(&self) -> Option<String> {
        self.turns.last().map(|turn| G::describe(&turn.orders))
    }

    fn completed(&self, first: &[i64]) -> Vec<i64> {
        G::answers(&self.game.completed(self.state(), first))
    }

    fn forecast(&self, answers: &[i64], room: Room) -> Forecast {
        self.plan(answers).map(|plan| self.game.forecast(self.state(), &plan, room)).unwrap_or_default()
    }

    fn danger(&self, answers: &[i64]) -> Option<String> {
        self.game.danger(self.state(), &self.plan(answers)?).filter(|_| answers != self.completed(&[]))
    }

    fn standing(&self) -> Vec<Standing> {
        self.game.standing(self.state())
    }

    fn follow(&self, standing: &[i64]) -> Result<Vec<i64>, String> {
        self.game.follow(self.state(), standing).map(|orders| G::answers(&orders))
    }
}
