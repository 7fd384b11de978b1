//! A year's chances, thinned to few enough outcomes to sum over millions of times.

use serde::{Deserialize, Serialize};

use crate::engine::chance::either_way;
use crate::engine::limits::Cap;
use crate::games::hammurabi::events::Autumn;
use crate::games::hammurabi::settings::Hammurabi;

const PRICES: usize = 12;
const CROPS: usize = 8;
const RATS: usize = 3;
const MIGRANTS: usize = 11;
const FEW_MIGRANTS: usize = 6;
/// Enough to list every percentage.
const FINAL_MIGRANTS: usize = 102;
/// A store large enough to tell apart all that rats can do to it.
const SAMPLE_STORE: i64 = 1_000_000;

/// The part of a fortune that changes the store.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Harvest {
    pub crop: i64,
    pub rats: i64,
    pub chance: f64,
}

impl Harvest {
    /// The grain at the end of a year whose orders `left` so much and planted so many acres.
    #[inline]
    pub fn store(&self, game: &Hammurabi, left: i64, plant: i64) -> i64 {
        game.reap(left, plant, self.crop, self.rats, &mut Cap::default()).1.grain
    }
}

/// The part of a fortune that changes the people.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PeopleChange {
    pub plague: bool,
    pub migrants: i64,
    pub chance: f64,
}

impl PeopleChange {
    /// The people at the end of the year.
    #[inline(always)]
    pub fn living(&self, game: &Hammurabi, autumn: &Autumn) -> i64 {
        game.census(autumn, self.plague, self.migrants, &mut Cap::default()).people
    }
}

#[derive(Serialize, Deserialize)]
pub struct ThinnedOdds {
    pub prices: Vec<(i64, f64)>,
    pub harvests: Vec<Harvest>,
    /// For the tables, where they are summed apart from the harvests.
    pub people_changes: Vec<PeopleChange>,
    /// For the worth of orders, where they are summed for every harvest.
    pub few_people_changes: Vec<PeopleChange>,
    /// For the last year, where a single newcomer can change the rank.
    pub final_people_changes: Vec<PeopleChange>,
}

impl ThinnedOdds {
    pub fn new(game: &Hammurabi) -> Self {
        let eaten = |rats| game.harvest_and_rats(SAMPLE_STORE, 0, rats, &mut Cap::default()).rats_ate;
        let rats = thinned(game.rats_odds(), RATS, eaten);
        let harvests = thinned(game.farming.crop.odds(), CROPS, |crop| crop)
            .into_iter()
            .flat_map(|(crop, p)| rats.iter().map(move |&(rats, q)| Harvest { crop, rats, chance: p * q }))
            .collect();
        let people_changes = |most| {
            let migrants = thinned(game.migrants_odds(), most, |migrants| migrants);
            either_way(game.plague.chance)
                .flat_map(|(plague, p)| {
                    migrants.iter().map(move |&(migrants, q)| PeopleChange { plague, migrants, chance: p * q })
                })
                .collect()
        };
        Self {
            prices: thinned(game.land.price.odds(), PRICES, |price| price),
            harvests,
            people_changes: people_changes(MIGRANTS),
            few_people_changes: people_changes(FEW_MIGRANTS),
            final_people_changes: people_changes(FINAL_MIGRANTS),
        }
    }
}

/// Outcomes of like effect, to be stood for by one of them.
struct Group {
    members: Vec<i64>,
    chance: f64,
    mean: f64,
}

impl Group {
    /// The variance lost by treating two groups as one.
    fn cost_of_joining(&self, other: &Self) -> f64 {
        self.chance * other.chance / (self.chance + other.chance) * (self.mean - other.mean).powi(2)
    }

    fn join(&mut self, other: Self) {
        self.mean += (other.mean - self.mean) * other.chance / (self.chance + other.chance);
        self.chance += other.chance;
        self.members.extend(other.members);
    }
}

/// At most `most` of the outcomes, with chances that keep the mean and spread of their `effect` nearly as they were.
fn thinned(odds: impl IntoIterator<Item = (i64, f64)>, most: usize, effect: impl Fn(i64) -> i64) -> Vec<(i64, f64)> {
    let alone = |(outcome, chance)| Group { members: vec![outcome], chance, mean: effect(outcome) as f64 };
    let mut groups: Vec<Group> = odds.into_iter().map(alone).collect();
    groups.sort_by(|a, b| a.mean.total_cmp(&b.mean));
    loop {
        let costs = groups.windows(2).map(|pair| pair[0].cost_of_joining(&pair[1])).enumerate();
        match costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, cost)) if cost == 0.0 || groups.len() > most => {
                let next = groups.remove(index + 1);
                groups[index].join(next);
            }
            _ => break,
        }
    }
    // Any error in the mean would build up year after year, so each group makes up for the rounding of those before.
    let mut owed = 0.0;
    let stand_in = |group: Group| {
        let error = |outcome| owed + group.chance * (group.mean - effect(outcome) as f64);
        let nearest = group.members.iter().copied().min_by(|&a, &b| error(a).abs().total_cmp(&error(b).abs()))?;
        owed = error(nearest);
        Some((nearest, group.chance))
    };
    let mut thinned: Vec<(i64, f64)> = groups.into_iter().filter_map(stand_in).collect();
    // What is still owed is paid by moving a little chance from one end to the other.
    if let [least, .., greatest] = thinned.as_mut_slice() {
        let moved = (owed / (effect(greatest.0) - effect(least.0)) as f64).clamp(-greatest.1, least.1);
        least.1 -= moved;
        greatest.1 += moved;
    }
    thinned
}
