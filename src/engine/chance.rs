//! Seeded chance. Every value that this file produces is pinned for ever: a seed must keep giving the same game.

use std::hash::Hasher;

use fnv::FnvHasher;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::limits::Interval;

/// What SplitMix64 adds to its state for each number, so a multiple of it jumps ahead.
const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

/// FNV-1a, which unlike the standard library's hashers is the same in every version.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// Separate streams, so that neither the wording nor a random player can disturb the luck.
#[derive(Clone, Copy)]
pub enum Stream {
    Luck = 0,
    Story = 1,
    Player = 2,
}

/// A seed's text, hashed.
#[derive(Clone, Copy, Debug)]
pub struct Seed(u64);

impl Seed {
    pub fn new(text: &str) -> Self {
        Self(fingerprint(text.as_bytes()))
    }

    /// The seed of this one's text followed by `more`.
    pub fn followed_by(self, more: &str) -> Self {
        let mut hasher = FnvHasher::with_key(self.0);
        hasher.write(more.as_bytes());
        Self(hasher.finish())
    }

    /// Fresh dice for one turn; turn 0 sets up the game. Each turn owns 2³² numbers of the sequence.
    #[inline]
    pub fn dice(self, stream: Stream, turn: i64) -> Dice {
        let position = ((stream as u64) << 56).wrapping_add((turn as u64) << 32);
        Dice(SplitMix64::seed_from_u64(self.0.wrapping_add(position.wrapping_mul(STRIDE))))
    }
}

/// A source of fair rolls.
pub struct Dice(SplitMix64);

impl Dice {
    /// A number from `low` to `high`, each equally likely (Lemire's multiply-and-reject method).
    #[inline]
    pub fn roll(&mut self, low: i64, high: i64) -> i64 {
        let faces = (high - low + 1) as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(faces);
            let remainder = product as u64;
            if remainder >= faces || remainder >= faces.wrapping_neg() % faces {
                return low + (product >> 64) as i64;
            }
        }
    }

    #[inline]
    pub fn within<const LOW: i64, const HIGH: i64>(&mut self, interval: Interval<LOW, HIGH>) -> i64 {
        self.roll(interval.low, interval.high)
    }

    #[inline]
    pub fn happens(&mut self, percent: i64) -> bool {
        self.roll(1, 100) <= percent
    }
}

/// The possible results of [`Dice::happens`], each with its probability.
pub fn either_way(percent: i64) -> impl Iterator<Item = (bool, f64)> + Clone {
    [(true, percent), (false, 100 - percent)]
        .into_iter()
        .filter(|&(_, percent)| percent > 0)
        .map(|(happens, percent)| (happens, percent as f64 / 100.0))
}

/// Whether [`Dice::happens`] can give this result.
pub fn can_be(happens: bool, percent: i64) -> bool {
    either_way(percent).any(|(possible, _)| possible == happens)
}

/// Each possible sum of some equal dice, with its probability.
pub fn dice_sums(dice: i64, sides: i64) -> Vec<(i64, f64)> {
    let sides = sides as usize;
    // Whole-number counts keep the tails exact: 1,000 sides to the power of 10 fits.
    let mut ways = vec![1u128];
    for _ in 0..dice {
        let mut window = 0;
        ways = (0..ways.len() + sides - 1)
            .map(|sum| {
                window += ways.get(sum).unwrap_or(&0);
                window -= sum.checked_sub(sides).map_or(0, |left| ways[left]);
                window
            })
            .collect();
    }
    let total = ways.iter().sum::<u128>() as f64;
    (dice..).zip(ways).map(|(sum, ways)| (sum, ways as f64 / total)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(fingerprint(b"foobar"), 0x8594_4171_f739_67e8);
        assert_eq!(Seed::new("foo").followed_by("bar").0, Seed::new("foobar").0);
    }

    #[test]
    fn golden_rolls_never_change() {
        let rolls = |seed: &str, stream, turn| {
            let mut dice = Seed::new(seed).dice(stream, turn);
            [6, 100, 1_000_000_000_000].map(|high| dice.roll(1, high))
        };
        assert_eq!(rolls("42", Stream::Luck, 0), [2, 76, 549_855_099_792]);
        assert_eq!(rolls("42", Stream::Luck, 1), [6, 30, 718_700_247_961]);
        assert_eq!(rolls("tuesday", Stream::Luck, 1000), [5, 56, 377_778_137_119]);
        assert_eq!(rolls("麦", Stream::Player, 7), [3, 11, 557_511_750_497]);
    }

    #[test]
    fn two_dice_make_a_triangle() {
        let sums = dice_sums(2, 3);
        assert_eq!(sums, [(2, 1.0 / 9.0), (3, 2.0 / 9.0), (4, 3.0 / 9.0), (5, 2.0 / 9.0), (6, 1.0 / 9.0)]);
    }
}
