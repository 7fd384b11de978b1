//! Three classic games of ruling a settlement.

mod engine;
mod games;
