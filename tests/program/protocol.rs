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
    let wrong: [(&[u8], &str); 14] = [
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
