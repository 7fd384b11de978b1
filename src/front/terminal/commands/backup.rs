//! `granary backup` and `granary restore`

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::output;
use crate::engine::words::escape_controls;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::warn;
use crate::front::terminal::files::read_text;
use crate::play::Session;
use crate::play::pages::about;
use crate::store::backup::{Backup, LIMIT};

pub fn print(env: &Environment) -> Result<()> {
    let backup = env.world.archive.back_up(std::iter::empty());
    warn(&backup.left_out);
    let text = backup.to_text();
    ensure!(text.len() <= LIMIT.0, "the backup would pass the limit of {}; copy the data folder instead", LIMIT.1);
    output::print(&text)
}

pub fn restore(env: &Environment, file: &Path) -> Result<()> {
    let named = || format!("cannot restore {}", file.display());
    let text = read_text(file, LIMIT).with_context(named)?;
    if !Backup::is_one(&text) {
        let session = Session::from_record(&text).with_context(named)?;
        env.world.archive.adopt(session.clone(), None).with_context(named)?;
        return output::print(&format!("Stored: {}.\n", escape_controls(&about::summary(&session))));
    }
    let backup = Backup::parse(&text).with_context(named)?;
    let restored = env.world.archive.restore(&backup).with_context(named)?;
    ensure!(restored.problems.is_empty(), "{restored}");
    output::print(&format!("{restored}\n"))
}
