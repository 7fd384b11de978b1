//! Makes the README's picture from a real game: `cargo run --release --example screenshot`.
#![allow(clippy::unwrap_used, reason = "a tool for maintainers may stop at its first failure")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/pty.rs"]
mod pty;

use std::process::{Command, ExitCode};

const SIZE: (u16, u16) = (104, 30);

fn main() -> ExitCode {
    // Given arguments, this is the game; without, it runs itself on a pseudo-terminal and takes the picture.
    if std::env::args().len() > 1 {
        return granary::run();
    }
    let home = tempfile::TempDir::new().unwrap();
    let mut game = Command::new(std::env::current_exe().unwrap());
    game.args(["play", "seasons", "--seed", "42", "--no-animation", "--theme", "dark"]);
    let mut pty = pty::Pty::start(game.current_dir(home.path()).env("GRANARY_HOME", home.path()), SIZE);
    pty.wait_for_frame();
    for key in ["\r"].iter().chain(["i", "\r", "\r"].iter().cycle().take(36)).chain(&["2"]) {
        pty.send(key).wait_for_frame();
    }

    let screen = pty.screen();
    let cell = |row, column| {
        let cell = screen.cell(row, column).unwrap();
        let colour =
            if let vt100::Color::Idx(index) = cell.fgcolor() { format!(";38;5;{index}") } else { String::new() };
        (format!("\x1b[0{}{colour}m", if cell.bold() { ";1" } else { "" }), format!("{:1}", cell.contents()))
    };
    let mut text = String::new();
    for row in 0..SIZE.1 {
        for run in Vec::from_iter((0..SIZE.0).map(|column| cell(row, column))).chunk_by(|a, b| a.0 == b.0) {
            text.extend([&*run[0].0].into_iter().chain(run.iter().map(|cell| &*cell.1)));
        }
        text.push('\n');
    }
    // At 16 pixels, 9.6 wide, the glyphs fill their rows, so frames and bars join up as on a terminal.
    let picture = anstyle_svg::Term::new().min_width_px(usize::from(SIZE.0) * 96 / 10 + 22).render_svg(&text);
    std::fs::write("docs/screen.svg", picture.replace("font: 14px", "font: 16px")).unwrap();
    ExitCode::from(u8::from(!pty.send("q").finish()))
}
