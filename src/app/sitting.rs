//! A game as a person plays it: saved at every change, with its advisor at work. Both front ends play through this.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::cli::Options;
use super::pondering::Pondering;
use super::store::{Save, Store, load};
use crate::analysis::hint::Hint;
use crate::analysis::review::Review;
use crate::engine::page::{Text, Tone};
use crate::engine::record::Practice;
use crate::engine::view::Standing;
use crate::engine::words::capitalised;
use crate::session::rulebook::Solution;
use crate::session::{Error, Scenario, Session};

/// What a new game is played with.
#[derive(Clone, Default)]
pub struct Setup {
    pub seed: Option<String>,
    pub name: String,
    pub tutor: bool,
}

impl From<&Options> for Setup {
    fn from(options: &Options) -> Self {
        Self { name: options.name.clone().unwrap_or_default(), ..Self::default() }
    }
}

pub struct Sitting {
    pub session: Session,
    pub advisor: Pondering,
    pub is_tutorial: bool,
    store: Store,
    /// None for a tutorial, and for a game that had ended when it was opened.
    save: Option<Save>,
    standing: Vec<i64>,
    /// What the turn being retried lost the first time.
    first_loss: Option<f64>,
    notices: Vec<Text>,
}

pub fn fresh_seed() -> String {
    (RandomState::new().hash_one(Timestamp::now()) % 1_000_000_000).to_string()
}

pub fn daily_seed() -> String {
    format!("daily-{}", Timestamp::now().strftime("%Y-%m-%d"))
}

impl Sitting {
    fn new(store: &Store, session: Session, save: Option<Save>, advisor: Option<Pondering>) -> Self {
        let advisor = advisor.unwrap_or_else(|| Pondering::start(store, &session.scenario));
        let (standing, notices) = (Vec::new(), Vec::new());
        Self { session, advisor, is_tutorial: false, store: store.clone(), save, standing, first_loss: None, notices }
    }

    /// `copy` is a new file to keep the record in as well.
    pub fn begin(store: &Store, scenario: &Scenario, setup: Setup, copy: Option<&Path>) -> Result<Self> {
        Self::begin_advised(store, scenario, setup, copy, None)
    }

    /// `advisor` is one already at work on this scenario.
    fn begin_advised(
        store: &Store,
        scenario: &Scenario,
        setup: Setup,
        copy: Option<&Path>,
        advisor: Option<Pondering>,
    ) -> Result<Self> {
        let mut session = Session::new(scenario, &setup.seed.unwrap_or_else(fresh_seed))?;
        (session.label.name, session.label.started) = (setup.name, Timestamp::now().to_string());
        if setup.tutor {
            session.mark(Practice::Tutor);
        }
        let save = Save::begin(store, &mut session, copy)?;
        let mut sitting = Self::new(store, session, Some(save), advisor);
        sitting.announce_practice();
        if copy.is_some() {
            sitting.write();
        }
        Ok(sitting)
    }

    /// Today's challenge, resumed if it is unfinished.
    pub fn daily(store: &Store, scenario: &Scenario, setup: Setup) -> Result<Self> {
        let today = Session::new(scenario, &daily_seed())?;
        match store.same_luck(&today).find(|(_, stored)| !stored.is_over()) {
            Some((path, _)) => Self::open(store, &path),
            None => Self::begin(store, scenario, Setup { seed: Some(today.label.seed.clone()), ..setup }, None),
        }
    }

    pub fn open(store: &Store, path: &Path) -> Result<Self> {
        let session = load(path)?;
        if session.is_over() {
            return Ok(Self::new(store, session, None, None));
        }
        let (save, session) = Save::resume(store, path, session)?;
        let mut sitting = Self::new(store, session, Some(save), None);
        sitting.announce_practice();
        // This takes in a record from outside, with its lock, and brings a copy that fell behind up to date.
        sitting.write();
        Ok(sitting)
    }

    /// The tutorial of the game at this place in the list of games.
    pub fn tutorial(store: &Store, game: usize) -> Result<Self> {
        let scenario = Scenario::builtin(Scenario::standard_names().nth(game).context("there are no more tutorials")?)?;
        let session = Session::new(&scenario, scenario.rules.lesson_seed())?;
        Ok(Self { is_tutorial: true, ..Self::new(store, session, None, None) })
    }

    pub fn next_tutorial(&self) -> Option<Self> {
        let place = Scenario::standard_names().position(|name| name == self.session.scenario.name())?;
        Self::tutorial(&self.store, place + 1).ok().filter(|next| next.session.run.guidance().task.is_some())
    }

    /// An ended game once more, for another screen to hold.
    pub fn finished_copy(&self) -> Self {
        Self::new(&self.store, self.session.clone(), None, Some(self.advisor.clone()))
    }

    /// Another game of this scenario, on the same luck or on new.
    pub fn again(&self, same_seed: bool) -> Result<Self> {
        let label = &self.session.label;
        let setup =
            Setup { seed: same_seed.then(|| label.seed.clone()), name: label.name.clone(), tutor: self.has_tutor() };
        Self::begin_advised(&self.store, &self.session.scenario, setup, None, Some(self.advisor.clone()))
    }

    /// A practice copy that stands before a turn, counted from 0, which lost `loss`.
    pub fn retry(&self, turn: usize, loss: f64) -> Result<Self> {
        let mut session = self.session.rewound(turn);
        session.run.forget_undone();
        (session.label.started, session.label.practice) = (Timestamp::now().to_string(), vec![Practice::Retry]);
        let save = Save::begin(&self.store, &mut session, None)?;
        let mut sitting = Self::new(&self.store, session, Some(save), Some(self.advisor.clone()));
        sitting.first_loss = Some(loss);
        sitting.notify(Tone::Strong, "Try this turn again, in a practice copy. A hint shows the answer.");
        Ok(sitting)
    }

    pub fn has_tutor(&self) -> bool {
        self.session.label.practice.contains(&Practice::Tutor)
    }

    /// In a tutorial, orders that would do the lesson's task, if these do not.
    pub fn correction(&self, answers: &[i64]) -> Option<String> {
        self.is_tutorial.then(|| self.session.run.correction(answers))?
    }

    /// Plays a turn, and has it on disk before anyone can show it.
    pub fn play(&mut self, answers: &[i64]) -> Result<(), Error> {
        self.session.run.answer(answers)?;
        self.write();
        if let Some(first) = self.first_loss.take()
            && let Some(Ok(solution)) = self.advisor.ready()
            && let Some(turn) = self.session.run.review(solution).and_then(|mut review| review.turns.pop())
        {
            let (tone, grade) = turn.label.map_or((Tone::Good, "Well played".into()), |mark| {
                (Tone::Warn, format!("Still {}", mark.with_article()))
            });
            self.notify(tone, format!("{grade}: these orders lost {:.1}, and the first ones {first:.1}.", turn.loss));
        }
        Ok(())
    }

    /// The numbers of the standing orders, with the last ones given as their defaults. A tutorial has none.
    pub fn standing_sheet(&self) -> Vec<Standing> {
        let mut sheet = if self.is_tutorial { Vec::new() } else { self.session.run.standing() };
        for (standing, &last) in sheet.iter_mut().zip(&self.standing) {
            standing.bounds.default = standing.bounds.clamp(last);
        }
        sheet
    }

    /// Plays a turn by standing orders, or says why the player must take over.
    pub fn follow(&mut self, standing: &[i64]) -> Result<(), String> {
        self.standing = standing.to_vec();
        let answers = self.session.run.follow(standing)?;
        if self.has_tutor()
            && self.solution().is_ok_and(|solution| self.session.run.objection(&solution, &answers).is_some())
        {
            return Err("The tutor thinks that they would be a mistake today.".into());
        }
        self.play(&answers).map_err(|error| error.to_string())
    }

    pub fn undo(&mut self) {
        if !self.session.run.undo() {
            return self.notify(Tone::Warn, "There is no turn to undo.");
        }
        self.notify(Tone::Strong, "The last turn is undone.");
        self.mark(Practice::Undo);
    }

    /// Says whether there was a turn to redo.
    pub fn redo(&mut self) -> bool {
        let redone = self.session.run.redo();
        if redone {
            self.write()
        } else {
            self.notify(Tone::Warn, "There is no turn to redo.")
        }
        redone
    }

    /// Waits for the advisor.
    pub fn solution(&self) -> Result<Solution, String> {
        self.advisor.wait().clone().map_err(|unsolved| format!("{}.", capitalised(&unsolved.to_string())))
    }

    pub fn hint(&mut self, own: &[i64]) -> Result<Hint, String> {
        let hint = self.session.run.hint(&self.solution()?, own).ok_or("The advisor has no hint here.")?;
        self.mark(Practice::Hint);
        Ok(hint)
    }

    /// What the tutor has against these orders.
    pub fn objection(&mut self, answers: &[i64]) -> Option<String> {
        let solution = self.solution().map_err(|cause| self.notify(Tone::Dim, format!("No tutor. {cause}"))).ok()?;
        self.session.run.objection(&solution, answers)
    }

    pub fn review(&mut self) -> Result<Review, String> {
        let review = self.session.run.review(&self.solution()?).ok_or("The advisor cannot review this game.")?;
        if self.session.is_over() {
            self.store.note_loss(&self.session, review.loss)
        } else {
            self.mark(Practice::Review)
        }
        Ok(review)
    }

    pub fn notify(&mut self, tone: Tone, words: impl Into<String>) {
        self.notices.push(tone.on(words));
    }

    /// What has happened beside the game since this was last asked: warnings, and changes of standing.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// What to say on leaving an unfinished game.
    pub fn farewell(&self) -> Option<&'static str> {
        self.save.as_ref().map(|save| match save.is_current {
            true => "Saved. To resume: granary continue",
            false if self.session.run.turns_played() == 0 => "No turn was played, so there is nothing to save.",
            false => "The last turn could not be saved.",
        })
    }

    fn mark(&mut self, cause: Practice) {
        let was_practice = self.session.is_practice();
        self.session.mark(cause);
        if !was_practice && !self.is_tutorial {
            self.announce_practice();
        }
        self.write();
    }

    fn announce_practice(&mut self) {
        if let Some(cause) = self.session.label.practice.first() {
            self.notify(Tone::Dim, format!("This is a practice game, since {}.", cause.cause()));
        }
    }

    fn write(&mut self) {
        let warnings = self.save.as_mut().map(|save| save.write(&mut self.session)).unwrap_or_default();
        self.notices.extend(warnings.into_iter().map(|warning| Tone::Bad.on(warning)));
    }
}

/// Where a front end begins.
pub enum Start {
    Menu,
    Game(Sitting),
    Review(Sitting),
    Replay(Session),
}
