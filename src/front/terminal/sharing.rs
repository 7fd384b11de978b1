//! What an ending offers to paste to a friend, whose shell may be `sh`, `cmd.exe` or PowerShell.

use std::io;

use crossterm::clipboard::CopyToClipboard;
use unicode_normalization::is_nfc;

use super::files::write_new;
use crate::app::pages::ending::Ending;
use crate::class::record_stem;
use crate::engine::words::escape_controls;
use crate::play::Session;
use crate::progress::daily::date_of;

/// Nothing tells whether the terminal did as it was asked.
pub const COPIED: &str = "Sent to the clipboard, if this terminal allows that.";

pub fn copy(out: &mut impl io::Write, lines: &[String]) -> io::Result<()> {
    let text = Vec::from_iter(lines.iter().map(|line| escape_controls(line))).join("\n");
    crossterm::execute!(out, CopyToClipboard::to_clipboard_from(text))
}

/// What an ending offers to copy: an assignment's code, or else its [`lines`].
pub fn offered(session: &Session, ending: &Ending) -> Vec<String> {
    ending.code.clone().map_or_else(|| lines(session, &ending.share), |code| vec![code])
}

/// What stands over a code.
pub fn hand_in(session: &Session) -> String {
    format!("{}, hand in this code. To see it again: granary code last --name NAME", session.meta().name)
}

/// Writes the record to a new file in the current folder, and says where.
pub fn save_record(session: &Session) -> anyhow::Result<String> {
    Ok(format!(
        "The record is in {}. Hand in that file, or the code.",
        write_new(&record_stem(session), "json", &session.to_record())?
    ))
}

/// The lines of a `result`, and a command that meets the same luck.
pub fn lines(session: &Session, result: &[String]) -> Vec<String> {
    let name = session.scenario().name();
    let folder = if name.starts_with('-') { "./" } else { "" };
    let scenario = match session.scenario().is_builtin() {
        true => name.into(),
        false => format!("{folder}{}.toml", name.trim_end_matches(".toml")),
    };
    // A file's name that is misread gives an error, and never other luck.
    let scenario = for_any_shell(&scenario).unwrap_or_else(|| shlex::try_quote(&scenario).unwrap_or_default().into());
    let command = match date_of(&session.meta().seed) {
        Some(day) => format!("daily {scenario} --date {day}"),
        None => format!("play {scenario} {}", seed_option(&session.meta().seed)),
    };
    [result, &[format!("Same luck: granary {command}")]].concat()
}

fn seed_option(seed: &str) -> String {
    let in_hex = || format!("--seed-hex {}", seed.bytes().map(|byte| format!("{byte:02x}")).collect::<String>());
    for_any_shell(seed).map_or_else(in_hex, |word| format!("--seed {word}"))
}

/// `None` if some shell would change the text even in double quotes, or if it would not survive being copied.
fn for_any_shell(text: &str) -> Option<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_./".contains(letter);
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
