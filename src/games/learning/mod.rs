//! An advisor that learns a village by playing it: what Seasons and the largest classic villages share.

pub mod network;
pub mod training;
