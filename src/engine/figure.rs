//! A position as numbers, for programs that learn.

#![cfg_attr(not(feature = "python"), allow(dead_code, reason = "only the Python package observes a game"))]

use super::limits::CEILING;

/// One number of a position, from 0 to `most`.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub name: &'a str,
    /// The id of the card that it is about, if any.
    pub card: Option<&'a str>,
    pub value: f64,
    pub most: i64,
}

impl<'a> Figure<'a> {
    #[inline]
    pub fn up_to(most: i64, name: &'a str, value: i64) -> Self {
        Self { name, card: None, value: value as f64, most }
    }

    #[inline]
    pub fn quantity(name: &'a str, value: i64) -> Self {
        Self::up_to(CEILING, name, value)
    }

    pub fn of_card(self, id: &'a str) -> Self {
        Self { card: Some(id), ..self }
    }
}
