//! The options of a choice, in words.

use crate::engine::view::NamedOption;
use crate::engine::words::listed;

/// `29 products`; empty if it is free.
pub fn cost(option: &NamedOption) -> String {
    listed(&option.cost.iter().map(|(amount, unit)| unit.count(*amount)).collect::<Vec<_>>())
}

/// `Mill, for 29 products. Harvest +10%.`
pub fn sentence(option: &NamedOption, is_open: bool) -> String {
    let price = match cost(option) {
        free if free.is_empty() => free,
        cost if is_open => format!(", for {cost}"),
        cost => format!(", for {cost}, which you cannot pay"),
    };
    format!("{}{price}. {} {}", option.name, option.description, option.flavour).trim_end().into()
}
