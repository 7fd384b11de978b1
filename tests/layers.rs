//! Imports point one way, and only a front end touches the outside world.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

use std::collections::BTreeMap;
use std::fs;

const LAYERS: [&str; 9] = ["engine", "advisor", "games", "play", "store", "progress", "class", "app", "front"];
const OUTSIDE: [&str; 11] = [
    "std::fs",
    "std::io",
    "std::env",
    "std::time",
    "std::thread",
    "std::process",
    "println!",
    "::now()",
    "crossterm",
    "ratatui",
    "RandomState",
];
const GAMES: [&str; 4] = ["seasons", "village", "hammurabi", "peasants"];

/// The source of each module that is not a test, by its path, such as `crate::engine::rules`.
fn modules() -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let sources = files.filter(|path| path.is_file() && !path.to_string_lossy().contains("test"));
    let module = |path: std::path::PathBuf| {
        let name = path.with_extension("").to_string_lossy().replacen("src", "crate", 1).replace(['/', '\\'], "::");
        let source = fs::read_to_string(&path).unwrap();
        (name.trim_end_matches("::mod").into(), source.split("#[cfg(test)]\nmod tests {").next().unwrap().into())
    };
    sources.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).map(module).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let mut forbidden = Vec::from_iter(LAYERS[place + 1..].iter().map(|later| format!("crate::{later}")));
        forbidden.extend(OUTSIDE.into_iter().filter(|_| layer != "front").map(String::from));
        let own =
            Vec::from_iter(modules().into_iter().filter(|(name, _)| name.starts_with(&format!("crate::{layer}"))));
        assert!(!own.is_empty());
        for (name, source) in own {
            assert_eq!(forbidden.iter().find(|name| source.contains(*name)), None, "in {name}");
        }
    }
}

#[test]
fn only_games_names_a_game() {
    let others = Vec::from_iter(modules().into_iter().filter(|(name, _)| !name.starts_with("crate::games")));
    assert!(others.len() > 100);
    for (name, source) in others {
        // Comments may give examples.
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::to_lowercase);
        assert_eq!(
            code.filter(|line| GAMES.iter().any(|game| line.contains(game))).collect::<String>(),
            "",
            "in {name}"
        );
    }
}

#[test]
fn every_layer_is_listed() {
    for name in modules().keys().filter(|name| !["crate::lib", "crate::main"].contains(&name.as_str())) {
        assert!(LAYERS.iter().any(|layer| name.split("::").nth(1) == Some(layer)), "{name}");
    }
}

/// The full paths that a module's `use` lines name.
fn imports(module: &str, source: &str) -> Vec<String> {
    let lines = source.split("\nuse ").skip(1).chain(source.split("\npub use ").skip(1));
    let paths = lines.flat_map(|rest| {
        let tree: String = rest.split(';').next().unwrap().split_whitespace().collect();
        let (stem, leaves) = tree.split_once('{').unwrap_or(("", &tree));
        Vec::from_iter(leaves.split([',', '}']).filter(|leaf| !leaf.is_empty()).map(|leaf| format!("{stem}{leaf}")))
    });
    let absolute = |path: String| {
        let mut parts = if path.starts_with("crate") { Vec::new() } else { Vec::from_iter(module.split("::")) };
        for part in path.split("::").filter(|&part| part != "self") {
            if part == "super" { parts.truncate(parts.len() - 1) } else { parts.push(part) }
        }
        parts.join("::")
    };
    paths.map(absolute).collect()
}

#[test]
fn no_files_import_each_other() {
    let modules = modules();
    let file_of =
        |path: String| modules.keys().filter(|name| format!("{path}::").starts_with(&format!("{name}::"))).max();
    let uses = |(name, source): (&String, &String)| {
        Vec::from_iter(imports(name, source).into_iter().filter_map(file_of).filter(|&used| used != name))
    };
    let mut graph: BTreeMap<&String, Vec<&String>> = modules.iter().map(|module| (module.0, uses(module))).collect();
    assert!(graph.values().flatten().count() > 300);
    // Only circles, and the ways between them, are left once all that imports nothing or is not imported has gone.
    while let Some(end) = graph.iter().find_map(|(&name, used)| {
        let is_used = graph.values().flatten().any(|&other| other == name);
        (!is_used || !used.iter().any(|other| graph.contains_key(other))).then_some(name)
    }) {
        graph.remove(end);
    }
    assert_eq!(Vec::from_iter(graph.keys()), Vec::<&&String>::new());
}
