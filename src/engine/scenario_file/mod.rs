//! Scenario files: TOML that either gives all of a game's settings, or changes some of a built-in scenario's.

mod file;
mod load;
mod overlay;

pub use file::{LIMIT, Mistake, ScenarioFile};
pub use load::settings_from_json;
