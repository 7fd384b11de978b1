//! The way from a view back to the flow.

use yew::Callback;

use super::reading::Opened;
use crate::app::Action;

pub enum Message {
    Act(Action),
    Open(Vec<Opened>),
    /// The browser is at another entry of its history.
    Moved,
    /// The wait that the flow asked for is over.
    Due,
    Redraw,
}

#[derive(Clone)]
pub struct Dispatch(pub Callback<Message>);

impl Dispatch {
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.with(move |_| action.clone())
    }

    pub fn with<E>(&self, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
        self.0.reform(move |event| Message::Act(action(event)))
    }
}
