//! Why the village refuses orders, and what would work.

use std::fmt;

use super::nouns::RECRUITS;
use crate::engine::words::number;
use crate::games::settlement::roles::RolesError;

#[derive(Debug, PartialEq)]
pub struct Refusal(pub RolesError);

/// A refused order can cost more than fits in an `i64`.
fn wide_cost(count: i64, each: i64) -> String {
    number(i128::from(count) * i128::from(each))
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            RolesError::Negative(role) => write!(out, "The number of {role} cannot be negative; 0 means none."),
            RolesError::Recruits { recruit, cost, food } => write!(
                out,
                "{} {} food; you have {}, enough for {}.",
                RECRUITS.doing(recruit, "needs", "need"),
                wide_cost(recruit, cost),
                number(food),
                number(food / cost)
            ),
            RolesError::Training { new, cost, products, present } => write!(
                out,
                "{} new {} {} products; you have {}, enough for {} more, {} in all.",
                number(new),
                if new == 1 { "soldier needs" } else { "soldiers need" },
                wide_cost(new, cost),
                number(products),
                number(products / cost),
                number(present + products / cost)
            ),
            RolesError::Total { roles, people } => write!(
                out,
                "The roles add up to {}, but with the recruits the people are {}.",
                number(roles),
                number(people)
            ),
        }
    }
}
