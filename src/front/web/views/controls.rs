//! Buttons, links and headings.

use web_sys::HtmlInputElement;
use yew::{Event, Html, TargetCast, html};

use crate::front::web::action::{Action, Dispatch};
use crate::front::web::address::Address;
use crate::front::web::reading::chosen;

pub fn button(to: &Dispatch, class: &'static str, label: &str, action: Action) -> Html {
    html! { <button type="button" {class} onclick={to.on(action)}>{label}</button> }
}

pub fn link(class: &'static str, label: &str, address: &Address) -> Html {
    html! { <a {class} href={address.href()}>{label}</a> }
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
    let onchange = to.with(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let action = Action::Open(chosen(input.files()));
        // So that the same file can be opened again, once it is mended.
        input.set_value("");
        action
    });
    html! { <label class="button file">{label}<input type="file" multiple=true webkitdirectory={of_folders} {onchange} /></label> }
}
