//! Work spread over the cores.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// The result for each place from 0 to `count`, in order. For work that takes much longer than a lock.
///
/// Code that is generic over the game uses this, since a parallel iterator would be compiled again for every game.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results = Vec::from_iter((0..count).map(|_| Mutex::new(None)));
    for_each(count, &|place| {
        let result = work(place);
        *results[place].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    results.into_iter().filter_map(|result| result.into_inner().unwrap_or_else(PoisonError::into_inner)).collect()
}

fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(work);
}
