//! Why an action came to nothing.

use crate::class::ClassError;
use crate::play::Error;
use crate::store::Failure;

/// Each text names the cause, and can follow a colon.
#[derive(Debug, Clone, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Store(#[from] Failure),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error("this assignment is played without the tutor")]
    NoTutor,
}
