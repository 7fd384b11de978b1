//! The one dialog, and all that it can hold.

use yew::{Html, SubmitEvent, html};

use super::blocks::blocks;
use super::controls::{button, progress};
use super::orders::controls;
use crate::advisor::hint::Role;
use crate::app::draft::fields;
use crate::front::web::action::{Action, Dispatch, Move};
use crate::front::web::model::{Dialog, Model, Screen};
use crate::front::web::play::{Pause, Play};
use crate::play::pages::advice;
use crate::store::host::NoAdvice;

struct Content {
    title: String,
    body: Html,
    /// What the button that only closes it says.
    way_out: &'static str,
    /// The last is the usual one, unless the way out is.
    choices: Vec<(String, Action)>,
    is_risky: bool,
}

impl Content {
    fn new(title: &str, body: Html, way_out: &'static str) -> Self {
        Self { title: title.into(), body, way_out, choices: Vec::new(), is_risky: false }
    }

    fn question(title: &str, words: &str, way_out: &'static str) -> Self {
        Self { is_risky: true, ..Self::new(title, html! { <p>{words}</p> }, way_out) }
    }

    fn or(mut self, label: &str, action: Action) -> Self {
        self.choices.push((label.into(), action));
        self
    }
}

fn pause(to: &Dispatch, play: &Play) -> Option<Content> {
    Some(match play.pause.as_ref()? {
        Pause::Waiting(_) => {
            let percent =
                if let Err(NoAdvice::NotYet { percent }) = play.game.advisor().solution() { percent } else { 100 };
            Content::new(
                "One moment",
                progress("The advisor is working this scenario out", Some(percent)),
                "Never mind",
            )
        }
        Pause::Hint(hint) => {
            let offered = [(Role::WithoutDrawback, "Take the kinder ones"), (Role::Best, "Take the best")];
            let offered =
                offered.into_iter().filter_map(|(role, label)| Some((label, hint.option(role)?.answers.clone())));
            let content = Content::new("Hint", blocks(&advice::hint(hint)), "Keep mine");
            offered.fold(content, |content, (label, answers)| content.or(label, Action::Turn(Move::Adopt(answers))))
        }
        Pause::Danger(danger) => {
            Content::question("Are you sure?", danger, "Think again").or("Give them anyway", Action::Turn(Move::Insist))
        }
        Pause::Objection(objection) => Content::question("The tutor", objection, "Rethink")
            .or("Hint", Action::Turn(Move::Hint))
            .or("Play anyway", Action::Turn(Move::Insist)),
        Pause::Resigning(warning) => {
            Content::question("Resign?", warning, "Play on").or("Resign", Action::Turn(Move::Resign))
        }
        Pause::Spoiling(step) => {
            let words = "That makes this daily a practice game, for good. Your streak is safe.";
            Content::question("Are you sure?", words, "Play on").or("Go ahead", Action::Turn(step.clone()))
        }
        Pause::Judged(judged) => {
            let title = if judged.solved { "Solved" } else { "Not solved" };
            Content::new(title, blocks(&judged.blocks), "Try other orders").or("Next puzzle", Action::NextPuzzle)
        }
        Pause::StandingOrders(questions, entries) => {
            let onsubmit = to.with(|event: SubmitEvent| {
                event.prevent_default();
                Action::Turn(Move::Run)
            });
            let body = html! {
                <form {onsubmit}>
                    <p>{"They are followed until there is danger, the goal is in reach, or you stop them."}</p>
                    {controls(to, "standing", &fields(questions, entries), entries)}
                    <button type="submit" hidden=true />
                </form>
            };
            Content::new("Standing orders", body, "Cancel").or("Run", Action::Turn(Move::Run))
        }
    })
}

pub fn dialog(to: &Dispatch, model: &Model) -> Html {
    let content = match &model.dialog {
        Some(Dialog::Reading(title, page)) => Some(Content::new(title, blocks(page), "Close")),
        Some(Dialog::Deleting(place, warning)) => {
            Some(Content::question("Are you sure?", warning, "Keep it").or("Delete it", Action::Delete(place.clone())))
        }
        None => model.play.as_ref().filter(|_| matches!(model.screen, Screen::Turn)).and_then(|play| pause(to, play)),
    };
    let inside = content.map(|Content { title, body, way_out, choices, is_risky }| {
        let usual = |place: usize| !is_risky && place + 1 == choices.len();
        let way_out_class = if is_risky || choices.is_empty() { "button primary" } else { "button" };
        let choice = |(place, (label, action)): (usize, &(String, Action))| {
            button(to, if usual(place) { "button primary" } else { "button" }, label, action.clone())
        };
        html! {
            <>
                <h2 id="dialog-title">{title}</h2>
                <div id="dialog-body" class="body" tabindex="0" role="group" aria-labelledby="dialog-title">{body}</div>
                <div class="buttons">
                    {button(to, way_out_class, way_out, Action::CloseDialog)}
                    {for choices.iter().enumerate().map(choice)}
                </div>
            </>
        }
    });
    html! { <dialog id="dialog" aria-labelledby="dialog-title" oncancel={to.on(Action::CloseDialog)}>{inside}</dialog> }
}
