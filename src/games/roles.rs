//! The parts that particular games play in the rest of the program, which names none of them.

use super::hammurabi::Hammurabi;
use super::peasants::Peasants;
use super::seasons::Seasons;
use super::village::Village;
use crate::engine::advice::Feat;
use crate::engine::rules::Rules;

/// It leads the menus, and has their daily and their puzzles.
pub const MAIN_GAME: &str = Seasons::NAME;
/// What `granary daily` has always played when no scenario is named.
pub const FIRST_DAILY: &str = Village::NAME;
/// What commands call the daily that takes a land by the date.
pub const TRAVELLING_DAILY: &str = "lands";
/// From each date on, the lands that it takes in turn. Past days must keep theirs, so rows are only added, for days to come.
pub const DAILY_LANDS: [(&str, &[&str]); 1] =
    [("0001-01-01", &["coast@1", "marches@1", "highlands@1", "crossroads@1", Seasons::NAME])];
/// The lesson in the manual is played on it.
pub const FOR_CLASSES: &str = "hammurabi-just";
/// For examples in help and errors: the best known game, one with a short file to change, and one that is quickly solved.
pub const EXAMPLES: [&str; 3] = [Hammurabi::NAME, Village::NAME, Peasants::NAME];
/// The games whose built-in scenarios have their advisor within a fraction of a second.
pub const QUICKLY_SOLVED: [&str; 2] = [Seasons::NAME, Peasants::NAME];
/// The game whose built-in scenarios come with their advisor.
pub const SOLVED_AHEAD: &str = Seasons::NAME;

pub const ABOUT: &str = "Games of ruling a settlement: Seasons, Village152, Hammurabi and Peasants";
pub const PLAYERS: &str =
    "random, default, steady (Hammurabi), full-guard (village), advisor, or learner (village and Seasons)";
pub const LAST_LEVEL: Feat =
    Feat { id: "last-level", name: "The hardest year", task: "Pass the last level of any land of Seasons." };
