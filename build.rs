//! Takes the Latin letters and the punctuation from `deunicode`. Its whole table would add 160 KB to the page.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let letters = ['\u{a0}'..='\u{2ff}', '\u{1e00}'..='\u{1eff}', '\u{2000}'..='\u{206f}'].into_iter().flatten();
    let table = Vec::from_iter(letters.filter_map(|letter| Some((letter, deunicode::deunicode_char(letter)?))));
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("latin.rs"), format!("&{table:?}"))
}
