//! What cards cost and give.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goods {
    pub food: i64,
    pub products: i64,
    pub people: i64,
}

impl Goods {
    pub const NONE: Self = Self { food: 0, products: 0, people: 0 };

    /// How much more there is of each than `other` has; 0 where there is no more.
    pub fn beyond(self, other: Self) -> Self {
        Self {
            food: (self.food - other.food).max(0),
            products: (self.products - other.products).max(0),
            people: (self.people - other.people).max(0),
        }
    }
}
