//! How far the advisor has got, for commands that wait for it.

use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::solver::Progress;

/// Quicker work shows nothing.
const LONG_WAIT: Duration = Duration::from_secs(1);

/// It draws on standard error, if that is a terminal, and clears its line when dropped.
pub fn metered() -> Progress {
    let style = ProgressStyle::with_template("The advisor is working this scenario out: {pos}%");
    let meter = ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let meter = meter.with_finish(ProgressFinish::AndClear);
    Progress::told_to(move |percent| {
        if meter.elapsed() > LONG_WAIT {
            meter.set_position(percent.into());
        }
        ControlFlow::Continue(())
    })
}
