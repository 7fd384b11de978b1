//! The screen on which a turn's orders are given.

use yew::{Html, MouseEvent, classes, html};

use super::blocks::{blocks, panel, sentences};
use super::controls::{group, heading, progress, submitting};
use super::orders::controls;
use super::scene::Picture;
use super::tones::class_of;
use crate::app::draft::Field;
use crate::app::screens::Turn;
use crate::app::{Action, Group, Move, Offer};
use crate::engine::briefing::{Briefing, Date, Period};
use crate::engine::page::{Text, Tone, paragraphs};
use crate::engine::view::{Gauge, Room};
use crate::engine::words::{capitalised, number};
use crate::front::web::dispatch::Dispatch;
use crate::play::GameView;
use crate::play::pages::about;
use crate::progress::daily::date_of;
use crate::store::host::NoAdvice;

pub fn gauges(gauges: &[Gauge]) -> Html {
    let gauge = |gauge: &Gauge| {
        html! {
            <li class={class_of(gauge.tone)}>
                <b>{number(gauge.value)}</b>{" "}
                <span>{gauge.goal.map_or_else(|| gauge.unit.of(gauge.value).into(), |goal| format!("of {}", gauge.unit.count(goal)))}</span>
            </li>
        }
    };
    html! { <ul class="gauges">{for gauges.iter().map(gauge)}</ul> }
}

pub fn turn(to: &Dispatch, turn: &Turn, offers: &[Offer], is_settling: bool) -> Html {
    let (game, session, fields) = (turn.game(), turn.game().session(), turn.orders().fields());
    let (view, forecast, briefing) = (session.view(), turn.forecast(Room::Large), turn.briefing());
    let ([left, risk], onsubmit) = (&forecast.brief, submitting(to, || Move::Submit.into()));
    let problem = fields.iter().find_map(|field| field.problem.as_ref()).map(|problem| Tone::Bad.on(problem));
    let derived = forecast.derived.iter().map(|derived| {
        html! { <li>{&derived.label}{" "}<b>{number(derived.new)}</b>{" "}<span class="dim">{&derived.remark}</span></li> }
    });
    html! {
        <div class="turn">
            <div class="status">
                <div>
                    {heading(&format!("{}: {}", about::title(session.scenario()), view.date))}
                    if session.is_assigned() { <bdi class="tag">{&session.meta().name}</bdi> }
                    if date_of(&session.meta().seed).is_some() { <span class="tag">{session.meta().seed.replacen('-', " ", 1)}</span> }
                    if session.is_practice() && game.is_real_game() { <span class="tag">{"practice"}</span> }
                </div>
                {gauges(&view.gauges)}
            </div>
            <div class="side">
                <div class="world">
                    <Picture scene={view.scene.clone()} turn={session.turns_played()} />
                    {news(to, turn, offers, &view, briefing.as_ref())}
                </div>
                <div class="outlook">{panel(&forecast.beside)}{briefing.as_ref().map(year)}</div>
            </div>
            <div class="side">
                <form class="orders" aria-label="Orders" {onsubmit}>
                    {briefing.as_ref().map(morning)}
                    {controls(to, "order", turn.orders())}
                    <ul class="derived">{for derived}</ul>
                    <div class="commit">
                        {consequences(turn, &fields, left, problem.as_ref().unwrap_or(risk))}
                        {for offers.iter().filter(|own| own.group == Group::Commit).map(|own| commit(to, own, is_settling))}
                    </div>
                </form>
                {tools(to, turn, offers)}
                <div class="outlook">{for forecast.below.iter().map(panel)}</div>
            </div>
        </div>
    }
}

/// The last turn's story, and whatever else there is to say. A screen reader is told when it changes.
fn news(to: &Dispatch, turn: &Turn, offers: &[Offer], view: &GameView, briefing: Option<&Briefing>) -> Html {
    let (game, session) = (turn.game(), turn.game().session());
    let opening =
        (session.turns_played() == 0 && game.puzzle().is_none()).then(|| session.scenario().rules.introduction());
    let lesson = game.guidance().map(|guidance| {
        let task = guidance
            .task
            .map(|(task, number, of)| vec![Tone::Grain.on(format!("Lesson {number} of {of}.")), Tone::Strong.on(task)]);
        html! {
            <div class="lesson">
                {sentences(guidance.moral.map(|moral| Tone::Good.on(moral)).as_slice())}
                {task.map(|task| sentences(&task))}
                </div>
        }
    });
    let signs = briefing.iter().flat_map(|briefing| &briefing.signs).map(|sign| format!("{}. ", sign.words));
    html! {
        <div class="news" aria-live="polite">
            if let Some((first, rest)) = opening.as_ref().and_then(|opening| opening.split_first()) {
                <p>{first}</p>
                // A lesson says what to do, and must be in view.
                <div class={game.guidance().map(|_| "optional")}>{blocks(&paragraphs(rest.to_vec()))}</div>
            }
            {sentences(&view.story)}
            <p class="unseen">{format!("{}. {} ", view.date, view.status)}{for signs}</p>
            {lesson}
            {game.puzzle().map(|puzzle| html! { <div class="lesson">{sentences(&puzzle.task())}</div> })}
            <div class="unseen">{sentences(turn.remark().cloned().as_slice())}</div>
            {sentences(&turn.notices[..turn.notices.len() - usize::from(turn.remark().is_some())])}
            if let Some(words) = turn.resignation_offer { <p class="warn">{words}</p> }
            <div class="buttons replies">{group(to, offers, Group::Reply)}</div>
        </div>
    }
}

fn morning(briefing: &Briefing) -> Html {
    let sign = |sign: &Text| html! { <li class={class_of(sign.tone)}>{capitalised(&sign.words)}</li> };
    html! {
        <div class="morning">
            <ul class="signs">{for briefing.signs.iter().chain([&briefing.horizon]).map(sign)}</ul>
            if !briefing.tale.is_empty() { <div class="tale">{sentences(&briefing.tale)}</div> }
        </div>
    }
}

/// What stands by the button, and so stays in view however far the page is scrolled.
fn consequences(turn: &Turn, fields: &[Field], left: &Text, risk: &Text) -> Html {
    // A card moves the defaults of the numbers, which on a phone may be out of view.
    let numbers = fields.iter().filter(|field| field.option().is_none());
    let numbers = Vec::from_iter(numbers.map(|field| format!("{} {}", field.question.label, number(field.value))));
    html! {
        <>
            if let Some(remark) = turn.remark() { <p class="remark warn" aria-hidden="true">{&remark.words}</p> }
            if numbers.len() < fields.len() { <p class="left" aria-hidden="true">{numbers.join(" · ")}</p> }
            <p class="left dim">{&left.words}</p>
            <p id="risk" class={class_of(risk.tone)} role="status">{&risk.words}</p>
        </>
    }
}

fn commit(to: &Dispatch, offer: &Offer, is_settling: bool) -> Html {
    let is_submit = matches!(offer.action, Action::Turn(Move::Submit));
    // The click's own action is taken, so that a button that changes during it does not also submit the form.
    let action = offer.action.clone();
    let onclick = to.with(move |event: MouseEvent| {
        event.prevent_default();
        action.clone()
    });
    html! {
        <button id={if is_submit { "submit" } else { "stop" }} type="submit" class="button primary" {onclick}
            aria-disabled={(is_submit && is_settling).then_some("true")}>{&offer.label}</button>
    }
}

fn year(briefing: &Briefing) -> Html {
    let date = |date: &Date| match date {
        Date::Past => html! { <i class="past" /> },
        Date::Today => html! { <i class="today" /> },
        Date::Ordinary => html! { <i /> },
        Date::Offer => html! { <i class="offer">{"+"}</i> },
        Date::Threat => html! { <i class="threat">{"!"}</i> },
    };
    let period = |period: &Period| {
        html! { <div class={classes!(class_of(period.tone))}><span>{&period.name}</span><div>{for period.dates.iter().map(date)}</div></div> }
    };
    html! {
        <section class="panel">
            <h2>{"The year"}</h2>
            <div class="year" aria-hidden="true">{for briefing.calendar.iter().map(period)}</div>
            <p>{&briefing.ahead}</p>
            {sentences(&briefing.in_force)}
        </section>
    }
}

fn tools(to: &Dispatch, turn: &Turn, offers: &[Offer]) -> Html {
    let game = turn.game();
    html! {
        <div class="tools" role="group" aria-label="Help and other moves">
            {group(to, offers, Group::Main)}
            if let Some(words) = turn.price_of_help() { <p class="dim">{words}</p> }
            if let Err(NoAdvice::NotYet { percent }) = game.advisor().solution() {
                {progress("The advisor is getting ready", Some(percent))}
            }
        </div>
    }
}
