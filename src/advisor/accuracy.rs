//! One figure for how well a game was played.
//!
//! It is the game's decisions, as a share of those decisions plus half its losses, all counted in inaccuracies. A turn
//! is a whole decision if the defaults would have lost an inaccuracy there, and that much less if they lose less. So a
//! turn that needed no thought, or came after the game was decided, adds nothing, and any loss lowers the figure.

/// What every game counts as, so that one slip in a game of easy turns is not ruin.
const FIRST_DECISIONS: f64 = 2.0;
const LOSS_WEIGHT: f64 = 0.5;

/// From 0 to 100, to one decimal. Each turn gives what the defaults would have lost, and what its orders lost.
pub fn accuracy(turns: impl Iterator<Item = (f64, f64)>, inaccuracy: f64) -> f64 {
    let (mut decisions, mut losses) = (FIRST_DECISIONS, 0.0);
    for (stake, loss) in turns {
        let [stake, loss] = [stake, loss].map(|figure| (figure / inaccuracy.max(f64::MIN_POSITIVE)).max(0.0));
        decisions += stake.min(1.0);
        // A loss too small to be marked is partly the advisor's own error, and counts for less.
        losses += loss * loss.min(1.0);
    }
    (1_000.0 * decisions / (decisions + LOSS_WEIGHT * losses)).round() / 10.0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::accuracy;
    use crate::games::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn loss_lowers_it_and_easy_turns_do_not_raise_it(
            turns in prop::collection::vec((0.0..30.0, 0.0..30.0), 0..30), easy in 0..50_usize, slip in 0.0..9.0,
        ) {
            let with = |more: Vec<(f64, f64)>| accuracy(turns.iter().copied().chain(more), 3.0);
            prop_assert_eq!(with(vec![(0.0, 0.0); easy]), with(vec![]));
            prop_assert!((0.0..=with(vec![])).contains(&with(vec![(0.0, slip)])));
            prop_assert_eq!(accuracy(turns.iter().map(|&(stake, _)| (stake, 0.0)), 3.0), 100.0);
        }
    }
}
