//! Saved games, and the settings.

use web_sys::HtmlInputElement;
use yew::{Event, Html, InputEvent, TargetCast, html};

use super::controls::{button, file_button, heading, link};
use crate::app::pages::games;
use crate::class::code_of;
use crate::front::web::action::{Action, Dispatch};
use crate::front::web::address::{Address, Look};
use crate::store::storage::Place;
use crate::store::{Listed, Preferences, Theme};

fn keeping(to: &Dispatch) -> Html {
    html! {
        <section class="panel">
            <h2>{"Keep them safe"}</h2>
            <p>{"Your games are stored in this browser alone, and a browser may clear a site that goes unvisited. \
                 A backup holds them all, with your scores. It opens in any browser, and so do the terminal's records."}</p>
            <div class="buttons">
                {button(to, "button", "Back up everything", Action::BackUp)}{file_button(to, "Restore, or open a record")}
            </div>
        </section>
    }
}

pub fn games(to: &Dispatch, shown: &[Listed], count: usize) -> Html {
    let game = |game: &Listed| {
        let Place::Stored(_, name) = &game.place else { return html! {} };
        let delete = button(to, "button", "Delete", Action::AskToDelete(game.place.clone()));
        let Ok(session) = &game.session else {
            return html! { <li class="row"><p class="bad">{games::detail(game)}</p>{delete}</li> };
        };
        let (meta, at) = (session.meta(), |look| Address::Game(name.clone(), look));
        html! {
            <li class="row">
                <span>
                    <b><bdi>{session.scenario().name()}</bdi>{format!(": {}", games::progress(session))}</b>
                    <span class="line dim">{format!("Begun {:.10}, seed ", meta.started)}<bdi>{&meta.seed}</bdi></span>
                    if session.is_assigned() { <span class="line">{"An assignment, played by "}<bdi>{&meta.name}</bdi></span> }
                    if let Some(cause) = meta.practice.first() { <span class="line dim">{format!("Practice, since {}.", cause.cause())}</span> }
                </span>
                <div class="buttons">
                    {link("button", if session.is_over() { "Open" } else { "Continue" }, &at(Look::Play))}
                    if session.is_over() || (session.is_practice() && session.allows_help()) { {link("button", "Review", &at(Look::Review))} }
                    else if session.allows_help() { {link("button", "Review, as practice", &at(Look::Review))} }
                    if let Some(Ok(code)) = session.is_assigned().then(|| code_of(session)) { {button(to, "button", "Copy the code", Action::Copy(code))} }
                    {button(to, "button", "Download", Action::DownloadRecord(Some(game.place.clone())))}{delete}
                </div>
            </li>
        }
    };
    html! {
        <div class="page narrow">
            {heading("Saved games")}
            <div class="panel">
                if shown.is_empty() { <p>{games::NONE_YET}</p> } else { <ul>{for shown.iter().map(game)}</ul> }
                if count > shown.len() { {button(to, "button", &format!("Show more, of {count}"), Action::ListMore)} }
            </div>
            {keeping(to)}
        </div>
    }
}

pub fn settings(to: &Dispatch, preferences: &Preferences) -> Html {
    let changed = |change: &dyn Fn(&mut Preferences)| {
        let mut changed = preferences.clone();
        change(&mut changed);
        Action::Prefer(changed)
    };
    let own = preferences.clone();
    let named = to.with(move |event: InputEvent| {
        let mut changed = own.clone();
        changed.name = event.target_unchecked_into::<HtmlInputElement>().value();
        Action::Prefer(changed)
    });
    let theme = |(theme, label): (Theme, &str)| {
        let onchange = to.on::<Event>(changed(&|preferences| preferences.theme = theme));
        html! { <label class="check"><input type="radio" name="theme" checked={preferences.theme == theme} {onchange} />{label}</label> }
    };
    let animated = to.on::<Event>(changed(&|preferences| preferences.animation ^= true));
    html! {
        <div class="page narrow">
            {heading("Settings")}
            <div class="panel">
                <label class="field">{"Your name, for records and scores"}
                    <input id="name" type="text" maxlength="64" autocomplete="nickname" value={preferences.name.clone()} oninput={named} />
                </label>
                <fieldset>
                    <legend>{"Theme"}</legend>
                    {for [(Theme::Auto, "As the system has it"), (Theme::Light, "Light"), (Theme::Dark, "Dark")].map(theme)}
                </fieldset>
                <label class="check">
                    <input type="checkbox" checked={preferences.animation} onchange={animated} />
                    {"Animation, unless the system asks for less motion"}
                </label>
            </div>
            {keeping(to)}
        </div>
    }
}
