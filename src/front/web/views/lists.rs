//! Saved games, and the settings.

use yew::{Event, Html, html};

use super::controls::{button, file_button, group, heading, offer, typed};
use crate::app::pages::games;
use crate::app::screens::GameList;
use crate::app::{Action, App, Group, Offer, Setting};
use crate::engine::words::capitalised;
use crate::front::web::dispatch::Dispatch;
use crate::play::erased::title_of;
use crate::store::{Listed, Theme};

fn keeping(to: &Dispatch) -> Html {
    html! {
        <section class="panel">
            <div class="buttons">
                {button(to, "button", "Back up everything", Action::BackUp)}{file_button(to, "Restore, or open a record")}
            </div>
            <details><summary>{"Why back up?"}</summary>
            <p>{"Your games are stored in this browser alone, and a browser may clear a site that goes unvisited. \
                 A backup holds them all, with your scores. It opens in any browser, and so do the terminal's records."}</p>
            <p>{"On an iPhone or iPad, Granary starts with no games once it is added to the home screen. Back up first, and restore there."}</p>
            </details>
        </section>
    }
}

pub fn games(to: &Dispatch, list: &GameList, offers: &[Offer]) -> Html {
    let shown = list.window(0, list.length);
    let game = |(row, game): (usize, &Listed)| {
        let slot = |own: &Offer| match own.group {
            Group::Main => offer(to, own),
            Group::Unavailable => html! { <span /> },
            _ => Html::default(),
        };
        let buttons = html! { <div class="slots">{for list.offers_for(row).iter().map(slot)}</div> };
        let checked = list.is_marked(&game.place);
        let mark = html! { <input type="checkbox" {checked} onchange={to.on::<Event>(Action::Mark(row..row + 1, !checked))} /> };
        let Ok(session) = &game.session else {
            return html! { <li class="row"><label class="check bad">{mark}{games::detail(game)}</label>{buttons}</li> };
        };
        let meta = session.meta();
        html! {
            <li class="row">
                <label class="check">{mark}<span>
                    <b><bdi>{title_of(session.scenario().name())}</bdi>{format!(": {}", games::progress(session))}</b>
                    <span class="line dim">{format!("Begun {:.10}, seed ", meta.started)}<bdi>{&meta.seed}</bdi></span>
                    if session.is_assigned() { <span class="line">{"An assignment, played by "}<bdi>{&meta.name}</bdi></span> }
                    if let Some(cause) = meta.practice.first() { <span class="line dim">{format!("Practice, since {}.", cause.cause())}</span> }
                    if !game.is_stored { <span class="line bad">{"Not stored yet, so it ends with this tab."}</span> }
                </span></label>
                {buttons}
            </li>
        }
    };
    html! {
        <div class="page narrow">
            {heading("Saved games")}
            {keeping(to)}
            <div class="panel">
                <div class="buttons">{group(to, offers, Group::Extra)}</div>
                if shown.is_empty() { <p>{games::NONE_YET}</p> } else { <ul>{for shown.iter().enumerate().map(game)}</ul> }
                {group(to, offers, Group::Main)}
                <div class="selection">{group(to, offers, Group::Commit)}</div>
            </div>
        </div>
    }
}

pub fn settings(to: &Dispatch, app: &App) -> Html {
    let (preferences, named) = (app.preferences(), to.with(|event| Action::Prefer(Setting::Name(typed(event)))));
    let theme = |&theme: &Theme| {
        let label = if theme == Theme::Auto { "As the system has it".into() } else { capitalised(&theme.to_string()) };
        let onchange = to.on::<Event>(Action::Prefer(Setting::Theme(theme)));
        html! { <label class="check"><input type="radio" name="theme" checked={preferences.theme == theme} {onchange} />{label}</label> }
    };
    let animated = to.on::<Event>(Action::Prefer(Setting::Animation(!preferences.animation)));
    html! {
        <div class="page narrow">
            {heading("Settings")}
            <div class="panel">
                <label class="field">{"Your name, for records and scores"}
                    <input id="name" type="text" maxlength="64" autocomplete="nickname" value={preferences.name.clone()} oninput={named} />
                </label>
                <fieldset>
                    <legend>{"Theme"}</legend>
                    {for app.themes().iter().map(theme)}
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
