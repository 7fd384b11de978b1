//! A game's luck and its decisions, each in a word. Both are measured in inaccuracies, which suits any scale of score.
//!
//! The spellings in JSON are stored with scores, and stay as they are if the words on the screen change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LuckGrade {
    Cruel,
    Poor,
    #[serde(rename = "about even")]
    #[strum(serialize = "about even")]
    AboutEven,
    Good,
    Superb,
}

impl LuckGrade {
    pub fn of(luck: f64) -> Self {
        match luck {
            ..-8.0 => Self::Cruel,
            ..-2.0 => Self::Poor,
            ..2.0 => Self::AboutEven,
            ..8.0 => Self::Good,
            _ => Self::Superb,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DecisionsGrade {
    Flawless,
    Excellent,
    Good,
    Fair,
    Weak,
    #[serde(rename = "very costly")]
    #[strum(serialize = "very costly")]
    VeryCostly,
}

impl DecisionsGrade {
    /// It follows the accuracy, so that a long game is not graded worse for its length.
    pub fn of(loss: f64, accuracy: f64) -> Self {
        match accuracy {
            _ if loss < 0.1 => Self::Flawless,
            92.0.. => Self::Excellent,
            80.0.. => Self::Good,
            65.0.. => Self::Fair,
            45.0.. => Self::Weak,
            _ => Self::VeryCostly,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_stored_spellings_stay() {
        let luck = [-9.0, -3.0, 0.0, 3.0, 9.0].map(LuckGrade::of);
        assert_eq!(json!(luck), json!(["cruel", "poor", "about even", "good", "superb"]));
        let decisions = [(0.0, 0.0), (1.0, 95.0), (1.0, 85.0), (1.0, 70.0), (1.0, 50.0), (1.0, 0.0)];
        assert_eq!(
            json!(decisions.map(|(loss, accuracy)| DecisionsGrade::of(loss, accuracy))),
            json!(["flawless", "excellent", "good", "fair", "weak", "very costly"])
        );
    }
}
