//! What a turn asks for, a step at a time: a card, and then a plan or its numbers.

use yew::{Html, MouseEvent, classes, html};

use super::controls::{icon, submitting};
use super::orders::dials;
use super::tones::class_of;
use crate::app::draft::{Field, Step};
use crate::app::screens::Turn;
use crate::app::{Action, Group, Move, Offer};
use crate::engine::page::{Text, Tone};
use crate::engine::view::{Forecast, NamedOption, NamedPlan, PASS, QuestionKind};
use crate::engine::words::number;
use crate::front::web::dispatch::Dispatch;
use crate::play::pages::choices;

pub struct Steps<'a> {
    pub to: &'a Dispatch,
    pub turn: &'a Turn,
    pub fields: &'a [Field],
    pub forecast: &'a Forecast,
    pub offers: &'a [Offer],
    /// The second half of a double tap must take nothing.
    pub is_settling: bool,
}

impl Steps<'_> {
    pub fn view(&self, tale: &[Text]) -> Html {
        let (to, turn) = (self.to, self.turn);
        let asked = match turn.step() {
            Step::Card => self.cards(tale),
            Step::Plan => html! { <>{self.ways()}{self.plans()}{self.commit()}</> },
            Step::Numbers => html! { <>{self.ways()}{dials(to, "order", turn.orders())}{self.commit()}</> },
        };
        html! {
            <form id="asked" class="orders" aria-label="Orders" onsubmit={submitting(to, || Move::Submit.into())}>
                if let Some(remark) = turn.remark() { <p class="remark warn" aria-hidden="true">{&remark.words}</p> }
                {asked}
            </form>
        }
    }

    fn cards(&self, tale: &[Text]) -> Html {
        let Some((field, QuestionKind::Choice(options))) =
            self.fields.first().map(|field| (field, &field.question.kind))
        else {
            return Html::default();
        };
        let card = |(place, option): (usize, &NamedOption)| {
            let (is_open, cost) = (field.is_open(place), choices::cost(option));
            html! {
                <button type="button" class={classes!("card", (option.id == PASS).then_some("pass"), (!option.fits.is_empty()).then_some("fitting"))} title={option.flavour.clone()}
                    disabled={!is_open} aria-disabled={(is_open && self.is_settling).then_some("true")}
                    onclick={self.to.on(Move::TakeCard(place as i64))}>
                    if let Some(shape) = option.look {
                        <span class="emblem">{icon(shape.into())}if !option.kind.is_empty() { <small class={option.kind}>{option.kind}{" "}</small> }</span>
                    }
                    <span class="words">
                        <span class="name">
                            <b>{&option.name}</b>{" "}
                            if !cost.is_empty() { <span class="cost">{"costs "}{cost}{if is_open || option.is_barred { "" } else { ": too dear" }}</span> }
                        </span>{" "}
                        <span class="effect">{&option.description}{" "}<b class="fits">{&option.fits}</b>{" "}<span class="worth">{&option.worth_today}</span></span>
                    </span>
                </button>
            }
        };
        html! {
            // Without a key, the last card would be reused as the button that ends the turn, and keep the focus.
            <div key="cards" class="cards" role="group" aria-labelledby="question">
                if let [title, rest @ ..] = tale {
                    <p id="question" class="tale"><b>{&title.words}</b>{" "}{for rest.iter().map(|text| html! { <span class={class_of(text.tone)}>{&text.words}{" "}</span> })}</p>
                } else {
                    <h2 id="question">{&field.question.prompt}</h2>
                }
                {for options.iter().enumerate().map(card)}
            </div>
        }
    }

    /// To the step before, and the step after.
    fn ways(&self) -> Html {
        let way = |offer: &Offer| {
            let (class, label) = match offer.action {
                Action::Turn(Move::Show(Step::Numbers)) => ("onward", offer.label.clone()),
                Action::Turn(Move::Show(Step::Card)) => ("back", format!("Change: {}", offer.label)),
                _ => ("back", offer.label.clone()),
            };
            html! { <button type="button" {class} onclick={self.to.on(offer.action.clone())}>{label}</button> }
        };
        html! { <div class="ways">{for self.offers.iter().filter(|offer| offer.group == Group::Step).map(way)}</div> }
    }

    fn plans(&self) -> Html {
        let taken = self.turn.plan_taken();
        let plan = |(place, plan): (usize, &NamedPlan)| {
            html! {
                <label class="card plan">
                    <input type="radio" name="plan" checked={taken == Some(place)} aria-disabled={self.is_settling.then_some("true")}
                        onchange={self.to.on(Move::TakePlan(place))} />
                    <span class="words">
                        <span class="name"><b>{&plan.name}</b>{" "}<span class={classes!("risk", class_of(plan.risk.tone))}>{&plan.risk.words}</span></span>{" "}
                        <span class="effect">{&plan.outlook}</span>
                    </span>
                </label>
            }
        };
        html! { <div class="cards" role="radiogroup" aria-label="Today's work">{for self.turn.plans().iter().enumerate().map(plan)}</div> }
    }

    /// The button that ends the turn, with what that will bring.
    fn commit(&self) -> Html {
        let [left, risk] = &self.forecast.brief;
        let problem = self.fields.iter().find_map(|field| field.problem.as_ref()).map(|problem| Tone::Bad.on(problem));
        let (risk, plan) =
            (problem.as_ref().unwrap_or(risk), self.turn.plan_taken().filter(|_| self.turn.step() == Step::Plan));
        let derived =
            self.forecast.derived.iter().filter(|derived| derived.now != derived.new || !self.turn.plans().is_empty());
        let derived = derived.take(1).map(|derived| format!("{}: {}. ", derived.label, number(derived.new)));
        html! {
            <div key="commit" class="commit">
                if let Some(plan) = plan.and_then(|place| self.turn.plans().get(place)) {
                    <p id="risk" role="status">{&plan.numbers}</p>
                } else {
                    <p class="left dim">{for derived}{&left.words}</p>
                    <p id="risk" class={class_of(risk.tone)} role="status">{&risk.words}</p>
                }
                {for self.offers.iter().filter(|own| own.group == Group::Commit).map(|own| self.button(own))}
            </div>
        }
    }

    fn button(&self, offer: &Offer) -> Html {
        let is_submit = matches!(offer.action, Action::Turn(Move::Submit));
        // The click's own action is taken, so that a button that changes during it does not also submit the form.
        let action = offer.action.clone();
        let onclick = self.to.with(move |event: MouseEvent| {
            event.prevent_default();
            action.clone()
        });
        html! {
            <button id={if is_submit { "submit" } else { "stop" }} type="submit" class="button primary" {onclick}
                aria-disabled={(is_submit && self.is_settling).then_some("true")}>{&offer.label}</button>
        }
    }
}
