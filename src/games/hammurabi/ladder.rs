//! The ranks of history, and where a ruler stands among them.

use super::rules::State;
use super::settings::{Hammurabi, LandPer, Rank};
use crate::engine::limits::last_passing;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Tone, prose, row};
use crate::engine::rules::Turn;
use crate::engine::view::Verdict;
use crate::engine::words::{Noun, PEOPLE, listed, number, tenths_down};
use crate::games::farming::{ACRES, YEARS};

/// Rounded up, so that it never seems to meet a limit that it misses.
pub fn average(avg_starved_pct: f64) -> String {
    format!("{:.1}%", ((avg_starved_pct - 1e-9) * 10.0).ceil().max(0.0).abs() / 10.0)
}

fn rank_columns() -> [Column; 4] {
    [Column::left("Ranked with"), Column::right("Score"), Column::right("At least"), Column::right("At most")]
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
        let [one, many] = [1, 2].map(|count| format!("{} a {}", ACRES.of(count), self.head_name()));
        let land: Cell = match rank.acres {
            0 => "any land".into(),
            acres => Datum::Count(acres, Noun::owned(one, many)).into(),
        };
        let hunger: Cell = match rank.starved_pct {
            100 => "any hunger".into(),
            most => Datum::Portion(most, "starved".into()).into(),
        };
        row![&*rank.ruler, rank.score, land, hunger]
    }

    /// The ladder alone.
    pub fn ranks_table(&self) -> Table {
        Table::new(rank_columns(), self.ranking.ranks.iter().map(|rank| self.conditions(rank)))
    }

    /// The ranks within `reach` of the one that `state` earns, which is marked, each with a remark.
    pub fn ladder(&self, state: &State, reach: usize, remark: impl Fn(usize) -> String) -> Table {
        let ranks = &self.ranking.ranks;
        let own = self.place_earned(state);
        let first = own.saturating_sub(reach).min(ranks.len().saturating_sub(2 * reach + 1));
        let rows = ranks.iter().enumerate().skip(first).take(2 * reach + 1).map(|(place, rank)| {
            let tone = if place == own { Tone::Strong } else { Tone::Dim };
            let cells = self.conditions(rank).into_iter().chain([remark(place).into()]);
            cells.map(|cell| cell.datum.toned(tone)).collect()
        });
        let [ruler, score, land, hunger] = rank_columns();
        let columns = [ruler, score.minor(), land, hunger.minor(), Column::left("Remark")];
        Table { marked: Some(own - first), ..Table::new(columns, rows).without_headings() }
    }

    /// What a rank's row says to the ruler of `state`.
    pub fn rank_remark(&self, state: &State, place: usize) -> String {
        let own = self.place_earned(state);
        let (ranks, heads) = (&self.ranking.ranks, self.heads(state.people));
        let lacking = ranks[place].acres_needed(heads) - state.acres;
        if place == own {
            format!("you: {} and {}", tenths_down(state.acres, heads), average(state.avg_starved_pct))
        } else if place < own && !ranks[place].forgives(state.avg_starved_pct) {
            "too many starved".into()
        } else if place < own {
            format!("you lack {}", ACRES.count(lacking))
        } else if place == own + 1 && self.ranking.land_per == LandPer::Living && ranks[own].acres > 0 {
            let most = last_passing(heads, state.acres, |heads| ranks[own].acres_needed(heads) <= state.acres);
            format!("with {}", PEOPLE.change(most + 1 - heads))
        } else {
            String::new()
        }
    }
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
    if last.outcome.is_some_and(|outcome| !outcome.won) {
        let (starved, people) = (last.report.starved, last.before.people);
        let cause = match game.overthrows(people, starved) {
            true => format!(
                "You let {} of {} starve, and the city rose. Another {} bushels of food would have kept your throne.",
                number(starved),
                PEOPLE.count(people),
                number(game.food_to_keep_throne(people) - last.orders.feed)
            ),
            false => "Nobody is left alive to be ruled.".into(),
        };
        let headline = format!("Overthrown in year {}", number(last.before.year));
        return Verdict { headline, blocks: vec![prose(cause), Block::Gap, tally] };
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
        game.ladder(end, ranks.len(), |rank| if rank > place { String::new() } else { game.rank_remark(end, rank) });
    Verdict {
        headline: format!("{} served: ranked with {}", YEARS.count(game.years), ranks[place].ruler),
        blocks: vec![prose(why), tally, Block::Gap, Block::Table(ladder)],
    }
}
