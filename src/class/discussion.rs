//! What there is to discuss in a class's games. Students are known here by their places, so that names can be hidden.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::collection::Collection;
use super::error::ClassError;
use crate::advisor::hint::{Hint, Role};
use crate::advisor::judge::{Measure, VISIBLE};
use crate::advisor::review::{Review, ReviewedTurn};
use crate::play::{Session, Solution};

const COSTLIEST_TURNS: usize = 3;
/// Of the different orders given in a turn, so many of the costliest are shown.
const MOST_GROUPS: usize = 4;

pub struct Student<'a> {
    /// From 1, by accuracy.
    pub place: usize,
    pub name: String,
    pub game: &'a Session,
    /// `None` if the game is unfinished.
    pub review: Option<&'a Review>,
    /// The costliest marked turn, counted from 0, and why other orders were better.
    pub worst: Option<(usize, String)>,
}

/// One turn, as the class played it.
pub struct ClassTurn {
    pub number: i64,
    /// How many were still playing, and how many of those got a mark.
    pub players: usize,
    pub marked: usize,
    /// For each student of the class.
    pub mean_loss: f64,
}

/// Students who gave the same orders where the same were best.
pub struct Group<'a> {
    /// Indexes of [`Discussion::students`].
    pub members: Vec<usize>,
    pub turn: &'a ReviewedTurn,
    pub mean_loss: f64,
    /// Where the first of them stood.
    pub position: String,
    pub reason: Option<String>,
}

pub struct Lesson<'a> {
    /// An index of [`Discussion::turns`].
    pub turn: usize,
    pub groups: Vec<Group<'a>>,
    /// Those who lost too little for a mark, and the commonest orders among them.
    pub sound: Option<(usize, &'a str)>,
}

/// A yardstick's game on the class's luck.
pub struct Yardstick {
    pub name: &'static str,
    pub score: i64,
    pub accuracy: f64,
}

pub struct Discussion<'a> {
    pub specimen: &'a Session,
    pub measure: Measure,
    pub students: Vec<Student<'a>>,
    pub yardsticks: Vec<Yardstick>,
    pub turns: Vec<ClassTurn>,
    pub lessons: Vec<Lesson<'a>>,
}

impl<'a> Discussion<'a> {
    pub fn new(collection: &'a Collection, solution: &Solution, hide_names: bool) -> Result<Self, ClassError> {
        let roll = collection.roll();
        let names = BTreeMap::from_iter(roll.entries.iter().map(|entry| (entry.number, &*entry.name)));
        let student = |(index, hand_in): (usize, &'a super::hand_in::HandIn)| {
            let (game, review, place) = (hand_in.game.as_ref()?, hand_in.review.as_ref(), index + 1);
            let worst = review.and_then(crate::play::pages::review::costliest);
            Some(Student {
                place,
                name: match hide_names {
                    true => format!("Student {place}"),
                    false => names.get(&place).copied().unwrap_or(hand_in.label()).into(),
                },
                game,
                review,
                worst: worst.and_then(|turn| Some((turn, reason(game, turn, solution)?))),
            })
        };
        let students: Vec<Student> = collection.ranked().into_par_iter().enumerate().filter_map(student).collect();
        let (specimen, review) =
            students.iter().find_map(|own| Some((own.game, own.review?))).ok_or(ClassError::NothingFinished)?;
        let turns = class_turns(&students);
        let mut costliest = Vec::from_iter((0..turns.len()).filter(|&turn| turns[turn].mean_loss >= VISIBLE));
        costliest.sort_by(|&a, &b| turns[b].mean_loss.total_cmp(&turns[a].mean_loss));
        let lessons =
            costliest.into_iter().take(COSTLIEST_TURNS).map(|turn| lesson(&students, turn, solution)).collect();
        let yardsticks = yardsticks(specimen, solution).unwrap_or_default();
        Ok(Self { specimen, measure: review.measure, students, yardsticks, turns, lessons })
    }
}

fn reason(game: &Session, turn: usize, solution: &Solution) -> Option<String> {
    let (before, answers) = (game.rewound(turn).play, game.play.answers_given().into_iter().nth(turn)?);
    let reason = before.judge(solution, &answers)?.reason?;
    Some(match before.hint(solution, &answers).and_then(|hint| kinder_way(&hint)) {
        Some(kinder) => format!("{reason} {kinder}"),
        None => reason,
    })
}

/// Orders that do harm are never held up to a class without the price of doing none.
fn kinder_way(hint: &Hint) -> Option<String> {
    let admission = hint.admission.as_ref()?;
    let Some((kinder, best)) = hint.option(Role::WithoutDrawback).zip(hint.option(Role::Best)) else {
        return Some(admission.clone());
    };
    let price = match best.value - kinder.value {
        slight if slight < VISIBLE => "next to nothing".into(),
        price => hint.measure.amount(price),
    };
    Some(format!("{admission} The kinder orders ({}) would cost {price}.", kinder.in_words))
}

fn yardsticks(specimen: &Session, solution: &Solution) -> Option<Vec<Yardstick>> {
    let mut defaults = specimen.rewound(0);
    while !defaults.is_over() {
        defaults.play.answer(&defaults.play.completed(&[])).ok()?;
    }
    let review = defaults.review(solution)?;
    Some(vec![
        Yardstick { name: "The advisor", score: review.advisor_score?, accuracy: 100.0 },
        Yardstick { name: "The defaults", score: defaults.score()?, accuracy: review.accuracy },
    ])
}

fn class_turns(students: &[Student]) -> Vec<ClassTurn> {
    let reviews = Vec::from_iter(students.iter().filter_map(|student| student.review));
    let turn = |index: usize| {
        let played = Vec::from_iter(reviews.iter().filter_map(|review| review.turns.get(index)));
        Some(ClassTurn {
            number: played.first()?.number,
            players: played.len(),
            marked: played.iter().filter(|turn| turn.label.is_some()).count(),
            mean_loss: played.iter().map(|turn| turn.loss).sum::<f64>() / reviews.len() as f64,
        })
    };
    (0..).map_while(turn).collect()
}

fn lesson<'a>(students: &[Student<'a>], turn: usize, solution: &Solution) -> Lesson<'a> {
    let played = (0..students.len()).filter_map(|member| Some((member, students[member].review?.turns.get(turn)?)));
    let played = Vec::from_iter(played);
    // Where nobody lost enough for a mark, the small losses are what there is to show.
    let has_marks = played.iter().any(|(_, own)| own.label.is_some());
    let is_costly = |own: &ReviewedTurn| if has_marks { own.label.is_some() } else { own.loss >= VISIBLE };
    let (mut alike, mut sound) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<&str, usize>::new());
    for (member, own) in played {
        match is_costly(own) {
            true => alike.entry((&own.played, &own.better)).or_default().push((member, own)),
            false => *sound.entry(&own.played).or_default() += 1,
        }
    }
    let cost = |group: &[(usize, &ReviewedTurn)]| group.iter().map(|(_, own)| own.loss).sum::<f64>();
    let mut alike = Vec::from_iter(alike.into_values());
    alike.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    let group = |group: &Vec<(usize, &'a ReviewedTurn)>| {
        let game = students[group[0].0].game;
        Group {
            members: group.iter().map(|&(member, _)| member).collect(),
            turn: group[0].1,
            mean_loss: cost(group) / group.len() as f64,
            position: game.rewound(turn).view().status,
            reason: reason(game, turn, solution),
        }
    };
    let commonest = sound.iter().max_by_key(|&(_, count)| count).map(|(&orders, _)| orders);
    let groups = alike.iter().take(MOST_GROUPS).map(group).collect();
    Lesson { turn, groups, sound: commonest.map(|orders| (sound.values().sum(), orders)) }
}
