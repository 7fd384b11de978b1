//! Imports point one way, and only the last layer touches the outside world.

use std::fs;

const LAYERS: [&str; 5] = ["engine", "games", "analysis", "session", "app"];
const OUTSIDE: [&str; 11] = [
    "std::fs",
    "std::io",
    "std::env",
    "std::time",
    "std::thread",
    "std::process",
    "println!",
    "jiff",
    "crossterm",
    "ratatui",
    "RandomState",
];
const GAMES: [&str; 3] = ["village::", "hammurabi::", "peasants::"];

#[test]
fn each_layer_uses_only_those_before_it() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let mut forbidden = Vec::from_iter(LAYERS[place + 1..].iter().map(|later| format!("{later}::")));
        forbidden.extend(OUTSIDE.into_iter().filter(|_| layer != "app").map(String::from));
        forbidden.extend(GAMES.into_iter().filter(|_| layer != "games").map(String::from));
        let files = walkdir::WalkDir::new(format!("src/{layer}")).into_iter().map(|entry| entry.unwrap().into_path());
        let sources = files.filter(|path| path.is_file() && !path.to_string_lossy().contains("test"));
        for path in sources {
            let source = fs::read_to_string(&path).unwrap();
            assert_eq!(forbidden.iter().find(|name| source.contains(*name)), None, "in {}", path.display());
        }
    }
}
