//! What the help says on a screen that needs explaining.

use crate::advisor::review::Review;
use crate::engine::page::{Block, prose};

pub fn review(review: Option<&Review>) -> Vec<Block> {
    let terms = "Accuracy, from 0 to 100, sets what your orders lost against how many turns took thought. \
        The outlook is what best play would expect after each turn. A turn's loss is how much less its orders \
        expected than the best ones; its luck is what the dice then added or took away.";
    let caveat = review.and_then(|review| review.caveat.clone()).map(prose);
    [Block::Heading("Reading a review".into()), prose(terms)].into_iter().chain(caveat).collect()
}
