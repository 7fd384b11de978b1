//! Seasons through the real binary: plain mode, levels, the protocol, modders' files and `check`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has};

/// Its words alone differ, and its pass mark, so the shipped weights serve it.
const SOFT: &str = "base = 'seasons'\nwords.food = 'oxygen'\ntitles = [{ score = 0, name = 'a hut', passes = true }]";

fn share(card: &Value) -> f64 {
    card["chosen"].as_f64().unwrap() / card["offered"].as_f64().unwrap()
}

#[test]
fn a_game_in_plain_mode_takes_choices_by_number_or_name() {
    let home = Home::new();
    let typed = "rules\n9\ndragon\n1\nback\nnothing\n99\n\n\n\n1\n\n\n\nundo\n2\n\n\n\nhistory\n";
    insta::assert_snapshot!(home.play("play seasons --seed 42", typed) + &home.play("export last", ""));
}

#[test]
fn passing_a_level_offers_the_next() {
    let home = Home::new();
    let shown = home.play("play seasons --seed 2", "hint\ny\n".repeat(24) + "level\n");
    for words in ["The level is passed.", "Next: The Valley, level 2. Bold raiders", "The Valley, level 2, seed"] {
        assert_has(&shown, words);
    }
    let shown = home.play("play seasons --seed 43", "\n".repeat(90));
    assert!(shown.contains("The level asks for") && !shown.contains("go on a level"), "{shown}");
}

#[test]
fn a_scenario_has_its_own_words_and_may_have_a_file_as_its_base() {
    let home = Home::new();
    home.write("mods/soft.toml", SOFT);
    home.write("mods/softer.toml", "base = 'soft.toml'\nwords.people = ['colonist', 'colonists']");
    let shown = home.play("play mods/softer.toml --seed 1", "hint\ny\n".to_owned() + &"\n".repeat(90) + "review\n");
    assert!(shown.contains("30 colonists, 0 soldiers, 50 oxygen") && !shown.contains("food"), "{shown}");

    home.write("a.toml", "base = 'b'");
    home.write("b.toml", "\nbase = 'a.toml'");
    home.assert_fails("rules a.toml", 1, "b.toml: line 2: `base` makes a cycle");
    home.write("b.toml", "base = 'peasants'\nyeers = 1");
    home.assert_fails("rules a.toml", 1, "b.toml: line 2: `yeers`");
    home.write("b.toml", "base = 'c.toml'");
    home.assert_fails("rules b.toml", 1, "or a file beside this one");
    (0..20).for_each(|depth| home.write(&format!("{depth}.toml"), format!("base = '{}'", depth + 1)));
    home.assert_fails("rules 0.toml", 1, "over 16 bases");
}

#[test]
fn check_agrees_with_the_simulator_and_warns_in_plain_words() {
    let home = Home::new();
    home.write("soft.toml", SOFT);
    let report = home.json("check soft.toml --games 30 --json");
    for player in ["random", "default", "advisor"] {
        let run = home.json(&format!("sim soft.toml --player {player} --games 30 --json --threads 3"));
        assert_eq!(report["players"][player]["mean_score"], run["mean_score"]);
    }
    let offers = report["cards"].as_array().unwrap().iter().filter(|card| !card["id"].as_str().unwrap().contains('.'));
    assert!((500..=30 * 18).contains(&offers.map(|card| card["offered"].as_u64().unwrap()).sum::<u64>()));
    assert_has(&report["warnings"].to_string(), "The defaults win");

    home.write("hopeless.toml", "base = 'village'\ndays = 2");
    assert_has(&home.play("check hopeless.toml --games 20", ""), "It cannot be won");
    assert_eq!(home.json("check peasants --games 20 --json")["cards"], json!([]));
}

/// Of the advisor's games.
fn share_passed(home: &Home, level: &str) -> f64 {
    let titles = granary::Scenario::builtin(level).unwrap().settings()["titles"].take();
    let mark = titles.as_array().unwrap().iter().find(|title| title["passes"] == true).unwrap()["score"].as_u64();
    let rows = home.play(&format!("sim {level} --player advisor --games 300 --csv /dev/stdout"), "");
    rows.lines().filter(|row| row.split(',').nth(3).and_then(|score| score.parse().ok()) >= mark).count() as f64 / 300.0
}

#[test]
fn a_land_is_played_by_its_short_name_and_kept_by_its_edition() {
    let home = Home::new();
    home.play("play Coast-2 --seed 1 --record game.json", "\n\n\n\nresign\ny\n");
    assert_eq!(home.json("replay game.json --json")["scenario"], "coast-2@1");
    assert_has(&home.play("share game.json", ""), "(coast-2@1)");
    assert_has(&home.play("share game.json", ""), "granary play coast-2@1 --seed 1");
    assert_has(&home.play("list", ""), "\ncoast-2 ");
    assert_has(&Home::new().play("", "coast-2\n"), "The Coast, level 2, seed");
    assert_has(&Home::new().play("", "6\n"), "Village152, seed");
    assert_has(&home.play("rules coast", ""), "one that the advisor passes");
    home.assert_fails("play coast@2", 2, "coast");
}

#[test]
fn a_users_file_keeps_a_name_that_a_land_now_has() {
    let home = Home::new();
    home.write("data/scenarios/coast.toml", "base = 'peasants'");
    home.write("data/scenarios/wet.toml", "base = 'coast'");
    home.write("marches.toml", "base = 'marches'\nstart.people = 77");
    for (scenario, words) in
        [("coast", "Peasants"), ("wet", "Peasants"), ("coast@1", "The Coast"), ("marches.toml", "77 people")]
    {
        assert_has(&home.play(&format!("rules {scenario}"), ""), words);
    }
}

/// Fewer games than the manual's need room for their luck.
#[test]
#[ignore = "slow"]
fn figure_the_lands_are_balanced() {
    let (home, mut engines) = (Home::new(), std::collections::BTreeSet::new());
    for land in ["coast", "marches", "highlands", "crossroads"] {
        let report = home.json(&format!("check {land} --games 300 --json"));
        let figure = |pointer: &str| report.pointer(pointer).and_then(Value::as_f64).unwrap();
        let (best, planned) = (figure("/players/advisor/mean_score"), figure("/best_plans/mean_score"));
        assert!(figure("/skill_in_sd") >= 2.0 && figure("/players/advisor/sd") < 0.3 * best, "{land}");
        assert!(figure("/players/default/scored_nothing") < 0.22 && figure("/players/default/won") < 0.05, "{land}");
        assert!((0.84..0.96).contains(&figure("/players/advisor/won")) && figure("/dead_offers") < 0.03, "{land}");
        assert!(planned > 0.93 * best && figure("/random_cards/mean_score") < 0.7 * planned, "{land}");
        let is_common = |engine: &&Value| engine["share"].as_f64() > Some(0.1) && engine["won"].as_f64() > Some(0.8);
        engines.extend(report["engines"].as_array().unwrap().iter().filter(is_common).map(|own| own["id"].to_string()));
        assert!((0.35..0.55).contains(&share_passed(&home, &format!("{land}-3"))), "{land}");
    }
    assert_eq!(engines.len(), 5);
}

#[test]
#[ignore = "slow"]
fn the_first_level_is_balanced_and_the_levels_grow_harder() {
    let home = Home::new();
    let report = home.json("check seasons --games 300 --json");
    let figure = |pointer: &str| report.pointer(pointer).and_then(Value::as_f64).unwrap();
    let (best, usual) = (figure("/players/advisor/mean_score"), figure("/players/default/mean_score"));
    assert!(usual >= 50.0 && best >= 1.5 * usual && figure("/skill_in_sd") >= 2.0, "{report}");
    assert!(figure("/players/advisor/scored_nothing") < 0.05 && figure("/players/default/scored_nothing") < 0.1);
    assert!(figure("/players/advisor/won") >= 0.8 && figure("/players/default/won") < 0.05);
    assert!(figure("/fixed_ranking/mean_score") <= 0.96 * best && figure("/commonest_set") < 0.03);
    for card in report["cards"].as_array().unwrap() {
        let is_answer = card["id"].as_str().unwrap().contains('.');
        assert!(if is_answer { 0.15..=0.85 } else { 0.05..=0.85 }.contains(&share(card)), "{card}");
    }
    let passed = [2, 3, 4, 5].map(|level| share_passed(&home, &format!("seasons-{level}")));
    assert!(passed.is_sorted_by(|a, b| a > b) && (0.35..0.55).contains(&passed[3]), "{passed:?}");
}

#[test]
#[ignore = "slow"]
fn the_example_of_another_game_trains_and_is_worth_playing() {
    let report =
        Home::new().json(&format!("check '{}/examples/outpost.toml' --games 200 --json", env!("CARGO_MANIFEST_DIR")));
    assert!(report["skill_in_sd"].as_f64() > Some(2.0) && report["players"]["advisor"]["won"].as_f64() > Some(0.75));
    // Its numbers are released, so its one weak card stays.
    assert!(report["warnings"].as_array().unwrap().len() <= 1, "{report}");
}
