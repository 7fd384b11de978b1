//! Where the difference between two orders comes from, in people, as the playouts found it.

use strum::VariantArray;

use super::advisor::playouts::{Account, Cause, DAYS_WATCHED};
use super::game::Seasons;
use super::plans::FOOD_A_PRODUCT;
use super::rules::Plan;
use crate::engine::words::{Noun, listed, tenths_down};
use crate::games::settlement::words::NOTABLE_RISK;

const MOST_PARTS: usize = 3;
const LEAST_SHORTAGE: i64 = 5;
/// A part is told if it is at least this much of the largest.
const TELLING: f64 = 0.2;
/// So many more in the next few days can only come from today's card.
const MANY_TRAVELLERS: f64 = 2.5;
/// So many more on average are more than the playouts' noise.
const MANY_BUILDINGS: f64 = 0.4;

/// The parts that matter, in tenths of a person that add up to the `gap`, the largest gain first.
pub fn parts(account: &Account, gap: f64) -> Vec<(Cause, i64)> {
    let mut parts = Vec::from_iter(Cause::VARIANTS.iter().copied().zip(account.people));
    parts.sort_by(|a, b| b.1.total_cmp(&a.1));
    // The largest gain is always told, and then whatever is largest either way.
    parts[1..].sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let least = TELLING * parts[0].1.max(parts[1].1.abs());
    let is_gain = parts[0].1 > 0.0;
    parts = parts
        .into_iter()
        .enumerate()
        .filter(|(place, part)| is_gain && (*place == 0 || part.1.abs() >= least))
        .map(|(_, part)| part)
        .take(MOST_PARTS)
        .collect();
    // A few playouts get the proportions better than the total, so the gains are scaled to fit it.
    let [gains, losses] = [1.0, -1.0].map(|sign: f64| parts.iter().map(|part| (sign * part.1).max(0.0)).sum::<f64>());
    let shrink = (gains / losses.max(gains)).min(1.0);
    let scaled = |part: f64| if part > 0.0 { part * (gap + shrink * losses) / gains } else { part * shrink };
    let mut tenths =
        Vec::from_iter(parts.into_iter().map(|(cause, part)| (cause, (10.0 * scaled(part)).round() as i64)));
    let excess = tenths.iter().map(|part| part.1).sum::<i64>() - (10.0 * gap).round() as i64;
    tenths.iter_mut().take(1).for_each(|part| part.1 -= excess);
    tenths.retain(|part| part.1 != 0);
    tenths
}

/// Whether the worse orders risk an overrun tonight that the better ones do not.
fn is_tonights([better, worse]: [&Plan; 2]) -> bool {
    worse.odds().overrun > better.odds().overrun + NOTABLE_RISK
}

impl Seasons {
    fn part_in_words(&self, cause: Cause, tenths: i64, is_tonights: bool) -> String {
        let (amount, is_gain, words) = (tenths_down(tenths.abs(), 10), tenths > 0, &self.words);
        let [more, fewer] = if is_gain { ["more", "fewer"] } else { ["fewer", "more"] };
        let risk = if is_gain { "are saved by a lower" } else { "are lost to a higher" };
        let nights = if is_tonights && is_gain { "" } else { " on later nights" };
        match cause {
            Cause::Recruits => format!("{amount} {more} {} are taken in", words.travellers.many()),
            Cause::Newcomers => format!("{amount} {more} are brought by buildings and events"),
            Cause::HeldRaids => format!("{amount} {fewer} die holding off {}", words.raid.many()),
            Cause::Sickness => format!("{amount} {fewer} die of sickness or cold"),
            Cause::Overrun => format!("{amount} {risk} risk of being overrun{nights}"),
            Cause::Starving => format!("{amount} {risk} risk of starving"),
        }
    }

    /// What the worse orders run short of, to lose people in this way.
    fn shortage(&self, cause: Cause, account: &Account, plans: [&Plan; 2]) -> Option<String> {
        let (words, [better, worse]) = (&self.words, plans);
        let lacks = |noun: &Noun, summed: f64, purpose: &str| {
            let amount = (summed / DAYS_WATCHED as f64).round() as i64;
            (amount >= LEAST_SHORTAGE)
                .then(|| format!("Yours leave you about {} short over the next days, {purpose}.", noun.count(amount)))
        };
        let lacks_products = FOOD_A_PRODUCT as f64 * account.products > account.food.max(0.0);
        let soldiers = words.soldiers.many();
        match cause {
            Cause::Recruits if account.travellers > MANY_TRAVELLERS => {
                Some(format!("With yours, fewer {} come.", words.travellers.many()))
            }
            // They were turned away today, by choice.
            Cause::Recruits
                if better.noon.people() - better.chosen.people() > worse.noon.people() - worse.chosen.people() =>
            {
                None
            }
            Cause::HeldRaids if worse.noon.soldiers > better.noon.soldiers => {
                Some(format!("The more {soldiers} fight, the more of them die."))
            }
            Cause::Overrun if is_tonights(plans) => Some("Yours leave you short of defence tonight.".into()),
            Cause::Recruits | Cause::Overrun | Cause::Newcomers if lacks_products => {
                let purpose = match account.buildings > MANY_BUILDINGS {
                    true => "so you miss a building later".into(),
                    false => format!("which are needed to train {soldiers}"),
                };
                lacks(&words.products, account.products, &purpose)
            }
            Cause::Recruits => {
                lacks(&words.food, account.food, &format!("so you must turn {} away", words.travellers.many()))
            }
            Cause::Starving => lacks(&words.food, account.food, "which a bad day can make fatal"),
            Cause::HeldRaids | Cause::Overrun => {
                lacks(&words.food, account.food, "so fewer can be spared from the fields to defend")
            }
            Cause::Newcomers | Cause::Sickness => None,
        }
    }

    /// `account` is that of the better orders less that of the worse.
    pub(super) fn account_in_words(&self, account: &Account, gap: f64, plans: [&Plan; 2]) -> Option<String> {
        let is_tonights = is_tonights(plans);
        let parts = parts(account, gap);
        let [gains, losses] = [1, -1].map(|sign| {
            let own = parts.iter().filter(|(_, tenths)| tenths.signum() == sign);
            listed(&Vec::from_iter(own.map(|&(cause, tenths)| self.part_in_words(cause, tenths, is_tonights))))
        });
        let although = if losses.is_empty() { losses } else { format!(", although {losses}") };
        let short = self.shortage(parts.first()?.0, account, plans).map(|words| words + " ").unwrap_or_default();
        let (total, people) = (tenths_down(parts.iter().map(|part| part.1).sum(), 10), self.words.people.many());
        Some(format!("{short}Played out, the better orders end with {total} more {people}: {gains}{although}."))
    }
}
