//! Looking back on a game: its review, and its replay.

use yew::{Html, classes, html};

use super::blocks::{blocks, sentences};
use super::charts::trend;
use super::controls::{button, group, heading, progress};
use super::ending::figures;
use super::scene::Picture;
use super::settlement::gauges;
use super::slider::Slider;
use crate::advisor::review::{Review, ReviewedTurn};
use crate::app::screens::{Replay, ReviewScreen};
use crate::app::{Action, Group, Offer};
use crate::engine::page::Datum;
use crate::engine::words::capitalised;
use crate::front::web::dispatch::Dispatch;
use crate::play::pages::{about, review as words};
use crate::progress::pages::share;
use crate::store::host::{ADVISOR_AT_WORK, NoAdvice};

pub fn review(to: &Dispatch, screen: &ReviewScreen, offers: &[Offer]) -> Html {
    let body = match &screen.review {
        Ok(review) => reviewed(to, screen, review, offers),
        Err(NoAdvice::NotYet { percent }) => progress(ADVISOR_AT_WORK, Some(*percent)),
        Err(cause) => html! { <p>{cause.to_string()}</p> },
    };
    html! {
        <div class="page review">
            <div class="title">
                {heading(&about::summary(screen.past.session()))}
                {group(to, offers, Group::Reply)}
            </div>
            {body}
            <div class="buttons">{group(to, offers, Group::Extra)}</div>
        </div>
    }
}

fn reviewed(to: &Dispatch, screen: &ReviewScreen, review: &Review, offers: &[Offer]) -> Html {
    let (session, selected) = (screen.past.session(), screen.selected);
    let unit = capitalised(session.scenario().rules.turn_name().one());
    let chip = |(place, turn): (usize, &ReviewedTurn)| {
        let mark = turn.label.map_or("sound".into(), |mark| mark.to_string());
        html! {
            <button type="button" class={classes!("chip", mark.clone())} aria-pressed={(place == selected).to_string()}
                onclick={to.on(Action::Select(place))}>
                <b aria-hidden="true">{turn.number}</b><span aria-hidden="true">{share::mark(turn.label)}</span>
                <span class="unseen">{format!("{unit} {}, {mark}", turn.number)}</span>
            </button>
        }
    };
    let offer = screen.is_keeping_back().then_some("Can you find better orders?");
    let shown = [
        ("Accuracy", format!("{:.0}", review.accuracy.round())),
        ("Luck", Datum::DecimalChange(review.luck).to_string()),
        ("Decisions", Datum::DecimalChange(-review.loss).to_string()),
    ];
    html! {
        <>
            {figures(shown)}
            <div class="columns">
                if !review.turns.is_empty() {
                    <section class="panel">
                        <div id="detail" class="lesson" aria-live="polite">{blocks(&words::detail(session, review, selected, offer))}</div>
                        <div class="buttons">{group(to, offers, Group::Main)}</div>
                        <h2>{"Turn by turn"}</h2>
                        <div class="chips">{for review.turns.iter().enumerate().map(chip)}</div>
                        <p class="dim">{share::KEY}</p>
                    </section>
                }
                <section class="panel">
                    <h2>{"Luck and decisions"}</h2>
                    {blocks(&[words::summary(session, review)])}{sentences(&screen.notices)}
                    {trend(&words::trend(session, review, Some(selected)))}
                    {review.caveat.as_ref().map(|caveat| html! { <p class="dim">{caveat}</p> })}
                    if let Some(lesson) = words::lesson(review) {
                        <div class="lesson">{blocks(&[lesson])}</div>
                        <div class="buttons">{group(to, offers, Group::Step)}</div>
                    }
                </section>
            </div>
        </>
    }
}

pub fn replay(to: &Dispatch, Replay { whole, shown }: &Replay) -> Html {
    let (view, turn) = (shown.view(), shown.turns_played());
    let moved = to.with(|turns: i64| Action::Select(turns as usize));
    html! {
        <div class="page narrow">
            <div class="status">{heading(&format!("Replay: {}", about::summary(whole)))}{gauges(&view.gauges, turn)}</div>
            <Picture scene={view.scene} {turn} />
            <div class="slide">
                {button(to, "button", "Back", Action::Select(turn.saturating_sub(1)))}
                <Slider label="Turns played" min=0 max={whole.turns_played() as i64} step=1 value={turn as i64} {moved} />
                {button(to, "button primary", "Next", Action::Select(turn + 1))}
            </div>
            <div class="panel" aria-live="polite">
                <h2>{format!("After {} of {}", turn, whole.scenario().rules.turn_name().count(whole.turns_played() as i64))}</h2>
                {view.last_orders.map(|orders| html! { <p class="strong">{format!("Orders: {orders}.")}</p> })}
                {sentences(&view.story)}
                <p class="dim">{view.status}</p>
            </div>
        </div>
    }
}
