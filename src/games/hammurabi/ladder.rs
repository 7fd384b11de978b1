//! The ranks of history, and where a ruler stands among them.

use std::ops::Range;

use super::rules::{Ending, State};
use super::settings::{Hammurabi, LandPer, Rank};
use crate::engine::limits::last_passing;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Tone, prose, row};
use crate::engine::rules::Turn;
use crate::engine::view::Verdict;
use crate::engine::words::{Noun, PEOPLE, listed, number, tenths_down};
use crate::games::farming::{ACRES, BUSHELS, YEARS};

/// Rounded up, so that it never seems to meet a limit that it misses.
pub fn average(avg_starved_pct: f64) -> String {
    format!("{:.1}%", ((avg_starved_pct - 1e-9) * 10.0).ceil().max(0.0).abs() / 10.0)
}

fn rank_columns() -> [Column; 4] {
    [Column::left("Ranked with"), Column::right("Score"), Column::right("Acres needed"), Column::right("Starved")]
}

impl Hammurabi {
    pub fn head_name(&self) -> &'static str {
        match self.ranking.land_per {
            LandPer::Living => "person",
            LandPer::Founders => "founder",
        }
    }

    /// The cells under [`rank_columns`].
    fn conditions(&self, rank: &Rank) -> Vec<Cell> {
        let each = format!("a {}", self.head_name());
        let land: Cell = match rank.acres {
            0 => "none".into(),
            acres => Datum::Count(acres, Noun::owned(each.clone(), each)).into(),
        };
        let hunger: Cell = match rank.starved_pct {
            100 => "any".into(),
            most => Datum::Portion(most, "at most".into()).into(),
        };
        row![&*rank.ruler, rank.score, land, hunger]
    }

    /// The ladder alone.
    pub fn ranks_table(&self) -> Table {
        Table::new(rank_columns(), self.ranking.ranks.iter().map(|rank| self.conditions(rank)))
    }

    /// The places within `reach` of the one that `state` earns.
    pub fn places_near(&self, state: &State, reach: usize) -> Range<usize> {
        let count = 2 * reach + 1;
        let first = self.place_earned(state).saturating_sub(reach).min(self.ranking.ranks.len().saturating_sub(count));
        first..first + count
    }

    /// The ranks at the places `shown`, each with a remark. The one that `state` earns is marked.
    pub fn ladder(&self, state: &State, shown: impl Fn(usize) -> bool, remark: impl Fn(usize) -> String) -> Table {
        let (ranks, own) = (&self.ranking.ranks, self.place_earned(state));
        let places = Vec::from_iter((0..ranks.len()).filter(|&place| shown(place)));
        let rows = places.iter().map(|&place| {
            let tone = if place == own { Tone::Strong } else { Tone::Dim };
            let cells = self.conditions(&ranks[place]).into_iter().chain([remark(place).into()]);
            cells.map(|cell| cell.datum.toned(tone)).collect()
        });
        let [ruler, score, land, hunger] = rank_columns();
        let columns = [ruler, score.minor(), land, hunger.minor(), Column::left("Where you stand")];
        Table { marked: places.iter().position(|&place| place == own), ..Table::new(columns, rows) }
    }

    /// What a rank's row says to the ruler of `state`.
    pub fn rank_remark(&self, state: &State, place: usize) -> String {
        let own = self.place_earned(state);
        let (ranks, heads) = (&self.ranking.ranks, self.heads(state.people));
        let lacking = ranks[place].acres_needed(heads) - state.acres;
        if place == own {
            format!("{} acres, {} starved", tenths_down(state.acres, heads), average(state.avg_starved_pct))
        } else if place < own && !ranks[place].forgives(state.avg_starved_pct) {
            "too many starved".into()
        } else if place < own {
            format!("you lack {}", ACRES.count(lacking))
        } else if place == own + 1 && self.ranking.land_per == LandPer::Living && ranks[own].acres > 0 {
            let most = last_passing(heads, state.acres, |heads| ranks[own].acres_needed(heads) <= state.acres);
            format!("yours with {}", PEOPLE.change(most + 1 - heads))
        } else {
            String::new()
        }
    }
}

fn overthrow(game: &Hammurabi, last: &Turn<Hammurabi>) -> String {
    let (starved, people) = (last.report.starved, last.before.people);
    if !game.overthrows(people, starved) {
        return "Nobody is left alive to be ruled.".into();
    }
    let sequel = if starved < people { "the city rose" } else { "nobody is left to be ruled" };
    let lacking = BUSHELS.change(game.food_to_keep_throne(people) - last.orders.feed);
    let remedy = match game.overthrows(people, game.fewest_starved(&last.before)) {
        true => format!("Keeping your throne took {lacking} of food, which no sale of land could raise."),
        false => format!("With {lacking} of food you would have kept your throne."),
    };
    format!("{} of {} starved, and {sequel}. {remedy}", number(starved), PEOPLE.count(people))
}

pub fn verdict(game: &Hammurabi, last: &Turn<Hammurabi>, turns: &[Turn<Hammurabi>]) -> Verdict {
    let (start, end) = (turns.first().map_or(&last.before, |turn| &turn.before), &last.after);
    let total = |figure: fn(&Turn<Hammurabi>) -> i64| turns.iter().map(figure).sum::<i64>();
    let tally = prose(format!(
        "People {} to {}, acres {} to {}, grain {} to {}. In all {} starved, and there {}.",
        number(start.people),
        number(end.people),
        number(start.acres),
        number(end.acres),
        number(start.grain),
        number(end.grain),
        number(total(|turn| turn.report.starved)),
        match total(|turn| i64::from(turn.report.plague_deaths > 0)) {
            0 => "was no plague".into(),
            plagues => format!(
                "{} {}",
                if plagues == 1 { "was" } else { "were" },
                Noun::new("plague", "plagues").count(plagues)
            ),
        }
    ));
    if last.outcome.is_some_and(|outcome| outcome.ending == Ending::Overthrown) {
        let headline = format!("Overthrown in year {}", number(last.before.year));
        return Verdict { headline, blocks: vec![prose(overthrow(game, last)), Block::Gap, tally] };
    }

    let (ranks, heads) = (&game.ranking.ranks, game.heads(end.people));
    let place = game.place_earned(end);
    let mut why = format!(
        "You leave {} acres a {}, with an average of {} starved a year.",
        tenths_down(end.acres, heads),
        game.head_name(),
        average(end.avg_starved_pct)
    );
    if let Some(next) = place.checked_sub(1).map(|above| &ranks[above]) {
        let lacking = next.acres_needed(heads) - end.acres;
        let land = (lacking > 0).then(|| ACRES.change(lacking));
        let hunger = (!next.forgives(end.avg_starved_pct)).then(|| format!("at most {}% starved", next.starved_pct));
        why += &format!(
            " To rank with {} you needed {}.",
            next.ruler,
            listed(&land.into_iter().chain(hunger).collect::<Vec<_>>())
        );
    }
    let ladder =
        game.ladder(end, |_| true, |rank| if rank > place { String::new() } else { game.rank_remark(end, rank) });
    Verdict {
        headline: format!("{} served: ranked with {}", YEARS.count(game.years), ranks[place].ruler),
        blocks: vec![prose(why), tally, Block::Table(ladder)],
    }
}
