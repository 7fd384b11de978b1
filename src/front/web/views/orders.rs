//! The controls that answer a question: cards for a choice, and a field, a slider and steppers for a number.

use web_sys::HtmlInputElement;
use yew::{Html, TargetCast, classes, html};

use super::controls::{icon, typed};
use crate::app::draft::{Entry, Field, Form};
use crate::app::{Action, Move};
use crate::engine::view::{NamedOption, NumberQuestion, QuestionKind};
use crate::engine::words::number;
use crate::front::web::dispatch::Dispatch;
use crate::play::pages::choices;

/// `group` keeps the ids of two sets of questions apart.
pub fn controls(to: &Dispatch, group: &str, form: Form) -> Html {
    let control = |(place, (field, entry)): (usize, (&Field, &Entry))| match &field.question.kind {
        QuestionKind::Choice(options) => cards(to, place, field, options),
        QuestionKind::Number(kind) => dial(to, &format!("{group}-{place}"), place, field, kind, entry),
    };
    form.fields().iter().zip(form.entries).enumerate().map(control).collect()
}

fn set(place: usize, value: i64) -> Action {
    Action::Turn(Move::Enter(place, Entry::Set(value)))
}

fn cards(to: &Dispatch, place: usize, field: &Field, options: &[NamedOption]) -> Html {
    let card = |(answer, option): (usize, &NamedOption)| {
        let (is_open, cost) = (field.is_open(answer), choices::cost(option));
        html! {
            <label class={classes!("card", (!is_open).then_some("closed"))} title={option.flavour.clone()}>
                <input type="radio" name="choice" checked={field.value == answer as i64} disabled={!is_open}
                    onchange={to.on(set(place, answer as i64))} />
                if let Some(shape) = option.look { {icon(shape.into())} }
                <span class="words">
                    <b>{&option.name}</b>{" "}
                    if !cost.is_empty() { <span class="cost">{cost}{if is_open { "" } else { ", too dear" }}</span> }
                    <span class="effect">{&option.description}</span>
                </span>
            </label>
        }
    };
    html! { <fieldset class="cards"><legend>{&field.question.prompt}</legend>{for options.iter().enumerate().map(card)}</fieldset> }
}

fn dial(to: &Dispatch, id: &str, place: usize, field: &Field, kind: &NumberQuestion, entry: &Entry) -> Html {
    let (question, bounds, note_id) = (&field.question, field.bounds, format!("{id}-note"));
    let on_typing = to.with(move |event| Action::Turn(Move::Enter(place, Entry::Typed(typed(event)))));
    let slid = to.with(move |event| set(place, typed(event).parse().unwrap_or_default()));
    let shown = match entry {
        Entry::Typed(text) => text.clone(),
        _ => number(field.wanted.unwrap_or(field.value)),
    };
    let note = field.problem.as_ref().or(field.echo.as_ref()).cloned();
    let note = note.unwrap_or_else(|| {
        if question.note.is_empty() { format!("{}.", question.prompt) } else { question.note.clone() }
    });
    let stepper = |sign: &'static str, word: &str, steps: i64| {
        html! {
            <button type="button" class="step" tabindex="-1" aria-label={format!("{}: {word}", question.label)}
                onclick={to.on(set(place, field.stepped(steps)))}>{sign}</button>
        }
    };
    let (fit, is_fixed) = (bounds.clamp(question.fit), bounds.min == bounds.max && field.problem.is_none());
    let label =
        kind.opposite.map_or_else(|| question.label.clone(), |opposite| format!("{} or {opposite}", question.label));
    html! {
        <div class={classes!("dial", field.problem.is_some().then_some("unfit"), is_fixed.then_some("fixed"))}>
            <label for={id.to_owned()}>{label}</label>
            <p id={note_id.clone()} class="note">{note}</p>
            <input id={id.to_owned()} type="text" value={shown} oninput={on_typing} autocomplete="off" disabled={is_fixed}
                inputmode={kind.opposite.is_none().then_some("numeric")} maxlength="1025"
                aria-describedby={note_id} aria-invalid={field.problem.is_some().then_some("true")}
                onfocus={|event: yew::FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()} />
            <div class="slide">
                {stepper("−", "less", -1)}
                <input type="range" aria-label={format!("{}, slider", question.label)} min={bounds.min.to_string()}
                    max={bounds.max.to_string()} step={kind.step.to_string()} value={field.value.to_string()} oninput={slid} />
                {stepper("+", "more", 1)}
                <button type="button" class="fit" aria-label={format!("Fit {} to {}", question.label, number(fit))}
                    title={format!("The natural value: {}", number(fit))} onclick={to.on(set(place, fit))}>{"Fit"}</button>
            </div>
        </div>
    }
}
