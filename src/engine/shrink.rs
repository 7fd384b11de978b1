//! Finds the setting to name when a scenario is too large for its solver.

use super::limits::last_passing;
use super::solver::Unsolved;
use super::words::{listed, number};

/// A setting that makes a solver's work grow: its key, the least that it may be, and where it is.
pub type Size<G> = (&'static str, i64, fn(&mut G) -> &mut i64);

/// Refuses a game for this `cause`, naming the one setting that has to shrink least for the game to fit, or else
/// several that would do it together.
pub fn refusal<G: Clone>(game: &G, cause: &str, sizes: &[Size<G>], fits: impl Fn(&G) -> bool) -> Unsolved {
    let with = |game: &G, &(.., place): &Size<G>, value| {
        let mut changed = game.clone();
        *place(&mut changed) = value;
        changed
    };
    let alone = sizes.iter().filter(|size| fits(&with(game, size, size.1))).map(|size @ &(key, least, place)| {
        let now = *place(&mut game.clone());
        let most = last_passing(least, now, |value| fits(&with(game, size, value)));
        (most as f64 / now.max(1) as f64, format!("`{key}` to {}", number(most)))
    });
    let together = || {
        let fits_at_least =
            |sizes: &[&Size<G>]| fits(&sizes.iter().fold(game.clone(), |game, size| with(&game, size, size.1)));
        let mut needed = Vec::from_iter(sizes);
        for spared in (0..sizes.len()).rev() {
            let others = [&needed[..spared], &needed[spared + 1..]].concat();
            if !others.is_empty() && fits_at_least(&others) {
                needed = others;
            }
        }
        listed(&Vec::from_iter(needed.iter().map(|(key, ..)| format!("`{key}`"))))
    };
    let remedy = alone.max_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(together, |(_, remedy)| remedy);
    Unsolved::TooLarge(format!("{cause}; shrink {remedy}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_change_is_named_or_else_all_that_are_needed() {
        let sizes: [Size<[i64; 3]>; 3] =
            [("a", 1, |game| &mut game[0]), ("b", 1, |game| &mut game[1]), ("c", 1, |game| &mut game[2])];
        let remedy = |game| refusal(&game, "too big", &sizes, |game| game.iter().sum::<i64>() <= 100);
        assert_eq!(remedy([30, 80, 5]), Unsolved::TooLarge("too big; shrink `b` to 65".into()));
        assert_eq!(remedy([200, 5, 200]), Unsolved::TooLarge("too big; shrink `a` and `c`".into()));
    }
}
