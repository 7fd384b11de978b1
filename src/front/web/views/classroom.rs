//! A teacher's pages: setting an assignment, showing its link, and collecting it.

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::JsCast;
use web_sys::{HtmlSelectElement, HtmlTextAreaElement};
use yew::{Callback, Event, Html, InputEvent, TargetCast, html};

use super::blocks::blocks;
use super::controls::{button, file_button, folder_button, group, heading, href, progress, submitting, typed};
use super::tones::class_of;
use crate::app::address::{Address, Page};
use crate::app::classroom::{AssignmentForm, Classroom, Stage, Teaching};
use crate::app::{Action, Group, Offer};
use crate::class::Assignment;
use crate::engine::words::Noun;
use crate::front::web::browser::{element, page_address};
use crate::front::web::dispatch::Dispatch;
use crate::play::Source;

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

fn steps(current: Page) -> Html {
    let step = |(page, label): (Page, &str)| {
        html! { <a class="button" href={href(&Address::Page(page))} aria-current={(page == current).then_some("step")}>{label}</a> }
    };
    let all = [(Page::Teach, "1. Set it"), (Page::Assignment, "2. Show it"), (Page::Collect, "3. Collect it")];
    html! { <nav class="buttons" aria-label="Steps of a lesson">{for all.map(step)}</nav> }
}

fn editing<E>(to: &Dispatch, form: &AssignmentForm, edit: impl Fn(&mut AssignmentForm, E) + 'static) -> Callback<E> {
    let form = form.clone();
    to.with(move |event| {
        let mut form = form.clone();
        edit(&mut form, event);
        Action::Teach(Teaching::Fill(form))
    })
}

pub fn teach(to: &Dispatch, Classroom { form, assignment, .. }: &Classroom, sources: &[Source]) -> Html {
    let (offered, chosen) = (sources.to_vec(), form.source());
    let choose = editing(to, form, move |form, event: Event| {
        form.source =
            offered.get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize).cloned();
    });
    let seed = editing(to, form, |form, event| form.seed = typed(event));
    let roster = editing(to, form, |form, event: InputEvent| {
        form.roster = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    let (onsubmit, reading) = (submitting(to, || Teaching::Assign.into()), form.reading());
    html! {
        <div class="page narrow">
            {heading("Set a class one game")}{steps(Page::Teach)}
            <p>{"Everyone meets the same luck, so the results differ only by decisions. \
                 There is no server and no account: you show a link, and students hand in a code."}</p>
            <form class="panel" {onsubmit}>
                <label class="field">{"Scenario"}
                    <select onchange={choose}>
                        {for sources.iter().map(|source| html! { <option selected={*source == chosen}>{source.title()}</option> })}
                    </select>
                </label>
                <label class="field">{"Seed: the same text gives the same luck"}
                    <input type="text" autocomplete="off" autocapitalize="none" placeholder="Any, or none for a new one"
                        value={form.seed.clone()} oninput={seed} />
                </label>
                <label class="check">
                    <input type="checkbox" checked={form.no_hints} onchange={editing(to, form, |form, _: Event| form.no_hints ^= true)} />
                    {"No hints, tutor, undo or early review"}
                </label>
                <label class="field">{"Roster, if you wish: a name a line, or cells from a spreadsheet"}
                    <textarea rows="6" spellcheck="false" value={form.roster.clone()} oninput={roster} />
                </label>
                <p class={class_of(reading.tone)} role="status">{reading.words}</p>
                <div class="buttons">
                    <button type="submit" class="button primary">{"Make the assignment"}</button>
                    {file_button(to, "Open a roster, scenario or assignment")}
                </div>
            </form>
            if let Some(last) = assignment {
                <div class="panel">
                    <p>{"A new one takes the place of "}<bdi>{last.title()}</bdi>{". To collect that later, keep its file."}</p>
                    <div class="buttons">{button(to, "button", "Download its file", Teaching::DownloadAssignment)}</div>
                </div>
            }
        </div>
    }
}

fn qr_code(text: &str) -> Option<Html> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark =
        String::from_iter(modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
    let (edge, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    Some(html! {
        <svg class="qr" viewBox={format!("{edge} {edge} {side} {side}")} role="img" aria-label="The link as a QR code"><path d={dark} /></svg>
    })
}

pub fn assignment(to: &Dispatch, assignment: &Assignment) -> Html {
    let address = format!("{}#{}", page_address(), assignment.fragment());
    html! {
        <div class="page">
            {heading(&assignment.title())}{steps(Page::Assignment)}
            <div class="columns">
                {qr_code(&address).unwrap_or_else(|| html! { <p>{"This link is too long for a QR code. Send the link, or the file."}</p> })}
                <div class="panel">
                    <h2>{"Scan the code, or open this link"}</h2>
                    if address.starts_with("file:") {
                        <p class="warn">{"This page is a file on your computer, so the link works only here. \
                            Put the page on any web host, or give students the page and the assignment's file to drop on it."}</p>
                    }
                    <p id="link" class="code">{&address}</p>
                    <p>{assignment.terms()}{" At the end you get a code: hand that in."}</p>
                    <div class="buttons">
                        {button(to, "button primary", "Copy the link", Action::Copy(address.clone()))}
                        {button(to, "button", "Download the file", Teaching::DownloadAssignment)}
                    </div>
                    <p class="dim">{"Keep the file: codes are read by it, and it also plays in the terminal."}</p>
                </div>
            </div>
        </div>
    }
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
                    <p>{"Records, folders, zips, and any text or CSV file with codes in it. They never leave this device, and are not kept: after a reload, open them again."}</p>
                    <div class="buttons">{file_button(to, "Open files")}{folder_button(to, "Open a folder")}</div>
                    if let Some(set) = &room.assignment {
                        <p>{"The assignment is "}<b><bdi>{set.title()}</bdi></b>
                            if !set.roster.is_empty() { {", with "}<bdi>{set.roster.summary()}</bdi> }
                            {". For another, open its file."}</p>
                        <div class="buttons">{button(to, "button", "Forget it, and its roster", Teaching::ForgetAssignment)}</div>
                    } else {
                        <p class="warn">{"Open the assignment's file too: codes are read by it."}</p>
                    }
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
        Stage::Done(_, page) => html! {
            <section class="panel" id="results">
                <div class="buttons">
                    {group(to, offers, Group::Main)}
                    <label class="check">
                        <input type="checkbox" checked={room.hides_names}
                            onchange={to.on::<Event>(Action::Teach(Teaching::HideNames(!room.hides_names)))} />
                        {"Hide names in the report"}
                    </label>
                </div>
                {blocks(page)}
            </section>
        },
    }
}
