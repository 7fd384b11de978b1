//! Runs the manual, page by page.
//!
//! - A `toml` or `python` block whose first line is `# NAME` is saved as that file.
//! - In an `sh` block, each `granary` command must succeed. Its input is three empty lines, which play a turn.
//! - In a `console` block, each `$ command` must print the lines under it, where `...` stands for any lines.

use std::fs;
use std::path::Path;

use crate::home::{BINARY, Home, finish};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().file_name());
    let names = docs.map(|name| format!("docs/{}", name.display())).filter(|name| name.ends_with(".md"));
    names
        .chain(["README.md".into()])
        .map(|name| (fs::read_to_string(format!("{ROOT}/{name}")).unwrap(), name))
        .collect()
}

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match (expected, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        ([line, rest @ ..], [same, others @ ..]) => line == same && matches(rest, others),
        _ => expected.is_empty() && printed.is_empty(),
    }
}

/// Runs a page's commands, or only those that need no Python, and counts them.
fn run_page(text: &str, name: &str, with_python: bool) -> usize {
    let home = Home::with_classics_solved();
    std::os::unix::fs::symlink(format!("{ROOT}/examples"), home.path("examples")).unwrap();
    let mut commands = Vec::new();
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        match (language, block.lines().next().and_then(|line| line.strip_prefix("# "))) {
            ("toml" | "python", Some(file)) => home.write(file, block),
            ("sh", _) => {
                commands.extend(block.lines().filter(|line| line.starts_with("granary")).map(|line| (line, "...")))
            }
            ("console", _) => {
                commands.extend(block[2..].split("\n$ ").map(|entry| entry.split_once('\n').unwrap_or((entry, ""))));
            }
            _ => {}
        }
    }
    commands.retain(|(command, _)| with_python || !command.contains("python3"));
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    for (command, expected) in &commands {
        let mut shell = home.program("sh");
        shell.env("PATH", &path).args(["-c", command]);
        let ran = finish(shell, "\n\n\n");
        let [expected, printed] = [expected, &*ran.out].map(|text| Vec::from_iter(text.lines().map(str::trim_end)));
        assert!(ran.code == Some(0) && matches(&expected, &printed), "{name}: {command}\n{}{}", ran.out, ran.err);
    }
    commands.len()
}

#[test]
fn the_manuals_commands_do_what_it_says() {
    assert!(pages().iter().map(|(text, name)| run_page(text, name, false)).sum::<usize>() > 20);
}

#[test]
#[ignore = "needs Python 3"]
fn the_manuals_bots_run() {
    let with_bots = pages().into_iter().filter(|(text, _)| text.contains("python3"));
    assert!(with_bots.map(|(text, name)| run_page(&text, &name, true)).sum::<usize>() > 5);
}

#[test]
fn the_manuals_links_lead_somewhere() {
    for (text, name) in pages() {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(Path::new(ROOT).join(&name).parent().unwrap().join(link).exists(), "{name}: {link}");
        }
    }
}
