//! The controls that give a number: a field, a slider and steppers.

use web_sys::HtmlInputElement;
use yew::{Html, TargetCast, classes, html};

use super::controls::typed;
use super::slider::Slider;
use crate::app::draft::{Entry, Field, Form};
use crate::app::{Action, Move};
use crate::engine::view::{NumberQuestion, QuestionKind};
use crate::engine::words::number;
use crate::front::web::dispatch::Dispatch;

/// `group` keeps the ids of two sets of questions apart.
pub fn dials(to: &Dispatch, group: &str, form: Form) -> Html {
    let control = |(place, (field, entry)): (usize, (&Field, &Entry))| match &field.question.kind {
        QuestionKind::Choice(_) => None,
        QuestionKind::Number(kind) => Some(dial(to, &format!("{group}-{place}"), place, field, kind, entry)),
    };
    form.fields().iter().zip(form.entries).enumerate().filter_map(control).collect()
}

fn set(place: usize, value: i64) -> Action {
    Action::Turn(Move::Enter(place, Entry::Set(value)))
}

fn dial(to: &Dispatch, id: &str, place: usize, field: &Field, kind: &NumberQuestion, entry: &Entry) -> Html {
    let (question, bounds, note_id) = (&field.question, field.bounds, format!("{id}-note"));
    let on_typing = to.with(move |event| Action::Turn(Move::Enter(place, Entry::Typed(typed(event)))));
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
    let (fit, is_fixed) = (bounds.clamp(question.fit), field.is_settled());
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
                <Slider label={format!("{}, slider", question.label)} min={bounds.min} max={bounds.max} step={kind.step}
                    value={field.value} moved={to.with(move |value| set(place, value))} />
                {stepper("+", "more", 1)}
                <button type="button" class="fit" aria-label={format!("Auto: set {} to {}", question.label, number(fit))}
                    title={format!("The usual number: {}", number(fit))} onclick={to.on(set(place, fit))}>{"Auto"}</button>
            </div>
        </div>
    }
}
