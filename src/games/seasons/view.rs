//! Seasons as the front ends see it.

use super::game::Seasons;
use super::rules::{Orders, Plan};
use super::state::State;
use super::{briefing, forecast, manual, scene, story, verdict};
use crate::engine::briefing::Briefing;
use crate::engine::catalogue::{CatalogueEntry, Encounter};
use crate::engine::narrator::Narrator;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Text, Tone, row};
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::scene::Scene;
use crate::engine::view::{Facet, Forecast, Gauge, Holding, NamedPlan, Question, Room, Share, Verdict, View};
use crate::engine::words::{Noun, capitalised, number};
use crate::games::settlement::words::DAYS;

impl Seasons {
    fn chosen_name(&self, orders: &Orders) -> Option<&str> {
        Some(&self.deck[self.deck.find(orders.choice.as_ref()?)?].name)
    }
}

impl View for Seasons {
    const TITLE: &'static str = "Seasons";
    const SCENARIO_TITLES: &'static [&'static str] = &[
        "The Valley, level 1",
        "The Valley, level 2",
        "The Valley, level 3",
        "The Valley, level 4",
        "The Valley, level 5",
        "The Coast, level 1",
        "The Coast, level 2",
        "The Coast, level 3",
        "The Marches, level 1",
        "The Marches, level 2",
        "The Marches, level 3",
        "The Highlands, level 1",
        "The Highlands, level 2",
        "The Highlands, level 3",
        "The Crossroads, level 1",
        "The Crossroads, level 2",
        "The Crossroads, level 3",
    ];
    const TURN: Noun = DAYS;

    fn opening(&self) -> Vec<String> {
        manual::opening(self)
    }

    fn rules_text(&self) -> Vec<Block> {
        manual::rules(self)
    }

    fn tips(&self) -> Vec<String> {
        manual::tips(self)
    }

    fn status(&self, state: &State) -> String {
        let words = &self.words;
        let counts = [
            (&words.people, state.people()),
            (&words.soldiers, state.soldiers),
            (&words.food, state.food),
            (&words.products, state.products),
        ];
        format!(
            "{}: {}.",
            capitalised(&self.season(state.day).name),
            counts.map(|(word, count)| word.count(count)).join(", ")
        )
    }

    fn describe(&self, state: &State, orders: &Orders) -> String {
        let card = self.chosen_name(orders).or((!state.choices.is_empty()).then_some(self.name_of_passing(state.day)));
        let (numbers, chosen) = (
            [orders.recruit, orders.soldiers, orders.workers],
            self.chosen(state, &self.answers(state, orders)).map(|(chosen, _)| chosen),
        );
        let plan =
            chosen.and_then(|chosen| self.worked_plans(&chosen).into_iter().find(|plan| plan.numbers == numbers));
        let counts = self.numbers_in_words(numbers);
        let work = plan.map_or_else(|| counts.clone(), |plan| format!("{} ({counts})", self.plan_name(&plan)));
        card.map_or_else(|| work.clone(), |card| format!("{card}; {work}"))
    }

    fn begins_with_choice(&self, state: &State) -> bool {
        !state.choices.is_empty()
    }

    fn guard(&self, state: &State) -> Option<Gauge> {
        Some(Gauge::new(self.words.soldiers.noun(), state.soldiers, Tone::Guard))
    }

    fn plans(&self, state: &State, card: &[i64]) -> Vec<NamedPlan> {
        self.named_plans(state, card)
    }

    fn holdings(&self, state: &State, turns: &[Turn<Self>]) -> Vec<Holding> {
        self.holdings_after(state, turns)
    }

    fn shares(&self, turn: &Turn<Self>) -> Vec<Share> {
        self.shares_of(turn)
    }

    fn facets(&self, state: &State) -> Vec<(Facet, String)> {
        let engine = self.engine(&self.morning(state).dawn).map(|kind| kind.word().to_owned());
        let all = [
            (Facet::Charter, state.charter().cloned()),
            (Facet::Winter, state.winter().cloned()),
            (Facet::Engine, engine),
        ];
        all.into_iter().filter_map(|(facet, id)| Some((facet, id?))).collect()
    }

    fn catalogue(&self) -> Vec<CatalogueEntry> {
        self.catalogue_entries()
    }

    fn encounters(&self, turns: &[Turn<Self>]) -> Vec<Encounter> {
        self.encounters_in(turns)
    }

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![
            Gauge::new(self.words.people.noun(), state.people(), Tone::Water),
            Gauge::new(self.words.food.noun(), state.food, Tone::Grain),
            Gauge::new(self.words.products.noun(), state.products, Tone::Clay),
        ]
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        forecast::question(self, state, before)
    }

    fn forecast(&self, state: &State, plan: &Plan, room: Room) -> Forecast {
        forecast::forecast(self, state, plan, room)
    }

    fn briefing(&self, state: &State, plan: Option<&Plan>) -> Option<Briefing> {
        Some(briefing::briefing(self, state, plan))
    }

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], narrator: &Narrator) -> Vec<Text> {
        story::story(self, turn, earlier, narrator)
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let words = &self.words;
        let columns = [
            Column::right("Day"),
            Column::left("Card").minor(),
            Column::right("New").minor(),
            Column::left("Sky"),
            Column::right("Guard"),
            Column::right(words.raiders.label()),
            Column::right("Died"),
            Column::right(words.workers.label()).minor(),
            Column::right(words.soldiers.label()).minor(),
            Column::right(words.people.label()),
            Column::right(words.food.label()),
            Column::right(words.products.label()),
        ];
        let with_state = |mut events: Vec<Cell>, state: &State| {
            events.resize(7, Datum::Nil.into());
            [events, row![state.workers, state.soldiers, state.people(), state.food, state.products]].concat()
        };
        let days = turns.iter().map(|Turn { before, orders, report, after, .. }| {
            let tone = if report.overrun { Tone::Bad } else { Tone::Warn.when(report.raid) };
            let weather = if report.sunny { Tone::Grain } else { Tone::Water }.on(self.weather(report.sunny));
            let [raiders, died] = [report.raiders, report.soldiers_lost + report.civilians_lost]
                .map(|count| Datum::or_nil(count).toned(tone));
            let card = self.chosen_name(orders).map_or(Datum::Nil, |name| Datum::Text(name.into()));
            with_state(
                row![
                    before.day,
                    card,
                    Datum::or_nil(orders.recruit + report.newcomers),
                    weather,
                    orders.soldiers,
                    raiders,
                    died
                ],
                after,
            )
        });
        Table::new(columns, std::iter::once(with_state(row![start.day - 1], start)).chain(days))
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        verdict::verdict(self, last, turns)
    }

    fn scene(&self, state: &State, last: Option<&Turn<Self>>) -> Scene {
        scene::scene(self, state, last)
    }

    fn refusal(&self, state: &State, answers: &[i64]) -> Option<String> {
        let (words, orders) = (&self.words, self.orders(state, answers));
        // Farmers are never asked for, so the reason must not be about them.
        let refusal = self.check(state, &Orders { farmers: orders.farmers.max(0), ..orders.clone() }).err()?;
        let people = state.people() + orders.recruit;
        Some(match *self.card_and_numbers(state, answers).1 {
            [_, soldiers] if soldiers > people => format!("You have only {}.", words.people.count(people)),
            [_, soldiers, _] if orders.farmers < 0 => format!(
                "With {} among {}, at most {} can be {}.",
                words.soldiers.count(soldiers),
                words.people.count(people),
                number(people - soldiers),
                words.workers.many()
            ),
            _ => refusal.to_string(),
        })
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        forecast::danger(self, state, plan)
    }
}
