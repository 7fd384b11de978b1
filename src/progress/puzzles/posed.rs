//! A puzzle that stands before the player, and what is said of their answer.

use serde::{Deserialize, Serialize};

use crate::advisor::judge::{Judgement, VISIBLE};
use crate::advisor::puzzles::HARDEST;
use crate::engine::page::{Block, Datum, Text, Tone, prose};
use crate::play::pages::advice::cost;
use crate::store::{Archive, Attempt};

#[derive(Clone, Serialize, Deserialize)]
pub struct Posed {
    pub(super) state: serde_json::Value,
    pub(super) attempt: Attempt,
    /// Its place in the run, from 1.
    pub number: usize,
    /// How many were solved running before it.
    pub(super) in_a_row: usize,
    /// Only the first try counts.
    pub(super) is_judged: bool,
    pub(super) problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub solved: bool,
    pub blocks: Vec<Block>,
}

impl Posed {
    pub fn task(&self) -> Vec<Text> {
        let (number, difficulty) = (self.number, self.attempt.difficulty);
        let task = match self.attempt.blunder {
            Some(_) => "You once blundered here. Find the best orders.",
            None => "The obvious orders are a mistake here. Find better ones.",
        };
        let lead = Tone::Grain.on(format!("Puzzle {number}, difficulty {difficulty} of {HARDEST}."));
        let problems = self.problems.iter().map(|problem| Tone::Bad.on(problem));
        [lead, Tone::Strong.on(task)].into_iter().chain(problems).collect()
    }

    pub fn is_judged(&self) -> bool {
        self.is_judged
    }

    pub fn clue(&self) -> String {
        format!("A clue: the trap here is {}.", self.attempt.theme)
    }

    /// `reason` says what the best orders buy over the player's, or else over the defaults.
    pub fn judge(&mut self, archive: &Archive, judgement: &Judgement, reason: Option<String>) -> Judged {
        let (solved, loss) = (judgement.mark.is_none(), cost(judgement.measure, judgement.loss()));
        let limit = Datum::Decimal(judgement.inaccuracy);
        let mut grade = vec![match judgement.mark {
            None if judgement.loss() < VISIBLE => Tone::Good.on("Solved: your orders are as good as the best."),
            None => Tone::Good.on(format!("Solved: your orders lose {loss}, and anything under {limit} passes.")),
            Some(mark) => Tone::Bad
                .on(format!("That is {}: it loses {loss}, and only under {limit} passes.", mark.with_article())),
        }];
        let is_first_try = !std::mem::replace(&mut self.is_judged, true);
        if is_first_try && archive.has_shown_answer(&self.attempt) {
            grade.push(Tone::Dim.on("You have seen this puzzle's answer before, so it does not count."));
        } else if is_first_try {
            grade.extend(
                (solved && self.in_a_row > 0).then(|| format!("That makes {} in a row.", self.in_a_row + 1).into()),
            );
            self.attempt.solved = solved;
            let saved = archive.add_attempt(&self.attempt);
            grade.extend(saved.err().map(|failure| Tone::Bad.on(format!("This try could not be saved: {failure}."))));
        }
        let best = Tone::Strong.on(format!("Best: {}.", judgement.best_orders));
        let against = reason.as_ref().filter(|_| solved).map(|_| Tone::Dim.on("Against the defaults:"));
        let why = Block::Prose(against.into_iter().chain(reason.map(Text::from)).collect());
        let theme = prose(Tone::Dim.on(match judgement.theme {
            None => format!("The trap that you avoided: {}.", self.attempt.theme),
            Some(own) => format!("Your mistake: {own}."),
        }));
        Judged { solved, blocks: vec![Block::Prose(grade), prose(best), why, theme] }
    }
}
