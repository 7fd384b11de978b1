//! A turn: the orders being given, and whatever stands between them and the night.

use serde::{Deserialize, Serialize};

use crate::advisor::hint::Hint;
use crate::app::action::Move;
use crate::app::draft::{Entry, Form, Step};
use crate::app::effect::{Effect, PlayedBy};
use crate::app::live_game::{LiveGame, Reply};
use crate::app::medium::Medium;
use crate::engine::briefing::Briefing;
use crate::engine::page::{Text, Tone};
use crate::engine::view::{Forecast, NamedPlan, Room, StandingOrder};
use crate::progress::daily::date_of;
use crate::progress::puzzles::{Judged, Posed};
use crate::progress::race::Standing;
use crate::store::host::NoAdvice;

/// What stands between the player and their orders.
pub(super) enum Pause {
    /// For the advisor, and then this is done again.
    Waiting(Move),
    Hint(Hint),
    /// The rules' warning about the orders.
    Danger(String),
    /// The tutor's.
    Objection(String),
    Resigning(String),
    /// This help would make the daily a practice game.
    Spoiling(Move),
    Judged(Judged),
    /// With why they could not be run.
    StandingOrders(Vec<StandingOrder>, Vec<Entry>, Option<String>),
}

pub struct Turn {
    pub(super) game: LiveGame,
    entries: Vec<Entry>,
    step: Step,
    /// For the card that is taken.
    plans: Vec<NamedPlan>,
    pub(super) pause: Option<Pause>,
    /// The standing orders being followed. The entries are then today's orders under them.
    standing: Option<Vec<i64>>,
    pub notices: Vec<Text>,
    /// Said on the turn on which the game is first as good as lost.
    pub resignation_offer: Option<&'static str>,
    /// `None` unless this is a race.
    pub rival: Option<Standing>,
    /// A tutorial's answers so far, since it has no record.
    lessons: Vec<Vec<i64>>,
    /// Whether a person is there, and not a pipe.
    is_live: bool,
    pub(in crate::app) effects: Vec<Effect>,
}

/// What no record holds, kept while the turn's screen is away.
#[derive(Clone, Serialize, Deserialize)]
pub struct Memo {
    pub(in crate::app) address: String,
    lessons: Vec<Vec<i64>>,
    state: serde_json::Value,
    entries: Vec<Entry>,
    #[serde(default)]
    step: Step,
    pub(in crate::app) puzzle: Option<Posed>,
    /// The name that was given for an assignment.
    pub(in crate::app) student: Option<String>,
}

/// What a front end draws.
impl Turn {
    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    pub fn orders(&self) -> Form<'_> {
        Form { questions: self.game.questions(), entries: &self.entries }
    }

    /// Of the orders on the screen, which are the ones that will be played.
    pub fn forecast(&self, room: Room) -> Forecast {
        self.game.session().play.forecast(&self.orders().answers(), room)
    }

    /// The signs of the day and what lies ahead under those orders; `None` in a game without.
    pub fn briefing(&self) -> Option<Briefing> {
        self.game.session().play.briefing(Some(&self.orders().answers()))
    }

    /// The same, before any order is given.
    pub fn first_briefing(&self) -> Option<Briefing> {
        self.game.session().play.briefing(None)
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// The answer to the turn's choice, or nothing if it has none.
    pub fn card(&self) -> Vec<i64> {
        let entries = &self.entries[..usize::from(self.game.session().play.begins_with_choice())];
        Form { entries, ..self.orders() }.answers()
    }

    /// None until the card is taken.
    pub fn plans(&self) -> &[NamedPlan] {
        if self.step == Step::Card { &[] } else { &self.plans }
    }

    /// The place of the plan whose numbers are on the screen.
    pub fn plan_taken(&self) -> Option<usize> {
        let answers = self.orders().answers();
        self.plans().iter().position(|plan| plan.answers == answers)
    }

    /// What a lesson asks for at this step, with its number and the number of lessons.
    pub fn lesson(&self) -> Option<(&'static str, usize, usize)> {
        let guidance = self.game.guidance()?;
        let (task, number, of) = guidance.task?;
        Some((guidance.then.filter(|_| self.step != Step::Card).unwrap_or(task), number, of))
    }

    pub fn is_running(&self) -> bool {
        self.standing.is_some()
    }

    /// Why the last move came to nothing, or why standing orders stopped. It must be seen.
    pub fn remark(&self) -> Option<&Text> {
        self.notices.last().filter(|notice| notice.tone == Tone::Warn)
    }
}

impl Turn {
    pub(in crate::app) fn new(game: LiveGame, medium: &Medium) -> Self {
        let mut turn = Self {
            game,
            entries: Vec::new(),
            step: Step::Numbers,
            plans: Vec::new(),
            pause: None,
            standing: None,
            notices: Vec::new(),
            resignation_offer: None,
            rival: None,
            lessons: Vec::new(),
            is_live: *medium != Medium::Pipe,
            effects: Vec::new(),
        };
        turn.start_afresh();
        turn
    }

    pub(in crate::app) fn into_game(self) -> LiveGame {
        self.game
    }

    pub(in crate::app) fn memo(&self, address: String) -> Memo {
        let (lessons, entries, puzzle) = (self.lessons.clone(), self.entries.clone(), self.game.puzzle().cloned());
        let session = self.game.session();
        let student = session.is_assigned().then(|| session.meta().name.clone());
        Memo { address, lessons, state: session.state(), entries, step: self.step, puzzle, student }
    }

    pub(in crate::app) fn recall(&mut self, memo: Memo) {
        if self.game.guidance().is_some() && !memo.lessons.is_empty() {
            for answers in memo.lessons {
                if !self.game.repeat_lesson(&answers) {
                    break;
                }
                self.lessons.push(answers);
            }
            self.start_afresh();
        }
        if memo.state == self.game.session().state() && memo.entries.len() == self.entries.len() {
            (self.entries, self.step) = (memo.entries, memo.step);
            self.work_out_plans();
        }
    }

    pub(in crate::app) fn make(&mut self, step: Move) {
        // A tap that was meant for Stop must not play a day by hand.
        if self.stop() && matches!(step, Move::Stop | Move::Submit) {
            return;
        }
        // A remark is about the orders that stood when it was made.
        if matches!(step, Move::TakeCard(_) | Move::TakePlan(_)) {
            self.notices.retain(|notice| notice.tone != Tone::Warn);
        }
        match (step, self.pause.take()) {
            (Move::Enter(place, entry), Some(Pause::StandingOrders(questions, mut entries, _))) => {
                enter(&mut entries, place, entry);
                self.pause = Some(Pause::StandingOrders(questions, entries, None));
            }
            (Move::Enter(place, entry), None) => {
                enter(&mut self.entries, place, entry);
                if place >= self.card().len() {
                    self.step = Step::Numbers;
                }
                self.work_out_plans();
            }
            (Move::TakeCard(card), None) if self.step == Step::Card => {
                self.entries[0] = Entry::Set(card);
                if self.orders().problem().is_none() {
                    self.suggest_a_plan();
                }
            }
            (Move::TakePlan(place), None) if self.step != Step::Card && place < self.plans.len() => {
                self.take_plan(place)
            }
            (Move::Show(step), None) => self.go_to(step),
            (Move::Adopt(answers), None | Some(Pause::Hint(_))) if answers.len() == self.entries.len() => {
                self.entries = answers.into_iter().map(Entry::Set).collect();
                self.work_out_plans();
                self.step = if self.plan_taken().is_some() { Step::Plan } else { Step::Numbers };
            }
            (step, None) if self.would_spoil_the_daily(&step) => self.pause = Some(Pause::Spoiling(step)),
            (Move::Confirm, Some(Pause::Spoiling(step))) => self.perform(step),
            (Move::Hint, Some(Pause::Objection(_))) => self.hint(),
            (Move::Confirm, Some(Pause::Danger(_) | Pause::Objection(_))) => {
                let (answers, reply) = (self.orders().answers(), self.game.insist());
                self.show(reply, answers);
            }
            (Move::Confirm, Some(Pause::Resigning(_))) => {
                self.game.resign();
                self.start_afresh();
            }
            (Move::Confirm, Some(Pause::StandingOrders(questions, entries, _))) => self.run(questions, entries),
            (step, None) => self.perform(step),
            (_, pause) => self.pause = pause,
        }
    }

    /// A move that no dialog stands in the way of.
    fn perform(&mut self, step: Move) {
        match step {
            Move::Submit if self.orders().problem().is_none() => {
                let answers = self.orders().answers();
                let reply = self.game.submit(&answers);
                self.show(reply, answers);
            }
            Move::Hint => self.hint(),
            Move::Undo if self.game.undo() => {
                self.lessons.pop();
                self.start_afresh();
            }
            Move::Redo => {
                if let Some(answers) = self.game.redo() {
                    self.go_on(answers, PlayedBy::Redo);
                } else {
                    self.replace_notices();
                }
            }
            Move::Undo => self.replace_notices(),
            Move::Resign => match self.game.resignation_warning() {
                Some(warning) => self.pause = Some(Pause::Resigning(warning)),
                None => self.refuse("There is no game to resign here; you can skip to the next.".into()),
            },
            Move::EditStandingOrders => match self.game.standing_orders() {
                none if none.is_empty() => self.refuse("There are no standing orders here.".into()),
                questions => {
                    let entries = vec![Entry::Default; questions.len()];
                    self.pause = Some(Pause::StandingOrders(questions, entries, None));
                }
            },
            Move::Submit | Move::Enter(..) | Move::Adopt(_) | Move::Confirm | Move::Stop => {}
            Move::TakeCard(_) | Move::TakePlan(_) | Move::Show(_) => {}
        }
    }

    /// Says whether standing orders were being followed.
    pub(in crate::app) fn stop(&mut self) -> bool {
        let was_running = self.standing.take().is_some();
        if was_running {
            self.notify(Tone::Warn.on("Standing orders stop, as you asked."));
        }
        was_running
    }

    /// Says whether there was a dialog to close.
    pub(in crate::app) fn close_dialog(&mut self) -> bool {
        self.pause.take().is_some()
    }

    pub(in crate::app) fn is_waiting(&self) -> bool {
        let waits_for_tutor = self.is_running() && self.game.session().has_tutor() && self.game.advisor().is_working();
        waits_for_tutor || matches!(self.pause, Some(Pause::Waiting(_)))
    }

    pub(in crate::app) fn tick(&mut self) {
        if let Some(Pause::Waiting(step)) = self.pause.take_if(|pause| matches!(pause, Pause::Waiting(_))) {
            self.perform(step);
        } else if let Some(standing) = self.standing.take() {
            self.follow(standing);
        }
    }

    fn would_spoil_the_daily(&self, step: &Move) -> bool {
        let session = self.game.session();
        let is_help = matches!(step, Move::Hint) || (matches!(step, Move::Undo) && session.turns_played() > 0);
        let counts = date_of(&session.meta().seed).is_some() && !session.is_practice();
        is_help && counts && session.allows_help() && self.is_live
    }

    fn show(&mut self, reply: Reply, answers: Vec<i64>) {
        self.pause = Some(match reply {
            Reply::Played => return self.go_on(answers, PlayedBy::Player),
            Reply::Correction(words) | Reply::Refused(words) => return self.refuse(words),
            Reply::Confirm(danger) => Pause::Danger(danger),
            Reply::Objection(objection) => Pause::Objection(objection),
            Reply::Judged(judged) => Pause::Judged(judged),
            Reply::Waiting => Pause::Waiting(Move::Submit),
        });
    }

    fn hint(&mut self) {
        let hint = self.game.hint(&self.orders().answers());
        self.replace_notices();
        match hint {
            Ok(hint) => self.pause = Some(Pause::Hint(hint)),
            Err(NoAdvice::NotYet { .. }) => self.pause = Some(Pause::Waiting(Move::Hint)),
            Err(cause) => self.notify(Tone::Warn.on(cause.to_string())),
        }
    }

    fn run(&mut self, questions: Vec<StandingOrder>, entries: Vec<Entry>) {
        let form = Form { questions: &questions, entries: &entries };
        let refusal = form.problem().or_else(|| {
            self.show_standing_orders(form.answers()).err().map(|reason| format!("These orders cannot run. {reason}"))
        });
        match refusal {
            Some(_) => self.pause = Some(Pause::StandingOrders(questions, entries, refusal)),
            None => self.replace_notices(),
        }
    }

    /// Puts today's orders on the screen, where they stand with their forecast until the next tick plays them.
    fn show_standing_orders(&mut self, standing: Vec<i64>) -> Result<(), String> {
        self.entries = self.game.answers_under(&standing)?.into_iter().map(Entry::Set).collect();
        self.standing = Some(standing);
        Ok(())
    }

    fn follow(&mut self, standing: Vec<i64>) {
        let answers = self.orders().answers();
        let reason = match self.game.submit(&answers) {
            Reply::Played => {
                self.go_on(answers, PlayedBy::StandingOrders);
                if self.game.session().is_over() { None } else { self.show_standing_orders(standing).err() }
            }
            Reply::Waiting | Reply::Judged(_) => return self.standing = Some(standing),
            Reply::Objection(objection) => Some(format!("The tutor objects to today's. {objection}")),
            Reply::Confirm(reason) | Reply::Correction(reason) | Reply::Refused(reason) => Some(reason),
        };
        if let Some(reason) = reason {
            self.notify(Tone::Warn.on(format!("Standing orders stop. {reason}")));
        }
    }

    fn go_on(&mut self, answers: Vec<i64>, by: PlayedBy) {
        if self.game.guidance().is_some() {
            self.lessons.push(answers);
        }
        self.effects.push(Effect::Played(by));
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        let count = if self.game.session().is_over() { 0 } else { self.game.questions().question_count() };
        (self.entries, self.resignation_offer) = (vec![Entry::Default; count], self.game.offer_resignation());
        (self.step, self.rival) = (Step::Card, self.game.rivals_standing());
        if self.card().is_empty() {
            self.suggest_a_plan();
        }
        self.replace_notices();
    }

    fn work_out_plans(&mut self) {
        self.plans = self.game.session().play.plans(&self.card());
    }

    fn suggest_a_plan(&mut self) {
        self.work_out_plans();
        match self.plans.iter().position(|plan| plan.is_usual).filter(|_| self.is_live) {
            Some(usual) => self.take_plan(usual),
            None => self.step = Step::Numbers,
        }
    }

    fn take_plan(&mut self, place: usize) {
        (self.entries, self.step) = (self.plans[place].answers.iter().copied().map(Entry::Set).collect(), Step::Plan);
    }

    fn go_to(&mut self, step: Step) {
        match step {
            Step::Card if !self.card().is_empty() => {
                self.entries[1..].fill(Entry::Default);
                self.step = step;
            }
            Step::Plan if self.step == Step::Numbers && self.plan_taken().is_none() => self.suggest_a_plan(),
            Step::Plan | Step::Numbers if self.step != Step::Card && !self.plans.is_empty() => self.step = step,
            _ => {}
        }
    }

    fn replace_notices(&mut self) {
        self.notices = self.game.take_notices();
        self.effects.extend(self.notices.iter().cloned().map(Effect::Notice));
    }

    fn refuse(&mut self, reason: String) {
        self.replace_notices();
        self.notify(Tone::Warn.on(reason));
    }

    fn notify(&mut self, notice: Text) {
        self.effects.push(Effect::Notice(notice.clone()));
        self.notices.push(notice);
    }
}

fn enter(entries: &mut [Entry], place: usize, entry: Entry) {
    if let Some(old) = entries.get_mut(place) {
        *old = entry;
    }
}
