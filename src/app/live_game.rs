//! A game as a person plays it: saved at every change, with its advisor at work.

use std::rc::Rc;

use serde_json::Value;

use crate::advisor::hint::{Hint, Role};
use crate::advisor::judge::Mark;
use crate::engine::page::{Text, Tone};
use crate::engine::record::Practice;
use crate::engine::view::StandingOrder;
use crate::engine::words::number;
use crate::play::Session;
use crate::play::game_view::Guidance;
use crate::play::pages::advice::{objection, second_try};
use crate::play::questionnaire::Questionnaire;
use crate::progress::puzzles::{Judged, Posed};
use crate::progress::race::{Rival, Standing};
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::storage::Place;
use crate::store::{Archive, Save, record_name};

/// What came of submitting a turn.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reply {
    /// The turn was played and saved.
    Played,
    /// The orders invite this disaster. [`LiveGame::insist`] plays them.
    Confirm(String),
    /// The tutor's. [`LiveGame::insist`] plays the orders.
    Objection(String),
    /// The orders are not what the lesson asks for.
    Correction(String),
    Refused(String),
    /// What came of a try at a puzzle, whose turn is never played.
    Judged(Judged),
    /// The tutor is not ready; submit again later.
    Waiting,
}

pub struct LiveGame {
    session: Session,
    pub(super) advisor: Rc<dyn SolverTask>,
    /// None for a tutorial or a puzzle, and for a game that had ended when it was opened.
    save: Option<Save>,
    record_name: String,
    /// For a retry that was opened again: the record of the game that it was copied from.
    pub(super) original: Option<String>,
    is_tutorial: bool,
    /// With where the try at it is to be noted.
    puzzle: Option<(Posed, Archive)>,
    has_offered_resignation: bool,
    /// Answers that were met with a confirmation or an objection.
    questioned: Option<Vec<i64>>,
    /// What this turn's hint advised, which a lesson accepts too.
    hinted: Vec<Vec<i64>>,
    /// The standing orders given last.
    standing: Vec<i64>,
    /// The position being retried, and what its orders lost the first time.
    first_try: Option<(Value, f64)>,
    notices: Vec<Text>,
    rival: Option<Rival>,
}

impl LiveGame {
    pub(super) fn new(session: Session, save: Option<Save>, advisor: Rc<dyn SolverTask>) -> Self {
        let mut game = Self {
            record_name: save.as_ref().map_or_else(|| record_name(&session), |save| save.name().into()),
            rival: Rival::of(&session),
            session,
            advisor,
            save,
            original: None,
            is_tutorial: false,
            puzzle: None,
            has_offered_resignation: false,
            questioned: None,
            hinted: Vec::new(),
            standing: Vec::new(),
            first_try: None,
            notices: Vec::new(),
        };
        if !game.session.is_over() {
            game.announce_practice();
        }
        game.save_if_due();
        game
    }

    /// A record of format 1 keeps a name of its own.
    pub(super) fn finished(session: Session, place: &Place, advisor: Rc<dyn SolverTask>) -> Self {
        let mut game = Self::new(session, None, advisor);
        if let Place::Stored(_, name) = place {
            game.record_name.clone_from(name);
        }
        game
    }

    pub(super) fn tutorial(session: Session, advisor: Rc<dyn SolverTask>) -> Self {
        let mut game = Self::new(session, None, advisor);
        game.is_tutorial = true;
        game
    }

    pub(super) fn of_puzzle(mut session: Session, puzzle: (Posed, Archive), advisor: Rc<dyn SolverTask>) -> Self {
        session.meta.practice.clear();
        let mut game = Self::new(session, None, advisor);
        game.puzzle = Some(puzzle);
        game
    }

    pub(super) fn compare_with_first_try(&mut self, loss: f64) {
        self.first_try = Some((self.session.state(), loss));
        self.notices = vec![Tone::Strong.on("Try this turn again, in a practice copy. A hint shows the answer.")];
    }

    /// Makes this a race, against a code or the advisor. Of a finished game, only the screen knows.
    pub(super) fn race_against(&mut self, rival: &str) {
        if self.session.meta.rival.as_deref() != Some(rival) {
            self.session.meta.rival = Some(rival.into());
            self.rival = Rival::of(&self.session);
            self.save();
        }
    }

    /// `None` unless this is a race.
    pub(super) fn rivals_standing(&mut self) -> Option<Standing> {
        let rival = self.rival.as_mut()?;
        if let Ok(solution) = self.advisor.solution() {
            rival.catch_up(self.session.turns_played(), &solution);
        }
        Some(rival.standing(&self.session))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn advisor(&self) -> &dyn SolverTask {
        &*self.advisor
    }

    /// `None` unless this is a tutorial.
    pub fn guidance(&self) -> Option<Guidance> {
        self.is_tutorial.then(|| self.session.play.guidance())
    }

    pub fn puzzle(&self) -> Option<&Posed> {
        self.puzzle.as_ref().map(|(posed, _)| posed)
    }

    /// Whether this is a game, and neither a lesson nor a puzzle.
    pub fn is_real_game(&self) -> bool {
        !self.is_tutorial && self.puzzle.is_none()
    }

    /// Whether there is more to play: of a tutorial, another lesson.
    pub fn has_turn_to_play(&self) -> bool {
        !self.session.is_over() && self.guidance().is_none_or(|guidance| guidance.task.is_some())
    }

    /// The name that its record has, or will have once it is stored.
    pub fn record_name(&self) -> &str {
        &self.record_name
    }

    /// Whether it has had nothing to store yet.
    pub(super) fn is_unplayed(&self) -> bool {
        self.save.as_ref().is_some_and(Save::is_unplayed)
    }

    pub(super) fn was_over_when_opened(&self) -> bool {
        self.is_real_game() && self.save.is_none()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.save.as_ref().is_some_and(Save::has_failed)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.session.play.turns_undone() > 0
    }

    /// This turn's questions.
    pub fn questions(&self) -> &dyn Questionnaire {
        &*self.session.play
    }

    /// The one way to play a turn.
    pub(super) fn submit(&mut self, answers: &[i64]) -> Reply {
        self.questioned = None;
        if let Some(reason) = self.refusal(answers) {
            return Reply::Refused(reason);
        }
        if self.puzzle.is_some() {
            return self.judge_puzzle(answers).map_or(Reply::Waiting, Reply::Judged);
        }
        if self.is_tutorial
            && !self.hinted.iter().any(|hinted| hinted == answers)
            && let Some((_, model)) = self.session.play.correction(answers)
        {
            let guidance = self.session.play.guidance();
            let task = guidance.then.or(guidance.task.map(|(task, ..)| task)).unwrap_or_default();
            return Reply::Correction(format!("Not quite. {task} This would do: {model}."));
        }
        match self.session.play.danger(answers).map(Reply::Confirm).or_else(|| self.ask_tutor(answers)) {
            Some(Reply::Waiting) => Reply::Waiting,
            Some(question) => {
                self.questioned = Some(answers.to_vec());
                question
            }
            None => self.play(answers),
        }
    }

    /// Plays answers that a lesson accepted before a reload, and says whether they still fit.
    pub(super) fn repeat_lesson(&mut self, answers: &[i64]) -> bool {
        self.refusal(answers).is_none() && self.play(answers) == Reply::Played
    }

    /// Plays the orders that the last reply questioned.
    pub(super) fn insist(&mut self) -> Reply {
        match self.questioned.take() {
            Some(answers) => self.play(&answers),
            None => Reply::Refused("There are no orders to confirm.".into()),
        }
    }

    /// The numbers of the standing orders, with the last ones given as their defaults. A tutorial has none.
    pub(super) fn standing_orders(&self) -> Vec<StandingOrder> {
        let mut orders = if self.is_real_game() { self.session.play.standing_orders() } else { Vec::new() };
        for (order, &last) in orders.iter_mut().zip(&self.standing) {
            order.bounds.default = order.bounds.clamp(last);
        }
        orders
    }

    /// Today's answers under some standing orders, or why the player must take over.
    pub(super) fn answers_under(&mut self, standing: &[i64]) -> Result<Vec<i64>, String> {
        self.standing = standing.to_vec();
        let answers = self.session.play.follow(standing)?;
        self.refusal(&answers).or_else(|| self.session.play.danger(&answers)).map_or(Ok(answers), Err)
    }

    /// Says whether a turn was undone.
    pub(super) fn undo(&mut self) -> bool {
        self.questioned = None;
        let is_undone = self.session.allows_help() && !self.session.is_over() && self.session.play.undo();
        if is_undone {
            self.notify(Tone::Strong, "The last turn is undone.");
            self.mark(Practice::Undo);
        } else if self.session.allows_help() {
            self.notify(Tone::Warn, "There is no turn to undo.");
        } else {
            self.notify(Tone::Warn, "This assignment is played without undo.");
        }
        is_undone
    }

    /// The answers of the turn that was played again, if there was one.
    pub(super) fn redo(&mut self) -> Option<Vec<i64>> {
        self.questioned = None;
        if !self.session.play.redo() {
            self.notify(Tone::Warn, "There is no turn to redo.");
            return None;
        }
        self.save();
        self.session.play.answers_given().pop()
    }

    /// What to ask before [`LiveGame::resign`]; `None` where there is nothing to give up.
    pub(super) fn resignation_warning(&self) -> Option<String> {
        let mut resigned = self.session.clone();
        resigned.play.resign().ok().filter(|()| self.is_real_game())?;
        let score = number(resigned.score()?);
        Some(format!("Resigning ends the game as a loss, with a score of {score}. You can still review it."))
    }

    pub(super) fn resign(&mut self) {
        self.questioned = None;
        if self.is_real_game() && self.session.play.resign().is_ok() {
            self.save();
        }
    }

    /// Says, once, that the game is as good as lost. It never waits for the advisor.
    pub(super) fn offer_resignation(&mut self) -> Option<&'static str> {
        let may_offer = self.is_real_game() && !self.has_offered_resignation && !self.session.is_over();
        let may_offer = may_offer && self.session.allows_help() && self.session.turns_played() > 0;
        let solution = self.advisor.solution().ok().filter(|_| may_offer)?;
        self.has_offered_resignation = self.session.play.is_hopeless(&solution);
        self.has_offered_resignation.then_some("There is next to no chance of winning from here.")
    }

    /// `own` are the player's answers so far. A puzzle has its clue in place of a hint.
    pub(super) fn hint(&mut self, own: &[i64]) -> Result<Hint, NoAdvice> {
        if let Some(puzzle) = self.puzzle() {
            return Err(NoAdvice::Unavailable(puzzle.clue()));
        }
        if !self.session.allows_help() {
            return Err(NoAdvice::Unavailable("This assignment is played without hints.".into()));
        }
        let solution = self.advisor.solution()?;
        let hint = (!self.session.is_over()).then(|| self.session.play.hint(&solution, own)).flatten();
        let hint = hint.ok_or_else(|| NoAdvice::Unavailable("The advisor has no hint here.".into()))?;
        self.mark(Practice::Hint);
        let advised = [Role::Best, Role::WithoutDrawback].into_iter().filter_map(|role| hint.option(role));
        self.hinted = advised.map(|option| option.answers.clone()).collect();
        Ok(hint)
    }

    /// What has happened beside the game since this was last asked: warnings, and new practice marks.
    pub(super) fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// What there is to say on leaving a terminal.
    pub(super) fn parting_words(&self) -> Option<&'static str> {
        match self.save.as_ref()? {
            save if save.has_failed() => Some("The last turn could not be saved."),
            _ if self.session.is_over() => None,
            save if save.is_stored() && self.session.is_assigned() => {
                Some("Saved. To resume, play the assignment again under the same name.")
            }
            save if save.is_stored() && self.session.is_retry() => Some("Saved. To resume: granary continue last"),
            save if save.is_stored() => Some("Saved. To resume: granary continue"),
            _ => Some("No turn was played, so there is nothing to save."),
        }
    }

    fn refusal(&self, answers: &[i64]) -> Option<String> {
        let questions = self.questions();
        if self.session.is_over() {
            return Some("The game has ended.".into());
        }
        if answers.len() != questions.question_count() {
            return Some("Every question needs one answer.".into());
        }
        (0..answers.len()).find_map(|asked| questions.refusal(&answers[..asked], answers[asked]))
    }

    fn judge_puzzle(&mut self, answers: &[i64]) -> Option<Judged> {
        let (solution, play) = (self.advisor.solution().ok()?, &self.session.play);
        let judgement = play.judge(&solution, answers)?;
        let reason = judgement.reason.clone().or_else(|| play.judge(&solution, &play.completed(&[]))?.reason);
        self.puzzle.as_mut().map(|(posed, archive)| posed.judge(archive, &judgement, reason))
    }

    fn ask_tutor(&mut self, answers: &[i64]) -> Option<Reply> {
        if !self.session.has_tutor() {
            return None;
        }
        match self.advisor.solution() {
            Ok(solution) => {
                let judgement = self.session.play.judge(&solution, answers)?;
                let mark = judgement.mark.filter(|&mark| mark >= Mark::Mistake)?;
                Some(Reply::Objection(objection(&judgement, mark)))
            }
            Err(NoAdvice::NotYet { .. }) => Some(Reply::Waiting),
            Err(cause) => {
                self.notify(Tone::Dim, format!("No tutor. {cause}"));
                None
            }
        }
    }

    /// Has the turn stored before anyone can show it.
    fn play(&mut self, answers: &[i64]) -> Reply {
        let retried = self.first_try.as_ref().filter(|(position, _)| *position == self.session.state());
        let grade = retried.and_then(|&(_, first_loss)| {
            Some(second_try(&self.session.play.judge(&self.advisor.solution().ok()?, answers)?, first_loss))
        });
        if let Err(refusal) = self.session.play.answer(answers) {
            return Reply::Refused(refusal.to_string());
        }
        self.hinted.clear();
        self.save();
        self.notices.extend(grade);
        Reply::Played
    }

    pub(super) fn notify(&mut self, tone: Tone, words: impl Into<String>) {
        self.notices.push(tone.on(words));
    }

    fn mark(&mut self, cause: Practice) {
        let was_practice = self.session.is_practice();
        self.session.mark(cause);
        if !was_practice && !self.is_tutorial {
            self.announce_practice();
        }
        self.save();
    }

    fn announce_practice(&mut self) {
        if let Some(cause) = self.session.meta.practice.first() {
            self.notify(Tone::Dim, format!("This is a practice game, since {}.", cause.cause()));
        }
    }

    fn save(&mut self) {
        let was_practice = self.session.is_practice();
        let warnings = self.save.as_mut().map(|save| save.write(&mut self.session)).unwrap_or_default();
        self.notices.extend(warnings.into_iter().map(|warning| Tone::Bad.on(warning.to_string())));
        // Saving is when it shows that another program got to this luck first.
        if !was_practice {
            self.announce_practice();
        }
    }

    pub(super) fn save_if_due(&mut self) {
        if self.save.as_ref().is_some_and(Save::is_due) {
            self.save();
        }
    }

    /// Another try after a failure, which says nothing if it fails again.
    pub(super) fn retry_saving(&mut self) {
        if let Some(save) = self.save.as_mut().filter(|save| save.has_failed()) {
            save.write(&mut self.session);
        }
    }

    /// Closes the game without a last try at saving it.
    pub(super) fn abandon(mut self) -> Session {
        self.save = None;
        self.session.clone()
    }
}

impl Drop for LiveGame {
    fn drop(&mut self) {
        self.save_if_due();
    }
}
