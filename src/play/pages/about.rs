//! Scenarios and games introduced: their titles, lists, help and pictures.

use crate::engine::page::{Block, Column, Table, Text, Tone, prose, row};
use crate::engine::rules::without_edition;
use crate::engine::scene::{Backdrop, Landmark, Scene, Season, Shape};
use crate::engine::view::QuestionKind;
use crate::engine::words::uncapitalised;
use crate::play::erased::title_of;
use crate::play::game::Session;
use crate::play::game_view::GameView;
use crate::play::scenario::Scenario;

pub const TAGLINE: &str = "Games of ruling a settlement";
const SCREENED: &str = "A game on new luck is always one that the advisor passes. A seed that you name, and the daily, are \
                            left as they are.";
const SHOWPIECE_SEED: &str = "42";
const SHOWPIECE_TURNS: usize = 8;

pub fn scenario_list(scenarios: &[Scenario]) -> Block {
    let rows = scenarios.iter().map(|scenario| {
        let name = if scenario.is_builtin() { without_edition(scenario.name()) } else { scenario.name() };
        row![name, &*scenario.description]
    });
    Block::Table(Table::new([Column::left("Scenario"), Column::left("About")], rows).without_headings())
}

/// `The Valley, level 1`, or `lean (Seasons)`
pub fn title(scenario: &Scenario) -> String {
    match title_of(scenario.name()) {
        own if own == scenario.name() => format!("{own} ({})", scenario.rules.title()),
        title => title.into(),
    }
}

/// The scenario's title, and in an assignment the student's, since a class may share one login.
pub fn label(session: &Session) -> String {
    let student = session.is_assigned().then(|| format!(" ({})", session.meta.name));
    format!("{}{}", title_of(session.scenario.name()), student.unwrap_or_default())
}

/// `Village152: day 8 of 30`
pub fn summary(session: &Session) -> String {
    let view = session.view();
    format!("{}: {}", label(session), uncapitalised(&view.verdict.map_or(view.date, |verdict| verdict.headline)))
}

/// The last turn's story, and then what each building did in it.
pub fn night(view: &GameView) -> Vec<Text> {
    let shares = Vec::from_iter(view.shares.iter().map(|share| format!("{} {}", share.name, share.gave.join(", "))));
    let line = (!shares.is_empty()).then(|| Tone::Dim.on(format!("{}.", shares.join("; "))));
    view.story.iter().cloned().chain(line).collect()
}

pub fn rules(scenario: &Scenario) -> Vec<Block> {
    let luck = scenario.is_level().then(|| [Block::Heading("Luck".into()), prose(SCREENED)]);
    scenario.rules.in_words().into_iter().chain(luck.into_iter().flatten()).collect()
}

/// How to type numbers, and the game's own advice.
pub fn help(scenario: &Scenario) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading("Numbers".into()),
        prose("Type them as you like: 2000, 2,000, 2k or 100*20. So much of the most allowed: max, half, none, 25%."),
        Block::Heading("Advice".into()),
    ];
    blocks.extend(scenario.rules.advice().into_iter().map(|tip| prose(format!("- {tip}"))));
    blocks.push(Block::Gap);
    blocks.push(prose(
        Tone::Dim.on("Every turn is saved. Undo or a hint makes a practice game, which stays out of the hall of fame."),
    ));
    blocks
}

/// A picture for a title screen, which must not wait for a scenario to be read.
pub fn emblem() -> Scene {
    let buildings = [("Mill", Shape::Mill), ("Chapel", Shape::Chapel), ("Inn", Shape::Inn), ("Tower", Shape::Tower)];
    Scene {
        backdrop: Backdrop::Valley(Season::Summer),
        homes: 5,
        crops: 3,
        soldiers: 3,
        store: 0.8,
        buildings: buildings.map(|(name, shape)| Landmark { name: name.into(), shape }).into(),
        ..Scene::default()
    }
}

/// A game some way in, since a grown settlement makes the better picture.
pub fn showpiece(scenario: &Scenario) -> Option<Scene> {
    let mut play = Session::new(scenario, SHOWPIECE_SEED).ok()?.play;
    for _ in 0..SHOWPIECE_TURNS {
        let first = play.question(&[]);
        let answers = play.completed(&[if matches!(first.kind, QuestionKind::Choice(_)) { 0 } else { first.fit }]);
        if play.answer(&answers).is_err() || (play.outcome().is_some() && play.undo()) {
            break;
        }
    }
    Some(play.view().scene)
}
