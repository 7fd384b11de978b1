//! The hall of fame and the lifetime figures.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::page::{Block, Column, Datum, Point, Series, Table, Tone, Trend, prose, row};
use crate::engine::rules::without_edition;
use crate::play::Scenario;
use crate::play::erased::{newest_names, title_of};
use crate::store::Score;

pub const HALL_SIZE: usize = 10;
/// Improvement is the mean loss of this many games, against as many before them.
pub const RECENT: usize = 10;
const MOST_CHARTED: usize = 40;
/// Fewer games than this show no trend.
const FEWEST_CHARTED: usize = 5;

/// The games played with one set of settings. Practice games count in `practice` and nowhere else.
#[derive(Serialize)]
pub struct Lifetime<'a> {
    pub scenario: String,
    #[serde(skip)]
    title: String,
    settings: &'a str,
    played: usize,
    won: usize,
    streak: usize,
    best_streak: usize,
    mean_score: Option<f64>,
    recent_loss: Option<f64>,
    earlier_loss: Option<f64>,
    /// The mean of the recent games.
    accuracy: Option<f64>,
    /// The kind of mistake that cost most in them, and what it cost a game.
    costliest_mistake: Option<&'a str>,
    #[serde(skip)]
    its_cost: f64,
    /// Oldest first.
    #[serde(skip)]
    accuracies: Vec<f64>,
    practice: usize,
    /// Best first.
    #[serde(skip)]
    pub hall: Vec<&'a Score>,
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Groups scores, given oldest first, by their settings.
pub fn lifetimes(scores: &[Score]) -> Vec<Lifetime<'_>> {
    let mut groups: BTreeMap<&str, Vec<&Score>> = BTreeMap::new();
    scores.iter().for_each(|score| groups.entry(&score.settings).or_default().push(score));
    // A land takes a moment to read, so it is looked at only if a score bears its name.
    let may_be_played =
        |name: &&str| *name == without_edition(name) || scores.iter().any(|score| score.scenario == *name);
    let builtin: Vec<Scenario> = newest_names().filter(may_be_played).flat_map(Scenario::builtin).collect();
    let fingerprints: Vec<String> = builtin.iter().map(Scenario::fingerprint).collect();
    let mut lifetimes: Vec<(usize, Lifetime)> = groups
        .into_iter()
        .map(|(settings, games)| {
            let place = fingerprints.iter().position(|known| known == settings);
            // One file can have held different settings over time, so its name alone would not tell them apart.
            let own = || format!("{} ({settings:.6})", games.last().map_or("", |game| &game.scenario));
            let name = place.map_or_else(own, |place| builtin[place].name().into());
            let title = match (place, games.first()) {
                (None, Some(first))
                    if scores.iter().any(|own| own.scenario == first.scenario && own.settings != settings) =>
                {
                    format!("{}, with the numbers first played on {}", first.scenario, first.date())
                }
                (None, Some(first)) => first.scenario.clone(),
                _ => title_of(place.map_or("", |place| builtin[place].name())).into(),
            };
            (place.unwrap_or(usize::MAX), Lifetime { title, ..lifetime(name, settings, &games) })
        })
        .collect();
    lifetimes.sort_by(|a, b| (a.0, &a.1.scenario).cmp(&(b.0, &b.1.scenario)));
    lifetimes.into_iter().map(|(_, lifetime)| lifetime).collect()
}

fn lifetime<'a>(scenario: String, settings: &'a str, all: &[&'a Score]) -> Lifetime<'a> {
    let mut games: Vec<&Score> = all.iter().copied().filter(|game| !game.practice).collect();
    let streaks: Vec<usize> = games.split(|game| !game.won).map(<[_]>::len).collect();
    let losses: Vec<f64> = games.iter().rev().filter_map(|game| game.loss).collect();
    let mut spells = losses.chunks(RECENT).map(mean);
    let mean_score = mean(&games.iter().map(|game| game.score as f64).collect::<Vec<_>>());
    let findings = Vec::from_iter(games.iter().filter_map(|&game| game.findings.as_deref()));
    let recent = &findings[findings.len().saturating_sub(RECENT)..];
    let mut themes: BTreeMap<&str, f64> = BTreeMap::new();
    for (theme, cost) in recent.iter().flat_map(|&found| &found.themes) {
        *themes.entry(theme).or_default() += cost / recent.len() as f64;
    }
    let costliest = themes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    games.sort_by(|a, b| a.rank_against(b));
    Lifetime {
        accuracy: mean(&Vec::from_iter(recent.iter().map(|found| found.accuracy))),
        costliest_mistake: costliest.map(|(theme, _)| theme),
        its_cost: costliest.map_or(0.0, |(_, cost)| cost),
        accuracies: findings.iter().map(|found| found.accuracy).collect(),
        scenario,
        title: String::new(),
        settings,
        played: games.len(),
        won: games.iter().filter(|game| game.won).count(),
        streak: streaks.last().copied().unwrap_or(0),
        best_streak: streaks.iter().copied().max().unwrap_or(0),
        mean_score,
        recent_loss: spells.next().flatten(),
        earlier_loss: spells.next().flatten(),
        practice: all.len() - games.len(),
        hall: games,
    }
}

/// Accuracy over time, and what to work on.
fn progress(lifetime: &Lifetime) -> Vec<Block> {
    let mut spells = lifetime.accuracies.rchunks(RECENT).filter_map(mean);
    let mut words = match (spells.next(), spells.next()) {
        (None, _) => return Vec::new(),
        (Some(recent), None) => format!("Mean accuracy {recent:.0}."),
        (Some(recent), Some(earlier)) => format!("Mean accuracy {recent:.0} lately, and {earlier:.0} before that."),
    };
    if let Some(theme) = lifetime.costliest_mistake {
        words += &format!(" Your costliest kind of mistake is {theme}: {:.1} points a game.", lifetime.its_cost);
    }
    let charted = (1..).zip(&lifetime.accuracies).skip(lifetime.accuracies.len().saturating_sub(MOST_CHARTED));
    let points = Vec::from_iter(charted.map(|(game, &accuracy)| Point::new(game, accuracy)));
    let level = Series { name: "Accuracy".into(), tone: Tone::Water, points };
    let trend = (level.points.len() >= FEWEST_CHARTED).then(|| Trend::of("Game".into(), level, 100.0));
    [prose(words)].into_iter().chain(trend.map(Block::Trend)).collect()
}

pub fn page(scores: &[Score]) -> Vec<Block> {
    if scores.is_empty() {
        return vec![prose("No finished games yet. The first will stand here.")];
    }
    let mut blocks = Vec::new();
    for lifetime in lifetimes(scores) {
        let Lifetime { played, won, streak, best_streak, practice, .. } = lifetime;
        let mut figures =
            vec![format!("Played {played}, won {won}. Wins in a row: {streak} now, {best_streak} at best.")];
        figures.extend(lifetime.mean_score.map(|mean| format!("Mean score {mean:.1}.")));
        figures.extend(lifetime.recent_loss.map(|recent| match lifetime.earlier_loss {
            Some(earlier) => {
                format!("Decisions cost {recent:.1} points of score a game lately, and {earlier:.1} before that.")
            }
            None => format!("Decisions cost {recent:.1} points of score a game."),
        }));
        figures.extend((practice > 0).then(|| format!("Practice games, not counted: {practice}.")));
        blocks.extend([Block::Heading(lifetime.title.clone()), prose(figures.join(" "))]);
        blocks.extend(progress(&lifetime));
        let rows = (1..).zip(lifetime.hall.iter().take(HALL_SIZE)).map(|(place, game): (i64, _)| {
            row![
                place,
                Datum::Number(game.score).toned(Tone::Strong),
                game.accuracy().map_or(Datum::Nil, |accuracy| Datum::Number(accuracy.round() as i64)),
                game.turns,
                game.loss.map_or(Datum::Nil, Datum::Decimal),
                game.ending.replace('_', " "),
                game.date(),
                &*game.name,
                &*game.seed
            ]
        });
        let figures = ["#", "Score", "Accuracy"].map(Column::right).into_iter();
        let figures = figures.chain(["Turns", "Decisions cost"].map(|name| Column::right(name).minor()));
        let texts =
            [Column::left("Ending").minor(), Column::left("Date").minor(), Column::left("Name"), Column::left("Seed")];
        blocks.extend((played > 0).then(|| Block::Table(Table::new(figures.chain(texts), rows))));
    }
    blocks
}
