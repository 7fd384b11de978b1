//! The full screen: a stack of screens, of which the top one draws and takes the keys.

mod afterwards;
mod app;
mod calendar;
mod draft;
mod ending;
mod event_loop;
mod figures;
mod games;
mod history;
mod keys;
mod menu;
mod navigation;
mod opening;
mod parts;
mod puzzle_search;
mod raw_mode;
mod reader;
mod review;
mod settings;
mod surface;
#[cfg(test)]
pub mod tests;
mod theme;
mod turn;

pub use event_loop::run;
