//! A student's side of an assignment: giving a name, and handing in.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::{Html, html};

use super::controls::{group, heading, submitting};
use super::scene::Picture;
use crate::app::{Action, Group, Offer};
use crate::class::Assignment;
use crate::front::web::browser::element;
use crate::front::web::dispatch::Dispatch;
use crate::play::Session;
use crate::play::pages::about;

/// The remembered name is not offered, since in a shared browser it is somebody else's.
pub fn naming(to: &Dispatch, assignment: &Assignment) -> Html {
    let onsubmit = submitting(to, || {
        let field = element("student").and_then(|field| field.dyn_into::<HtmlInputElement>().ok());
        Action::GiveName(field.map(|field| field.value()).unwrap_or_default())
    });
    let start = Session::new(&assignment.scenario, &assignment.seed).ok();
    html! {
        <div class="page narrow">
            <div class="game">{start.map(|start| html! { <Picture scene={start.view().scene.at_rest()} /> })}</div>
            {heading(&format!("An assignment: {}", about::title(&assignment.scenario)))}
            <form class="panel" {onsubmit}>
                <p>{assignment.terms()}</p>
                <label class="field">{"Your full name, as your teacher has it"}
                    <input id="student" type="text" autocomplete="off" autocapitalize="words" required=true />
                </label>
                <div class="buttons"><button type="submit" class="button primary">{"Start"}</button></div>
                <p class="dim">{"If you have begun already, the same name goes on with your game. \
                                 If you have finished, your code is under Saved games."}</p>
            </form>
        </div>
    }
}

pub fn hand_in(to: &Dispatch, session: &Session, code: &str, offers: &[Offer]) -> Html {
    html! {
        <div class="lesson">
            <h2><bdi>{&session.meta().name}</bdi>{", hand in this code"}</h2>
            <p id="code" class="code">{code}</p>
            <div class="buttons">{group(to, offers, Group::Sharing)}</div>
        </div>
    }
}
