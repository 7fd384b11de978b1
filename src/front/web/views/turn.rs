//! The screen on which a turn's orders are given. On a phone it is one screen tall, and the rest is behind one button.

use yew::{Html, classes, html};

use super::blocks::{panel, sentences};
use super::controls::{button, group, progress};
use super::scene::Picture;
use super::settlement::{gauges, world};
use super::steps::Steps;
use super::tones::class_of;
use crate::app::draft::{Field, Step};
use crate::app::screens::Turn;
use crate::app::{Action, Group, Move, Offer};
use crate::engine::briefing::{Briefing, Date, Period};
use crate::engine::page::{Text, Tone};
use crate::engine::scene::{Happening, Landmark};
use crate::engine::view::Room;
use crate::engine::words::capitalised;
use crate::front::web::dispatch::Dispatch;
use crate::play::GameView;
use crate::play::pages::about;
use crate::progress::daily::date_of;
use crate::store::host::NoAdvice;

pub fn turn(to: &Dispatch, turn: &Turn, offers: &[Offer], is_settling: bool) -> Html {
    let (session, fields) = (turn.game().session(), turn.orders().fields());
    let (view, forecast, briefing) = (session.view(), turn.forecast(Room::Large), turn.briefing());
    let card = fields.first().and_then(Field::option).filter(|_| turn.step() != Step::Card);
    let mut counters = Vec::from_iter(view.gauges.iter().chain(&view.guard).cloned());
    for (cost, unit) in card.iter().flat_map(|card| &card.cost) {
        counters
            .iter_mut()
            .filter(|gauge| gauge.unit == *unit)
            .for_each(|gauge| (gauge.value, gauge.change) = (gauge.value - cost, -cost));
    }
    let rising = card.and_then(|card| Some(Landmark { name: card.name.clone(), shape: card.look? }));
    let has_raid = view.scene.happenings.iter().any(|happening| matches!(happening, Happening::Raid { .. }));
    let tale = briefing.as_ref().map_or(&[][..], |briefing| &briefing.tale);
    html! {
        <div class={classes!("turn", has_raid.then_some("raided"), (turn.step() == Step::Numbers && briefing.is_some()).then_some("by-hand"))}>
            {bar(to, turn, offers, &view, briefing.as_ref())}
            {gauges(&counters, session.turns_played())}
            <div class="side">
                {world(to, &view.scene, &view.shares, session.turns_played(), rising)}
                if let Some(rival) = &turn.rival {
                    <div class="rival" aria-live="polite"><Picture scene={rival.scene.clone().at_rest()} /><p><bdi>{&rival.words.words}</bdi></p></div>
                }
                {news(to, turn, offers, &view, briefing.as_ref(), card.is_some())}
                <div class="outlook">{briefing.as_ref().map(year)}{for forecast.below.iter().map(panel)}</div>
            </div>
            <div class="side">
                {briefing.as_ref().map(|briefing| signs(turn, briefing))}
                {task(turn)}
                {Steps { to, turn, fields: &fields, forecast: &forecast, offers, is_settling }.view(tale)}
                {tools(to, turn, offers)}
                if turn.step() != Step::Card { <div class="outlook">{panel(&forecast.beside)}</div> }
            </div>
        </div>
    }
}

fn bar(to: &Dispatch, turn: &Turn, offers: &[Offer], view: &GameView, briefing: Option<&Briefing>) -> Html {
    let (game, session) = (turn.game(), turn.game().session());
    let season =
        briefing.and_then(|briefing| briefing.calendar.iter().find(|period| period.dates.contains(&Date::Today)));
    let hint =
        offers.iter().find(|offer| matches!(offer.action, Action::Turn(Move::Hint)) && offer.group == Group::Main);
    let tag = match date_of(&session.meta().seed) {
        _ if session.is_assigned() => Some(&*session.meta().name),
        _ if session.is_practice() && game.is_real_game() => Some("practice"),
        daily => daily.map(|_| "daily"),
    };
    html! {
        <div class="status">
            if let Some(puzzle) = game.puzzle() {
                <h1 id="heading" tabindex="-1">{format!("Puzzle {}", puzzle.number)}</h1>
            } else {
                <h1 id="heading" tabindex="-1"><span class="title-of-game">{about::title(session.scenario())}{": "}</span>{&view.date}</h1>
            }
            <span class="when">if game.puzzle().is_some() { {&view.date}{" · "} }if let Some(tag) = tag { <bdi class="tag">{tag}</bdi>{" "} }{season.map(|period| &period.name)}</span>
            {hint.map(|hint| button(to, "snug", &hint.label, hint.action.clone()))}
            <button type="button" class="snug more" aria-label="More" onclick={to.on(Action::ShowMore)}><i /></button>
        </div>
    }
}

/// The last turn's story, and whatever else there is to say. A screen reader is told when it changes.
fn news(
    to: &Dispatch,
    turn: &Turn,
    offers: &[Offer],
    view: &GameView,
    briefing: Option<&Briefing>,
    is_stale: bool,
) -> Html {
    let (game, session) = (turn.game(), turn.game().session());
    let story = match session.turns_played() {
        0 if game.is_real_game() => session.scenario().rules.introduction().into_iter().map(Text::from).collect(),
        _ => view.story.clone(),
    };
    // Where there is little room, the counters tell of the harvest.
    let is_minor = |text: &Text| {
        session.turns_played() > 0 && story.len() > 2 && Some(text) == story.iter().find(|own| own.tone == Tone::Plain)
    };
    let sentence = |text: &Text| html! { <bdi class={classes!(class_of(text.tone), is_minor(text).then_some("minor"))}>{&text.words}{" "}</bdi> };
    let signs = briefing.iter().flat_map(|briefing| &briefing.signs).map(|sign| format!("{}. ", sign.words));
    html! {
        <div class="news" aria-live="polite">
            {for [html! { <p key={session.turns_played()} class={classes!("story", is_stale.then_some("stale"), (session.turns_played() == 0).then_some("opening"))} onclick={to.on(Action::ShowMore)}>{for story.iter().map(sentence)}</p> }]}
            <div class="unseen">
                {sentences(&about::night(view)[view.story.len()..])}
                <p>{format!("{}. {} ", view.date, view.status)}{for signs}</p>
                {sentences(turn.remark().cloned().as_slice())}
            </div>
            {sentences(&turn.notices[..turn.notices.len() - usize::from(turn.remark().is_some())])}
            if let Some(words) = turn.resignation_offer { <div class="row warn"><p>{words}</p>{group(to, offers, Group::Reply)}</div> }
        </div>
    }
}

/// What a lesson or a puzzle asks for.
fn task(turn: &Turn) -> Html {
    let game = turn.game();
    let is_first_step = turn.step() == Step::Card || turn.card().is_empty();
    let moral =
        game.guidance().and_then(|guidance| guidance.moral).filter(|_| is_first_step).map(|moral| Tone::Good.on(moral));
    let lesson = turn.lesson().map(|(task, ..)| moral.into_iter().chain([Tone::Strong.on(task)]).collect());
    let words: Option<Vec<Text>> = lesson.or_else(|| game.puzzle().map(|puzzle| puzzle.task()));
    html! { <div class="lesson" aria-live="polite">{words.map(|words| sentences(&words))}</div> }
}

fn signs(turn: &Turn, briefing: &Briefing) -> Html {
    let shown = turn.game().guidance().map_or(usize::MAX, |guidance| guidance.signs);
    let sign = |sign: &Text| html! { <li class={class_of(sign.tone)}>{capitalised(&sign.words)}{". "}</li> };
    html! { <ul class="signs">{for briefing.signs.iter().chain([&briefing.horizon]).take(shown).map(sign)}</ul> }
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
