//! A player's run of puzzles: harder after each success, with their own old blunders among them.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::mine::Mine;
use super::posed::Posed;
use crate::advisor::puzzles::{HARDEST, Puzzle};
use crate::play::{Scenario, Session, Solution};
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::{Attempt, Score, World};

/// A blunder comes back this long after its game, and after each failed try.
const REST: SignedDuration = SignedDuration::from_hours(3 * 24);

pub struct PuzzleRun {
    scenario: Scenario,
    pub advisor: Rc<dyn SolverTask>,
    /// How many puzzles it has; `None` for no end.
    pub length: Option<usize>,
    posed: usize,
    mine: Mine,
    /// Games and turns, the latest last.
    blunders: Vec<(Score, usize)>,
    /// Those of the log, read once for each puzzle.
    attempts: Option<Vec<Attempt>>,
    problems: Vec<String>,
}

/// Two successes raise it by one, and a failure lowers it by one.
fn difficulty_after(attempts: &[Attempt]) -> u8 {
    let halves = attempts.iter().fold(0_u8, |halves, attempt| match attempt.solved {
        true => (halves + 1).min(2 * HARDEST - 1),
        false => halves.saturating_sub(2),
    });
    1 + halves / 2
}

impl PuzzleRun {
    /// With a seed, the player's own blunders are left out.
    pub fn new(world: &World, scenario: &Scenario, seed: Option<&str>) -> Self {
        let (attempts, problems) = world.archive.attempts();
        Self {
            scenario: scenario.clone(),
            advisor: world.advisor(scenario),
            mine: Mine::new(scenario, &seed.map_or_else(|| world.fresh_seed(), String::from)),
            blunders: if seed.is_none() { blunders_due(world, scenario, &attempts) } else { Vec::new() },
            length: None,
            posed: 0,
            attempts: None,
            problems,
        }
    }

    /// Its first puzzle is about this kind of mistake, if the scenario has one.
    pub fn beginning_with(mut self, theme: &'static str) -> Self {
        (self.mine.first_theme, self.blunders) = (Some(theme), Vec::new());
        self
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn is_over(&self) -> bool {
        self.length.is_some_and(|length| self.posed >= length)
    }

    pub fn advisor(&self) -> &dyn SolverTask {
        &*self.advisor
    }

    pub fn pose(&mut self, world: &World) -> Result<Posed, NoAdvice> {
        let (solution, game) = (self.advisor.solution()?, self.scenario.rules.game_name());
        let own = || Vec::from_iter(world.archive.attempts().0.into_iter().filter(|attempt| attempt.game == game));
        let own_blunder = if self.attempts.is_none() { self.own_blunder(world, &solution) } else { None };
        let attempts = self.attempts.get_or_insert_with(own);
        let in_a_row = attempts.iter().rev().take_while(|attempt| attempt.solved).count();
        let (puzzle, blunder) = match own_blunder {
            Some((puzzle, blunder)) => (puzzle, Some(blunder)),
            None => {
                let found = self.mine.dig(&solution, Some(difficulty_after(attempts)))?;
                (found.ok_or(NoAdvice::NotYet { percent: 100 })?, None)
            }
        };
        self.attempts = None;
        let attempt = Attempt::at(world.host.now(), &self.scenario, &puzzle, blunder);
        self.posed += 1;
        let (number, problems) = (self.posed, std::mem::take(&mut self.problems));
        Ok(Posed { state: puzzle.state, attempt, number, in_a_row, is_judged: false, problems })
    }

    /// The position of a puzzle, from which the run then counts on.
    pub fn set_up(&mut self, posed: &Posed) -> Result<Session, NoAdvice> {
        self.posed = posed.number.min(usize::MAX - 1);
        self.mine.leave_out(&posed.state);
        let session = Session::from_state(&self.scenario, "", Some(&posed.state));
        session.map_err(|error| NoAdvice::Unavailable(error.to_string()))
    }

    /// Every other puzzle is one, while any is due.
    fn own_blunder(&mut self, world: &World, solution: &Solution) -> Option<(Puzzle, (String, usize))> {
        while self.mine.given().is_multiple_of(2) {
            let (score, turn) = self.blunders.pop()?;
            let puzzle = world.archive.game_of(&score).and_then(|(_, session)| session.play.puzzle_at(solution, turn));
            if let Some(puzzle) =
                puzzle.filter(|puzzle| self.mine.has_room_for(puzzle.theme) && self.mine.is_new(puzzle))
            {
                self.mine.count(&puzzle);
                return Some((puzzle, (score.record, turn)));
            }
        }
        None
    }
}

fn blunders_due(world: &World, scenario: &Scenario, attempts: &[Attempt]) -> Vec<(Score, usize)> {
    const MOST_A_RUN: usize = 30;
    let (now, settings) = (world.host.now(), scenario.fingerprint());
    let has_rested = |since: &str| since.parse::<Timestamp>().is_ok_and(|since| now.duration_since(since) >= REST);
    let is_due = |(score, turn): &(Score, usize)| {
        let blunder = Some((score.record.clone(), *turn));
        let last = attempts.iter().rfind(|attempt| attempt.blunder == blunder);
        last.is_none_or(|attempt| !attempt.solved && has_rested(&attempt.at))
    };
    let scores = world.archive.scores().0.into_iter().rev();
    let blunders = scores.filter(|score| score.settings == settings && has_rested(&score.started)).flat_map(|score| {
        let turns = score.findings.as_ref().map(|findings| findings.blunders.clone()).unwrap_or_default();
        turns.into_iter().map(move |turn| (score.clone(), turn))
    });
    let mut due = Vec::from_iter(blunders.filter(is_due).take(MOST_A_RUN));
    due.reverse();
    due
}
