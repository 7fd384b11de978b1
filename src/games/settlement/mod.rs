//! The day that the village and Seasons share.
//!
//! A settlement wakes at *dawn*, and is given its orders in the *morning*. By *noon* they are paid for, by *evening*
//! the work is done and the meals are eaten, and at *night* a raid may come.

pub mod exploration;
pub mod lookahead;
pub mod raid;
pub mod roles;
pub mod search;
pub mod settings;
pub mod state;
pub mod words;
