//! A game that is looked back on: reviewed, tried again from some turn, or followed by another.

use std::rc::Rc;
use std::task::Poll;

use super::error::AppError;
use super::live_game::LiveGame;
use super::pages::ending::Ending;
use super::start::Setup;
use crate::advisor::review::{Detail, Review, Reviewing};
use crate::engine::page::{Text, Tone};
use crate::engine::record::Practice;
use crate::play::{Scenario, Session};
use crate::progress::achievements::Achievements;
use crate::progress::race::{ADVISOR, Rival, side_by_side};
use crate::store::World;
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::storage::Place;

/// It cannot be played on, and the file that it came from is never written.
#[derive(Clone)]
pub struct PastGame {
    world: World,
    session: Session,
    advisor: Rc<dyn SolverTask>,
    reviewing: Reviewing,
    rival: Option<Box<Rival>>,
    notices: Vec<Text>,
}

impl PastGame {
    pub fn open(world: &World, place: &Place) -> Result<Self, AppError> {
        let session = world.archive.load(place)?;
        Ok(Self::new(world, world.advisor(&session.scenario), session))
    }

    pub fn of(world: &World, game: &LiveGame) -> Self {
        Self::new(world, game.advisor.clone(), game.session().clone())
    }

    fn new(world: &World, advisor: Rc<dyn SolverTask>, session: Session) -> Self {
        let (world, rival) = (world.clone(), Rival::of(&session).map(Box::new));
        Self { world, session, advisor, reviewing: Reviewing::default(), rival, notices: Vec::new() }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn advisor(&self) -> &dyn SolverTask {
        &*self.advisor
    }

    /// Does a little more of the review. While that answers [`NoAdvice::NotYet`], ask again.
    pub fn work_on_review(&mut self) -> Result<Review, NoAdvice> {
        if !self.session.is_over() && !self.session.allows_help() {
            return Err(NoAdvice::Unavailable("This assignment can be reviewed only once it has ended.".into()));
        }
        let (solution, turns) = (self.advisor.solution()?, self.world.host.turns_reviewed_at_once());
        match self.session.play.review_some(&solution, Detail::Whole, &mut self.reviewing, turns) {
            Some(Poll::Ready(review)) => Ok(review),
            Some(Poll::Pending) => {
                Err(NoAdvice::NotYet { percent: self.reviewing.percent_of(self.session.turns_played()) })
            }
            None => Err(NoAdvice::Unavailable("The advisor cannot review this game.".into())),
        }
    }

    /// Does a little more for the ending, and says whether there is more to do.
    pub fn work_on_ending(&mut self) -> bool {
        matches!(self.work_on_review(), Err(NoAdvice::NotYet { .. })) || self.work_on_race()
    }

    fn work_on_race(&mut self) -> bool {
        let (Some(rival), Ok(solution)) = (&mut self.rival, self.advisor.solution()) else { return false };
        rival.work_on_review(&solution, self.world.host.turns_reviewed_at_once())
    }

    /// Enters what it finds of the player's own finished game in its score, or makes their unfinished one a practice game.
    pub fn review(&mut self) -> Result<Review, NoAdvice> {
        let review = self.work_on_review()?;
        let archive = &self.world.archive;
        if self.session.is_over() {
            archive.note_review(&self.session, &review);
        } else if archive.mark_reviewed(&self.session).map_err(|failure| NoAdvice::Unavailable(failure.to_string()))? {
            self.session.mark(Practice::Review);
            self.notices
                .push(Tone::Dim.on(format!("This is now a practice game, since {}.", Practice::Review.cause())));
        }
        Ok(review)
    }

    /// All that there is to say of a finished game. Ask again once the advisor is no longer working.
    pub fn ending(&mut self) -> Ending {
        let review = self.review();
        let is_pending = matches!(review, Err(NoAdvice::NotYet { .. }));
        let ending = Ending::new(&self.session, &review, &Achievements::of(&self.world, &self.session, is_pending));
        let is_provisional = is_pending || self.work_on_race();
        let race = self.rival.as_ref().map(|rival| side_by_side(&self.session, review.as_ref().ok(), rival));
        Ending { race: race.unwrap_or_default(), is_provisional, ..ending }
    }

    /// Another game of this scenario, on the same luck or on new.
    pub fn again(&self, same_seed: bool) -> Result<LiveGame, AppError> {
        let meta = &self.session.meta;
        let tutor = self.session.has_tutor();
        let (seed, assignment) = (same_seed.then(|| meta.seed.clone()), meta.assignment.filter(|_| same_seed));
        let rival = meta.rival.clone().filter(|rival| same_seed || rival == ADVISOR);
        let setup = Setup { seed, name: meta.name.clone(), tutor, copy: None, assignment, rival };
        self.world.begin_advised(&self.session.scenario, setup, self.advisor.clone())
    }

    /// The level that this game has opened, by passing its own.
    pub fn next_level(&self) -> Option<Scenario> {
        self.session.outcome().filter(|outcome| outcome.won).and_then(|_| self.session.scenario.next_level())
    }

    /// A game of the [`PastGame::next_level`], if there is one.
    pub fn go_on(&self) -> Option<Result<LiveGame, AppError>> {
        let setup = Setup { name: self.session.meta.name.clone(), ..Setup::default() };
        self.next_level().map(|level| self.world.begin(&level, setup))
    }

    /// A practice copy that stands before one of the reviewed turns, counted from 0.
    pub fn retry(&self, review: &Review, turn: usize) -> Result<LiveGame, AppError> {
        let mut session = self.session.rewound(turn);
        (session.meta.practice, session.meta.assignment, session.meta.rival) = (vec![Practice::Retry], None, None);
        let mut game = self.world.begin_at(session, None, self.advisor.clone())?;
        game.compare_with_first_try(review.turns.get(turn).map_or(0.0, |turn| turn.loss));
        Ok(game)
    }

    /// What has happened beside the game since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }
}
