//! The one component: it ties the flow to the browser's events, timers and focus.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, HtmlDialogElement};
use yew::{Component, Context, Html};

use super::advisor::Browser;
use super::dispatch::{Dispatch, Message};
use super::history::History;
use super::storage::LocalStorage;
use super::{browser, reading, views};
use crate::app::{Action, App, Effect, Medium, Options, Start};
use crate::engine::page::Tone;
use crate::store::World;
use crate::store::key_value::KeyValueStorage;

/// In the tab's own storage, which outlives a reload.
const MEMO: &str = "granary/1/unsent";
const UNSAVED: &str = "granary/1/unsaved";
/// Another tab may write thousands of keys at once.
const STORAGE_PAUSE_MILLISECONDS: u32 = 60;
/// How often the advisor's progress is drawn.
const PROGRESS_MILLISECONDS: u32 = 200;

pub struct Shell {
    app: App,
    history: History,
    /// With the pace that it was set for.
    timer: Option<(Option<u32>, Timeout)>,
    /// The last of the flow's visits that was given the focus.
    focused: usize,
    /// Whether the focus was among a turn's orders before the last move.
    was_in_orders: bool,
    /// Asks before the tab is left, while it has games that are stored nowhere else.
    guard: Option<EventListener>,
    _listeners: Vec<EventListener>,
}

fn listen(context: &Context<Shell>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    let on = |event, message: fn(&web_sys::Event) -> Option<Message>| {
        let link = context.link().clone();
        EventListener::new_with_options(&window, event, EventListenerOptions::enable_prevent_default(), move |event| {
            link.send_message_batch(Vec::from_iter(message(event)));
        })
    };
    let (link, mut pause) = (context.link().clone(), None);
    vec![
        on("popstate", |_| Some(Message::Moved)),
        EventListener::new(&window, "storage", move |_| {
            let (link, changed) = (link.clone(), Message::Act(Action::StorageChanged));
            pause.replace(Timeout::new(STORAGE_PAUSE_MILLISECONDS, move || link.send_message(changed)));
        }),
        on("dragover", |event| {
            event.prevent_default();
            None
        }),
        on("drop", |event| {
            event.prevent_default();
            Some(Message::Open(reading::dropped(&event.dyn_ref::<DragEvent>()?.data_transfer()?)))
        }),
    ]
}

fn kept_in_tab<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&browser::tab_storage()?.get_item(key).ok()??).ok()
}

impl Shell {
    fn act(&mut self, context: &Context<Self>, action: Action) {
        self.was_in_orders |= matches!(action, Action::Turn(_)) && browser::are_orders_in_focus();
        self.app.act(action);
        self.carry_out_effects(context);
    }

    fn carry_out_effects(&mut self, context: &Context<Self>) {
        let effects = self.app.take_effects();
        let address = self.app.address().map(ToString::to_string);
        self.history.show(address, effects.contains(&Effect::Step), self.app.dialog().is_some());
        let unsaved = Vec::from_iter(self.app.unsaved_games().iter().map(|(_, session)| session.to_record()));
        if let Some(storage) = browser::tab_storage() {
            let _ = storage.set_item(MEMO, &serde_json::to_string(&self.app.memo()).unwrap_or_default());
            let _ = storage.set_item(UNSAVED, &serde_json::to_string(&unsaved).unwrap_or_default());
        }
        self.guard = web_sys::window().filter(|_| !unsaved.is_empty()).map(|window| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window, "beforeunload", options, web_sys::Event::prevent_default)
        });
        for effect in effects {
            match effect {
                Effect::Played(_) => browser::scroll_to_top(),
                Effect::GameEnded => browser::ask_to_keep_storage(),
                Effect::Save(file) => _ = browser::download(&file),
                Effect::ShowPage(page) if browser::show_in_a_new_tab(&page).is_none() => {
                    let refusal = "The browser did not allow a new tab; download the report, and open that.";
                    self.app.act(Action::Tell(Tone::Bad.on(refusal)));
                }
                Effect::Copy(text) => context.link().send_future(async move {
                    let refusal = Tone::Bad.on("The browser did not allow that; select the lines, and copy them.");
                    Message::Act(Action::Tell(if browser::copy(&text).await {
                        Tone::Good.on("Copied.")
                    } else {
                        refusal
                    }))
                }),
                Effect::Step | Effect::Notice(_) | Effect::ShowPage(_) | Effect::Quit(_) => {}
            }
        }
    }
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (store, history) = (Rc::new(LocalStorage::open()), History::now());
        let host = Rc::new(Browser::default());
        let world = World::new(Rc::new(KeyValueStorage::new(store, host.clone())), host);
        let (memo, unsaved) = (kept_in_tab(MEMO), kept_in_tab(UNSAVED).unwrap_or_default());
        let options =
            Options { medium: Medium::Page(browser::page_address()), name: None, no_animation: false, memo, unsaved };
        let app = App::new(world, options, Start::Link(history.fragment.clone()));
        let mut shell = Self {
            app,
            history,
            timer: None,
            focused: 0,
            was_in_orders: false,
            guard: None,
            _listeners: listen(context),
        };
        shell.carry_out_effects(context);
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Open(opened) => {
                let link = context.link().clone();
                let pass_on = move |action| link.send_message(Message::Act(action));
                spawn_local(reading::read(opened, self.app.expected_files(), pass_on));
            }
            Message::Moved => {
                if let Some(action) = self.history.moved(self.app.dialog().is_some()) {
                    self.act(context, action);
                }
            }
            Message::Due => {
                self.timer = None;
                self.act(context, Action::Tick);
            }
            Message::Redraw => self.timer = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        views::page(&self.app, &Dispatch(context.link().callback(|message| message)))
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        browser::set_look("data-theme", &self.app.preferences().theme.to_string());
        browser::set_look("data-motion", if self.app.is_animated() { "on" } else { "off" });
        if let Some(dialog) = browser::element("dialog").and_then(|found| found.dyn_into::<HtmlDialogElement>().ok()) {
            // Closing it, and not removing it, is what gives the focus back.
            match (dialog.child_element_count() > 0, dialog.open()) {
                (true, false) => drop(dialog.show_modal()),
                (false, true) => dialog.close(),
                _ => {}
            }
        }
        if std::mem::replace(&mut self.focused, self.app.visit()) != self.app.visit()
            && let Some(heading) = browser::element("heading")
        {
            browser::set_title(&format!("{} - Granary", heading.text_content().unwrap_or_default()));
            if !is_first {
                let _ = heading.focus();
            }
            browser::scroll_to_top();
        }
        if std::mem::take(&mut self.was_in_orders) && self.app.dialog().is_none() {
            browser::keep_the_focus_in_the_orders();
        }
        let (pace, link) = (self.app.pace(), context.link().clone());
        if self.timer.as_ref().is_none_or(|(set_for, _)| *set_for != pace) {
            let shows_progress = self.app.screen().game().is_some_and(|game| game.advisor().is_working());
            // A wait may have run out since the page was drawn.
            let redraw =
                (shows_progress || browser::has_a_waiting_button()).then_some((PROGRESS_MILLISECONDS, Message::Redraw));
            let next = pace.map(|wait| (wait, Message::Due)).or(redraw);
            self.timer = next.map(|(wait, message)| (pace, Timeout::new(wait, move || link.send_message(message))));
        }
    }
}
