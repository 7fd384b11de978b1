//! Nights, questions, endings and warnings, in words that are true.

use serde_json::json;

use super::{play, position};
use crate::advisor::judge::Advisor;
use crate::engine::chance::Seed;
use crate::engine::narrator::Narrator;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::solver::{Progress, Solver};
use crate::engine::view::View;
use crate::games::any_settings::scenarios;
use crate::games::seasons::day::Fortune;
use crate::games::seasons::game::Seasons;
use crate::games::testing::{builtin, from_toml, variation};

const OUTPOST: &str = include_str!("../../../../examples/outpost.toml");

/// Every wording of a raid on these soldiers, under this effect.
fn nights(effect: &str, soldiers: i64) -> Vec<String> {
    let game: Seasons = variation("seasons", &format!("hardships.h = {{ name = 'H', effects = [{{ {effect} }}] }}"));
    let state = position(&game, json!({"raid_chance": 100, "food": 900}));
    let fortune = Fortune { raid_pct: 4, soldier_loss_pct: 40, ..game.fortune_of(Seed::new(""), &state) };
    let turn = Turn::play(&game, state.clone(), game.completed(&state, &[0, soldiers, 0]), fortune).unwrap();
    (0..6).map(|day| game.story(&turn, &[], &Narrator::new(Seed::new(""), day)).pop().unwrap().words).collect()
}

#[test]
fn a_night_without_raiders_soldiers_or_deaths_is_told_as_it_was() {
    let all = |told: Vec<String>, part: &str| assert!(told.iter().all(|night| night.contains(part)), "{told:?}");
    all(nights("add = -4, to = 'raid_size'", 5), "The alarm sounded, but no raiders came; 2 of us died in the panic.");
    all(nights("add = -4, to = 'raid_size'", 0), "The alarm sounded, but no raiders came.");
    all(nights("add = 9, to = 'wall'", 0), "ur defences");
    all(nights("add = 9, to = 'wall'", 0), ", and nobody died.");
    all(nights("add = 0, to = 'wall'", 0), "nobody on guard");
    assert!(nights("add = -100, to = 'losses'", 5).iter().all(|night| night.contains("nobody")));
}

#[test]
fn no_defence_is_urged_on_a_night_without_a_raid() {
    let game: Seasons = builtin("seasons");
    for (chance, is_urged) in [(0, false), (5, true)] {
        let fields = json!({"day": 21, "season": "winter", "travellers": 0, "raid_chance": chance});
        let note = game.question(&position(&game, fields), &[0, 8]).note;
        assert_eq!(note.contains("on the walls") || note.contains("raiders"), is_urged, "{note}");
    }
}

#[test]
fn an_omen_is_named_only_when_the_chance_tells_which_it_was() {
    let game: Seasons = builtin("seasons");
    let sign = |answer, chance| {
        let state = position(&game, json!({"answer": answer, "answer_days": 2, "raid_chance": chance}));
        game.briefing(&state, None).unwrap().signs.remove(0).words
    };
    assert_eq!(sign("camp.yes", 100), "Fires on the ridge: raid certain");
    assert_eq!(sign("tribute.yes", 0), "Raid chance 0%");
}

#[test]
fn no_offer_is_announced_once_the_buildings_have_run_out() {
    let game: Seasons = from_toml(&include_str!("small-year.toml").replace("[1, 4]", "[1, 4, 6]"));
    let ahead = game.briefing(&game.start_of(Seed::new("")), None).unwrap().ahead;
    assert!(ahead.starts_with("Offers come on day 4."), "{ahead}");
}

#[test]
fn another_world_ends_and_is_counted_in_its_own_words() {
    let game: Seasons = from_toml(OUTPOST);
    let turns = play(&game, "a", &[]);
    assert_eq!(game.verdict(turns.last().unwrap(), &turns).headline, "An outpost stands after 20 days");
    assert!(game.opening().concat().contains("Your score is the colonists who are left after 20 days."));

    let game: Seasons = variation("seasons", "words.people = ['colonist', 'colonists']");
    let solver = Solver::solve(&game, &Progress::default()).ok().unwrap();
    assert_eq!(Advisor { game: &game, solver: &solver }.measure().amount(2.5), "2.5 colonists");
}

#[test]
fn what_cannot_be_meant_loads_with_a_warning() {
    assert!(scenarios::<Seasons>().iter().chain([&from_toml(OUTPOST)]).all(|game| game.warnings().is_empty()));
    for (changes, warning) in [
        (
            "story.held = ['{raider} met {guard}']",
            "`story.held[0]` has {raider}, which is not filled in; did you mean `raiders`?",
        ),
        ("story.overrun = ['{dead} fell to {raiders']", "`story.overrun[0]` has a stray brace"),
        ("story.quiet = ['No {raiders}']", "`story.quiet[0]` has {raiders}, but only"),
        ("events.ice.yes.story = '{dead} drowned'", "`events.ice.yes.story` has {dead}, but only"),
        ("calendar.offer_days = [1, 31]", "`calendar.offer_days` has day 31, but the game ends on day 24"),
        ("calendar.event_days = [2, 8, 14, 20, 25, 26]", "`calendar.event_days` has days 25 and 26, but"),
        ("seasons.mud.name = 'mud'", "`seasons.mud` gets no day of the year"),
        ("calendar.event_days = [2, 8, 14]", "`events.caravan`, "),
    ] {
        let warnings = variation::<Seasons>("seasons", changes).warnings();
        assert!(warnings.len() == 1 && warnings[0].starts_with(warning), "{warnings:?}");
    }
}
