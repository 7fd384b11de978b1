//! Two orders played to the year's end on the same luck, to check the network's verdict and to say where it comes from.
//!
//! Final scores would need thousands of games. So a playout sums how far each morning's search lies from the network's
//! value of its dawn, which is the network's error and little else. It also steers round disasters, and books what each
//! night's risk of one costs.

use super::inputs::Setting;
use super::search::{ChosenDay, each_card};
use crate::advisor::learner::network::Network;
use crate::engine::chance::{Dice, Seed, Stream, either_way};
use crate::games::seasons::day::Fortune;
use crate::games::seasons::rules::Plan;
use crate::games::settlement::lookahead::Day;
use crate::games::settlement::state::{Settlement, starves};

/// Each side plays about so many days at most, in at least so many playouts and at most so many.
const DAYS_A_SIDE: i64 = 400;
const PLAYOUTS: (i64, i64) = (6, 30);
/// The playouts stop once the verdict's error is this part of it.
const SETTLED: f64 = 0.2;
/// The search seeks out the network's errors, so only this part of its lead is real on average.
const USUAL_PART: f64 = 0.9;
/// The usual error of the network's own verdict: a part of it, and a part of the better orders' value.
const USUAL_ERROR: (f64, f64) = (0.35, 0.015);
/// A loss is sure if it lies so many errors below the estimate.
const SURE: f64 = 2.1;
/// For so many days, stores are looked at to see what was short.
pub const DAYS_WATCHED: i64 = 4;

/// The ways in which people are won and lost.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::VariantArray)]
pub enum Cause {
    Recruits,
    Newcomers,
    HeldRaids,
    Sickness,
    Overrun,
    Starving,
}

/// What the rest of a year brought.
#[derive(Clone, Copy, Default)]
pub struct Account {
    /// By each [`Cause`]; negative for losses.
    pub people: [f64; <Cause as strum::EnumCount>::COUNT],
    /// The travellers and the stores of the next few days, summed.
    pub travellers: f64,
    pub food: f64,
    pub products: f64,
    /// Those that go up after today.
    pub buildings: f64,
    /// By how much the network was too low.
    error: f64,
}

impl Account {
    fn add(&mut self, other: &Self, factor: f64) {
        self.people.iter_mut().zip(other.people).for_each(|(sum, part)| *sum += factor * part);
        self.travellers += factor * other.travellers;
        self.food += factor * other.food;
        self.products += factor * other.products;
        self.buildings += factor * other.buildings;
        self.error += factor * other.error;
    }
}

/// Books the night's risks, and gives luck under which neither comes true, with the chance that none would have.
fn steer(day: &ChosenDay, noon: &Settlement, value: f32, drawn: Fortune, account: &mut Account) -> (Fortune, f64) {
    let lives = |sunny| !starves(day.evening(noon, sunny).food);
    let fed: f64 = either_way(day.sun_chance()).filter(|&(sunny, _)| lives(sunny)).map(|(_, chance)| chance).sum();
    if fed == 0.0 {
        account.people[Cause::Starving as usize] -= noon.people() as f64;
        return (drawn, 0.0);
    }
    account.people[Cause::Starving as usize] -= f64::from(value) * (1.0 / fed - 1.0);
    let was_sunny = drawn.sun_roll <= day.sun_chance();
    let sunny = was_sunny == lives(was_sunny);
    let (raids, evening) = (day.raids(), day.evening(noon, sunny));
    let overrun =
        raids.chance as f64 / 100.0 * f64::from(1.0 - day.raid_sizes().repelled(|pct| day.repels(noon, pct)).share());
    let sacked = day.after_overrun(&evening, (raids.civilian_loss_pct.low + raids.civilian_loss_pct.high) / 2);
    account.people[Cause::Overrun as usize] -=
        overrun * f64::from(day.value(noon, sunny, &evening) - day.value(noon, sunny, &sacked));
    let raid_roll = if day.repels(noon, drawn.raid_pct) { drawn.raid_roll } else { i64::MAX };
    (Fortune { sun_roll: if sunny { 0 } else { i64::MAX }, raid_roll, ..drawn }, fed * (1.0 - overrun))
}

fn play_out(setting: &Setting, network: &Network, plan: &Plan, mut dice: Dice) -> Account {
    let (game, mut account, mut weight) = (&setting.game, Account::default(), 1.0);
    let (mut day, mut noon) = (ChosenDay::new(setting, network, plan.chosen.clone()), plan.noon);
    let mut value = day.worth(&noon, day.detail());
    loop {
        let mut today = Account::default();
        let (fortune, unharmed) = steer(&day, &noon, value, game.roll_fortune(&mut dice), &mut today);
        let (dawn, report) = day.chosen.play(&noon, &fortune);
        today.people[Cause::Recruits as usize] = (noon.people() - day.chosen.people()) as f64;
        today.people[Cause::Newcomers as usize] = (report.newcomers + report.deaths) as f64;
        today.people[Cause::HeldRaids as usize] = -report.soldiers_lost as f64;
        today.people[Cause::Sickness as usize] = -report.deaths as f64;
        today.buildings = f64::from(noon.day > plan.noon.day && day.chosen.dawn.is_building_day);
        if noon.day < plan.noon.day + DAYS_WATCHED {
            today.travellers = day.chosen.travellers as f64;
            (today.food, today.products) = (dawn.village.food as f64, dawn.village.products as f64);
        }
        // What a risk costs is booked whole, so the rest of the year counts in full.
        account.add(&today, 1.0);
        if game.outcome(&dawn.village).is_some() {
            return account;
        }
        let expected = setting.value(network, &dawn);
        let Some((best, found)) = each_card(setting, network, &game.with_signs(dawn, &fortune)).into_iter().next()
        else {
            return account;
        };
        weight *= unharmed;
        account.error += weight * f64::from(found.value - expected);
        (noon, value) = (best.chosen.noon(&found.orders).unwrap_or(*best.village()), found.value);
        day = best;
    }
}

/// The network's `gap` between two orders as the playouts correct it, and the mean account of the better less the worse's.
/// A gap that would be marked is never more than twice what is sure.
pub fn compare(
    setting: &Setting,
    network: &Network,
    [better, worse]: [&Plan; 2],
    gap: f64,
    inaccuracy: f64,
) -> (f64, Account) {
    let most = (DAYS_A_SIDE / (setting.game.days + 1 - better.noon.day)).clamp(PLAYOUTS.0, PLAYOUTS.1);
    let usual_error = USUAL_ERROR.0 * gap + USUAL_ERROR.1 * f64::from(setting.value(network, &better.chosen.dawn));
    // The last day is exact.
    let (guess, doubt) =
        if better.noon.day < setting.game.days { (USUAL_PART * gap, usual_error * usual_error) } else { (gap, 0.0) };
    // Each position has luck of its own, so that their errors do not lean one way.
    let seed = Seed::new(&format!("playouts {:?}", better.chosen.dawn.village));
    let (mut sum, mut squares, mut count) = (Account::default(), 0.0, 0);
    let (estimate, error) = loop {
        let [mut lead, other] =
            [better, worse].map(|plan| play_out(setting, network, plan, seed.dice(Stream::Luck, count)));
        lead.add(&other, -1.0);
        sum.add(&lead, 1.0);
        (squares, count) = (squares + lead.error * lead.error, count + 1);
        // A few playouts may agree by chance, so their spread is padded with the network's own doubt.
        let (played, mean) = (count as f64, sum.error / count as f64);
        let noise = ((squares - played * mean * mean).max(0.0) + 2.0 * doubt) / ((played + 1.0) * played);
        // Each estimate counts by how sure it is.
        let trust = doubt / (doubt + noise).max(f64::MIN_POSITIVE);
        let (estimate, error) = (guess + trust * (gap + mean - guess), (trust * noise).sqrt());
        if count >= most || (count >= PLAYOUTS.0 && (error < SETTLED * estimate || estimate + error < inaccuracy)) {
            break (estimate, error);
        }
    };
    let mut mean = Account::default();
    mean.add(&sum, 1.0 / count as f64);
    (estimate.min((2.0 * (estimate - SURE * error)).max(0.9 * inaccuracy)).max(0.0), mean)
}
