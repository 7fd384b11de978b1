//! How a game or a tutorial ends.

use yew::{Html, html};

use super::blocks::{blocks, sentences};
use super::controls::{button, heading, link, progress};
use super::scene::Picture;
use super::student::hand_in;
use crate::engine::page::Tone;
use crate::engine::words::number;
use crate::front::web::action::{Action, Aside, Dispatch};
use crate::front::web::address::{Address, Look, Page, Source};
use crate::front::web::model::Finish;
use crate::front::web::play::Play;
use crate::play::pages::about;
use crate::progress::pages::share;
use crate::store::host::NoAdvice;

/// Large figures, each over its name.
pub fn figures(figures: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    let figure = |(name, value): (&str, String)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    html! { <dl class="figures">{for figures.into_iter().map(figure)}</dl> }
}

pub fn ending(to: &Dispatch, finish: &Finish, play: &Play) -> Html {
    let Finish { past, page, challenge, .. } = finish;
    let (session, view) = (past.session(), past.session().view());
    // A record of format 1 keeps a name of its own.
    let name = if let Address::Game(name, _) = &play.address { name.clone() } else { play.game.record_name() };
    let look = |look| Address::Game(name.clone(), look);
    let shown = [
        ("Score", session.score()),
        ("Accuracy", page.accuracy.map(|own| own.round() as i64)),
        ("The advisor", page.par),
    ];
    let shared = Vec::from_iter(page.share.iter().chain(challenge).cloned()).join("\n");
    let has_next_level = past.next_level().is_some() && page.code.is_none();
    html! {
        <div class="ending">
            <Picture scene={if view.scene.is_festive { view.scene.at_rest() } else { view.scene }} turn={session.turns_played()} />
            <section class="verdict">
                <p class="dim">{about::title(session.scenario())}</p>
                {heading(&view.verdict.map(|verdict| verdict.headline).unwrap_or_default())}
                {figures(shown.into_iter().filter_map(|(name, figure)| Some((name, number(figure?)))))}
                {page.code.as_ref().map(|code| hand_in(to, session, code))}
                <ul class="laurels">{for page.achievements.iter().map(|achievement| html! { <li>{&achievement.words}</li> })}</ul>
                {sentences(&play.notices)}{sentences(&page.daily)}
                <div aria-live="polite">{sentences(&page.split)}</div>
                if let Err(NoAdvice::NotYet { percent }) = past.advisor().solution() { {progress("So far", Some(percent))} }
                <div class="buttons">
                    if has_next_level { {button(to, "button primary", "Next level", Action::NextLevel)} }
                    {link(if has_next_level || page.code.is_some() { "button" } else { "button primary" }, "Review", &look(Look::Review))}
                    {button(to, "button", "New game", Action::Again { same_seed: false })}
                    {button(to, "button", "Same luck again", Action::Again { same_seed: true })}
                </div>
            </section>
            <section class="panel story">
                <h2>{"How it went"}</h2>
                {sentences(&view.story)}{blocks(&page.story)}
                <div class="buttons">
                    {link("button", "Replay", &look(Look::Replay))}
                    {button(to, "button", "Record", Action::Show(Aside::Record))}
                    {button(to, "button", "Download the record", Action::DownloadRecord(None))}
                    {button(to, "button", "Download as CSV", Action::DownloadTable)}
                </div>
            </section>
            if page.code.is_none() { <section class="panel">
                <h2>{"Challenge a friend"}</h2>
                <pre id="shared">{page.share.join("\n")}</pre>
                if page.accuracy.is_some() { <p class="dim">{share::KEY}</p> }
                if let Some(challenge) = challenge {
                    <label class="field">{"This link gives them the same luck"}
                        <input id="challenge" type="text" readonly=true value={challenge.clone()} />
                    </label>
                }
                <div class="buttons">{button(to, "button", "Copy result and link", Action::Copy(shared))}</div>
            </section> }
        </div>
    }
}

pub fn tutorial_done(play: &Play, next: Option<&(&'static str, Address)>) -> Html {
    let (session, view) = (play.game.session(), play.game.session().view());
    let moral = play.game.guidance().and_then(|guidance| guidance.moral).map(|moral| Tone::Good.on(moral));
    let (title, own) = (session.scenario().rules.title(), Source::builtin(session.scenario().name()));
    html! {
        <div class="ending">
            <Picture scene={view.scene} turn={session.turns_played()} />
            <section class="verdict">
                {heading("You are ready")}
                {sentences(&view.story)}{sentences(moral.as_slice())}
                <p>{"In a game, Hint shows the advisor's orders. Afterwards, the review shows where it was won or lost."}</p>
                <div class="buttons">
                    {link("button primary", &format!("Play {title}"), &Address::new_game(own))}
                    {next.map(|(title, address)| link("button", &format!("Learn {title}"), address))}
                    {link("button", "All the games", &Address::Page(Page::Home))}
                </div>
            </section>
        </div>
    }
}
