//! The one component: it ties the model to the browser's events, timers and focus.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, HtmlDialogElement};
use yew::{Component, Context, Html};

use super::action::{Action, Dispatch, Move};
use super::model::{Model, Screen};
use super::{browser, reading, views};
use crate::class::Roster;

pub struct App {
    model: Model,
    timer: Option<Timeout>,
    /// The last of the model's arrivals that was given the focus.
    focused: usize,
    /// Whether a turn is being ended from one of its cards.
    is_leaving_a_card: bool,
    _listeners: Vec<EventListener>,
}

fn listen(context: &Context<App>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    let on = |event, action: fn(&web_sys::Event) -> Option<Action>| {
        let link = context.link().clone();
        EventListener::new_with_options(&window, event, EventListenerOptions::enable_prevent_default(), move |event| {
            action(event).into_iter().for_each(|action| link.send_message(action));
        })
    };
    vec![
        on("hashchange", |_| Some(Action::Arrived)),
        on("storage", |_| Some(Action::StorageChanged)),
        on("dragover", |event| {
            event.prevent_default();
            None
        }),
        on("drop", |event| {
            event.prevent_default();
            Some(Action::Open(reading::dropped(&event.dyn_ref::<DragEvent>()?.data_transfer()?)))
        }),
    ]
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut model = Model::new();
        model.arrive();
        Self { model, timer: None, focused: 0, is_leaving_a_card: false, _listeners: listen(context) }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let link = context.link().clone();
        self.is_leaving_a_card |= matches!(action, Action::Turn(Move::Submit)) && browser::has_a_card_the_focus();
        match action {
            Action::Copy(text) => link.send_future(async move { Action::Copied(browser::copy(&text).await) }),
            Action::Open(opened) if matches!(self.model.screen, Screen::Collect) => {
                let pass_on = move |step| link.send_message(Action::Class(step));
                wasm_bindgen_futures::spawn_local(reading::hand_ins(opened, pass_on));
            }
            Action::Open(opened) => {
                let limit = matches!(self.model.screen, Screen::Teach(_)).then_some(Roster::LIMIT);
                wasm_bindgen_futures::spawn_local(async move {
                    for own in opened {
                        let (name, text) = reading::text_of(&own, limit).await;
                        link.send_message(Action::Read(name, text));
                    }
                });
            }
            Action::Tick => {
                self.timer = None;
                self.model.update(Action::Tick);
            }
            other => self.model.update(other),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        views::page(&self.model, &Dispatch(context.link().callback(|action| action)))
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let preferences = &self.model.preferences;
        browser::set_look("data-theme", &preferences.theme.to_string());
        browser::set_look("data-motion", if preferences.animation { "on" } else { "off" });
        if let Some(dialog) = browser::element("dialog").and_then(|found| found.dyn_into::<HtmlDialogElement>().ok()) {
            // Closing it, and not removing it, is what gives the focus back.
            match (dialog.child_element_count() > 0, dialog.open()) {
                (true, false) => drop(dialog.show_modal()),
                (false, true) => dialog.close(),
                _ => {}
            }
        }
        if std::mem::replace(&mut self.focused, self.model.arrivals) != self.model.arrivals
            && let Some(heading) = browser::element("heading")
        {
            browser::set_title(&format!("{} - Granary", heading.text_content().unwrap_or_default()));
            let _ = (!is_first).then(|| heading.focus());
            browser::scroll_to_top();
        }
        if std::mem::take(&mut self.is_leaving_a_card) {
            browser::focus_the_chosen_card();
        }
        if self.timer.is_none() {
            let link = context.link().clone();
            self.timer = self.model.pace().map(|wait| Timeout::new(wait, move || link.send_message(Action::Tick)));
        }
    }
}
