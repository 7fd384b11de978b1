//! How a friend is invited to the same luck: by a link, or by a command for `sh`, `cmd.exe` or PowerShell.

use unicode_normalization::is_nfc;

use super::address::{Address, Race};
use super::medium::Medium;
use crate::engine::words::escape_controls;
use crate::play::Session;
use crate::progress::daily::date_of;
use crate::progress::race::race_code;
use crate::store::World;

/// The name under which a game is sent to a friend.
pub fn signature(world: &World, session: &Session) -> String {
    Some(session.meta().name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| world.archive.preferences().0.name)
}

/// `None` if no link can carry the scenario.
pub(super) fn invitation(world: &World, medium: &Medium, session: &Session, name: &str) -> Option<String> {
    let Medium::Page(page) = medium else { return Some(command(session)) };
    let (source, seed) = (world.archive.source_of(session.scenario())?, Some(session.meta().seed.clone()));
    let address = match race_code(session, name) {
        Ok(rival) => Address::Race(Race { rival, source: Some(source).filter(|own| own.toml.is_some()), seed: None }),
        Err(_) => Address::Start { source, seed, tutor: false },
    };
    Some(format!("{page}#{address}"))
}

/// In a terminal, what stands over a code.
pub fn hand_in(session: &Session) -> String {
    format!("{}, hand in this code. To see it again: granary code last --name NAME", session.meta().name)
}

/// A scenario as a command names it.
fn scenario_word(session: &Session) -> String {
    let name = session.scenario().name();
    let folder = if name.starts_with('-') { "./" } else { "" };
    let scenario = match session.scenario().is_builtin() {
        true => name.into(),
        false => format!("{folder}{}.toml", name.trim_end_matches(".toml")),
    };
    // A file's name that is misread gives an error, and never other luck.
    for_any_shell(&scenario).unwrap_or_else(|| shlex::try_quote(&scenario).unwrap_or_default().into())
}

/// The line that gives the command for racing a game; `None` if it cannot be raced.
pub fn race_command(session: &Session, name: &str) -> Option<String> {
    let file = if session.scenario().is_builtin() { String::new() } else { scenario_word(session) + " " };
    Some(format!("Race me: granary play {file}--race {}", race_code(session, name).ok()?))
}

/// The line that gives the command for the same luck.
pub fn command(session: &Session) -> String {
    let scenario = scenario_word(session);
    let command = match date_of(&session.meta().seed) {
        Some(day) => format!("daily {scenario} --date {day}"),
        None => format!("play {scenario} {}", seed_option(&session.meta().seed)),
    };
    format!("Same luck: granary {command}")
}

fn seed_option(seed: &str) -> String {
    let in_hex = || format!("--seed-hex {}", seed.bytes().map(|byte| format!("{byte:02x}")).collect::<String>());
    for_any_shell(seed).map_or_else(in_hex, |word| format!("--seed {word}"))
}

/// `None` if some shell would change the text even in double quotes, or if it would not survive being copied.
fn for_any_shell(text: &str) -> Option<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_./@".contains(letter);
    let is_fragile = |letter: char| "\"$`\\%!“”„".contains(letter) || (letter.is_whitespace() && letter != ' ');
    if text.starts_with(|first: char| first.is_ascii_alphanumeric()) && text.chars().all(is_plain) {
        return Some(text.into());
    }
    let survives = !text.contains(is_fragile) && !text.contains("  ") && is_nfc(text) && escape_controls(text) == text;
    survives.then(|| format!("\"{text}\""))
}

#[cfg(test)]
mod tests {
    use super::seed_option;

    #[test]
    fn a_seed_is_written_so_that_every_shell_reads_it_alike() {
        assert_eq!(seed_option("sim/17"), "--seed sim/17");
        assert_eq!(seed_option("Zoë's class & me"), r#"--seed "Zoë's class & me""#);
        assert_eq!(seed_option(""), r#"--seed """#);
        for (seed, hex) in [("%a%", "256125"), ("$a", "2461"), ("\"", "22"), ("\t", "09"), ("e\u{301}", "65cc81")] {
            assert_eq!(seed_option(seed), format!("--seed-hex {hex}"));
        }
    }
}
