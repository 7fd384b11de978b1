//! What stands around every screen.

use yew::{Html, classes, html};

use super::controls::{button, group, heading, href, icon, link, offer, progress};
use super::tones::class_of;
use super::{almanac, calendar, classroom, collecting, dialogs, ending, home, ladder, lists, review, student, turn};
use crate::app::address::{Address, Page};
use crate::app::{Action, App, Group, Screen};
use crate::front::web::dispatch::Dispatch;
use crate::store::host::NoAdvice;

const PAGES: [(&str, Page); 5] = [
    ("Daily", Page::Daily),
    ("Almanac", Page::Almanac),
    ("Ladder", Page::Ladder),
    ("Scores", Page::Scores),
    ("Saved games", Page::Games),
];

pub fn page(app: &App, to: &Dispatch) -> Html {
    html! {
        <>
            <header>
                <a class="brand" href={href(&Address::Page(Page::Home))}>{icon("emblem")}{"Granary"}</a>
                <nav aria-label="Pages">
                    {for PAGES.map(|(label, page)| link("roomy", label, &Address::Page(page)))}
                    {link("snug", "Menu", &Address::Page(Page::Home))}
                    {link("", "Settings", &Address::Page(Page::Settings))}
                </nav>
            </header>
            <main>
                <div role="alert">
                    if let Some((words, way_out)) = app.storage_warning() {
                        <div class="warning"><p>{words}</p>{way_out.map(|own| offer(to, &own))}</div>
                    }
                </div>
                <div class="toast" role="status">
                    if let Some(message) = app.message() {
                        <div>
                            <p class={classes!(class_of(message.tone))}>{&message.words}</p>
                            {button(to, "button", "OK", Action::DismissMessage)}
                        </div>
                    }
                </div>
                {screen(app, to)}
            </main>
            {dialogs::dialog(to, app.dialog())}
        </>
    }
}

fn screen(app: &App, to: &Dispatch) -> Html {
    let (offers, room) = (&app.offers(), app.classroom());
    let problem = |cause: &str| {
        html! {
            <div class="page narrow">
                {heading("That did not work")}<p id="problem">{cause}</p>
                <div class="buttons">{group(to, offers, Group::Main)}</div>
            </div>
        }
    };
    match app.screen() {
        Screen::Menu(menu) => home::home(to, menu),
        Screen::Opening(own) | Screen::Turn(own) => turn::turn(to, own, offers, app.is_settling()),
        Screen::TutorialDone(done) => ending::tutorial_done(to, done, offers),
        Screen::Ending(own) => ending::ending(to, own, offers),
        Screen::Review(own) => review::review(to, own, offers),
        Screen::Replay(replay) => review::replay(to, replay),
        Screen::PuzzleSearch(Some(NoAdvice::Unavailable(cause))) | Screen::Problem(cause) => problem(cause),
        Screen::PuzzleSearch(obstacle) => {
            let percent = if let Some(NoAdvice::NotYet { percent }) = obstacle { Some(*percent) } else { None };
            html! { <div class="page narrow">{heading("Puzzles")}{progress("The advisor is looking for a puzzle", percent)}</div> }
        }
        Screen::Standings(standings) => ladder::standings(to, standings, offers),
        Screen::Almanac(own) => almanac::almanac(own),
        Screen::Calendar(days, shown) => calendar::month(to, days, *shown),
        Screen::Games(list) => lists::games(to, list, offers),
        Screen::Settings => lists::settings(to, app),
        Screen::Naming(assignment) => student::naming(to, assignment),
        Screen::Teach(sources) => classroom::teach(to, room, sources),
        Screen::Assignment => {
            room.assignment.as_ref().map(|set| classroom::assignment(to, set, room.chosen())).unwrap_or_default()
        }
        Screen::Collect => collecting::collect(to, room, offers),
    }
}
