use serde_json::{Value, json};

use crate::home::Home;

const NEW: &str = r#"{"cmd":"new","scenario":"peasants","seed":42}"#;
const STEP: &str = r#"{"cmd":"step","orders":{"feed":1200,"plant":900}}"#;

fn replies(requests: &[&[u8]]) -> Vec<Value> {
    let home = Home::new();
    let out = home.play("serve", requests.join(&b'\n'));
    assert!(!home.path("data/playing").exists());
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_error_has_its_code_and_changes_nothing() {
    let long = vec![b' '; (1 << 20) + 1];
    let wrong: [(&[u8], &str); 23] = [
        (br#"{"cmd":"new"}"#, "bad_request"),
        (br#"{"cmd":"new","scenario":"peasants","toml":"base = 'peasants'"}"#, "bad_request"),
        (br#"{"cmd":"new","toml":"base = 'peasants'\nyears = 0"}"#, "bad_scenario"),
        (br#"{"cmd":"questions","answers":20}"#, "bad_request"),
        (br#"{"cmd":"questions","answers":[3001]}"#, "illegal_orders"),
        (br#"{"cmd":"questions","answers":[null]}"#, "illegal_orders"),
        (br#"{"cmd":"questions","answers":[0,0,0]}"#, "illegal_orders"),
        (br#"{"cmd":"advise","orders":{"feed":3001,"plant":0}}"#, "illegal_orders"),
        (br#"{"cmd":"record","file":"game.json"}"#, "bad_request"),
        (b"{", "bad_json"),
        (b"\xff", "bad_json"),
        (&long, "too_long"),
        (br#"{"cmd":"stop"}"#, "unknown_command"),
        (br#"{"cmd":"advise","deep":true}"#, "bad_request"),
        (br#"{"cmd":"new","scenario":"peasants","seed":1.5}"#, "bad_request"),
        (br#"{"cmd":"new","scenario":"peasant"}"#, "unknown_scenario"),
        (br#"{"cmd":"new","scenario":"peasants","state":{"year":6,"people":1,"acres":1000,"grain":0}}"#, "bad_state"),
        (br#"{"cmd":"step","orders":{"feed":0,"plant":0},"fortune":{"yield":7}}"#, "bad_fortune"),
        (br#"{"cmd":"step","orders":{"feed":3001,"plant":0}}"#, "illegal_orders"),
        (br#"{"cmd":"step","orders":{"feed":20}}"#, "illegal_orders"),
        (br#"{"cmd":"step","orders":{"feed":"20","plant":0}}"#, "illegal_orders"),
        (br#"{"cmd":"step","orders":[20,0]}"#, "illegal_orders"),
        (b"[]", "bad_request"),
    ];
    let undisturbed = replies(&[NEW.as_bytes(), b" ", STEP.as_bytes()]);
    for (request, code) in wrong {
        let replies = replies(&[NEW.as_bytes(), request, STEP.as_bytes()]);
        assert_eq!((&replies[1]["ok"], &replies[1]["error"]["code"]), (&json!(false), &json!(code)));
        assert_eq!(replies[2], undisturbed[1]);
    }
}

#[test]
fn there_is_no_step_before_the_start_or_after_the_end() {
    let starve = r#"{"cmd":"step","orders":{"feed":0,"plant":0}}"#;
    let replies = replies(&[STEP, NEW, starve, STEP].map(str::as_bytes));
    assert_eq!([&replies[0]["error"]["code"], &replies[3]["error"]["code"]], ["no_game", "game_over"]);
    assert_eq!(replies[2]["outcome"], json!({"ending": "starved", "score": 0}));
}

#[test]
fn advice_is_the_best_orders_and_their_value() {
    let advice = &replies(&[NEW, r#"{"cmd":"advise"}"#].map(str::as_bytes))[1];
    assert_eq!(advice["orders"], json!({"feed": 1_200, "plant": 900}));
    assert_eq!(advice["rough"], false);
    assert!((advice["value"].as_f64().unwrap() - 266.9968).abs() < 1e-9);
}

#[test]
fn questions_follow_the_answers_so_far() {
    let replies = replies(&[NEW, r#"{"cmd":"questions","answers":[2900]}"#].map(str::as_bytes));
    assert_eq!(replies[1]["questions"][0]["max"], 3_000);
    assert_eq!(replies[1]["questions"][1], json!({"name": "plant", "default": 50, "min": 0, "max": 50}));
    assert_eq!(replies[1]["orders"], json!({"feed": 2_900, "plant": 50}));
}

#[test]
fn a_served_game_can_be_reviewed_and_the_review_agrees_with_the_value_of_its_orders() {
    let new = r#"{"cmd":"new","toml":"base = 'peasants'\nyears = 1","seed":1}"#;
    let replies = replies(&[new, &STEP.replace("step", "advise"), STEP, r#"{"cmd":"record"}"#].map(str::as_bytes));
    let home = Home::new();
    home.write("game.json", replies[3]["record"].to_string());
    let loss = replies[1]["value"].as_f64().unwrap() - replies[1]["orders_value"].as_f64().unwrap();
    assert!(loss > 1.0 && home.json("review game.json --json")["loss"] == loss);
}

#[test]
fn a_game_with_given_luck_has_no_record() {
    let step = |harvest| STEP.replace("}}", &format!(r#"}},"fortune":{{"yield":{harvest}}}}}"#));
    let replies = [1, 2].map(|harvest| replies(&[NEW, &step(harvest), r#"{"cmd":"record"}"#].map(str::as_bytes)));
    assert!(replies.iter().any(|replies| replies[2]["error"]["code"] == "no_record"));
}
