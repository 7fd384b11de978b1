//! What a hint says when the best orders let people starve.

use crate::engine::advice::Drawback;
use crate::engine::view::View;
use crate::engine::words::PEOPLE;

/// `feeding_all` finds the best orders that feed everyone, if any do.
pub fn starvation<G: View>(starved: i64, feeding_all: impl FnOnce() -> Option<G::Orders>) -> Option<Drawback<G>> {
    let avoided_by = (starved > 0).then(feeding_all)?.map(|orders| ("Best feeding all", orders));
    let admission = match avoided_by {
        Some(_) => format!("The best orders starve {} on purpose.", PEOPLE.count(starved)),
        None => "No orders can feed everyone this time.".into(),
    };
    Some(Drawback { admission, avoided_by })
}
