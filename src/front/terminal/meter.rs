//! How far a long piece of work has got, for commands that wait for it.

use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::solver::Progress;
use crate::store::host::ADVISOR_AT_WORK;

/// Quicker work shows nothing.
const LONG_WAIT: Duration = Duration::from_secs(1);

/// It draws on standard error, if that is a terminal, and clears its line when dropped.
pub struct Meter(ProgressBar);

impl Meter {
    pub fn new(work: &str) -> Self {
        let style = ProgressStyle::with_template(&format!("{work}: {{pos}}%"));
        let bar = ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, percent: u32) {
        if self.0.elapsed() > LONG_WAIT {
            self.0.set_position(percent.into());
        }
    }
}

/// For the advisor's work.
pub fn metered() -> Progress {
    let meter = Meter::new(ADVISOR_AT_WORK);
    Progress::told_to(move |percent| {
        meter.show(percent);
        ControlFlow::Continue(())
    })
}
