//! What stands around every screen.

use yew::{Html, classes, html};

use super::controls::{button, heading, icon, link, progress};
use super::tones::class_of;
use super::{calendar, classroom, dialogs, ending, home, ladder, lists, review, student, turn};
use crate::engine::words::{capitalised, with_full_stop};
use crate::front::web::action::{Action, Dispatch};
use crate::front::web::address::{Address, Page};
use crate::front::web::model::{Model, Screen};
use crate::store::host::NoAdvice;

const PAGES: [(&str, Page); 4] =
    [("Daily", Page::Daily), ("Ladder", Page::Ladder), ("Scores", Page::Scores), ("Saved games", Page::Games)];

pub fn page(model: &Model, to: &Dispatch) -> Html {
    html! {
        <>
            <header>
                <a class="brand" href={Address::Page(Page::Home).href()}>{icon("emblem")}{"Granary"}</a>
                <nav aria-label="Pages">
                    {for PAGES.map(|(label, page)| link("roomy", label, &Address::Page(page)))}
                    {link("snug", "Menu", &Address::Page(Page::Home))}
                    {link("", "Settings", &Address::Page(Page::Settings))}
                </nav>
            </header>
            <main>
                <div role="alert">{unsaved(model, to)}</div>
                {screen(model, to)}
                <div class="toast" role="status">
                    if let Some(message) = &model.message {
                        <div>
                            <p class={classes!(class_of(message.tone))}>{&message.words}</p>
                            {button(to, "button", "OK", Action::Dismiss)}
                        </div>
                    }
                </div>
            </main>
            {dialogs::dialog(to, model)}
        </>
    }
}

fn unsaved(model: &Model, to: &Dispatch) -> Html {
    let is_in_game = matches!(model.screen, Screen::Turn | Screen::Ending(_));
    let is_unsaved = is_in_game && model.play.as_ref().is_some_and(|play| play.game.is_unsaved());
    let words = match model.storage.is_blocked() {
        true => "This browser does not let Granary store anything. You can play on, but a game ends with its tab.",
        false if is_unsaved => "This game could not be stored. You can play on; deleting old games makes room.",
        false => return html! {},
    };
    html! {
        <div class="warning">
            <p>{words}</p>
            if is_unsaved { {button(to, "button", "Download the record", Action::DownloadRecord(None))} }
        </div>
    }
}

fn screen(model: &Model, to: &Dispatch) -> Html {
    match (&model.screen, &model.play) {
        (Screen::Home(own), _) => home::home(to, own),
        (Screen::Turn, Some(play)) => turn::turn(to, play),
        (Screen::TutorialDone { next }, Some(play)) => ending::tutorial_done(play, next.as_ref()),
        (Screen::Ending(finish), Some(play)) => ending::ending(to, finish, play),
        (Screen::Review(study), _) => review::review(to, study),
        (Screen::Replay { whole, turn }, _) => review::replay(to, whole, *turn),
        (Screen::PuzzleSearch(Some(NoAdvice::Unavailable(cause))), _) => problem(cause),
        (Screen::PuzzleSearch(obstacle), _) => {
            let percent = if let Some(NoAdvice::NotYet { percent }) = obstacle { Some(*percent) } else { None };
            html! { <div class="page narrow">{heading("Puzzles")}{progress("The advisor is looking for a puzzle", percent)}</div> }
        }
        (Screen::Ladder(backlog, own), _) => ladder::ladder(backlog, own),
        (Screen::Scores(backlog, page), _) => ladder::scores(backlog, page),
        (Screen::Calendar(days, shown), _) => calendar::month(to, days, *shown),
        (Screen::Games { places, shown }, _) => lists::games(to, shown, places.len()),
        (Screen::Settings, _) => lists::settings(to, &model.preferences),
        (Screen::Naming(task, assignment), _) => student::naming(to, task, assignment),
        (Screen::Teach(sources), _) => classroom::teach(to, &model.classroom, sources),
        (Screen::Assignment, _) => {
            html! { {for model.classroom.assignment.iter().map(|set| classroom::assignment(to, set))} }
        }
        (Screen::Collect, _) => classroom::collect(to, &model.classroom),
        (Screen::Problem(cause), _) => problem(cause),
        (Screen::Turn | Screen::TutorialDone { .. } | Screen::Ending(_), None) => {
            problem("that game is now open in another tab")
        }
    }
}

fn problem(cause: &str) -> Html {
    html! {
        <div class="page narrow">
            {heading("That did not work")}
            <p id="problem">{with_full_stop(&capitalised(cause))}</p>
            <div class="buttons">{link("button primary", "All the games", &Address::Page(Page::Home))}</div>
        </div>
    }
}
