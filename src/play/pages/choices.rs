//! The options of a choice, in words.

use crate::engine::view::{NamedOption, NamedPlan};
use crate::engine::words::listed;

/// `29 products`; empty if it is free.
pub fn cost(option: &NamedOption) -> String {
    listed(&option.cost.iter().map(|(amount, unit)| unit.count(*amount)).collect::<Vec<_>>())
}

/// `Mill (farm)`
pub fn name(option: &NamedOption) -> String {
    if option.kind.is_empty() { option.name.clone() } else { format!("{} ({})", option.name, option.kind) }
}

/// `Mill, for 29 products. Harvest +10%.`
pub fn sentence(option: &NamedOption, is_open: bool) -> String {
    let price = match cost(option) {
        free if free.is_empty() => free,
        cost if is_open || option.is_barred => format!(", for {cost}"),
        cost => format!(", for {cost}, which you cannot pay"),
    };
    let parts = [&option.description, &option.fits, &option.worth_today, &option.flavour]
        .into_iter()
        .filter(|part| !part.is_empty());
    parts.fold(format!("{}{price}.", name(option)), |sentence, part| format!("{sentence} {part}"))
}

/// `To the fields (9 recruits, 6 soldiers, 0 workers): 104 food in sun, 40 in rain, 26 products; safe tonight.`
pub fn plan_sentence(plan: &NamedPlan) -> String {
    format!("{} ({}): {}; {}.", plan.name, plan.numbers, plan.outlook.replace(" · ", "; "), plan.risk.words)
}
