//! The model as HTML. Users' text only ever becomes text nodes and attribute values.

mod almanac;
mod atlas;
mod blocks;
mod calendar;
mod charts;
mod classroom;
mod collecting;
mod controls;
mod dialogs;
mod ending;
mod frame;
mod home;
mod ladder;
mod lists;
mod orders;
mod review;
mod scene;
mod settlement;
mod slider;
mod steps;
mod student;
mod tones;
mod turn;

pub use frame::page;
