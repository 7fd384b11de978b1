//! All that a class handed in, set against each other and against the assignment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use super::assignment::Assignment;
use super::error::ClassError;
use super::fault::Fault;
use super::hand_in::{HandIn, Person};
use super::inbox::{Excuse, Inbox};
use super::odd_seeds;
use crate::advisor::review::Detail;
use crate::engine::words::a_few;
use crate::play::{Scenario, Session, Solution};

pub struct Collection {
    pub(super) assignment: Option<Assignment>,
    /// In the order that they were found.
    pub(super) hand_ins: Vec<HandIn>,
    /// Files that are no student's work, each with what it is.
    pub(super) passed_over: Vec<(String, Excuse)>,
}

impl Collection {
    /// Without an assignment, the class's game is the one that most have played.
    pub fn new(inbox: Inbox, assignment: Option<Assignment>) -> Self {
        let settings = assignment.as_ref().map(|assignment| assignment.scenario.fingerprint());
        let set = assignment.as_ref().zip(settings.as_deref());
        let items = inbox.into_items().into_par_iter();
        let mut hand_ins: Vec<_> = items.map(|(item, receipt)| HandIn::new(item, receipt.as_deref(), set)).collect();
        let passed_over = hand_ins.iter().filter_map(|own| Some((own.file.clone(), own.excuse?))).collect();
        hand_ins.retain(|own| own.excuse.is_none());
        let mut collection = Self { assignment, hand_ins, passed_over };
        collection.note_twins();
        if collection.assignment.is_none() {
            collection.note_odd_seeds();
        }
        collection.choose_what_counts();
        collection.narrow_guesses();
        collection
    }

    /// Takes over the reviews of an earlier collection of the same hand-ins.
    pub fn reuse_reviews(&mut self, earlier: Self) {
        for (own, earlier) in self.hand_ins.iter_mut().zip(earlier.hand_ins).filter(|(own, _)| own.awaits_review) {
            if (&own.file, &own.id) == (&earlier.file, &earlier.id)
                && earlier.review.is_some()
                && own
                    .game
                    .as_ref()
                    .zip(earlier.game.as_ref())
                    .is_some_and(|(a, b)| a.line_of_play() == b.line_of_play())
            {
                (own.review, own.awaits_review) = (earlier.review, false);
            }
        }
    }

    /// A stray game is less likely to be that of a student who has one that counts.
    fn narrow_guesses(&mut self) {
        let counted = self.hand_ins.iter().filter(|own| own.counts).filter_map(|own| own.owner.listed.clone());
        let counted = BTreeSet::from_iter(counted);
        for owner in self.hand_ins.iter_mut().map(|own| &mut own.owner) {
            if owner.likely.iter().any(|student| !counted.contains(student)) {
                owner.likely.retain(|student| !counted.contains(student));
            }
        }
    }

    /// The scenario whose advisor is needed next, and how many games are still to be reviewed.
    pub fn wanted(&self) -> Option<(Scenario, usize)> {
        let left = self.hand_ins.iter().filter(|hand_in| hand_in.awaits_review).count();
        Some((self.next_to_review()?.game.as_ref()?.scenario.clone(), left))
    }

    /// One scenario is finished before the next is begun, since each costs a solution.
    fn next_to_review(&self) -> Option<&HandIn> {
        self.hand_ins.iter().filter(|hand_in| hand_in.awaits_review).min_by_key(|hand_in| &hand_in.settings)
    }

    /// Reviews up to so many games of the [`Collection::wanted`] scenario, or notes why that cannot be.
    pub fn review(&mut self, solution: Result<&Solution, String>, most: usize) {
        let settings = self.next_to_review().and_then(|first| first.settings.clone());
        let waiting = self.hand_ins.iter_mut().filter(|hand_in| hand_in.awaits_review);
        let batch = Vec::from_iter(waiting.filter(|hand_in| hand_in.settings == settings).take(most));
        batch.into_par_iter().for_each(|hand_in| {
            hand_in.awaits_review = false;
            match (&solution, &hand_in.game) {
                (Ok(solution), Some(game)) => hand_in.review = game.play.review(solution, Detail::Figures),
                (Err(cause), _) => hand_in.notes.push(format!("no luck or loss, since {cause}")),
                _ => {}
            }
        });
    }

    /// A game on the class's settings and seed.
    pub(super) fn specimen(&self) -> Option<&Session> {
        self.hand_ins.iter().find(|hand_in| hand_in.counts)?.game.as_ref()
    }

    pub fn has_finished_game(&self) -> bool {
        self.hand_ins.iter().any(|hand_in| hand_in.counts && hand_in.review.is_some())
    }

    /// The scenario whose advisor a report needs.
    pub fn scenario(&self) -> Result<&Scenario, ClassError> {
        let none = || ClassError::NothingHandedIn;
        self.specimen().map(Session::scenario).ok_or_else(none)
    }

    /// The games that count, the best decisions first, and those without figures last.
    pub(super) fn ranked(&self) -> Vec<&HandIn> {
        let mut ranked = Vec::from_iter(self.hand_ins.iter().filter(|hand_in| hand_in.counts));
        let merit = |hand_in: &HandIn| hand_in.review.as_ref().map_or((-1.0, 0.0), |own| (own.accuracy, -own.loss));
        // Ties go by id, so that a place gives no name away.
        ranked.sort_by_key(|hand_in| &hand_in.id);
        ranked.sort_by(|a, b| merit(b).0.total_cmp(&merit(a).0).then(merit(b).1.total_cmp(&merit(a).1)));
        ranked
    }

    /// Nothing shows which of two records of one game came first, so each names the other.
    fn note_twins(&mut self) {
        let mut files: HashMap<String, BTreeSet<String>> = HashMap::new();
        for hand_in in self.hand_ins.iter().filter(|own| own.game.is_some()) {
            files.entry(hand_in.id.clone()).or_default().insert(hand_in.file.clone());
        }
        for hand_in in self.hand_ins.iter_mut().filter(|own| own.game.is_some()) {
            let Some(files) = files.get(&hand_in.id).filter(|files| files.len() > 1) else { continue };
            let others = files.iter().filter(|&file| *file != hand_in.file);
            hand_in.notes.push(format!("the same game as {} (one is a copy)", a_few(others, files.len() - 1)));
        }
    }

    fn note_odd_seeds(&mut self) {
        let mut classes: HashMap<Option<String>, Vec<&mut HandIn>> = HashMap::new();
        self.hand_ins.iter_mut().for_each(|own| classes.entry(own.settings.clone()).or_default().push(own));
        for class in classes.into_values() {
            let notes = odd_seeds::notes(class.iter().filter_map(|own| Some(own.game.as_ref()?.meta.seed.as_str())));
            for hand_in in class {
                let note = hand_in.game.as_ref().and_then(|game| notes.get(&game.meta.seed));
                hand_in.fault = hand_in.fault.or(note.map(|_| Fault::OtherGame));
                hand_in.notes.extend(note.cloned());
            }
        }
    }

    /// Of each student's games on the class's luck: a first try before a later one, then the furthest, then the earliest.
    fn choose_what_counts(&mut self) {
        let luck = |own: &HandIn| {
            Some((own.settings.clone()?, own.game.as_ref()?.meta.seed.clone())).filter(|_| own.fault.is_none())
        };
        let mut players: BTreeMap<_, usize> = BTreeMap::new();
        self.hand_ins.iter().filter_map(luck).for_each(|luck| *players.entry(luck).or_default() += 1);
        let usual = players.into_iter().max_by_key(|(_, count)| *count).map(|(luck, _)| luck);

        let mut students: BTreeMap<Person, Vec<&mut HandIn>> = BTreeMap::new();
        for hand_in in self.hand_ins.iter_mut().filter(|own| own.game.is_some()) {
            students.entry(hand_in.person()).or_default().push(hand_in);
        }
        for mut own in students.into_values() {
            own.sort_by_cached_key(|hand_in| {
                let game = hand_in.game.as_ref();
                // A code has no time, and yields to a record.
                let started = game.map(|game| (game.meta.started.is_empty(), game.meta.started.clone()));
                let reach = game.map(|game| if game.is_over() { usize::MAX } else { game.turns_played() });
                (luck(hand_in) != usual, hand_in.is_a_later_try(), Reverse(reach), !hand_in.has_whole_name(), started)
            });
            own[0].counts = usual.is_some() && luck(own[0]) == usual;
            if own.len() > 1 && self.assignment.is_some() {
                let times = if own.len() == 2 { "twice".into() } else { format!("{} times", own.len()) };
                let counted = own[0].counts.then(|| own[0].file.clone());
                for hand_in in own {
                    let which = counted.as_ref().map(|file| if hand_in.counts { "this one" } else { file });
                    let which = which.map(|which| format!(" ({which} counts)")).unwrap_or_default();
                    hand_in.notes.push(format!("handed in {times}{which}"));
                }
            }
        }
    }
}
