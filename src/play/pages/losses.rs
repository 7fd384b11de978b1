//! Where a simulated player loses points.

use crate::advisor::judge::VISIBLE;
use crate::advisor::regret::Regret;
use crate::engine::page::{Block, Column, Datum, Table, Tone, prose, row};
use crate::engine::words::{capitalised, number};
use crate::play::scenario::Scenario;

const MOST_TURNS_SHOWN: usize = 5;

pub fn page(scenario: &Scenario, regret: &Regret, is_rough: bool) -> Vec<Block> {
    let (mean, turn_name) = (regret.mean(), scenario.rules.turn_name());
    let mut blocks = vec![
        Block::Heading("Regret".into()),
        prose(format!("Mean loss {mean:.2} a game, standard error {:.2}.", regret.std_error())),
    ];
    blocks.extend(is_rough.then(|| prose(Tone::Warn.on("The advisor is rough in this scenario, and so are these."))));
    if mean < VISIBLE {
        return blocks;
    }
    let mut turns = Vec::from_iter(regret.by_turn());
    turns.sort_by(|a, b| b.1.total_cmp(&a.1));
    let rows = turns.iter().take(MOST_TURNS_SHOWN);
    let rows = rows.map(|&(turn, loss)| row![turn, Datum::Decimal(loss), Datum::Chance(loss / mean)]);
    let columns = [Column::right(capitalised(turn_name.one())), Column::right("Mean loss"), Column::right("Share")];
    blocks.extend([Block::Gap, Block::Table(Table::new(columns, rows)), Block::Heading("The worst decisions".into())]);
    blocks.extend(regret.worst.iter().map(|worst| {
        let place = format!("Game {}, {} {}", number(worst.game as i64), turn_name.one(), worst.turn);
        prose(format!("- {place}, lost {}: {}. Best: {}.", Datum::Decimal(worst.loss), worst.played, worst.better))
    }));
    blocks
}
