//! Seasons: a year in the village, with omens, travellers, buildings, events and a winter to prepare for.

mod account;
mod advice;
mod advisor;
mod aims;
mod briefing;
mod card;
mod day;
mod deal;
mod deck;
mod fits;
mod forecast;
mod game;
mod goods;
mod habits;
mod ids;
mod kinds;
mod lessons;
mod luck;
mod manual;
mod modifier;
mod numbers;
mod odds;
mod phrases;
mod plans;
mod position;
mod promise;
mod questions;
mod reasons;
mod refusal;
mod rules;
mod scene;
mod settings;
mod shares;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod timed;
mod today;
mod verdict;
mod vetting;
mod view;
mod vocabulary;
mod warnings;
mod winter;

pub use game::Seasons;
