//! A year's luck, split among its causes.

use super::odds::Chances;
use super::settings::Hammurabi;
use super::solver::HammurabiSolver;
use crate::engine::rules::Turn;
use crate::engine::solver::Solver;
use crate::engine::words::{PEOPLE, number};
use crate::games::farming::{BUSHELS, NEWCOMERS};

/// Learns the fortune a part at a time, and credits each part with how far it moves the outlook.
pub fn by_cause(game: &Hammurabi, solver: &HammurabiSolver, turn: &Turn<Hammurabi>, luck: f64) -> Vec<(String, f64)> {
    let Turn { before, plan, fortune, report, .. } = turn;
    let mut chances = game.chances();
    let mut outlook = solver.worth_over(game, before, plan, &chances);
    let mut learn = |learnt: &dyn Fn(&mut Chances)| {
        learnt(&mut chances);
        let unknowing = std::mem::replace(&mut outlook, solver.worth_over(game, before, plan, &chances));
        outlook - unknowing
    };
    let plague = match report.plague_deaths {
        0 => "no plague".into(),
        dead => format!("a plague that killed {}", PEOPLE.count(dead)),
    };
    let rats = match report.rats_ate {
        0 => "no rats".into(),
        eaten => format!("rats eating {}", BUSHELS.count(eaten)),
    };
    let newcomers = if report.arrived == 0 { "no newcomers".into() } else { NEWCOMERS.count(report.arrived) };
    let mut causes = vec![
        (plague, learn(&|chances| chances.plagues = vec![(fortune.plague, 1.0)])),
        (format!("a yield of {}", number(fortune.crop)), learn(&|chances| chances.crops = vec![(fortune.crop, 1.0)])),
        (rats, learn(&|chances| chances.rats = vec![(fortune.rats, 1.0)])),
        (newcomers, learn(&|chances| chances.migrants = vec![(fortune.migrants, 1.0)])),
    ];
    if turn.outcome.is_none() && game.land.price.len() > 1 {
        let knowing_all = solver.worth(game, before, plan) + luck;
        causes.push((format!("a new land price of {}", number(fortune.next_price)), knowing_all - outlook));
    }
    causes
}
