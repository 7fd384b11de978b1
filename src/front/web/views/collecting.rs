//! A teacher's last page: collecting what a class handed in.

use wasm_bindgen::JsCast;
use web_sys::{HtmlSelectElement, HtmlTextAreaElement};
use yew::{Event, Html, TargetCast, html};

use super::blocks::blocks;
use super::classroom::{roster_size, steps};
use super::controls::{button, file_button, folder_button, group, heading, progress, submitting};
use crate::app::address::Page;
use crate::app::classroom::{Classroom, Results, Stage, Teaching};
use crate::app::{Action, Group, Offer};
use crate::class::{Assignment, Stray};
use crate::engine::words::Noun;
use crate::front::web::browser::element;
use crate::front::web::dispatch::Dispatch;

/// The title and the summary stand above the hand-ins that need an owner.
const LEAD_BLOCKS: usize = 2;
/// Each has a list of the whole class.
const MOST_STRAYS_SHOWN: usize = 40;

fn chosen_place(event: &Event) -> usize {
    event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
}

pub fn collect(to: &Dispatch, room: &Classroom, offers: &[Offer]) -> Html {
    let onsubmit = submitting(to, || {
        let Some(field) = element("codes").and_then(|own| own.dyn_into::<HtmlTextAreaElement>().ok()) else {
            return Action::DismissMessage;
        };
        let pasted = field.value();
        field.set_value("");
        Action::Teach(Teaching::Paste(pasted))
    });
    html! {
        <div class="page">
            {heading("Collect what was handed in")}{steps(Page::Collect)}
            <div class="columns">
                <section class="panel">
                    <h2>{"Drop it on this page"}</h2>
                    <p>{"Zips, folders, and any file with codes in it. They never leave this device, and are not kept: after a reload, open them again."}</p>
                    <div class="buttons">{file_button(to, "Open files")}{folder_button(to, "Open a folder")}</div>
                    {class(to, room)}
                </section>
                <form class="panel" {onsubmit}>
                    <h2><label for="codes">{"Or paste codes"}</label></h2>
                    <textarea id="codes" rows="4" spellcheck="false" placeholder="GRN-..." />
                    <div class="buttons"><button type="submit" class="button">{"Add the codes"}</button></div>
                </form>
            </div>
            {results(to, room, offers)}
        </div>
    }
}

fn class(to: &Dispatch, room: &Classroom) -> Html {
    let chosen = room.chosen();
    let option =
        |(place, own): (usize, &Assignment)| html! { <option selected={Some(place) == chosen}>{own.title()}</option> };
    html! {
        <>
            if let Some(set) = &room.assignment {
                if room.classes.len() > 1 {
                    // A browser keeps an option selected against its attribute, so the list is made anew.
                    <label class="field" key={format!("{chosen:?}")}>{"Assignment"}
                        <select onchange={to.with(|event| Teaching::Choose(chosen_place(&event)).into())}>
                            {for room.classes.iter().enumerate().map(option)}
                        </select>
                    </label>
                } else {
                    <p>{"The assignment is "}<b><bdi>{set.title()}</bdi></b>{"."}</p>
                }
                <div class="row">
                    <span>{roster_size(set)}</span>
                    {chosen.map(|place| button(to, "button", "Change the roster", Teaching::Amend(place)))}
                </div>
            } else {
                <p class="warn">{"Open the assignment's file too, or paste its link: codes are read by it."}</p>
            }
            <label class="check">
                <input type="checkbox" checked={room.hides_names}
                    onchange={to.on::<Event>(Action::Teach(Teaching::HideNames(!room.hides_names)))} />
                {"Hide names, here and in the report"}
            </label>
        </>
    }
}

fn results(to: &Dispatch, room: &Classroom, offers: &[Offer]) -> Html {
    let files = Noun::new("file", "files").count(room.files_received() as i64);
    match &room.stage {
        Stage::Empty if room.files_received() == 0 => html! {},
        Stage::Empty => html! { <p class="warn">{format!("There is no record and no code in {files}.")}</p> },
        Stage::Reading => progress(&format!("Read {files}"), None),
        Stage::Reviewing(_, Some(percent)) => progress("The advisor is getting ready", Some(*percent)),
        Stage::Reviewing(collection, None) => {
            progress(&format!("Games still to review: {}", collection.wanted().map_or(0, |(_, left)| left)), None)
        }
        Stage::Done(_, results) => html! {
            <section class="panel" id="results">
                <div class="buttons">{group(to, offers, Group::Main)}</div>
                {blocks(&results.page[..LEAD_BLOCKS.min(results.page.len())])}
                {strays(to, &results.strays, room)}
                {blocks(results.page.get(LEAD_BLOCKS..).unwrap_or_default())}
                if !room.hides_names { {particulars(to, results, room.assignment.as_ref())} }
            </section>
        },
    }
}

fn strays(to: &Dispatch, strays: &[Stray], room: &Classroom) -> Html {
    let Some(set) = room.assignment.as_ref().filter(|_| !strays.is_empty()) else { return html! {} };
    let names = Vec::from_iter(set.roster.names().map(String::from));
    html! {
        if room.hides_names {
            <p class="warn">{"Some hand-ins match no student. Show the names to say whose they are."}</p>
        } else {
            <h2>{"Whose are these?"}</h2>
            <ul>{for strays.iter().take(MOST_STRAYS_SHOWN).map(|own| stray(to, own, &names))}</ul>
            if strays.len() > MOST_STRAYS_SHOWN { <p class="dim">{"More follow once these are joined. The details list them all."}</p> }
        }
    }
}

/// What is folded away. It has names and paths in it.
fn particulars(to: &Dispatch, Results { details, .. }: &Results, set: Option<&Assignment>) -> Html {
    let joins = set.iter().flat_map(|set| &set.joins).map(|join| {
        let what = if join.name.is_empty() { "A file with no name".into() } else { format!("\"{}\"", join.name) };
        html! {
            <li class="row">
                <bdi>{format!("{what} is joined to {}.", join.student)}</bdi>
                {button(to, "button", "Undo", Teaching::Join(join.hand_in.clone(), join.name.clone(), None))}
            </li>
        }
    });
    html! {
        <>
            if set.is_some_and(|set| !set.joins.is_empty()) {
                <details><summary>{"Hand-ins that you joined"}</summary><ul>{for joins}</ul></details>
            }
            if !details.is_empty() { <details class="paths"><summary>{"Details of each file"}</summary>{blocks(details)}</details> }
        </>
    }
}

fn stray(to: &Dispatch, Stray { id, name, words, likely }: &Stray, names: &[String]) -> Html {
    let join = {
        let (id, name) = (id.clone(), name.clone());
        move |student: Option<&String>| Teaching::Join(id.clone(), name.clone(), student.cloned())
    };
    let choose = {
        let (join, names) = (join.clone(), names.to_vec());
        to.with(move |event| join(chosen_place(&event).checked_sub(1).and_then(|place| names.get(place))).into())
    };
    html! {
        <li class="row stray" key={format!("{id}{name}")}>
            <bdi>{words}</bdi>
            if !names.is_empty() { <div class="buttons">
                {for likely.iter().map(|student| button(to, "button", &format!("Join to {student}"), join(Some(student))))}
                <select aria-label="Join it to a student" onchange={choose}>
                    <option selected=true>{if likely.is_empty() { "Join to..." } else { "Join to another..." }}</option>
                    {for names.iter().map(|student| html! { <option>{student}</option> })}
                </select>
                if !name.is_empty() { {button(to, "button", "Add to the roster", join(Some(name)))} }
            </div> }
        </li>
    }
}
