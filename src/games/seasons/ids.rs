//! Cards and events by number, and sets of them, so that a day is quick to work out.

use std::marker::PhantomData;

/// Of the buildings, charters and events of a scenario file together.
pub const MOST_CARDS: usize = 200;
/// An event puts two cards in the deck: its answers.
const WORDS: usize = (2 * MOST_CARDS).div_ceil(64);

/// An index into one of the deck's tables.
pub trait Id: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardId(usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventId(usize);

impl Id for CardId {
    fn at(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

impl Id for EventId {
    fn at(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

/// It has room for every id of a scenario that passes vetting, and ignores others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Set<I>([u64; WORDS], PhantomData<I>);

impl<I: Id> Set<I> {
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    pub fn contains(&self, id: I) -> bool {
        self.0.get(id.index() / 64).is_some_and(|word| word >> (id.index() % 64) & 1 == 1)
    }

    pub fn insert(&mut self, id: I) {
        if let Some(word) = self.0.get_mut(id.index() / 64) {
            *word |= 1 << (id.index() % 64);
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]), PhantomData)
    }

    pub fn among(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]), PhantomData)
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|word| i64::from(word.count_ones())).sum()
    }

    /// In the deck's order.
    pub fn iter(&self) -> impl Iterator<Item = I> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let index = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(I::at(index))
        })
    }
}

impl<I: Id> FromIterator<I> for Set<I> {
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        let mut set = Self::EMPTY;
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}
