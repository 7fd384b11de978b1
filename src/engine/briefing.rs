//! What a player is told before a turn, in a game whose turns differ: the signs of the day, and what lies ahead.

use super::page::{Text, Tone};

#[derive(Clone, Debug)]
pub struct Briefing {
    /// The most pressing first.
    pub signs: Vec<Text>,
    /// What today's choice is about, if it needs telling.
    pub tale: Vec<Text>,
    /// What earlier turns and the time of year have in force.
    pub in_force: Vec<Text>,
    /// One short line on the trial to prepare for.
    pub horizon: Text,
    pub calendar: Vec<Period>,
    /// What the calendar still holds, in a sentence.
    pub ahead: String,
    /// What to call a [`Date::Threat`].
    pub threat: String,
}

#[derive(Clone, Debug)]
pub struct Period {
    pub name: String,
    pub tone: Tone,
    pub dates: Vec<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Date {
    Past,
    Today,
    Ordinary,
    Offer,
    Threat,
}
