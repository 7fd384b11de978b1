//! Each screen: what it holds, and what it offers.

mod collect;
mod ending;
mod games;
mod menu;
mod review;
mod screen;
mod standings;
mod turn;
mod turn_offers;
mod tutorial;

pub use ending::EndingScreen;
pub(super) use ending::replay as replay_offer;
pub use games::GameList;
pub use menu::{Menu, MenuItem};
pub use review::{Replay, ReviewScreen};
pub use screen::Screen;
pub use standings::Standings;
pub use turn::{Memo, Turn};
pub use tutorial::TutorialDone;
