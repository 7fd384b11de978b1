//! A game as a person plays it: saved at every change, with its advisor at work. Every front end plays through this.

use std::rc::Rc;

use serde_json::Value;

use crate::advisor::hint::Hint;
use crate::advisor::judge::Mark;
use crate::engine::briefing::Briefing;
use crate::engine::page::{Text, Tone};
use crate::engine::record::Practice;
use crate::engine::view::{Forecast, Room, StandingOrder};
use crate::engine::words::number;
use crate::play::Session;
use crate::play::game_view::Guidance;
use crate::play::pages::advice::{objection, second_try};
use crate::play::questionnaire::Questionnaire;
use crate::progress::puzzles::{Judged, Posed};
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::{Archive, Save};

/// What came of submitting a turn. A front end shows it, and decides nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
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
    is_tutorial: bool,
    /// With where the try at it is to be noted.
    puzzle: Option<(Posed, Archive)>,
    has_offered_resignation: bool,
    /// Answers that were met with a confirmation or an objection.
    questioned: Option<Vec<i64>>,
    /// The standing orders given last.
    standing: Vec<i64>,
    /// The position being retried, and what its orders lost the first time.
    first_try: Option<(Value, f64)>,
    notices: Vec<Text>,
}

impl LiveGame {
    pub(super) fn new(session: Session, save: Option<Save>, advisor: Rc<dyn SolverTask>) -> Self {
        let (standing, notices) = (Vec::new(), Vec::new());
        let mut game = Self {
            session,
            advisor,
            save,
            is_tutorial: false,
            puzzle: None,
            has_offered_resignation: false,
            questioned: None,
            standing,
            first_try: None,
            notices,
        };
        if !game.session.is_over() {
            game.announce_practice();
        }
        game.save_if_due();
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

    /// This turn's questions.
    pub fn questions(&self) -> &dyn Questionnaire {
        &*self.session.play
    }

    /// What legal answers would bring.
    pub fn forecast(&self, answers: &[i64], room: Room) -> Forecast {
        self.session.play.forecast(answers, room)
    }

    /// The signs of the day and what lies ahead, under the answers if there are any yet; `None` in a game without.
    pub fn briefing(&self, answers: Option<&[i64]>) -> Option<Briefing> {
        self.session.play.briefing(answers)
    }

    /// The one way to play a turn.
    pub fn submit(&mut self, answers: &[i64]) -> Reply {
        self.questioned = None;
        if let Some(reason) = self.refusal(answers) {
            return Reply::Refused(reason);
        }
        if self.puzzle.is_some() {
            return self.judge_puzzle(answers).map_or(Reply::Waiting, Reply::Judged);
        }
        if self.is_tutorial
            && let Some((_, model)) = self.session.play.correction(answers)
        {
            return Reply::Correction(format!("Not quite what the lesson asks. This would do: {model}."));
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

    /// Plays the orders that the last reply questioned.
    pub fn insist(&mut self) -> Reply {
        match self.questioned.take() {
            Some(answers) => self.play(&answers),
            None => Reply::Refused("There are no orders to confirm.".into()),
        }
    }

    /// The numbers of the standing orders, with the last ones given as their defaults. A tutorial has none.
    pub fn standing_orders(&self) -> Vec<StandingOrder> {
        let mut orders = if self.is_real_game() { self.session.play.standing_orders() } else { Vec::new() };
        for (order, &last) in orders.iter_mut().zip(&self.standing) {
            order.bounds.default = order.bounds.clamp(last);
        }
        orders
    }

    /// Submits a turn by standing orders. A refusal says why the player must take over.
    pub fn follow(&mut self, standing: &[i64]) -> Reply {
        self.standing = standing.to_vec();
        let reason = match self.session.play.follow(standing).map(|answers| self.submit(&answers)) {
            Ok(reply @ (Reply::Played | Reply::Waiting | Reply::Judged(_))) => return reply,
            Ok(Reply::Objection(objection)) => format!("The tutor objects to today's. {objection}"),
            Ok(Reply::Confirm(reason) | Reply::Correction(reason) | Reply::Refused(reason)) | Err(reason) => reason,
        };
        self.questioned = None;
        Reply::Refused(format!("Standing orders stop. {reason}"))
    }

    pub fn undo(&mut self) {
        self.questioned = None;
        if !self.session.allows_help() {
            return self.notify(Tone::Warn, "This assignment is played without undo.");
        }
        if self.session.is_over() || !self.session.play.undo() {
            return self.notify(Tone::Warn, "There is no turn to undo.");
        }
        self.notify(Tone::Strong, "The last turn is undone.");
        self.mark(Practice::Undo);
    }

    /// Says whether there was a turn to redo.
    pub fn redo(&mut self) -> bool {
        self.questioned = None;
        let redone = self.session.play.redo();
        if redone {
            self.save()
        } else {
            self.notify(Tone::Warn, "There is no turn to redo.")
        }
        redone
    }

    /// What to ask before [`LiveGame::resign`]; `None` where there is nothing to give up.
    pub fn resignation_warning(&self) -> Option<String> {
        let mut resigned = self.session.clone();
        resigned.play.resign().ok().filter(|()| self.is_real_game())?;
        let score = number(resigned.score()?);
        Some(format!("Resigning ends the game as a loss, with a score of {score}. You can still review it."))
    }

    pub fn resign(&mut self) {
        self.questioned = None;
        if self.is_real_game() && self.session.play.resign().is_ok() {
            self.save();
        }
    }

    /// Says, once, that the game is as good as lost. It never waits for the advisor.
    pub fn offer_resignation(&mut self) -> Option<&'static str> {
        let may_offer = self.is_real_game() && !self.has_offered_resignation && !self.session.is_over();
        let may_offer = may_offer && self.session.allows_help() && self.session.turns_played() > 0;
        let solution = self.advisor.solution().ok().filter(|_| may_offer)?;
        self.has_offered_resignation = self.session.play.is_hopeless(&solution);
        self.has_offered_resignation.then_some("There is next to no chance of winning from here.")
    }

    /// `own` are the player's answers so far. A puzzle has its clue in place of a hint.
    pub fn hint(&mut self, own: &[i64]) -> Result<Hint, NoAdvice> {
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
        Ok(hint)
    }

    /// What has happened beside the game since this was last asked: warnings, and new practice marks.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// Tries once more to save what could not be saved, and gives what there is to say on leaving.
    pub fn leave(&mut self) -> Option<&'static str> {
        self.save_if_due();
        match self.save.as_ref()? {
            save if save.has_failed() => Some("The last turn could not be saved."),
            _ if self.session.is_over() => None,
            save if save.is_stored() && self.session.is_assigned() => {
                Some("Saved. To resume, play the assignment again under the same name.")
            }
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
        if !self.session.meta.practice.contains(&Practice::Tutor) {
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

    fn save_if_due(&mut self) {
        if self.save.as_ref().is_some_and(Save::is_due) {
            self.save();
        }
    }
}

/// What a page needs for its address and its buttons.
#[cfg(target_family = "wasm")]
impl LiveGame {
    /// The name that its record has, or will have once it is stored.
    pub fn record_name(&self) -> String {
        self.save.as_ref().map_or_else(|| crate::store::record_name(&self.session), |save| save.name().into())
    }

    pub fn is_unsaved(&self) -> bool {
        self.save.as_ref().is_some_and(Save::has_failed)
    }

    pub fn has_tutor(&self) -> bool {
        self.session.meta.practice.contains(&Practice::Tutor)
    }

    pub fn can_redo(&self) -> bool {
        self.session.play.turns_undone() > 0
    }
}

impl Drop for LiveGame {
    fn drop(&mut self) {
        self.save_if_due();
    }
}
