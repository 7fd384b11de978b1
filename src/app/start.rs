//! The ways in which a game comes to be played or looked at.

use std::path::PathBuf;
use std::rc::Rc;

use jiff::civil::Date;

use super::error::AppError;
use super::live_game::LiveGame;
use super::medium::Medium;
use crate::class::{Assignment, student_name};
use crate::engine::chance::Seed;
use crate::engine::page::Tone;
use crate::engine::record::{Conditions, Practice, RecordMeta};
use crate::engine::solver::Progress;
use crate::play::{Scenario, Session};
use crate::progress::daily::{self, Dailies};
use crate::progress::puzzles::{Posed, PuzzleRun};
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::storage::Place;
use crate::store::{Failure, Save, World};

/// What a new game is played with.
#[derive(Clone, Default)]
pub struct Setup {
    pub seed: Option<String>,
    pub name: String,
    pub tutor: bool,
    /// A new file to keep the record in as well.
    pub copy: Option<PathBuf>,
    pub assignment: Option<Conditions>,
    pub rival: Option<String>,
}

impl World {
    pub fn begin(&self, scenario: &Scenario, setup: Setup) -> Result<LiveGame, AppError> {
        self.begin_advised(scenario, setup, self.advisor(scenario))
    }

    /// A person goes on with their own unfinished game on the seed, since a second one could only be practice.
    pub fn begin_or_resume(&self, scenario: &Scenario, setup: Setup, medium: &Medium) -> Result<LiveGame, AppError> {
        let is_own =
            |stored: &Session| stored.has_tutor() == setup.tutor && ["", &setup.name].contains(&&*stored.meta.name);
        if let Some(seed) = setup.seed.as_ref().filter(|_| *medium != Medium::Pipe && setup.copy.is_none())
            && let Some(place) = self.archive.unfinished_on(&Session::new(scenario, seed)?, is_own)
        {
            match self.resume(&place) {
                Ok(mut game) => {
                    game.notify(Tone::Strong, "This is your unfinished game on this seed.");
                    return Ok(game);
                }
                Err(AppError::Store(Failure::Locked)) => {}
                Err(error) => return Err(error),
            }
        }
        self.begin(scenario, setup)
    }

    /// `advisor` is one already at work on this scenario.
    pub(super) fn begin_advised(
        &self,
        scenario: &Scenario,
        setup: Setup,
        advisor: Rc<dyn SolverTask>,
    ) -> Result<LiveGame, AppError> {
        let mut session = Session::new(scenario, &setup.seed.unwrap_or_else(|| self.passable_seed(scenario)))?;
        (session.meta.name, session.meta.assignment, session.meta.rival) = (setup.name, setup.assignment, setup.rival);
        if setup.tutor && !session.allows_help() {
            return Err(AppError::NoTutor);
        }
        if setup.tutor {
            session.mark(Practice::Tutor);
        }
        if !session.is_assigned() && daily::date_of(&session.meta.seed).is_some_and(|day| day != self.today()) {
            session.mark(Practice::OtherDay);
        }
        self.begin_at(session, setup.copy, advisor)
    }

    /// New luck. In a built-in level it is some on which the advisor passes, so that nobody is set an impossible year.
    fn passable_seed(&self, scenario: &Scenario) -> String {
        // Even the hardest level is passed on over a third of all seeds.
        const MOST_TRIES: usize = 100;
        let (rules, seeds) = (&scenario.rules, std::iter::repeat_with(|| self.fresh_seed()));
        // The advisor of a built-in level ships with the program, and so is ready at once.
        let solution = scenario.is_level().then(|| rules.solve(&Progress::default()).ok()).flatten();
        let is_passable = |seed: &String| solution.as_ref().is_none_or(|own| rules.advisor_wins(own, Seed::new(seed)));
        seeds.take(MOST_TRIES).find(is_passable).unwrap_or_else(|| self.fresh_seed())
    }

    /// Makes a game of its own of a session, wherever it stands.
    pub(super) fn begin_at(
        &self,
        mut session: Session,
        copy: Option<PathBuf>,
        advisor: Rc<dyn SolverTask>,
    ) -> Result<LiveGame, AppError> {
        (session.meta.id, session.meta.started) = (Some(self.fresh_id()), self.host.now().to_string());
        let save = Save::begin(&self.archive, &mut session, copy)?;
        Ok(LiveGame::new(session, Some(save), advisor))
    }

    /// A day's challenge, resumed if it is unfinished. It is one try at the luck, so it never has the tutor.
    pub fn daily(&self, scenario: &Scenario, day: Date, setup: Setup) -> Result<LiveGame, AppError> {
        let seed = daily::seed_of(day);
        match self.archive.unfinished_on(&Session::new(scenario, &seed)?, |_| true) {
            Some(place) => self.resume(&place),
            None => self.begin(scenario, Setup { seed: Some(seed), tutor: false, ..setup }),
        }
    }

    /// A student's game of an assignment, resumed if it is unfinished. `setup` gives the name.
    pub fn assigned(&self, assignment: &Assignment, setup: Setup) -> Result<LiveGame, AppError> {
        let mut session = Session::new(&assignment.scenario, &assignment.seed)?;
        (session.meta.name, session.meta.assignment) = (student_name(&setup.name)?, Some(assignment.conditions));
        let Some(place) = self.archive.unfinished_on(&session, |_| true) else {
            let RecordMeta { seed, name, assignment: conditions, .. } = session.meta;
            let setup = Setup { seed: Some(seed), name, assignment: conditions, ..setup };
            let mut game = self.begin(&assignment.scenario, setup)?;
            if game.session().meta.practice.contains(&Practice::SecondTry) {
                game.notify(Tone::Warn, "Your first try is the one that counts. It is among the saved games.");
            }
            return Ok(game);
        };
        let (mut save, session) = Save::resume(&self.archive, &place, self.archive.load(&place)?, self.fresh_id())?;
        if let Some(path) = setup.copy {
            save.add_copy(path)?;
        }
        Ok(LiveGame::new(session, Some(save), self.advisor(&assignment.scenario)))
    }

    /// The ending of a day's challenge if it has been played, and otherwise the challenge.
    pub fn daily_or_its_ending(&self, dailies: &Dailies, day: Date, setup: Setup) -> Result<LiveGame, AppError> {
        let played = self.results_of(dailies, &self.archive.scores_on(&daily::seed_of(day))).remove(&day);
        let finished = played.and_then(|score| self.archive.game_of(&score));
        match finished.or_else(|| self.half_played(dailies, day)).and_then(|(place, _)| self.resume(&place).ok()) {
            Some(game) => Ok(game),
            None => self.daily(&dailies.scenario_on(day)?, day, setup),
        }
    }

    /// The run's next puzzle. While it answers [`NoAdvice::NotYet`], ask again: each call does a little of the search.
    pub fn puzzle(&self, run: &mut PuzzleRun) -> Result<LiveGame, NoAdvice> {
        let posed = run.pose(self)?;
        self.set_puzzle(run, posed)
    }

    /// Sets one of the run's puzzles, which may have been put aside since it was posed.
    pub fn set_puzzle(&self, run: &mut PuzzleRun, posed: Posed) -> Result<LiveGame, NoAdvice> {
        Ok(LiveGame::of_puzzle(run.set_up(&posed)?, (posed, self.archive.clone()), run.advisor.clone()))
    }

    pub fn resume(&self, place: &Place) -> Result<LiveGame, AppError> {
        let session = self.archive.load(place)?;
        let advisor = self.advisor(&session.scenario);
        let original = session.is_retry().then(|| self.archive.original_of(&session)).flatten();
        let mut game = if session.is_over() {
            LiveGame::finished(self.archive.with_standing(session), place, advisor)
        } else {
            let (save, session) = Save::resume(&self.archive, place, session, self.fresh_id())?;
            LiveGame::new(session, Some(save), advisor)
        };
        game.original = original;
        Ok(game)
    }

    /// Plays on in a game from elsewhere that could not be stored. It is tried again at each turn.
    pub fn take_up(&self, session: Session) -> LiveGame {
        let (save, advisor) = (Save::of_outsider(&self.archive, &session), self.advisor(&session.scenario));
        LiveGame::new(session, Some(save), advisor)
    }

    /// The guided turns of a game, in its first scenario.
    pub fn tutorial(&self, scenario: &Scenario) -> Result<LiveGame, AppError> {
        let session = Session::new(scenario, scenario.rules.lesson_seed())?;
        Ok(LiveGame::tutorial(session, self.advisor(scenario)))
    }
}
