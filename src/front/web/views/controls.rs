//! Buttons, links and headings.

use web_sys::HtmlInputElement;
use yew::{Callback, Event, Html, InputEvent, SubmitEvent, TargetCast, html};

use crate::app::address::Address;
use crate::app::{Action, Group, Offer};
use crate::front::web::dispatch::{Dispatch, Message};
use crate::front::web::reading::chosen;

pub fn button(to: &Dispatch, class: &'static str, label: &str, action: impl Into<Action>) -> Html {
    html! { <button type="button" {class} onclick={to.on(action)}>{label}</button> }
}

pub fn href(address: &Address) -> String {
    format!("#{address}")
}

/// A link if it leads to an address, and otherwise a button.
pub fn offer(to: &Dispatch, offer: &Offer) -> Html {
    let class = if offer.is_primary { "button primary" } else { "button" };
    match &offer.action {
        Action::Go(address) => link(class, &offer.label, address),
        action => button(to, class, &offer.label, action.clone()),
    }
}

pub fn group(to: &Dispatch, offers: &[Offer], group: Group) -> Html {
    offers.iter().filter(|own| own.group == group).map(|own| offer(to, own)).collect()
}

/// For a form, which must not load another page.
pub fn submitting(to: &Dispatch, action: impl Fn() -> Action + 'static) -> Callback<SubmitEvent> {
    to.with(move |event: SubmitEvent| {
        event.prevent_default();
        action()
    })
}

/// What is in the field that an event comes from.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn link(class: &'static str, label: &str, address: &Address) -> Html {
    html! { <a {class} href={href(address)}>{label}</a> }
}

/// A screen's own heading, which takes the focus when it is shown.
pub fn heading(words: &str) -> Html {
    html! { <h1 id="heading" tabindex="-1">{words}</h1> }
}

/// One of the sprites in `web/sprites.svg`, as an ornament.
pub fn icon(sprite: &str) -> Html {
    html! { <svg class="icon" viewBox="-40 -72 80 80" aria-hidden="true"><use href={format!("#{sprite}")} /></svg> }
}

pub fn progress(words: &str, percent: Option<u32>) -> Html {
    html! { <label class="progress">{words}<progress max="100" value={percent.map(|percent| percent.to_string())} /></label> }
}

pub fn file_button(to: &Dispatch, label: &str) -> Html {
    chooser(to, label, false)
}

pub fn folder_button(to: &Dispatch, label: &str) -> Html {
    chooser(to, label, true)
}

fn chooser(to: &Dispatch, label: &str, of_folders: bool) -> Html {
    let onchange = to.0.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let message = Message::Open(chosen(input.files()));
        // So that the same file can be opened again, once it is mended.
        input.set_value("");
        message
    });
    html! { <label class="button file">{label}<input type="file" multiple=true webkitdirectory={of_folders} {onchange} /></label> }
}
