//! What the turn's screen holds between two keys.

use std::time::Duration;

use crate::advisor::hint::Hint;
use crate::app::LiveGame;
use crate::engine::page::Text;
use crate::engine::view::StandingOrder;
use crate::front::terminal::screen::draft::Draft;
use crate::front::terminal::screen::parts::Animation;
use crate::progress::puzzles::Judged;

pub enum Mode {
    Orders,
    /// For the advisor: to submit these answers again, or else for a hint.
    Waiting(Option<Vec<i64>>),
    Hint(Hint),
    /// The rules' warning about the orders.
    Danger(String),
    /// The tutor's.
    Objection(String),
    /// What resigning would mean.
    Resigning(String),
    Judged(Judged),
    StandingOrders(Vec<StandingOrder>, Draft),
    /// Following standing orders, a turn at each tick.
    Running(Vec<i64>, Duration),
}

pub struct TurnScreen {
    pub(super) game: LiveGame,
    pub(super) draft: Draft,
    pub(super) mode: Mode,
    pub(super) animation: Animation,
    pub(super) notices: Vec<Text>,
}

impl TurnScreen {
    pub fn new(mut game: LiveGame) -> Self {
        let (draft, notices) = (Draft::new(game.questions()), game.take_notices());
        Self { game, draft, mode: Mode::Orders, animation: Animation::default(), notices }
    }
}
