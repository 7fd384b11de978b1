//! A scenario's balance in words, for its author.

use crate::advisor::balance::{Balance, CardCount, FacetCount, Figures};
use crate::engine::page::{Block, Column, Datum, Table, Tone, prose, row};
use crate::engine::view::Facet;
use crate::engine::words::{Noun, capitalised, chance, listed};

/// A card that was offered fewer times than this is not judged.
const FEWEST_OFFERS: u64 = 10;
/// A share of games or of offers that is as good as none.
const HARDLY: f64 = 0.02;

pub fn warnings(balance: &Balance) -> Vec<String> {
    let mut warnings = Vec::new();
    let (advisor, usual) = (balance.player("advisor"), balance.player("default").unwrap_or_default());
    match balance.players.iter().map(|player| player.1.won).fold(0.0, f64::max) {
        0.0 if advisor.is_some() => warnings.push("It cannot be won: not even the advisor won a game.".into()),
        0.0 => warnings.push("Perhaps it cannot be won: no player won a game.".into()),
        most @ ..0.05 => warnings.push(format!("It can hardly be won: the best player wins {}.", chance(most))),
        _ => {}
    }
    if usual.won >= 0.5 {
        warnings.push(format!("The defaults win {} of games, so pressing Enter is enough.", chance(usual.won)));
    }
    if let Some(random) = balance.player("random").filter(|random| random.won >= 0.5) {
        warnings.push(format!("Random orders win {} of games.", chance(random.won)));
    }
    let Some(advisor) = advisor else { return warnings };
    if advisor.won > 0.0 && balance.skill_share() < Some(0.1) {
        warnings.push("Skill hardly shows: the advisor does little better than the defaults.".into());
    }
    let is_judged = |card: &CardCount| card.offered >= FEWEST_OFFERS;
    let mut name_cards = |fault: &str, has_it: &dyn Fn(&CardCount) -> bool| {
        let ids = Vec::from_iter(balance.cards.iter().filter(|card| has_it(card)).map(|card| card.id.clone()));
        let verb = if ids.len() == 1 { "is" } else { "are" };
        warnings.extend((!ids.is_empty()).then(|| format!("{} {verb} {fault}.", listed(&ids))));
    };
    name_cards("never taken, or almost never; try a lower cost", &|card| is_judged(card) && card.rate() <= HARDLY);
    name_cards("always taken, or almost always; try a higher cost", &|card| {
        is_judged(card) && card.rate() >= 1.0 - HARDLY
    });
    name_cards("never offered in these games", &|card| card.offered == 0);
    warnings
}

pub fn page(name: &str, balance: &Balance, warnings: &[String]) -> Vec<Block> {
    let player = |&(name, Figures { mean_score, sd, won, scored_nothing }): &(&str, Figures)| {
        row![name, Datum::Decimal(mean_score), Datum::Decimal(sd), Datum::Chance(won), Datum::Chance(scored_nothing)]
    };
    let columns =
        [Column::left("Player")].into_iter().chain(["Mean score", "Spread", "Won", "Scored 0"].map(Column::right));
    let games = Noun::new("game", "games").count(balance.games as i64);
    let mut blocks = vec![
        prose(format!("{games} of {name} for each player, on the same seeds. The spread is a standard deviation.")),
        Block::Gap,
        Block::Table(Table::new(columns, balance.players.iter().map(player))),
    ];
    let mut findings = Vec::new();
    findings.extend(balance.skill_share().map(|share| {
        format!(
            "Between the advisor and the defaults, {:.0}% of the result is skill, and the rest luck.",
            100.0 * share
        )
    }));
    findings.extend(
        balance.skill_in_sd().map(|lead| format!("The advisor's lead is {} times its spread.", Datum::Decimal(lead))),
    );
    findings.extend(balance.fixed_ranking.zip(balance.player("advisor")).map(|(ranked, best)| {
        let loss = 100.0 * (1.0 - ranked.mean_score / best.mean_score.max(f64::MIN_POSITIVE));
        format!("Taking offers by one fixed ranking loses {}% of its score.", Datum::Decimal(loss))
    }));
    findings.extend(
        balance.commonest_set.map(|share| format!("Its commonest set of them comes in {} of games.", chance(share))),
    );
    let percent = |part: f64, whole: f64| format!("{:.0}%", 100.0 * part / whole.max(f64::MIN_POSITIVE));
    if let Some(best) = balance.player("advisor") {
        findings.push(format!("Its spread is {} of its mean.", percent(best.sd, best.mean_score)));
        findings.extend(balance.best_plans.zip(balance.random_cards).map(|(planned, random)| {
            let (kept, left) =
                (percent(planned.mean_score, best.mean_score), percent(random.mean_score, planned.mean_score));
            format!("The best plans keep {kept} of its score, and with cards taken at random {left} of that.")
        }));
    }
    findings.extend(balance.dead_offers.map(|share| format!("It can pay for nothing in {} of offers.", chance(share))));
    for facet in [Facet::Charter, Facet::Winter] {
        let sentence = |ratio| format!("The worst {facet} scores {} of what the best does.", percent(ratio, 1.0));
        findings.extend(balance.evenness(facet).map(sentence));
    }
    findings.extend(balance.moved_by_winter.map(|share| {
        format!("The winter moves how often {} of buildings are taken, by 15 points or more.", percent(share, 1.0))
    }));
    if !findings.is_empty() {
        blocks.extend([Block::Gap, prose(findings.join(" "))]);
    }
    for (facet, counts) in &balance.facets {
        let columns = [Column::left(capitalised(&facet.to_string()))].into_iter();
        let row = |own: &FacetCount| {
            row![&*own.id, Datum::Chance(own.share), Datum::Decimal(own.mean_score), Datum::Chance(own.won)]
        };
        let table =
            Table::new(columns.chain(["Games", "Mean score", "Won"].map(Column::right)), counts.iter().map(row));
        blocks.extend([Block::Gap, Block::Table(table)]);
    }
    if balance.facets.contains_key(&Facet::Engine) {
        blocks
            .push(prose(Tone::Dim.on("A game's engine is the kind of which it built most, if that is three or more.")));
    }
    if !balance.cards.is_empty() {
        let columns = [Column::left("Card")].into_iter().chain(["Offered", "Chosen", "Share"].map(Column::right));
        let card =
            |card: &CardCount| row![&*card.id, card.offered as i64, card.chosen as i64, Datum::Chance(card.rate())];
        blocks.extend([Block::Gap, Block::Table(Table::new(columns, balance.cards.iter().map(card)))]);
    }
    blocks.push(Block::Gap);
    blocks.extend(warnings.iter().map(|warning| prose(Tone::Warn.on(format!("Warning: {warning}")))));
    blocks.extend(warnings.is_empty().then(|| prose("No warnings.")));
    blocks
}
