//! What a teacher can do with what has been collected.

use crate::app::classroom::{Classroom, Teaching};
use crate::app::offer::Offer;

impl Classroom {
    pub(in crate::app) fn offers(&self) -> Vec<Offer> {
        let Ok(collection) = self.collection() else { return Vec::new() };
        let has_report = collection.scenario().is_ok();
        vec![
            Offer::new("Show the report", Teaching::ShowReport).primary().only_if(has_report),
            Offer::new("Download the report", Teaching::DownloadReport).only_if(has_report),
            Offer::new("Download as CSV", Teaching::DownloadTable),
            Offer::new("Start again", Teaching::StartAgain),
        ]
    }
}
