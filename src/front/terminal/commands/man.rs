//! `granary man`

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::front::terminal::cli::Cli;

pub fn run(folder: Option<&Path>) -> Result<()> {
    let Some(folder) = folder else { return Ok(io::stdout().write_all(&page(&Cli::command())?)?) };
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let write = |command: &Command| fs::write(folder.join(Man::new(command.clone()).get_filename()), page(command)?);
    fs::create_dir_all(folder)
        .and_then(|()| program.get_subcommands().chain([&program]).try_for_each(write))
        .with_context(|| format!("cannot write to {}", folder.display()))
}

/// The generator would fill the examples into one paragraph, so they get a section of their own.
fn page(command: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None::<&str>)).render(&mut page)?;
    let Some(help) = command.get_after_help().map(ToString::to_string) else { return Ok(page) };
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]);
    for line in help.lines().skip(1).filter(|line| !line.is_empty()) {
        // An example is indented, and two spaces part it from what it does.
        match line.strip_prefix("  ").map(|example| example.split_once("  ").unwrap_or((example, ""))) {
            Some((call, "")) => roff.control("PP", []).control("nf", []).text([roman(call)]).control("fi", []),
            Some((call, does)) => roff.control("TP", []).text([roman(call)]).text([roman(does.trim())]),
            None => roff.control("PP", []).text([roman(line)]),
        };
    }
    roff.to_writer(&mut page)?;
    Ok(page)
}
