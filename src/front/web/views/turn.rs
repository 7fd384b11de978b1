//! The screen on which a turn's orders are given.

use yew::{Html, SubmitEvent, classes, html};

use super::blocks::{blocks, panel, sentences};
use super::controls::{button, heading, link, progress};
use super::orders::controls;
use super::scene::Picture;
use super::tones::class_of;
use crate::app::draft::Field;
use crate::engine::briefing::{Briefing, Date, Period};
use crate::engine::page::{Text, Tone, paragraphs};
use crate::engine::view::{Gauge, Room};
use crate::engine::words::{capitalised, number};
use crate::front::web::action::{Action, Aside, Dispatch, Move};
use crate::front::web::address::{Address, Page};
use crate::front::web::play::{Play, values};
use crate::play::GameView;
use crate::play::pages::about;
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

pub fn turn(to: &Dispatch, play: &Play) -> Html {
    let (game, fields) = (&play.game, play.fields());
    let (session, answers) = (game.session(), values(&fields));
    let (view, forecast, briefing) =
        (session.view(), game.forecast(&answers, Room::Large), game.briefing(Some(&answers)));
    let [left, risk] = &forecast.brief;
    let onsubmit = to.with(|event: SubmitEvent| {
        event.prevent_default();
        Action::Turn(Move::Submit)
    });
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
                    if play.is_daily() { <span class="tag">{session.meta().seed.replacen('-', " ", 1)}</span> }
                    if session.is_practice() && game.is_real_game() { <span class="tag">{"practice"}</span> }
                </div>
                {gauges(&view.gauges)}
            </div>
            <div class="side">
                <div class="world">
                    <Picture scene={view.scene.clone()} turn={session.turns_played()} />
                    {news(to, play, &view, briefing.as_ref())}
                </div>
                <div class="outlook">{panel(&forecast.beside)}{briefing.as_ref().map(year)}</div>
            </div>
            <div class="side">
                <form class="orders" aria-label="Orders" {onsubmit}>
                    {briefing.as_ref().map(morning)}
                    {controls(to, "order", &fields, &play.entries)}
                    <ul class="derived">{for derived}</ul>
                    {end_turn(to, play, &fields, left, problem.as_ref().unwrap_or(risk))}
                </form>
                {tools(to, play)}
                <div class="outlook">{for forecast.below.iter().map(panel)}</div>
            </div>
        </div>
    }
}

/// The last turn's story, and whatever else there is to say. A screen reader is told when it changes.
fn news(to: &Dispatch, play: &Play, view: &GameView, briefing: Option<&Briefing>) -> Html {
    let (game, session) = (&play.game, play.game.session());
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
                {link("skip", "Skip the tutorial", &Address::Page(Page::Home))}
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
            <div class={remark(play).map(|_| "unseen")}>{sentences(&play.notices)}</div>
            if play.is_resignation_offered { {button(to, "button", "Resign", Action::Turn(Move::AskToResign))} }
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

/// What a lesson or a clue has to say, which stands by the button so that it is seen however far the page is scrolled.
fn remark(play: &Play) -> Option<&Text> {
    play.notices.last().filter(|notice| notice.tone == Tone::Warn && !play.game.is_real_game())
}

/// The main risk beside the button, which stay in view while the orders are changed.
fn end_turn(to: &Dispatch, play: &Play, fields: &[Field], left: &Text, risk: &Text) -> Html {
    let label = match play.game.puzzle() {
        Some(_) => "Answer".into(),
        None => format!("End the {}", play.game.session().scenario().rules.turn_name().one()),
    };
    // A card moves the defaults of the numbers, which on a phone may be out of view.
    let numbers = fields.iter().filter(|field| field.option().is_none());
    let numbers = Vec::from_iter(numbers.map(|field| format!("{} {}", field.question.label, number(field.value))));
    html! {
        <div class="commit">
            if let Some(remark) = remark(play) { <p class="remark warn" aria-hidden="true">{&remark.words}</p> }
            if numbers.len() < fields.len() { <p class="left" aria-hidden="true">{numbers.join(" · ")}</p> }
            <p class="left dim">{&left.words}</p>
            <p id="risk" class={class_of(risk.tone)} role="status">{&risk.words}</p>
            if play.running.is_some() {
                {button(to, "button primary", "Stop", Action::Turn(Move::Stop))}
            } else {
                <button id="submit" type="submit" class="button primary" aria-disabled={play.settles_at.map(|_| "true")}>{label}</button>
            }
        </div>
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

fn tools(to: &Dispatch, play: &Play) -> Html {
    let (game, tool) = (&play.game, |label, step| button(to, "button", label, Action::Turn(step)));
    html! {
        <div class="tools" role="group" aria-label="Help and other moves">
            if game.puzzle().is_some() {
                {tool("Clue", Move::Hint)}{button(to, "button", "Skip", Action::NextPuzzle)}
            } else {
                if game.session().allows_help() { {tool("Hint", Move::Hint)}{tool("Undo", Move::Undo)} }

                if game.can_redo() && game.is_real_game() { {tool("Redo", Move::Redo)} }
                if !game.standing_orders().is_empty() { {tool("Standing orders", Move::EditStandingOrders)} }
                {button(to, "button", "Record", Action::Show(Aside::Record))}
            }
            {button(to, "button", "Rules", Action::Show(Aside::Rules))}
            if game.is_real_game() {
                {tool("Resign", Move::AskToResign)}
                if game.session().allows_help() && !game.session().is_practice() { <p class="dim">{"A hint or an undo makes this a practice game."}</p> }
            }
            if let Err(NoAdvice::NotYet { percent }) = game.advisor().solution() {
                {progress("The advisor is getting ready", Some(percent))}
            }
        </div>
    }
}
