//! `granary backup` and `granary restore`

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::output;
use crate::engine::words::escape_controls;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::warn;
use crate::front::terminal::files::read_text;
use crate::front::terminal::meter::Meter;
use crate::play::Session;
use crate::play::pages::about;
use crate::store::Restore;
use crate::store::backup::{Backup, LIMIT, Records};

const MOST_WHOLE_RECORDS: usize = 5_000;

pub fn print(env: &Environment) -> Result<()> {
    let written = |records| {
        let backup = env.world.archive.back_up(records, &[]);
        (backup.to_text(), backup.left_out)
    };
    let whole = (env.world.archive.places().len() <= MOST_WHOLE_RECORDS).then(|| written(Records::Whole));
    let (text, left_out) = whole.filter(|(text, _)| text.len() <= LIMIT.0).unwrap_or_else(|| written(Records::Brief));
    warn(&Vec::from_iter(left_out.iter().map(|cause| format!("left out of the backup: {cause}"))));
    ensure!(text.len() <= LIMIT.0, "the backup would pass the limit of {}; copy the data folder instead", LIMIT.1);
    output::print(&text)
}

pub fn restore(env: &Environment, file: &Path) -> Result<()> {
    let named = || format!("cannot restore {}", file.display());
    let text = read_text(file, LIMIT).with_context(named)?;
    if !Backup::is_one(&text) {
        let session = Session::from_record(&text).with_context(named)?;
        env.world.archive.adopt(session.clone()).with_context(named)?;
        return output::print(&format!("Stored: {}.\n", escape_controls(&about::summary(&session))));
    }
    let backup = Backup::parse(&text).with_context(named)?;
    let (mut restore, meter) = (Restore::new(&env.world.archive, backup), Meter::new("Restoring"));
    while !restore.is_over() {
        restore.step();
        meter.show(restore.percent());
        if restore.is_waiting() {
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    drop(meter);
    ensure!(restore.is_complete(), "{restore}");
    output::print(&format!("{restore}\n"))
}
