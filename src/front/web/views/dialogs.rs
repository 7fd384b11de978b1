//! The one dialog, and all that it can hold.

use yew::{Html, classes, html};

use super::blocks::{blocks, folded, sentences};
use super::controls::{offer, progress, submitting};
use super::orders::dials;
use crate::app::pages::gallery;
use crate::app::{Action, Body, Dialog, Group, Key, Move, Offer};
use crate::front::web::dispatch::Dispatch;

pub fn dialog(to: &Dispatch, dialog: Option<Dialog>) -> Html {
    let inside = dialog.map(|Dialog { title, body, mut offers, .. }| {
        let is_form = matches!(body, Body::Form(..));
        let body = match body {
            Body::Words(page) => blocks(&page),
            Body::Reading(page) => folded(&page),
            Body::Record(session) => blocks(&gallery::record(session)),
            Body::Waiting(work, percent) => progress(work, Some(percent)),
            Body::Form(form, words) => html! {
                <form onsubmit={submitting(to, || Move::Confirm.into())}>
                    {dials(to, "standing", form)}
                    <div class="remark" role="status">{sentences(&[words])}</div>
                    <button type="submit" hidden=true />
                </form>
            },
        };
        // The way out comes first, and the obvious answer last.
        offers.retain(|own| own.group == Group::Main);
        offers.sort_by_key(|own| (!matches!(own.action, Action::Back), own.is_primary));
        // A list of things to do stands before the reading that comes with it.
        let is_menu = offers.len() > 4;
        // Enter takes the answer that it takes in a terminal.
        let answer = |own: &Offer| match own.keys.contains(&Key::Enter) && !is_form {
            true => html! { <button type="button" class="button primary" autofocus=true onclick={to.on(own.action.clone())}>{&own.label}</button> },
            false => offer(to, own),
        };
        html! {
            <>
                <h2 id="dialog-title">{title}</h2>
                <div id="dialog-body" class="body" tabindex="0" role="group" aria-labelledby="dialog-title">{body}</div>
                <div class={classes!("buttons", is_menu.then_some("menu"))}>{for offers.iter().map(answer)}</div>
            </>
        }
    });
    html! { <dialog id="dialog" aria-labelledby="dialog-title" oncancel={to.on(Action::Back)}>{inside}</dialog> }
}
