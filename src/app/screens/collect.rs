//! What a teacher can do with what has been collected.

use crate::app::action::Action;
use crate::app::classroom::{Classroom, Stage, Teaching};
use crate::app::offer::Offer;

impl Classroom {
    pub(in crate::app) fn offers(&self) -> Vec<Offer> {
        let Stage::Done(collection, results) = &self.stage else { return Vec::new() };
        let has_report = collection.has_finished_game();
        vec![
            Offer::new("Show the report", Teaching::ShowReport).primary().only_if(has_report),
            Offer::new("Copy whom to chase", Action::Copy(results.to_chase.join("\n")))
                .only_if(!results.to_chase.is_empty()),
            Offer::new("Download the report", Teaching::DownloadReport).only_if(has_report),
            Offer::new("Download as CSV", Teaching::DownloadTable),
            Offer::new("Start again", Teaching::StartAgain),
        ]
    }
}
