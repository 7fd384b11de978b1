//! Why orders are illegal, and what would work.

use std::fmt;

use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::position::Deal;
use super::vocabulary::Words;
use crate::engine::limits::quote;
use crate::engine::words::{listed, number};
use crate::games::settlement::roles::RolesError;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The choice is not one of the morning's options.
    NotDealt {
        given: Option<String>,
        deal: Deal,
    },
    /// No building stands that the card needs.
    Closed(CardId),
    TooDear {
        card: CardId,
        cost: Goods,
        stock: Goods,
    },
    /// There are more recruits than travellers.
    TooFewTravellers {
        travellers: i64,
    },
    Roles(RolesError),
}

/// A reason, with the scenario in whose words it is told.
pub struct Refusal {
    pub reason: Reason,
    game: Seasons,
}

impl Refusal {
    pub fn new(game: &Seasons, reason: Reason) -> Self {
        Self { reason, game: game.clone() }
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.reason.fmt(out)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (game, words) = (&self.game, &self.game.words);
        out.write_str(&match self.reason {
            Reason::NotDealt { ref given, deal } => not_dealt(game, given.as_deref(), deal),
            Reason::Closed(card) => format!("\"{}\" needs {}.", game.deck[card].name, game.needs_in_words(card)),
            Reason::TooDear { card, cost, stock } => too_dear(game, card, cost, stock),
            Reason::TooFewTravellers { travellers: 0 } => {
                format!("No {} came today, so there can be no {}.", words.travellers.many(), words.recruits.many())
            }
            Reason::TooFewTravellers { travellers } => {
                format!("Only {} came today, so that is the most who can join.", words.travellers.count(travellers))
            }
            Reason::Roles(error) => illegal_roles(words, error),
        })
    }
}

fn not_dealt(game: &Seasons, given: Option<&str>, deal: Deal) -> String {
    let open = Vec::from_iter(game.options(deal).into_iter().flatten().map(|card| &*game.deck[card].id)).join(", ");
    let given = quote(&given.into());
    match deal {
        Deal::Nothing => format!("There is nothing to choose today, so `choice` must be null, not {given}."),
        Deal::Offer(_) => format!("`choice` must be null or one of {open}, not {given}."),
        Deal::Event(_) => format!("The event needs an answer: `choice` must be one of {open}, not {given}."),
    }
}

fn too_dear(game: &Seasons, card: CardId, cost: Goods, stock: Goods) -> String {
    let words = &game.words;
    let stores = [(&words.food, cost.food, stock.food), (&words.products, cost.products, stock.products)];
    let lacking = stores.into_iter().filter(|&(_, cost, stock)| cost > stock);
    let (costs, stocks): (Vec<_>, Vec<_>) =
        lacking.map(|(word, cost, stock)| (word.count(cost), number(stock))).unzip();
    format!("\"{}\" costs {}; you have {}.", game.deck[card].name, listed(&costs), listed(&stocks))
}

fn illegal_roles(words: &Words, error: RolesError) -> String {
    match error {
        RolesError::Negative(_) => "An order cannot be negative; 0 means none.".into(),
        RolesError::Recruits { recruit, cost, food } => format!(
            "{} {}; you have {}, enough for {}.",
            words.recruits.doing(recruit, "needs", "need"),
            words.food.count(recruit.saturating_mul(cost)),
            number(food),
            number(food / cost)
        ),
        RolesError::Training { cost, products, present, .. } => format!(
            "A new {} costs {}; you have {}, enough for {} more, {} in all.",
            words.soldiers.one(),
            words.products.count(cost),
            number(products),
            number(products / cost.max(1)),
            number(present + products / cost.max(1))
        ),
        RolesError::Total { roles, people } => format!(
            "The roles add up to {}, but with the {} there are {}.",
            number(roles),
            words.recruits.many(),
            words.people.count(people)
        ),
    }
}
