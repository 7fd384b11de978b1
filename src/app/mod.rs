//! The program without a screen: where the user is, what can be done there, and what comes of it.
//!
//! A front end draws [`App::screen`], its [`App::offers`] and any [`App::dialog`]. It turns input into an [`Action`] for
//! [`App::act`], and then carries out the [`Effect`]s.

mod action;
pub mod address;
pub mod assignment_form;
pub mod classroom;
mod dialog;
pub mod draft;
mod effect;
mod error;
pub mod files;
mod keeping;
mod live_game;
mod medium;
mod navigation;
mod offer;
pub mod pages;
mod past_game;
mod racing;
pub mod screens;
pub mod sharing;
mod start;
mod state;
mod teaching;
#[cfg(test)]
pub mod tests;
mod unsaved;
mod update;

pub use action::{Action, Move, Setting};
pub use dialog::{Body, Dialog};
pub use effect::{Effect, File, PlayedBy};
pub use live_game::LiveGame;
pub use medium::Medium;
pub use navigation::Start;
pub use offer::{Group, Key, Offer};
pub use past_game::PastGame;
pub use screens::Screen;
pub use start::Setup;
pub use state::{App, Options};
