use proptest::prelude::*;
use proptest::sample::select;

use super::{damaged, played, scenarios};
use crate::advisor::simulator::Batch;
use crate::games::testing::seeded;
use crate::play::{ErrorKind, Player, Scenario};

#[test]
fn a_printed_file_is_complete_and_has_the_same_settings() {
    for scenario in scenarios() {
        assert!(!scenario.toml.contains("base ="));
        assert_eq!(Scenario::from_toml("copy", &scenario.toml).unwrap().fingerprint(), scenario.fingerprint());
    }
}

#[test]
fn a_short_file_changes_only_what_it_names() {
    let mut expected = Scenario::builtin("hammurabi-just").unwrap().settings();
    (expected["years"], expected["plague"]["chance"]) = (100.into(), 0.into());
    let short = Scenario::from_toml("long", "base = 'Hammurabi-Just'\nyears = 100.0\n[plague]\nchance = 0").unwrap();
    assert_eq!(short.settings(), expected);
    assert_eq!(Scenario::from_toml("again", &short.toml).unwrap().settings(), expected);
}

#[test]
fn a_mistake_gets_its_line_its_key_and_what_would_work() {
    let files = [
        "years = 5",
        "base = 'hamurabi'",
        "game = 'peasants'\nyears = 5",
        "format = 2\nbase = 'village'",
        "base = village",
        "game = 'village.'",
        "base = 'village'\rdays = 5\r",
        "base = 'village'\ndays\u{a0}= 5",
        "base = 'village'\ndays = 0",
        "base = 'village'\ndays = 5\ndays = 6",
        "base = 'village'\n\n[raids]\nchanse = 10",
        "base = 'village'\nsides = 10",
        "base = 'hammurabi'\n[plague]\nrats_chance = 10",
        "base = 'village'\n[raids]\ndays = 10",
        "base = 'village'\n[raids]\nchance = '40%'",
        "base = 'village'\n[goal]\nof = 'gold'",
        "base = 'village'\n[score]\nwon = 0",
        "base = 'peasants'\n[start]\ngrain = 3,000",
        "base = 'peasants'\n[start]\ngrain = 2000000000",
        "base = 'peasants'\n[farming]\nyield = [6, 2]",
        "base = 'hammurabi'\n[ranking]\nranks = [\n{ score = 9, acres = 1, ruler = 'A' },\n]",
        "base = 'hammurabi'\n[[ranking.ranks]]\nscore = 9\nruller = 'A'",
    ];
    let explained = files.map(|file| format!("{file:?}\n    {}\n", Scenario::from_toml("", file).unwrap_err()));
    insta::assert_snapshot!(explained.concat());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_is_refused_with_a_place_or_can_be_played(scenario in select(scenarios()), seed: u32) {
        match Scenario::from_toml("damaged", &damaged(&scenario.toml, seed)) {
            Ok(scenario) => prop_assert!(played(&scenario, "", 1_000, 10).is_over()),
            Err(error) => {
                prop_assert_eq!(error.kind(), ErrorKind::BadScenario);
                prop_assert!(error.to_string().starts_with("line ") || error.to_string().contains("is missing"), "{error}");
            }
        }
    }
}

#[test]
fn removing_what_the_base_still_names_is_blamed_on_the_line_that_removes_it() {
    let refusal = Scenario::from_toml("x", "base = 'seasons'\n\nseasons.summer = false").unwrap_err().to_string();
    assert!(refusal.starts_with("line 3: ") && refusal.contains("summer"), "{refusal}");
}

#[test]
fn a_new_game_is_simulated_from_a_scenario_file() {
    let scenario = Scenario::from_toml("mild", "base = 'orchard'\nfrost_chance = 0").unwrap();
    let batch = Batch { seed: "sim", games: 1..101, keep_rows: false, progress: &|_| {} };
    let mean = |player| scenario.rules.simulate(&batch, Player::Simple(player), None).unwrap().unwrap().tally.mean();
    assert!(mean("default") == 33.0 && mean("random") < 33.0);
}
