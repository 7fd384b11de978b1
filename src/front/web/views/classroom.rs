//! A teacher's first two pages: setting an assignment, and showing its link.

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{HtmlSelectElement, HtmlTextAreaElement};
use yew::{Callback, Event, Html, InputEvent, TargetCast, html};

use super::blocks::{blocks, sentences};
use super::controls::{button, file_button, heading, href, submitting, typed};
use crate::app::Action;
use crate::app::address::{Address, Page};
use crate::app::assignment_form::{AssignmentForm, Offered, RosterNews};
use crate::app::classroom::{Classroom, Teaching};
use crate::class::Assignment;
use crate::engine::page::{Block, Table};
use crate::engine::words::Noun;
use crate::front::web::browser::page_address;
use crate::front::web::dispatch::Dispatch;

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn steps(current: Page) -> Html {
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

pub fn roster_size(assignment: &Assignment) -> String {
    match assignment.roster.len() {
        0 => "No roster".into(),
        count => Noun::new("student", "students").count(count as i64),
    }
}

pub fn teach(to: &Dispatch, Classroom { form, classes, .. }: &Classroom, offered: &[Offered]) -> Html {
    let roster = editing(to, form, |form, event: InputEvent| {
        form.roster = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    let kept = |(place, own): (usize, &Assignment)| {
        html! {
            <li class="row">
                <span><b><bdi>{own.title()}</bdi></b>{". "}{roster_size(own)}{"."}</span>
                <div class="buttons">
                    {button(to, "button", "Show", Teaching::Show(place))}
                    {button(to, "button", "Collect", Teaching::CollectFor(place))}
                    {button(to, "button", "Change the roster", Teaching::Amend(place))}
                    {button(to, "button", "Forget", Teaching::AskToForget(place))}
                </div>
            </li>
        }
    };
    html! {
        <div class="page narrow">
            {heading(if form.amends.is_some() { "Change a roster" } else { "Set a class one game" })}{steps(Page::Teach)}
            if form.amends.is_none() && !classes.is_empty() {
                <section class="panel"><h2>{"Your assignments"}</h2><ul>{for classes.iter().enumerate().map(kept)}</ul></section>
            }
            <form class="panel" onsubmit={submitting(to, || Teaching::Assign.into())}>
                if let Some(earlier) = &form.amends {
                    <p><b><bdi>{earlier.title()}</bdi></b>{". The game and its link stay the same."}</p>
                } else {
                    <h2>{"A new assignment"}</h2>
                    <p>{"Everyone meets the same luck, so the results differ only by decisions. \
                         There is no server and no account: you show a link, and students hand in a code."}</p>
                }
                <label class="field">{"Class"}
                    <input type="text" autocomplete="off" maxlength="30" placeholder="Such as 7B" value={form.class.clone()}
                        oninput={editing(to, form, |form, event| form.class = typed(event))} />
                </label>
                if form.amends.is_none() { {game(to, form, offered)} }
                <label class="field">{"Roster, if you wish: a name a line, or cells from a spreadsheet"}
                    <textarea rows="8" spellcheck="false" value={form.roster.clone()} oninput={roster} />
                </label>
                {roster_news(to, form)}
                <div class="buttons">
                    if form.amends.is_some() {
                        <button type="submit" class="button primary">{"Save the changes"}</button>
                        {file_button(to, "Open a roster")}
                        {button(to, "button", "Cancel", Teaching::Fill(AssignmentForm::default()))}
                    } else {
                        <button type="submit" class="button primary">{"Make the assignment"}</button>
                        {file_button(to, "Open a roster, scenario or assignment")}
                    }
                </div>
            </form>
        </div>
    }
}

fn game(to: &Dispatch, form: &AssignmentForm, offered: &[Offered]) -> Html {
    let (sources, chosen) = (Vec::from_iter(offered.iter().map(|own| own.source.clone())), form.source());
    let choose = editing(to, form, move |form, event: Event| {
        form.source =
            sources.get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize).cloned();
    });
    html! {
        <>
            <label class="field">{"Scenario"}
                <select onchange={choose}>
                    {for offered.iter().map(|own| html! { <option selected={own.source == chosen}>{format!("{} (about {} minutes)", own.source.title(), own.minutes)}</option> })}
                </select>
            </label>
            <p class="dim">
                {chosen.description()}
                {offered.iter().find(|own| own.source == chosen).map(|own| format!(" It takes about {} minutes.", own.minutes))}
            </p>
            <label class="field">{"Seed: the same text gives the same luck"}
                <input type="text" autocomplete="off" autocapitalize="none" placeholder="Any, or none for a new one"
                    value={form.seed.clone()} oninput={editing(to, form, |form, event| form.seed = typed(event))} />
            </label>
            <label class="check">
                <input type="checkbox" checked={form.no_hints} onchange={editing(to, form, |form, _: Event| form.no_hints ^= true)} />
                {"No hints, tutor, undo or early review"}
            </label>
        </>
    }
}

fn roster_news(to: &Dispatch, form: &AssignmentForm) -> Html {
    match form.roster_news() {
        RosterNews::Read(news, lines) => html! {
            <div role="status">
                {sentences(&news)}
                if let Some(roster) = lines {
                    {button(to, "button", "Edit these names", Teaching::Fill(AssignmentForm { roster, ..form.clone() }))}
                }
            </div>
        },
        RosterNews::Unclear(table) => columns(to, form, table),
    }
}

fn columns(to: &Dispatch, form: &AssignmentForm, table: Table) -> Html {
    let column = |place: usize| {
        let toggle = editing(to, form, move |form, _: Event| match form.columns.contains(&place) {
            true => form.columns.retain(|&other| other != place),
            false => form.columns.push(place),
        });
        html! {
            <label class="check">
                <input type="checkbox" checked={form.columns.contains(&place)} onchange={toggle} />{&table.columns[place].name}
            </label>
        }
    };
    html! {
        <div class="lesson">
            <h2>{"Which columns have the names?"}</h2>
            <div class="wide">{blocks(&[Block::Table(table.clone())])}</div>
            <div class="buttons">{for (0..table.columns.len()).map(column)}</div>
            <label class="check">
                <input type="checkbox" checked={!form.first_row_is_a_student}
                    onchange={editing(to, form, |form, _: Event| form.first_row_is_a_student ^= true)} />
                {"The first row has headings"}
            </label>
            <div class="buttons">{button(to, "button", "Use these columns", Teaching::UseColumns)}</div>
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

pub fn assignment(to: &Dispatch, assignment: &Assignment, place: Option<usize>) -> Html {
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
                        {place.map(|place| button(to, "button", "Change the roster", Teaching::Amend(place)))}
                    </div>
                    <p class="dim">{"This browser keeps the assignment. To collect on another device, take its file or its link."}</p>
                </div>
            </div>
        </div>
    }
}
