//! The full screen. It draws the flow's screen, and keeps only a cursor of its own for each.

mod calendar;
mod cursor;
mod dialog;
mod draft;
mod draw;
mod ending;
mod event_loop;
mod full_screen;
mod games;
mod history;
mod input;
mod keys;
mod menu;
mod opening;
mod parts;
mod raw_mode;
mod reader;
mod review;
mod settings;
mod steps;
mod surface;
#[cfg(test)]
pub mod tests;
mod theme;
mod turn;

pub use event_loop::run;
