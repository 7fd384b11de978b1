use crate::home::{Home, assert_has};

const FILE: &str = "# Règne\nbase = \"hammurabi\"\nyears = 100\n";

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn a_file_from_any_editor_reads_like_a_clean_one() {
    let (home, windows) = (Home::new(), FILE.replace('\n', "\r\n"));
    let saved = [
        FILE.trim_end().into(),
        format!("\u{feff}{windows}").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(FILE, u16::to_be_bytes),
    ];
    home.write("clean.toml", FILE);
    for bytes in saved {
        home.write("saved.toml", bytes);
        assert_eq!(home.play("rules saved.toml --toml", ""), home.play("rules clean.toml --toml", ""));
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let home = Home::advised();
    home.write("latin.toml", b"# R\xe8gne\nbase = 'hammurabi'");
    home.assert_fails("play latin.toml", 1, "save it again as UTF-8");
    home.write("vast.toml", "#".repeat(128 * 1024 + 1));
    home.assert_fails("play vast.toml", 1, "128 KiB");
    home.write("wrong.toml", FILE.replace("100", "1001"));
    home.assert_fails("play wrong.toml", 1, "wrong.toml: line 3: `years` must be a whole number from 1 to 1,000");
}

#[test]
fn a_printed_file_plays_exactly_like_the_original() {
    let home = Home::new();
    for name in granary::Scenario::builtin_names() {
        home.write("copy.toml", home.play(&format!("rules {name} --toml"), ""));
        let figures = |scenario| home.play(&format!("sim {scenario} --player random --json"), "");
        assert_eq!(figures("copy.toml"), figures(name));
    }
}

#[test]
fn the_users_folder_is_listed_and_a_bad_file_there_hides_nothing() {
    let home = Home::new();
    home.write("data/scenarios/long-reign.toml", FILE);
    home.write("data/scenarios/broken.toml", "base =");
    let list = home.run("list", "");
    assert_has(&list.out, "long-reign");
    assert_has(&list.err, "broken.toml: line 1");
    assert_has(&home.play("", "15\n"), "Year 1 of 100");
    assert_has(&home.play("play Long-Reign", ""), "Year 1 of 100");
}

#[test]
fn a_doubtful_file_loads_with_a_warning() {
    let home = Home::new();
    home.write("odd.toml", "base = 'seasons'\nstory.held = ['{raider} fled']");
    let output = home.granary("rules odd.toml").output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("warning: odd: `story.held[0]` has {raider}"));
}
