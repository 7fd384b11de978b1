//! Scenario files that add, change and remove cards.

use crate::engine::rules::Rules;
use crate::engine::scenario_file::ScenarioFile;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::goods::Goods;
use crate::games::testing::{builtin, from_toml, variation};

#[test]
fn a_file_adds_changes_and_removes_cards_and_seasons() {
    let changes = "calendar.seasons = ['spring', 'mud', 'autumn', 'winter']
        seasons.mud.name = 'mud'
        words.food = 'oxygen'
        buildings.keep = false
        buildings.mill.cost.products = 1
        buildings.well = { name = 'Well', cost.food = 9, effects = [{ add = 2, to = 'food', when = 'mud' }] }
        events.preacher.yes.gives.people = 0";
    let (game, base): (Seasons, Seasons) = (variation("seasons", changes), builtin("seasons"));
    assert!(!game.buildings.contains_key("keep") && game.season_id(7) == "mud");
    assert_eq!(
        (game.buildings["mill"].cost.products, &game.buildings["mill"].effects),
        (1, &base.buildings["mill"].effects)
    );
    let products = base.events["preacher"].yes.gives.products;
    assert_eq!(game.events["preacher"].yes.gives.among(1), Goods { products, ..Goods::NONE });
    assert_eq!(game.card_in_words(game.deck.find("well").unwrap()), "+2 oxygen a day in mud.");

    let file = format!("base = 'seasons'\n{changes}");
    let printed = ScenarioFile::parse(&file).unwrap().load::<Seasons>().unwrap().complete.to_string();
    assert_eq!(from_toml::<Seasons>(&printed), game);
}

#[test]
fn words_do_not_bear_on_play_and_numbers_do() {
    let settings_without_wording = |changes| variation::<Seasons>("seasons", changes).settings_without_wording();
    assert_eq!(
        settings_without_wording(""),
        settings_without_wording("words.food = 'air'\nbuildings.mill.name = 'Fan'\nevents.ice.no.story = 'No.'")
    );
    assert_ne!(settings_without_wording(""), settings_without_wording("buildings.mill.cost.products = 1"));
}

#[test]
fn a_mistake_in_a_card_gets_its_line_its_key_and_what_would_work() {
    let effect = |effect: &str| format!("[buildings.mill]\neffects = [\n{{ {effect} }},\n]");
    let many = (0..160).map(|number| format!("b{number} = {{ name = 'B', cost = {{}}, effects = [] }}\n"));
    let files = [
        effect("add = 5, to = 'harvets'"),
        effect("add = 5000, to = 'harvest'"),
        effect("add = 5, to = 'harvest', when = 'wintr'"),
        effect("add = 5, to = 'wall', when = 'rain'"),
        effect("add = 5, to = 'wall', per = 'soldiers'"),
        effect("add = 5, to = 'food', each = 5"),
        effect("add = 5, to = 'food', wen = 'rain'"),
        "[buildings.well]\nname = 'Well'\neffects = []".into(),
        "[buildings.mill]\ncost = 5".into(),
        "[buildings.mill]\ncost.products = -5".into(),
        "[buildings.mill]\nname = ''".into(),
        "[buildings.rain]\nname = 'Rain'\ncost = {}\neffects = []".into(),
        "[buildings]\nmil = false".into(),
        "[buildings]\nmill = 3".into(),
        "[buildings]\nmill = false".into(),
        "[seasons]\nwinter = false".into(),
        "[events.ice]\nno.cost.food = 5".into(),
        "[calendar]\noffer_days = [1, 2]".into(),
        "[words]\nfood = ['a', 'b', 'c']".into(),
        "titles = [{ score = 5, name = 'a hut' }]".into(),
        format!("[buildings]\n{}", String::from_iter(many)),
    ];
    let explain = |file: String| {
        let text = format!("base = 'seasons'\n{file}");
        let mistake = ScenarioFile::parse(&text).unwrap().load::<Seasons>().err().unwrap();
        format!("{:?}\n    {mistake}\n", format!("{file:.90}"))
    };
    insta::assert_snapshot!(files.map(explain).concat());
}
