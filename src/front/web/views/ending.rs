//! How a game or a tutorial ends.

use yew::{Html, html};

use super::blocks::{blocks, sentences};
use super::controls::{group, heading, offer, progress, typed};
use super::scene::Picture;
use super::student::hand_in;
use crate::app::screens::{EndingScreen, TutorialDone};
use crate::app::{Action, Group, Offer, Setting};
use crate::engine::words::number;
use crate::front::web::dispatch::Dispatch;
use crate::play::pages::about;
use crate::progress::pages::share;
use crate::progress::race::ADVISOR;
use crate::store::host::NoAdvice;

/// Large figures, each over its name.
pub fn figures(figures: impl IntoIterator<Item = (&'static str, String)>) -> Html {
    let figure = |(name, value): (&str, String)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    html! { <dl class="figures">{for figures.into_iter().map(figure)}</dl> }
}

pub fn ending(to: &Dispatch, ending: &EndingScreen, offers: &[Offer]) -> Html {
    let EndingScreen { past, page, notices, invitation, signature, .. } = ending;
    let (session, view) = (past.session(), past.session().view());
    let shown = [
        ("Score", session.score()),
        ("Accuracy", page.accuracy.map(|own| own.round() as i64)),
        ("Advisor's score", page.par),
    ];
    let level = session.outcome().filter(|_| session.scenario().is_level());
    let level = level.map(|outcome| if outcome.won { ": passed" } else { ": not passed" });
    html! {
        <div class="ending">
            <Picture scene={view.scene} turn={session.turns_played()} />
            <section class="verdict">
                <p class="dim">{about::title(session.scenario())}{level}</p>
                {heading(&view.verdict.map(|verdict| verdict.headline).unwrap_or_default())}
                {figures(shown.into_iter().filter_map(|(name, figure)| Some((name, number(figure?)))))}
                {page.code.as_ref().map(|code| hand_in(to, session, code, offers))}
                <ul class="achievements">{for page.achievements.iter().map(|achievement| html! { <li>{&achievement.words}</li> })}</ul>
                {blocks(&page.race[..page.race.len().min(1)])}{sentences(notices)}{sentences(&page.daily)}
                if let Err(NoAdvice::NotYet { percent }) = past.advisor().solution() { {progress("So far", Some(percent))} }
                <div class="buttons">{group(to, offers, Group::Reply)}{group(to, offers, Group::Main)}</div>
                <div aria-live="polite">{sentences(&page.split)}</div>
                if !page.race.is_empty() { <section class="panel race"><h2>{"The race"}</h2>{blocks(&page.race[1..])}
                    if session.meta().rival.as_deref() != Some(ADVISOR) {
                    <div class="buttons">{offers.iter().find(|own| own.group == Group::Sharing).map(|own| offer(to, own))}</div>
                    <p class="dim">{"For a rematch, play on new luck, and send the link at its ending."}</p>
                    }
                </section> }
            </section>
            <section class="panel account">
                <h2>{"How it went"}</h2>
                {sentences(&view.story)}{blocks(&page.story)}
                <div class="buttons">{group(to, offers, Group::Extra)}</div>
            </section>
            if page.code.is_none() { <section class="panel">
                <h2>{"Challenge a friend"}</h2>
                <pre id="shared">{page.share.join("\n")}</pre>
                if page.accuracy.is_some() { <p class="dim">{share::KEY}</p> }
                if let Some(link) = invitation {
                    <label class="field">{"Your name, as they will see it"}
                        <input id="name" type="text" maxlength="40" autocomplete="nickname" value={signature.clone()}
                            oninput={to.with(|event| Action::Prefer(Setting::Name(typed(event))))} />
                    </label>
                    <label class="field">{"With this link they race your game, on the same luck"}
                        <input id="challenge" type="text" readonly=true value={link.clone()} />
                    </label>
                }
                <div class="buttons">{group(to, offers, Group::Sharing)}</div>
            </section> }
        </div>
    }
}

pub fn tutorial_done(to: &Dispatch, TutorialDone { session, moral }: &TutorialDone, offers: &[Offer]) -> Html {
    let view = session.view();
    html! {
        <div class="ending">
            <Picture scene={view.scene} turn={session.turns_played()} />
            <section class="verdict">
                {heading("You are ready")}
                {sentences(&view.story)}{sentences(moral.as_slice())}
                <p>{TutorialDone::ADVICE}</p>
                <div class="buttons">{group(to, offers, Group::Main)}</div>
            </section>
        </div>
    }
}
